#include "cards/board/events.h"

static entity_set bearers_of(const board_state *state, uint32_t slot)
{
    entity_set bearers = board_enchantments_on(state, slot);
    set_put(&bearers, slot, !(state->entities[slot].marks & MARK_SILENCED));
    return bearers;
}

static void trigger_turn_end(board_run *run, const operands *given)
{
    FOR_EACH_SLOT(slot, given->sets[0])
    {
        board_event event = {EVENT_TURN_END, run_entity(run, slot)->side, NO_SLOT, 0};
        events_announce(run, event, bearers_of(run->state, slot));
    }
}

const ability_word action_trigger_turn_end = {
    .name = "trigger_turn_end",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "What A do at the end of their controller's turn happens now.",
    .act = trigger_turn_end,
};

static void acts_at_turn_end(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    FOR_EACH_SLOT(slot, *among)
    {
        uint64_t events = 0;
        FOR_EACH_SLOT(bearer, bearers_of(run->state, slot))
        {
            events |= run_entity(run, bearer)->card->events;
        }
        set_put(among, slot, (events >> EVENT_TURN_END) & 1);
    }
}

const ability_word selector_acts_at_turn_end = {
    .name = "acts_at_turn_end",
    .sort = SORT_SELECTOR,
    .meaning = "Those that have an effect at the end of a turn.",
    .traits = TRAIT_CONTEXT,
    .narrow = acts_at_turn_end,
};
