#include "command/verdict.h"

#include "command/digits.h"
#include "command/input/glyph.h"

#include <inttypes.h>
#include <string.h>

/* Returns what follows if the text begins with this spelling, else NULL. Brackets around it, a
 * comma after it and spaces after its own comma make no difference. */
static const char *after_spelling(const char *spelt, const char *text) {
    for (text += strspn(text, "([\""); *spelt != '\0'; spelt++) {
        if (lower_case(*spelt) != lower_case(*text)) {
            return NULL;
        }
        text = *spelt == ',' ? skip_spaces(text + 1) : text + 1;
    }
    text += strspn(text, ")]\",;");
    return *text == ' ' || *text == '\0' ? skip_spaces(text) : NULL;
}

/* A word is a move if it spells a legal one, with chess names or without. */
static const char *make_move(const puzzle_case *posed, any_position *at, const char *word) {
    any_move moves[GRAPH_MAX_NEIGHBOURS];
    const uint32_t count = family_of(posed)->list_moves(posed, *at, moves);
    puzzle_case either = *posed;
    for (uint32_t way = 0; way < 2; way++, either.in_chess = !either.in_chess) {
        for (uint32_t i = 0; i < count; i++) {
            const char *const rest =
                after_spelling(family_of(posed)->spell_move(&either, &moves[i]).text, word);
            if (rest != NULL) {
                *at = moves[i].after;
                return rest;
            }
        }
    }
    return NULL;
}

static void add_legal_moves(const puzzle_case *posed, any_position at, fault *reason) {
    any_move moves[GRAPH_MAX_NEIGHBOURS];
    const uint32_t count = family_of(posed)->list_moves(posed, at, moves);
    for (uint32_t i = 0; i < count; i++) {
        fault_add(reason, "%s %s", i == 0 ? "; expected one of" : "",
                  family_of(posed)->spell_move(posed, &moves[i]).text);
    }
}

static bool moves_are_right(const puzzle_case *posed, int64_t distance, const text_line *line,
                            const char *word, fault *reason) {
    const puzzle_family *family = family_of(posed);
    const place where = {line->number, 1};
    any_position at = posed->start;
    int64_t made = 0;
    for (; *word != '\0'; made++) {
        const char *const rest = make_move(posed, &at, word);
        if (rest == NULL) {
            fault_set(reason, where, "illegal move: move %" PRId64 ", %s, is no move from %s",
                      made + 1, quote_in(line, word, word + strcspn(word, " ")).text,
                      family->spell_position(posed, at).text);
            add_legal_moves(posed, at, reason);
            return false;
        }
        word = rest;
    }
    if (!family->same(at, posed->goal)) {
        fault_set(reason, where, "wrong moves: they end at %s, not at the goal",
                  family->spell_position(posed, at).text);
        return false;
    }
    if (made != distance) {
        fault_set(reason, where,
                  "wrong moves: they take %" PRId64 " to the goal, but the fewest is %" PRId64,
                  made, distance);
    }
    return made == distance;
}

bool answer_is_right(const puzzle_case *posed, int64_t distance, const text_line *line,
                     fault *reason) {
    const place where = {line->number, 1};
    const char *const first = skip_spaces(line->text);
    const char *const digits = skip_sign(first);
    const digit_run run = scan_digits(digits);
    if (run.end == digits || (*run.end != ' ' && *run.end != '\0')) {
        fault bytes;
        if (line_is_not_text(line, &bytes)) {
            fault_set(reason, where, "unreadable answer: %s", bytes.text);
        } else {
            fault_set(reason, where, "unreadable answer %s; expected %" PRId64,
                      quote_line(line).text, distance);
        }
        return false;
    }
    const int64_t size = run.value > INT64_MAX ? INT64_MAX : (int64_t)run.value;
    if ((*first == '-' ? -size : size) != distance) {
        fault_set(reason, where, "wrong distance %s; expected %" PRId64,
                  quote_in(line, first, run.end).text, distance);
        return false;
    }
    const char *const moves = skip_spaces(run.end);
    return *moves == '\0' || moves_are_right(posed, distance, line, moves, reason);
}
