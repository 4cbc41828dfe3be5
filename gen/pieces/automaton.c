/* A state is what the ways home of the earlier pieces, together, do to the placements that are
 * still free: the image of each, from the lowest on. Which those are does not matter. */
#include "pieces/automaton.h"

#include "checksum.h"
#include "format/piece_index.h"
#include "moves/key_set.h"

#include <string.h>

/* A larger automaton would leave the nearest cache, and be no quicker than the levels. */
enum { MOST_LINKS = 1 << 12 };

/* The states of one level. */
typedef struct {
    size_t placements; /* that are free */
    vector states;     /* of permutation, of which so many points count */
    key_set known;
    permutation sought;
} state_list;

static const uint8_t *state_at(const state_list *list, size_t number) {
    return ((const permutation *)list->states.items)[number].to;
}

static bool is_sought(const void *context, uint32_t number) {
    const state_list *const list = context;
    return memcmp(state_at(list, number), list->sought.to, list->placements) == 0;
}

/* The number of the sought state, which is added if it is new; -1 if memory runs out. */
static int32_t number_sought(state_list *list) {
    permutation *const spare = vector_reserve(&list->states, 1, sizeof *spare);
    const int32_t number =
        spare == NULL ? -1
                      : key_set_intern(&list->known, checksum(0, list->sought.to, list->placements),
                                       is_sought, list);
    if (number >= 0 && (size_t)number == list->states.count) {
        *spare = list->sought;
        list->states.count++;
    }
    return number;
}

static void list_free(state_list *list) {
    free(list->states.items);
    key_set_free(&list->known);
}

static const piece_orbit *orbit_at(const piece_group *group, uint32_t level) {
    return placement_orbit(group->pieces, group->pieces->untwisted[group->levels[level].piece]);
}

/* The links of a state: the free placements of its level's orbit, which are the lowest free ones.
 */
static uint32_t links_at(const piece_group *group, uint32_t level) {
    const piece_orbit *const orbit = orbit_at(group, level);
    return (orbit->first_slot + orbit->slots - level) * orbit->twists;
}

/* The name of a level's state, where that level's links begin at `first`. What the automaton reads
 * there has the earlier orbits' placements added, and their slots taken off. */
static uint32_t state_name(const piece_group *group, uint32_t level, size_t first, int32_t number) {
    if (level == group->pieces->slots) {
        return 0;
    }
    const piece_orbit *const orbit = orbit_at(group, level);
    return (uint32_t)first + (uint32_t)number * links_at(group, level) +
           orbit->first_slot * orbit->twists - orbit->first_placement;
}

/* Writes a state's links. Those of the next level begin at `first`. */
static bool link_state(const piece_group *group, uint32_t level, const uint8_t *state,
                       state_list *next, size_t first, uint8_t *links) {
    const chain_level *const own = &group->levels[level];
    const uint32_t twists = orbit_at(group, level)->twists;
    for (uint32_t link = 0; link < links_at(group, level); link++) {
        const int32_t digit = own->digit[state[link]];
        store32(links, link, PIECE_NO_LINK);
        if (digit < 0) {
            continue;
        }
        const permutation *const back = &level_way(own, (uint32_t)digit)->back;
        for (uint32_t left = 0; left < next->placements; left++) {
            next->sought.to[left] =
                back->to[state[left / twists < link / twists ? left : left + twists]];
        }
        const int32_t number = number_sought(next);
        if (number < 0) {
            return false;
        }
        store32(links, link, state_name(group, level + 1, first, number) * 256 + (uint32_t)digit);
    }
    return true;
}

bool automaton_build(const piece_group *group, vector *links) {
    state_list list = {.placements = group->pieces->placements, .sought = permutation_identity()};
    bool fine = number_sought(&list) == 0;
    for (uint32_t level = 0; fine && level < group->pieces->slots; level++) {
        const size_t end = links->count + list.states.count * links_at(group, level);
        if (end > MOST_LINKS || group->pieces->slots > AUTOMATON_MAX_PIECES) {
            links->count = 0;
            break;
        }
        state_list next = {.placements = list.placements - orbit_at(group, level)->twists};
        for (size_t state = 0; fine && state < list.states.count; state++) {
            uint8_t *const own = vector_extend(links, links_at(group, level), 4);
            fine = own != NULL && link_state(group, level, state_at(&list, state), &next, end, own);
        }
        list_free(&list);
        list = next;
    }
    list_free(&list);
    return fine;
}
