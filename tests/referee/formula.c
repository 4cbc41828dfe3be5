#include "formula.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CONSTANT,
    NAME,
    MINUS,
    ABS,
    NOT,
    PLUS,
    LESS,
    TIMES,
    OVER,
    MODULO,
    MIN,
    MAX,
    EQUAL,
    SAME,
    UNEQUAL,
    BELOW,
    AT_MOST,
    ABOVE,
    AT_LEAST,
    AND,
    OR
};

/* How an operation is spelled, and how tightly it binds. */
static const struct {
    const char *before, *between, *after;
    uint32_t tightness;
} SPELLINGS[] = {[MINUS] = {"-", "", "", 6},       [ABS] = {"abs(", "", ")", 7},
                 [NOT] = {"not ", "", "", 2},      [PLUS] = {"", " + ", "", 4},
                 [LESS] = {"", " - ", "", 4},      [TIMES] = {"", "*", "", 5},
                 [OVER] = {"", " / ", "", 5},      [MODULO] = {"", " % ", "", 5},
                 [MIN] = {"min(", ", ", ")", 7},   [MAX] = {"max(", ",", ")", 7},
                 [EQUAL] = {"", " = ", "", 3},     [SAME] = {"", "==", "", 3},
                 [UNEQUAL] = {"", " != ", "", 3},  [BELOW] = {"", "<", "", 3},
                 [AT_MOST] = {"", " <= ", "", 3},  [ABOVE] = {"", " > ", "", 3},
                 [AT_LEAST] = {"", " >= ", "", 3}, [AND] = {"", " and ", "", 1},
                 [OR] = {"", " or ", "", 0},       [CONSTANT] = {"", "", "", 7},
                 [NAME] = {"", "", "", 7}};

typedef struct {
    formula *drawn;
    dice *random;
    const char *const *names;
    uint32_t name_count;
    char texts[FORMULA_NODES][FORMULA_TEXT];
} drawing;

static uint32_t add_leaf(drawing *work) {
    formula *const drawn = work->drawn;
    char *const text = work->texts[drawn->count];
    if (work->name_count > 0 && !one_in(work->random, 3)) {
        const uint32_t name = roll32(work->random, work->name_count);
        drawn->nodes[drawn->count] = (formula_node){NAME, (int32_t)name, 0, 0};
        drawn->named |= 1U << name;
        (void)snprintf(text, FORMULA_TEXT, "%s", work->names[name]);
    } else {
        drawn->nodes[drawn->count] = (formula_node){CONSTANT, (int32_t)roll(work->random, 4), 0, 0};
        (void)snprintf(text, FORMULA_TEXT, "%d", (int)drawn->nodes[drawn->count].value);
    }
    return drawn->count++;
}

/* Brackets stand only where precedence needs them. */
static void add_operand(const drawing *work, uint32_t node, uint32_t least_tightness, char *text) {
    const bool loose = SPELLINGS[work->drawn->nodes[node].operation].tightness < least_tightness;
    (void)snprintf(text, FORMULA_TEXT / 2, loose ? "(%.200s)" : "%.200s", work->texts[node]);
}

static uint32_t add_operation(drawing *work, uint32_t operation, uint32_t left, uint32_t right) {
    const bool binary = operation >= PLUS;
    const bool call = SPELLINGS[operation].after[0] != '\0';
    const uint32_t tightness = SPELLINGS[operation].tightness;
    char first[FORMULA_TEXT / 2] = "";
    char second[FORMULA_TEXT / 2] = "";
    add_operand(work, left, call ? 0 : tightness + (operation == MINUS), first);
    if (binary) {
        add_operand(work, right, call ? 0 : tightness + 1, second);
    }
    formula *const drawn = work->drawn;
    drawn->nodes[drawn->count] = (formula_node){operation, 0, left, binary ? right : left};
    (void)snprintf(work->texts[drawn->count], FORMULA_TEXT, "%s%.220s%s%.220s%s",
                   SPELLINGS[operation].before, first, SPELLINGS[operation].between, second,
                   SPELLINGS[operation].after);
    return drawn->count++;
}

