#include "cards/board/damage.h"

static void heal(board_run *run, const operands *given)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(run->state, given->sets[0], slots);
    for (uint32_t i = 0; i < count; i++) {
        damage_heal(run, run->frame.self, slots[i], given->amounts[1]);
    }
}

const ability_word action_heal = {
    .name = "heal",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT},
    .meaning = "Restores B Health to each of A.",
    .traits = TRAIT_KIND,
    .act = heal,
};
