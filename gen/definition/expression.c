#include "definition/expression.h"

#include "text/digits.h"

/* In each pair of brackets, at most four values wait: a function's first argument, and the left
 * sides of a comparison, a sum and a product. */
enum { MOST_NESTING = 64, MOST_WAITING = 4 * (MOST_NESTING + 2) };

typedef enum {
    PUSH_NUMBER,
    PUSH_VARIABLE,
    OR,  /* these two jump over their right side if the left decides, and */
    AND, /* otherwise drop the left */
    NOT,
    NEGATE,
    ABSOLUTE,
    EQUAL, /* from here on, each takes two values */
    UNEQUAL,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    MINIMUM,
    MAXIMUM,
    GROUP /* plain brackets, which need no step */
} operation;

struct expression_step {
    operation does;
    int64_t operand; /* a number, a variable, or the step to jump to */
};

/* From the loosest to the tightest. */
typedef enum { BRACKET, EITHER, BOTH, DENIAL, COMPARISON, SUM, PRODUCT, SIGN } precedence;

typedef struct {
    const char *word;
    operation does;
    precedence binds;
} operator_word;

static const operator_word infixes[] = {{"or", OR, EITHER},           {"and", AND, BOTH},
                                        {"=", EQUAL, COMPARISON},     {"==", EQUAL, COMPARISON},
                                        {"!=", UNEQUAL, COMPARISON},  {"<", LESS, COMPARISON},
                                        {"<=", AT_MOST, COMPARISON},  {">", GREATER, COMPARISON},
                                        {">=", AT_LEAST, COMPARISON}, {"+", ADD, SUM},
                                        {"-", SUBTRACT, SUM},         {"*", MULTIPLY, PRODUCT},
                                        {"/", DIVIDE, PRODUCT},       {"%", REMAINDER, PRODUCT},
                                        {NULL, GROUP, BRACKET}};

static const operator_word prefixes[] = {
    {"not", NOT, DENIAL}, {"-", NEGATE, SIGN}, {"(", GROUP, BRACKET}, {NULL, GROUP, BRACKET}};

static const operator_word functions[] = {{"min", MINIMUM, BRACKET},
                                          {"max", MAXIMUM, BRACKET},
                                          {"abs", ABSOLUTE, BRACKET},
                                          {NULL, GROUP, BRACKET}};

static const char marks[] = "()+-*/%,=!<>";

/* An operator or a bracket whose right side is still being read. */
typedef struct {
    operation does;
    precedence binds;
    size_t jump;      /* of `and` and `or`: their step */
    bool needs_comma; /* of `min` and `max` */
} open_operator;

/* Dijkstra's shunting yard. */
typedef struct {
    statement *words;
    vector *steps;
    vector open; /* of open_operator; the first stands for the whole expression */
    uint32_t brackets;
} compiling;

static token next_term(statement *words) {
    token text = next_marked_word(words, marks);
    if (!is_end(text) && strchr("=!<>", *text.from) != NULL && *text.to == '=') {
        words->at = ++text.to;
    }
    return text;
}

static const operator_word *find_operator(const operator_word *list, token text) {
    while (list->word != NULL && !word_is(text, list->word)) {
        list++;
    }
    return list->word != NULL ? list : NULL;
}

static open_operator *innermost(const compiling *work) {
    return (open_operator *)work->open.items + work->open.count - 1;
}

static bool emit(compiling *work, operation does, int64_t operand) {
    const expression_step step = {does, operand};
    return does == GROUP || append(work->steps, &step, 1, sizeof step, work->words->error);
}

static bool begin_operator(compiling *work, operation does, precedence binds) {
    const open_operator opened = {does, binds, work->steps->count,
                                  does == MINIMUM || does == MAXIMUM};
    return append(&work->open, &opened, 1, sizeof opened, work->words->error) &&
           ((does != OR && does != AND) || emit(work, does, 0));
}

