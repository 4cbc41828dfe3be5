#include "definition/parse.h"

#include "definition/action.h"
#include "definition/comments.h"
#include "definition/condition.h"
#include "definition/moves.h"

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
    LEGEND,
    MOVE
} statement_kind;

static const char *const keywords[] = {"board",  "symbols",   "numbers", "letters",
                                       "cases",  "positions", "goal",    "avoid",
                                       "legend", "move",      NULL};

typedef struct {
    parsed_definition *parsed;
    input_error *error;
    statement firsts[MOVE + 1]; /* by kind; `line` is NULL where there is none */
    uint64_t choices;           /* that the moves' arithmetic has kept so far */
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

static bool has(const reading *work, statement_kind kind) {
    return work->firsts[kind].line != NULL;
}

static bool require(const reading *work, statement_kind kind, const char *example) {
    if (!has(work, kind)) {
        error_set(work->error, (place){1, 1},
                  "this definition has no '%s'; expected a line such as '%s %s'", keywords[kind],
                  keywords[kind], example);
    }
    return has(work, kind);
}

static bool read_cases(statement *words, puzzle_board *board) {
    static const char *const layouts[] = {"side-by-side", NULL};
    const token layout = next_word(words);
    board->flags |= BOARD_SIDE_BY_SIDE;
    return find_keyword(layout, layouts) == 0
               ? expect_end(words)
               : refuse_keyword(words, layout, "a layout of 'cases'", layouts, "");
}

/* Whether there is a `positions` whose second word is `level`. */
static bool mentions_level(const reading *work) {
    statement words = work->firsts[POSITIONS];
    return has(work, POSITIONS) && !is_end(next_word(&words)) &&
           word_is(next_word(&words), "level");
}

static bool read_positions(const reading *work, statement *words, puzzle_setting *setting) {
    static const char *const kinds[] = {
        [POSITIONS_ANY] = "any", [POSITIONS_LIKE] = "like", [POSITIONS_FROM] = "from", NULL};
    const token text = next_word(words);
    const int kind = find_keyword(text, kinds);
    if (kind < 0) {
        return refuse_keyword(words, text, "a kind of 'positions'", kinds, "");
    }
    puzzle_rules *const head = &setting->head;
    head->positions = (uint8_t)kind;
    if (kind == POSITIONS_ANY) {
        return expect_end(words);
    }
    /* The word "level" can spell a position, and does so unless `legend` or `letters` is there. */
    statement ahead = *words;
    const bool names_level = word_is(next_word(&ahead), "level");
    const bool may_be_position =
        !names_level || (has(work, BOARD) && !has(work, LEGEND) &&
                         !(has(work, LETTERS) && is_end(peek_word(ahead))));
    if (may_be_position && read_position(words, &head->board, false, head->sample)) {
        return true;
    }
    memset(head->sample, 0, sizeof head->sample);
    setting->is_game = names_level;
    return names_level && expect_end(&ahead);
}

/* One of the statements that come at most once. */
static bool read_setting(reading *work, statement_kind kind, statement *words) {
    puzzle_setting setting = work->parsed->setting;
    input_error warning = work->parsed->warning;
    puzzle_board *const board = &setting.head.board;
    bool good = false;
    switch (kind) {
    case BOARD:
        good = read_board(words, board);
        break;
    case SYMBOLS:
        good = read_symbols(words, board, &warning);
        break;
    case NUMBERS:
        good = read_numbers(words, board, &setting.numbers);
        break;
    case LETTERS:
        good = read_letters(words, board);
        break;
    case CASES:
        good = read_cases(words, board);
        break;
    default:
        good = read_positions(work, words, &setting);
    }
    if (good) {
        locate_cells(board, &setting.grid);
        work->parsed->setting = setting;
        work->parsed->warning = warning;
    }
    return good;
}

/* Adds one pattern, or as many as a condition needs. */
static bool read_patterns(const puzzle_setting *setting, statement *words, vector *patterns) {
    const puzzle_board *const board = &setting->head.board;
    if (board_cells(board) == 0) {
        error_set(
            words->error, word_place(words->keyword),
            "this %s has no 'board' to lie on; expected one, or only goals such as 'legend . = "
            ". -> $'",
            quote_word(words->keyword).text);
        return false;
    }
    uint8_t pattern[BOARD_MAX_CELLS];
    statement ahead = *words;
    if (read_position(&ahead, board, true, pattern)) {
        return append(patterns, pattern, 1, board_cells(board), words->error);
    }
    return where_follows(*words) &&
           read_condition(words, board, &setting->grid, &setting->numbers, patterns);
}

static bool read_goal(parsed_definition *parsed, statement *words) {
    const place where = word_place(words->keyword);
    if (!read_patterns(&parsed->setting, words, &parsed->goals)) {
        return false;
    }
    if (parsed->goal_places.count == parsed->goals.count) {
        error_set(words->error, where,
                  "no position matches this 'goal'; expected a condition that some numbers meet");
        return false;
    }
    bool good = true;
    while (good && parsed->goal_places.count < parsed->goals.count) {
        good = append(&parsed->goal_places, &where, 1, sizeof where, words->error);
    }
    return good;
}

static bool read_move(reading *work, statement *words) {
    action move;
    const bool good = read_action(words, &work->parsed->setting, &move) &&
                      (work->choices + move.choices.count <= RULES_MAX_MOVES ||
                       refuse_move_count(move.where, work->error)) &&
                      append(&work->parsed->actions, &move, 1, sizeof move, work->error);
    if (good) {
        work->choices += move.choices.count;
    } else {
        action_free(&move);
    }
    return good;
}

static bool read_statement(void *context, statement *words) {
    reading *const work = context;
    parsed_definition *const parsed = work->parsed;
    const statement_kind kind = (statement_kind)find_keyword(words->keyword, keywords);
    switch (kind) {
    case GOAL:
        return read_goal(parsed, words);
    case AVOID:
        return read_patterns(&parsed->setting, words, &parsed->avoided);
    case LEGEND:
        if (!parsed->setting.is_game) {
            error_set(words->error, word_place(words->keyword),
                      "this 'legend' has no level to explain; expected 'positions like level' or "
                      "'positions from level'");
            return false;
        }
        return read_legend(words, &parsed->setting.head.board, parsed->legend);
    case MOVE:
        return read_move(work, words);
    default:
        return read_setting(work, kind, words);
    }
}

static bool read_with_comments(reading *work, statement words) {
    parsed_definition *const parsed = work->parsed;
    return read_without_comments(&parsed->file, words, &parsed->setting.head.board, read_statement,
                                 work);
}

static bool read_statements(reading *work) {
    parsed_definition *const parsed = work->parsed;
    bool good = find_statements(work) && (mentions_level(work) || require(work, BOARD, "3x3"));
    for (int kind = BOARD; good && kind < GOAL; kind++) {
        good = (kind != CASES || parsed->setting.head.board.symbol_count > 0 ||
                require(work, SYMBOLS, ". W B")) &&
               (!has(work, (statement_kind)kind) || read_with_comments(work, work->firsts[kind]));
    }
    statement words;
    for (size_t line = 0; good && next_statement(&parsed->file, &line, &words, work->error);) {
        good = find_keyword(words.keyword, keywords) < GOAL || read_with_comments(work, words);
    }
    if (!good || !require(work, MOVE, "(a1 b1) anywhere")) {
        return false;
    }
    complete_legend(&parsed->setting.head.board, parsed->legend);
    parsed->positions_place =
        word_place(work->firsts[has(work, POSITIONS) ? POSITIONS : BOARD].keyword);
    return true;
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
    if (!source_read(text, size, keywords, &parsed->file, error) || !read_statements(&work)) {
        /* Words that were meant as a comment, and became symbols, upset later statements. */
        if (parsed->warning.text[0] != '\0') {
            error_add(error, "; on line %" PRIu64 ", %s", parsed->warning.where.line,
                      parsed->warning.text);
        }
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

bool parsed_is_game(const parsed_definition *parsed) {
    return parsed->setting.is_game;
}

const input_error *parsed_warning(const parsed_definition *parsed) {
    return &parsed->warning;
}
