#include "cards/board/zones.h"

static void equip(board_run *run, const operands *given)
{
    uint8_t slots[MOST_ENTITIES];
    if (run_gather(run, given->sets[0], 1, slots) > 0 &&
        entity_type(run_entity(run, slots[0])) == LABEL_WEAPON) {
        zones_equip(run, slots[0], run->frame.side);
        run_then_for(run, run_part(run, 1), slots[0]);
    }
}

const ability_word action_equip = {
    .name = "equip",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_ACTION | PART_OPTIONAL},
    .meaning = "The controller equips A, and B is done for it.",
    .act = equip,
};