/* Ends the open operators that bind at least so tightly. */
static bool end_operators(compiling *work, precedence binds) {
    for (; innermost(work)->binds >= binds; work->open.count--) {
        const open_operator *const last = innermost(work);
        if (last->does == OR || last->does == AND) {
            ((expression_step *)work->steps->items)[last->jump].operand =
                (int64_t)work->steps->count;
        } else if (!emit(work, last->does, 0)) {
            return false;
        }
    }
    return true;
}

/* A sign, a `not`, a bracket, or a function with its bracket; NULL if `text` is none. */
static const operator_word *take_prefix(statement *words, token text) {
    statement ahead = *words;
    const operator_word *const function = find_operator(functions, text);
    if (function != NULL && word_is(next_term(&ahead), "(")) {
        *words = ahead;
        return function;
    }
    return find_operator(prefixes, text);
}

static bool read_atom(compiling *work, const variable_finder *variables, token text) {
    const digit_run number = scan_digits(text.from);
    if (is_end(text) || strchr(marks, *text.from) != NULL || find_operator(infixes, text) != NULL) {
        return refuse_word(work->words, text, "a value", "a number, a name or '('");
    }
    if (number.end == text.to) {
        return number.value <= INT64_MAX
                   ? emit(work, PUSH_NUMBER, (int64_t)number.value)
                   : refuse_word(work->words, text, "within 64 bits", "a number below 2^63");
    }
    uint32_t variable = 0;
    return variables->find(variables->context, work->words, text, &variable) &&
           emit(work, PUSH_VARIABLE, variable);
}

static bool read_operand(compiling *work, const variable_finder *variables) {
    for (uint32_t signs = 0;;) {
        const token text = next_term(work->words);
        const operator_word *const prefix = take_prefix(work->words, text);
        if (prefix == NULL) {
            return read_atom(work, variables, text);
        }
        signs = prefix->binds == BRACKET ? 0 : signs + 1;
        work->brackets += prefix->binds == BRACKET;
        if (work->brackets > MOST_NESTING || signs > MOST_NESTING) {
            return error_fail(work->words->error, CAUSE_LIMIT, word_place(text),
                              "%s nests too deeply; expected at most the limit of 64",
                              quote_word(text).text);
        }
        if (prefix->does == NOT && innermost(work)->binds > DENIAL) {
            return refuse_word(work->words, text, "a value", "brackets, as in '1 + (not a)'");
        }
        if (!begin_operator(work, prefix->does, prefix->binds)) {
            return false;
        }
    }
}

static bool begin_infix(compiling *work, const operator_word *infix, token text) {
    if (!end_operators(work, infix->binds == COMPARISON ? SUM : infix->binds)) {
        return false;
    }
    if (infix->binds == COMPARISON && innermost(work)->binds == COMPARISON) {
        error_set(work->words->error, word_place(text),
                  "%s follows another comparison; expected 'and', as in '0 < a and a < 3'",
                  quote_word(text).text);
        return false;
    }
    return begin_operator(work, infix->does, infix->binds);
}

/* Reads what follows an operand: any closing brackets, and then an operator, a comma or the end.
 * At the end, nothing is left open. */
static bool read_operator(compiling *work, bool in_brackets) {
    while (work->open.count > 0) {
        const token text = next_term(work->words);
        const operator_word *const infix = find_operator(infixes, text);
        if (infix != NULL) {
            return begin_infix(work, infix, text);
        }
        if (!end_operators(work, EITHER)) {
            return false;
        }
        open_operator *const bracket = innermost(work);
        if (bracket->needs_comma) {
            bracket->needs_comma = false;
            return word_is(text, ",") ||
                   refuse_word(work->words, text, "an operator", "one, or ',' and a second value");
        }
        if (work->open.count == 1 && !in_brackets) {
            work->open.count = 0;
            return is_end(text) ||
                   refuse_word(work->words, text, "an operator",
                               "one, or the end of the statement, since 'where' comes last");
        }
        if (!word_is(text, ")")) {
            return refuse_word(work->words, text, "an operator", "an operator or ')'");
        }
        work->brackets -= --work->open.count > 0;
        if (!emit(work, bracket->does, 0)) {
            return false;
        }
    }
    return true;
}

