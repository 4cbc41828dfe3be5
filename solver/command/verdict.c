#include "command/verdict.h"

#include "command/digits.h"
#include "command/input/glyph.h"

#include <inttypes.h>
#include <string.h>

static bool spells(const spelling *spelt, const char *word, size_t length) {
    size_t same = 0;
    while (same < length && lower_case(spelt->text[same]) == lower_case(word[same])) {
        same++;
    }
    return same == length && spelt->text[same] == '\0';
}

/* A word is a move if it spells a legal one, with chess names or without. */
static bool make_move(const puzzle_case *posed, any_position *at, const char *word, size_t length) {
    any_move moves[GRAPH_MAX_NEIGHBOURS];
    const uint32_t count = family_of(posed)->list_moves(posed, *at, moves);
    puzzle_case either = *posed;
    for (uint32_t way = 0; way < 2; way++, either.in_chess = !either.in_chess) {
        for (uint32_t i = 0; i < count; i++) {
            const spelling spelt = family_of(posed)->spell_move(&either, &moves[i]);
            if (spells(&spelt, word, length)) {
                *at = moves[i].after;
                return true;
            }
        }
    }
    return false;
}

static bool moves_are_right(const puzzle_case *posed, int64_t distance, const text_line *line,
                            const char *word, fault *reason) {
    const puzzle_family *family = family_of(posed);
    const place where = {line->number, 1};
    any_position at = posed->start;
    int64_t made = 0;
    for (; *word != '\0'; made++) {
        const size_t length = strcspn(word, " ");
        if (!make_move(posed, &at, word, length)) {
            fault_set(reason, where, "illegal move: move %" PRId64 ", %s, is no move from %s",
                      made + 1, quote_in(line, word, word + length).text,
                      family->spell_position(posed, at).text);
            return false;
        }
        word = skip_spaces(word + length);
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
    const char *const digits = first + (*first == '-' || *first == '+');
    const digit_run run = scan_digits(digits);
    if (run.end == digits || (*run.end != ' ' && *run.end != '\0')) {
        fault_set(reason, where, "unreadable answer %s; expected %" PRId64, quote_line(line).text,
                  distance);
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
