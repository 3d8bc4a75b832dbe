/* What the search knows of a card before it sees a position. Each thread has its own summaries. */
#ifndef OUTS_CARDS_BOARD_BOUND_SUMMARY_H
#define OUTS_CARDS_BOARD_BOUND_SUMMARY_H

#include "cards/board/bound/sight.h"
#include "cards/board/bound/yield.h"

/* Each tally is NULL where it would be empty. */
typedef struct card_summary {
    const board_card *card;
    sight sees;
    const tally *played;  /* all that follows from playing it, or using it as a hero power */
    const tally *held;    /* its abilities in your hand */
    const tally *in_deck; /* and in your deck */
    const tally *forged;
    const tally *used;           /* as a location or a Titan in play */
    const tally *in_play[2];     /* its abilities, on each side */
    const tally *summoned[2];    /* its abilities and its body, as printed */
    const tally *attached[2][2]; /* by side, and by whether it is on the hero */
    int32_t own_discount;
    bool acts_unplayed; /* it differs from a blank even if it is never played */
    bool has_play;      /* whether the tallies for a card in play have been worked out */
    struct card_summary *next;
} card_summary;

/* The tally of an action that waits on the stack. */
typedef struct action_summary {
    const ability_node *action;
    uint32_t context; /* the side that acts, and the side and the type of `self` */
    const tally *text;
    struct action_summary *next;
} action_summary;

enum { SUMMARY_BUCKETS = 512, ACTION_BUCKETS = 127 };

/* Start it as {.setting = ...}. */
typedef struct summary_cache {
    turn_setting setting;
    arena memory;
    card_summary *buckets[SUMMARY_BUCKETS];
    action_summary *actions[ACTION_BUCKETS];
} summary_cache;

void summary_cache_clear(summary_cache *cache);

/* If memory runs out, a summary that allows anything. */
const card_summary *summary_make(summary_cache *cache, const board_card *card, bool in_play);

/* With nothing known of `target`, `it` and the like. NULL if it is empty. */
const tally *summary_of_action(summary_cache *cache, const ability_node *action, uint32_t side,
                               const entity *self);

static inline card_summary **summary_bucket(summary_cache *cache, const board_card *card)
{
    return &cache->buckets[(card->number ^ card->number >> 4) % SUMMARY_BUCKETS];
}

/* Without `in_play`, the tallies from `used` to `attached` may be missing. */
static inline const card_summary *summary_of(summary_cache *cache, const board_card *card,
                                             bool in_play)
{
    const card_summary *found = *summary_bucket(cache, card);
    while (found && found->card != card) {
        found = found->next;
    }
    return found && found->has_play >= in_play ? found : summary_make(cache, card, in_play);
}

#endif
