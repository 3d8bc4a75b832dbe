#include "cards/board/run.h"

static void all(board_run *run, const operands *given)
{
    (void)given;
    for (uint32_t i = 0; i < run->frame.node->count; i++) {
        run_then(run, run_part(run, i));
    }
}

const ability_word action_all = {
    .name = "all",
    .sort = SORT_ACTION,
    .takes = {SORT_ACTION | PART_REPEATED},
    .traits = TRAIT_ONLY_SCHEDULES,
    .act = all,
};
