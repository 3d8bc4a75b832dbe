#include "cards/board/run.h"

static void as_enemy(board_run *run, const operands *given)
{
    (void)given;
    run_then(run, run_part(run, 0))->side = !run->frame.side;
}

const ability_word action_as_enemy = {
    .name = "as_enemy",
    .sort = SORT_ACTION,
    .takes = {SORT_ACTION},
    .meaning = "A, as if the opponent controlled the card.",
    .traits = TRAIT_ONLY_SCHEDULES,
    .act = as_enemy,
};
