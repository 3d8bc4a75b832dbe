#include "cards/board/damage.h"

static void damage(board_run *run, const operands *given)
{
    damage_deal_to_all(run, given->sets[0], damage_boosted(run, given->amounts[1]));
}

const ability_word action_damage = {
    .name = "damage",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT},
    .meaning = "B damage to each of A. In a spell or a hero power, it is boosted.",
    .act = damage,
};

static void plain_damage(board_run *run, const operands *given)
{
    damage_deal_to_all(run, given->sets[0], given->amounts[1]);
}

const ability_word action_plain_damage = {
    .name = "plain_damage",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT},
    .meaning = "The same, never boosted.",
    .act = plain_damage,
};
