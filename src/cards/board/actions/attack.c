#include "cards/board/combat.h"

static void attack(board_run *run, const operands *given)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(run->state, given->sets[0], slots);
    for (uint32_t i = 0; i < count; i++) {
        combat_force(run, slots[i], set_first(given->sets[1]));
    }
}

const ability_word action_attack = {
    .name = "attack",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_SELECTOR},
    .meaning = "Each of A in turn attacks the one character B, while both live.",
    .traits = TRAIT_READS_PLACES,
    .act = attack,
};

static void redirect(board_run *run, const operands *given)
{
    if (!set_is_empty(given->sets[0])) {
        combat_redirect(run, set_first(given->sets[0]));
    }
}

const ability_word action_redirect = {
    .name = "redirect",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "The attack that is under way goes to A instead.",
    .act = redirect,
};
