/* Turns the text of a NAME.puzzle into rules. */
#ifndef FEWEST_GEN_DEFINITION_DEFINITION_H
#define FEWEST_GEN_DEFINITION_DEFINITION_H

#include "rules/rules.h"
#include "text/error.h"

enum { DEFINITION_LIMIT = 1 << 20 };

typedef struct {
    puzzle_rules *rules;
    size_t rules_size;
    const char *text; /* the caller's */
    size_t text_size;
    place positions_place; /* of that statement; where there is none, of `board` */
    place *goal_places;    /* by goal: its statement, which may stand for several */
    place *move_places;    /* by move: its statement */
    bool has_slides;       /* whether it has a `slide`, expanded or not */
    bool shares_names;     /* whether any two moves do */
    input_error warning;   /* its text is empty if there is none */
} definition;

typedef struct parsed_definition parsed_definition;

/* Reads a file's bytes, which must outlive the result and all rules that are made from it. NULL on
 * failure. */
parsed_definition *definition_parse(const char *text, size_t size, input_error *error);
void parsed_free(parsed_definition *parsed);

/* A game leaves its position to a level; see level.h. */
bool parsed_is_game(const parsed_definition *parsed);

/* Its text is empty if there is none. */
const input_error *parsed_warning(const parsed_definition *parsed);

/* Places the moves on the board; a game is refused. `to`, unless NULL, is a pattern that replaces
 * every goal. Finds each mistake that shows without knowing the positions. On failure there is
 * nothing to free. */
bool definition_make(const parsed_definition *parsed, const char *to, definition *puzzle,
                     input_error *error);

/* Parses, and then makes. */
bool definition_read(const char *text, size_t size, const char *to, definition *puzzle,
                     input_error *error);

/* Finds the mistakes that show only among the positions, where those are `positions from`: call it
 * with all of them, laid end to end. These are a goal that none matches, and two moves of one name
 * that part ways. For `any` and `like`, definition_read has found both. Unless `shares_names`, one
 * position for each goal is enough. */
bool definition_check_positions(const definition *puzzle, const uint8_t *positions, size_t count,
                                input_error *error);

void definition_free(definition *puzzle);

#endif
