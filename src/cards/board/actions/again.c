#include "cards/board/play.h"

static void again(board_run *run, const operands *given)
{
    (void)given;
    play_effects(run, run->frame);
}

const ability_word action_again = {
    .name = "again",
    .sort = SORT_ACTION,
    .meaning = "The card's own effect happens once more, from its start.",
    .traits = TRAIT_ONLY_SCHEDULES,
    .act = again,
};
