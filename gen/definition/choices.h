/* Expands a statement's arithmetic: tries each choice of numbers for the variables that it names.
 */
#ifndef FEWEST_GEN_DEFINITION_CHOICES_H
#define FEWEST_GEN_DEFINITION_CHOICES_H

#include "definition/expression.h"
#include "definition/symbols.h"

/* There is room for a variable and a result for each of `count` cells. */
typedef struct {
    const number_set *numbers;
    uint32_t count;
    bool named[BOARD_MAX_CELLS];       /* by variable: whether the arithmetic names it */
    uint64_t allowed[BOARD_MAX_CELLS]; /* by variable that is named: its symbols */
    const expression *condition;
    const expression *results[BOARD_MAX_CELLS]; /* NULL where there is none */
} arithmetic;

/* Each has a symbol for each of the cells, or RULES_ANY where there is no such variable or result.
 * Returns false, with the error set, to stop. */
typedef bool choice_function(void *context, const uint8_t *variables, const uint8_t *results);

/* Calls `keep` for each choice under which the condition holds and every result is among the
 * numbers. They go in the order of the symbols, the first variable slowest. */
bool expand_choices(const arithmetic *sums, const statement *words, choice_function *keep,
                    void *context);

/* Refuses `text`, the first word of some arithmetic, in a definition that has no `numbers`. */
bool require_numbers(const statement *words, token text, const number_set *numbers);

#endif
