/* The actions that only say which others happen, and how often. */
#include "cards/board/bound/scope.h"

enum { PICKS = 1, SHOWS_THREE };

static yield nothing(const scope *at, const ability_node *node)
{
    (void)at;
    (void)node;
    return (yield){0};
}

static yield untold(const scope *at, const ability_node *node)
{
    at->reach->is_blind = true;
    return nothing(at, node);
}

static yield all(const scope *at, const ability_node *node)
{
    yield sum = {0};
    for (uint32_t i = 0; i < node->count; i++) {
        yield_add(&sum, may_do(at, node->parts[i]), 1);
    }
    return sum;
}

static yield one_of(const scope *at, const ability_node *node)
{
    yield best = {0};
    for (uint32_t i = 0; i < node->count; i++) {
        yield_cover(&best, may_do(at, node->parts[i]));
    }
    return best;
}

static yield rewind_or_keep(const scope *at, const ability_node *node)
{
    return (rule_of(at, at->side, RULE_BOTH_TIMELINES) > 0 ? all : one_of)(at, node);
}

static yield branch_on(const scope *at, const ability_node *node, interval holds)
{
    yield best = may_do(at, holds.most ? node->parts[1] : NULL);
    yield_cover(&best, may_do(at, holds.least ? NULL : node_part(node, 2)));
    return best;
}

static yield branch(const scope *at, const ability_node *node)
{
    return branch_on(at, node, amount_at(at, node, 0));
}

static yield spend_corpses(const scope *at, const ability_node *node)
{
    scope inner = *at;
    inner.that = amount_at(at, node, 0);
    bool may_pay = may_compare(COMPARE_AT_LEAST, counter_of(at, COUNTER_CORPSES), inner.that).most;
    /* The enemy's Corpses from earlier turns are not known. */
    at->reach->is_blind |= at->side == ENEMY && !may_pay;
    allow(at, &side_of(at, at->side)->falling, 1U << COUNTER_CORPSES);
    add_counter(at, at->side, COUNTER_CORPSES_SPENT, inner.that.most);
    return branch_on(&inner, node, up_to(may_pay));
}

static yield let(const scope *at, const ability_node *node)
{
    scope inner = *at;
    inner.that = amount_at(at, node, 0);
    return may_do(&inner, node->parts[1]);
}

static yield with(const scope *at, const ability_node *node)
{
    scope inner = *at;
    selection them = may_select(at, node->parts[0]);
    them.most = (int16_t)selection_count(at, &them);
    inner.them = &them;
    return may_do(&inner, node->parts[1]);
}

static yield as_enemy(const scope *at, const ability_node *node)
{
    scope inner = *at;
    inner.side = !at->side;
    return may_do(&inner, node->parts[0]);
}

static yield repeat_once(const scope *at, const ability_node *node)
{
    return may_do(at, node->parts[1]);
}

static yield repeat(const scope *at, const ability_node *node)
{
    return may_do_times(at, node, 0, repeat_once);
}

static yield for_each(const scope *at, const ability_node *node)
{
    return may_do_for_each(at, node->parts[1], may_select(at, node->parts[0]));
}

static yield again(const scope *at, const ability_node *node)
{
    (void)node;
    yield best = {0};
    FOR_EACH_SLOT(slot, prospects_with_heirs(at, at->self->among))
    {
        yield_cover(&best, take_effect(at, slot, at->target));
    }
    return best;
}

yield choose_among(const scope *at, const ability_node *node, selection offered)
{
    bool is_pick = variant_of(at, node) == PICKS;
    bool is_of_three = variant_of(at, node) == SHOWS_THREE;
    selection chosen = offered;
    scope inner = *at;
    if (set_is_empty(offered.among) || offered.most == 0) {
        return (yield){0};
    }
    chosen.most = 1;
    offered.most = (int16_t)(is_of_three ? 2 : selection_count(at, &offered));
    inner.it = &chosen;
    inner.them = is_pick || is_of_three ? &offered : at->them;
    yield sum = may_do(&inner, node->parts[1]);
    if (!is_pick) {
        add_counter(at, YOU, COUNTER_DISCOVERED_THIS_TURN, 1);
        yield_add(&sum, announce(at, EVENT_DISCOVER, &chosen, &nothing_selected, up_to(0)), 1);
    }
    return sum;
}

