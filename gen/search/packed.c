#include "search/packed.h"

#include "jobs.h"

#include <string.h>

enum {
    JOB_POSITIONS = 1 << 14,
    FEW_WORDS = 256,
    DIGIT_BITS = 11,
    DIGITS = 1 << DIGIT_BITS,
    SHORT_RUN = 24
};

const uint64_t *packed_find(const packed_positions *set, const uint8_t *pattern) {
    uint64_t wanted[2 * KEY_MAX_WORDS];
    const bool possible = key_pack_pattern(&set->packing, pattern, wanted);
    for (size_t i = 0; possible && i < set->list.count; i++) {
        if (key_matches(packed_at(set, i), set->packing.words, wanted, 1)) {
            return packed_at(set, i);
        }
    }
    return NULL;
}

/* Unpacks each position, and keeps it in `bytes` or packs it again in place as `repacked` says. */
typedef struct {
    const packed_positions *set, *repacked;
    uint8_t *bytes;
} conversion;

/* Both go cell by cell over a few positions, so that the inner loop has nothing to look up. */
static void unpack_some(const packed_positions *set, size_t first, size_t count, uint8_t *bytes) {
    const size_t words = set->packing.words;
    const size_t cells = set->packing.cells;
    const uint64_t *const packed = packed_at(set, first);
    for (size_t cell = 0; cell < cells; cell++) {
        const packed_cell field = set->packing.fields[cell];
        for (size_t i = 0; i < count; i++) {
            bytes[i * cells + cell] = packed_symbol(field, packed + i * words);
        }
    }
}

static void repack_some(const packed_positions *set, size_t first, size_t count,
                        const packed_positions *repacked) {
    const size_t words = set->packing.words;
    uint64_t *const packed = packed_at(set, first);
    uint64_t old[FEW_WORDS];
    memcpy(old, packed, count * words * sizeof *old);
    memset(packed, 0, count * words * sizeof *old);
    for (size_t cell = 0; cell < set->packing.cells; cell++) {
        const packed_cell from = set->packing.fields[cell];
        const packed_cell to = repacked->packing.fields[cell];
        const uint64_t factor = UINT64_C(1) << to.shift;
        for (size_t at = 0; from.mask != 0 && at < count * words; at += words) {
            packed[at + to.word] |= (old[at + from.word] >> from.shift & from.mask) * factor;
        }
    }
}

static bool convert_some(void *context, uint32_t job, uint32_t worker) {
    (void)worker;
    const conversion *const work = context;
    const packed_positions *const set = work->set;
    const size_t most = (size_t)(job + 1) * JOB_POSITIONS;
    const size_t end = most < set->list.count ? most : set->list.count;
    const size_t few = FEW_WORDS / set->packing.words;
    for (size_t first = most - JOB_POSITIONS; first < end; first += few) {
        const size_t count = end - first < few ? end - first : few;
        if (work->bytes != NULL) {
            unpack_some(set, first, count, work->bytes + first * set->packing.cells);
        } else {
            repack_some(set, first, count, work->repacked);
        }
    }
    return true;
}

static void convert(conversion *work, uint32_t workers) {
    const job_list jobs = {(uint32_t)(work->set->list.count / JOB_POSITIONS) + 1, work,
                           convert_some, NULL};
    (void)threads_run(&jobs, jobs.count < workers ? jobs.count : workers);
}

uint8_t *packed_read_all(const packed_positions *set, uint32_t workers) {
    conversion work = {set, NULL, calloc_huge(set->list.count, set->packing.cells)};
    if (work.bytes != NULL) {
        convert(&work, workers);
    }
    return work.bytes;
}

/* A radix sort from the top, in which `spare` is as large as the list. */
typedef struct {
    const packed_positions *set;
    uint64_t *spare;
    uint32_t bounds[DIGITS + 1]; /* of the runs with each first digit */
} sorting;

/* Positions that agree in their first `bit` bits. */
typedef struct {
    uint32_t first, count, bit;
} sort_run;

