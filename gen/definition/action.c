#include "definition/action.h"

#include "definition/rewrite.h"

#include "text/ascii.h"
#include "text/digits.h"

/* In the order of their bits. */
static const char *const adverbs[] = {"anywhere", "turned",     "both-ways",
                                      "repeated", "lengthwise", NULL};

static const struct {
    const char *name;
    uint32_t adverbs;
    const char *in_words;
} kinds[] = {[ACTION_CYCLES] = {"cycles", ANYWHERE | TURNED | BOTH_WAYS | REPEATED,
                                "anywhere, turned, both-ways or repeated"},
             [ACTION_STEP] = {"a 'step'", ANYWHERE | TURNED | BOTH_WAYS | REPEATED,
                              "anywhere, turned, both-ways or repeated"},
             [ACTION_REWRITE] = {"a rewrite", ANYWHERE | TURNED, "anywhere or turned"},
             [ACTION_SLIDE] = {"a 'slide'", LENGTHWISE | REPEATED, "lengthwise or repeated"}};

/* These need no space around them among cells. */
static const char cell_marks[] = "():,";

static token peek(statement words) {
    return next_marked_word(&words, cell_marks);
}

/* Whether "slide =" begins a slide of the symbol '=', rather than a move named "slide". */
static bool is_slide(statement words) {
    bool over = false;
    if (word_is(next_word(&words), "slide")) {
        for (token text = next_word(&words); !is_end(text); text = next_word(&words)) {
            if (word_is(text, "->")) {
                return false;
            }
            over |= word_is(text, "over");
        }
    }
    return over;
}

/* Reads "NAME =" if it is there. The name is empty if not. */
static token read_name(statement *words) {
    statement ahead = *words;
    token name = next_word(&ahead);
    const token second = next_word(&ahead);
    const char *const mark = name.from + strcspn(name.from, "=?: ");
    /* In "a1: = -> x" and "a1: =|x -> y", the '=' is a symbol. */
    statement rest = ahead;
    const bool is_rewrite =
        *mark == ':' && (word_length(second) > 1 || word_is(next_word(&rest), "->"));
    if (*second.from == '=' && !is_slide(*words) && !is_rewrite) {
        *words = ahead;
        words->at = second.from + 1;
    } else if (*mark == '=' && mark > name.from) {
        words->line = name.line;
        words->at = mark + 1;
        name.to = mark;
    } else {
        name.to = name.from;
    }
    return name;
}

static bool is_cell_name(token text) {
    return word_length(text) > 1 && is_latin_letter(*text.from) &&
           scan_digits(text.from + 1).end == text.to;
}

static bool refuse_off_board(const statement *words, token name, const puzzle_board *board,
                             bool is_gap) {
    error_set(words->error, word_place(name),
              "%s is %soff the board; expected a cell, not a gap, from a1 to %c%d",
              quote_word(name).text, is_gap ? "a gap, and so " : "", 'a' + board->width - 1,
              board->height);
    return false;
}

static bool is_cell_number(token text, const action *move) {
    return move->kind == ACTION_CYCLES && !is_end(text) && scan_digits(text.from).end == text.to;
}

static bool find_point(const statement *words, const puzzle_board *board, const cell_grid *grid,
                       token name, const action *move, point *where) {
    if (is_cell_number(name, move)) {
        const uint64_t cell = scan_digits(name.from).value - 1;
        if (cell >= board_cells(board)) {
            error_set(words->error, word_place(name),
                      "%s is off the board; expected a cell's number, from 1 to %d",
                      quote_word(name).text, (int)board_cells(board));
            return false;
        }
        *where = (point){grid->points[cell].x, grid->points[cell].y - board->height};
        return true;
    }
    if (!is_cell_name(name)) {
        return refuse_word(words, name, "a cell", "a file and a rank, as in a1");
    }
    const uint64_t rank = scan_digits(name.from + 1).value;
    if (rank >= WRITTEN_RANKS) {
        return refuse_off_board(words, name, board, false);
    }
    *where = (point){lower_case(*name.from) - 'a', -(int)rank};
    return true;
}

