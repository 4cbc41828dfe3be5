/* Builds the ballbox table: finds each orbit's sinks, joins the blocks, and writes the shards. */
#include "builtin/builders.h"
#include "emit/c_file.h"
#include "histogram.h"
#include "sinks.h"

#include "checksum.h"
#include "jobs.h"

#include <stdlib.h>
#include <string.h>

enum { STREAM_CAPACITY = BALLBOX_SHARDS * BALLBOX_SHARD_BYTES, NAME_SIZE = 64 };

typedef struct {
    const char *directory;
    all_tori all;
    orbit_sinks searches[BALLBOX_ORBITS];
    sinks_workspace *workspaces[THREADS_MAX];
    uint32_t tenths_shown;
    uint8_t stream[STREAM_CAPACITY + BALLBOX_ROW_BYTES];
} table_build;

static bool sinks_job(void *context, uint32_t orbit, uint32_t worker) {
    table_build *build = context;
    if (build->workspaces[worker] == NULL) {
        build->workspaces[worker] = sinks_workspace_new(&build->all.index);
    }
    if (build->workspaces[worker] == NULL) {
        return out_of_memory();
    }
    return find_sinks(&build->all, orbit, build->workspaces[worker], &build->searches[orbit]);
}

/* Blocks measure the work better than orbits do: later orbits have more of them. */
static void show_progress(void *context, uint32_t done, uint32_t count) {
    table_build *build = context;
    const uint32_t tenths = build->all.orbits[done - 1].end_block * 10 / BALLBOX_BLOCKS;
    if (tenths > build->tenths_shown && done < count) {
        build->tenths_shown = tenths;
        (void)fprintf(stderr, "fewest-gen: searching all ball-box pairs: %u0%%\n",
                      (unsigned)tenths);
    }
}

static void index_block(uint8_t *stream, uint32_t block, uint32_t address) {
    if (block % BALLBOX_BLOCKS_PER_GROUP == 0) {
        store32(stream, block / BALLBOX_BLOCKS_PER_GROUP, address);
    }
    store16(stream + BALLBOX_OFFSETS_AT, block, address);
}

static bool join_blocks(table_build *build) {
    _Static_assert(BALLBOX_BLOCKS_PER_GROUP * BALLBOX_ROW_BYTES <= 1 << 16,
                   "16 bits must reach from the start of a group to each of its blocks");
    uint32_t address = BALLBOX_BLOCKS_AT;
    for (uint32_t number = 0; number < BALLBOX_ORBITS; number++) {
        const torus_orbit *orbit = &build->all.orbits[number];
        const orbit_sinks *found = &build->searches[number];
        const uint32_t start = address;
        for (uint32_t block = orbit->first_block; block < orbit->end_block; block++) {
            index_block(build->stream, block, address);
            address += found->block_sizes[block - orbit->first_block];
        }
        if (address > STREAM_CAPACITY) {
            return build_failed("the ball-box table needs more shards than its layout has");
        }
        memcpy(build->stream + start, found->bytes, address - start);
    }
    if (address <= STREAM_CAPACITY - BALLBOX_SHARD_BYTES) {
        return build_failed("the ball-box table needs fewer shards than its layout has");
    }
    index_block(build->stream, BALLBOX_BLOCKS, address);
    const uint32_t rows = (address + BALLBOX_ROW_BYTES - 1) / BALLBOX_ROW_BYTES;
    store32(build->all.index.stream_bytes, 0, rows * BALLBOX_ROW_BYTES);
    return true;
}

static const uint8_t *shard_bytes(const table_build *build, uint32_t shard) {
    return build->stream + (size_t)shard * BALLBOX_SHARD_BYTES;
}

