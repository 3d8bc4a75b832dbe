/* The cards that a name can mean in cards.odds, whatever the game: those of data/cards.json, and
 * those of a HearthstoneJSON file. Where the game is Hearthstone, the library's come after them. A
 * catalogue does not change between loads, so threads may share it. */
#ifndef OUTS_CATALOG_CATALOG_H
#define OUTS_CATALOG_CATALOG_H

#include <jansson.h>

#include "cards/counted/card.h"
#include "catalog/card_record.h"
#include "catalog/library.h"
#include "catalog/names.h"
#include "catalog/reading.h"

/* One version of a card. */
typedef struct catalog_card {
    const char *name;
    const char *set;             /* NULL for a built-in card */
    uint32_t id;                 /* the dbfId; 0 for a built-in card */
    uint32_t rank;               /* of the versions of a name, the lowest is the one meant */
    json_t *source;              /* the file's record, or a built-in card's entry */
    const card_library *library; /* in place of `source`, for a card that only the library has */
    uint32_t index;
} catalog_card;

typedef struct catalog {
    json_t *built_in;
    json_t *file;        /* NULL until one is loaded */
    catalog_card *cards; /* by rank */
    size_t card_count;
    name_index names; /* values are places in `cards`; hero skins are left out */
    const catalog_card **by_id;
    size_t id_count;
} catalog;

/* The built-in cards alone. NULL if memory ran out. */
catalog *catalog_new(void);
void catalog_free(catalog *cards);

/* Replaces any earlier file. After a failure the catalogue is as it was. */
bool catalog_load(catalog *cards, json_t *file, failure *why);

/* These give NULL where there is no such card. */
const catalog_card *catalog_find_id(const catalog *cards, uint32_t id);
const catalog_card *catalog_find_name(const catalog *cards, const name_key *name);
const catalog_card *catalog_find_version(const catalog *cards, const name_key *name,
                                         const char *set);

/* The version for one of the library's cards: the file's, or else one made in `memory`. NULL if
 * memory ran out. */
const catalog_card *catalog_adopt(const catalog *cards, const card_library *library, uint32_t index,
                                  arena *memory);

/* Adds the shortest words that mean just this version: its name, "Name (SET)", or its id. With
 * `name_taken`, not the name alone. */
void catalog_write_key(const catalog *cards, const catalog_card *version, bool name_taken,
                       text *out);

/* Makes the card under `name`, as the functions of reading.h do. */
bool catalog_make_card(const catalog *cards, library_opener opener, const catalog_card *version,
                       const char *name, card *made, card_reading *reading, failure *why);

/* A hero's class, such as "MAGE", and the name of a class's basic power. NULL if not known. */
const char *catalog_hero_class(const card_library *library, uint32_t hero);
const char *catalog_class_power(const catalog *cards, const char *class_name);

#endif
