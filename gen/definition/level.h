/* One level of a game, and the puzzle that it is. */
#ifndef FEWEST_GEN_DEFINITION_LEVEL_H
#define FEWEST_GEN_DEFINITION_LEVEL_H

#include "definition/definition.h"

/* It points to nothing, so it may be copied and kept. */
typedef struct {
    uint64_t number; /* from 1 */
    uint64_t line;   /* where it begins */
    bool too_large;  /* for a board; then the rest is not set */
    puzzle_board board;
    uint8_t start[BOARD_MAX_CELLS];
    uint8_t goal[BOARD_MAX_CELLS]; /* what the legend wants; all RULES_ANY if it wants nothing */
} level;

/* Makes a level's rules, as definition_make does a plain definition's. Threads may share the game.
 *
 * A failure's place is the level's line, or LINE_OF_TO. If error_is_too_large, the level is past a
 * limit; otherwise it is a bad one. The places inside `puzzle` are in the game's own file. */
bool level_make(const parsed_definition *game, const level *chosen, const char *to,
                definition *puzzle, input_error *error);

/* The level as the text of a plain definition; release it with free(). NULL where level_make fails.
 */
char *level_text(const parsed_definition *game, const level *chosen, const char *to,
                 input_error *error);

static inline bool level_has_goal(const level *chosen) {
    bool has_goal = false;
    for (uint32_t cell = 0; cell < board_cells(&chosen->board); cell++) {
        has_goal |= chosen->goal[cell] != RULES_ANY;
    }
    return has_goal;
}

#endif