bool read_expression(statement *words, bool in_brackets, const variable_finder *variables,
                     expression *formula) {
    compiling work = {.words = words, .steps = &formula->steps};
    bool good = begin_operator(&work, GROUP, BRACKET);
    while (good && work.open.count > 0) {
        good = read_operand(&work, variables) && read_operator(&work, in_brackets);
    }
    free(work.open.items);
    return good;
}

/* Rounds down, and the remainder takes the sign of the divisor. */
static evaluation divide(bool remainder, int64_t *left, int64_t right) {
    if (right == 0) {
        return VALUE_UNDEFINED;
    }
    if (right == -1 && *left == INT64_MIN) {
        *left = 0;
        return remainder ? VALUE_FOUND : VALUE_OVERFLOWS;
    }
    const int64_t rest = *left % right;
    const bool rounded_up = rest != 0 && (rest < 0) != (right < 0);
    const int64_t modulus = rounded_up ? rest + right : rest;
    *left = remainder ? modulus : *left / right - rounded_up;
    return VALUE_FOUND;
}

static bool overflows(operation does, int64_t left, int64_t right) {
    if (does == ADD) {
        return right > 0 ? left > INT64_MAX - right : left < INT64_MIN - right;
    }
    if (does == SUBTRACT) {
        return right > 0 ? left < INT64_MIN + right : left > INT64_MAX + right;
    }
    return does == MULTIPLY && left != 0 &&
           (left == -1 ? right == INT64_MIN
                       : (int64_t)((uint64_t)left * (uint64_t)right) / left != right);
}

static int64_t combine(operation does, int64_t left, int64_t right) {
    switch (does) {
    case EQUAL:
        return left == right;
    case UNEQUAL:
        return left != right;
    case LESS:
        return left < right;
    case AT_MOST:
        return left <= right;
    case GREATER:
        return left > right;
    case AT_LEAST:
        return left >= right;
    case ADD:
        return left + right;
    case SUBTRACT:
        return left - right;
    case MULTIPLY:
        return left * right;
    default:
        return (does == MINIMUM) == (left < right) ? left : right;
    }
}

static evaluation apply_binary(operation does, int64_t *left, int64_t right) {
    if (does == DIVIDE || does == REMAINDER) {
        return divide(does == REMAINDER, left, right);
    }
    if (overflows(does, *left, right)) {
        return VALUE_OVERFLOWS;
    }
    *left = combine(does, *left, right);
    return VALUE_FOUND;
}

static evaluation apply_unary(operation does, int64_t *value) {
    if (does == NOT) {
        *value = *value == 0;
    } else if (*value == INT64_MIN) {
        return VALUE_OVERFLOWS;
    } else if (does == NEGATE || *value < 0) {
        *value = -*value;
    }
    return VALUE_FOUND;
}

evaluation evaluate(const expression *formula, const int64_t *variables, int64_t *value,
                    uint32_t *last_read) {
    const expression_step *const steps = formula->steps.items;
    int64_t waiting[MOST_WAITING];
    size_t count = 0;
    int64_t top = 0;
    evaluation result = VALUE_FOUND;
    for (size_t next = 0; next < formula->steps.count && result == VALUE_FOUND;) {
        const expression_step step = steps[next++];
        if (step.does == PUSH_NUMBER) {
            waiting[count++] = top;
            top = step.operand;
        } else if (step.does == PUSH_VARIABLE) {
            waiting[count++] = top;
            top = variables[step.operand];
            *last_read = step.operand > *last_read ? (uint32_t)step.operand : *last_read;
        } else if (step.does >= NOT && step.does < EQUAL) {
            result = apply_unary(step.does, &top);
        } else if (step.does <= AND && (top != 0) == (step.does == OR)) {
            next = (size_t)step.operand;
        } else if (count > 0) {
            const int64_t right = top;
            top = waiting[--count];
            result = step.does <= AND ? VALUE_FOUND : apply_binary(step.does, &top, right);
        }
    }
    *value = top;
    return result;
}
