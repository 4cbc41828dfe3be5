#include "definition/definition.h"

#include "definition/checks.h"
#include "definition/expand.h"
#include "definition/level.h"
#include "definition/parse.h"

#include "text/position.h"

#include <inttypes.h>

/* The parts of the rules, before they are laid end to end. */
typedef struct {
    const parsed_definition *parsed;
    const level *chosen; /* NULL for a plain definition */
    puzzle_rules head;
    cell_grid grid;
    vector goals, goal_places;
    move_list moves;
    uint8_t alike[BOARD_MAX_SYMBOLS];
    input_error *error;
    bool has_slides;
} making;

static bool add_goals(making *work, const void *patterns, const place *places, size_t count) {
    return append(&work->goals, patterns, count, board_cells(&work->head.board), work->error) &&
           append(&work->goal_places, places, count, sizeof *places, work->error);
}

static bool make_goals(making *work, const char *to) {
    const parsed_definition *const parsed = work->parsed;
    if (to == NULL) {
        return add_goals(work, parsed->goals.items, parsed->goal_places.items,
                         parsed->goals.count) &&
               (work->chosen == NULL || !level_has_goal(work->chosen) ||
                add_goals(work, work->chosen->goal, &parsed->positions_place, 1));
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

/* A slide move carries along whatever cells hold its piece, where a plain move needs them in their
 * shape. So the two mean the same for the pieces that no other move disturbs. */
static bool add_statement(making *work, const action *move, uint64_t disturbed, bool *fits) {
    if (move->kind != ACTION_SLIDE) {
        return expand_shape(move, &work->head.board, &work->grid, &work->moves, fits);
    }
    work->has_slides = true;
    const uint32_t before = work->moves.count;
    const uint64_t unexpanded =
        work->chosen != NULL || (move->adverbs & ALIKE) != 0 ? ~disturbed : 0;
    const bool good = expand_slide(move, &work->head, &work->grid, unexpanded, &work->moves);
    *fits = work->moves.count > before;
    return good;
}

static bool make_moves(making *work) {
    const action *const first = work->parsed->actions.items;
    const action *const end = first + work->parsed->actions.count;
    uint64_t disturbed = 0;
    for (const action *move = first; move < end; move++) {
        disturbed |= move->disturbed_symbols;
    }
    for (const action *move = first; move < end; move++) {
        bool fits = false;
        if (!add_statement(work, move, disturbed, &fits)) {
            return false;
        }
        if (!fits && work->chosen == NULL) {
            error_set(
                work->error, move->where,
                "this 'move' fits nowhere on the board; expected a shape that lies on its cells");
            return false;
        }
    }
    static const move_draft idle = {.trait.cost = 1, .name = IDLE_MOVE_NAME};
    return work->moves.count > 0 || moves_add(&work->moves, &idle, work->parsed->positions_place);
}

static uint64_t symbols_in(const vector *patterns, uint32_t cells) {
    const uint8_t *const bytes = patterns->items;
    uint64_t symbols = 0;
    for (size_t i = 0; i < patterns->count * cells; i++) {
        symbols |= bytes[i] == RULES_ANY ? 0 : UINT64_C(1) << bytes[i];
    }
    return symbols;
}

/* Pieces can stand in for each other only if nothing but their own `slide` names them. */
static bool make_classes(making *work) {
    const uint32_t cells = board_cells(&work->head.board);
    const action *const first = work->parsed->actions.items;
    const action *const end = first + work->parsed->actions.count;
    uint64_t named = symbols_in(&work->goals, cells) | symbols_in(&work->parsed->avoided, cells);
    uint64_t named_twice = 0;
    for (const action *move = first; move < end; move++) {
        named_twice |= named & move->named_symbols;
        named |= move->named_symbols;
    }
    for (uint32_t symbol = 0; symbol < BOARD_MAX_SYMBOLS; symbol++) {
        work->alike[symbol] = (uint8_t)symbol;
    }
    for (const action *move = first; move < end; move++) {
        if ((move->adverbs & ALIKE) == 0) {
            continue;
        }
        if (work->goals.count == 0) {
            error_set(
                work->error, move->where,
                "this 'move' is 'alike', but a case could ask for any piece anywhere; expected "
                "a 'goal', or --to");
            return false;
        }
        const uint64_t pieces = move->named_symbols & ~named_twice & ~(UINT64_C(1) << move->empty);
        if (classify_pieces(&work->head, &work->grid, pieces, work->alike)) {
            work->head.flags |= RULES_ALIKE;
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
    work->head.flags |= (uint8_t)moves->flags;
    const size_t first_move = sizeof work->head + (work->goals.count + avoided->count) * cells +
                              moves->count * sizeof(uint32_t) +
                              rules_extension_size(work->head.flags, moves->count);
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
    if (rules_have(puzzle->rules, RULES_EXTENDED)) {
        uint8_t *const alike = offsets + moves->count * sizeof(uint32_t);
        memcpy(alike, work->alike, sizeof work->alike);
        (void)put(alike + sizeof work->alike, &moves->traits, sizeof(move_trait));
    }
    (void)put((uint8_t *)puzzle->rules + first_move, &moves->bytes, 1);
    return true;
}

static bool make_rules(const parsed_definition *parsed, const level *chosen, const char *to,
                       definition *puzzle, input_error *error) {
    *puzzle = (definition){.text = parsed->text,
                           .text_size = parsed->text_size,
                           .positions_place = parsed->positions_place,
                           .warning = parsed->warning};
    making work = {.parsed = parsed,
                   .chosen = chosen,
                   .head = parsed->setting.head,
                   .moves.error = error,
                   .error = error};
    if (chosen != NULL) {
        work.head.board = chosen->board;
        work.head.flags = RULES_LEVEL;
        memcpy(work.head.sample, chosen->start, board_cells(&chosen->board));
    }
    locate_cells(&work.head.board, &work.grid);
    bool good = make_moves(&work) && make_goals(&work, to) && make_classes(&work) &&
                assemble(&work, puzzle);
    puzzle->has_slides = work.has_slides;
    puzzle->goal_places = work.goal_places.items;
    puzzle->move_places = work.moves.places.items;
    free(work.goals.items);
    free(work.moves.bytes.items);
    free(work.moves.offsets.items);
    free(work.moves.traits.items);
    good = good && check_rules(puzzle, error);
    if (!good) {
        definition_free(puzzle);
    }
    return good;
}

bool definition_make(const parsed_definition *parsed, const char *to, definition *puzzle,
                     input_error *error) {
    if (parsed_is_game(parsed)) {
        *puzzle = (definition){0};
        error_set(
            error, parsed->positions_place,
            "this is a game, whose position comes from a level; expected a file of levels with "
            "it, or one level as 'fewest level' prints it");
        return false;
    }
    return make_rules(parsed, NULL, to, puzzle, error);
}

bool level_make(const parsed_definition *game, const level *chosen, const char *to,
                definition *puzzle, input_error *error) {
    const place where = {chosen->line, 1};
    *puzzle = (definition){0};
    if (chosen->too_large) {
        return error_fail(
            error, CAUSE_LIMIT, where,
            "this level is too large; expected at most the limit of 26x26, and 256 cells");
    }
    if (board_cells(&chosen->board) == 0) {
        error_set(error, where,
                  "this level has no cell, and so no goal; expected more than gaps and spaces");
        return false;
    }
    if (to == NULL && game->goals.count == 0 && !level_has_goal(chosen)) {
        error_set(error, where,
                  "this level has no goal; expected a character whose 'legend' has '->', or a "
                  "'goal' in the game");
        return false;
    }
    if (make_rules(game, chosen, to, puzzle, error)) {
        return true;
    }
    if (error->where.line != LINE_OF_TO) {
        if (error->where.line != 0 && error->where.line != game->positions_place.line) {
            error_add(error, " (on line %" PRIu64 " of the game)", error->where.line);
        }
        error->where = where;
    }
    return false;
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
