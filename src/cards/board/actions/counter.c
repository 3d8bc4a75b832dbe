#include "cards/board/run.h"

static void counter(board_run *run, const operands *given)
{
    FOR_EACH_SLOT(slot, given->sets[0])
    {
        run_entity(run, slot)->marks |= MARK_COUNTERED;
        if (run_entity(run, slot)->zone == IN_PLAY && slot > ENEMY) {
            board_set_zone(run->state, slot, SET_ASIDE);
        }
    }
}

const ability_word action_counter = {
    .name = "counter",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "The card A, which is being played, has no effect.",
    .act = counter,
};
