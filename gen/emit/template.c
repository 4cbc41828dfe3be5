#include "emit/template.h"

#include "embedded/library_source.h"
#include "embedded/status_header.h"
#include "emit/name.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { WORD_SIZE = 2 * LONGEST_NAME };

static const char PLACEHOLDER[] = "NAME";
static const char PART_CONDITION[] = "#ifndef WITHOUT_";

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

/* A bit for each #if that is open, the innermost lowest. */
typedef struct {
    uint32_t on_part;  /* it is one that we resolve, */
    uint32_t dropping; /* and this branch of it is left out */
} open_conditions;

static bool is_listed(const char *text, const char *const *words) {
    while (*words != NULL && !is_word_at(text, *words)) {
        words++;
    }
    return *words != NULL;
}

/* Takes note of a line, and says whether it is to be written. */
static bool keeps_line(open_conditions *open, const char *line, const char *const *parts) {
    bool resolved = false;
    if (begins_with(line, "#if")) {
        resolved = begins_with(line, PART_CONDITION);
        const bool dropped = resolved && !is_listed(line + strlen(PART_CONDITION), parts);
        *open = (open_conditions){open->on_part << 1 | resolved, open->dropping << 1 | dropped};
    } else if (begins_with(line, "#else")) {
        resolved = (open->on_part & 1) != 0;
        open->dropping ^= resolved;
    } else if (begins_with(line, "#endif")) {
        resolved = (open->on_part & 1) != 0;
        *open = (open_conditions){open->on_part >> 1, open->dropping >> 1};
    }
    return !resolved && open->dropping == 0;
}

static const char *next_line(const char *line) {
    return strchr(line, '\n') + 1;
}

void template_copy(c_file *file, const char *text, const char *const *parts) {
    for (open_conditions open = {0, 0}; *text != '\0'; text = next_line(text)) {
        if (keeps_line(&open, text, parts)) {
            output_write(file, text, (size_t)(next_line(text) - text));
        }
    }
}

/* Up to the end, or to a line that stands for another text, which it returns. */
static const char *write_lines(c_file *file, const char *line, const template_filling *filling) {
    for (open_conditions open = {0, 0}; *line != '\0' && !begins_with(line, "TEXT_OF_");
         line = next_line(line)) {
        if (keeps_line(&open, line, filling->parts)) {
            write_line(file, line, filling);
        }
    }
    return line;
}

void template_write(c_file *file, const char *text, const template_filling *filling) {
    for (; *(text = write_lines(file, text, filling)) != '\0'; text = next_line(text)) {
        (void)write_lines(
            file, is_word_at(text, "TEXT_OF_LIBRARY") ? library_source : status_header, filling);
    }
}
