#include "definition/parse.h"

#include <inttypes.h>

/* Statements are read in this order, since each needs those before it; those from GOAL on may come
 * many times, and are read as they come. */
typedef enum {
    BOARD,
    SYMBOLS,
    NUMBERS,
    LETTERS,
    CASES,
    POSITIONS,
    GOAL,
    AVOID,
    MOVE
} statement_kind;

static const char *const keywords[] = {"board",     "symbols", "numbers", "letters", "cases",
                                       "positions", "goal",    "avoid",   "move",    NULL};

typedef struct {
    parsed_definition *parsed;
    input_error *error;
    statement firsts[MOVE + 1]; /* by kind; `line` is NULL where there is none */
    cell_grid grid;
} reading;

static bool find_statements(reading *work) {
    statement words;
    for (size_t line = 0; next_statement(&work->parsed->file, &line, &words, work->error);) {
        const int kind = find_keyword(words.keyword, keywords);
        if (kind < 0) {
            return refuse_keyword(&words, words.keyword, "a statement", keywords,
                                  "an indented line, which continues one");
        }
        if (work->firsts[kind].line == NULL) {
            work->firsts[kind] = words;
        } else if (kind < GOAL) {
            error_set(work->error, word_place(words.keyword),
                      "this is a second '%s'; expected only the one on line %" PRIu64,
                      keywords[kind], work->firsts[kind].keyword.line->number);
            return false;
        }
    }
    return true;
}

static bool require(const reading *work, statement_kind kind, const char *example) {
    if (work->firsts[kind].line == NULL) {
        error_set(work->error, (place){1, 1},
                  "this definition has no '%s'; expected a line such as '%s %s'", keywords[kind],
                  keywords[kind], example);
    }
    return work->firsts[kind].line != NULL;
}

static bool read_cases(statement *words, puzzle_board *board) {
    static const char *const layouts[] = {"side-by-side", NULL};
    if (words->line == NULL) {
        return true;
    }
    const token layout = next_word(words);
    board->flags |= BOARD_SIDE_BY_SIDE;
    return find_keyword(layout, layouts) == 0
               ? expect_end(words)
               : refuse_keyword(words, layout, "a layout of 'cases'", layouts, "");
}

static bool read_positions(statement *words, puzzle_rules *rules) {
    static const char *const kinds[] = {
        [POSITIONS_ANY] = "any", [POSITIONS_LIKE] = "like", [POSITIONS_FROM] = "from", NULL};
    if (words->line == NULL) {
        return true;
    }
    const token text = next_word(words);
    const int kind = find_keyword(text, kinds);
    if (kind < 0) {
        return refuse_keyword(words, text, "a kind of 'positions'", kinds, "");
    }
    rules->positions = (uint8_t)kind;
    return kind == POSITIONS_ANY ? expect_end(words)
                                 : read_position(words, &rules->board, false, rules->sample);
}

static bool read_pattern(parsed_definition *parsed, statement *words, bool is_goal) {
    uint8_t pattern[BOARD_MAX_CELLS];
    const puzzle_board *const board = &parsed->head.board;
    const place where = word_place(words->keyword);
    return read_position(words, board, true, pattern) &&
           append(is_goal ? &parsed->goals : &parsed->avoided, pattern, 1, board_cells(board),
                  words->error) &&
           (!is_goal || append(&parsed->goal_places, &where, 1, sizeof where, words->error));
}

static bool read_move(reading *work, statement *words) {
    action move;
    const bool good = read_action(words, &work->parsed->head, &work->grid, &move) &&
                      append(&work->parsed->actions, &move, 1, sizeof move, work->error);
    if (!good) {
        action_free(&move);
    }
    return good;
}

static bool read_all_symbols(reading *work) {
    parsed_definition *const parsed = work->parsed;
    puzzle_board *const board = &parsed->head.board;
    statement *const firsts = work->firsts;
    return (firsts[SYMBOLS].line == NULL ||
            read_symbols(&firsts[SYMBOLS], board, &parsed->warning)) &&
           (firsts[NUMBERS].line == NULL ||
            read_numbers(&firsts[NUMBERS], board, &parsed->numbers)) &&
           (firsts[LETTERS].line == NULL || read_letters(&firsts[LETTERS], board)) &&
           (board->symbol_count > 0 || require(work, SYMBOLS, ". W B"));
}

static bool read_statements(reading *work) {
    parsed_definition *const parsed = work->parsed;
    puzzle_board *const board = &parsed->head.board;
    statement *const firsts = work->firsts;
    if (!find_statements(work) || !require(work, BOARD, "3x3") ||
        !read_board(&firsts[BOARD], board) || !read_all_symbols(work) ||
        !read_cases(&firsts[CASES], board) || !read_positions(&firsts[POSITIONS], &parsed->head)) {
        return false;
    }
    locate_cells(board, &work->grid);
    parsed->positions_place =
        word_place(firsts[firsts[POSITIONS].line != NULL ? POSITIONS : BOARD].keyword);
    bool good = true;
    statement words;
    for (size_t line = 0; good && next_statement(&parsed->file, &line, &words, work->error);) {
        const int kind = find_keyword(words.keyword, keywords);
        if (kind == MOVE) {
            good = read_move(work, &words);
        } else if (kind >= GOAL) {
            good = read_pattern(parsed, &words, kind == GOAL);
        }
    }
    return good && require(work, MOVE, "(a1 b1) anywhere");
}

parsed_definition *definition_parse(const char *text, size_t size, input_error *error) {
    if (size > DEFINITION_LIMIT) {
        (void)error_fail(error, CAUSE_LIMIT, (place){1, 1},
                         "this definition is too long; expected at most the limit of 1 MiB");
        return NULL;
    }
    parsed_definition *const parsed = calloc(1, sizeof *parsed);
    if (parsed == NULL) {
        (void)error_out_of_memory(error);
        return NULL;
    }
    parsed->text = text;
    parsed->text_size = size;
    reading work = {.parsed = parsed, .error = error};
    if (!source_read(text, size, &parsed->file, error) || !read_statements(&work)) {
        parsed_free(parsed);
        return NULL;
    }
    return parsed;
}

void parsed_free(parsed_definition *parsed) {
    if (parsed == NULL) {
        return;
    }
    for (size_t i = 0; i < parsed->actions.count; i++) {
        action_free((action *)parsed->actions.items + i);
    }
    free(parsed->actions.items);
    free(parsed->goals.items);
    free(parsed->goal_places.items);
    free(parsed->avoided.items);
    source_free(&parsed->file);
    free(parsed);
}
