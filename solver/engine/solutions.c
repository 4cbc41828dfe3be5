#include "engine/solutions.h"

/* Goes on from made->number to the next move that begins a shortest solution. */
static bool next_best_move(puzzle_engine *engine, const puzzle_case *query, const any_position *at,
                           engine_way left, any_move *made) {
    while (engine->next_move(engine, at, made)) {
        const engine_way wanted = way_after(engine, left, made->number);
        /* Most steps of all solutions are last ones, which need no lookup. */
        if (wanted.moves == 0) {
            if (wanted.cost == 0 && engine_is_goal(engine, query, &made->after)) {
                return true;
            }
            continue;
        }
        const engine_way found = engine->live
                                     ? engine->search->way_left(engine, &made->after)
                                     : engine_look_up_way(engine, &made->after, &query->goal);
        if (found.moves == wanted.moves && found.cost == wanted.cost) {
            return true;
        }
    }
    return false;
}

void walk_begin(solution_walk *walk, puzzle_engine *engine, const puzzle_case *query,
                engine_way way) {
    walk->engine = engine;
    walk->query = query;
    walk->left = way;
    walk->steps = 0;
    walk->made.number = NO_MOVE;
    copy_position(engine, &walk->made.after, &query->start);
}

/* Makes the next move of the solution that a guided search has found. */
static bool follow_route(solution_walk *walk, const any_position *at) {
    const int number = walk->engine->route[walk->steps];
    walk->made.number = number - 1;
    return walk->engine->next_move(walk->engine, at, &walk->made) && walk->made.number == number;
}

bool walk_step(solution_walk *walk, input_error *error) {
    any_position before;
    copy_position(walk->engine, &before, &walk->made.after);
    walk->made.number = NO_MOVE;
    if (walk->engine->guided && !walk->engine->live
            ? !follow_route(walk, &before)
            : !next_best_move(walk->engine, walk->query, &before, walk->left, &walk->made)) {
        return engine_damaged(error);
    }
    walk->steps++;
    walk->left = way_after(walk->engine, walk->left, walk->made.number);
    return true;
}

bool add_best_moves(puzzle_engine *engine, const puzzle_case *query, const any_position *at,
                    engine_way left, vector *moves, input_error *error) {
    const size_t first = moves->count;
    for (int32_t last = NO_MOVE;;) {
        any_move *const made = vector_reserve(moves, 1, sizeof *made);
        if (made == NULL) {
            (void)error_out_of_memory(error);
            return false;
        }
        made->number = last;
        if (!next_best_move(engine, query, at, left, made)) {
            break;
        }
        last = made->number;
        const any_move *earlier = (const any_move *)moves->items + first;
        while (earlier < made && !same_position(engine, &earlier->after, &made->after)) {
            earlier++;
        }
        moves->count += earlier == made;
    }
    return moves->count > first || engine_damaged(error);
}

/* One step of the solution at hand. */
typedef struct {
    vector best;   /* of any_move */
    size_t chosen; /* among them */
    engine_way left;
} solution_step;

static bool visit_each(puzzle_engine *engine, const puzzle_case *query, solution_step *steps,
                       const any_move **moves, solution_visitor *visit, void *context,
                       input_error *error) {
    const size_t count = (size_t)steps->left.moves;
    for (size_t depth = 0, kept = 0;;) {
        if (depth < count) {
            solution_step *const step = &steps[depth];
            step->best.count = step->chosen = 0;
            if (!add_best_moves(engine, query,
                                depth == 0 ? &query->start : &moves[depth - 1]->after, step->left,
                                &step->best, error)) {
                return false;
            }
        } else {
            visit(context, moves, count, kept);
            do {
                if (depth-- == 0) {
                    return true;
                }
            } while (++steps[depth].chosen == steps[depth].best.count);
            kept = depth;
        }
        moves[depth] = (const any_move *)steps[depth].best.items + steps[depth].chosen;
        steps[depth + 1].left = way_after(engine, steps[depth].left, moves[depth]->number);
        depth++;
    }
}

bool visit_solutions(puzzle_engine *engine, const puzzle_case *query, engine_way way,
                     solution_visitor *visit, void *context, input_error *error) {
    if (way.moves < 0) {
        return true;
    }
    const size_t count = (size_t)way.moves;
    solution_step *const steps = calloc(count + 1, sizeof *steps);
    const any_move **const moves = (const any_move **)calloc(count + 1, sizeof(const any_move *));
    bool done = false;
    if (steps == NULL || moves == NULL) {
        (void)error_out_of_memory(error);
    } else {
        steps->left = way;
        done = visit_each(engine, query, steps, moves, visit, context, error);
    }
    for (size_t i = 0; steps != NULL && i < count; i++) {
        free(steps[i].best.items);
    }
    free((void *)moves);
    free(steps);
    return done;
}
