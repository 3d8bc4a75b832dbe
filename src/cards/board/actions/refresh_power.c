#include "cards/board/run.h"

static void refresh_power(board_run *run, const operands *given)
{
    (void)given;
    if (run_side(run)->power != NO_SLOT) {
        run_entity(run, run_side(run)->power)->attacks = 0;
    }
}

const ability_word action_refresh_power = {
    .name = "refresh_power",
    .sort = SORT_ACTION,
    .meaning = "The controller's hero power can be used again.",
    .act = refresh_power,
};