static bool precedes(const uint64_t *one, const uint64_t *other, uint32_t words) {
    uint32_t word = 0;
    while (word + 1 < words && one[word] == other[word]) {
        word++;
    }
    return one[word] < other[word];
}

/* No two positions are equal, so each one's place is the number of those that are smaller. */
static void sort_short_run(const sorting *work, sort_run run) {
    const uint32_t words = work->set->packing.words;
    uint64_t *const list = packed_at(work->set, run.first);
    uint64_t *const spare = work->spare + (size_t)run.first * words;
    memcpy(spare, list, (size_t)run.count * words * sizeof *list);
    for (size_t i = 0; i < run.count; i++) {
        size_t smaller = 0;
        for (size_t j = 0; j < run.count; j++) {
            smaller += precedes(spare + j * words, spare + i * words, words);
        }
        key_copy(list + smaller * words, spare + i * words, words);
    }
}

/* Orders a run by its next digit, of at most `width` bits. Returns how many it had, and sets where
 * the positions with each digit begin in the run. */
static uint32_t split_run(const sorting *work, sort_run run, uint32_t width, uint32_t *bounds) {
    const uint32_t words = work->set->packing.words;
    const uint32_t word = run.bit / 64;
    const uint32_t left = 64 - run.bit % 64;
    width = width < left ? width : left;
    const uint32_t shift = left - width;
    const uint32_t digits = 1U << width;
    uint64_t *const list = packed_at(work->set, run.first);
    uint64_t *const spare = work->spare + (size_t)run.first * words;
    memcpy(spare, list, (size_t)run.count * words * sizeof *list);
    memset(bounds, 0, (digits + 1) * sizeof *bounds);
    for (size_t i = 0; i < run.count; i++) {
        bounds[spare[i * words + word] >> shift & (digits - 1)]++;
    }
    for (uint32_t digit = 0; digit < digits; digit++) {
        bounds[digit + 1] += bounds[digit];
    }
    for (size_t i = run.count; i-- > 0;) {
        const size_t place = --bounds[spare[i * words + word] >> shift & (digits - 1)];
        key_copy(list + place * words, spare + i * words, words);
    }
    return width;
}

static bool sort_first_digit(void *context, uint32_t job, uint32_t worker) {
    (void)worker;
    const sorting *const work = context;
    vector pending = {0};
    sort_run run = {work->bounds[job], work->bounds[job + 1] - work->bounds[job], DIGIT_BITS};
    bool sorted = run.count < 2;
    while (!sorted) {
        if (run.count <= SHORT_RUN) {
            sort_short_run(work, run);
        } else {
            uint32_t bounds[DIGITS + 1];
            const uint32_t width =
                split_run(work, run, run.count < DIGITS ? 8 : DIGIT_BITS, bounds);
            sort_run *const parts = vector_reserve(&pending, DIGITS, sizeof *parts);
            if (parts == NULL) {
                break;
            }
            size_t count = 0;
            for (uint32_t digit = 0; digit < 1U << width; digit++) {
                parts[count] = (sort_run){run.first + bounds[digit],
                                          bounds[digit + 1] - bounds[digit], run.bit + width};
                count += parts[count].count > 1;
            }
            pending.count += count;
        }
        sorted = pending.count == 0;
        run = sorted ? run : ((const sort_run *)pending.items)[--pending.count];
    }
    free(pending.items);
    return sorted;
}

bool packed_sort(packed_positions *set, const uint8_t *order, uint32_t workers) {
    const packed_positions old = *set;
    packing_reorder(&set->packing, order);
    convert(&(conversion){&old, set, NULL}, workers);
    sorting work = {
        set, calloc_huge(set->list.count * set->packing.words, sizeof *work.spare), {0}};
    if (work.spare == NULL) {
        return false;
    }
    (void)split_run(&work, (sort_run){0, (uint32_t)set->list.count, 0}, DIGIT_BITS, work.bounds);
    const job_list jobs = {DIGITS, &work, sort_first_digit, NULL};
    const bool sorted = threads_run(&jobs, set->list.count < JOB_POSITIONS ? 1 : workers);
    free(work.spare);
    return sorted;
}
