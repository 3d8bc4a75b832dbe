/* The range of each amount at any time in the turn. A condition is an amount from 0 to 1. */
#include "cards/board/bound/scope.h"

static interval product_of(interval one, interval other)
{
    int32_t corners[] = {one.least * other.least, one.least * other.most, one.most * other.least,
                         one.most * other.most};
    interval product = {ENDLESS, -ENDLESS};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        product.least = smaller_of(product.least, within(corners[i]));
        product.most = larger_of(product.most, within(corners[i]));
    }
    return product;
}

/* Also what stands for text that is not modelled, which has no value. */
static interval number(const scope *at, const ability_node *node)
{
    (void)at;
    return exactly(node->value);
}

static interval negative(const scope *at, const ability_node *node)
{
    interval plain = amount_at(at, node, 0);
    return (interval){-plain.most, -plain.least};
}

static interval sum(const scope *at, const ability_node *node)
{
    interval total = {0, 0};
    for (uint32_t i = 0; i < node->count; i++) {
        total = interval_sum(total, amount_at(at, node, i));
    }
    return total;
}

/* Also `and`. */
static interval product(const scope *at, const ability_node *node)
{
    interval total = {1, 1};
    for (uint32_t i = 0; i < node->count; i++) {
        total = product_of(total, amount_at(at, node, i));
    }
    return total;
}

static interval quotient(const scope *at, const ability_node *node)
{
    interval dividend = amount_at(at, node, 0);
    interval divisor = amount_at(at, node, 1);
    if (divisor.least > 0 && dividend.most >= 0 && dividend.most < ENDLESS) {
        dividend.most /= divisor.least;
    }
    return product_of(dividend, (interval){divisor.least < 0 ? -1 : 0, 1});
}

static interval least(const scope *at, const ability_node *node)
{
    interval one = amount_at(at, node, 0);
    interval other = amount_at(at, node, 1);
    return (interval){smaller_of(one.least, other.least), smaller_of(one.most, other.most)};
}

/* Also `or`. */
static interval most(const scope *at, const ability_node *node)
{
    interval best = {-ENDLESS, -ENDLESS};
    for (uint32_t i = 0; i < node->count; i++) {
        interval one = amount_at(at, node, i);
        best = (interval){larger_of(best.least, one.least), larger_of(best.most, one.most)};
    }
    return best;
}

static interval between(const scope *at, const ability_node *node)
{
    return interval_hull(amount_at(at, node, 0), amount_at(at, node, 1));
}

static interval depending(const scope *at, const ability_node *node)
{
    interval holds = amount_at(at, node, 0);
    return interval_hull(amount_at(at, node, holds.most ? 1 : 2),
                         amount_at(at, node, holds.least ? 1 : 2));
}

/* The one entity that a selector can't fail to select; NO_SLOT if there is none. */
static uint32_t sure_slot(const scope *at, const ability_node *selector, entity_set among)
{
    uint32_t slot = set_take(&among);
    if (slot == NO_SLOT || !set_is_empty(among)) {
        return NO_SLOT;
    }
    bool is_sure = selector->traits & TRAIT_SOURCE
                       ? selector->count == 0 && node_is(selector, "self")
                       : slot <= ENEMY && may_fit(at, selector, slot) == SURELY;
    return is_sure ? slot : NO_SLOT;
}

/* Also the amounts that count the kinds among some cards. */
static interval count(const scope *at, const ability_node *node)
{
    selection chosen = may_select(at, node->parts[0]);
    return up_to(selection_count(at, &chosen));
}

static interval schools(const scope *at, const ability_node *node)
{
    return up_to(count(at, node).most > 0 ? LABEL_LAST_SCHOOL - LABEL_LAST_TRIBE : 0);
}

typedef interval stat_range(const scope *at, uint32_t slot);

