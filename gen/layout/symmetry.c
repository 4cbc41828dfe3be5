#include "layout/symmetry.h"

#include "layout/symmetry_kinds.h"

#include <stdlib.h>

void symmetry_release(symmetry *relation) {
    free(relation->bytes);
    free(relation->goals);
}

symmetry_result symmetry_find(const puzzle_rules *rules, const uint8_t *positions, size_t count,
                              table_layout layout, symmetry *found) {
    *found = (symmetry){0};
    /* The tests read the moves' conditions and writes, of which a slide has none. */
    if (rules_have(rules, RULES_SLIDES)) {
        return SYMMETRY_NONE;
    }
    switch (layout) {
    case LAYOUT_RELABELLING:
        return find_relabelling(rules, positions, count, found);
    case LAYOUT_TRANSLATION:
        return find_translation(rules, found);
    case LAYOUT_PIECES:
        return find_pieces(rules, found);
    default:
        return SYMMETRY_NONE;
    }
}
