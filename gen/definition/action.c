#include "definition/action.h"

#include "definition/adverbs.h"
#include "definition/pieces.h"
#include "definition/rewrite.h"

#include "text/digits.h"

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

static bool is_cell_number(token text, const action *move) {
    return move->kind == ACTION_CYCLES && !is_end(text) && scan_digits(text.from).end == text.to;
}

static bool find_point(const statement *words, const puzzle_setting *setting, token name,
                       const action *move, point *where) {
    const puzzle_board *const board = &setting->head.board;
    if (!is_cell_number(name, move)) {
        return read_cell_name(words, name, board, where);
    }
    if (board_cells(board) == 0) {
        return refuse_word(words, name, "a cell where there is no 'board'",
                           "a file and a rank, as in a1");
    }
    const uint64_t cell = scan_digits(name.from).value - 1;
    if (cell >= board_cells(board)) {
        error_set(words->error, word_place(name),
                  "%s is off the board; expected a cell's number, from 1 to %d",
                  quote_word(name).text, (int)board_cells(board));
        return false;
    }
    *where = setting->grid.points[cell];
    where->y -= board->height;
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
static bool read_cells(statement *words, const puzzle_setting *setting, action *move) {
    do {
        const token name = next_marked_word(words, cell_marks);
        point where = {0, 0};
        if (!find_point(words, setting, name, move, &where)) {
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

static bool read_cycles(statement *words, const puzzle_setting *setting, action *move) {
    while (word_is(peek(*words), "(")) {
        (void)next_marked_word(words, cell_marks);
        const uint32_t first = move->count;
        if (!read_cells(words, setting, move) || !read_mark(words, ")", "a cell or ')'")) {
            return false;
        }
        for (uint32_t i = first; i < move->count; i++) {
            move->cells[i].cycle = first;
            move->cells[i].length = move->count - first;
        }
    }
    return true;
}

/* Reads all but the name. */
static bool read_kind(statement *words, const puzzle_setting *setting, action *move) {
    static const char *const keywords[] = {"step", "slide", NULL};
    const token first = peek(*words);
    if (word_is(first, "(")) {
        move->kind = ACTION_CYCLES;
        move->disturbed_symbols = UINT64_MAX;
        return read_cycles(words, setting, move) && read_adverbs(words, move);
    }
    if (is_cell_name(first)) {
        move->kind = ACTION_REWRITE;
        return read_cells(words, setting, move) && read_mark(words, ":", "a cell or ':'") &&
               read_rewrite(words, setting, move);
    }
    (void)next_marked_word(words, cell_marks);
    if (word_is(first, "step")) {
        move->kind = ACTION_STEP;
        move->named_symbols = move->disturbed_symbols = UINT64_MAX;
        return read_cells(words, setting, move) && read_adverbs(words, move);
    }
    move->kind = ACTION_SLIDE;
    return word_is(first, "slide")
               ? read_pieces(words, first, setting, move) && read_adverbs(words, move)
               : refuse_keyword(
                     words, first, "an action", keywords,
                     "cells, as in '(a1 b1)' or 'a1 b1: x . -> . x', after any 'NAME ='");
}

const action_cell *find_missing_cell(const action *move, const puzzle_board *board,
                                     const cell_grid *grid) {
    if (move->kind == ACTION_SLIDE || (move->adverbs & ANYWHERE) != 0) {
        return NULL;
    }
    const uint32_t fixed = (move->adverbs & TURNED) != 0 ? 1 : move->count;
    for (const action_cell *cell = move->cells; cell < move->cells + fixed; cell++) {
        const point at = point_on(board, cell);
        if (cell_at(grid, at.x, at.y) < 0) {
            return cell;
        }
    }
    return NULL;
}

bool read_action(statement *words, const puzzle_setting *setting, action *move) {
    *move = (action){.where = word_place(words->keyword), .words = *words, .cost = 1};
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
    if (!read_kind(words, setting, move)) {
        return false;
    }
    const puzzle_board *const board = &setting->head.board;
    const action_cell *const missing =
        board_cells(board) > 0 ? find_missing_cell(move, board, &setting->grid) : NULL;
    return missing == NULL ||
           refuse_off_board(words, missing->name, board, point_on(board, missing));
}

void action_free(action *move) {
    for (uint32_t i = 0; move->kind == ACTION_REWRITE && i < move->count; i++) {
        free(move->cells[i].result.steps.items);
    }
    free(move->cells);
    free(move->choices.items);
    free(move->condition.steps.items);
}
