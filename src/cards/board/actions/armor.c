#include "cards/board/damage.h"

static void armor(board_run *run, const operands *given)
{
    damage_gain_armor(run, run->frame.side, given->amounts[0]);
}

const ability_word action_armor = {
    .name = "armor",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT},
    .meaning = "The controller gains A Armor, or loses it if A is negative.",
    .act = armor,
};
