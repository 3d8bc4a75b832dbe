/* The rules of the relaxed game (relaxation.h), with the same calls as the real ones. Each effect
 * runs its best case, and a card that adds no damage or mana never runs out. */
#ifndef OUTS_CARDS_COUNTED_PRUNING_RELAXED_RULES_H
#define OUTS_CARDS_COUNTED_PRUNING_RELAXED_RULES_H

#include "cards/counted/game.h"

/* It borrows all but its counters from `real`. False if memory ran out; clear it either way. */
bool relaxed_game_init(game *made, const game *real, bool pays_for_deck);
void relaxed_game_clear(game *gone);

flow relaxed_run(const game *rules, turn_state *now, uint64_t *steps);
uint32_t relaxed_offer(const game *rules, const turn_state *now, branch *ways);
flow relaxed_take(const game *rules, turn_state *now, const branch *way, uint64_t *steps);

/* The `number` of a play whose card is not in the relaxed hand. */
enum { RELAXED_FROM_DECK = 1 };

/* Whether more copies of a kind could gain nothing, so that they need not be counted. */
static inline bool relaxed_is_endless(const game *rules, int32_t tested)
{
    const kind *about = &rules->kinds[tested];
    return about->idle && (!rules->pays_for_deck || (about->ahead.takes <= 1 && !about->power));
}

#endif
