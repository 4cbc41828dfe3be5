/* Each pair of cells gets a colour that every symmetry must keep. Backtracking maps one cell after
 * another within those colours, and each whole map is then tested on the steps. */
#include "patterns/symmetries.h"

#include "patterns/steps.h"

#include <string.h>

enum { MOST_SYMMETRIES = 512, MOST_WORK = 1 << 23, FEW_STEPS = 1024 };

typedef struct {
    pattern_draft *draft;
    uint32_t colours[BOARD_MAX_CELLS][BOARD_MAX_CELLS];
    uint8_t moving[BOARD_MAX_CELLS]; /* the cells that are mapped */
    uint32_t count;
    permutation map;
    bool used[BOARD_MAX_CELLS];
    uint64_t work;
} symmetry_finder;

/* Counts the steps that take one cell to the other, and in the high half those that move both. */
static void colour_by_cycles(symmetry_finder *finder) {
    const pattern_draft *const draft = finder->draft;
    for (uint32_t step = 0; step < draft->steps.count; step++) {
        const uint8_t *const targets = step_targets(draft, step);
        for (uint32_t one = 0; one < draft->cells; one++) {
            finder->colours[one][targets[one]]++;
            const bool counts_both = targets[one] != one && draft->steps.count <= FEW_STEPS;
            for (uint32_t other = 0; counts_both && other < draft->cells; other++) {
                finder->colours[one][other] += (uint32_t)(targets[other] != other) << 16;
            }
        }
    }
}

/* Marks the pairs that a side joins, and gives each cell its count of sides. */
static void colour_by_sides(symmetry_finder *finder) {
    const pattern_steps *const sides = &finder->draft->sides;
    for (uint32_t i = 0; i < sides->cells * sides->count; i++) {
        const uint32_t cell = i / sides->count;
        if (sides->cells_of[i] != PATTERN_NO_CELL) {
            finder->colours[cell][sides->cells_of[i]] = 1;
            finder->colours[cell][cell]++;
        }
    }
}

/* Whether the cell at this place may go to `image`, given the places before it. */
static bool keeps_colours(symmetry_finder *finder, uint32_t place, uint32_t image) {
    const uint32_t cell = finder->moving[place];
    bool keeps =
        !finder->used[image] && finder->colours[cell][cell] == finder->colours[image][image];
    finder->work++;
    for (; keeps && place > 0; finder->work++) {
        const uint32_t other = finder->moving[--place];
        const uint32_t other_image = finder->map.to[other];
        keeps = finder->colours[cell][other] == finder->colours[image][other_image] &&
                finder->colours[other][cell] == finder->colours[other_image][image];
    }
    return keeps;
}

static bool keeps_steps(symmetry_finder *finder) {
    const pattern_draft *const draft = finder->draft;
    for (uint32_t step = 0; !draft->has_gap && step < draft->steps.count; step++) {
        permutation image = {{0}};
        for (uint32_t cell = 0; cell < draft->cells; cell++) {
            image.to[finder->map.to[cell]] = finder->map.to[step_targets(draft, step)[cell]];
        }
        finder->work += draft->cells;
        if (!steps_have(draft, &image)) {
            return false;
        }
    }
    return true;
}

/* The maps come in the dictionary's order, so the identity is the first, whatever the work. */
static void list_symmetries(symmetry_finder *finder) {
    vector *const found = &finder->draft->symmetries;
    uint32_t choices[BOARD_MAX_CELLS + 1] = {0};
    uint32_t place = 0;
    while (found->count == 0 || (found->count < MOST_SYMMETRIES && finder->work < MOST_WORK)) {
        if (place == finder->count && keeps_steps(finder)) {
            ((permutation *)found->items)[found->count++] = finder->map;
        }
        if (place == finder->count || choices[place] == finder->count) {
            if (place-- == 0) {
                return;
            }
            finder->used[finder->map.to[finder->moving[place]]] = false;
            continue;
        }
        const uint8_t image = finder->moving[choices[place]++];
        if (keeps_colours(finder, place, image)) {
            finder->map.to[finder->moving[place++]] = image;
            finder->used[image] = true;
            choices[place] = 0;
        }
    }
}

bool symmetry_joins(const pattern_draft *draft, const permutation *symmetry, const draft_row *from,
                    const draft_row *to) {
    if (draft->has_gap && symmetry->to[from->stored.gap] != to->stored.gap) {
        return false;
    }
    const permutation back = permutation_inverse(symmetry, draft->cells);
    for (uint32_t cell = 0; cell < draft->cells; cell++) {
        if (to->looks[symmetry->to[cell]] != to->looks[symmetry->to[from->looks[cell]]] ||
            from->looks[back.to[cell]] != from->looks[back.to[to->looks[cell]]]) {
            return false;
        }
    }
    return true;
}

static uint32_t find_owner(const pattern_draft *draft, uint32_t row) {
    for (uint32_t owner = 0; owner < row; owner++) {
        for (size_t i = 0; draft->rows[owner].owner == owner && i < draft->symmetries.count; i++) {
            if (symmetry_joins(draft, symmetry_at(draft, i), &draft->rows[row],
                               &draft->rows[owner])) {
                return owner;
            }
        }
    }
    return row;
}

bool symmetries_find(pattern_draft *draft) {
    symmetry_finder *const finder = calloc(1, sizeof *finder);
    if (finder == NULL ||
        vector_reserve(&draft->symmetries, MOST_SYMMETRIES, sizeof(permutation)) == NULL) {
        free(finder);
        return false;
    }
    finder->draft = draft;
    finder->map = permutation_identity();
    for (uint32_t cell = 0; cell < draft->cells; cell++) {
        if (steps_move_cell(draft, cell)) {
            finder->moving[finder->count++] = (uint8_t)cell;
        }
    }
    (draft->has_gap ? colour_by_sides : colour_by_cycles)(finder);
    list_symmetries(finder);
    free(finder);
    for (uint32_t row = 0; row < draft->row_count; row++) {
        draft->rows[row].owner = find_owner(draft, row);
    }
    return true;
}