static interval total_of(const scope *at, const ability_node *node, stat_range *read)
{
    selection chosen = may_select(at, node->parts[0]);
    int32_t cards = selection_count(at, &chosen);
    uint32_t sure = sure_slot(at, node->parts[0], chosen.among);
    if (sure != NO_SLOT) {
        return read(at, sure);
    }
    interval each = {0, 0};
    int32_t all = 0;
    FOR_EACH_SLOT(slot, chosen.among)
    {
        interval own = read(at, slot);
        int32_t copies = cards > 1 && !(chosen.zones & FROM_NOWHERE)
                             ? most_of(at, &prospect_at(at, slot)->copies)
                             : cards;
        each = interval_hull(each, own);
        all = capped(all + larger_of(own.most, 0) * copies);
    }
    each = product_of(each, up_to(cards));
    return (interval){each.least, smaller_of(each.most, all)};
}

static interval health_of(const scope *at, uint32_t slot)
{
    interval left = prospect_health(at, slot);
    return (interval){larger_of(left.least, 0), left.most};
}

static interval max_health_of(const scope *at, uint32_t slot)
{
    const entity *now = prospect_at(at, slot)->now;
    return (interval){-ENDLESS, capped(prospect_health(at, slot).most + (now ? now->damage : 0))};
}

static interval armor_of(const scope *at, uint32_t slot)
{
    return up_to(slot <= ENEMY
                     ? at->reach->state->sides[slot].armor + most_of(at, &side_of(at, slot)->armor)
                     : 0);
}

interval hand_size_of(const scope *at, uint32_t side)
{
    side = side == YOU ? YOU : ENEMY;
    int32_t held = board_hand_size(at->reach->state, side);
    return up_to(larger_of(
        held, smaller_of(held + most_of(at, &side_of(at, side)->cards_gained), BOARD_HAND_LIMIT)));
}

/* A negative number is remembered as ENDLESS. */
static interval memory_of(const scope *at, uint32_t slot)
{
    int32_t memory = most_of(at, &prospect_at(at, slot)->memory);
    return memory == ENDLESS ? ANY_AMOUNT : up_to(memory);
}

#define TOTAL(name, reader)                                                                        \
    static interval name(const scope *at, const ability_node *node)                                \
    {                                                                                              \
        return total_of(at, node, reader);                                                         \
    }

TOTAL(attack, prospect_attack)
TOTAL(health, health_of)
TOTAL(max_health, max_health_of)
TOTAL(cost, prospect_cost)
TOTAL(armor, armor_of)

static interval hand_size(const scope *at, const ability_node *node)
{
    return node->count > 0 ? total_of(at, node, hand_size_of) : hand_size_of(at, at->side);
}

/* The card that has the ability may have become another by then. */
static interval of_origin(const scope *at, stat_range *read)
{
    interval any = {0, 0};
    FOR_EACH_SLOT(slot, prospects_with_heirs(at, set_of(at->origin)))
    {
        any = interval_hull(any, read(at, slot));
    }
    return any;
}

static interval memory(const scope *at, const ability_node *node)
{
    return node->count > 0 ? total_of(at, node, memory_of) : of_origin(at, memory_of);
}

interval progress_of(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    int32_t so_far = one->now ? one->now->progress : 0;
    int32_t more = most_of(at, &one->progress);
    return more == ENDLESS || so_far < 0 ? ANY_AMOUNT : up_to(so_far + more);
}

static interval progress(const scope *at, const ability_node *node)
{
    (void)node;
    return of_origin(at, progress_of);
}

static interval that(const scope *at, const ability_node *node)
{
    (void)node;
    return at->that;
}

interval counter_of(const scope *at, uint32_t counter)
{
    side_reach *own = side_of(at, at->side);
    int32_t now = at->reach->state->sides[at->side].counters[counter];
    return interval_sum(exactly(now),
                        (interval){may_have(at, &own->falling, 1U << counter) ? -ENDLESS : 0,
                                   most_of(at, &own->counters[counter])});
}

static interval counter(const scope *at, const ability_node *node)
{
    return counter_of(at, (uint32_t)node->value);
}

static interval herald_level(const scope *at, const ability_node *node)
{
    (void)node;
    interval heralds = counter_of(at, COUNTER_HERALDS);
    return (interval){heralds.least >= 4 ? 4 : 1 + (heralds.least >= 2),
                      heralds.most >= 4 ? 4 : 1 + (heralds.most >= 2)};
}