/* At most five nodes. */
static uint32_t add_number(drawing *work) {
    static const uint32_t operations[] = {PLUS, PLUS, LESS, LESS, TIMES, OVER, MODULO, MIN, MAX};
    uint32_t node = add_leaf(work);
    for (uint32_t more = roll32(work->random, 3); more > 0; more--) {
        if (one_in(work->random, 6)) {
            node = add_operation(work, one_in(work->random, 2) ? MINUS : ABS, node, node);
            continue;
        }
        const uint32_t operation = operations[roll(work->random, 9)];
        const uint32_t leaf = add_leaf(work);
        const bool leaf_last = one_in(work->random, 2);
        node = add_operation(work, operation, leaf_last ? node : leaf, leaf_last ? leaf : node);
    }
    return node;
}

/* At most eight nodes. */
static uint32_t add_comparison(drawing *work) {
    const uint32_t left = add_number(work);
    const uint32_t right = add_leaf(work);
    const uint32_t node = add_operation(work, EQUAL + roll32(work->random, 7), left, right);
    return one_in(work->random, 5) ? add_operation(work, NOT, node, node) : node;
}

void formula_draw_number(formula *drawn, dice *random, const char *const *names, uint32_t count) {
    *drawn = (formula){0};
    drawing work = {drawn, random, names, count, {""}};
    memcpy(drawn->text, work.texts[add_number(&work)], FORMULA_TEXT);
}

void formula_draw_condition(formula *drawn, dice *random, const char *const *names,
                            uint32_t count) {
    *drawn = (formula){0};
    drawing work = {drawn, random, names, count, {""}};
    uint32_t node = add_comparison(&work);
    while (drawn->count + 9 <= FORMULA_NODES && one_in(random, 2)) {
        const uint32_t other = add_comparison(&work);
        node = add_operation(&work, one_in(random, 2) ? AND : OR, node, other);
    }
    memcpy(drawn->text, work.texts[node], FORMULA_TEXT);
}

static int32_t rounded_down(int32_t left, int32_t right) {
    if (right == 0) {
        return 0;
    }
    return left / right - (left % right != 0 && (left < 0) != (right < 0));
}

static int32_t operate(uint32_t operation, int32_t left, int32_t right) {
    const int32_t results[] = {[MINUS] = -left,
                               [ABS] = abs(left),
                               [NOT] = !left,
                               [PLUS] = left + right,
                               [LESS] = left - right,
                               [TIMES] = left * right,
                               [OVER] = rounded_down(left, right),
                               [MODULO] = left - right * rounded_down(left, right),
                               [MIN] = left < right ? left : right,
                               [MAX] = left > right ? left : right,
                               [EQUAL] = left == right,
                               [SAME] = left == right,
                               [UNEQUAL] = left != right,
                               [BELOW] = left < right,
                               [AT_MOST] = left <= right,
                               [ABOVE] = right < left,
                               [AT_LEAST] = left >= right,
                               [AND] = left && right,
                               [OR] = left || right};
    return results[operation];
}

bool formula_value(const formula *drawn, const int32_t *values, int32_t *result) {
    int32_t found[FORMULA_NODES] = {0};
    bool defined[FORMULA_NODES] = {false};
    for (uint32_t i = 0; i < drawn->count; i++) {
        const formula_node node = drawn->nodes[i];
        if (node.operation <= NAME) {
            found[i] = node.operation == NAME ? values[node.value] : node.value;
            defined[i] = true;
            continue;
        }
        const int32_t left = found[node.left];
        const int32_t right = found[node.right];
        const bool stops_early = node.operation >= AND && (left != 0) == (node.operation == OR);
        const bool by_zero = (node.operation == OVER || node.operation == MODULO) && right == 0;
        found[i] = operate(node.operation, left, right);
        defined[i] = defined[node.left] && (stops_early || defined[node.right]) && !by_zero;
    }
    *result = found[drawn->count - 1];
    return defined[drawn->count - 1];
}
