#include "core/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK_BYTES = 1024, LARGEST_BLOCK_BYTES = 1 << 16 };

struct arena_block {
    struct arena_block *older;
    size_t used;
    size_t size;
    max_align_t bytes[];
};

void *arena_take(arena *memory, size_t size)
{
    if (size > SIZE_MAX / 2) {
        return NULL;
    }
    size = (size + _Alignof(max_align_t) - 1) & ~(_Alignof(max_align_t) - 1);
    struct arena_block *block = memory->newest;
    if (!block || block->size - block->used < size) {
        size_t wanted = block ? block->size : FIRST_BLOCK_BYTES / 2;
        wanted = wanted < LARGEST_BLOCK_BYTES / 2 ? 2 * wanted : LARGEST_BLOCK_BYTES;
        wanted = wanted > size ? wanted : size;
        block = calloc(1, sizeof *block + wanted);
        if (!block) {
            return NULL;
        }
        block->older = memory->newest;
        block->size = wanted;
        memory->newest = block;
    }
    block->used += size;
    return (char *)block->bytes + block->used - size;
}

char *arena_copy_string(arena *memory, const char *string, size_t length)
{
    char *copy = arena_take(memory, length + 1);
    return copy ? memcpy(copy, string, length) : NULL;
}

void arena_clear(arena *memory)
{
    while (memory->newest) {
        struct arena_block *older = memory->newest->older;
        free(memory->newest);
        memory->newest = older;
    }
}
