#include "definition/definition.h"

#include "definition/checks.h"
#include "definition/expand.h"
#include "definition/parse.h"

#include "text/position.h"

/* The parts of the rules, before they are laid end to end. */
typedef struct {
    const parsed_definition *parsed;
    puzzle_rules head;
    vector goals, goal_places;
    move_list moves;
    input_error *error;
} making;

static bool add_goals(making *work, const void *patterns, const place *places, size_t count) {
    return append(&work->goals, patterns, count, board_cells(&work->head.board), work->error) &&
           append(&work->goal_places, places, count, sizeof *places, work->error);
}

static bool make_goals(making *work, const char *to) {
    const parsed_definition *const parsed = work->parsed;
    if (to == NULL) {
        return add_goals(work, parsed->goals.items, parsed->goal_places.items, parsed->goals.count);
    }
    cell_scanner scanner;
    uint8_t pattern[BOARD_MAX_CELLS];
    cells_prepare(&scanner, &work->head.board, true);
    if (!position_read_argument(&scanner, to, pattern, work->error)) {
        work->error->where.line = LINE_OF_TO;
        return false;
    }
    return add_goals(work, pattern, &(place){LINE_OF_TO, 1}, 1);
}

static bool make_moves(making *work) {
    cell_grid grid;
    locate_cells(&work->head.board, &grid);
    const action *const actions = work->parsed->actions.items;
    for (const action *move = actions; move < actions + work->parsed->actions.count; move++) {
        const uint32_t before = work->moves.count;
        if (!(move->kind == ACTION_SLIDE
                  ? expand_slide(move, &work->head, &grid, &work->moves)
                  : expand_shape(move, &work->head.board, &grid, &work->moves))) {
            return false;
        }
        if (work->moves.count == before) {
            error_set(
                work->error, move->where,
                "this 'move' fits nowhere on the board; expected a shape that lies on its cells");
            return false;
        }
    }
    return true;
}

static uint8_t *put(uint8_t *at, const vector *part, size_t item_size) {
    if (part->count > 0) {
        memcpy(at, part->items, part->count * item_size);
    }
    return at + part->count * item_size;
}

static bool assemble(making *work, definition *puzzle) {
    const move_list *const moves = &work->moves;
    const vector *const avoided = &work->parsed->avoided;
    const uint32_t cells = board_cells(&work->head.board);
    const size_t first_move = sizeof work->head + (work->goals.count + avoided->count) * cells +
                              moves->count * sizeof(uint32_t);
    puzzle->rules_size = first_move + moves->bytes.count;
    puzzle->rules = malloc(puzzle->rules_size);
    if (puzzle->rules == NULL) {
        return error_out_of_memory(work->error);
    }
    store32(work->head.goal_count, 0, (uint32_t)work->goals.count);
    store32(work->head.avoid_count, 0, (uint32_t)avoided->count);
    store32(work->head.move_count, 0, moves->count);
    *puzzle->rules = work->head;
    uint8_t *const offsets =
        put(put((uint8_t *)(puzzle->rules + 1), &work->goals, cells), avoided, cells);
    for (uint32_t move = 0; move < moves->count; move++) {
        store32(offsets, move,
                (uint32_t)first_move + ((const uint32_t *)moves->offsets.items)[move]);
    }
    (void)put((uint8_t *)puzzle->rules + first_move, &moves->bytes, 1);
    return true;
}

bool definition_make(const parsed_definition *parsed, const char *to, definition *puzzle,
                     input_error *error) {
    *puzzle = (definition){.text = parsed->text,
                           .text_size = parsed->text_size,
                           .positions_place = parsed->positions_place,
                           .warning = parsed->warning};
    making work = {.parsed = parsed, .head = parsed->head, .moves.error = error, .error = error};
    bool good = make_moves(&work) && make_goals(&work, to) && assemble(&work, puzzle);
    puzzle->goal_places = work.goal_places.items;
    puzzle->move_places = work.moves.places.items;
    free(work.goals.items);
    free(work.moves.bytes.items);
    free(work.moves.offsets.items);
    good = good && check_rules(puzzle, error);
    if (!good) {
        definition_free(puzzle);
    }
    return good;
}

bool definition_read(const char *text, size_t size, const char *to, definition *puzzle,
                     input_error *error) {
    *puzzle = (definition){0};
    parsed_definition *const parsed = definition_parse(text, size, error);
    const bool good = parsed != NULL && definition_make(parsed, to, puzzle, error);
    parsed_free(parsed);
    return good;
}

void definition_free(definition *puzzle) {
    free(puzzle->rules);
    free(puzzle->goal_places);
    free(puzzle->move_places);
    *puzzle = (definition){0};
}
