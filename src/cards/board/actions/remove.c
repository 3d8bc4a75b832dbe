#include "cards/board/zones.h"

static void remove_from_game(board_run *run, const operands *given)
{
    FOR_EACH_SLOT(slot, given->sets[0])
    {
        if (slot > ENEMY) {
            board_set_zone(run->state, slot, SET_ASIDE);
        }
    }
    zones_lose_hidden_top(run, run_part(run, 0));
}

const ability_word action_remove = {
    .name = "remove",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "Each of A leaves the game, without dying. It is then set aside, where another "
               "action can still take it.",
    .act = remove_from_game,
};
