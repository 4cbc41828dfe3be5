#include "definition/names.h"

#include "definition/board.h"

#include "bits.h"

#include <inttypes.h>
#include <strings.h>

enum { BLOCK = 64 };

typedef struct {
    const puzzle_move *move;
    uint32_t number;
    uint32_t first; /* the index of the first in the list that has its name */
} named_move;

/* The moves whose name is not theirs alone, by name and then by number. */
typedef struct {
    named_move *moves;
    uint32_t count;
    bool differ_in_case;
} shared_names;

static int by_name(const void *left, const void *right) {
    const named_move *const one = left;
    const named_move *const other = right;
    const int exact = strcmp(move_name(one->move), move_name(other->move));
    if (exact == 0) {
        return (int)one->number - (int)other->number;
    }
    const int loose = strcasecmp(move_name(one->move), move_name(other->move));
    return loose != 0 ? loose : exact;
}

static bool find_shared_names(const puzzle_rules *rules, shared_names *found, input_error *error) {
    const uint32_t count = rules_move_count(rules);
    named_move *const moves = malloc(count * sizeof *moves);
    *found = (shared_names){moves, 0, false};
    if (moves == NULL) {
        return error_out_of_memory(error);
    }
    for (uint32_t number = 0; number < count; number++) {
        moves[number] = (named_move){rules_move(rules, number), number, 0};
    }
    qsort(moves, count, sizeof *moves, by_name);
    for (uint32_t from = 0, to = 0; from < count; from = to) {
        const char *const name = move_name(moves[from].move);
        while (to < count && strcmp(move_name(moves[to].move), name) == 0) {
            to++;
        }
        found->differ_in_case |= to < count && strcasecmp(move_name(moves[to].move), name) == 0;
        const uint32_t first = found->count;
        for (uint32_t i = from; to - from > 1 && i < to; i++) {
            moves[found->count] = moves[i];
            moves[found->count++].first = first;
        }
    }
    return true;
}

static bool refuse_fork(const definition *puzzle, uint32_t one, uint32_t other,
                        const uint8_t *position, input_error *error) {
    const place earlier = puzzle->move_places[one < other ? one : other];
    const place later = puzzle->move_places[one < other ? other : one];
    error_set(error, later, "two moves named %s, from this 'move'",
              quote_text(move_name(rules_move(puzzle->rules, one))).text);
    if (earlier.line != later.line) {
        error_add(error, " and the one on line %" PRIu64, earlier.line);
    }
    error_add(error, ", lead from %s to different positions; expected a name for each",
              quote_position(&puzzle->rules->board, position).text);
    if (rules_have(puzzle->rules, RULES_LEVEL)) {
        error_add(error, ", or a level in which only one can be made");
    }
    return false;
}

/* The symbols that no position has twice. */
static uint64_t lone_symbols(const puzzle_rules *rules) {
    uint64_t once = 0;
    uint64_t twice = 0;
    for (uint32_t cell = 0; cell < board_cells(&rules->board); cell++) {
        twice |= once & UINT64_C(1) << rules->sample[cell];
        once |= UINT64_C(1) << rules->sample[cell];
    }
    return rules->positions == POSITIONS_LIKE ? once & ~twice : 0;
}

/* By cell and symbol: a bit for each move of a block that needs the cell to hold something else, or
 * needs the only such symbol in another cell. */
static void index_block(const puzzle_rules *rules, const named_move *block, uint32_t count,
                        uint64_t *excluded) {
    const uint32_t cells = board_cells(&rules->board);
    const uint32_t symbols = rules->board.symbol_count;
    const uint64_t lone = lone_symbols(rules);
    memset(excluded, 0, (size_t)cells * symbols * sizeof *excluded);
    for (uint32_t i = 0; i < count; i++) {
        const move_condition *const end = (const move_condition *)move_writes(block[i].move);
        for (const move_condition *each = move_conditions(block[i].move); each < end; each++) {
            for (uint32_t symbol = 0; symbol < symbols; symbol++) {
                excluded[each->cell * symbols + symbol] |= (uint64_t)!condition_allows(each, symbol)
                                                           << i;
            }
            const uint64_t needed = load64(each->symbols, 0);
            for (uint32_t cell = 0; is_single(needed) && (needed & lone) != 0 && cell < cells;
                 cell++) {
                excluded[cell * symbols + lowest_bit(needed)] |= (uint64_t)(cell != each->cell)
                                                                 << i;
            }
        }
    }
}

