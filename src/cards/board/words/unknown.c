/* What stands for text that the tree does not follow. */
#include "cards/board/events.h"

static void install_unknown(card_lowering *lowering, const ability_node *node)
{
    (void)node;
    lowering->card->unknown |= lowering->where;
}

static void install_nothing(card_lowering *lowering, const ability_node *node)
{
    (void)lowering;
    (void)node;
}

static void meet_unknown(board_run *run, const operands *given)
{
    (void)given;
    run_meet_unknown(run, run->frame.node->owner);
}

static void do_nothing(board_run *run, const operands *given)
{
    (void)run;
    (void)given;
}

static int32_t unknown_number(board_run *run, const ability_node *node)
{
    run_meet_unknown(run, node->owner);
    return 0;
}

static void unknown_cards(board_run *run, const ability_node *node, entity_set *among)
{
    run_meet_unknown(run, node->owner);
    *among = (entity_set){{0}};
}

static void unknown_change(board_run *run, const ability_node *node, modifier *change)
{
    (void)change;
    run_meet_unknown(run, node->owner);
}

const ability_word ability_unknown = {
    .name = "unknown",
    .sort = SORT_ABILITY,
    .takes = {SORT_TEXT | PART_OPTIONAL},
    .meaning = "Text that is not modelled, and might do anything.",
    .traits = TRAIT_UNKNOWN,
    .install = install_unknown,
};

const ability_word action_unknown = {
    .name = "unknown",
    .sort = SORT_ACTION,
    .takes = {SORT_TEXT | PART_OPTIONAL},
    .meaning = "Text that is not modelled. A line that reaches it counts as no win.",
    .traits = TRAIT_UNKNOWN,
    .act = meet_unknown,
};

const ability_word amount_unknown = {
    .name = "unknown",
    .sort = SORT_AMOUNT,
    .takes = {SORT_TEXT | PART_OPTIONAL},
    .meaning = "An amount that is not modelled.",
    .traits = TRAIT_UNKNOWN,
    .measure = unknown_number,
};

const ability_word condition_unknown = {
    .name = "unknown",
    .sort = SORT_CONDITION,
    .takes = {SORT_TEXT | PART_OPTIONAL},
    .meaning = "A condition that is not modelled.",
    .traits = TRAIT_UNKNOWN,
    .measure = unknown_number,
};

const ability_word event_unknown = {
    .name = "unknown",
    .sort = SORT_EVENT,
    .takes = {SORT_TEXT | PART_OPTIONAL},
    .meaning = "An event that is not modelled.",
    .traits = TRAIT_UNKNOWN,
    .event = EVENT_UNKNOWN,
};

const ability_word modifier_unknown = {
    .name = "unknown",
    .sort = SORT_MODIFIER,
    .takes = {SORT_TEXT | PART_OPTIONAL},
    .meaning = "A change that is not modelled.",
    .traits = TRAIT_UNKNOWN,
    .modify = unknown_change,
};

const ability_word selector_unknown = {
    .name = "unknown",
    .sort = SORT_SELECTOR,
    .takes = {SORT_TEXT | PART_OPTIONAL},
    .meaning = "A choice of cards that is not modelled.",
    .traits = TRAIT_UNKNOWN,
    .narrow = unknown_cards,
};

const ability_word ability_left_out = {
    .name = "left_out",
    .sort = SORT_ABILITY,
    .takes = {SORT_TEXT | PART_OPTIONAL},
    .meaning = "Text that is left out, and could only help its controller.",
    .traits = TRAIT_LEFT_OUT,
    .install = install_nothing,
};

const ability_word action_left_out = {
    .name = "left_out",
    .sort = SORT_ACTION,
    .takes = {SORT_TEXT | PART_OPTIONAL},
    .meaning = "Text that is left out, and could only help its controller.",
    .traits = TRAIT_LEFT_OUT | TRAIT_BLIND_SAFE | TRAIT_ONLY_SCHEDULES,
    .act = do_nothing,
};

const ability_word ability_later = {
    .name = "later",
    .sort = SORT_ABILITY,
    .takes = {SORT_TEXT | PART_OPTIONAL},
    .meaning = "Text that can't matter before the enemy acts, on either side.",
    .install = install_nothing,
};

const ability_word action_later = {
    .name = "later",
    .sort = SORT_ACTION,
    .takes = {SORT_TEXT | PART_OPTIONAL},
    .meaning = "Text that can't matter before the enemy acts, on either side.",
    .traits = TRAIT_BLIND_SAFE | TRAIT_ONLY_SCHEDULES,
    .act = do_nothing,
};

const ability_word action_nothing = {
    .name = "nothing",
    .sort = SORT_ACTION,
    .meaning = "Nothing happens.",
    .traits = TRAIT_BLIND_SAFE | TRAIT_ONLY_SCHEDULES,
    .act = do_nothing,
};
