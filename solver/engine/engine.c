#include "engine/engine.h"

#include "engine/guided.h"
#include "engine/shapes.h"
#include "format/inspect.h"
#include "text/position.h"

#include <stdlib.h>

/* A batch goes to the table's library in parts of at most so many cases, or bytes of starts. */
enum { PART_CASES = 1024, PART_BYTES = 8192 };

static bool next_move(const puzzle_engine *engine, const any_position *at, any_move *made) {
    const uint32_t count = rules_move_count(engine->rules);
    for (uint32_t number = (uint32_t)(made->number + 1); number < count; number++) {
        if (rules_apply(engine->rules, number, at->cells, made->after.cells)) {
            made->number = (int32_t)number;
            return true;
        }
    }
    return false;
}

/* The positions end to end: where they are if they already lie so, and else copied into `room`. */
static const uint8_t *end_to_end(const uint8_t *positions, size_t cells, size_t stride,
                                 size_t count, uint8_t *room) {
    for (size_t i = 0; stride != cells && i < count; i++) {
        memcpy(room + i * cells, positions + i * stride, cells);
    }
    return stride == cells ? positions : room;
}

static void look_up_many(const puzzle_engine *engine, const uint8_t *starts, const uint8_t *goals,
                         size_t stride, int64_t *distances, size_t count) {
    const size_t cells = engine->position_size;
    const size_t part = PART_BYTES / cells < PART_CASES ? PART_BYTES / cells : PART_CASES;
    uint8_t rooms[2][PART_BYTES];
    int16_t found[PART_CASES];
    for (size_t done = 0; done < count; done += part) {
        const size_t now = count - done < part ? count - done : part;
        fewest_table_distances(
            engine->table, end_to_end(starts + done * stride, cells, stride, now, rooms[0]),
            engine->own_goal ? NULL
                             : end_to_end(goals + done * stride, cells, stride, now, rooms[1]),
            found, now);
        for (size_t i = 0; i < now; i++) {
            distances[done + i] = found[i];
        }
    }
}

static void look_up(const puzzle_engine *engine, const uint8_t *starts, const uint8_t *goals,
                    size_t stride, int64_t *distances, size_t count) {
    if (count == 1) {
        *distances = fewest_table_distance(engine->table, starts, engine->own_goal ? NULL : goals);
    } else {
        look_up_many(engine, starts, goals, stride, distances, count);
    }
}

void engine_open(puzzle_engine *engine, const fewest_table *table) {
    const puzzle_rules *const rules = table_rules(table);
    *engine = (puzzle_engine){.table = table,
                              .rules = rules,
                              .position_size = board_cells(&rules->board),
                              .own_goal = rules_goal_count(rules) > 0,
                              .costs = rules_have(rules, RULES_COSTS),
                              .guided = table_layout_of(table) == LAYOUT_PATTERNS,
                              .next_move = next_move,
                              .look_up = look_up};
}

bool engine_open_bytes(puzzle_engine *engine, const void *bytes, size_t size, input_error *error) {
    const char *const refusal = table_refusal(bytes, size);
    if (refusal != NULL) {
        return error_fail(error, CAUSE_DAMAGE, (place){0, 0}, "%s", refusal);
    }
    engine_open(engine, bytes);
    return true;
}

void engine_release(puzzle_engine *engine) {
    if (engine->search_memory != NULL) {
        engine->search->release(engine);
        engine->search_memory = NULL;
    }
    free(engine->route);
    engine->route = NULL;
}

bool engine_validate(const puzzle_engine *engine, const uint8_t *cells, place where,
                     input_error *error) {
    const puzzle_rules *const rules = engine->rules;
    if (rules->positions == POSITIONS_ANY && rules_avoid_count(rules) == 0) {
        return true;
    }
    if (engine->live) {
        return position_obeys(rules, cells, where, error) &&
               pieces_keep_shapes(rules, engine->rigid_pieces, cells, where, error);
    }
    /* Given no room, this only tests the position, in any layout. */
    if (fewest_table_format(engine->table, cells, NULL, 0) != FEWEST_INVALID) {
        return true;
    }
    if (position_obeys(rules, cells, where, error)) {
        char text[BOARD_TEXT_SIZE];
        (void)cells_format(&rules->board, cells, text);
        error_set(error, where,
                  "%s is not a position of this puzzle; expected one that moves can reach from "
                  "that of 'positions from'",
                  quote_text(text).text);
    }
    return false;
}

bool engine_damaged(input_error *error) {
    return error_fail(error, CAUSE_DAMAGE, (place){0, 0},
                      "the table is damaged: it contradicts itself; run 'fewest verify'");
}

bool engine_find(puzzle_engine *engine, const puzzle_case *query, bool for_moves, engine_way *way,
                 input_error *error) {
    if (engine->live) {
        return engine->search->run(engine, query, for_moves, way, error);
    }
    if (engine->guided) {
        return guided_find(engine, query, for_moves, way, error);
    }
    *way = engine_look_up_way(engine, &query->start, &query->goal);
    return way->cost == FEWEST_UNREACHABLE || way->moves >= 0 || engine_damaged(error);
}

engine_way engine_look_up_way(const puzzle_engine *engine, const any_position *start,
                              const any_position *goal) {
    int64_t distance = 0;
    engine->look_up(engine, start->cells, goal->cells, 0, &distance, 1);
    const bool counted_apart = engine->costs && distance >= 0;
    return (engine_way){distance,
                        counted_apart ? table_moves_left(engine->table, start->cells) : distance};
}
