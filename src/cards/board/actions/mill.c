#include "cards/board/run.h"

static void mill(board_run *run, const operands *given)
{
    board_side *enemy = &run->state->sides[ENEMY];
    int32_t left = enemy->deck_size - given->amounts[0];
    if (run->frame.side == ENEMY) {
        run_meet_unknown(run, run->frame.node->owner);
    } else if (enemy->deck_size < BOARD_ENDLESS_DECK) {
        enemy->deck_size = (int16_t)(left > 0 ? left : 0);
    }
}

const ability_word action_mill = {
    .name = "mill",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT},
    .meaning = "The enemy's deck loses its top A cards, which brings their fatigue nearer.",
    .act = mill,
};
