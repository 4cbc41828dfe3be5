/* The referee's moves. */
#include "model.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const model *puzzle;
    const model_statement *statement;
    const model_position *at;
    model_move *moves;
    uint32_t count;
} listing;

model_name cell_name(const model *puzzle, uint32_t cell) {
    model_name name;
    (void)snprintf(name.text, sizeof name.text, "%c%u",
                   (char)('a' + puzzle->squares[cell] % puzzle->width),
                   puzzle->height - puzzle->squares[cell] / puzzle->width);
    return name;
}

int32_t cell_at_square(const model *puzzle, int32_t x, int32_t y) {
    for (uint32_t cell = 0; cell < puzzle->cells; cell++) {
        if ((int32_t)(puzzle->squares[cell] % puzzle->width) == x &&
            (int32_t)(puzzle->squares[cell] / puzzle->width) == y) {
            return (int32_t)cell;
        }
    }
    return -1;
}

/* `symbols` are those of the formula's names. False if it has no value. */
static bool evaluate(const model *puzzle, const formula *drawn, const uint8_t *symbols,
                     int32_t *result) {
    int32_t values[MODEL_CELLS] = {0};
    for (uint32_t name = 0; name < MODEL_CELLS; name++) {
        if ((drawn->named >> name & 1) != 0 && symbols[name] < puzzle->first_number) {
            return false;
        }
        values[name] = symbols[name] - (int32_t)puzzle->first_number + puzzle->least_number;
    }
    return formula_value(drawn, values, result);
}

bool model_matches(const model *puzzle, const model_filter *filter, const model_position *at) {
    int32_t holds = filter->present;
    if (filter->where.count > 0) {
        return evaluate(puzzle, &filter->where, at->cells, &holds) && holds != 0;
    }
    for (uint32_t cell = 0; cell < puzzle->cells; cell++) {
        holds &=
            filter->pattern.cells[cell] == ANY || filter->pattern.cells[cell] == at->cells[cell];
    }
    return holds != 0;
}

static void add_move(listing *list, const model_position *after, const char *name,
                     const char *ending) {
    if (memcmp(after, list->at, sizeof *after) != 0 && list->count < MODEL_MOVES &&
        !model_matches(list->puzzle, &list->puzzle->avoid, after)) {
        model_move *const move = &list->moves[list->count++];
        *move = (model_move){.cost = list->statement->cost, .after = *after};
        (void)snprintf(move->name.text, sizeof move->name.text, "%.9s%.6s", name, ending);
    }
}

static bool write_word(const model *puzzle, const rewrite_word *word, const uint8_t *bound,
                       uint8_t *cell) {
    if (word->number.count == 0) {
        *cell = word->symbol >= 0 ? (uint8_t)word->symbol : bound[word->variable];
        return true;
    }
    int32_t number = 0;
    const bool defined = evaluate(puzzle, &word->number, bound, &number);
    const int32_t symbol = number - puzzle->least_number + (int32_t)puzzle->first_number;
    *cell = (uint8_t)symbol;
    return defined && number >= puzzle->least_number && symbol < (int32_t)puzzle->symbols;
}

static bool rewrite(const listing *list, uint32_t shift, const model_position *before,
                    model_position *after) {
    const model_statement *const rule = list->statement;
    uint8_t bound[MODEL_CELLS];
    memset(bound, ANY, sizeof bound);
    bool fits = true;
    for (uint32_t i = 0; i < rule->count; i++) {
        const uint8_t symbol = before->cells[rule->items[i] + shift];
        const int32_t variable = rule->before[i].variable;
        if (variable >= 0 && bound[variable] == ANY) {
            bound[variable] = symbol;
        }
        fits &= symbol == (variable >= 0 ? bound[variable] : rule->before[i].symbol);
    }
    int32_t holds = 1;
    fits = fits && (rule->where.count == 0 || evaluate(list->puzzle, &rule->where, bound, &holds));
    *after = *before;
    for (uint32_t i = 0; fits && i < rule->count; i++) {
        fits =
            write_word(list->puzzle, &rule->after[i], bound, &after->cells[rule->items[i] + shift]);
    }
    return fits && holds != 0;
}

/* Tries every way to fill the rewrite's cells. */
static void add_reverses(listing *list, uint32_t shift, const char *name) {
    const model_statement *const rule = list->statement;
    const uint32_t symbols = list->puzzle->symbols;
    uint32_t fillings = 1;
    for (uint32_t i = 0; i < rule->count; i++) {
        fillings *= symbols;
    }
    for (uint32_t filling = 0; filling < fillings; filling++) {
        model_position before = *list->at;
        for (uint32_t i = 0, digits = filling; i < rule->count; i++, digits /= symbols) {
            before.cells[rule->items[i] + shift] = (uint8_t)(digits % symbols);
        }
        model_position after;
        if (rewrite(list, shift, &before, &after) && memcmp(&after, list->at, sizeof after) == 0) {
            add_move(list, &before, name, "'");
        }
    }
}

/* One that goes anywhere is on a board of one row, has the first cell among its own, and has no
 * name. */
static void add_rewrites(listing *list, const char *given) {
    const model_statement *const rule = list->statement;
    uint32_t last = 0;
    for (uint32_t i = 0; i < rule->count; i++) {
        last = rule->items[i] > last ? rule->items[i] : last;
    }
    for (uint32_t shift = 0; shift < (rule->anywhere ? list->puzzle->cells - last : 1); shift++) {
        text_buffer cells = {0};
        for (uint32_t i = 0; rule->anywhere && i < rule->count; i++) {
            text_add(&cells, "%s%s", i > 0 ? "-" : "",
                     cell_name(list->puzzle, rule->items[i] + shift).text);
        }
        const char *const name = rule->anywhere ? cells.bytes : given;
        model_position after;
        if (rewrite(list, shift, list->at, &after)) {
            add_move(list, &after, name, "");
        }
        if (rule->both_ways) {
            add_reverses(list, shift, name);
        }
        text_free(&cells);
    }
}

