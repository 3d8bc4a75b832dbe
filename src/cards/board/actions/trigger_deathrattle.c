#include "cards/board/events.h"

static void trigger_deathrattle(board_run *run, const operands *given)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(run->state, given->sets[0], slots);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t left = run_entity(run, slots[i])->copies; left > 0; left--) {
            events_trigger_deathrattles(run, slots[i]);
        }
    }
}

const ability_word action_trigger_deathrattle = {
    .name = "trigger_deathrattle",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "The Deathrattles of A happen, for the controller.",
    .act = trigger_deathrattle,
};
