/* The frame's `them` holds those that are still to come. */
#include "cards/board/run.h"

static void for_each(board_run *run, const operands *given)
{
    (void)given;
    entity_set left = run->frame.step == 0 ? run_select(run, run_part(run, 0)) : run->frame.them;
    uint8_t slots[MOST_ENTITIES];
    if (run_waits(run) || board_in_order(run->state, left, slots) == 0) {
        return;
    }
    uint32_t first = slots[0];
    if (run_entity(run, first)->copies > 1) {
        first = run_split(run, first);
    }
    set_remove(&left, first);
    if (run_entity(run, first)->copies > 0) {
        run_then_for(run, run_part(run, 1), first);
    }
    if (!set_is_empty(left)) {
        run_again(run)->them = left;
    }
}

const ability_word action_for_each = {
    .name = "for_each",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR | PART_LAZY, SORT_ACTION},
    .meaning = "B for each of A in order of play, as `it`. B can't use `them`.",
    .traits = TRAIT_ONLY_SCHEDULES,
    .act = for_each,
};
