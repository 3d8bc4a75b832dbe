/* Arrays that grow by doubling. */
#ifndef OUTS_CORE_ARRAY_H
#define OUTS_CORE_ARRAY_H

#include <stdint.h>
#include <stdlib.h>

/* If memory runs out, returns `items` with `*capacity` as it was. */
static inline void *array_grow(void *items, size_t *capacity, size_t item_size)
{
    size_t wanted = *capacity > 0 ? 2 * *capacity : 16;
    void *grown = wanted <= SIZE_MAX / 2 / item_size ? realloc(items, wanted * item_size) : NULL;
    *capacity = grown ? wanted : *capacity;
    return grown ? grown : items;
}

/* Makes room for one more item; false if memory ran out. */
#define ARRAY_MAKE_ROOM(items, count, capacity)                                                    \
    ((count) < (capacity) ||                                                                       \
     ((items) = array_grow(items, &(capacity), sizeof *(items)), (count) < (capacity)))

#endif
