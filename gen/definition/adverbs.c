#include "definition/adverbs.h"

#include "text/digits.h"

/* In the order of their bits. */
static const char *const adverbs[] = {"anywhere",   "turned", "both-ways", "repeated",
                                      "lengthwise", "fully",  "freely",    "alike",
                                      "cost",       "where",  NULL};

enum { OF_SHAPES = ANYWHERE | TURNED | BOTH_WAYS | COST, HOW_FAR = REPEATED | FULLY | FREELY };

static const struct {
    const char *name;
    uint32_t adverbs;
    const char *in_words;
} kinds[] = {[ACTION_CYCLES] = {"cycles", OF_SHAPES | REPEATED,
                                "anywhere, turned, both-ways, repeated or cost"},
             [ACTION_STEP] = {"a 'step'", OF_SHAPES | REPEATED,
                              "anywhere, turned, both-ways, repeated or cost"},
             [ACTION_REWRITE] = {"a rewrite", OF_SHAPES | WHERE,
                                 "anywhere, turned, both-ways, cost or where"},
             [ACTION_SLIDE] = {"a 'slide'", LENGTHWISE | HOW_FAR | ALIKE | COST,
                               "lengthwise, repeated, fully, freely, alike or cost"}};

uint32_t find_adverb(token text) {
    const int adverb = find_keyword(text, adverbs);
    return adverb < 0 ? 0 : 1U << adverb;
}

static bool read_cost(statement *words, action *move) {
    const token text = next_word(words);
    const digit_run cost = scan_digits(text.from);
    move->cost = (uint8_t)cost.value;
    return (!is_end(text) && cost.end == text.to && cost.value <= UINT8_MAX) ||
           refuse_word(words, text, "a cost", "a whole number from 0 to 255");
}

static bool adverb_fits(const statement *words, token text, uint32_t adverb, const action *move) {
    if (adverb == 0) {
        return refuse_keyword(words, text, "an adverb", adverbs,
                              move->kind == ACTION_STEP ? "a cell" : "");
    }
    if ((kinds[move->kind].adverbs & adverb) == 0) {
        error_set(words->error, word_place(text), "%s does not apply to %s; expected %s",
                  quote_word(text).text, kinds[move->kind].name, kinds[move->kind].in_words);
    } else if (!is_single((move->adverbs | adverb) & HOW_FAR)) {
        error_set(words->error, word_place(text),
                  "%s is a second way to say how far a piece goes; expected at most one of "
                  "repeated, fully and freely",
                  quote_word(text).text);
    } else if ((move->adverbs & adverb & COST) != 0) {
        error_set(words->error, word_place(text), "this is a second 'cost'; expected only one");
    } else {
        return true;
    }
    return false;
}

bool read_adverbs(statement *words, action *move) {
    move->adverb_words = *words;
    for (token text = peek_word(*words); !is_end(text); text = peek_word(*words)) {
        const uint32_t adverb = where_follows(*words) ? WHERE : find_adverb(text);
        if (!adverb_fits(words, text, adverb, move)) {
            return false;
        }
        move->adverbs |= adverb;
        if (adverb == WHERE) {
            break;
        }
        (void)next_word(words);
        if (adverb == COST && !read_cost(words, move)) {
            return false;
        }
    }
    return true;
}
