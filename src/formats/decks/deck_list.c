#include "formats/decks/deck_list.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "formats/decks/deck_words.h"

enum { MAGIC_DECK = 60, MAGIC_SMALL_DECK = 40, MAGIC_COMMANDER_DECK = 100, MAGIC_SIDEBOARD = 15 };

void deck_list_clear(deck_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        for (uint32_t tag = 0; tag < list->entries[i].tag_count; tag++) {
            free(list->entries[i].tags[tag]);
        }
        free(list->entries[i].tags);
        free(list->entries[i].name);
    }
    free(list->entries);
    free(list->title);
    text_clear(&list->notes);
    *list = (deck_list){0};
}

bool deck_list_add(deck_list *list, const char *name, size_t length, list_entry entry, failure *why)
{
    if (list->count == LIST_MOST_ENTRIES) {
        return fail_limit(why, "has more entries than the limit of %d", LIST_MOST_ENTRIES);
    }
    if (length > LIST_LONGEST_NAME) {
        return fail_limit(why, "the name \"%.40s...\" is longer than the limit of %d bytes", name,
                          LIST_LONGEST_NAME);
    }
    if (!ARRAY_MAKE_ROOM(list->entries, list->count, list->capacity)) {
        return fail_memory(why);
    }
    entry.name = strndup(name, length);
    if (!entry.name) {
        return fail_memory(why);
    }
    list->entries[list->count++] = entry;
    return true;
}

bool list_entry_add_tag(list_entry *entry, const char *tag, size_t length, failure *why)
{
    if (entry->tag_count == LIST_MOST_TAGS || length > LIST_LONGEST_NAME) {
        return fail_limit(why, "\"%.60s\" is past the limit of %d categories, of %d bytes each",
                          entry->name, LIST_MOST_TAGS, LIST_LONGEST_NAME);
    }
    char **tags = realloc(entry->tags, (entry->tag_count + 1) * sizeof *tags);
    if (!tags) {
        return fail_memory(why);
    }
    entry->tags = tags;
    tags[entry->tag_count] = strndup(tag, length);
    if (!tags[entry->tag_count]) {
        return fail_memory(why);
    }
    entry->tag_count++;
    return true;
}

bool deck_list_is_basic_land(const char *name)
{
    return deck_land_colour(span_of(name)) != NULL;
}

uint64_t deck_list_size(const deck_list *list, deck_section section)
{
    uint64_t size = 0;
    for (size_t i = 0; i < list->count; i++) {
        size += list->entries[i].section == section ? list->entries[i].count : 0;
    }
    return size;
}

static bool fits_sideboard(uint64_t above, uint64_t below, bool sole_gap, bool from_magic)
{
    if (above + below == MAGIC_COMMANDER_DECK && above > MAGIC_DECK) {
        return below <= 2; /* the commander, or a pair of them */
    }
    if (above >= MAGIC_DECK) {
        return below <= MAGIC_SIDEBOARD || (sole_gap && from_magic);
    }
    return sole_gap && from_magic && above + below != MAGIC_DECK &&
           (above == MAGIC_SMALL_DECK ||
            (below <= MAGIC_SIDEBOARD && above + below != MAGIC_SMALL_DECK));
}

uint64_t deck_list_split_at_gap(deck_list *list, bool from_magic)
{
    if (list->form == FORM_YDK || deck_list_size(list, SECTION_SIDEBOARD) > 0) {
        return 0;
    }
    size_t gaps = 0;
    for (size_t i = 0; i < list->count; i++) {
        gaps += list->entries[i].after_gap && list->entries[i].section == SECTION_MAIN;
    }
    uint64_t size = deck_list_size(list, SECTION_MAIN);
    uint64_t above = 0;
    bool below_line = false;
    for (size_t i = 0; i < list->count; i++) {
        list_entry *entry = &list->entries[i];
        if (entry->section != SECTION_MAIN) {
            continue;
        }
        below_line = below_line || (entry->after_gap &&
                                    fits_sideboard(above, size - above, gaps == 1, from_magic));
        entry->section = below_line ? SECTION_SIDEBOARD : SECTION_MAIN;
        above += below_line ? 0 : entry->count;
    }
    return size - above;
}