static yield discover(const scope *at, const ability_node *node)
{
    const ability_node *cards = node->parts[0];
    if (at->side == ENEMY) {
        at->reach->is_blind = !node_is(node->parts[1], "to_hand");
        count_up(at, &side_of(at, ENEMY)->cards_gained, 1);
        return (yield){0};
    }
    return choose_among(at, node,
                        node_is(cards, "pool") ? select_from_pool(at, cards, true)
                                               : may_select(at, cards));
}

static yield trigger_now(const scope *at, const ability_node *node)
{
    selection cards = may_select(at, node->parts[0]);
    return trigger_early(at, &cards, (event_kind)variant_of(at, node));
}

static bool expires(const ability_node *action)
{
    bool found = node_is(action, "expire");
    for (uint32_t i = 0; node_is(action, "all") && i < action->count; i++) {
        found |= node_is(action->parts[i], "expire");
    }
    return found;
}

/* A reward comes no more often than all the turn's progress allows, whichever step earns it. So it
 * is counted once for the whole turn, and not with each step. */
static yield advance(const scope *at, const ability_node *node)
{
    prospect *own = prospect_at(at, at->origin);
    interval step = amount_at(at, node, 0);
    FOR_EACH_SLOT(slot, prospects_with_heirs(at, set_of(at->origin)))
    {
        count_up(at, &prospect_at(at, slot)->progress, step.least < 0 ? ENDLESS : step.most);
    }
    if (node->count < 3) {
        return (yield){0};
    }
    int32_t goal = amount_at(at, node, 1).least;
    int32_t total = progress_of(at, at->origin).most;
    int32_t rewards = goal <= 0 || total == ENDLESS ? ENDLESS : total / goal;
    rewards = expires(node->parts[2]) ? smaller_of(rewards, most_of(at, &own->copies)) : rewards;
    if (rewards == ENDLESS || (own->rewarder && own->rewarder != node)) {
        return may_do(at, node->parts[2]);
    }
    scope inner = *at;
    inner.times = (int16_t)smaller_of(at->times, rewards);
    yield reward = {0};
    yield_add(&reward, may_do(&inner, node->parts[2]), rewards);
    own->rewarder = node;
    yield_cover(&own->reward, reward);
    set_add(&at->reach->rewarded, at->origin);
    return (yield){0};
}

const word_row flow_rows[] = {
    {"advance", .act = advance},
    {"again", .act = again},
    {"all", .act = all},
    {"as_enemy", .act = as_enemy},
    {"call_off", .act = nothing},
    {"deaths", .act = nothing},
    {"discover", .act = discover},
    {"discover_of_three", .act = discover, .variant = SHOWS_THREE},
    {"empty_crystals", .act = nothing},
    {"expire", .act = nothing},
    {"for_each", .act = for_each},
    {"if", .act = branch},
    {"later", .act = nothing},
    {"left_out", .act = nothing},
    {"let", .act = let},
    {"nothing", .act = nothing},
    {"one_of", .act = one_of},
    {"pick", .act = discover, .variant = PICKS},
    {"release", .act = nothing},
    {"repeat", .act = repeat},
    {"rewind", .act = rewind_or_keep},
    {"spend_corpses", .act = spend_corpses},
    {"trigger_deathrattle", .act = trigger_now, .variant = EVENT_DEATH},
    {"trigger_turn_end", .act = trigger_now, .variant = EVENT_TURN_END},
    {"unknown", .act = nothing},
    {"untold", .act = untold},
    {"with", .act = with},
    {0},
};
