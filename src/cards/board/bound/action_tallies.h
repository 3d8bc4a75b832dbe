/* What the tallies of actions share. A new action needs a row only if its turns are to have a
 * bound. */
#ifndef OUTS_CARDS_BOARD_BOUND_ACTION_TALLIES_H
#define OUTS_CARDS_BOARD_BOUND_ACTION_TALLIES_H

#include "cards/board/bound/tallies.h"

typedef void action_tally(const text_scope *scope, const ability_node *node, tally *sum);

typedef struct action_row {
    const char *name;
    action_tally *add;
} action_row;

/* It ends with {0}. */
extern const action_row zone_actions[];

static inline int32_t most_of_part(const text_scope *scope, const ability_node *node,
                                   uint32_t place)
{
    return place < node->count ? larger_of(range_of_amount(scope, node->parts[place]).most, 0) : 1;
}

static inline void add_times(const text_scope *scope, const ability_node *action, int32_t times,
                             tally *sum)
{
    if (action) {
        tally each = {0};
        tally_action(scope, action, &each);
        tally_add(sum, &each, times);
    }
}

/* The action for each of `cards` as `it`. */
static inline void add_for_each(const text_scope *scope, const ability_node *action,
                                selection cards, int32_t times, tally *sum)
{
    text_scope inner = *scope;
    inner.it = cards;
    inner.it.most = 1;
    add_times(&inner, action, capped(cards.most * times), sum);
}

static inline selection moved(selection cards, uint32_t zones, uint32_t sides)
{
    cards.zones = (uint8_t)zones;
    cards.is_duplicate = false;
    cards.sides = (uint8_t)sides;
    return cards;
}

static inline bool mentions(const ability_node *node, const char *word)
{
    bool found = node_is(node, word);
    for (uint32_t i = 0; !found && i < node->count; i++) {
        found = mentions(node->parts[i], word);
    }
    return found;
}

#endif
