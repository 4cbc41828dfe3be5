#include "command/knightpath/tokens.h"

#include "command/cases/separators.h"

#include "text/ascii.h"
#include "text/digits.h"
#include "text/labels.h"

/* ".0" changes nothing, but ".000" is a thousands separator in much of the world. */
static case_error_kind skip_decimals(const char **text) {
    const char *const first = *text + 1;
    const digit_run run = scan_digits(first);
    *text = run.end;
    if (run.end == first) {
        return CASE_NOT_A_NUMBER;
    }
    if (run.value != 0) {
        return CASE_FRACTION;
    }
    return run.end - first == 3 ? CASE_THOUSANDS : CASE_FINE;
}

static inline case_error_kind scan_unsigned(const char **text, int64_t *value) {
    const char *const first = *text;
    const digit_run run = scan_digits(first);
    *text = run.end;
    if (run.end == first) {
        return CASE_NOT_A_NUMBER;
    }
    if (run.value > NUMBER_LIMIT) {
        return CASE_PAST_LIMIT;
    }
    *value = (int64_t)run.value;
    return *first == '0' && run.end - first == 3 ? CASE_THOUSANDS : CASE_FINE;
}

static inline case_error_kind scan_number(const char **text, int64_t *value) {
    const bool negative = **text == '-';
    *text = skip_sign(*text);
    const case_error_kind error = scan_unsigned(text, value);
    *value = negative ? -*value : *value;
    return error == CASE_FINE && **text == '.' ? skip_decimals(text) : error;
}

/* Where a board's height begins, if a width has just ended at `text`; else NULL. */
static inline const char *height_after(const char *text, bool boards) {
    const char *const times = skip_spaces(text);
    if (lower_case(*times) != 'x' || (!boards && times != text && times[1] != ' ')) {
        return NULL;
    }
    const char *const height = skip_spaces(times + 1);
    return is_digit(*skip_sign(height)) ? height : NULL;
}

static inline case_error_kind scan_token(const char *text, bool boards, token *next) {
    *next = (token){TOKEN_NUMBER, text, text, 0, 0};
    case_error_kind error = CASE_FINE;
    if (is_latin_letter(*text)) {
        next->kind = TOKEN_CHESS;
        next->x = lower_case(*text++) - 'a';
        error = scan_unsigned(&text, &next->y);
        next->y--;
    } else {
        error = scan_number(&text, &next->x);
        next->y = next->x;
        const char *const height = error == CASE_FINE ? height_after(text, boards) : NULL;
        if (height != NULL) {
            next->kind = TOKEN_BOARD;
            text = height;
            error = scan_number(&text, &next->y);
        }
    }
    if (!ends_token(text) && (next->kind != TOKEN_CHESS || *text != '-' || error != CASE_FINE)) {
        error = CASE_NOT_A_NUMBER;
        while (!ends_token(text)) {
            text++;
        }
    }
    next->to = text;
    return error;
}

/* Passes what may stand between tokens. Notes a second comma, which closes an empty cell. */
static inline const char *skip_between(const char *text, bool after_chess,
                                       const char **second_comma) {
    for (bool comma = false;; text++) {
        const role found = role_of(*text);
        if (found == ROLE_COMMA) {
            *second_comma = comma && *second_comma == NULL ? text : *second_comma;
            comma = true;
        } else if (found == ROLE_PADDING) {
            continue;
        } else if (is_arrow(text)) {
            comma = false;
            text++;
        } else if (!after_chess || *text != '-' || !is_latin_letter(*skip_spaces(text + 1))) {
            return text;
        }
    }
}

case_error_kind split_tokens(const char *text, bool boards, token_list *list) {
    const char *const remark = find_remark(text);
    bool after_chess = false;
    list->padded = false;
    for (list->count = 0; *text != '\0' && list->count < MOST_TOKENS; list->count++) {
        token *const next = &list->tokens[list->count];
        const char *second_comma = NULL;
        text = skip_between(text, after_chess, &second_comma);
        list->padded |= second_comma != NULL;
        if (*text == '\0' || text == remark) {
            break;
        }
        /* Empty cells before and after the numbers are only a spreadsheet's margins. */
        if (second_comma != NULL && list->count > 0) {
            *next = (token){TOKEN_NUMBER, second_comma, second_comma + 1, 0, 0};
            return CASE_EMPTY_CELL;
        }
        const case_error_kind error = scan_token(text, boards, next);
        if (error != CASE_FINE) {
            return error;
        }
        text = next->to;
        after_chess = next->kind == TOKEN_CHESS;
    }
    return CASE_FINE;
}
