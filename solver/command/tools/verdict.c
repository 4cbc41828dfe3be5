#include "command/tools/verdict.h"

#include "command/cases/separators.h"

#include "text/ascii.h"
#include "text/digits.h"

#include <inttypes.h>

/* The length of what may stand between moves at `text`, or 0. */
static size_t separator_at(const any_puzzle *puzzle, const char *text) {
    if (is_arrow(text)) {
        return 2;
    }
    const bool hyphen = puzzle->moves_are_squares && *text == '-' && !is_digit(text[1]);
    return hyphen || (*text != '\0' && *text != '\'' && ends_token(text));
}

/* What follows if the text begins with this name, whole; else NULL. Spaces after a comma in it make
 * no difference. An apostrophe counts only as one of a pair of quotes, since L' is not L. */
static const char *after_name(const any_puzzle *puzzle, const char *name, const char *text) {
    const bool quoted = *text == '\'' && *name != '\'';
    for (text += quoted; *name != '\0'; name++) {
        if (puzzle->exact_names ? *name != *text : lower_case(*name) != lower_case(*text)) {
            return NULL;
        }
        text = *name == ',' && name[1] != '\0' ? skip_spaces(text + 1) : text + 1;
    }
    if (quoted) {
        return *text == '\'' ? text + 1 : NULL;
    }
    return *text == '\0' || puzzle->short_names || separator_at(puzzle, text) > 0 ? text : NULL;
}

/* A square may have its chess name or its numbers, whatever the case has. */
static const char *after_move(const any_puzzle *puzzle, const any_move *made, const char *text) {
    const bool lettered = is_latin_letter(text[*text == '\'']);
    spelling room;
    return after_name(puzzle,
                      puzzle->notation->spell_move(
                          puzzle, made, lettered ? SPELL_WITH_LETTERS : SPELL_WITH_NUMBERS, &room),
                      text);
}

/* Makes the legal move with the longest name that begins the text, and returns what follows. */
static const char *make_move(verdict *judging, const char *text) {
    const any_puzzle *puzzle = judging->puzzle;
    const any_position before = judging->at;
    any_move made = {NO_MOVE, before};
    const char *rest = NULL;
    uint32_t cost = 0;
    if (puzzle->moves_are_squares && !judging->has_moves) {
        rest = after_move(puzzle, &made, text);
    }
    const bool is_start = rest != NULL;
    while (!is_start && puzzle->engine.next_move(&puzzle->engine, &before, &made)) {
        const char *const after = after_move(puzzle, &made, text);
        const bool cheaper_twin = after == rest &&
                                  engine_move_cost(&puzzle->engine, made.number) < cost &&
                                  same_position(&puzzle->engine, &judging->at, &made.after);
        if (after != NULL && (rest == NULL || after > rest || cheaper_twin)) {
            rest = after;
            cost = engine_move_cost(&puzzle->engine, made.number);
            copy_position(&puzzle->engine, &judging->at, &made.after);
        }
    }
    judging->has_moves |= rest != NULL;
    judging->spent.moves += rest != NULL && !is_start;
    judging->spent.cost += cost;
    return rest;
}

static bool refuse_move(verdict *judging, const text_line *line, const char *word) {
    const any_puzzle *puzzle = judging->puzzle;
    spelling room;
    error_set(&judging->reason, place_in(line, word),
              "illegal move: move %" PRId64 ", %s, is no move from %s", judging->spent.moves + 1,
              quote_in(line, word,
                       word + (puzzle->short_names && puzzle->level > 0 ? 1 : strcspn(word, " ")))
                  .text,
              puzzle->notation->spell_position(puzzle, &judging->at, &room));
    any_move made = {.number = NO_MOVE};
    for (const char *opening = "; expected one of";
         puzzle->engine.next_move(&puzzle->engine, &judging->at, &made); opening = "") {
        error_add(&judging->reason, "%s %s", opening,
                  puzzle->notation->spell_move(puzzle, &made, SPELL_AS_CASE, &room));
    }
    return false;
}

