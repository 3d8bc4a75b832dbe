#include "cards/board/run.h"

static void repeat(board_run *run, const operands *given)
{
    (void)given;
    run_then(run, run_part(run, 1));
}

const ability_word action_repeat = {
    .name = "repeat",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT | PART_TIMES, SORT_ACTION},
    .meaning = "B, A times.",
    .traits = TRAIT_ONLY_SCHEDULES,
    .act = repeat,
};
