#include "cards/board/zones.h"

static void take(board_run *run, entity_set minions, uint32_t mark)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(run->state, set_both(minions, run->state->characters), slots);
    for (uint32_t i = 0; i < count; i++) {
        entity *one = run_entity(run, slots[i]);
        if (slots[i] > ENEMY && one->side != run->frame.side &&
            zones_take_control(run, slots[i], run->frame.side)) {
            one->marks |= mark;
            run_then_for(run, run_part(run, 1), slots[i]);
        }
    }
}

static void take_control(board_run *run, const operands *given)
{
    take(run, given->sets[0], 0);
}

const ability_word action_take_control = {
    .name = "take_control",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_ACTION | PART_OPTIONAL},
    .meaning = "The controller takes the minions A, and B is done for each as `it`. One with no "
               "room dies.",
    .act = take_control,
};

static void borrow(board_run *run, const operands *given)
{
    take(run, given->sets[0], MARK_BORROWED);
}

const ability_word action_borrow = {
    .name = "borrow",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_ACTION | PART_OPTIONAL},
    .meaning = "The same until the turn ends, and they can attack.",
    .act = borrow,
};
