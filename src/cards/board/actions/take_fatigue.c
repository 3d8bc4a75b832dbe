#include "cards/board/zones.h"

static void take_fatigue(board_run *run, const operands *given)
{
    (void)given;
    int32_t amount = zones_fatigue(run, run->frame.side);
    run_then(run, run_part(run, 0))->that = (int16_t)amount;
}

const ability_word action_take_fatigue = {
    .name = "take_fatigue",
    .sort = SORT_ACTION,
    .takes = {SORT_ACTION | PART_OPTIONAL},
    .meaning = "The controller takes their next fatigue, and A is done with the damage as `that`.",
    .traits = TRAIT_READS_DECK,
    .act = take_fatigue,
};
