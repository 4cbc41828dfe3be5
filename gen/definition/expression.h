/* Reads an arithmetic expression into steps for a stack machine, and runs them. */
#ifndef FEWEST_GEN_DEFINITION_EXPRESSION_H
#define FEWEST_GEN_DEFINITION_EXPRESSION_H

#include "definition/words.h"

/* What the names in an expression stand for. */
typedef struct {
    /* Gives the number of a variable, or sets the statement's error. */
    bool (*find)(void *context, const statement *words, token name, uint32_t *variable);
    void *context;
} variable_finder;

typedef struct expression_step expression_step;

/* All zeros at first; release `steps.items` with free(). */
typedef struct {
    vector steps; /* of expression_step; empty if there is no expression */
    place where;
} expression;

/* The next word, cut short at a bracket: "where(a > b)" begins with the word "where". */
static inline token next_where(statement *words) {
    return next_marked_word(words, "(");
}

static inline bool where_follows(statement words) {
    return word_is(next_where(&words), "where");
}

/* Reads to the end of the statement; or, `in_brackets`, to the bracket that closes one just read.
 */
bool read_expression(statement *words, bool in_brackets, const variable_finder *variables,
                     expression *formula);

typedef enum { VALUE_FOUND, VALUE_UNDEFINED, VALUE_OVERFLOWS } evaluation;

/* Undefined where it divides by zero. Raises `*last_read` to the greatest variable that it reads.
 */
evaluation evaluate(const expression *formula, const int64_t *variables, int64_t *value,
                    uint32_t *last_read);

#endif
