/* The two built-in puzzles that have rules as data, each with a lookup of its own. */
#include "engine/builtin.h"

#include "engine/engine.h"

#include "fewest/ballbox.h"
#include "fewest/knights3x3.h"

#include "knights3x3/rules.h"

/* Tables of rules alone, which the build generates. */
extern const uint8_t fewest_ballbox_rules[], fewest_knights3x3_rules[];
extern const size_t fewest_ballbox_rules_size, fewest_knights3x3_rules_size;

enum { PART_CASES = 2048 };

static void look_up_ballbox(const puzzle_engine *engine, const uint8_t *starts,
                            const uint8_t *goals, size_t stride, int64_t *distances, size_t count) {
    (void)engine;
    if (count == 1) {
        *distances = fewest_ballbox_distance(pack_ballbox(starts), pack_ballbox(goals));
        return;
    }
    uint32_t packed_starts[PART_CASES];
    uint32_t packed_goals[PART_CASES];
    int8_t found[PART_CASES];
    for (size_t done = 0; done < count; done += PART_CASES) {
        const size_t now = count - done < PART_CASES ? count - done : PART_CASES;
        for (size_t i = 0; i < now; i++) {
            packed_starts[i] = pack_ballbox(starts + (done + i) * stride);
            packed_goals[i] = pack_ballbox(goals + (done + i) * stride);
        }
        fewest_ballbox_distances(packed_starts, packed_goals, found, now);
        for (size_t i = 0; i < now; i++) {
            distances[done + i] = (int64_t)found[i];
        }
    }
}

/* Every turn of the ball box is legal, even one that changes nothing. */
static bool next_turn(const puzzle_engine *engine, const any_position *at, any_move *made) {
    if ((uint32_t)(made->number + 1) >= rules_move_count(engine->rules)) {
        return false;
    }
    (void)rules_apply(engine->rules, (uint32_t)++made->number, at->cells, made->after.cells);
    return true;
}

static void look_up_knights(const puzzle_engine *engine, const uint8_t *starts,
                            const uint8_t *goals, size_t stride, int64_t *distances, size_t count) {
    (void)engine;
    for (size_t i = 0; i < count; i++) {
        distances[i] = fewest_knights3x3_distance(pack_knights3x3(starts + i * stride),
                                                  pack_knights3x3(goals + i * stride));
    }
}

/* The rules' moves, without reading the rules: two for each cell but the centre, in order. */
static bool next_leap(const puzzle_engine *engine, const any_position *at, any_move *made) {
    for (uint32_t number = (uint32_t)(made->number + 1); number < 2 * (KNIGHTS3X3_CELLS - 1);
         number++) {
        const uint32_t from = number / 2 + (number / 2 >= KNIGHTS3X3_CENTRE);
        const uint32_t to = knights3x3_leap(from, number % 2);
        if (at->cells[from] != 0 && at->cells[to] == 0) {
            copy_position(engine, &made->after, at);
            made->after.cells[to] = at->cells[from];
            made->after.cells[from] = 0;
            made->number = (int32_t)number;
            return true;
        }
    }
    return false;
}

bool engine_open_builtin(puzzle_engine *engine, const char *name, input_error *error) {
    const bool ballbox = strcmp(name, "ballbox") == 0;
    if (!ballbox && strcmp(name, "knights3x3") != 0) {
        error_set(error, (place){0, 0}, "no built-in board puzzle is called %s",
                  quote_text(name).text);
        return false;
    }
    const fewest_table *const table =
        ballbox ? fewest_table_open(fewest_ballbox_rules, fewest_ballbox_rules_size)
                : fewest_table_open(fewest_knights3x3_rules, fewest_knights3x3_rules_size);
    if (table == NULL) {
        return error_fail(error, CAUSE_DAMAGE, (place){0, 0},
                          "the rules of %s in this program are damaged; build it again", name);
    }
    engine_open(engine, table);
    engine->builtin = ballbox ? BUILTIN_BALLBOX : BUILTIN_KNIGHTS3X3;
    engine->next_move = ballbox ? next_turn : next_leap;
    engine->look_up = ballbox ? look_up_ballbox : look_up_knights;
    return true;
}
