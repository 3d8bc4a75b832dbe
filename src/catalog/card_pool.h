/* The different cards that one request names, each made once, from wherever it is defined. */
#ifndef OUTS_CATALOG_CARD_POOL_H
#define OUTS_CATALOG_CARD_POOL_H

#include "cards/counted/position.h"
#include "catalog/lookup.h"
#include "catalog/reading.h"

enum { POOL_MOST_CARDS = 20000 };

typedef struct card_provenance {
    card_origin origin;
    const catalog_card *version; /* or NULL */
    uint32_t id;                 /* or 0 */
    card_reading reading;
} card_provenance;

typedef struct card_pool {
    position turn;            /* holds the cards */
    card_provenance *sources; /* one for each of them */
    size_t capacity;
    name_scope scope;
    library_opener opener;
    field defined;  /* the request's `cards` */
    json_t *places; /* by what makes a card the same card */
    json_t *shown;  /* the names that are taken */
    failure *why;
} card_pool;

/* `defined`'s parent must outlive the pool. Clear the pool even after a failure. */
bool card_pool_init(card_pool *pool, const catalog *cards, library_opener opener,
                    const field *defined);
void card_pool_clear(card_pool *pool);

/* The place of the card that a name means. A failure in finding the name is put at `at`, after
 * `line` unless that is 0. A card `from_code` keeps its plain name, whichever version it is. */
bool card_pool_find(card_pool *pool, const char *typed, const field *at, uint32_t line,
                    bool from_code, uint32_t *place);

/* From now on a name means the version that the pool holds so far. */
bool card_pool_settle(card_pool *pool, bool list_is_whole);

/* Makes the changes to the deck that its own cards make as the game starts. */
bool card_pool_start_game(card_pool *pool);

/* Adds the cards that the pool's cards put in the hand, and those that these do. */
bool card_pool_add_given(card_pool *pool);

/* A wrong card is refused even if no zone names it. */
bool card_pool_check_unused(card_pool *pool);

/* Without any "(SET)" that tells it from another version. */
const char *card_pool_plain_name(const card_pool *pool, uint32_t place);

card_status card_pool_status(const card_pool *pool, uint32_t place);

#endif
