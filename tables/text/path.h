/* The parts of a file's path. */
#ifndef FEWEST_TABLES_TEXT_PATH_H
#define FEWEST_TABLES_TEXT_PATH_H

#include <stdbool.h>
#include <string.h>
#include <strings.h>

#ifdef _WIN32
#define FOLDER_SEPARATORS "/\\"
#else
#define FOLDER_SEPARATORS "/"
#endif

/* How much of the path names its folder, with the last separator. */
static inline int folder_length(const char *path) {
    const char *name = path;
    for (const char *end; (end = strpbrk(name, FOLDER_SEPARATORS)) != NULL;) {
        name = end + 1;
    }
    return (int)(name - path);
}

/* In either letter case. */
static inline bool ends_with(const char *path, const char *ending) {
    return strlen(path) >= strlen(ending) &&
           strcasecmp(path + strlen(path) - strlen(ending), ending) == 0;
}

/* An editor that saves plain text may add an ending of its own to a definition's. */
#define SAVED_AS_TEXT ".puzzle.txt"

/* How much of a file's name stands before its ending. */
static inline int stem_length(const char *name) {
    if (ends_with(name, SAVED_AS_TEXT)) {
        return (int)(strlen(name) - strlen(SAVED_AS_TEXT));
    }
    const char *const dot = strrchr(name, '.');
    return (int)(dot != NULL ? (size_t)(dot - name) : strlen(name));
}

#endif
