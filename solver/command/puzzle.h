/* All that the command knows of a puzzle. A new one is a folder, and a line in puzzles.c. */
#ifndef FEWEST_COMMAND_PUZZLE_H
#define FEWEST_COMMAND_PUZZLE_H

#include "command/input/lines.h"

#include "fewest/knightpath.h"
#include "graph.h"

typedef struct puzzle puzzle;
typedef struct case_reader case_reader;
typedef struct catalogue catalogue;
typedef struct picture_kind picture_kind;
typedef struct request request;

typedef union {
    uint32_t picture;
    fewest_square square;
} any_position;

/* What the options say of every case. */
typedef struct {
    const puzzle *game;
    bool counted, has_board, has_start;
    int64_t base;
    fewest_board board;
    fewest_square start;
} case_setup;

typedef struct {
    const case_setup *setup;
    fewest_board board; /* where the puzzle comes in sizes */
    any_position start, goal;
    uint64_t line; /* where it begins */
    bool in_chess; /* it names its squares as chess does */
} puzzle_case;

typedef struct {
    any_position before, after;
    int number; /* as the library has it; negative for standing still */
} any_move;

typedef struct {
    char text[48];
} spelling;

/* How a board is drawn. */
typedef struct {
    int64_t width, height;
    int64_t first_number; /* of the rows, and of the columns if they have no letters */
    const char *letters;  /* one for each column, or NULL */
    bool brackets;        /* marks need them, since the symbols alone do not show what moved */
    const char *key;      /* explains the symbols */
} sketch_plan;

typedef struct {
    char symbol;
    bool marked;
} sketch_cell;

typedef enum { LINE_TAKEN, LINE_ENDS_CASE, LINE_REFUSED } line_result;

/* Puzzles whose cases look alike share a family. */
typedef struct {
    /* Reading. A refusal sets the reader's problem. */
    size_t progress_size;
    line_result (*take_line)(case_reader *reader, puzzle_case *draft);
    bool (*may_end)(case_reader *reader, const puzzle_case *draft);
    bool (*holds_data)(const text_line *line);
    bool (*resembles)(const puzzle *game, const text_line *line);

    /* Writing. put_case writes what take_line reads under the case's setup. */
    void (*put_case)(const puzzle_case *posed);
    spelling (*spell_board)(const puzzle_case *posed); /* NULL where there is but one board */
    spelling (*spell_position)(const puzzle_case *posed, any_position at);
    spelling (*spell_move)(const puzzle_case *posed, const any_move *made);
    sketch_plan (*plan_sketch)(const puzzle_case *posed);
    sketch_cell (*sketch)(const puzzle_case *posed, const any_move *made, int64_t x, int64_t y);

    /* Rules. list_moves gives up to GRAPH_MAX_NEIGHBOURS, lowest first. */
    uint32_t (*list_moves)(const puzzle_case *posed, any_position at, any_move *moves);
    bool (*same)(any_position a, any_position b);

    /* Searching, for cases whose live_size is not 0. numbered is false if no position has it. */
    size_t (*live_size)(const puzzle_case *posed);
    int64_t (*live_distance)(const puzzle_case *posed, void *scratch, size_t size);
    puzzle_graph (*graph)(const puzzle_case *posed);
    uint32_t (*number)(const puzzle_case *posed, any_position at);
    bool (*numbered)(const puzzle_case *posed, uint32_t number, any_position *at);
} puzzle_family;

enum { CASE_BATCH = 256 };

struct puzzle {
    const char *name;
    const char *summary;
    const char *(*layout)(const case_setup *setup); /* of a case, in a few words */
    const char *help;
    uint32_t options; /* those that apply to it, as a set of OPTION bits */
    bool has_stats;
    bool picks_counted; /* its samples begin with a count */
    const puzzle_family *family;
    const picture_kind *picture; /* for the family of pictures */

    /* Looks up as many as CASE_BATCH cases. */
    void (*distances)(const puzzle_case *cases, int64_t *distances, size_t count);

    /* For `pick` and `stats`. Complains if the options choose nothing. */
    bool (*open_catalogue)(const request *asked, catalogue *listing);

    /* For `verify`. A row is a board and a start; set_row is false where its index has none. */
    bool (*intact)(void);
    uint32_t rows;
    bool (*set_row)(uint32_t index, puzzle_case *posed);
    bool rows_skip_unreachable; /* those goals are many, and the table is not read for them */
};

/* Ended by NULL. */
extern const puzzle *const PUZZLES[];

static inline const puzzle_family *family_of(const puzzle_case *posed) {
    return posed->setup->game->family;
}

static inline int64_t look_up(const puzzle_case *posed) {
    int64_t distance = 0;
    posed->setup->game->distances(posed, &distance, 1);
    return distance;
}

#endif
