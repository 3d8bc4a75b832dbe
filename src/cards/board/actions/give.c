#include "cards/board/enchant.h"

static bool can_be_changed(const entity *one)
{
    return one->zone != JUST_DIED && !entity_in_history(one);
}

static void give(board_run *run, const operands *given)
{
    FOR_EACH_SLOT(slot, given->sets[0])
    {
        if (can_be_changed(run_entity(run, slot))) {
            enchant(run, slot, &given->change);
        }
    }
}

const ability_word action_give = {
    .name = "give",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_MODIFIER},
    .meaning = "Each of A gets B. To Freeze is to give `frozen`.",
    .traits = TRAIT_KIND | TRAIT_BLIND_SAFE,
    .act = give,
};

static void give_this_turn(board_run *run, const operands *given)
{
    FOR_EACH_SLOT(slot, given->sets[0])
    {
        if (can_be_changed(run_entity(run, slot))) {
            enchant_briefly(run, slot, &given->change);
        }
    }
}

const ability_word action_give_this_turn = {
    .name = "give_this_turn",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_MODIFIER},
    .meaning = "The same, until the turn ends.",
    .traits = TRAIT_KIND | TRAIT_BLIND_SAFE,
    .act = give_this_turn,
};