/* Whether another cell follows. Passes over a comma before it. */
static bool cells_go_on(statement *words, const action *move) {
    const token next = peek(*words);
    if (word_is(next, ",")) {
        (void)next_marked_word(words, cell_marks);
        return true;
    }
    return is_cell_name(next) || is_cell_number(next, move);
}

/* Reads cells for as long as there are any, and at least one. */
static bool read_cells(statement *words, const puzzle_board *board, const cell_grid *grid,
                       action *move) {
    do {
        const token name = next_marked_word(words, cell_marks);
        point where = {0, 0};
        if (!find_point(words, board, grid, name, move, &where)) {
            return false;
        }
        for (uint32_t i = 0; i < move->count; i++) {
            if (move->cells[i].where.x == where.x && move->cells[i].where.y == where.y) {
                error_set(words->error, word_place(name),
                          "%s is in this 'move' twice; expected each cell once",
                          quote_word(name).text);
                return false;
            }
        }
        action_cell *const cells = realloc(move->cells, (move->count + 1) * sizeof *cells);
        if (cells == NULL) {
            return error_out_of_memory(words->error);
        }
        move->cells = cells;
        move->cells[move->count++] = (action_cell){.name = name, .where = where};
    } while (cells_go_on(words, move));
    return true;
}

static bool read_mark(statement *words, const char *mark, const char *expected) {
    const token text = next_marked_word(words, cell_marks);
    return word_is(text, mark) || refuse_word(words, text, "a cell", expected);
}

static bool read_cycles(statement *words, const puzzle_board *board, const cell_grid *grid,
                        action *move) {
    while (word_is(peek(*words), "(")) {
        (void)next_marked_word(words, cell_marks);
        const uint32_t first = move->count;
        if (!read_cells(words, board, grid, move) || !read_mark(words, ")", "a cell or ')'")) {
            return false;
        }
        for (uint32_t i = first; i < move->count; i++) {
            move->cells[i].cycle = first;
            move->cells[i].length = move->count - first;
        }
    }
    return true;
}

static bool add_piece(const statement *words, const puzzle_rules *rules, token text, action *move) {
    const int piece = find_symbol(text, &rules->board);
    if (piece < 0) {
        static const char *const over[] = {"over", NULL};
        return move->count == 0 ? refuse_symbol(words, text, &rules->board)
                                : refuse_keyword(words, text, "a piece", over, "a symbol");
    }
    if (memchr(move->pieces, piece, move->count) != NULL) {
        error_set(words->error, word_place(text),
                  "%s is in this 'slide' twice; expected each piece once", quote_word(text).text);
        return false;
    }
    if (memchr(rules->sample, piece, board_cells(&rules->board)) == NULL) {
        return refuse_word(words, text, "in 'positions from'", "a piece that has its shape there");
    }
    move->pieces[move->count++] = (uint8_t)piece;
    return true;
}

/* Whether `over` comes next, as the keyword. It may be a symbol too. */
static bool ends_pieces(statement words, const puzzle_board *board) {
    if (!word_is(next_word(&words), "over")) {
        return false;
    }
    (void)next_word(&words);
    const token after = next_word(&words);
    return is_end(after) || find_keyword(after, adverbs) >= 0 ||
           (find_symbol(after, board) < 0 && !word_is(after, "over"));
}

