#include "cards/board/run.h"

static void leave_at(board_run *run, const operands *given)
{
    FOR_EACH_SLOT(slot, set_both(given->sets[0], run->state->characters))
    {
        entity *one = run_entity(run, slot);
        int32_t missing = entity_max_health(one) - given->amounts[1];
        one->damage = board_stat(run->state, missing > 0 ? missing : 0);
        run->changed = true;
    }
}

const ability_word action_leave_at = {
    .name = "leave_at",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT},
    .meaning = "Each of A has B of its Health left. This is neither damage nor healing.",
    .act = leave_at,
};
