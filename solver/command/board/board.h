/* Puzzles whose rules are data: those that users define, and the two built-in ones on a board. A
 * position is a byte for each cell. */
#ifndef FEWEST_COMMAND_BOARD_BOARD_H
#define FEWEST_COMMAND_BOARD_BOARD_H

#include "command/puzzle.h"
#include "command/tools/space.h"

#include "fewest/table.h"
#include "format/inspect.h"
#include "live/rules_search.h"
#include "text/position.h"

#define BOARD_OPTIONS (OPTIONS_OF_ANY_PUZZLE | OPTION(ALL) | OPTION(COUNT_SOLUTIONS) | OPTION(TO))

/* What a built-in puzzle has beside its rules: its own words, and its own lookup. That takes a
 * position as 32 bits, which are also its rank: a bit a cell for symbol 1, then as many for 2. */
typedef struct {
    const uint8_t *rules; /* a table with no distances */
    const size_t *rules_size;
    const char *layout;
    const char *cell_names;    /* for messages: what the cells are, */
    const char *cell_contents; /* what one can hold, */
    const char *cell_letters;  /* and how that is written */
    const char *columns;       /* their labels in a drawing, or NULL for letters */
    bool counted;              /* its samples begin with a count */
    bool idle_moves;           /* a move that changes nothing is legal */
    bool skips_unreachable;    /* as in verify_row */
    void (*distances)(const uint32_t *starts, const uint32_t *goals, int8_t *found, size_t count);
    size_t (*live_size)(void);
    int (*live_distance)(uint32_t start, uint32_t goal, void *scratch, size_t size);
    puzzle_graph (*graph)(void);
    bool (*intact)(void);
    bool (*open_space)(const options *given, case_space *space);
} builtin_board;

/* How far the reader is in a case. */
typedef struct {
    uint32_t done; /* whole positions */
    uint32_t row;  /* of the next one: the next of its rows that have cells, */
    uint32_t cell; /* and that row's first cell */
    uint64_t first_line;
    uint64_t gap; /* between its first two rows */
} board_progress;

typedef struct {
    puzzle base;
    const builtin_board *builtin; /* or NULL */
    const fewest_table *table;
    const puzzle_rules *rules;
    cell_scanner scanner;
    uint32_t row_count;                 /* of those with cells, */
    uint8_t row_cells[BOARD_MAX_SIDE];  /* how many they have, */
    uint8_t row_places[BOARD_MAX_SIDE]; /* and where they are among all rows */
    bool has_empty_row;                 /* between others, which may be typed as a blank line */
    bool counted;                       /* a count comes first for certain */
    bool has_start, has_goal;           /* the options or the rules give it, and cases do not */
    puzzle_case given;                  /* what the options give */
    board_progress progress;
    rules_search *search;
    void *scratch;
    char layout[160], letters[2 * BOARD_MAX_SYMBOLS + 1];
} board_puzzle;

static inline const board_puzzle *board_of(const puzzle *game) {
    return (const board_puzzle *)game;
}

/* If the options will not do, these complain and return NULL. The table and the texts must outlive
 * the puzzle. */
puzzle *board_open(const fewest_table *table, const char *name, const char *stored_at,
                   const options *given);
puzzle *board_open_builtin(const builtin_board *builtin, const options *given, const char *name);

/* The parts of its puzzle_kind. */
uint32_t board_look_at(const puzzle *game, const text_line *line);
line_result board_take_line(puzzle *game, reading *state);
bool board_may_end(const puzzle *game, reading *state);
void board_put_case(const puzzle *game, const puzzle_case *query);
const char *board_spell_position(const puzzle *game, const any_position *at, spelling *room);
const char *board_spell_move(const puzzle *game, const any_move *made, spelling_style style,
                             spelling *room);
drawing_plan board_plan_drawing(const puzzle *game, const puzzle_case *query);
drawn_cell board_draw_cell(const puzzle *game, const puzzle_case *query, const any_position *before,
                           const any_move *made, int64_t x, int64_t y);
void board_look_up(const puzzle *game, const puzzle_case *cases, int64_t *distances, size_t count);
bool board_search(puzzle *game, const puzzle_case *query, bool for_moves, int64_t *distance,
                  input_error *error);
bool board_unrank(const puzzle *game, uint32_t rank, any_position *at);
bool board_open_space(puzzle *game, const options *given, case_space *space);

/* False, with the error set, for what is none of the puzzle's positions. */
bool board_has_position(const board_puzzle *self, const any_position *at, place where,
                        input_error *error);

/* For case spaces. Walks are all the ways to choose `distance` moves, counted up to UINT32_MAX.
 * board_walk sets the goal to where one leads, and is false unless it is the solution that we give,
 * so that no two name the same pair. */
uint64_t board_walks(const puzzle *game, int64_t distance);
bool board_walk(puzzle *game, uint64_t walk, int64_t distance, puzzle_case *found);
void open_one_end_space(case_space *space);
bool open_ballbox_space(const options *given, case_space *space);

#endif
