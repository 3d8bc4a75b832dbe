#include "cards/board/run.h"

static void add(board_run *run, const operands *given)
{
    board_add_counter(run->state, run->frame.side, (uint32_t)run->frame.node->value,
                      given->amounts[0]);
}

const ability_word action_add = {
    .name = "add",
    .sort = SORT_ACTION,
    .takes = {SORT_NAME, SORT_AMOUNT},
    .meaning = "Adds B to the controller's counter of that name.",
    .act = add,
    .names = board_counter_names,
};
