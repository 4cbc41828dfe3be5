#include "pieces/row_packing.h"

#include "bytes.h"

typedef struct {
    const block_graph *graph;
    const row_source *source;
    const stage_control *control;
    uint32_t bits;        /* in an entry */
    uint32_t together;    /* the entries that are packed at once; they take at most 32 bits */
    uint32_t spread[256]; /* for a bit of each of those: that bit as the lowest of its entry */
    uint8_t *entries;
} row_packer;

typedef struct {
    uint8_t *next;
    uint64_t pending;
    uint32_t pending_bits;
} bit_writer;

static bit_writer write_bits(bit_writer writer, uint32_t value, uint32_t bits) {
    writer.pending |= (uint64_t)value << writer.pending_bits;
    writer.pending_bits += bits;
    if (writer.pending_bits < 32) {
        return writer;
    }
    store32(writer.next, 0, (uint32_t)writer.pending);
    return (bit_writer){writer.next + 4, writer.pending >> 32, writer.pending_bits - 32};
}

/* Packs the first `count` entries of one word of the bitsets. */
static bit_writer pack_word(const row_packer *packer, size_t word, uint32_t count,
                            bit_writer writer) {
    const row_source *const source = packer->source;
    const uint32_t bits = packer->bits;
    const uint32_t together = packer->together;
    const uint32_t groups = (count + together - 1) / together;
    const uint64_t no_way = ~source->reached[word] & UINT64_MAX >> (64 - count);
    uint32_t packed[32] = {0};
    for (uint32_t bit = bits; bit-- > 0;) {
        uint64_t plane = (source->planes[bit] != NULL ? source->planes[bit][word] : 0) | no_way;
        for (uint32_t group = 0; group < groups; group++, plane >>= together) {
            packed[group] = 2 * packed[group] + packer->spread[plane & 0xFF];
        }
    }
    for (uint32_t group = 0; group < groups; group++, count -= together) {
        writer = write_bits(writer, packed[group], (count < together ? count : together) * bits);
    }
    return writer;
}

static bit_writer pack_block(const row_packer *packer, size_t block, bit_writer writer) {
    const row_source *const source = packer->source;
    const uint32_t width = packer->graph->width;
    for (uint32_t entry = 0; source->ways == NULL && entry < width; entry += 64) {
        writer = pack_word(packer, block * block_words(packer->graph) + entry / 64,
                           width - entry < 64 ? width - entry : 64, writer);
    }
    for (uint32_t entry = 0; source->ways != NULL && entry < width; entry++) {
        const uint32_t way =
            atomic_load_explicit(&source->ways[block * width + entry], memory_order_relaxed);
        writer =
            write_bits(writer, way >> source->shift & ((1U << packer->bits) - 1), packer->bits);
    }
    return writer;
}

/* A job's first block is a multiple of 8, so its entries begin at a byte. */
static bool pack_job(void *context, uint32_t job, uint32_t worker) {
    const row_packer *const packer = context;
    const size_t first = block_job_start(packer->graph, job);
    const size_t end = block_job_start(packer->graph, job + 1);
    bit_writer writer = {packer->entries + first / 8 * packer->graph->width * packer->bits, 0, 0};
    (void)worker;
    for (size_t block = first; block < end; block++) {
        writer = pack_block(packer, block, writer);
    }
    for (uint32_t bit = 0; bit < writer.pending_bits; bit += 8) {
        *writer.next++ = (uint8_t)(writer.pending >> bit);
    }
    return true;
}

static void report(void *context, uint32_t done, uint32_t count) {
    stage_report(((const row_packer *)context)->control, "packing", done, count);
}

void row_pack(const block_graph *graph, const row_source *source, uint32_t bits,
              const stage_control *control, uint8_t *entries) {
    row_packer packer = {graph, source, control, bits, bits > 4 ? 32 / bits : 8, {0}, NULL};
    packer.entries = entries;
    for (uint32_t byte = 0; byte < 256; byte++) {
        for (uint32_t entry = 0; entry < packer.together; entry++) {
            packer.spread[byte] |= (byte >> entry & 1) << entry * bits;
        }
    }
    block_jobs_run(graph, (job_list){0, &packer, pack_job, report}, control);
}
