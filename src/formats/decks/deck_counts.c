#include "formats/decks/deck_counts.h"

#include <string.h>

bool field_deck_counts(const field *at, deck_list *list)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (at->value, name, value) {
        list_entry entry = {0};
        if (!field_whole32(FIELD_KEY(at, name), 0, LIST_MOST_COPIES, &entry.count)) {
            return false;
        }
        if (!deck_list_add(list, name, strlen(name), entry, at->why)) {
            return field_fail(at);
        }
    }
    return true;
}
