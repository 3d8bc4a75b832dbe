#include "cards/board/enchant.h"

static void transform_one(board_run *run, uint32_t slot)
{
    board_frame running = run->frame;
    run->frame.it = (uint8_t)slot;
    entity_set models = run_select(run, run_part(run, 1));
    run->frame = running;
    uint32_t model = set_first(models);
    if (run_waits(run) || model == NO_SLOT) {
        return;
    }
    if (!set_has(&run->made, model) || run_entity(run, model)->zone != SET_ASIDE) {
        model = run_copy(run, model);
    }
    const entity *one = run_entity(run, slot);
    if (one->zone == IN_PLAY && entity_type(one) != entity_type(run_entity(run, model))) {
        run_meet_unknown(run, run->frame.node->owner);
        return;
    }
    enchant_transform(run, slot, model);
    run_then_for(run, run_part(run, 2), slot);
}

/* The first step chooses the cards, and each later one transforms the first that is left. */
static void transform(board_run *run, const operands *given)
{
    (void)given;
    entity_set left = run->frame.step == 0 ? run_select(run, run_part(run, 0)) : run->frame.them;
    uint8_t slots[MOST_ENTITIES];
    if (run_waits(run) || board_in_order(run->state, left, slots) == 0) {
        return;
    }
    uint32_t first = run_entity(run, slots[0])->copies > 1 ? run_split(run, slots[0]) : slots[0];
    set_remove(&left, first);
    if (first > ENEMY && run_entity(run, first)->zone <= IN_DECK) {
        transform_one(run, first);
    }
    if (!run_waits(run) && !set_is_empty(left)) {
        run_again(run)->them = left;
    }
}

const ability_word action_transform = {
    .name = "transform",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR | PART_LAZY, SORT_SELECTOR | PART_LAZY, SORT_ACTION | PART_OPTIONAL},
    .meaning =
        "Turns each of A into B, which is chosen afresh with that one as `it`, and does C for it.",
    .act = transform,
};
