/* Selectors that take some of another selector's cards. */
#include "cards/board/pools.h"

static void pool(board_run *run, const ability_node *node, entity_set *among)
{
    *among = set_of(run_from_pool(run, pools_find(run, node, false), 0));
}

const ability_word selector_pool = {
    .name = "pool",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning =
        "The format's collectible cards that fit A, for `random` or `discover` to take from.",
    .traits = TRAIT_SOURCE | TRAIT_CHANCE | TRAIT_POOL,
    .narrow = pool,
};

static entity_set without_the_dying(const board_run *run, entity_set set)
{
    if (!run->frame.node || !(run->frame.node->word->traits & TRAIT_KIND)) {
        FOR_EACH_SLOT(slot, set_both(set, run->state->zones[IN_PLAY]))
        {
            set_put(&set, slot, !entity_is_dying(run_entity(run, slot)));
        }
    }
    return set;
}

static void at_random(board_run *run, const ability_node *node, entity_set *among)
{
    int32_t count = node->count > 1 ? run_amount(run, node->parts[1]) : 1;
    bool from_pool = node->parts[0]->word == &selector_pool;
    entity_set left =
        from_pool ? (entity_set){{0}} : without_the_dying(run, run_select(run, node->parts[0]));
    if (!from_pool && count >= board_count(run->state, left)) {
        *among = left;
        return;
    }
    *among = (entity_set){{0}};
    for (; count > 0 && !run_waits(run) && run->state->result == RESULT_OPEN; count--) {
        uint32_t slot =
            from_pool ? set_first(run_select(run, node->parts[0])) : run_draw_lot(run, left);
        if (slot != NO_SLOT && run_entity(run, slot)->copies > 1) {
            slot = run_split(run, slot);
        }
        set_remove(&left, slot);
        set_add(among, slot);
    }
}

const ability_word selector_random = {
    .name = "random",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR, SORT_AMOUNT | PART_OPTIONAL},
    .meaning = "One of A, or B different ones, at random. The dying are passed over, unless the "
               "action is a kind one.",
    .traits = TRAIT_SOURCE | TRAIT_CHANCE,
    .narrow = at_random,
};

static const char *const stat_names[] = {"cost", "attack", "health", NULL};

static int32_t stat_of(const board_state *state, uint32_t slot, int32_t stat)
{
    const entity *one = &state->entities[slot];
    if (stat == 0) {
        return entity_cost(one);
    }
    return stat == 1 ? board_attack_of(state, slot) : entity_health(one);
}

static void keep_extreme(board_run *run, const ability_node *node, entity_set *among, int32_t sign)
{
    entity_set best = {{0}};
    int32_t most = INT32_MIN;
    FOR_EACH_SLOT(slot, without_the_dying(run, run_select(run, node->parts[0])))
    {
        int32_t worth = sign * stat_of(run->state, slot, node->value);
        if (worth >= most && run_entity(run, slot)->copies > 0) {
            best = worth > most ? (entity_set){{0}} : best;
            set_add(&best, slot);
            most = worth;
        }
    }
    *among = set_both(*among, best);
}

static void highest(board_run *run, const ability_node *node, entity_set *among)
{
    keep_extreme(run, node, among, 1);
}

const ability_word selector_highest = {
    .name = "highest",
    .sort = SORT_SELECTOR,
    .takes = {SORT_NAME, SORT_SELECTOR},
    .meaning = "All of B that have the highest `cost`, `attack` or `health`.",
    .traits = TRAIT_SOURCE | TRAIT_CONTEXT,
    .narrow = highest,
    .names = stat_names,
};

static void lowest(board_run *run, const ability_node *node, entity_set *among)
{
    keep_extreme(run, node, among, -1);
}

const ability_word selector_lowest = {
    .name = "lowest",
    .sort = SORT_SELECTOR,
    .takes = {SORT_NAME, SORT_SELECTOR},
    .meaning = "All of B that have the lowest `cost`, `attack` or `health`.",
    .traits = TRAIT_SOURCE | TRAIT_CONTEXT,
    .narrow = lowest,
    .names = stat_names,
};

static void take_from_row(const uint8_t *row, uint32_t length, bool from_left, int32_t count,
                          entity_set from, entity_set *taken)
{
    for (uint32_t i = 0; i < length && count > 0; i++) {
        uint32_t slot = row[from_left ? i : length - 1 - i];
        if (set_has(&from, slot)) {
            set_add(taken, slot);
            count--;
        }
    }
}

static void keep_outermost(board_run *run, const ability_node *node, entity_set *among,
                           bool from_left)
{
    const board_state *state = run->state;
    entity_set from = run_select(run, node->parts[0]);
    int32_t count = node->count > 1 ? run_amount(run, node->parts[1]) : 1;
    entity_set taken = {{0}};
    take_from_row(state->hand, state->hand_count, from_left, count, from, &taken);
    for (uint32_t side = YOU; side <= ENEMY; side++) {
        take_from_row(state->sides[side].row, state->sides[side].row_count, from_left, count, from,
                      &taken);
    }
    *among = set_both(*among, taken);
}

static void leftmost(board_run *run, const ability_node *node, entity_set *among)
{
    keep_outermost(run, node, among, true);
}

const ability_word selector_leftmost = {
    .name = "leftmost",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR, SORT_AMOUNT | PART_OPTIONAL},
    .meaning = "The left-most of A in the hand and in each row, or the B left-most.",
    .traits = TRAIT_SOURCE | TRAIT_READS_PLACES | TRAIT_READS_HAND_ORDER | TRAIT_CONTEXT,
    .narrow = leftmost,
};

static void rightmost(board_run *run, const ability_node *node, entity_set *among)
{
    keep_outermost(run, node, among, false);
}

const ability_word selector_rightmost = {
    .name = "rightmost",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR, SORT_AMOUNT | PART_OPTIONAL},
    .meaning = "The right-most of A in the hand and in each row, or the B right-most.",
    .traits = TRAIT_SOURCE | TRAIT_READS_PLACES | TRAIT_READS_HAND_ORDER | TRAIT_CONTEXT,
    .narrow = rightmost,
};

static void latest(board_run *run, const ability_node *node, entity_set *among)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(run->state, run_select(run, node->parts[0]), slots);
    uint32_t slot = count > 0 ? slots[count - 1] : NO_SLOT;
    *among =
        set_of(slot != NO_SLOT && run_entity(run, slot)->copies > 1 ? run_split(run, slot) : slot);
}

const ability_word selector_latest = {
    .name = "latest",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR},
    .meaning = "The one of A that was played, died or arrived last.",
    .traits = TRAIT_SOURCE | TRAIT_READS_HISTORY_ORDER | TRAIT_CONTEXT,
    .narrow = latest,
};
