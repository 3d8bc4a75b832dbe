/* The parts of a play that don't depend on where the cards are. */
#ifndef OUTS_CARDS_COUNTED_STEPS_H
#define OUTS_CARDS_COUNTED_STEPS_H

#include "cards/counted/game.h"

enum { TRADE_PRICE = 1 };

bool rules_can_play(const game *rules, const turn_state *now, int32_t held);

/* Pays the price, and uses up the discounts that hold only once. */
void rules_pay(const game *rules, turn_state *now, int32_t held);

/* Goes on with a card that has been paid for and has left the hand. */
flow rules_begin_effects(const game *rules, turn_state *now, int32_t held);

/* The step at AT_TRIGGERS or AT_AFTER. */
flow rules_next_trigger(const game *rules, turn_state *now);

/* Moves past an op, if `result` says that it is done. */
static inline flow rules_after_op(turn_state *now, const op *step, flow result)
{
    if (result != FLOW_NEXT) {
        return result;
    }
    now->at = step->next;
    now->repeats = 0;
    return FLOW_ON;
}

#endif
