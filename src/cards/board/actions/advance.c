#include "cards/board/run.h"

static void advance(board_run *run, const operands *given)
{
    entity *own = run_entity(run, run->frame.origin);
    own->progress = board_stat(run->state, own->progress + given->amounts[0]);
    if (run->frame.node->count > 1 && own->progress >= given->amounts[1]) {
        own->progress = 0;
        run_then(run, run_part(run, 2));
    }
}

const ability_word action_advance = {
    .name = "advance",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT, SORT_AMOUNT | PART_OPTIONAL, SORT_ACTION | PART_OPTIONAL},
    .meaning =
        "Adds A to this card's `progress`. On reaching B it starts again from 0, and C is done.",
    .act = advance,
};
