/* Hearthstone's cards for the board: the built-in ones, and those of a HearthstoneJSON file over
 * them. A card's facts and abilities are read when they are first asked for, and then kept. Threads
 * may share a library, and whatever it returns lives as long as it does. */
#ifndef OUTS_CATALOG_LIBRARY_H
#define OUTS_CATALOG_LIBRARY_H

#include <jansson.h>

#include "cards/board/card.h"
#include "core/text.h"

typedef struct card_library card_library;

/* `file` is NULL, or a list that catalog_file_read gave, of which the library keeps a reference.
 * NULL on failure. */
card_library *library_new(json_t *file, failure *why);
void library_free(card_library *cards);

/* The game's build that the built-in cards are from, such as "255790". */
const char *library_build(void);

const card_source *library_source(const card_library *cards);

/* Every index is below this. */
uint32_t library_count(const card_library *cards);

const printed_card *library_facts(const card_library *cards, uint32_t index);

/* NULL if memory ran out. For an enchantment it may be a part of the card that makes it. */
const board_card *library_card(const card_library *cards, uint32_t index);

/* The card's English text if the file has the card, else NULL. */
const char *library_text(const card_library *cards, uint32_t index);

/* These give an index, or CARD_NOT_FOUND. */
uint32_t library_find_dbf_id(const card_library *cards, uint32_t dbf_id);
uint32_t library_find_id(const card_library *cards, const char *id);

/* A bit for each type of card. */
enum {
    TYPES_ON_BOARD = 1 << LABEL_MINION | 1 << LABEL_LOCATION,
    TYPES_IN_HAND = TYPES_ON_BOARD | 1 << LABEL_SPELL | 1 << LABEL_WEAPON | 1 << LABEL_HERO
};

/* What decides between the cards that share a name. */
typedef struct card_preference {
    uint32_t types;       /* these come first, but a card of another type is still found */
    const uint32_t *deck; /* indexes of the deck's own cards, which come next; may be NULL */
    uint32_t deck_count;
} card_preference;

/* The card that a name, the start of one, "Name (SET)", a dbfId, a game id, "EX1_145/1" or "blank"
 * means. It fails with the nearest names. For an id that is not known it succeeds, with NULL. */
bool library_lookup(const card_library *cards, const char *typed, card_preference wanted,
                    const board_card **found, failure *why);

/* Whether that would find a card, for telling a comma or a number inside a name from one between
 * names. */
bool library_knows(const card_library *cards, const char *typed);

/* An unmodelled card of `type` for an id that is not known. `serial` counts such cards from 0
 * within one request, and is below 2^16. NULL if memory ran out. */
const board_card *library_stand_in(const card_library *cards, arena *memory, const char *id,
                                   card_label type, uint32_t serial);

/* Adds a sentence that names such ids, and says how to get newer cards. */
void library_write_unknown_ids(const card_library *cards, const char *ids, text *out);

/* Adds the shortest words that mean just this card again, with or without that deck. */
void library_write_key(const card_library *cards, const board_card *card, card_preference wanted,
                       text *out);

/* The cards of `types` whose names hold `typed`, or else the nearest ones, best first: whole names,
 * then those that start so, each with tokens last. Without `versions`, one card of each name. The
 * caller frees the indexes; NULL if memory ran out. */
uint32_t *library_search(const card_library *cards, const char *typed, uint32_t types,
                         bool versions, uint32_t *count);

/* The index of the card that `frame` becomes with two modules of the sideboard, as Zilliax does, or
 * else its own. In a deck, that card is what any id of its frame means. */
uint32_t library_assemble(const card_library *cards, const printed_card *frame,
                          const printed_card *const *sideboard, uint32_t count);

typedef struct card_list {
    const printed_card *const *cards;
    uint32_t count;
} card_list;

/* The collectible cards of a format, one version of each. With a file,
 * they are its cards alone. `cards` is NULL if memory ran out. */
card_list library_format_pool(const card_library *cards, bool wild);

/* The same for some sets, in any letter case; the list lives in `memory`. It fails on a set that
 * holds no collectible card. */
bool library_sets_pool(const card_library *cards, const char *const *sets, uint32_t set_count,
                       arena *memory, card_list *pool, failure *why);

/* Whether some version of the card is in Standard. A card that is not collectible fits any format.
 */
bool library_in_standard(const card_library *cards, const printed_card *card);

/* The class of a deck code's hero; LABEL_COUNT if it is not known. */
card_label library_hero_class(const card_library *cards, uint32_t dbf_id);

/* The index of a class's basic or upgraded power; CARD_NOT_FOUND for any other label. */
uint32_t library_class_power(const card_library *cards, card_label class_label, bool upgraded);

#endif
