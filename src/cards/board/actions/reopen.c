#include "cards/board/run.h"

static void reopen(board_run *run, const operands *given)
{
    FOR_EACH_SLOT(slot, given->sets[0])
    {
        entity *one = run_entity(run, slot);
        if (entity_type(one) == LABEL_LOCATION) {
            one->marks &= ~MARK_ASLEEP;
        } else {
            one->attacks -= one->attacks > 0;
        }
    }
}

const ability_word action_reopen = {
    .name = "reopen",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "The locations A can be used again, and the characters A may attack once more.",
    .act = reopen,
};