interval max_mana_of(const scope *at)
{
    const board_side *own = &at->reach->state->sides[at->side];
    int32_t now = larger_of(own->max_mana, larger_of(own->mana, own->crystals));
    return up_to(larger_of(now, most_of(at, &side_of(at, at->side)->max_mana)));
}

static interval max_mana(const scope *at, const ability_node *node)
{
    (void)node;
    return max_mana_of(at);
}

static interval mana(const scope *at, const ability_node *node)
{
    (void)node;
    return up_to(smaller_of(max_mana_of(at).most,
                            at->side == YOU ? most_of(at, &at->reach->mana) : ENDLESS));
}

static interval spell_damage(const scope *at, const ability_node *node)
{
    (void)node;
    return (interval){-ENDLESS, spell_damage_of(at, at->side)};
}

static interval not_negative(const scope *at, const ability_node *node)
{
    (void)at;
    (void)node;
    return up_to(ENDLESS);
}

static interval opponent(const scope *at, const ability_node *node)
{
    scope inner = *at;
    inner.side = !at->side;
    return amount_at(&inner, node, 0);
}

const word_row amount_rows[] = {
    {"armor", .measure = armor},
    {"attack", .measure = attack},
    {"between", .measure = between},
    {"cost", .measure = cost},
    {"costs", .measure = count},
    {"count", .measure = count},
    {"counter", .measure = counter},
    {"crystals", .measure = max_mana},
    {"deck_size", .measure = not_negative},
    {"different_types", .measure = count},
    {"fatigue", .measure = not_negative},
    {"hand_size", .measure = hand_size},
    {"health", .measure = health},
    {"herald_level", .measure = herald_level},
    {"if", .measure = depending},
    {"mana", .measure = mana},
    {"max", .measure = most},
    {"max_health", .measure = max_health},
    {"max_mana", .measure = max_mana},
    {"memory", .measure = memory},
    {"min", .measure = least},
    {"negative", .measure = negative},
    {"number", .measure = number},
    {"opponent", .measure = opponent},
    {"product", .measure = product},
    {"progress", .measure = progress},
    {"quotient", .measure = quotient},
    {"schools", .measure = schools},
    {"spell_damage", .measure = spell_damage},
    {"sum", .measure = sum},
    {"that", .measure = that},
    {"unknown", .measure = number},
    {0},
};

static bool may_be_below(interval left, interval right, int32_t by)
{
    return left.least == -ENDLESS || right.most == ENDLESS || left.least + by <= right.most;
}

interval may_compare(int32_t kind, interval left, interval right)
{
    bool may_be[] = {may_be_below(left, right, 1),
                     may_be_below(left, right, 0) && may_be_below(right, left, 0),
                     may_be_below(right, left, 1)};
    interval holds = {1, 0};
    for (int32_t order = 0; order < 3; order++) {
        bool then_holds = comparison_holds(kind, order, 1);
        holds = may_be[order] ? interval_hull(holds, exactly(then_holds)) : holds;
    }
    return holds;
}

static interval compare(const scope *at, const ability_node *node)
{
    return may_compare(node->value, amount_at(at, node, 0), amount_at(at, node, 1));
}

static interval fails(const scope *at, const ability_node *node)
{
    interval holds = amount_at(at, node, 0);
    return (interval){!holds.most, !holds.least};
}

static interval any(const scope *at, const ability_node *node)
{
    selection chosen = may_select(at, node->parts[0]);
    return up_to(!set_is_empty(chosen.among) && chosen.most > 0);
}

static interval your_turn(const scope *at, const ability_node *node)
{
    (void)node;
    return may_be_their_turn(at) ? up_to(1) : exactly(at->side == YOU);
}

const word_row condition_rows[] = {
    {"and", .measure = product},
    {"any", .measure = any},
    {"compare", .measure = compare},
    {"not", .measure = fails},
    {"or", .measure = most},
    {"your_turn", .measure = your_turn},
    {0},
};
