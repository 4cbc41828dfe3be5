/* All that the tools know of a puzzle. There are two kinds: board/ serves every puzzle that has
 * rules as data, and knightpath/ the one that has not. */
#ifndef FEWEST_COMMAND_PUZZLE_H
#define FEWEST_COMMAND_PUZZLE_H

#include "command/io/options.h"

#include "graph.h"
#include "rules/board.h"
#include "text/lines.h"

#include <string.h>

/* In a title for a built-in puzzle, these make no word. */
#define COLOUR_LETTERS "WBwb"
#define FILE_LETTERS "abcdefghijklmnopqrstuvwxyz"

typedef struct puzzle puzzle;
typedef struct case_space case_space;

/* Only the first position_size bytes count, and only the puzzle knows what they mean. */
typedef union {
    uint8_t cells[BOARD_MAX_CELLS];
    int64_t numbers[BOARD_MAX_CELLS / sizeof(int64_t)];
} any_position;

typedef struct {
    uint64_t line; /* where it begins */
    any_position start, goal;
} puzzle_case;

typedef struct {
    int32_t number; /* NO_MOVE before the first, and for standing still */
    any_position after;
} any_move;

enum { NO_MOVE = -1, CASE_BATCH = 256 };

/* What the reader of cases shares with the puzzle that it hands each line to. */
typedef struct {
    text_line line;
    uint64_t gap;   /* the blank lines just before it */
    bool begun;     /* an earlier line of this file has been taken */
    uint64_t cases; /* read so far */
    uint64_t promised;
    place count_place; /* line 0 if there is no count */
    puzzle_case draft;
    input_error error;
    bool out_of_step; /* a line lost or doubled earlier would explain the error too */
} reading;

typedef enum {
    LINE_EMPTY, /* as good as blank */
    LINE_TAKEN,
    LINE_ENDS_CASE,
    LINE_REFUSED,
    LINE_REFUSED_UNLESS_LAST
} line_result;

/* Bits that say how a line looks to a puzzle. */
enum { READS_AS_CELLS = 1, HOLDS_DATA = 2, COULD_BEGIN_CASE = 4 };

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

/* For `verify`: one start, among positions that have ranks. A graph may lack its two functions. */
typedef struct {
    puzzle_graph graph;
    uint32_t start;
    bool skips_unreachable; /* those goals are many, and the table is not read for them */
} verify_row;

typedef struct {
    /* Reading. A refusal sets the error. */
    uint32_t (*look_at)(const puzzle *game, const text_line *line);
    line_result (*take_line)(puzzle *game, reading *state);
    bool (*may_end)(const puzzle *game, reading *state);

    /* Writing. put_case writes what take_line reads. spell_board may be NULL. */
    void (*put_case)(const puzzle *game, const puzzle_case *query);
    const char *(*spell_board)(const any_position *at, spelling *room);
    const char *(*spell_position)(const puzzle *game, const any_position *at, spelling *room);
    const char *(*spell_move)(const puzzle *game, const any_move *made, spelling_style style,
                              spelling *room);
    drawing_plan (*plan_drawing)(const puzzle *game, const puzzle_case *query);
    drawn_cell (*draw_cell)(const puzzle *game, const puzzle_case *query,
                            const any_position *before, const any_move *made, int64_t x, int64_t y);

    /* Goes on to the next legal move after made->number. False if there is none. */
    bool (*next_move)(const puzzle *game, const any_position *at, any_move *made);
    bool (*is_goal)(const puzzle *game, const puzzle_case *query, const any_position *at);

    /* Answering. look_up takes up to CASE_BATCH cases. search fails past a limit; after one
     * `for_moves`, moves_left is right for every position on a shortest solution. */
    void (*look_up)(const puzzle *game, const puzzle_case *cases, int64_t *distances, size_t count);
    bool (*search)(puzzle *game, const puzzle_case *query, bool for_moves, int64_t *distance,
                   input_error *error);
    int64_t (*moves_left)(puzzle *game, const any_position *at);

    /* For `pick` and `stats`. Complains if the options choose no cases. */
    bool (*open_space)(puzzle *game, const options *given, case_space *space);

    /* For `verify`. open_row sets the start, and unrank changes it into another position on its
     * board. Either is false where a number stands for nothing. */
    bool (*intact)(const puzzle *game);
    bool (*open_row)(const puzzle *game, uint32_t index, verify_row *row, any_position *start);
    bool (*unrank)(const puzzle *game, uint32_t rank, any_position *at);

    void (*close)(puzzle *game);
} puzzle_kind;

/* The first member of each kind's own struct. */
struct puzzle {
    const puzzle_kind *kind;
    const char *name;
    size_t position_size;
    const char *layout;       /* of a case, in a few words */
    const char *cell_letters; /* these make no word in a title */
    const char *stored_at;    /* where the cache holds its table, or NULL */
    bool builtin, live;
    bool own_goal;   /* the rules have one, and cases none */
    bool counted;    /* `pick` writes a count first */
    bool many_lines; /* a case has them, so `pick` parts cases by a blank one */
    bool has_stats;
    bool moves_are_squares; /* a move is spelled as the square that it reaches */
    bool short_names;       /* every move's name is one character */
    bool exact_names;       /* letter case tells two moves apart */
    uint32_t rows;          /* for open_row */
    uint32_t search_limit;  /* if not 0, a search that counts its positions stops at this many */
    uint64_t searched;      /* the positions that such searches have visited */
    exit_status (*answer_itself)(puzzle *game,
                                 const options *given); /* in place of cases; or NULL */
};

/* A puzzle as the command line names it. */
typedef struct {
    const char *name;
    const char *summary;
    const char *help;
    uint32_t options;      /* those that apply to it, as OPTION bits */
    uint32_t reading_only; /* those of them that apply only where cases are read */
    /* NULL, after a complaint, if the options will not do. */
    puzzle *(*open)(const options *given, const char *name);
} puzzle_entry;

/* Ended by NULL. */
extern const puzzle_entry *const BUILTINS[];

static inline void copy_position(const puzzle *game, any_position *to, const any_position *from) {
    const size_t numbers = (game->position_size + sizeof *to->numbers - 1) / sizeof *to->numbers;
    for (size_t i = 0; i < numbers; i++) {
        to->numbers[i] = from->numbers[i];
    }
}

static inline bool same_position(const puzzle *game, const any_position *a, const any_position *b) {
    return memcmp(a, b, game->position_size) == 0;
}

static inline void copy_case(const puzzle *game, puzzle_case *to, const puzzle_case *from) {
    to->line = from->line;
    copy_position(game, &to->start, &from->start);
    copy_position(game, &to->goal, &from->goal);
}

static inline int64_t look_up(const puzzle *game, const puzzle_case *query) {
    int64_t distance = 0;
    game->kind->look_up(game, query, &distance, 1);
    return distance;
}

#endif
