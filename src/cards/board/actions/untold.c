#include "cards/board/run.h"

static void untold(board_run *run, const operands *given)
{
    (void)given;
    run_meet_unknown(run, run->frame.node->owner);
}

const ability_word action_untold = {
    .name = "untold",
    .sort = SORT_ACTION,
    .meaning = "What happens depends on something that the position does not tell. The line counts "
               "as no win, as it does when it meets the enemy's hidden cards.",
    .act = untold,
};
