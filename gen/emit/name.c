#include "emit/name.h"

#include "text/ascii.h"
#include "text/digits.h"
#include "text/path.h"

#include <stdio.h>
#include <string.h>

/* Of C and of C++, which may include the header too. */
static const char KEYWORDS[] =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue decltype default delete do double dynamic_cast else enum explicit export"
    " extern false float for friend goto if inline int long mutable namespace new noexcept not"
    " not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires"
    " restrict return short signed sizeof static static_assert static_cast struct switch template"
    " this thread_local throw true try typedef typeid typename typeof typeof_unqual union unsigned"
    " using virtual void volatile wchar_t while xor xor_eq ";

/* NAME.h would hide these from a program that has its folder on the include path. They are the
 * standard headers, and those that the usual C libraries include from them. */
static const char HEADERS[] =
    " assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal"
    " stdalign stdarg stdatomic stdbit stdbool stdckdint stddef stdint stdio stdlib stdnoreturn"
    " string tgmath threads time uchar wchar wctype"
    " alloca corecrt crtdefs endian features libintl malloc newlib pthread sched strings unistd"
    " vadefs ";

c_name name_of_file(const char *path) {
    const char *start = path;
    for (const char *at = path; *at != '\0'; at++) {
        start = *at == '/' || *at == '\\' ? at + 1 : start;
    }
    c_name name;
    (void)snprintf(name.text, sizeof name.text, "%.*s", stem_length(start), start);
    for (char *dash = name.text; (dash = strchr(dash, '-')) != NULL;) {
        *dash = '_';
    }
    return name;
}

c_file_name file_named(const char *name, const char *ending) {
    c_file_name file;
    (void)snprintf(file.text, sizeof file.text, "%s%s", name, ending);
    return file;
}

bool name_is_word(const char *name) {
    size_t length = 0;
    while (is_latin_letter(name[length]) || is_digit(name[length]) || name[length] == '_') {
        length++;
    }
    return name[length] == '\0' && length >= 1 && length <= LONGEST_NAME;
}

bool name_is_identifier(const char *name) {
    return name_is_word(name) && is_latin_letter(name[0]);
}

static bool is_listed(const char *list, const char *name, bool any_case) {
    char word[LONGEST_NAME + 3];
    (void)snprintf(word, sizeof word, " %s ", name);
    for (char *letter = word; any_case && *letter != '\0'; letter++) {
        *letter = lower_case(*letter);
    }
    return strstr(list, word) != NULL;
}

bool name_hides_header(const char *name) {
    /* Some file systems ignore letter case. */
    return is_listed(HEADERS, name, true);
}

const char *name_refusal(const char *name) {
    if (!name_is_identifier(name)) {
        return "is not a letter and then up to 63 letters, digits or _";
    }
    if (is_listed(KEYWORDS, name, false)) {
        return "is a keyword of C or C++";
    }
    return name_hides_header(name) ? "would hide a header of the C library" : NULL;
}
