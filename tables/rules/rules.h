/* A puzzle's rules, as data, and how a move is applied. Only bytes, laid end to end:
 *
 *     puzzle_rules
 *     goals      a pattern each: a byte for each cell, which is a symbol or RULES_ANY
 *     avoided    likewise
 *     offsets    32 bits for each move: where it begins, counted from the start of the rules
 *     alike      only with an extension: for each of 64 symbols, the first one of its class
 *     traits     only with an extension: a move_trait for each move
 *     moves      each a puzzle_move, its conditions, its writes, and its name with a terminator
 *
 * A move is either conditions and writes, or a slide, which its trait describes. The calls here
 * trust the bytes, which fewest_table_open has checked.
 */
#ifndef FEWEST_TABLES_RULES_RULES_H
#define FEWEST_TABLES_RULES_RULES_H

#include "board.h"
#include "trait.h"

/* The generator cuts these blocks from a stand-alone file whose rules have no extension. */
#ifndef WITHOUT_EXTENSION
#include "slide.h"
#endif

enum { RULES_MAX_MOVES = 65536, RULES_MAX_DISTANCE = 32767, RULES_ANY = 0xFF };

typedef enum { POSITIONS_ANY, POSITIONS_LIKE, POSITIONS_FROM } positions_kind;

/* Bits of `flags`. Rules have an extension if they have any but the first. */
enum {
    RULES_EXACT_NAMES = 1, /* two moves' names differ only in letter case */
    RULES_COSTS = 2,       /* some move costs other than 1 */
    RULES_SLIDES = 4,      /* some move is a slide */
    RULES_ALIKE = 8,       /* the pieces of a class stand in for each other */
    RULES_LEVEL = 16,      /* `sample` is the start of a level */
    RULES_EXTENDED = RULES_COSTS | RULES_SLIDES | RULES_ALIKE | RULES_LEVEL
};

typedef struct {
    puzzle_board board;
    uint8_t positions; /* a positions_kind */
    uint8_t flags;
    uint8_t sample[BOARD_MAX_CELLS]; /* the position after `like` or `from` */
    uint8_t goal_count[4];
    uint8_t avoid_count[4];
    uint8_t move_count[4];
} puzzle_rules;

/* Holds if `cell` has one of `symbols`, and the same one as `twin`, which may be `cell` itself. A
 * move has at most one for each cell. */
typedef struct {
    uint8_t cell, twin;
    uint8_t symbols[BOARD_MAX_SYMBOLS / 8]; /* a bit for each, lowest first */
} move_condition;

/* `cell` gets the symbol `steps` places after the one that `source` held before the move, going
 * round; or, if `copies` is 0, simply symbol number `steps`. A move has at most one for each cell,
 * and none that could never change it. */
typedef struct {
    uint8_t cell, source, copies, steps;
} move_write;

typedef struct {
    uint8_t condition_count[2];
    uint8_t write_count[2];
} puzzle_move;

/* Whether the rules have any of these flags. */
static inline bool rules_have(const puzzle_rules *rules, uint32_t flags) {
#ifndef WITHOUT_EXTENSION
    return (rules->flags & flags) != 0;
#else
    return (rules->flags & flags & RULES_EXACT_NAMES) != 0;
#endif
}

static inline uint32_t rules_goal_count(const puzzle_rules *rules) {
    return load32(rules->goal_count, 0);
}

static inline uint32_t rules_avoid_count(const puzzle_rules *rules) {
    return load32(rules->avoid_count, 0);
}

static inline uint32_t rules_move_count(const puzzle_rules *rules) {
    return load32(rules->move_count, 0);
}

/* The goals come first, and then the patterns to avoid. */
static inline const uint8_t *rules_pattern(const puzzle_rules *rules, uint32_t index) {
    return (const uint8_t *)(rules + 1) + (size_t)index * board_cells(&rules->board);
}

static inline const uint8_t *rules_move_offsets(const puzzle_rules *rules) {
    return rules_pattern(rules, rules_goal_count(rules) + rules_avoid_count(rules));
}

static inline const puzzle_move *rules_move(const puzzle_rules *rules, uint32_t number) {
    return (const puzzle_move *)((const uint8_t *)rules +
                                 load32(rules_move_offsets(rules), number));
}

/* These two are only for rules with an extension. A symbol that is like no other is the first and
 * only one of its class. */
static inline const uint8_t *rules_alike(const puzzle_rules *rules) {
    return rules_move_offsets(rules) + (size_t)4 * rules_move_count(rules);
}

static inline const move_trait *rules_trait(const puzzle_rules *rules, uint32_t number) {
    return (const move_trait *)(rules_alike(rules) + BOARD_MAX_SYMBOLS) + number;
}

/* Between the offsets and the moves. */
static inline uint32_t rules_extension_size(uint32_t flags, uint32_t moves) {
    return (flags & RULES_EXTENDED) == 0 ? 0
                                         : BOARD_MAX_SYMBOLS + moves * (uint32_t)sizeof(move_trait);
}

