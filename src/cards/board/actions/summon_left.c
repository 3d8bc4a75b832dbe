#include "cards/board/zones.h"

static void summon_left(board_run *run, const operands *given)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = run_gather(run, given->sets[0], BOARD_PLACES, slots);
    for (uint32_t i = 0; i < count; i++) {
        zones_summon_beside(run, slots[i], run->frame.side, true);
    }
}

const ability_word action_summon_left = {
    .name = "summon_left",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "Summons A on the left of this minion, where `summon` puts it on the right.",
    .act = summon_left,
};
