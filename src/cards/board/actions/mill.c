#include "cards/board/zones.h"

static void mill(board_run *run, const operands *given)
{
    if (run->frame.side == ENEMY) {
        run_meet_unknown(run, run->frame.node->owner);
    } else {
        zones_mill_hidden(run->state, given->amounts[0]);
    }
}

const ability_word action_mill = {
    .name = "mill",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT},
    .meaning = "The enemy's deck loses its top A cards, which brings their fatigue nearer.",
    .act = mill,
};
