/* Where in the hand the card was played from. */
#include "cards/board/run.h"

static int32_t central(board_run *run, const ability_node *node)
{
    (void)node;
    return run->frame.from_left > 0 && run->frame.from_left == run->frame.from_right;
}

const ability_word condition_central = {
    .name = "central",
    .sort = SORT_CONDITION,
    .meaning = "The card was played from the very middle of the hand.",
    .traits = TRAIT_READS_HAND | TRAIT_READS_HAND_ORDER,
    .measure = central,
};

static void neighbours_in_hand(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    const board_state *state = run->state;
    uint32_t place = run->frame.from_left;
    entity_set found = {{0}};
    if (place >= 2 && place - 2 < state->hand_count) {
        set_add(&found, state->hand[place - 2]);
    }
    if (run->frame.from_right >= 2 && place - 1 < state->hand_count) {
        set_add(&found, state->hand[place - 1]);
    }
    *among = set_both(*among, found);
}

const ability_word selector_neighbours_in_hand = {
    .name = "neighbours_in_hand",
    .sort = SORT_SELECTOR,
    .meaning = "The cards that lay next to this one when it was played.",
    .traits = TRAIT_SOURCE | TRAIT_READS_HAND | TRAIT_READS_HAND_ORDER | TRAIT_CONTEXT,
    .narrow = neighbours_in_hand,
};
