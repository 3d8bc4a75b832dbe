#include "cards/board/combat.h"

static void call_off(board_run *run, const operands *given)
{
    (void)given;
    combat_redirect(run, SCRATCH_SLOT);
}

const ability_word action_call_off = {
    .name = "call_off",
    .sort = SORT_ACTION,
    .meaning = "The attack that is under way is spent, with no blows.",
    .act = call_off,
};
