#include "catalog/lower/verdict.h"

#include <string.h>

const char *const CARD_STATUS_NAMES[] = {"full", "partial", "unmodelled", NULL};

bool phrase_list_add(arena *memory, phrase_list *list, const char *words)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], words) == 0) {
            return true;
        }
    }
    const char **items = (const char **)arena_take(memory, (list->count + 1) * sizeof *items);
    const char *copy = arena_copy_string(memory, words, strlen(words));
    if (!items || !copy) {
        return false;
    }
    for (uint32_t i = 0; i < list->count; i++) {
        items[i] = list->items[i];
    }
    items[list->count] = copy;
    *list = (phrase_list){items, list->count + 1};
    return true;
}
