#include "cards/board/run.h"

static void destroy(board_run *run, const operands *given)
{
    FOR_EACH_SLOT(slot, given->sets[0])
    {
        entity *one = run_entity(run, slot);
        if (one->zone == IN_PLAY && entity_type(one) != LABEL_SPELL &&
            entity_type(one) != LABEL_POWER) {
            one->marks |= MARK_DESTROYED;
        } else if (one->zone <= IN_DECK) {
            board_set_zone(run->state, slot, SET_ASIDE);
        }
    }
    /* The top of the enemy's deck is hidden, but how many cards it loses is not. */
    board_side *enemy = &run->state->sides[ENEMY];
    if (run->blind && node_is(run_part(run, 0), "top") && enemy->deck_size < BOARD_ENDLESS_DECK) {
        int32_t left = enemy->deck_size - run_amount(run, run_part(run, 0)->parts[0]);
        enemy->deck_size = (int16_t)(left > 0 ? left : 0);
    }
}

const ability_word action_destroy = {
    .name = "destroy",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "Each of A dies at the next check for deaths. A Secret, or a card in a hand or a "
               "deck, goes at once.",
    .traits = TRAIT_BLIND_SAFE,
    .act = destroy,
};
