#include "cards/board/run.h"

static void let(board_run *run, const operands *given)
{
    run_then(run, run_part(run, 1))->that = board_stat(run->state, given->amounts[0]);
}

const ability_word action_let = {
    .name = "let",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT, SORT_ACTION},
    .meaning = "B, with what A is now as `that`.",
    .traits = TRAIT_ONLY_SCHEDULES,
    .act = let,
};