/* Those of the `others` in a block whose conditions do not plainly rule out this move's. */
static uint64_t compatible_moves(const puzzle_board *board, const uint64_t *excluded,
                                 const puzzle_move *move, uint64_t others, uint64_t *steps) {
    const move_condition *const end = (const move_condition *)move_writes(move);
    for (const move_condition *each = move_conditions(move); others != 0 && each < end; each++) {
        uint64_t excluded_by_all = others;
        for (uint64_t left = load64(each->symbols, 0); left != 0 && excluded_by_all != 0;
             left &= left - 1) {
            excluded_by_all &= excluded[each->cell * board->symbol_count + lowest_bit(left)];
            ++*steps;
        }
        others &= ~excluded_by_all;
    }
    return others;
}

typedef struct {
    uint32_t one, other;
    uint8_t position[BOARD_MAX_CELLS];
} move_fork;

/* Compares the 64 moves from index `from` on with all later ones of their names. Thousands may
 * share a name, so bit operations first rule out most pairs, and only the rest are searched. */
static example_result search_block(const puzzle_rules *rules, const shared_names *shared,
                                   uint32_t from, uint64_t *excluded, example_search *search,
                                   move_fork *found) {
    const named_move *const moves = shared->moves;
    const uint32_t end = from + BLOCK < shared->count ? from + BLOCK : shared->count;
    index_block(rules, moves + from, end - from, excluded);
    for (uint32_t i = from + 1; i < shared->count && moves[i].first < end; i++) {
        const uint32_t first = moves[i].first > from ? moves[i].first - from : 0;
        const uint64_t earlier = i - from < BLOCK ? (UINT64_C(1) << (i - from)) - 1 : UINT64_MAX;
        uint64_t steps = 0;
        uint64_t others = compatible_moves(&rules->board, excluded, moves[i].move,
                                           earlier >> first << first, &steps);
        found->one = moves[i].number;
        if (!example_search_spend(search, steps / 4)) {
            return EXAMPLE_UNDECIDED;
        }
        for (; others != 0; others &= others - 1) {
            found->other = moves[from + lowest_bit(others)].number;
            const example_result result =
                find_position_forking(search, found->one, found->other, found->position);
            if (result != EXAMPLE_NONE) {
                return result;
            }
        }
    }
    return EXAMPLE_NONE;
}

static bool check_all_pairs(definition *puzzle, const shared_names *shared, example_search *search,
                            input_error *error) {
    const puzzle_board *const board = &puzzle->rules->board;
    uint64_t *const excluded =
        malloc((size_t)board_cells(board) * board->symbol_count * sizeof *excluded);
    if (excluded == NULL) {
        return error_out_of_memory(error);
    }
    move_fork found = {0};
    example_result result = EXAMPLE_NONE;
    example_search_renew(search);
    for (uint32_t from = 0; from < shared->count && result == EXAMPLE_NONE; from += BLOCK) {
        result = search_block(puzzle->rules, shared, from, excluded, search, &found);
    }
    free(excluded);
    if (result == EXAMPLE_UNDECIDED) {
        error_set(&puzzle->warning, puzzle->move_places[found.one],
                  "it takes too long to check that the moves named %s never lead from one "
                  "position to different ones",
                  quote_text(move_name(rules_move(puzzle->rules, found.one))).text);
    }
    return result != EXAMPLE_FOUND ||
           refuse_fork(puzzle, found.one, found.other, found.position, error);
}

