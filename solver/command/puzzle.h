/* All that the tools know of a puzzle, beside its engine. There are two kinds: board/ serves every
 * puzzle that has rules as data, and knightpath/ the one that has not. */
#ifndef FEWEST_COMMAND_PUZZLE_H
#define FEWEST_COMMAND_PUZZLE_H

#include "command/cases/syntax.h"
#include "command/io/options.h"

#include "graph.h"

#define FILE_LETTERS "abcdefghijklmnopqrstuvwxyz"

enum { CASE_BATCH = 256 };

typedef struct case_space case_space;

/* Room for a position's or a move's text. */
typedef struct {
    char text[BOARD_TEXT_SIZE];
} spelling;

/* For squares that have two spellings. */
typedef enum { SPELL_AS_CASE, SPELL_WITH_LETTERS, SPELL_WITH_NUMBERS } spelling_style;

typedef struct {
    int64_t width, height;
    size_t cell_width;
    int64_t first_number; /* of the rows, and of the columns if they have no letters */
    const char *letters;  /* one for each column, or NULL */
    bool brackets;        /* marks need them, since the symbols alone do not show what moved */
    const char *key;      /* explains the symbols */
} drawing_plan;

typedef struct {
    const char *text;
    bool marked;
} drawn_cell;

/* How a puzzle is written and drawn. put_case writes what the reader reads. spell_board is NULL
 * where all cases have one board. */
typedef struct {
    void (*put_case)(const any_puzzle *puzzle, const puzzle_case *query);
    const char *(*spell_board)(const any_position *at, spelling *room);
    const char *(*spell_position)(const any_puzzle *puzzle, const any_position *at, spelling *room);
    const char *(*spell_move)(const any_puzzle *puzzle, const any_move *made, spelling_style style,
                              spelling *room);
    drawing_plan (*plan_drawing)(const any_puzzle *puzzle, const puzzle_case *query);
    drawn_cell (*draw_cell)(const any_puzzle *puzzle, const puzzle_case *query,
                            const any_position *before, const any_move *made, int64_t x, int64_t y);
} puzzle_notation;

/* One start, among positions that have ranks. A graph may lack its two functions. */
typedef struct {
    puzzle_graph graph;
    uint32_t start;
    bool skips_unreachable; /* those goals are many, and the table is not read for them */
} verify_row;

/* How `pick`, `stats` and `verify` go through a puzzle's table. open_space quits if the options
 * choose no cases. unrank sets a position on the board that `at` has, and is false where a
 * number stands for nothing. open_row, where there are several boards, chooses one and sets a start
 * on it; it may be NULL. */
typedef struct {
    void (*open_space)(const options *given, case_space *space);
    bool (*intact)(void); /* a built-in puzzle's own tables, beside its rules; or NULL */
    bool (*open_row)(const any_puzzle *puzzle, uint32_t index, verify_row *row,
                     any_position *start);
    bool (*unrank)(const any_puzzle *puzzle, uint32_t rank, any_position *at);
} puzzle_listing;

/* The first member of each kind's own struct. */
struct any_puzzle {
    puzzle_engine engine;
    const case_syntax *syntax;
    const puzzle_notation *notation;
    const puzzle_listing *listing;
    const char *name;
    struct loaded_table *levels; /* for a game or a pack, which has nothing else but a name */
    uint64_t level;              /* its number, if it is a level of a game; else 0 */
    const char *layout;          /* of a case, in a few words */
    const char *cell_letters;    /* these make no word in a title */
    bool judge_format;      /* cases come as on a contest site, so another's may come by mistake */
    bool counted;           /* `pick` writes a count first */
    bool moves_are_squares; /* a move is spelled as the square that it reaches */
    bool short_names;       /* every move's name is one character */
    bool exact_names;       /* letter case tells two moves apart */
    uint32_t rows;          /* the starts that `verify` goes through, */
    verify_row row;         /* and what they share if there is no open_row */
    /* Prints what the options ask for, in place of answers to cases. May be NULL. */
    exit_status (*answer_itself)(any_puzzle *puzzle, const options *given);
};

/* A puzzle as the command line names it. */
typedef struct {
    const char *name;
    const char *summary;
    const char *help;
    uint32_t options;      /* those that apply to it, as OPTION bits */
    uint32_t reading_only; /* those of them that apply only where cases are read */
    /* Quits if the options will not do. */
    any_puzzle *(*open)(const options *given, const char *name);
} puzzle_entry;

/* Ended by NULL. */
extern const puzzle_entry *const BUILTINS[];

static inline void puzzle_close(any_puzzle *puzzle) {
    engine_release(&puzzle->engine);
    free(puzzle);
}

#endif
