/* Cheap bounds on what the rest of a turn may hold, from the cards that can still be played. Each
 * takes a state between plays, or one with only its owed draws to come. */
#ifndef OUTS_CARDS_COUNTED_PRUNING_OUTLOOK_H
#define OUTS_CARDS_COUNTED_PRUNING_OUTLOOK_H

#include "cards/counted/rules/zones.h"

static inline int32_t outlook_copies(const game *rules, const turn_state *now, int32_t counted)
{
    return now->cells[rules->hand + counted] + deck_count_kind(rules, now, counted);
}

void outlook_add(prospect *sum, const prospect *term, int32_t copies);

/* The triggers in force that a play of this kind fires, or with NO_KIND all of them, added up. */
prospect outlook_triggers(const game *rules, const turn_state *now, int32_t played);

/* The cards in hand and in the deck, added up. */
prospect outlook_cards(const game *rules, const turn_state *now, int32_t *count);

/* Whether a card may yet be lost to a full hand. */
bool outlook_hand_may_fill(const game *rules, const turn_state *now);

#endif
