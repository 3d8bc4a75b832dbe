#include "cards/board/run.h"

static void spend_corpses(board_run *run, const operands *given)
{
    int32_t price = given->amounts[0];
    bool affordable = run_side(run)->counters[COUNTER_CORPSES] >= price;
    if (affordable) {
        board_add_counter(run->state, run->frame.side, COUNTER_CORPSES, -price);
        board_add_counter(run->state, run->frame.side, COUNTER_CORPSES_SPENT, price);
    }
    /* The enemy's Corpses from earlier turns are not known. */
    run->blind |= !affordable && run->frame.side == ENEMY;
    run_then(run, run_part(run, affordable ? 1 : 2))->that = board_stat(run->state, price);
}

const ability_word action_spend_corpses = {
    .name = "spend_corpses",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT, SORT_ACTION, SORT_ACTION | PART_OPTIONAL},
    .meaning = "If the controller has A Corpses, they are spent and B is done, with A as `that`. "
               "Otherwise C is.",
    .traits = TRAIT_READS_COUNTERS,
    .act = spend_corpses,
};