/* Every cycle is `repeated`, and has at most four cells. */
static void add_powers(listing *list, const char *name) {
    const model_statement *const rule = list->statement;
    for (uint32_t power = 1; power < rule->count; power++) {
        model_position after = *list->at;
        for (uint32_t i = 0; i < rule->count; i++) {
            after.cells[rule->items[(i + power) % rule->count]] = list->at->cells[rule->items[i]];
        }
        const char *const later = power + 1 == rule->count ? "'" : "2";
        add_move(list, &after, name, power == 1 ? "" : later);
    }
}

typedef struct {
    const char *name;
    int32_t x, y;
} heading;

static const heading HEADINGS[] = {{"up", 0, -1}, {"left", -1, 0}, {"right", 1, 0}, {"down", 0, 1}};

static bool may_go(const listing *list, uint8_t piece, heading way) {
    uint32_t columns = 0;
    uint32_t rows = 0;
    for (uint32_t cell = 0; cell < list->puzzle->cells; cell++) {
        if (list->at->cells[cell] == piece) {
            columns |= 1U << list->puzzle->squares[cell] % list->puzzle->width;
            rows |= 1U << list->puzzle->squares[cell] / list->puzzle->width;
        }
    }
    const int wider = __builtin_popcount(columns) - __builtin_popcount(rows);
    return !list->statement->lengthwise || (way.x != 0 ? wider >= 0 : wider <= 0);
}

/* Symbol 0 is the floor. */
static bool take_step(const listing *list, uint8_t piece, heading way, model_position *at) {
    const model *const puzzle = list->puzzle;
    model_position after = *at;
    for (uint32_t cell = 0; cell < puzzle->cells; cell++) {
        after.cells[cell] = at->cells[cell] == piece ? 0 : at->cells[cell];
    }
    for (uint32_t cell = 0; cell < puzzle->cells; cell++) {
        if (at->cells[cell] == piece) {
            const int32_t next =
                cell_at_square(puzzle, (int32_t)(puzzle->squares[cell] % puzzle->width) + way.x,
                               (int32_t)(puzzle->squares[cell] / puzzle->width) + way.y);
            if (next < 0 || after.cells[next] != 0) {
                return false;
            }
            after.cells[next] = piece;
        }
    }
    if (!may_go(list, piece, way)) {
        return false;
    }
    *at = after;
    return true;
}

static size_t first_cell(const model_position *at, uint8_t piece) {
    return (size_t)((const uint8_t *)memchr(at->cells, piece, MODEL_CELLS) - at->cells);
}

static void add_journeys(listing *list, uint8_t piece, const char *name) {
    model_position ends[MODEL_CELLS];
    bool reached[MODEL_CELLS] = {false};
    ends[first_cell(list->at, piece)] = *list->at;
    reached[first_cell(list->at, piece)] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t i = 0; i < 4 * list->puzzle->cells; i++) {
            model_position at = reached[i / 4] ? ends[i / 4] : *list->at;
            if (take_step(list, piece, HEADINGS[i % 4], &at) && !reached[first_cell(&at, piece)]) {
                ends[first_cell(&at, piece)] = at;
                grew = reached[first_cell(&at, piece)] = true;
            }
        }
    }
    for (uint32_t cell = 0; cell < list->puzzle->cells; cell++) {
        if (reached[cell]) {
            add_move(list, &ends[cell], name, cell_name(list->puzzle, cell).text);
        }
    }
}

static void add_straight(listing *list, uint8_t piece, const char *name, heading way) {
    const statement_kind kind = list->statement->kind;
    model_position at = *list->at;
    for (int length = 1; (length == 1 || kind != STEPWISE) && take_step(list, piece, way, &at);
         length++) {
        model_name ending;
        (void)snprintf(ending.text, sizeof ending.text, "%s%.0d", way.name,
                       length > 1 ? length : 0);
        if (kind != FULLY) {
            add_move(list, &at, name, ending.text);
        }
    }
    if (kind == FULLY) {
        add_move(list, &at, name, way.name);
    }
}

/* Piece 2 is A. */
static void add_slides(listing *list) {
    for (uint32_t i = 0; i < list->statement->count; i++) {
        const uint8_t piece = list->statement->items[i];
        const char name[] = {(char)('A' + piece - 2), '-', '\0'};
        for (uint32_t way = 0; list->statement->kind != FREELY && way < 4; way++) {
            add_straight(list, piece, name, HEADINGS[way]);
        }
        if (list->statement->kind == FREELY) {
            add_journeys(list, piece, name);
        }
    }
}

uint32_t model_moves(const model *puzzle, const model_position *at, model_move *moves) {
    listing list = {puzzle, NULL, at, moves, 0};
    for (uint32_t i = 0; i < puzzle->statement_count; i++) {
        const char name[] = {'m', (char)('a' + i), '\0'};
        list.statement = &puzzle->statements[i];
        if (list.statement->kind == REWRITE) {
            add_rewrites(&list, name);
        } else if (list.statement->kind == CYCLE) {
            add_powers(&list, name);
        } else {
            add_slides(&list);
        }
    }
    return list.count;
}
