#include "definition/condition.h"

#include "definition/choices.h"

#include "rules/rules.h"

enum { MOST_PATTERNS = 1 << 18 };

typedef struct {
    const statement *words;
    const puzzle_board *board;
    const cell_grid *grid;
    arithmetic sums; /* each cell is a variable */
    vector *patterns;
    size_t first; /* of this statement's patterns */
} expansion;

static bool find_cell(void *context, const statement *words, token name, uint32_t *variable) {
    expansion *const work = context;
    point where = {0, 0};
    if (!read_cell_name(words, name, work->board, &where)) {
        return false;
    }
    where.y += work->board->height;
    const int cell = cell_at(work->grid, where.x, where.y);
    if (cell < 0) {
        return refuse_off_board(words, name, work->board, where);
    }
    *variable = (uint32_t)cell;
    work->sums.named[cell] = true;
    work->sums.allowed[cell] = all_symbols(work->board);
    return true;
}

/* Whether the latest patterns differ only in this cell, and have every symbol there in turn. */
static bool any_symbol_will_do(const expansion *work, uint32_t cell) {
    const uint32_t cells = board_cells(work->board);
    const uint32_t symbols = work->board->symbol_count;
    if (work->patterns->count - work->first < symbols) {
        return false;
    }
    const uint8_t *const run =
        (const uint8_t *)work->patterns->items + (work->patterns->count - symbols) * cells;
    for (uint32_t symbol = symbols; symbol-- > 0;) {
        const uint8_t *const each = run + (size_t)symbol * cells;
        if (each[cell] != symbol || memcmp(each, run, cell) != 0 ||
            memcmp(each + cell + 1, run + cell + 1, cells - cell - 1) != 0) {
            return false;
        }
    }
    return true;
}

/* Every move is tested against every pattern, so those that one '?' can replace are merged. */
static bool add_pattern(void *context, const uint8_t *pattern, const uint8_t *results) {
    (void)results;
    expansion *const work = context;
    vector *const patterns = work->patterns;
    const uint32_t cells = board_cells(work->board);
    if (!append(patterns, pattern, 1, cells, work->words->error)) {
        return false;
    }
    for (uint32_t cell = cells; cell-- > 0;) {
        if (pattern[cell] == RULES_ANY) {
            continue;
        }
        if (!any_symbol_will_do(work, cell)) {
            break;
        }
        patterns->count -= work->board->symbol_count - 1U;
        ((uint8_t *)patterns->items)[(patterns->count - 1) * cells + cell] = RULES_ANY;
    }
    return patterns->count <= MOST_PATTERNS ||
           error_fail(work->words->error, CAUSE_LIMIT, word_place(work->words->keyword),
                      "this %s makes too many patterns, once expanded; expected at most the limit "
                      "of 262144 in all",
                      quote_word(work->words->keyword).text);
}

bool read_condition(statement *words, const puzzle_board *board, const cell_grid *grid,
                    const number_set *numbers, vector *patterns) {
    const token keyword = next_where(words);
    expression condition = {.where = word_place(keyword)};
    expansion work = {
        .words = words,
        .board = board,
        .grid = grid,
        .sums = {.numbers = numbers, .count = board_cells(board), .condition = &condition},
        .patterns = patterns,
        .first = patterns->count};
    const bool good =
        require_numbers(words, keyword, numbers) &&
        read_expression(words, false, &(variable_finder){find_cell, &work}, &condition) &&
        expand_choices(&work.sums, words, add_pattern, &work);
    free(condition.steps.items);
    return good;
}
