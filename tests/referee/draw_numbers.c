/* Draws a row of a few cells that hold numbers, with arithmetic in its moves, goal and avoid. */
#include "model.h"

static const char *const VARIABLES[] = {"a", "b", "c"};
static const char *const CELLS[] = {"a1", "b1", "c1", "d1"};

void draw_cost(model *puzzle, dice *random, model_statement *statement, bool costs) {
    static const uint32_t choices[] = {0, 0, 0, 1, 1, 2, 3, 7, 255};
    statement->cost = costs ? choices[roll(random, sizeof choices / sizeof *choices)] : 1;
    if (statement->cost != 1 || one_in(random, 8)) {
        text_add(&puzzle->text, " cost %u", statement->cost);
    }
}

static void write_symbol(model *puzzle, uint32_t symbol) {
    if (symbol < puzzle->first_number) {
        text_add(&puzzle->text, " x");
    } else {
        text_add(&puzzle->text, " %d", (int)(symbol - puzzle->first_number) + puzzle->least_number);
    }
}

static void write_word(model *puzzle, const rewrite_word *word) {
    if (word->number.count > 0) {
        text_add(&puzzle->text, " ?(%s)", word->number.text);
    } else if (word->variable >= 0) {
        text_add(&puzzle->text, " ?%s", VARIABLES[word->variable]);
    } else {
        write_symbol(puzzle, (uint32_t)word->symbol);
    }
}

/* Takes `count` different cells; where the move goes anywhere, the board's first is among them. */
static void draw_cells(const model *puzzle, dice *random, model_statement *statement) {
    uint32_t taken = 0;
    for (uint32_t i = 0; i < statement->count; i++) {
        uint32_t cell = 0;
        do {
            cell = roll32(random, puzzle->cells);
        } while ((taken >> cell & 1) != 0);
        taken |= 1U << cell;
        statement->items[i] = (uint8_t)cell;
    }
    statement->anywhere = statement->anywhere && (taken & 1) != 0;
}

static void draw_words(model *puzzle, dice *random, model_statement *rule) {
    uint32_t variables = 0;
    for (uint32_t i = 0; i < rule->count; i++) {
        rewrite_word *const word = &rule->before[i];
        word->symbol = word->variable = -1;
        if (one_in(random, 5)) {
            word->symbol = (int32_t)roll(random, puzzle->symbols);
        } else {
            word->variable = (int32_t)(variables > 0 && one_in(random, 8) ? 0 : variables++);
        }
        write_word(puzzle, word);
    }
    text_add(&puzzle->text, " ->");
    for (uint32_t i = 0; i < rule->count; i++) {
        rewrite_word *const word = &rule->after[i];
        word->symbol = word->variable = -1;
        if (variables == 0 || one_in(random, 6)) {
            word->symbol = (int32_t)roll(random, puzzle->symbols);
        } else if (one_in(random, 2)) {
            word->variable = (int32_t)roll(random, variables);
        } else {
            formula_draw_number(&word->number, random, VARIABLES, variables);
        }
        write_word(puzzle, word);
    }
    if (variables > 0 && one_in(random, 3)) {
        formula_draw_condition(&rule->where, random, VARIABLES, variables);
    }
}

static void draw_move(model *puzzle, dice *random, bool costs) {
    const char name = (char)('a' + puzzle->statement_count);
    model_statement *const rule = &puzzle->statements[puzzle->statement_count++];
    rule->kind = one_in(random, 5) ? CYCLE : REWRITE;
    rule->count = rule->kind == CYCLE ? 2 + roll32(random, puzzle->cells - 1)
                                      : 1 + roll32(random, puzzle->cells > 2 ? 3 : 2);
    rule->anywhere = rule->kind == REWRITE && one_in(random, 3);
    draw_cells(puzzle, random, rule);
    text_add(&puzzle->text, "move");
    if (!rule->anywhere) {
        text_add(&puzzle->text, " m%c =", name);
    }
    for (uint32_t i = 0; i < rule->count; i++) {
        if (rule->kind == CYCLE) {
            text_add(&puzzle->text, "%s%d", i == 0 ? " (" : ",", rule->items[i] + 1);
        } else {
            text_add(&puzzle->text, " %s", CELLS[rule->items[i]]);
        }
    }
    text_add(&puzzle->text, "%s", rule->kind == CYCLE ? ") repeated" : ":");
    if (rule->kind == REWRITE) {
        draw_words(puzzle, random, rule);
        rule->both_ways = one_in(random, 5);
    }
    text_add(&puzzle->text, "%s%s", rule->anywhere ? " anywhere" : "",
             rule->both_ways ? " both-ways" : "");
    draw_cost(puzzle, random, rule, costs);
    text_add(&puzzle->text, "%s%s\n", rule->where.count > 0 ? " where " : "", rule->where.text);
}

static void draw_filter(model *puzzle, dice *random, const char *keyword, model_filter *filter) {
    filter->present = true;
    text_add(&puzzle->text, "%s", keyword);
    if (one_in(random, 2)) {
        formula_draw_condition(&filter->where, random, CELLS, puzzle->cells);
        text_add(&puzzle->text, " where %s\n", filter->where.text);
        return;
    }
    for (uint32_t cell = 0; cell < puzzle->cells; cell++) {
        filter->pattern.cells[cell] = (uint8_t)roll(random, puzzle->symbols);
        write_symbol(puzzle, filter->pattern.cells[cell]);
    }
    text_add(&puzzle->text, "\n");
}

void draw_numbers(model *puzzle, dice *random) {
    puzzle->width = puzzle->cells = 2 + roll32(random, 3);
    puzzle->height = 1;
    for (uint32_t cell = 0; cell < puzzle->cells; cell++) {
        puzzle->squares[cell] = cell;
    }
    puzzle->first_number = one_in(random, 4);
    puzzle->least_number = one_in(random, 3);
    puzzle->symbols = 3 + roll32(random, 6 - puzzle->cells);
    text_add(&puzzle->text, "board %ux1\n%snumbers %d..%d\n", puzzle->width,
             puzzle->first_number > 0 ? "symbols x\n" : "", (int)puzzle->least_number,
             (int)puzzle->least_number + (int)(puzzle->symbols - puzzle->first_number) - 1);
    const bool costs = !one_in(random, 3);
    for (uint32_t moves = 2 + roll32(random, MODEL_STATEMENTS - 1); moves > 0; moves--) {
        draw_move(puzzle, random, costs);
    }
    if (one_in(random, 4)) {
        draw_filter(puzzle, random, "avoid", &puzzle->avoid);
    }
    if (!one_in(random, 6)) {
        draw_filter(puzzle, random, "goal", &puzzle->goal);
    }
}
