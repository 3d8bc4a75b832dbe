#include "cards/board/enchant.h"

static void grant(board_run *run, const operands *given)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(run->state, given->sets[0], slots);
    for (uint32_t i = 0; i < count; i++) {
        if (run_entity(run, slots[i])->zone != JUST_DIED) {
            enchant_with(run, slots[i], run->frame.node->granted);
        }
    }
}

const ability_word action_grant = {
    .name = "grant",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_ABILITY},
    .meaning = "Each of A gets the abilities B, as an enchantment.",
    .traits = TRAIT_KIND | TRAIT_BLIND_SAFE,
    .act = grant,
};

const ability_word action_grant_this_turn = {
    .name = "grant_this_turn",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_ABILITY},
    .meaning = "The same, until the turn ends.",
    .traits = TRAIT_KIND | TRAIT_BLIND_SAFE | TRAIT_ENDS_WITH_TURN,
    .act = grant,
};

static void enchant_player(board_run *run, const operands *given)
{
    (void)given;
    enchant_with(run, run->frame.side, run->frame.node->granted);
}

const ability_word action_this_turn = {
    .name = "this_turn",
    .sort = SORT_ACTION,
    .takes = {SORT_ABILITY},
    .meaning = "The controller's hero gets the abilities A until the turn ends.",
    .traits = TRAIT_ENDS_WITH_TURN,
    .act = enchant_player,
};

const ability_word action_this_game = {
    .name = "this_game",
    .sort = SORT_ACTION,
    .takes = {SORT_ABILITY},
    .meaning = "The controller's hero gets the abilities A for good, or until they `expire`.",
    .act = enchant_player,
};
