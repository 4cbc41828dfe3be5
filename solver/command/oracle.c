#include "command/oracle.h"

#include "command/output.h"

#include <stdlib.h>

bool oracle_admits(const oracle *source, const puzzle_case *posed, fault *problem) {
    if (source->live && family_of(posed)->live_size(posed) == 0) {
        fault_set(problem, (place){posed->line, 1},
                  "the board is too large for --live; expected at most 2^24 squares");
        return false;
    }
    return true;
}

int64_t oracle_distance(oracle *source, const puzzle_case *posed) {
    if (!source->live) {
        return look_up(posed);
    }
    const size_t size = family_of(posed)->live_size(posed);
    if (size > source->scratch_size) {
        free(source->scratch);
        source->scratch = allocate(size, 1);
        source->scratch_size = size;
    }
    return family_of(posed)->live_distance(posed, source->scratch, size);
}

void flood_from_start(flood *field, const puzzle_case *posed) {
    const puzzle_graph graph = family_of(posed)->graph(posed);
    if (!flood_fill(field, &graph, family_of(posed)->number(posed, posed->start), FLOOD_FROM)) {
        exit_out_of_memory();
    }
}

static void flood_between(flood *field, const puzzle_case *posed) {
    const puzzle_family *family = family_of(posed);
    const puzzle_graph graph = family->graph(posed);
    if (!flood_as_far_as(field, &graph, family->number(posed, posed->goal), FLOOD_TOWARD,
                         family->number(posed, posed->start))) {
        exit_out_of_memory();
    }
}

static int64_t moves_left(const oracle *source, const puzzle_case *posed, any_position at) {
    if (source->live) {
        return source->field.distances[family_of(posed)->number(posed, at)];
    }
    puzzle_case rest = *posed;
    rest.start = at;
    return look_up(&rest);
}

int64_t oracle_survey(oracle *source, const puzzle_case *posed) {
    if (source->live) {
        flood_between(&source->field, posed);
    }
    return moves_left(source, posed, posed->start);
}

bool oracle_helps(const oracle *source, const puzzle_case *posed, const any_move *made,
                  int64_t left) {
    return moves_left(source, posed, made->after) == left;
}

any_move oracle_best_move(const oracle *source, const puzzle_case *posed, any_position at,
                          int64_t left) {
    any_move moves[GRAPH_MAX_NEIGHBOURS];
    const uint32_t count = family_of(posed)->list_moves(posed, at, moves);
    for (uint32_t i = 0; i < count; i++) {
        if (oracle_helps(source, posed, &moves[i], left)) {
            return moves[i];
        }
    }
    exit((int)complain("the tables contradict themselves; run 'fewest verify'"));
}

void oracle_close(oracle *source) {
    free(source->scratch);
    flood_free(&source->field);
}
