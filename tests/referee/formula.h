/* Random arithmetic, as text and as a value. */
#ifndef FEWEST_TESTS_REFEREE_FORMULA_H
#define FEWEST_TESTS_REFEREE_FORMULA_H

#include "support/random.h"

enum { FORMULA_NODES = 24, FORMULA_TEXT = 512 };

typedef struct {
    uint32_t operation;
    int32_t value;        /* of a constant, or the number of a name */
    uint32_t left, right; /* earlier nodes */
} formula_node;

/* The last node is the whole. There are none in a formula that is left out. */
typedef struct {
    uint32_t count;
    formula_node nodes[FORMULA_NODES];
    uint32_t named; /* a bit for each name that it has */
    char text[FORMULA_TEXT];
} formula;

void formula_draw_number(formula *drawn, dice *random, const char *const *names, uint32_t count);
void formula_draw_condition(formula *drawn, dice *random, const char *const *names, uint32_t count);

/* False if it divides by zero. */
bool formula_value(const formula *drawn, const int32_t *values, int32_t *result);

#endif
