/* What a typed name means. docs/reference/catalog.md gives the order in which meanings are tried.
 */
#ifndef OUTS_CATALOG_LOOKUP_H
#define OUTS_CATALOG_LOOKUP_H

#include "catalog/catalog.h"
#include "formats/decks/deck_list.h"

typedef enum name_rule {
    NAMES_KNOWN,     /* a name must be a card's, or the start of one */
    NAMES_OPEN,      /* a name that is no card's stands for itself */
    NAMES_OTHER_GAME /* likewise, and the catalogue's cards are not meant */
} name_rule;

typedef struct name_scope {
    const catalog *cards;
    const card_library *library; /* NULL unless the deck is known to be Hearthstone's */
    arena *memory;               /* for the versions of the library's cards */
    json_t *defined;             /* the user's cards by name, or NULL */
    name_index defined_names;
    name_index listed_names; /* of the deck, once it has been read; the values are the caller's */
    bool list_is_whole;      /* so that a name from the hand is likely to be in it */
    name_rule rule;
} name_scope;

typedef enum card_origin {
    ORIGIN_USER,
    ORIGIN_ALWAYS_DEFINED,
    ORIGIN_CATALOG,
    ORIGIN_TOKEN, /* defined by the text of the card that gives it */
    ORIGIN_UNKNOWN_ID,
    ORIGIN_NAME_ONLY,
    ORIGIN_LISTED /* the deck's own card `listed` */
} card_origin;

typedef struct card_meaning {
    card_origin origin;
    char name[NAME_KEY_SIZE];
    const catalog_card *version; /* of a catalogue's card, and of one that the user's overrides */
    uint32_t id;
    name_range listed;
    defined_card token; /* as its giver's text defines it */
} card_meaning;

bool name_scope_init(name_scope *scope, const catalog *cards, json_t *defined, failure *why);
void name_scope_clear(name_scope *scope);

/* Fails, with the nearest names, where the name has no meaning or several. */
bool lookup_name(const name_scope *scope, const char *typed, card_meaning *meaning, failure *why);

/* A name in a card's own effect must be whole, and has a meaning even if no card bears it. */
void lookup_whole_name(const name_scope *scope, const char *name, card_meaning *meaning);

name_matches lookup_nearest(const name_scope *scope, const char *typed);

/* For the list reader. It borrows `scope`. */
name_oracle lookup_oracle(name_scope *scope);

/* The rule that suits a deck of no stated game. `any_name_serves` where the goal needs no card to
 * be understood. */
name_rule lookup_choose_rule(const name_scope *scope, const deck_list *list, bool any_name_serves);

/* Whether nearly all the list's names are the library's, though it names no game. */
bool lookup_is_hearthstone(const name_scope *scope, const card_library *library,
                           const deck_list *list);

/* Whether the list's form, or a basic land in it, shows it to be Magic's or Yu-Gi-Oh's. */
bool lookup_is_other_game(const name_scope *scope, const deck_list *list);

#endif
