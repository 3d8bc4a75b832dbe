/* Many small pieces of memory that are freed together. Start an arena as {0}. */
#ifndef OUTS_CORE_ARENA_H
#define OUTS_CORE_ARENA_H

#include <stddef.h>

typedef struct arena {
    struct arena_block *newest;
} arena;

/* Zeroed, and aligned for any type. NULL if memory ran out. */
void *arena_take(arena *memory, size_t size);

/* The first `length` bytes, and a NUL. */
char *arena_copy_string(arena *memory, const char *string, size_t length);

void arena_clear(arena *memory);

#endif
