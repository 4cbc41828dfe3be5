#include "command/solutions.h"

#include "command/output.h"

#include <stdlib.h>

/* No spelling has a character that JSON would escape. */
static void put_member(const char *opening, const char *value) {
    put_text(opening);
    put_text(value);
    put_text("\",");
}

static void begin_answer(answer_format format, const puzzle_case *posed, int64_t distance) {
    const puzzle_family *family = family_of(posed);
    if (format == FORMAT_JSON) {
        put_member("{\"puzzle\":\"", posed->setup->game->name);
        if (family->spell_board != NULL) {
            put_member("\"board\":\"", family->spell_board(posed).text);
        }
        put_member("\"start\":\"", family->spell_position(posed, posed->start).text);
        put_member("\"goal\":\"", family->spell_position(posed, posed->goal).text);
        put_text("\"distance\":");
    }
    put_number(distance);
}

void put_distance(answer_format format, const puzzle_case *posed, int64_t distance) {
    begin_answer(format, posed, distance);
    put_text(format == FORMAT_JSON ? "}\n" : "\n");
}

static void begin_moves(answer_format format, const puzzle_case *posed, int64_t distance) {
    begin_answer(format, posed, distance);
    put_text(format == FORMAT_JSON ? ",\"moves\":[" : "");
}

static void put_move(answer_format format, const spelling *spelt, int64_t index) {
    if (format == FORMAT_JSON) {
        put_text(index == 0 ? "\"" : ",\"");
        put_text(spelt->text);
        put_char('"');
    } else {
        put_char(' ');
        put_text(spelt->text);
    }
}

static void end_moves(answer_format format) {
    put_text(format == FORMAT_JSON ? "]}\n" : "\n");
}

void put_solution(answer_format format, const oracle *source, const puzzle_case *posed,
                  int64_t distance) {
    begin_moves(format, posed, distance);
    any_position at = posed->start;
    for (int64_t made = 0; made < distance; made++) {
        const any_move best = oracle_best_move(source, posed, at, distance - made - 1);
        const spelling spelt = family_of(posed)->spell_move(posed, &best);
        put_move(format, &spelt, made);
        at = best.after;
    }
    end_moves(format);
}

/* One step of the solution at hand, and the moves still to try in its place. */
typedef struct {
    any_move moves[GRAPH_MAX_NEIGHBOURS];
    uint32_t count, tried;
    spelling spelt;
} fork_in_way;

static void open_fork(fork_in_way *step, const puzzle_case *posed, any_position at) {
    step->count = family_of(posed)->list_moves(posed, at, step->moves);
    step->tried = 0;
}

static void walk_every_way(answer_format format, const oracle *source, const puzzle_case *posed,
                           int64_t distance) {
    fork_in_way *const steps = allocate((size_t)distance, sizeof *steps);
    open_fork(steps, posed, posed->start);
    for (int64_t depth = 0; depth >= 0;) {
        fork_in_way *const step = &steps[depth];
        if (step->tried == step->count) {
            depth--;
            continue;
        }
        const any_move *const next = &step->moves[step->tried++];
        if (!oracle_helps(source, posed, next, distance - depth - 1)) {
            continue;
        }
        step->spelt = family_of(posed)->spell_move(posed, next);
        if (depth + 1 < distance) {
            open_fork(&steps[++depth], posed, next->after);
            continue;
        }
        begin_moves(format, posed, distance);
        for (int64_t made = 0; made < distance; made++) {
            put_move(format, &steps[made].spelt, made);
        }
        end_moves(format);
    }
    free(steps);
}

void put_all_solutions(answer_format format, const oracle *source, const puzzle_case *posed,
                       int64_t distance) {
    if (distance > 0) {
        walk_every_way(format, source, posed, distance);
    } else {
        put_solution(format, source, posed, distance);
    }
    put_text(format == FORMAT_JSON ? "" : "\n");
}
