#include "histogram.h"

#include "builtin/builders.h"
#include "emit/c_file.h"

#include <stdlib.h>

/* A class is the pairs with one number of black balls and one distance. A larger one than this
 * turns up within 40,000 random draws, on average. */
enum { LARGEST_LISTED_CLASS = 1 << 16 };

static uint64_t least_image(uint64_t pair) {
    uint64_t least = pair;
    for (uint32_t image = 1; image < BALLBOX_PAIR_IMAGES; image++) {
        const uint64_t other = ballbox_pair_image(pair, image);
        least = other < least ? other : least;
    }
    return least;
}

static int compare(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* Writes class << FAR_DISTANCE_SHIFT | pair for the pairs to list, and returns their number. */
static size_t gather_rare_pairs(const all_tori *all, const orbit_sinks *searches,
                                const ballbox_census *census, uint64_t *rare) {
    size_t count = 0;
    for (uint32_t orbit = 0; orbit < BALLBOX_ORBITS; orbit++) {
        for (size_t i = 0; i < searches[orbit].far.count; i++) {
            const uint64_t far = ((const uint64_t *)searches[orbit].far.items)[i];
            const uint64_t distance = far >> FAR_DISTANCE_SHIFT;
            const uint32_t class = ballbox_class(all->orbits[orbit].black, (uint32_t)distance);
            if (load32(census->pairs, class) <= LARGEST_LISTED_CLASS) {
                rare[count++] = (uint64_t) class << FAR_DISTANCE_SHIFT |
                                least_image(far ^ distance << FAR_DISTANCE_SHIFT);
            }
        }
    }
    return count;
}

static bool list_rare_pairs(ballbox_census *census, uint64_t *rare, size_t count) {
    qsort(rare, count, sizeof *rare, compare);
    uint32_t listed = 0;
    size_t next = 0;
    for (uint32_t class = 0; class < BALLBOX_CLASSES; class ++) {
        for (; next < count && rare[next] >> FAR_DISTANCE_SHIFT == class; next++) {
            if (next > 0 && rare[next] == rare[next - 1]) {
                continue;
            }
            if (listed == BALLBOX_LISTED_PAIRS) {
                return build_failed("the rare ball-box pairs do not fit their layout");
            }
            const uint64_t pair = rare[next] ^ (uint64_t) class << FAR_DISTANCE_SHIFT;
            uint8_t *at = census->listed + (size_t)BALLBOX_PAIR_BYTES * listed++;
            store32(at, 0, (uint32_t)pair);
            at[4] = (uint8_t)(pair >> 32);
        }
        store32(census->first, class + 1, listed);
    }
    return true;
}

static bool take_census(const all_tori *all, const orbit_sinks *searches, ballbox_census *census) {
    size_t far_count = 0;
    for (uint32_t orbit = 0; orbit < BALLBOX_ORBITS; orbit++) {
        far_count += searches[orbit].far.count;
        for (uint32_t distance = 0; distance < BALLBOX_DISTANCES; distance++) {
            const uint32_t class = ballbox_class(all->orbits[orbit].black, distance);
            store32(census->pairs, class,
                    load32(census->pairs, class) + (uint32_t)searches[orbit].pairs[distance]);
        }
    }
    uint64_t *rare = malloc((far_count + 1) * sizeof *rare);
    if (rare == NULL) {
        return out_of_memory();
    }
    const bool listed =
        list_rare_pairs(census, rare, gather_rare_pairs(all, searches, census, rare));
    free(rare);
    return listed;
}

bool write_census(const all_tori *all, const orbit_sinks *searches, const char *directory) {
    static const c_member members[] = {C_MEMBER(ballbox_census, pairs),
                                       C_MEMBER(ballbox_census, first),
                                       C_MEMBER(ballbox_census, listed),
                                       {NULL, 0}};
    ballbox_census *census = calloc(1, sizeof *census);
    if (census == NULL) {
        return out_of_memory();
    }
    bool written = take_census(all, searches, census);
    if (written) {
        c_file file;
        c_file_open(&file, directory, "ballbox_census.c");
        c_file_layout(&file, "ballbox/census.h", "BALLBOX_CENSUS_LAYOUT", BALLBOX_CENSUS_LAYOUT);
        c_file_struct(&file,
                      &(c_struct){"ballbox_census", "fewest_ballbox_census", census, members});
        written = c_file_close(&file);
    }
    free(census);
    return written;
}
