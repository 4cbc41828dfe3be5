/* An array that grows. All zeros at first; release `items` with free(). */
#ifndef FEWEST_TABLES_VECTOR_H
#define FEWEST_TABLES_VECTOR_H

#include "huge_pages.h"

typedef struct {
    void *items;
    size_t count, room;
} vector;

/* Makes room for `more` items, and returns the first, which is not yet counted. NULL
 * if memory runs out. */
static inline void *vector_reserve(vector *list, size_t more, size_t item_size) {
    if (list->items == NULL || list->room - list->count < more) {
        const uint64_t room = (uint64_t)list->count + list->count / 2 + more + 16;
        void *const items =
            room <= SIZE_MAX / item_size ? realloc(list->items, (size_t)room * item_size) : NULL;
        if (items == NULL) {
            return NULL;
        }
        list->items = on_huge_pages(items, (size_t)room * item_size);
        list->room = (size_t)room;
    }
    return (uint8_t *)list->items + list->count * item_size;
}

/* The same, but counts them. */
static inline void *vector_extend(vector *list, size_t more, size_t item_size) {
    void *const first = vector_reserve(list, more, item_size);
    list->count += first == NULL ? 0 : more;
    return first;
}

#endif
