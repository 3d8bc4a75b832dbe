#include "cards/board/zones.h"

static void set_power(board_run *run, const operands *given)
{
    uint8_t slots[MOST_ENTITIES];
    if (run_gather(run, given->sets[0], 1, slots) > 0 &&
        entity_type(run_entity(run, slots[0])) == LABEL_POWER) {
        zones_set_power(run, slots[0], run->frame.side);
    }
}

const ability_word action_set_power = {
    .name = "set_power",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "A becomes the controller's hero power, unused.",
    .act = set_power,
};
