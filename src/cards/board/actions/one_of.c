#include "cards/board/run.h"

static void one_of(board_run *run, const operands *given)
{
    (void)given;
    int32_t chosen = run_roll(run, 1, (int32_t)run->frame.node->count);
    if (!run_waits(run)) {
        run_then(run, run_part(run, (uint32_t)chosen - 1));
    }
}

const ability_word action_one_of = {
    .name = "one_of",
    .sort = SORT_ACTION,
    .takes = {SORT_ACTION, SORT_ACTION | PART_REPEATED},
    .meaning = "One of the actions, at random.",
    .traits = TRAIT_CHANCE | TRAIT_ONLY_SCHEDULES,
    .act = one_of,
};
