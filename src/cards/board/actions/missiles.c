/* The first step counts the missiles, and each later one fires one. */
#include "cards/board/damage.h"

static void missiles(board_run *run, const operands *given)
{
    (void)given;
    if (run->frame.step == 0) {
        int32_t count = run_amount(run, run_part(run, 1));
        count = run_waits(run) ? 0 : damage_boosted(run, count);
        if (count > 0) {
            run_again(run)->left = (uint16_t)count;
        }
        return;
    }
    entity_set living = run_select(run, run_part(run, 0));
    FOR_EACH_SLOT(slot, living)
    {
        set_put(&living, slot, !entity_is_dying(run_entity(run, slot)));
    }
    uint32_t victim = run_draw_lot(run, living);
    if (!run_waits(run) && victim != NO_SLOT) {
        damage_deal(run, run->frame.self, victim, 1);
    }
}

const ability_word action_missiles = {
    .name = "missiles",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR | PART_LAZY, SORT_AMOUNT | PART_LAZY},
    .meaning = "B damage, boosted as `damage` is, one point at a time to a random one of A that is "
               "not dying.",
    .traits = TRAIT_CHANCE,
    .act = missiles,
};
