/* The shortest solutions of a case that engine_find has answered `for_moves`: the first, all of
 * them, or their count. Each takes the way that engine_find gave. Pattern tables give only the
 * first. */
#ifndef FEWEST_ENGINE_SOLUTIONS_H
#define FEWEST_ENGINE_SOLUTIONS_H

#include "engine/engine.h"

#include "vector.h"

/* The earliest solution, a move at a time, in constant memory:
 *
 *     solution_walk walk;
 *     for (walk_begin(&walk, engine, query, way); walk.left.moves > 0 && walk_step(&walk, error);)
 *         use walk.made
 */
typedef struct {
    puzzle_engine *engine;
    const puzzle_case *query;
    engine_way left;
    size_t steps;  /* made so far */
    any_move made; /* at first, NO_MOVE and the start */
} solution_walk;

void walk_begin(solution_walk *walk, puzzle_engine *engine, const puzzle_case *query,
                engine_way way);

/* Makes the next move, while left.moves is above 0. False only for a damaged table. */
bool walk_step(solution_walk *walk, input_error *error);

/* Adds to `moves`, a vector of any_move, each move from `at` that begins a shortest solution,
 * lowest first; but of those that lead to one position, only the first. `left` is the way from
 * `at`, of at least one move. `at` does not lie in the vector. */
bool add_best_moves(puzzle_engine *engine, const puzzle_case *query, const any_position *at,
                    engine_way left, vector *moves, input_error *error);

static inline engine_way way_after(const puzzle_engine *engine, engine_way left, int32_t number) {
    return (engine_way){left.cost - engine_move_cost(engine, number), left.moves - 1};
}

/* Is given each solution in turn. Its first `kept` moves are those of the one before. */
typedef void solution_visitor(void *context, const any_move *const *moves, size_t count,
                              size_t kept);

/* Visits every solution, earliest first: none if there is no way, and one of no moves at the goal.
 * False if memory runs out or the table is damaged. */
bool visit_solutions(puzzle_engine *engine, const puzzle_case *query, engine_way way,
                     solution_visitor *visit, void *context, input_error *error);

/* Counts them without listing them. Also false if they are more than 2^64 - 1. */
bool count_solutions(puzzle_engine *engine, const puzzle_case *query, engine_way way,
                     uint64_t *count, input_error *error);

#endif
