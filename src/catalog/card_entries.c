#include "catalog/card_entries.h"

#include <stdlib.h>
#include <string.h>

#include "cards/ability/notation.h"
#include "core/array.h"

extern const char data_cards[];

const char *card_entries_built_in(void)
{
    return data_cards;
}

static const char *entry_end(const char *start)
{
    const char *end = start + strcspn(start, "\n");
    while (end[0] == '\n' && end[1] == ' ') {
        end += 1 + strcspn(end + 1, "\n");
    }
    return end;
}

static card_entry read_entry(const char *start, const char *end)
{
    const char *at = start + strcspn(start, "#\n");
    card_entry entry = {.subject = start, .subject_length = (uint32_t)(at - start)};
    entry.subject_length -= at > start && at[-1] == ' ';
    while (*at == '#' && strspn(at + 1, "0123456789abcdef") == 8 &&
           entry.wording_count < ENTRY_MOST_WORDINGS) {
        entry.wordings[entry.wording_count++] = (uint32_t)strtoul(at + 1, NULL, 16);
        at += 9 + (at[9] == ' ');
    }
    if (*at == ':' && entry.wording_count > 0) {
        entry.notation = at + 1;
        entry.notation_length = (uint32_t)(end - entry.notation);
    }
    return entry;
}

bool card_entries_read(const char *lines, card_entries *entries, failure *why)
{
    for (const char *at = lines + strspn(lines, "\r\n"); *at; at += strspn(at, "\r\n")) {
        const char *end = entry_end(at);
        if (strncmp(at, "//", 2) != 0) {
            if (!ARRAY_MAKE_ROOM(entries->items, entries->count, entries->capacity)) {
                return fail_memory(why);
            }
            entries->items[entries->count++] = read_entry(at, end);
        }
        at = end;
    }
    return true;
}

static bool is_about(const card_entry *entry, const char *subject)
{
    return strncmp(entry->subject, subject, entry->subject_length) == 0 &&
           subject[entry->subject_length] == '\0';
}

const card_entry *card_entries_find(const card_entries *entries, const printed_card *card,
                                    uint32_t wording_of_card)
{
    const card_entry *by_name = NULL;
    for (size_t i = 0; i < entries->count; i++) {
        const card_entry *entry = &entries->items[i];
        for (uint32_t k = 0; k < entry->wording_count; k++) {
            if (entry->wordings[k] != wording_of_card || !entry->notation) {
                continue;
            }
            if (is_about(entry, card->id)) {
                return entry;
            }
            /* An enchantment often has its maker's name and text, but is not played. */
            if (card->type != LABEL_ENCHANTMENT && is_about(entry, card->name)) {
                by_name = entry;
            }
        }
    }
    return by_name;
}

ability_node *card_entry_tree(const card_entry *entry, arena *memory, failure *why)
{
    if (!entry->notation) {
        (void)fail_invalid(why, "an entry is written `Name #1a2b3c4d: abilities`");
        return NULL;
    }
    const char *line = arena_copy_string(memory, entry->notation, entry->notation_length);
    if (!line) {
        (void)fail_memory(why);
        return NULL;
    }
    return notation_read(memory, SORT_ABILITY, line, (notation_blanks){0}, why);
}
