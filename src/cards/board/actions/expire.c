#include "cards/board/run.h"

static void expire(board_run *run, const operands *given)
{
    (void)given;
    const entity *origin = run_entity(run, run->frame.origin);
    if (origin->zone == ATTACHED || entity_type(origin) == LABEL_SPELL) {
        board_set_zone(run->state, run->frame.origin, SET_ASIDE);
    }
}

const ability_word action_expire = {
    .name = "expire",
    .sort = SORT_ACTION,
    .meaning = "The enchantment, quest or other lasting spell that has this ability ends.",
    .act = expire,
};