static bool shard_job(void *context, uint32_t shard, uint32_t worker) {
    const table_build *build = context;
    char name[NAME_SIZE];
    c_file file;
    (void)worker;
    (void)snprintf(name, sizeof name, "ballbox_shard_%u.c", (unsigned)shard);
    c_file_open(&file, build->directory, name);
    c_file_layout(&file, "ballbox/layout.h", "BALLBOX_LAYOUT", BALLBOX_LAYOUT);
    (void)snprintf(name, sizeof name, "fewest_ballbox_shard_%u", (unsigned)shard);
    c_file_rows(&file, name, shard_bytes(build, shard),
                ballbox_shard_size(&build->all.index, shard) / BALLBOX_ROW_BYTES,
                BALLBOX_ROW_BYTES);
    return c_file_close(&file);
}

static bool write_index(const table_build *build) {
    static const c_member members[] = {
        C_MEMBER(ballbox_index, rings),        C_MEMBER(ballbox_index, flipped_rings),
        C_MEMBER(ballbox_index, left_torus),   C_MEMBER(ballbox_index, right_torus),
        C_MEMBER(ballbox_index, entry),        C_MEMBER(ballbox_index, fold),
        C_MEMBER(ballbox_index, first),        C_MEMBER(ballbox_index, last_phase),
        C_MEMBER(ballbox_index, turns),        C_MEMBER(ballbox_index, orders),
        C_MEMBER(ballbox_index, bases),        C_MEMBER(ballbox_index, digits),
        C_MEMBER(ballbox_index, stream_bytes), {NULL, 0}};
    const ballbox_index *index = &build->all.index;
    c_file file;
    c_file_open(&file, build->directory, "ballbox_table.c");
    c_file_layout(&file, "ballbox/layout.h", "BALLBOX_LAYOUT", BALLBOX_LAYOUT);
    c_file_struct(&file, &(c_struct){"ballbox_index", "fewest_ballbox_index", index, members});

    uint64_t sum = 0;
    for (unsigned shard = 0; shard < BALLBOX_SHARDS; shard++) {
        const uint32_t size = ballbox_shard_size(index, shard);
        sum = checksum(sum, shard_bytes(build, shard), size);
        c_file_print(&file, "extern FEWEST_HIDDEN const uint8_t fewest_ballbox_shard_%u[%u][%d];\n",
                     shard, (unsigned)(size / BALLBOX_ROW_BYTES), BALLBOX_ROW_BYTES);
    }
    c_file_print(&file, "const uint8_t *const fewest_ballbox_shards[BALLBOX_SHARDS] = {\n");
    for (unsigned shard = 0; shard < BALLBOX_SHARDS; shard++) {
        c_file_print(&file, "(const uint8_t *)&fewest_ballbox_shard_%u,\n", shard);
    }
    c_file_print(&file, "};\n");
    c_file_checksum(&file, "fewest_ballbox_shards", sum);
    return c_file_close(&file);
}

static bool search_and_write(table_build *build, uint32_t workers) {
    const job_list searches = {BALLBOX_ORBITS, build, sinks_job, show_progress};
    const job_list shards = {BALLBOX_SHARDS, build, shard_job, NULL};
    if (!list_tori(&build->all)) {
        return build_failed("the ball box's orbits do not fit their layout");
    }
    if (!threads_run(&searches, workers) || !join_blocks(build)) {
        return false;
    }
    (void)fprintf(stderr, "fewest-gen: writing the ball-box table\n");
    return threads_run(&shards, workers) &&
           write_census(&build->all, build->searches, build->directory) && write_index(build);
}

bool build_ballbox(const build_request *request) {
    table_build *build = calloc(1, sizeof *build);
    if (build == NULL) {
        return out_of_memory();
    }
    build->directory = request->directory;
    const bool built = search_and_write(build, request->workers);
    for (uint32_t orbit = 0; orbit < BALLBOX_ORBITS; orbit++) {
        orbit_sinks_free(&build->searches[orbit]);
    }
    for (uint32_t worker = 0; worker < THREADS_MAX; worker++) {
        free(build->workspaces[worker]);
    }
    free(build);
    return built;
}