static inline uint32_t rules_move_cost(const puzzle_rules *rules, uint32_t number) {
    return rules_have(rules, RULES_COSTS) ? rules_trait(rules, number)->cost : 1;
}

/* NULL for a move of conditions and writes. */
static inline const move_trait *rules_slide(const puzzle_rules *rules, uint32_t number) {
    return rules_have(rules, RULES_SLIDES) && rules_trait(rules, number)->kind != SLIDE_NONE
               ? rules_trait(rules, number)
               : NULL;
}

/* Each of these three parts ends where the next begins. */
static inline const move_condition *move_conditions(const puzzle_move *move) {
    return (const move_condition *)(move + 1);
}

static inline const move_write *move_writes(const puzzle_move *move) {
    return (const move_write *)(move_conditions(move) + load16(move->condition_count, 0));
}

static inline const char *move_name(const puzzle_move *move) {
    return (const char *)(move_writes(move) + load16(move->write_count, 0));
}

static inline bool condition_allows(const move_condition *condition, uint32_t symbol) {
    return (condition->symbols[symbol / 8] >> symbol % 8 & 1) != 0;
}

/* Whether the position matches one of `count` patterns from number `first` on. */
static inline bool rules_match(const puzzle_rules *rules, uint32_t first, uint32_t count,
                               const uint8_t *position) {
    const uint32_t cells = board_cells(&rules->board);
    for (uint32_t index = first; index < first + count; index++) {
        const uint8_t *const pattern = rules_pattern(rules, index);
        uint32_t cell = 0;
        while (cell < cells && (pattern[cell] == RULES_ANY || pattern[cell] == position[cell])) {
            cell++;
        }
        if (cell == cells) {
            return true;
        }
    }
    return false;
}

static inline bool rules_is_goal(const puzzle_rules *rules, const uint8_t *position) {
    return rules_match(rules, 0, rules_goal_count(rules), position);
}

static inline bool rules_is_avoided(const puzzle_rules *rules, const uint8_t *position) {
    return rules_match(rules, rules_goal_count(rules), rules_avoid_count(rules), position);
}

static inline bool move_fits(const puzzle_move *move, const uint8_t *position) {
    const move_condition *const end = (const move_condition *)move_writes(move);
    for (const move_condition *each = move_conditions(move); each < end; each++) {
        const uint8_t symbol = position[each->cell];
        if (!condition_allows(each, symbol) || symbol != position[each->twin]) {
            return false;
        }
    }
    return true;
}

/* Whether a move is legal: its conditions hold, it changes something, and it ends in no avoided
 * position. If so, `after`, which must not overlap `before`, is where it leads. */
static inline bool rules_apply(const puzzle_rules *rules, uint32_t number, const uint8_t *before,
                               uint8_t *after) {
#ifndef WITHOUT_EXTENSION
    const move_trait *const slide = rules_slide(rules, number);
    if (slide != NULL) {
        return slide_apply(&rules->board, slide, before, after) && !rules_is_avoided(rules, after);
    }
#endif
    const puzzle_move *const move = rules_move(rules, number);
    if (!move_fits(move, before)) {
        return false;
    }
    const uint32_t cells = board_cells(&rules->board);
    for (uint32_t cell = 0; cell < cells; cell++) {
        after[cell] = before[cell];
    }
    const uint32_t symbols = rules->board.symbol_count;
    const move_write *const end = (const move_write *)move_name(move);
    bool changed = false;
    for (const move_write *each = move_writes(move); each < end; each++) {
        const uint32_t sum = each->steps + (each->copies != 0 ? before[each->source] : 0U);
        after[each->cell] = (uint8_t)(sum < symbols ? sum : sum - symbols);
        changed |= after[each->cell] != before[each->cell];
    }
    return changed && !rules_is_avoided(rules, after);
}

/* Only for RULES_ALIKE. Renames the pieces of each class, so that they first appear in the order of
 * their symbols. Positions that differ only in which piece is which then become one. The two may
 * be the same array. */
static inline void rules_canonical(const puzzle_rules *rules, const uint8_t *position,
                                   uint8_t *canonical) {
    const uint8_t *const alike = rules_alike(rules);
    uint8_t renamed[BOARD_MAX_SYMBOLS] = {0}; /* by symbol: its new one plus 1, once it is met */
    uint8_t unused[BOARD_MAX_SYMBOLS] = {0};  /* by class: where its unused symbols begin */
    const uint32_t cells = board_cells(&rules->board);
    for (uint32_t cell = 0; cell < cells; cell++) {
        const uint8_t symbol = position[cell];
        if (renamed[symbol] == 0) {
            const uint8_t first = alike[symbol];
            uint8_t next = unused[first] > first ? unused[first] : first;
            while (alike[next] != first) {
                next++;
            }
            renamed[symbol] = unused[first] = (uint8_t)(next + 1);
        }
        canonical[cell] = (uint8_t)(renamed[symbol] - 1);
    }
}

#endif
