#include "cards/board/zones.h"

static void discard(board_run *run, const operands *given)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count =
        board_in_order(run->state, set_both(given->sets[0], run->state->zones[IN_HAND]), slots);
    for (uint32_t i = 0; i < count; i++) {
        zones_discard(run, slots[i]);
        run_then_for(run, run_part(run, 2), slots[i]);
    }
    if (run->blind && node_is(run_part(run, 0), "random") && run_part(run, 0)->count == 1) {
        run->state->sides[ENEMY].hand_size -= run->state->sides[ENEMY].hand_size > 0;
        run->blind = run_part(run, 2) != NULL;
    }
}

const ability_word action_discard = {
    .name = "discard",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT | PART_OPTIONAL | PART_TIMES, SORT_ACTION | PART_OPTIONAL},
    .meaning = "Discards A, B times, and does C for each as `it`.",
    .traits = TRAIT_READS_HAND,
    .act = discard,
};
