#include "cards/board/events.h"
#include "cards/board/pools.h"
#include "cards/board/zones.h"

enum { DISCOVER_SHOWS = 3 };

/* The enemy's choice can't be known. It is safe to pass over if the card only joins their hand. */
static void let_the_enemy_choose(board_run *run)
{
    const ability_node *then = run_part(run, 1);
    if (node_is(then, "to_hand") && node_is(then->parts[0], "it")) {
        zones_to_hand(run, run_make(run, &blank_card), ENEMY);
    } else {
        run_meet_unknown(run, run->frame.node->owner);
    }
}

static uint32_t choose(board_run *run, uint32_t shown)
{
    const ability_node *cards = run_part(run, 0);
    if (run->frame.side == ENEMY) {
        let_the_enemy_choose(run);
        return NO_SLOT;
    }
    entity_set among = {{0}};
    uint32_t chosen = NO_SLOT;
    if (node_is(cards, "pool")) {
        chosen = run_from_pool(run, pools_find(run, cards, true), shown);
    } else {
        among = run_select(run, cards);
        chosen = run_offer(run, among, shown);
    }
    if (run_waits(run) || chosen == NO_SLOT) {
        return NO_SLOT;
    }
    chosen = run_entity(run, chosen)->copies > 1 ? run_split(run, chosen) : chosen;
    board_frame *then = run_then(run, run_part(run, 1));
    then->it = (uint8_t)chosen;
    /* The others are known only if all were shown. */
    then->them = shown == MOST_ENTITIES ? set_without(among, set_of(chosen)) : run->frame.them;
    return chosen;
}

static void discover(board_run *run, const operands *given)
{
    (void)given;
    uint32_t chosen = choose(run, DISCOVER_SHOWS);
    if (chosen != NO_SLOT) {
        board_add_counter(run->state, YOU, COUNTER_DISCOVERED_THIS_TURN, 1);
        events_raise(run, EVENT_DISCOVER, chosen, NO_SLOT, 0);
    }
}

const ability_word action_discover = {
    .name = "discover",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR | PART_LAZY, SORT_ACTION},
    .meaning = "The player picks one of three different A that chance shows, and B is done for it.",
    .traits = TRAIT_CHANCE,
    .act = discover,
};

static void pick(board_run *run, const operands *given)
{
    (void)given;
    choose(run, MOST_ENTITIES);
}

const ability_word action_pick = {
    .name = "pick",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR | PART_LAZY, SORT_ACTION},
    .meaning = "The player picks any one of A, and B is done for it, with the others as `them`.",
    .traits = TRAIT_CHANCE,
    .act = pick,
};
