/* What stays the same through a turn: where cards come from, and what the player's deck was. */
#ifndef OUTS_CARDS_BOARD_GAME_H
#define OUTS_CARDS_BOARD_GAME_H

#include "cards/board/card.h"
#include "core/parallel.h"

typedef struct card_row {
    const printed_card *const *cards;
    uint32_t count;
} card_row;

/* The collectible cards that random ones are drawn from. They are listed only when one is needed.
 */
typedef struct card_formats {
    void *context;
    /* Those of the position's format, or with `wild` of every set. False if memory ran out. */
    bool (*list)(void *context, bool wild, card_row *cards);
    bool (*is_standard)(void *context, const printed_card *card);
} card_formats;

enum { POOL_BUCKETS = 64 };

/* The pools that have been asked for so far. */
typedef struct pool_cache {
    lock guard;
    arena memory;
    struct cached_pool *buckets[POOL_BUCKETS];
} pool_cache;

/* Threads may share it. */
typedef struct board_game {
    card_source source;
    card_formats formats;
    card_row starting_deck; /* a row a copy; empty unless the position gave a whole list */
    card_row sideboard;
    const uint32_t *sideboard_owners; /* the dbfId of the card that brings each */
    bool stops_at_unknown;            /* otherwise text that is not modelled does nothing */
    bool forgets_history;             /* sound if no card in reach has TRAIT_READS_HISTORY */
    bool discovers_evenly;            /* a card's copies in the deck don't make it likelier */
    pool_cache *pools;
} board_game;

void pool_cache_init(pool_cache *pools);
void pool_cache_clear(pool_cache *pools);

#endif
