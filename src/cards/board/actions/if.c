#include "cards/board/run.h"

static void branch(board_run *run, const operands *given)
{
    run_then(run, run_part(run, given->amounts[0] ? 1 : 2));
}

const ability_word action_if = {
    .name = "if",
    .sort = SORT_ACTION,
    .takes = {SORT_CONDITION, SORT_ACTION, SORT_ACTION | PART_OPTIONAL},
    .meaning = "B if A holds, and otherwise C.",
    .traits = TRAIT_ONLY_SCHEDULES,
    .act = branch,
};
