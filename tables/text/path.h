/* The parts of a file's path. */
#ifndef FEWEST_TABLES_TEXT_PATH_H
#define FEWEST_TABLES_TEXT_PATH_H

#include <string.h>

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

/* From the last dot of a file's name; empty if it has none. */
static inline const char *ending_of(const char *name) {
    const char *const dot = strrchr(name, '.');
    return dot != NULL ? dot : name + strlen(name);
}

#endif
