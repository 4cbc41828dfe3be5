#include "command/tools/solutions.h"

#include "engine/solutions.h"
#include "text/digits.h"

#include <inttypes.h>

enum { MOST_MOVES = 10000000 };

typedef struct {
    any_puzzle *puzzle;
    const puzzle_case *query;
    engine_way way;
    bool json;
    /* For --all: the moves of the last line, and where each of them ends in that text. */
    vector text;
    size_t *ends;
} answer;

static void put_member(const char *opening, const char *value) {
    put_text(opening);
    put_json(value, false);
}

/* Opens the JSON object, up to the value of its distance. */
static void put_json_case(const any_puzzle *puzzle, const puzzle_case *query) {
    const puzzle_notation *notation = puzzle->notation;
    spelling room;
    put_member("{\"puzzle\":", puzzle->name);
    if (puzzle->level > 0) {
        put_format(",\"level\":%" PRIu64, puzzle->level);
    }
    if (notation != NULL && notation->spell_board != NULL) {
        put_member(",\"board\":", notation->spell_board(&query->start, &room));
    }
    for (size_t end = 0; notation != NULL && end < 2U - puzzle->engine.own_goal; end++) {
        put_member(
            end == 0 ? ",\"start\":" : ",\"goal\":",
            notation->spell_position(puzzle, end == 0 ? &query->start : &query->goal, &room));
    }
    put_text(",\"distance\":");
}

void put_unknown(any_puzzle *puzzle, const puzzle_case *query, const options *given) {
    if (has(given, OPTION(JSON))) {
        put_json_case(puzzle, query);
        put_text("null}\n");
    } else {
        put_text(has(given, OPTION(ALL) | OPTION(SHOW)) ? "?\n\n" : "?\n");
    }
}

/* Up to the distance, and in JSON then `member`. */
static void begin_answer(const answer *found, const char *member) {
    char text[NUMBER_TEXT_SIZE];
    if (found->json) {
        put_json_case(found->puzzle, found->query);
    }
    put_bytes(text, (size_t)(spell_number(text, found->way.cost) - text));
    put_text(found->json ? member : "");
}

static void put_move(const answer *found, const any_move *made, bool first) {
    spelling room;
    const char *const name =
        found->puzzle->notation->spell_move(found->puzzle, made, SPELL_AS_CASE, &room);
    if (found->json) {
        put_member(first ? "" : ",", name);
    } else {
        put_char(' ');
        put_text(name);
    }
}

/* In constant memory. */
static bool put_first_solution(const answer *found, input_error *error) {
    solution_walk walk;
    walk_begin(&walk, &found->puzzle->engine, found->query, found->way);
    begin_answer(found, ",\"moves\":[");
    for (bool first = true; walk.left.moves > 0; first = false) {
        if (!walk_step(&walk, error)) {
            return false;
        }
        put_move(found, &walk.made, first);
    }
    put_text(found->json ? "]}\n" : "\n");
    return true;
}

static void put_solution(void *context, const any_move *const *moves, size_t count, size_t kept) {
    answer *const found = context;
    spelling room;
    begin_answer(found, ",\"moves\":[");
    for (size_t i = 0; found->json && i < count; i++) {
        put_move(found, moves[i], i == 0);
    }
    found->text.count = found->ends[kept];
    for (size_t i = kept; !found->json && i < count; i++) {
        *(char *)extend(&found->text, 1) = ' ';
        for (const char *name =
                 found->puzzle->notation->spell_move(found->puzzle, moves[i], SPELL_AS_CASE, &room);
             *name != '\0'; name++) {
            *(char *)extend(&found->text, 1) = *name;
        }
        found->ends[i + 1] = found->text.count;
    }
    put_bytes(found->text.count > 0 ? found->text.items : "", found->text.count);
    put_text(found->json ? "]}\n" : "\n");
}

static bool put_all_solutions(answer *found, input_error *error) {
    found->ends = allocate((size_t)(found->way.moves + 1), sizeof *found->ends);
    const bool whole = found->way.moves < 0
                           ? put_first_solution(found, error)
                           : visit_solutions(&found->puzzle->engine, found->query, found->way,
                                             put_solution, found, error);
    put_text(found->json || !whole ? "" : "\n");
    free(found->text.items);
    free(found->ends);
    return whole;
}

bool put_answer(any_puzzle *puzzle, const puzzle_case *query, const options *given,
                input_error *error) {
    puzzle_engine *const engine = &puzzle->engine;
    answer found = {.puzzle = puzzle, .query = query, .json = has(given, OPTION(JSON))};
    uint64_t count = 0;
    if (puzzle->levels != NULL ||
        !engine_find(engine, query, has(given, SOLUTION_OPTIONS), &found.way, error)) {
        return false;
    }
    if (!has(given, SOLUTION_OPTIONS)) {
        begin_answer(&found, "}");
        put_char('\n');
    } else if (found.way.moves > MOST_MOVES) {
        return error_fail(error, CAUSE_LIMIT, (place){query->line, 1},
                          "a solution of %" PRId64
                          " moves is too long for --moves; expected at most 10^7 moves",
                          found.way.moves);
    } else if (has(given, OPTION(COUNT_SOLUTIONS))) {
        if (!count_solutions(engine, query, found.way, &count, error)) {
            return false;
        }
        begin_answer(&found, ",\"solutions\":");
        put_format(found.json ? "\"%" PRIu64 "\"}\n" : " %" PRIu64 "\n", count);
    } else if (has(given, OPTION(ALL))) {
        return put_all_solutions(&found, error);
    }
    return (!has(given, OPTION(MOVES)) || put_first_solution(&found, error)) &&
           (!has(given, OPTION(SHOW)) || show_solution(puzzle, query, found.way, error));
}
