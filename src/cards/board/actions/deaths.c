#include "cards/board/phases.h"

static void deaths(board_run *run, const operands *given)
{
    (void)given;
    run_then(run, &deaths_step);
}

const ability_word action_deaths = {
    .name = "deaths",
    .sort = SORT_ACTION,
    .meaning = "The dying leave now, and their Deathrattles happen, before the card goes on.",
    .traits = TRAIT_ONLY_SCHEDULES,
    .act = deaths,
};
