/* Whether the hand is one that wins by `find`. */
#ifndef OUTS_CARDS_COUNTED_FIND_H
#define OUTS_CARDS_COUNTED_FIND_H

#include "cards/counted/game.h"

enum { FIND_MOST_TAGS_IN_HAND = 64 };

/* The fewest cards that the hand lacks of any hand that wins; INT32_MAX if there is no `find`. */
int32_t find_shortfall(const game *rules, const turn_state *now);

static inline bool find_is_met(const game *rules, const turn_state *now)
{
    return find_shortfall(rules, now) == 0;
}

#endif
