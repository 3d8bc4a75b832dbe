/* A card may hold other cards in mind. They lie on it as enchantments do, but do nothing there. */
#include "cards/board/run.h"

static void hold(board_run *run, const operands *given)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(run->state, given->sets[1], slots);
    FOR_EACH_SLOT(host, given->sets[0])
    {
        for (uint32_t i = 0; i < count; i++) {
            entity held =
                entity_of_card(run_entity(run, slots[i])->card, run_entity(run, host)->side);
            held.zone = ATTACHED;
            held.host = (uint8_t)host;
            held.marks = MARK_HELD;
            held.order = run->state->next_order++;
            if (held.card != &plain_minion) {
                board_add(run->state, held);
            }
        }
    }
}

const ability_word action_hold = {
    .name = "hold",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_SELECTOR},
    .meaning = "Each of A keeps the cards B in mind, as printed, until it is silenced or goes back "
               "to a hand.",
    .traits = TRAIT_KIND,
    .act = hold,
};

static entity_set held_by(const board_run *run, uint32_t host)
{
    entity_set found = board_enchantments_on(run->state, host);
    FOR_EACH_SLOT(slot, found)
    {
        set_put(&found, slot, run_entity(run, slot)->marks & MARK_HELD);
    }
    return found;
}

static void held(board_run *run, const ability_node *node, entity_set *among)
{
    uint32_t host = node->count > 0 ? set_first(run_select(run, node->parts[0])) : run->frame.self;
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(run->state, held_by(run, host), slots);
    *among = (entity_set){{0}};
    for (uint32_t i = 0; i < count; i++) {
        set_add(among, run_make(run, run_entity(run, slots[i])->card));
    }
}

const ability_word selector_held = {
    .name = "held",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "A new copy of each card that A, or this one, has in mind; see `hold`.",
    .traits = TRAIT_SOURCE | TRAIT_CONTEXT | TRAIT_POOL,
    .narrow = held,
};

static void release(board_run *run, const operands *given)
{
    (void)given;
    FOR_EACH_SLOT(slot, held_by(run, run->frame.self))
    {
        board_set_zone(run->state, slot, SET_ASIDE);
    }
}

const ability_word action_release = {
    .name = "release",
    .sort = SORT_ACTION,
    .meaning = "The card forgets those that it has in mind.",
    .act = release,
};
