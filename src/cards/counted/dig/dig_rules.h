/* The rules of a simple dig, on packed states that are kept as simple as they can be. */
#ifndef OUTS_CARDS_COUNTED_DIG_RULES_H
#define OUTS_CARDS_COUNTED_DIG_RULES_H

#include "cards/counted/dig/dig_goal.h"
#include "cards/counted/dig/dig_outlook.h"

typedef struct dig_node {
    dig_state state;
    node_kind kind;
    /* Of a chance's child. In the bare sketch, the weight may be up to `doubt` less. */
    int32_t weight, doubt;
    int32_t arrival; /* the kind that chance has just brought, or NO_KIND */
} dig_node;

static inline uint32_t dig_most_children(const dig_game *dig)
{
    return (uint32_t)most_of(dig->kind_count + 1, 2 * DIG_MOST_TOP);
}

static inline void dig_pay(const dig_kind *played, dig_state *now)
{
    now->mana = (uint8_t)(now->mana - played->cost);
    now->hand -= played->copies.one + played->unplayed.one;
}

/* Runs on to a choice, a chance or an end, making the plays that are sure to be best. */
node_kind dig_settle(dig_goal *goal, dig_state *now, dig_focus focus);

/* Lists the children of a settled state, and returns how many there are. */
uint32_t dig_children(dig_goal *goal, const dig_node *parent, dig_focus focus, dig_node *children);

#endif
