/* If every move is always allowed and permutes the cells, the positions `from` a sample are its
 * images under a group. Where the colours tell which sticker of the sample lies in each cell, a
 * position is one element of that group, and repainting the stickers multiplies by another on the
 * side that moves do not touch. That maps moves onto moves, and the positions onto themselves.
 *
 * The colours tell the stickers if no two views of one kind look alike in the sample. */
#include "layout/symmetry_kinds.h"

#include "pieces/pieces.h"

#include "format/relative_pieces.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const puzzle_pieces *pieces;
    /* The placements of the orbit at hand, by the cell of their first sticker. */
    uint32_t placement_count, size;
    uint8_t placements[BOARD_MAX_CELLS];
    uint32_t kind_count, view_count, read_count;
    piece_view views[PIECES_MAX_VIEWS];
    hashed_string keys[PIECES_MAX_VIEWS];
} view_finder;

static void list_placements(view_finder *finder, const piece_orbit *orbit) {
    finder->size = orbit->stickers;
    finder->placement_count = 0;
    for (uint32_t cell = 0; cell < finder->pieces->cells; cell++) {
        for (uint32_t i = 0; i < orbit->slots * orbit->twists; i++) {
            const uint32_t placement = orbit->first_placement + i;
            if (finder->pieces->cells_of[placement][0] == cell) {
                finder->placements[finder->placement_count++] = (uint8_t)placement;
            }
        }
    }
}

/* `stickers` are four places in the placement's list of cells. */
static piece_view view_of(const view_finder *finder, uint32_t placement, const uint32_t *stickers) {
    piece_view view = {.kind = (uint8_t)finder->kind_count};
    for (uint32_t i = 0; i < PIECES_VIEW_CELLS; i++) {
        view.cells[i] = finder->pieces->cells_of[finder->placements[placement]][stickers[i]];
        view.colours[i] = finder->pieces->home[view.cells[i]];
    }
    return view;
}

/* How many pairs of placements these stickers do not tell apart. */
static uint32_t count_look_alikes(const view_finder *finder, const uint32_t *stickers) {
    uint32_t colours[BOARD_MAX_CELLS];
    uint32_t pairs = 0;
    for (uint32_t placement = 0; placement < finder->placement_count; placement++) {
        const piece_view view = view_of(finder, placement, stickers);
        colours[placement] = load32(view.colours, 0);
        for (uint32_t earlier = 0; earlier < placement; earlier++) {
            pairs += colours[earlier] == colours[placement];
        }
    }
    return pairs;
}

/* Fills the first three places with the stickers that tell most, one by one. False if they do not
 * tell every placement. */
static bool choose_telling_stickers(const view_finder *finder, uint32_t *stickers) {
    uint32_t fewest = UINT32_MAX;
    for (uint32_t place = 0; place + 1 < PIECES_VIEW_CELLS; place++) {
        uint32_t tried[PIECES_VIEW_CELLS];
        memcpy(tried, stickers, sizeof tried);
        for (uint32_t sticker = 0; sticker < finder->size; sticker++) {
            for (uint32_t i = place; i < PIECES_VIEW_CELLS; i++) {
                tried[i] = sticker;
            }
            const uint32_t pairs = count_look_alikes(finder, tried);
            if (pairs < fewest) {
                fewest = pairs;
                memcpy(stickers, tried, sizeof tried);
            }
        }
    }
    return fewest == 0;
}

/* Adds a kind: the view of these stickers in every placement. In each slot, the first placement's
 * is read. False if there is no room. */
static bool add_views(view_finder *finder, const uint32_t *stickers) {
    if (finder->view_count + finder->placement_count > PIECES_MAX_VIEWS) {
        return false;
    }
    bool read[BOARD_MAX_CELLS] = {false};
    for (uint32_t placement = 0; placement < finder->placement_count; placement++) {
        uint32_t at = finder->view_count++;
        const uint32_t slot = finder->pieces->slot_of[finder->placements[placement]];
        if (!read[slot]) {
            finder->views[at] = finder->views[finder->read_count];
            at = finder->read_count++;
        }
        finder->views[at] = view_of(finder, placement, stickers);
        read[slot] = true;
    }
    finder->kind_count++;
    return true;
}

/* Adds the views of an orbit. False if it cannot. */
static bool add_orbit(view_finder *finder, const piece_orbit *orbit) {
    list_placements(finder, orbit);
    if (finder->placement_count == 1) {
        return true; /* it never moves */
    }
    const uint32_t size = finder->size;
    uint32_t stickers[PIECES_VIEW_CELLS] = {0};
    if (size <= PIECES_VIEW_CELLS) {
        for (uint32_t i = 0; i < size; i++) {
            stickers[i] = i;
        }
        return count_look_alikes(finder, stickers) == 0 && add_views(finder, stickers);
    }
    /* The views of a larger piece share three stickers, so that they agree on what it is. */
    bool added = choose_telling_stickers(finder, stickers);
    for (uint32_t sticker = 0; added && sticker < size; sticker++) {
        stickers[3] = sticker;
        added = sticker == stickers[0] || sticker == stickers[1] || sticker == stickers[2] ||
                add_views(finder, stickers);
    }
    return added;
}

static symmetry_result write_section(const puzzle_rules *rules, view_finder *finder,
                                     symmetry *found) {
    const uint32_t count = finder->view_count;
    for (uint32_t i = 0; i < count; i++) {
        const piece_view *const view = &finder->views[i];
        finder->keys[i] = (hashed_string){
            .numbers = {view->kind, load32(view->colours, 0)}, .length = 2, .value = (uint8_t)i};
    }
    pieces_header header = {.last_read = (uint8_t)(finder->read_count - 1)};
    if (count == 0 || !choose_hash(finder->keys, count, &header.hash)) {
        return SYMMETRY_NONE;
    }
    const size_t views_at = sizeof header + relative_hash_size(&header.hash);
    const size_t views_size = count * sizeof *finder->views;
    const symmetry_result result =
        symmetry_allocate(rules, views_at + views_size, rules->sample, 1, found);
    if (result == SYMMETRY_FOUND) {
        memcpy(found->bytes, &header, sizeof header);
        write_hash_values(finder->keys, count, &header.hash, found->bytes + sizeof header);
        memcpy(found->bytes + views_at, finder->views, views_size);
    }
    return result;
}

static symmetry_result find_views(const puzzle_rules *rules, const puzzle_pieces *pieces,
                                  symmetry *found) {
    view_finder *const finder = calloc(1, sizeof *finder);
    if (finder == NULL) {
        return SYMMETRY_OUT_OF_MEMORY;
    }
    finder->pieces = pieces;
    bool added = pieces->gap == PIECES_NO_GAP;
    for (uint32_t orbit = 0; added && orbit < pieces->orbit_count; orbit++) {
        added = add_orbit(finder, &pieces->orbits[orbit]);
    }
    const symmetry_result result = added ? write_section(rules, finder, found) : SYMMETRY_NONE;
    free(finder);
    return result;
}

symmetry_result find_pieces(const puzzle_rules *rules, symmetry *found) {
    puzzle_pieces *pieces = NULL;
    if (rules->positions == POSITIONS_FROM &&
        pieces_find(rules, rules->sample, PIECES_AS_MOVED, &pieces) == PIECES_OUT_OF_MEMORY) {
        return SYMMETRY_OUT_OF_MEMORY;
    }
    const symmetry_result result =
        pieces != NULL ? find_views(rules, pieces, found) : SYMMETRY_NONE;
    free(pieces);
    return result;
}
