/* Puzzles whose rules are data: those that users define, and the two built-in ones on a board. A
 * position is a byte for each cell. */
#ifndef FEWEST_COMMAND_BOARD_BOARD_H
#define FEWEST_COMMAND_BOARD_BOARD_H

#include "command/puzzle.h"
#include "command/tools/space.h"

#include "format/inspect.h"
#include "text/labels.h"
#include "text/position.h"

#define BOARD_OPTIONS                                                                              \
    (OPTIONS_OF_ANY_PUZZLE | OPTION(ALL) | OPTION(COUNT_SOLUTIONS) | OPTION(TO) | OPTION(SCRAMBLE))

/* How a puzzle's cases, and the messages about them, are spelled. */
typedef struct {
    const char *cell_name; /* what a cell is called */
    const char *columns;   /* their labels in a drawing */
    bool counted;          /* `pick` writes a count first */
    /* The rest is for a contest's format, and NULL for any other. There, only spaces may stand
     * between the cells of a row. */
    const char *cell_contents; /* what a cell can hold, */
    const char *cell_letters;  /* and how that is written */
    const char *layout;        /* of a start and a goal */
} board_dialect;

/* A case as `pick` lays it out is a list of these: a character, or FORM_START or FORM_GOAL plus the
 * number of a cell. Zero ends it. */
enum {
    FORM_START = 256,
    FORM_GOAL = FORM_START + BOARD_MAX_CELLS,
    FORM_SIZE = 4 * (BOARD_MAX_SIDE + 1) * BOARD_MAX_SIDE + 2
};

/* How far the reader is in a case. */
typedef struct {
    uint32_t done; /* whole positions */
    uint32_t row;  /* of the next one: the next of its rows that have cells, */
    uint32_t cell; /* and that row's first cell */
    uint64_t first_line;
    uint64_t gap; /* between its first two rows */
} board_progress;

typedef struct {
    any_puzzle base;
    const board_dialect *dialect;
    cell_scanner scanner;
    uint32_t row_count;                 /* of those with cells, */
    uint8_t row_cells[BOARD_MAX_SIDE];  /* how many they have, */
    uint8_t row_places[BOARD_MAX_SIDE]; /* and where they are among all rows */
    bool has_empty_row;                 /* between others, which may be typed as a blank line */
    bool counted;                       /* a count comes first for certain */
    bool has_start, has_goal;           /* the options or the rules give it, and cases do not */
    puzzle_case given;                  /* what the options give */
    board_progress progress;
    stripped_text stripped;
    uint16_t form[FORM_SIZE];
    char layout[160], letters[2 * BOARD_MAX_SYMBOLS + 1];
} board_puzzle;

static inline const board_puzzle *board_of(const any_puzzle *puzzle) {
    return (const board_puzzle *)puzzle;
}

/* These quit if the options will not do. The arguments must outlive the puzzle.
 * `parts` has a name, a listing and a row. */
any_puzzle *board_open(const fewest_table *table, const char *name, const options *given);
any_puzzle *board_open_builtin(any_puzzle parts, const board_dialect *dialect,
                               const options *given);

extern const case_syntax BOARD_SYNTAX;
extern const puzzle_notation BOARD_NOTATION;
extern const puzzle_listing TABLE_LISTING;

/* Makes each case a line of moves. Quits if there is no goal to play them from. */
void board_take_scrambles(board_puzzle *self);

/* Fills in `form`. */
void board_lay_out(board_puzzle *self);

/* The rank of a built-in position is a bit a cell for symbol 1, and then as many for symbol 2. */
bool builtin_unrank(const any_puzzle *puzzle, uint32_t rank, any_position *at);

/* For case spaces. Walks are all the ways to choose `distance` moves, counted up to UINT32_MAX.
 * board_walk sets the goal to where one leads, and is false unless it is the solution that we give,
 * so that no two name the same pair. board_walk_to is the walk of that solution. */
uint64_t board_walks(const any_puzzle *puzzle, int64_t distance);
bool board_walk(any_puzzle *puzzle, uint64_t walk, int64_t distance, puzzle_case *found);
uint64_t board_walk_to(any_puzzle *puzzle, const puzzle_case *pair, int64_t distance);

/* For the space of all pairs, in a table with a symmetry. */
void use_symmetry(case_space *space);

/* False, with the space untouched, unless the options or the rules give one end of every case. */
bool open_one_end_space(case_space *space);
void open_ballbox_space(const options *given, case_space *space);

#endif
