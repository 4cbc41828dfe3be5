/* A state is what the ways home of the earlier pieces, together, do to the placements that are
 * still free. Those that are taken all get the first piece's home, for which no later level has a
 * digit. */
#include "pieces/automaton.h"

#include "checksum.h"
#include "format/piece_index.h"
#include "moves/key_set.h"

#include <string.h>

/* The states of one level. */
typedef struct {
    size_t placements;
    vector states; /* of `placements` bytes each */
    key_set known;
    permutation sought;
} state_list;

static uint8_t *state_at(const state_list *list, size_t number) {
    return (uint8_t *)list->states.items + number * list->placements;
}

static bool is_sought(const void *context, uint32_t number) {
    const state_list *const list = context;
    return memcmp(state_at(list, number), list->sought.to, list->placements) == 0;
}

/* The number of the sought state, which is added if it is new; -1 if memory runs out. */
static int32_t number_sought(state_list *list) {
    uint8_t *const spare = vector_reserve(&list->states, 1, list->placements);
    const int32_t number =
        spare == NULL ? -1
                      : key_set_intern(&list->known, checksum(0, list->sought.to, list->placements),
                                       is_sought, list);
    if (number >= 0 && (size_t)number == list->states.count) {
        memcpy(spare, list->sought.to, list->placements);
        list->states.count++;
    }
    return number;
}

static void list_free(state_list *list) {
    free(list->states.items);
    key_set_free(&list->known);
}

/* Writes a state's links. The next level's states begin at link `first`; 0 after the last level. */
static bool link_state(const piece_group *group, uint32_t level, const uint8_t *state,
                       state_list *next, size_t first, uint8_t *links) {
    const puzzle_pieces *const pieces = group->pieces;
    const chain_level *const own = &group->levels[level];
    const uint8_t taken = pieces->untwisted[group->levels[0].piece];
    for (uint32_t placement = 0; placement < pieces->placements; placement++) {
        const int32_t digit = own->digit[state[placement]];
        store32(links, placement, PIECE_NO_LINK);
        if (digit < 0) {
            continue;
        }
        const permutation *const back = &level_way(own, (uint32_t)digit)->back;
        for (uint32_t other = 0; other < pieces->placements; other++) {
            const uint8_t image = back->to[state[other]];
            next->sought.to[other] = pieces->slot_of[image] == own->piece ? taken : image;
        }
        const int32_t number = number_sought(next);
        if (number < 0) {
            return false;
        }
        store32(links, placement,
                (uint32_t)(first + (size_t)number * pieces->placements) * 256 + (uint32_t)digit);
    }
    return true;
}

bool automaton_build(const piece_group *group, size_t most, vector *links) {
    const size_t placements = group->pieces->placements;
    state_list list = {.placements = placements, .sought = permutation_identity()};
    bool fine = number_sought(&list) == 0;
    for (uint32_t level = 0; fine && level < group->pieces->slots; level++) {
        const size_t end = links->count + list.states.count * placements;
        if (end > most) {
            links->count = 0;
            break;
        }
        state_list next = {.placements = placements};
        for (size_t state = 0; fine && state < list.states.count; state++) {
            uint8_t *const own = vector_extend(links, placements, 4);
            fine = own != NULL && link_state(group, level, state_at(&list, state), &next,
                                             level + 1 < group->pieces->slots ? end : 0, own);
        }
        list_free(&list);
        list = next;
    }
    list_free(&list);
    return fine;
}
