/* The files of data/cards: cards that are too odd for the grammar, written in the notation.
 *
 *     Gilded Gargoyle #5d1c02aa #90b3e417: deathrattle:
 *         to_hand([The Coin GAME_005])
 *
 * An entry starts with a card's name or id, and serves each version of that card whose text has
 * one of those hashes. Indented lines go on with it, and a line that starts with // is a comment.
 */
#ifndef OUTS_CATALOG_CARD_ENTRIES_H
#define OUTS_CATALOG_CARD_ENTRIES_H

#include "cards/ability/tree.h"

enum { ENTRY_MOST_WORDINGS = 6 };

/* The strings are not ended by a NUL. */
typedef struct card_entry {
    const char *subject;
    const char *notation; /* NULL if the line is of another shape */
    uint32_t subject_length;
    uint32_t notation_length;
    uint32_t wordings[ENTRY_MOST_WORDINGS];
    uint32_t wording_count;
} card_entry;

typedef struct card_entries {
    card_entry *items;
    size_t count;
    size_t capacity;
} card_entries;

/* The text of all the files. */
const char *card_entries_built_in(void);

/* `lines` must outlive the entries. Start them as {0}, and free `items` even after a failure. */
bool card_entries_read(const char *lines, card_entries *entries, failure *why);

/* An entry for the card's id goes before one for its name. NULL if there is none. */
const card_entry *card_entries_find(const card_entries *entries, const printed_card *card,
                                    uint32_t wording_of_card);

/* NULL on failure. */
ability_node *card_entry_tree(const card_entry *entry, arena *memory, failure *why);

#endif
