#include "cards/board/run.h"

static void overload(board_run *run, const operands *given)
{
    board_overload(run->state, run->frame.side, given->amounts[0]);
}

const ability_word action_overload = {
    .name = "overload",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT},
    .meaning = "The controller is Overloaded by A more.",
    .act = overload,
};
