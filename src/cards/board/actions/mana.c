/* No gain takes a player past their most mana, and no loss below none. */
#include "cards/board/run.h"

static void add_up_to(int16_t *number, int32_t more, int32_t most)
{
    int32_t sum = *number + more;
    most = most > *number ? most : *number;
    sum = sum < most ? sum : most;
    *number = (int16_t)(sum > 0 ? sum : 0);
}

static void mana(board_run *run, const operands *given)
{
    add_up_to(&run_side(run)->mana, given->amounts[0], run_side(run)->max_mana);
}

const ability_word action_mana = {
    .name = "mana",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT},
    .meaning = "The controller gains A mana for this turn, or spends it if A is negative.",
    .act = mana,
};

static void refresh_mana(board_run *run, const operands *given)
{
    board_side *side = run_side(run);
    int32_t locked = side->overload - side->counters[COUNTER_OVERLOAD_OWED];
    add_up_to(&side->mana, given->amounts[0], side->crystals - (locked > 0 ? locked : 0));
}

const ability_word action_refresh_mana = {
    .name = "refresh_mana",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT},
    .meaning = "Refreshes A of the controller's Mana Crystals, but none that is locked.",
    .traits = TRAIT_READS_MANA,
    .act = refresh_mana,
};

static void crystals(board_run *run, const operands *given)
{
    board_side *side = run_side(run);
    add_up_to(&side->crystals, given->amounts[0], side->max_mana);
    add_up_to(&side->mana, given->amounts[0], side->max_mana);
}

const ability_word action_crystals = {
    .name = "crystals",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT},
    .meaning = "The controller gains A full Mana Crystals.",
    .act = crystals,
};

/* A crystal that is destroyed is an empty one, if there is any. */
static void empty_crystals(board_run *run, const operands *given)
{
    board_side *side = run_side(run);
    int32_t empty = side->crystals > side->mana ? side->crystals - side->mana : 0;
    add_up_to(&side->crystals, given->amounts[0], side->max_mana);
    add_up_to(&side->mana, given->amounts[0] + empty < 0 ? given->amounts[0] + empty : 0,
              side->max_mana);
}

const ability_word action_empty_crystals = {
    .name = "empty_crystals",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT},
    .meaning = "The controller gains A empty Mana Crystals, or loses crystals if A is negative.",
    .traits = TRAIT_READS_MANA,
    .act = empty_crystals,
};

static void max_mana(board_run *run, const operands *given)
{
    run_side(run)->max_mana = board_stat(run->state, given->amounts[0] > 0 ? given->amounts[0] : 0);
}

const ability_word action_max_mana = {
    .name = "max_mana",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT},
    .meaning = "The controller's most mana becomes A.",
    .act = max_mana,
};
