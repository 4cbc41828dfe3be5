/* Writes a level as a plain definition: the game's statements, around the level's own. */
#include "definition/level.h"
#include "definition/parse.h"

#include "text/digits.h"

typedef struct {
    const parsed_definition *game;
    const definition *puzzle; /* the level's */
    vector text;
    input_error *error;
    bool failed;
} writing;

static void put_bytes(writing *out, const char *bytes, size_t count) {
    out->failed = out->failed || !append(&out->text, bytes, count, 1, out->error);
}

static void put(writing *out, const char *text) {
    put_bytes(out, text, strlen(text));
}

static void put_rest(writing *out, statement words) {
    for (token text = next_word(&words); !is_end(text); text = next_word(&words)) {
        put(out, " ");
        put_bytes(out, text.from, word_length(text));
    }
    put(out, "\n");
}

static void put_statement(writing *out, statement words) {
    put_bytes(out, words.keyword.from, word_length(words.keyword));
    put_rest(out, words);
}

static void put_statements(writing *out, const char *keyword) {
    statement words;
    for (size_t line = 0; next_statement(&out->game->file, &line, &words, out->error);) {
        if (word_is(words.keyword, keyword)) {
            put_statement(out, words);
        }
    }
}

/* A picture has no spaces inside a row, so there the outside of a level is drawn as '-'. */
static void put_row(writing *out, const char *row, uint32_t width, const char *const *cells,
                    bool with_gaps) {
    while (width > 1 && row[width - 1] == ' ') {
        width--;
    }
    const bool spaced =
        cells != NULL && (out->puzzle->rules->board.flags & BOARD_LONG_SYMBOLS) != 0;
    put(out, spaced ? "\n " : "\n  ");
    for (uint32_t x = 0; x < width; x++) {
        if (row[x] == BOARD_CELL) {
            put(out, spaced ? " " : "");
            put(out, cells == NULL ? "o" : *cells++);
        } else if (with_gaps) {
            put(out, row[x] == '#' ? "#" : "-");
        }
    }
}

static void put_board(writing *out) {
    const puzzle_board *const board = &out->puzzle->rules->board;
    put(out, "board");
    for (uint32_t y = 0; y < board->height; y++) {
        put_row(out, board->picture[y], board->width, NULL, true);
    }
    put(out, "\n");
}

static void put_pattern(writing *out, const char *keywords, const uint8_t *pattern) {
    const puzzle_board *const board = &out->puzzle->rules->board;
    bool with_gaps = (board->flags & BOARD_LONG_SYMBOLS) == 0;
    for (uint32_t symbol = 0; symbol < board->symbol_count; symbol++) {
        with_gaps &= strchr("#-", board->symbols[symbol][0]) == NULL;
    }
    put(out, keywords);
    for (uint32_t y = 0; y < board->height; y++) {
        const char *cells[BOARD_MAX_SIDE] = {NULL};
        for (uint32_t i = 0; i < board->row_cells[y]; i++, pattern++) {
            cells[i] = *pattern == RULES_ANY ? "?" : board->symbols[*pattern];
        }
        if (with_gaps || board->row_cells[y] > 0) {
            put_row(out, board->picture[y], board->width, cells, with_gaps);
        }
    }
    put(out, "\n");
}

/* A plain definition may list only pieces that are on its board. */
static void put_slide(writing *out, const action *move) {
    const puzzle_rules *const rules = out->puzzle->rules;
    put(out, "move slide ");
    for (const uint8_t *piece = move->pieces; piece < move->pieces + move->count; piece++) {
        if (memchr(rules->sample, *piece, board_cells(&rules->board)) != NULL) {
            put(out, rules->board.symbols[*piece]);
            put(out, " ");
        }
    }
    put(out, "over ");
    put(out, rules->board.symbols[move->empty]);
    put_rest(out, move->adverb_words);
}

/* Leaves out the statements that give this level no move, since there they would be mistakes. */
static void put_moves(writing *out) {
    const action *const actions = out->game->actions.items;
    const place *const places = out->puzzle->move_places;
    const uint32_t count = rules_move_count(out->puzzle->rules);
    uint32_t next = 0;
    for (const action *move = actions; move < actions + out->game->actions.count; move++) {
        const uint32_t first = next;
        while (next < count && places[next].line == move->where.line) {
            next++;
        }
        if (next > first && move->kind == ACTION_SLIDE) {
            put_slide(out, move);
        } else if (next > first) {
            put_statement(out, move->words);
        }
    }
    if (next == 0) {
        put(out, "# No move fits this level.\nmove " IDLE_MOVE_NAME " = (1)\n");
    }
}

static void put_level(writing *out, const level *chosen, bool has_to) {
    const puzzle_rules *const rules = out->puzzle->rules;
    char number[NUMBER_TEXT_SIZE];
    *spell_number(number, (int64_t)chosen->number) = '\0';
    put(out, "# Level ");
    put(out, number);
    put(out, "\n");
    if (board_cells(&rules->board) == (uint32_t)rules->board.width * rules->board.height) {
        *spell_number(number, rules->board.width) = '\0';
        put(out, "board ");
        put(out, number);
        *spell_number(number, rules->board.height) = '\0';
        put(out, "x");
        put(out, number);
        put(out, "\n");
    } else {
        put_board(out);
    }
    put_statements(out, "symbols");
    put_statements(out, "numbers");
    put_statements(out, "letters");
    put_statements(out, "cases");
    put_pattern(out, rules->positions == POSITIONS_LIKE ? "positions like" : "positions from",
                rules->sample);
    if (!has_to) {
        put_statements(out, "goal");
    }
    if (has_to || level_has_goal(chosen)) {
        put_pattern(out, "goal", rules_pattern(rules, rules_goal_count(rules) - 1));
    }
    put_statements(out, "avoid");
    put_moves(out);
    put_bytes(out, "", 1);
}

char *level_text(const parsed_definition *game, const level *chosen, const char *to,
                 input_error *error) {
    definition puzzle;
    if (!level_make(game, chosen, to, &puzzle, error)) {
        return NULL;
    }
    writing out = {.game = game, .puzzle = &puzzle, .error = error};
    put_level(&out, chosen, to != NULL);
    definition_free(&puzzle);
    if (out.failed) {
        free(out.text.items);
        return NULL;
    }
    return out.text.items;
}
