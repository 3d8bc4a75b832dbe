/* Abilities that hold for as long as their card does. */
#include "cards/board/events.h"

static void install_aura(card_lowering *lowering, const ability_node *node)
{
    lowering_add_aura(
        lowering,
        (card_aura){.selector = node->parts[0], .modifier = node->parts[1], .kind = AURA_SELECTED});
}

const ability_word ability_aura = {
    .name = "aura",
    .sort = SORT_ABILITY,
    .takes = {SORT_SELECTOR, SORT_MODIFIER},
    .meaning = "Each of A, as `it`, has B.",
    .install = install_aura,
};

static void install_next(card_lowering *lowering, const ability_node *node)
{
    lowering_add_aura(
        lowering,
        (card_aura){.selector = node->parts[0], .modifier = node->parts[1], .kind = AURA_NEXT});
    card_trigger end = {.subject = node->parts[0],
                        .action = node->parts[1],
                        .event = EVENT_PLAY,
                        .kind = TRIGGER_USES_UP};
    lowering_add_trigger(lowering, end);
    if (node->parts[0]->traits & TRAIT_NOT_CHARACTER) {
        end.event = EVENT_POWER;
        lowering_add_trigger(lowering, end);
    }
}

const ability_word ability_next = {
    .name = "next",
    .sort = SORT_ABILITY,
    .takes = {SORT_SELECTOR, SORT_MODIFIER},
    .meaning = "The next card that you play, or power that you use, that fits A has B.",
    .traits = TRAIT_READS_HAND,
    .install = install_next,
};

static void install_costs_less(card_lowering *lowering, const ability_node *node)
{
    lowering_add_aura(
        lowering,
        (card_aura){.amount = node->parts[0], .kind = AURA_DISCOUNT, .where = WHILE_IN_HAND});
}

const ability_word ability_costs_less = {
    .name = "costs_less",
    .sort = SORT_ABILITY,
    .takes = {SORT_AMOUNT},
    .meaning = "In hand, it costs A less.",
    .install = install_costs_less,
};

static void install_rule(card_lowering *lowering, const ability_node *node)
{
    lowering_add_aura(
        lowering,
        (card_aura){.amount = node_part(node, 0), .kind = AURA_RULE, .rule = (uint8_t)node->value});
}

const ability_word ability_rule = {
    .name = "rule",
    .sort = SORT_ABILITY,
    .takes = {SORT_NAME, SORT_AMOUNT | PART_OPTIONAL},
    .meaning = "Its controller plays under the named rule, with strength B, or 1.",
    .install = install_rule,
    .names = board_rule_names,
};

static void install_while(card_lowering *lowering, const ability_node *node)
{
    const ability_node *outer = lowering->condition;
    const card_trigger *triggers = lowering->card->triggers;
    uint32_t keywords = lowering->card->keywords;
    lowering->condition = node->parts[0];
    lowering_install(lowering, node->parts[1]);
    lowering->condition = outer;
    if (outer || triggers != lowering->card->triggers || keywords != lowering->card->keywords) {
        lowering->card->unknown |= lowering->where;
        lowering->card->status = BOARD_UNMODELLED;
    }
}

const ability_word ability_while = {
    .name = "while",
    .sort = SORT_ABILITY,
    .takes = {SORT_CONDITION, SORT_ABILITY},
    .meaning =
        "The auras, rules and discounts of B hold only while A does. It takes no other ability.",
    .install = install_while,
};
