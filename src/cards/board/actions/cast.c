#include "cards/board/play.h"

static void cast(board_run *run, const operands *given)
{
    uint32_t target = run->frame.node->count > 1 ? set_first(given->sets[1]) : NO_SLOT;
    uint8_t slots[MOST_ENTITIES];
    entity_set minions =
        set_both(given->sets[0], set_either(run->state->characters, run->state->zones[JUST_DIED]));
    uint32_t count = run_gather(run, set_without(given->sets[0], minions), MOST_ENTITIES, slots);
    for (uint32_t i = 0; i < count; i++) {
        run->blind |= run_entity(run, slots[i])->card == &blank_card;
        play_cast(run, slots[i], run->frame.side, target);
    }
    FOR_EACH_SLOT(slot, minions)
    {
        play_cast(run, slot, run->frame.side, target);
    }
}

const ability_word action_cast = {
    .name = "cast",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "Casts the spells A, or repeats the Battlecries of the minions A, at B if that is "
               "allowed and otherwise at random.",
    .traits = TRAIT_CHANCE,
    .act = cast,
};