bool check_names(definition *puzzle, example_search *search, input_error *error) {
    shared_names shared;
    const bool good = find_shared_names(puzzle->rules, &shared, error) &&
                      (puzzle->rules->positions == POSITIONS_FROM ||
                       check_all_pairs(puzzle, &shared, search, error));
    puzzle->rules->flags |= shared.differ_in_case ? RULES_EXACT_NAMES : 0;
    puzzle->shares_names = shared.count > 0;
    free(shared.moves);
    return good;
}

/* The moves that share names, listed so that a position is tried only with those that it may fit.
 * Indexes here count from 1, so that 0 is none. */
typedef struct {
    uint32_t heads[BOARD_MAX_CELLS + 1][BOARD_MAX_SYMBOLS]; /* by a cell and the symbol that a move
                                                               needs there; the last row is for
                                                               moves that need no one symbol */
    struct {
        uint32_t next;   /* under the same head */
        uint32_t number; /* for the first of a name: the move of that name that was legal */
        size_t legal_at; /* in this position */
    } moves[];
} move_index;

static void index_moves(const puzzle_rules *rules, const shared_names *shared,
                        move_index *by_need) {
    uint32_t counts[BOARD_MAX_SYMBOLS] = {0};
    for (uint32_t cell = 0; cell < board_cells(&rules->board); cell++) {
        counts[rules->sample[cell]]++;
    }
    for (uint32_t index = shared->count; index > 0; index--) {
        const puzzle_move *const move = shared->moves[index - 1].move;
        uint32_t *head = &by_need->heads[board_cells(&rules->board)][0];
        uint32_t rarest = UINT32_MAX;
        const move_condition *const end = (const move_condition *)move_writes(move);
        for (const move_condition *each = move_conditions(move); each < end; each++) {
            const uint64_t symbols = load64(each->symbols, 0);
            if (symbols != 0 && is_single(symbols) && counts[lowest_bit(symbols)] < rarest) {
                rarest = counts[lowest_bit(symbols)];
                head = &by_need->heads[each->cell][lowest_bit(symbols)];
            }
        }
        by_need->moves[index].next = *head;
        *head = index;
    }
}

static bool check_position(const definition *puzzle, const shared_names *shared,
                           move_index *by_need, const uint8_t *position, size_t ordinal,
                           input_error *error) {
    const puzzle_rules *const rules = puzzle->rules;
    const uint32_t cells = board_cells(&rules->board);
    for (uint32_t cell = 0; cell <= cells; cell++) {
        for (uint32_t index = by_need->heads[cell][cell < cells ? position[cell] : 0]; index != 0;
             index = by_need->moves[index].next) {
            const named_move *const each = &shared->moves[index - 1];
            uint8_t after[BOARD_MAX_CELLS];
            uint8_t other[BOARD_MAX_CELLS];
            if (!move_fits(each->move, position) ||
                !rules_apply(rules, each->number, position, after)) {
                continue;
            }
            const uint32_t earlier = by_need->moves[each->first + 1].number;
            if (by_need->moves[each->first + 1].legal_at == ordinal &&
                rules_apply(rules, earlier, position, other) && memcmp(after, other, cells) != 0) {
                return refuse_fork(puzzle, earlier, each->number, position, error);
            }
            by_need->moves[each->first + 1].number = each->number;
            by_need->moves[each->first + 1].legal_at = ordinal;
        }
    }
    return true;
}

bool check_names_among(const definition *puzzle, const uint8_t *positions, size_t count,
                       input_error *error) {
    shared_names shared;
    if (!find_shared_names(puzzle->rules, &shared, error)) {
        return false;
    }
    move_index *const by_need =
        calloc(1, sizeof *by_need + (shared.count + 1) * sizeof *by_need->moves);
    bool good = by_need != NULL || error_out_of_memory(error);
    if (good) {
        index_moves(puzzle->rules, &shared, by_need);
    }
    const uint32_t cells = board_cells(&puzzle->rules->board);
    for (size_t i = 0; good && shared.count > 0 && i < count; i++) {
        good = check_position(puzzle, &shared, by_need, positions + i * cells, i + 1, error);
    }
    free(by_need);
    free(shared.moves);
    return good;
}
