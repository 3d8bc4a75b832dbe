#include "cards/board/run.h"

static void with(board_run *run, const operands *given)
{
    run_then(run, run_part(run, 1))->them = given->sets[0];
}

const ability_word action_with = {
    .name = "with",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_ACTION},
    .meaning = "B, with those that are A now as `them`.",
    .traits = TRAIT_ONLY_SCHEDULES,
    .act = with,
};
