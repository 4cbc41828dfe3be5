#include "definition/choices.h"

#include "bits.h"
#include "rules/rules.h"

enum { MOST_CHOICES = 1 << 24 };

typedef struct {
    uint8_t symbols[BOARD_MAX_CELLS], results[BOARD_MAX_CELLS];
    int64_t values[BOARD_MAX_CELLS];
    uint32_t named_count;
    uint8_t named[BOARD_MAX_CELLS]; /* the variables that are chosen, in order */
    uint32_t last_read;             /* the greatest variable that the outcome depended on */
    const expression *last_run;
} choice;

bool require_numbers(const statement *words, token text, const number_set *numbers) {
    if (numbers->symbols == 0) {
        error_set(words->error, word_place(text),
                  "%s begins arithmetic, but no symbol is a number; expected a line such as "
                  "'numbers 0..9'",
                  quote_word(text).text);
    }
    return numbers->symbols != 0;
}

static uint64_t numbers_of(const arithmetic *sums, uint32_t variable) {
    return sums->allowed[variable] & sums->numbers->symbols;
}

static void choose_first(const arithmetic *sums, choice *now, uint32_t variable, uint64_t among) {
    now->symbols[variable] = (uint8_t)lowest_bit(among);
    now->values[variable] = sums->numbers->values[now->symbols[variable]];
}

/* Goes on to the next choice that differs in a variable up to `last`. False if there is none. */
static bool choose_next(const arithmetic *sums, choice *now, uint32_t last) {
    for (uint32_t i = now->named_count; i-- > 0;) {
        const uint32_t variable = now->named[i];
        const uint64_t all = numbers_of(sums, variable);
        const uint64_t later = variable <= last ? all & ~UINT64_C(1) << now->symbols[variable] : 0;
        choose_first(sums, now, variable, later != 0 ? later : all);
        if (later != 0) {
            return true;
        }
    }
    return false;
}

static uint8_t symbol_of(const number_set *numbers, int64_t value) {
    for (uint64_t left = numbers->symbols; left != 0; left &= left - 1) {
        if (numbers->values[lowest_bit(left)] == value) {
            return (uint8_t)lowest_bit(left);
        }
    }
    return RULES_ANY;
}

static evaluation run(const expression *formula, choice *now, int64_t *value) {
    now->last_run = formula;
    return evaluate(formula, now->values, value, &now->last_read);
}

/* VALUE_UNDEFINED stands for every reason not to keep the choice. */
static evaluation try_choice(const arithmetic *sums, choice *now) {
    int64_t value = 1;
    now->last_read = 0;
    evaluation outcome =
        sums->condition->steps.count > 0 ? run(sums->condition, now, &value) : VALUE_FOUND;
    outcome = outcome == VALUE_FOUND && value == 0 ? VALUE_UNDEFINED : outcome;
    for (uint32_t cell = 0; outcome == VALUE_FOUND && cell < sums->count; cell++) {
        if (sums->results[cell] != NULL) {
            outcome = run(sums->results[cell], now, &value);
            now->results[cell] = symbol_of(sums->numbers, value);
            if (outcome == VALUE_FOUND && now->results[cell] == RULES_ANY) {
                outcome = VALUE_UNDEFINED;
            }
        }
    }
    return outcome;
}

bool expand_choices(const arithmetic *sums, const statement *words, choice_function *keep,
                    void *context) {
    choice now = {0};
    memset(now.symbols, RULES_ANY, sizeof now.symbols);
    memset(now.results, RULES_ANY, sizeof now.results);
    uint64_t count = 1;
    for (uint32_t variable = 0; variable < sums->count; variable++) {
        if (!sums->named[variable]) {
            continue;
        }
        const uint64_t among = numbers_of(sums, variable);
        if (among == 0) {
            return true;
        }
        count *= count <= MOST_CHOICES ? count_bits(among) : 1;
        now.named[now.named_count++] = (uint8_t)variable;
        choose_first(sums, &now, variable, among);
    }
    if (count > MOST_CHOICES) {
        return error_fail(words->error, CAUSE_LIMIT, word_place(words->keyword),
                          "this %s has too many choices of numbers; expected at most the limit of "
                          "2^24, with fewer variables or fewer 'numbers'",
                          quote_word(words->keyword).text);
    }
    evaluation outcome = VALUE_FOUND;
    do {
        outcome = try_choice(sums, &now);
        if (outcome == VALUE_OVERFLOWS) {
            error_set(words->error, now.last_run->where,
                      "this arithmetic overflows; expected values that stay within 64 bits");
            return false;
        }
        if (outcome == VALUE_FOUND && !keep(context, now.symbols, now.results)) {
            return false;
        }
        /* A choice that failed fails again until a variable that was read changes. */
    } while (choose_next(sums, &now, outcome == VALUE_FOUND ? sums->count : now.last_read));
    return true;
}