static bool read_slide(statement *words, const puzzle_rules *rules, token keyword, action *move) {
    if (rules->positions != POSITIONS_FROM) {
        error_set(words->error, word_place(keyword),
                  "this 'slide' has no shapes for its pieces; expected 'positions from'");
        return false;
    }
    do {
        if (!add_piece(words, rules, next_word(words), move)) {
            return false;
        }
    } while (!ends_pieces(*words, &rules->board));
    (void)next_word(words);
    const token text = next_word(words);
    const int empty = find_symbol(text, &rules->board);
    if (empty < 0) {
        return refuse_symbol(words, text, &rules->board);
    }
    move->empty = (uint8_t)empty;
    return memchr(move->pieces, empty, move->count) == NULL ||
           refuse_word(words, text, "free to slide over, being a piece", "another symbol");
}

static bool read_kind(statement *words, const puzzle_rules *rules, const cell_grid *grid,
                      action *move) {
    static const char *const keywords[] = {"step", "slide", NULL};
    const puzzle_board *const board = &rules->board;
    const token first = peek(*words);
    if (word_is(first, "(")) {
        move->kind = ACTION_CYCLES;
        return read_cycles(words, board, grid, move);
    }
    if (is_cell_name(first)) {
        move->kind = ACTION_REWRITE;
        return read_cells(words, board, grid, move) && read_mark(words, ":", "a cell or ':'") &&
               read_rewrite(words, board, adverbs, move);
    }
    (void)next_marked_word(words, cell_marks);
    if (word_is(first, "step")) {
        move->kind = ACTION_STEP;
        return read_cells(words, board, grid, move);
    }
    move->kind = ACTION_SLIDE;
    return word_is(first, "slide")
               ? read_slide(words, rules, first, move)
               : refuse_keyword(
                     words, first, "an action", keywords,
                     "cells, as in '(a1 b1)' or 'a1 b1: x . -> . x', after any 'NAME ='");
}

static bool read_adverbs(statement *words, action *move) {
    for (token text = next_word(words); !is_end(text); text = next_word(words)) {
        const int adverb = find_keyword(text, adverbs);
        if (adverb < 0) {
            return refuse_keyword(words, text, "an adverb", adverbs,
                                  move->kind == ACTION_STEP ? "a cell" : "");
        }
        if ((kinds[move->kind].adverbs >> adverb & 1) == 0) {
            error_set(words->error, word_place(text), "%s does not apply to %s; expected %s",
                      quote_word(text).text, kinds[move->kind].name, kinds[move->kind].in_words);
            return false;
        }
        move->adverbs |= 1U << adverb;
    }
    return true;
}

/* `turned` keeps only the first cell where it is written, and `anywhere` none. */
static bool cells_exist(const statement *words, const puzzle_board *board, const cell_grid *grid,
                        const action *move) {
    if (move->kind == ACTION_SLIDE || (move->adverbs & ANYWHERE) != 0) {
        return true;
    }
    const uint32_t fixed = (move->adverbs & TURNED) != 0 ? 1 : move->count;
    for (const action_cell *cell = move->cells; cell < move->cells + fixed; cell++) {
        const point at = point_on(board, cell);
        if (cell_at(grid, at.x, at.y) < 0) {
            return refuse_off_board(words, cell->name, board,
                                    at.x < board->width && at.y >= 0 && at.y < board->height);
        }
    }
    return true;
}

bool read_action(statement *words, const puzzle_rules *rules, const cell_grid *grid, action *move) {
    *move = (action){.where = word_place(words->keyword)};
    const token name = read_name(words);
    if (word_length(name) > NAME_LIMIT || !word_is_ascii(name)) {
        return refuse_word(words, name, "fit for a move's name",
                           "1 to 16 printable ASCII characters");
    }
    memcpy(move->name, name.from, word_length(name));
    if (!is_end(name) && word_is(peek(*words), "slide")) {
        error_set(words->error, word_place(name),
                  "%s names a 'slide', whose moves are named by piece and direction; expected no "
                  "name",
                  quote_word(name).text);
        return false;
    }
    return read_kind(words, rules, grid, move) && read_adverbs(words, move) &&
           cells_exist(words, &rules->board, grid, move);
}

void action_free(action *move) {
    free(move->cells);
}
