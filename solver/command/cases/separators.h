/* What may stand around and between the numbers, or the column names, of a folded line. */
#ifndef FEWEST_COMMAND_CASES_SEPARATORS_H
#define FEWEST_COMMAND_CASES_SEPARATORS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { ROLE_OTHER, ROLE_PADDING, ROLE_COMMA, ROLE_END } role;

static inline role role_of(char character) {
    static const uint8_t roles[128] = {
        ['\0'] = ROLE_END,    [' '] = ROLE_PADDING,  ['('] = ROLE_PADDING, [')'] = ROLE_PADDING,
        ['['] = ROLE_PADDING, [']'] = ROLE_PADDING,  ['{'] = ROLE_PADDING, ['}'] = ROLE_PADDING,
        ['"'] = ROLE_PADDING, ['\''] = ROLE_PADDING, [','] = ROLE_COMMA,   [';'] = ROLE_COMMA};
    return (role)roles[(uint8_t)character];
}

static inline bool is_arrow(const char *text) {
    return text[0] == '-' && text[1] == '>';
}

static inline bool ends_token(const char *text) {
    return role_of(*text) != ROLE_OTHER || is_arrow(text);
}

#endif
