/* The library's cards by any part of their names. */
#include <stdlib.h>
#include <string.h>

#include "catalog/library_state.h"

typedef struct match {
    const char *key;
    uint32_t index;
    uint32_t distance; /* the lowest is shown first */
    uint32_t version;
} match;

static int compare_matches(const void *left, const void *right)
{
    const match *first = left;
    const match *second = right;
    if (first->distance != second->distance) {
        return first->distance < second->distance ? -1 : 1;
    }
    int order = strcmp(first->key, second->key);
    return order != 0 ? order : (int)first->version - (int)second->version;
}

/* The card's place among the versions of its name that are of `types`; UINT32_MAX for none. */
static uint32_t version_place(const card_library *cards, uint32_t index, uint32_t types)
{
    uint32_t versions[LIBRARY_MOST_VERSIONS];
    uint32_t count = library_versions(cards, library_listing(cards, index)->name.key, versions);
    for (uint32_t i = 0, place = 0; i < count; i++) {
        if (library_may_mean(cards, versions[i], types)) {
            if (versions[i] == index) {
                return place;
            }
            place++;
        }
    }
    return UINT32_MAX;
}

static bool is_held(const name_key *typed, const char *key, size_t *distance)
{
    const char *found = strstr(key, typed->letters);
    *distance = found != key ? 2 : strcmp(key, typed->letters) != 0;
    return found != NULL;
}

uint32_t *library_search(const card_library *cards, const char *typed, uint32_t types,
                         bool versions, uint32_t *count)
{
    match *matches = calloc(cards->count + 1, sizeof *matches);
    uint32_t *indexes = matches ? calloc(cards->count + 1, sizeof *indexes) : NULL;
    name_key key;
    name_fold(typed, &key);
    *count = 0;
    for (int pass = 0; indexes && pass < 2 && *count == 0; pass++) {
        for (uint32_t index = 0; index < cards->count; index++) {
            const listing *card = library_listing(cards, index);
            size_t distance = 0;
            if (!(pass == 0 ? is_held : name_is_near)(&key, card->name.key, &distance)) {
                continue;
            }
            uint32_t place = version_place(cards, index, types);
            if (place == 0 || (versions && place != UINT32_MAX)) {
                matches[(*count)++] = (match){card->name.key, index,
                                              2 * (uint32_t)distance + !card->collectible, place};
            }
        }
    }
    if (indexes) {
        qsort(matches, *count, sizeof *matches, compare_matches);
        for (uint32_t i = 0; i < *count; i++) {
            indexes[i] = matches[i].index;
        }
    }
    free(matches);
    return indexes;
}