bool make_moves(verdict *judging, const text_line *line, const char *text) {
    for (const char *word = text; *text != '\0';) {
        const char *const rest = *text == ' ' ? NULL : make_move(judging, text);
        const size_t skipped = separator_at(judging->puzzle, text);
        if (rest == NULL && skipped == 0) {
            return refuse_move(judging, line, word);
        }
        text = rest != NULL ? rest : text + skipped;
        word = rest != NULL || text[-1] == ' ' ? text : word;
    }
    return true;
}

static bool moves_are_right(verdict *judging, place where) {
    const any_puzzle *puzzle = judging->puzzle;
    spelling room;
    if (!judging->has_moves) {
        error_set(&judging->reason, where, "no moves; expected %s%" PRId64 ", as --moves says",
                  puzzle->engine.costs ? "some that cost " : "", judging->way.cost);
        return !judging->needs_moves || judging->way.cost < 0 ||
               engine_is_goal(&puzzle->engine, judging->query, &judging->at);
    }
    if (!engine_is_goal(&puzzle->engine, judging->query, &judging->at)) {
        error_set(&judging->reason, where, "wrong moves: they end at %s, not at the goal",
                  puzzle->notation->spell_position(puzzle, &judging->at, &room));
        return false;
    }
    error_set(&judging->reason, where,
              "wrong moves: they %s %" PRId64 " to the goal, but the %s is %" PRId64,
              puzzle->engine.costs ? "cost" : "take", judging->spent.cost,
              puzzle->engine.costs ? "least" : "fewest", judging->way.cost);
    return judging->spent.cost == judging->way.cost;
}

/* Whether the text, after any separators, begins with a move, legal or not: a name or a square. */
static bool begins_with_move(const any_puzzle *puzzle, const char *text) {
    const uint32_t names = puzzle->moves_are_squares ? 0 : rules_move_count(puzzle->engine.rules);
    for (size_t skipped = 1; skipped > 0; text += skipped) {
        for (any_move each = {0}; (uint32_t)each.number < names; each.number++) {
            if (after_move(puzzle, &each, text) != NULL) {
                return true;
            }
        }
        skipped = separator_at(puzzle, text);
    }
    text += *text == '\'';
    const char *const end = scan_digits(skip_sign(text)).end;
    return puzzle->moves_are_squares &&
           (is_latin_letter(*text) ? is_digit(text[1]) : end > text && *end == ',');
}

/* Returns where the moves begin, or NULL if a distance before them is not right. */
static const char *skip_distance(verdict *judging, const text_line *line) {
    const place where = {line->number, 1};
    const char *const first = skip_spaces(line->text);
    const char *const number = skip_sign(first);
    const digit_run run = scan_digits(number);
    /* In "2,5" the 2 is half of a square or of a fraction. */
    if (run.end == number || !ends_token(run.end) || (*run.end == ',' && is_digit(run.end[1]))) {
        input_error bytes;
        if (begins_with_move(judging->puzzle, first)) {
            return first;
        }
        if (line_is_not_text(line, &bytes)) {
            error_set(&judging->reason, where, "unreadable answer: %s", bytes.text);
        } else {
            error_set(&judging->reason, where, "unreadable answer %s; expected %" PRId64,
                      quote_line(line).text, judging->way.cost);
        }
        return NULL;
    }
    const int64_t size = run.value > INT64_MAX ? INT64_MAX : (int64_t)run.value;
    if ((*first == '-' ? -size : size) != judging->way.cost) {
        error_set(&judging->reason, where, "wrong distance %s; expected %" PRId64,
                  quote_in(line, first, run.end).text, judging->way.cost);
        return NULL;
    }
    return run.end;
}

bool judge_piece(verdict *judging, const text_line *piece) {
    const char *moves = piece->text;
    if (!judging->begun) {
        judging->begun = true;
        judging->at = judging->query->start;
        moves = skip_distance(judging, piece);
    }
    return moves != NULL && make_moves(judging, piece, moves) &&
           (piece->unfinished || moves_are_right(judging, (place){piece->number, 1}));
}
