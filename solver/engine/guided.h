/* The search that pattern tables guide, a slice at a time so that it can be watched and stopped. */
#ifndef FEWEST_ENGINE_GUIDED_H
#define FEWEST_ENGINE_GUIDED_H

#include "engine/engine.h"

/* As engine_find. `for_moves`, it leaves the solution in the engine's `route`. */
bool guided_find(puzzle_engine *engine, const puzzle_case *query, bool for_moves, engine_way *way,
                 input_error *error);

#endif
