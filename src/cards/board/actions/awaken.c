#include "cards/board/zones.h"

static void awaken(board_run *run, const operands *given)
{
    FOR_EACH_SLOT(slot, set_both(given->sets[0], run->state->zones[IN_PLAY]))
    {
        if (run_entity(run, slot)->keywords & KEYWORD_DORMANT) {
            zones_awaken(run, slot);
        }
    }
}

const ability_word action_awaken = {
    .name = "awaken",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "The Dormant minions A awaken.",
    .act = awaken,
};

static void make_dormant(board_run *run, const operands *given)
{
    FOR_EACH_SLOT(slot, set_both(given->sets[0], run->state->characters))
    {
        entity *one = run_entity(run, slot);
        if (slot > ENEMY) {
            one->keywords |= KEYWORD_DORMANT;
            one->dormant_turns = (uint8_t)(given->amounts[1] > 0 && given->amounts[1] <= UINT8_MAX
                                               ? given->amounts[1]
                                               : 0);
            board_index(run->state, slot);
        }
    }
}

const ability_word action_make_dormant = {
    .name = "make_dormant",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT},
    .meaning = "The minions A go Dormant for B turns, or with 0 until something awakens them.",
    .act = make_dormant,
};
