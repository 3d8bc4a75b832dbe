#include "cards/board/damage.h"

static void damage_by(board_run *run, const operands *given)
{
    uint32_t dealer = set_first(given->sets[0]);
    uint32_t victim = set_first(given->sets[1]);
    if (dealer != NO_SLOT && victim != NO_SLOT) {
        damage_deal(run, dealer, victim, given->amounts[2]);
    }
}

const ability_word action_damage_by = {
    .name = "damage_by",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_SELECTOR, SORT_AMOUNT},
    .meaning = "The one character A deals C damage to the one character B, with its own keywords.",
    .act = damage_by,
};
