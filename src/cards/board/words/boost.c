#include "cards/board/events.h"

/* The extra damage is part of the one blow, so Armor, Lifesteal and Ice Block all see it. */
static void install_boost(card_lowering *lowering, const ability_node *node)
{
    lowering_add_trigger(lowering, (card_trigger){.subject = node->parts[0],
                                                  .other = node_part(node, 2),
                                                  .action = node->parts[1],
                                                  .event = EVENT_BOOST,
                                                  .kind = TRIGGER_BOOST});
}

const ability_word ability_boost = {
    .name = "boost",
    .sort = SORT_ABILITY,
    .takes = {SORT_SELECTOR, SORT_AMOUNT, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Damage to A, from C or from anything, is B more. In B, `that` is the damage.",
    .install = install_boost,
};
