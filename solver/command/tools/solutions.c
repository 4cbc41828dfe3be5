#include "command/tools/solutions.h"

#include "text/digits.h"

#include <inttypes.h>

static void put_member(const char *opening, const char *value) {
    put_text(opening);
    put_json_string(value);
}

static void begin_answer(const answer *found) {
    const any_puzzle *puzzle = found->puzzle;
    spelling room;
    if (found->json) {
        put_member("{\"puzzle\":", puzzle->name);
        if (puzzle->notation->spell_board != NULL) {
            put_member(",\"board\":", puzzle->notation->spell_board(&found->query->start, &room));
        }
        put_member(",\"start\":",
                   puzzle->notation->spell_position(puzzle, &found->query->start, &room));
        if (!puzzle->engine.own_goal) {
            put_member(",\"goal\":",
                       puzzle->notation->spell_position(puzzle, &found->query->goal, &room));
        }
        put_text(",\"distance\":");
    }
    *spell_number(room.text, found->way.cost) = '\0';
    put_text(room.text);
}

void put_distance(const answer *found) {
    begin_answer(found);
    put_text(found->json ? "}\n" : "\n");
}

void put_solution_count(const answer *found, uint64_t count) {
    begin_answer(found);
    put_format(found->json ? ",\"solutions\":\"%" PRIu64 "\"}\n" : " %" PRIu64 "\n", count);
}

static void begin_moves(const answer *found) {
    begin_answer(found);
    put_text(found->json ? ",\"moves\":[" : "");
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

static void end_moves(const answer *found) {
    put_text(found->json ? "]}\n" : "\n");
}

bool put_solution(const answer *found, input_error *error) {
    solution_walk walk;
    walk_begin(&walk, &found->puzzle->engine, found->query, found->way);
    begin_moves(found);
    for (bool first = true; walk.left.moves > 0; first = false) {
        if (!walk_step(&walk, error)) {
            return false;
        }
        put_move(found, &walk.made, first);
    }
    end_moves(found);
    return true;
}

static void put_visited(void *found, const any_move *const *moves, size_t count, size_t kept) {
    (void)kept;
    begin_moves(found);
    for (size_t i = 0; i < count; i++) {
        put_move(found, moves[i], i == 0);
    }
    end_moves(found);
}

bool put_all_solutions(const answer *found, input_error *error) {
    answer context = *found;
    const bool whole = found->way.moves < 0
                           ? put_solution(found, error)
                           : visit_solutions(&found->puzzle->engine, found->query, found->way,
                                             put_visited, &context, error);
    put_text(found->json || !whole ? "" : "\n");
    return whole;
}
