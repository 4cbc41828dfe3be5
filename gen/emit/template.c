#include "emit/template.h"

#include "embedded/library_source.h"
#include "embedded/status_header.h"
#include "emit/name.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { WORD_SIZE = 2 * LONGEST_NAME };

static const char PLACEHOLDER[] = "NAME";
static const char LAYOUT_CONDITION[] = "#ifndef WITHOUT_";

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static size_t word_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_') {
        length++;
    }
    return length;
}

static bool is_word_at(const char *text, const char *word) {
    return begins_with(text, word) && word_length(text) == strlen(word);
}

/* What NAME becomes before this ending, such as "_CELLS". */
static c_name name_before(const template_filling *filling, const char *ending) {
    c_name name;
    (void)snprintf(name.text, sizeof name.text, "%s", filling->name);
    const bool capitals = ending[0] == '_' && isupper((unsigned char)ending[1]);
    for (char *letter = name.text; capitals && *letter != '\0'; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return name;
}

static bool is_public(const template_filling *filling, const char *word) {
    const size_t length = strlen(filling->name);
    if (strlen(word) <= length || word[length] != '_' ||
        !begins_with(word, name_before(filling, word + length).text)) {
        return false;
    }
    for (const char *at = filling->header; (at = strstr(at, PLACEHOLDER)) != NULL;) {
        at += strlen(PLACEHOLDER);
        if (is_word_at(at, word + length)) {
            return true;
        }
    }
    return false;
}

static void write_word(c_file *file, const char *word, const template_filling *filling) {
    if (strcmp(word, PLACEHOLDER) == 0 || begins_with(word, "NAME_")) {
        const char *const ending = word + strlen(PLACEHOLDER);
        c_file_print(file, "%s%s", name_before(filling, ending).text, ending);
        return;
    }
    for (const template_value *value = filling->values; value->word != NULL; value++) {
        if (strcmp(word, value->word) == 0) {
            c_file_print(file, "%" PRIu32, value->number);
            return;
        }
    }
    c_file_print(file, "%s%s", word, is_public(filling, word) ? "_" : "");
}

static void write_line(c_file *file, const char *at, const template_filling *filling) {
    while (*at != '\n') {
        const size_t length = word_length(at);
        char word[WORD_SIZE];
        (void)snprintf(word, sizeof word, "%.*s", length == 0 ? 1 : (int)length, at);
        write_word(file, word, filling);
        at += strlen(word);
    }
    c_file_print(file, "\n");
}

/* Where a line stands in a condition on the layout. Those do not nest in one another. */
typedef struct {
    uint32_t depth; /* 0 outside it, and above 1 in another kind of condition inside it */
    bool dropping;
} layout_condition;

/* Takes note of a line, and says whether it is to be written. */
static bool keeps_line(layout_condition *condition, const char *line, const char *layout) {
    if (condition->depth == 0) {
        if (!begins_with(line, LAYOUT_CONDITION)) {
            return true;
        }
        *condition = (layout_condition){1, !is_word_at(line + strlen(LAYOUT_CONDITION), layout)};
        return false;
    }
    if (begins_with(line, "#if")) {
        condition->depth++;
    } else if (begins_with(line, "#endif") && --condition->depth == 0) {
        return false;
    } else if (begins_with(line, "#else") && condition->depth == 1) {
        condition->dropping = !condition->dropping;
        return false;
    }
    return !condition->dropping;
}

static void write_lines(c_file *file, const char *line, const char *end,
                        const template_filling *filling) {
    for (layout_condition condition = {0, false}; line != end; line = strchr(line, '\n') + 1) {
        if (keeps_line(&condition, line, filling->layout)) {
            write_line(file, line, filling);
        }
    }
}

void template_write(c_file *file, const char *text, const template_filling *filling) {
    for (const char *mark; (mark = strstr(text, "TEXT_OF_")) != NULL;
         text = strchr(mark, '\n') + 1) {
        const char *const inserted =
            is_word_at(mark, "TEXT_OF_LIBRARY") ? library_source : status_header;
        write_lines(file, text, mark, filling);
        write_lines(file, inserted, strchr(inserted, '\0'), filling);
    }
    write_lines(file, text, strchr(text, '\0'), filling);
}
