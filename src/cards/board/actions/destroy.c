#include "cards/board/zones.h"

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
    zones_lose_hidden_top(run, run_part(run, 0));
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
