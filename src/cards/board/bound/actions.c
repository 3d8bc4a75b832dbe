/* The actions that change cards where they are, or a player's own numbers. */
#include "cards/board/bound/scope.h"
#include "cards/board/gifts.h"

enum { NEVER_BOOSTED = 1 };

static yield damage(const scope *at, const ability_node *node)
{
    selection victims = may_select(at, node->parts[0]);
    int32_t amount = amount_at(at, node, 1).most;
    return deal(at, at->self, &victims,
                variant_of(at, node) == NEVER_BOOSTED ? amount : boosted(at, at->self, amount));
}

static yield damage_by(const scope *at, const ability_node *node)
{
    selection dealer = may_select(at, node->parts[0]);
    selection victim = may_select(at, node->parts[1]);
    victim.most = (int16_t)smaller_of(victim.most, !set_is_empty(dealer.among));
    return deal(at, &dealer, &victim, amount_at(at, node, 2).most);
}

yield fire_missiles(const scope *at, const ability_node *node, int32_t count)
{
    yield sum = {0};
    selection victim = may_select(at, node->parts[0]);
    scope each = repeated(at, count);
    victim.most = (int16_t)smaller_of(victim.most, 1);
    yield_add(&sum, count > 0 ? deal(&each, at->self, &victim, 1) : sum, count);
    return sum;
}

static yield missiles(const scope *at, const ability_node *node)
{
    return fire_missiles(at, node,
                         larger_of(boosted(at, at->self, amount_at(at, node, 1).most), 0));
}

static yield domino(const scope *at, const ability_node *node)
{
    selection victims = may_select(at, node->parts[0]);
    victims.among = set_either(victims.among, at->reach->minions);
    victims.most = BOARD_PLACES;
    return deal(at, at->self, &victims,
                boosted(at, at->self, capped(amount_at(at, node, 1).most + BOARD_PLACES)));
}

static yield heal(const scope *at, const ability_node *node)
{
    selection patients = may_select(at, node->parts[0]);
    return heal_all(at, at->self, &patients, amount_at(at, node, 1).most);
}

yield gain_armor(const scope *at, interval amount)
{
    selection hero = select_one(set_of(at->side), FROM_PLAY);
    count_up(at, &side_of(at, at->side)->armor, amount.most);
    add_counter(at, at->side, COUNTER_ARMOR_CHANGED, 1);
    yield sum = amount.most > 0
                    ? announce(at, EVENT_ARMOR, &hero, &nothing_selected, up_to(amount.most))
                    : (yield){0};
    if (at->side == ENEMY && amount.least < 0) {
        int32_t armor = at->reach->state->sides[ENEMY].armor;
        sum.damage = yield_part(
            sum.damage + smaller_of(amount.least == -ENDLESS ? armor : -amount.least, armor));
    }
    return sum;
}

static yield armor(const scope *at, const ability_node *node)
{
    return gain_armor(at, amount_at(at, node, 0));
}

static yield leave_at(const scope *at, const ability_node *node)
{
    change_range change = NO_CHANGE;
    selection changed = may_select(at, node->parts[0]);
    interval left = amount_at(at, node, 1);
    change.new_health = (interval){larger_of(left.least, 0), larger_of(left.most, 0)};
    yield sum = enchant_all(at, &changed, &change, false);
    sum.unknown |= left.least <= 0 && set_has(&changed.among, ENEMY);
    return sum;
}

static yield give(const scope *at, const ability_node *node)
{
    change_range change = NO_CHANGE;
    selection cards = may_select(at, node->parts[0]);
    if (set_is_empty(cards.among)) {
        return (yield){0};
    }
    may_modify(at, node->parts[1], &change);
    return enchant_all(at, &cards, &change, false);
}

static yield grant(const scope *at, const ability_node *node)
{
    selection hosts =
        node->count > 1 ? may_select(at, node->parts[0]) : select_one(set_of(at->side), FROM_PLAY);
    return attach_to_all(at, &hosts, node->granted, 0);
}

static yield attach(const scope *at, const ability_node *node)
{
    selection hosts = may_select(at, node->parts[0]);
    yield best = {0};
    FOR_EACH_SLOT(model, may_select(at, node->parts[1]).among)
    {
        yield_cover(&best, set_has(&at->reach->pool_cards, model)
                               ? meet_pool_card(at)
                               : attach_to_all(at, &hosts, prospect_at(at, model)->card, 0));
    }
    return best;
}

static yield bonus_effect(const scope *at, const ability_node *node)
{
    change_range change = NO_CHANGE;
    selection minion = may_select(at, node->parts[0]);
    minion.most = 1;
    for (size_t i = 0; i < BONUS_EFFECTS; i++) {
        change.keywords |= bonus_effects[i].keywords;
    }
    return enchant_all(at, &minion, &change, false);
}

static yield dark_gift(const scope *at, const ability_node *node)
{
    change_range change = NO_CHANGE;
    selection minion = may_select(at, node->parts[0]);
    yield sum = {0};
    minion.most = 1;
    for (const gift *one = dark_gifts; one < dark_gifts + DARK_GIFTS; one++) {
        change.attack = interval_hull(change.attack, exactly(one->attack));
        change.health = interval_hull(change.health, exactly(one->health));
        change.cost = interval_hull(change.cost, exactly(one->cost));
        change.keywords |= one->keywords;
        if (one->enchantment) {
            const board_card *enchantment = notes_card(at->reach->notes, one->enchantment);
            yield_cover(&sum,
                        enchantment ? attach_to_all(at, &minion, enchantment, 0) : give_up(at));
        }
        if (one->goes_on_top) {
            yield_cover(&sum, put_in_deck(at, node, minion, NULL));
        }
    }
    yield_add(&sum, enchant_all(at, &minion, &change, false), 1);
    return sum;
}

static void mark_all(const scope *at, entity_set among, uint32_t facts)
{
    FOR_EACH_SLOT(slot, among)
    {
        prospect_suffers(at, slot, facts);
    }
}

static yield silence(const scope *at, const ability_node *node)
{
    selection silenced = may_select(at, node->parts[0]);
    silenced.among = set_both(silenced.among, at->reach->minions);
    mark_all(at, silenced.among, MAY_BE_FRAIL | MAY_BE_WEAKER | MAY_BE_FREED | MAY_STAND_ASIDE);
    yield sum = announce(at, EVENT_SHIELD_LOST, &silenced, &nothing_selected, up_to(0));
    FOR_EACH_SLOT(slot, silenced.among)
    {
        /* What an enchantment took comes back. */
        prospect *one = prospect_at(at, slot);
        if (one->now) {
            raise_to(at, &one->attack, one->now->base_attack);
            raise_to(at, &one->health, one->now->base_health);
        }
    }
    return sum;
}

static yield awaken(const scope *at, const ability_node *node)
{
    selection woken = may_select(at, node->parts[0]);
    mark_all(at, woken.among, MAY_BE_FREED);
    return announce(at, EVENT_AWAKEN, &woken, &nothing_selected, up_to(0));
}

/* It may awaken as the enemy's turn starts. */
static yield make_dormant(const scope *at, const ability_node *node)
{
    selection resting = may_select(at, node->parts[0]);
    mark_all(at, resting.among, MAY_STAND_ASIDE);
    resting.among = of_side(at, ENEMY, resting.among);
    allow(at, &at->reach->facts, set_is_empty(resting.among) ? 0 : TURN_GOES_ON_FOR_THEM);
    return announce(at, EVENT_AWAKEN, &resting, &nothing_selected, up_to(0));
}

static yield force_attack(const scope *at, const ability_node *node)
{
    yield sum = {0};
    selection attackers = may_select(at, node->parts[0]);
    selection defender = may_select(at, node->parts[1]);
    attackers.among = set_both(attackers.among, characters_in_play(at));
    defender = select_one(set_both(defender.among, characters_in_play(at)), FROM_PLAY);
    int32_t count = set_is_empty(defender.among) ? 0 : selection_count(at, &attackers);
    scope each = repeated(at, count);
    attackers = select_one(attackers.among, FROM_PLAY);
    yield_add(&sum, count > 0 ? fight(&each, &attackers, &defender, true) : sum, count);
    return sum;
}

static yield redirect(const scope *at, const ability_node *node)
{
    selection attacker = select_one(characters_in_play(at), FROM_PLAY);
    selection defender =
        select_one(set_both(may_select(at, node->parts[0]).among, attacker.among), FROM_PLAY);
    /* The blow was not aimed at the enemy hero, so it takes nothing from the damage there. */
    mark_all(at, defender.among, MAY_STAND_ASIDE);
    return set_is_empty(defender.among) ? (yield){0} : strike(at, &attacker, &defender, true);
}

static yield reopen(const scope *at, const ability_node *node)
{
    selection reopened = may_select(at, node->parts[0]);
    int32_t count = selection_count(at, &reopened);
    scope each = repeated(at, count);
    yield best = {0};
    yield sum = {0};
    FOR_EACH_SLOT(slot, of_side(at, YOU, set_both(reopened.among, in_zone(at, IN_PLAY))))
    {
        uint32_t type = prospect_at(at, slot)->card->printed->type;
        count_up(at,
                 type == LABEL_POWER ? &side_of(at, YOU)->refreshes
                                     : &prospect_at(at, slot)->more_attacks,
                 1);
        if (type == LABEL_LOCATION && !at->reach->is_over) {
            yield_cover(&best, use_card(&each, slot));
        }
    }
    yield_add(&sum, best, count);
    return sum;
}

static yield mana(const scope *at, const ability_node *node)
{
    int32_t gain = smaller_of(amount_at(at, node, 0).most, max_mana_of(at).most);
    return (yield){.mana = yield_part(at->side == YOU ? gain : 0)};
}

static yield max_mana(const scope *at, const ability_node *node)
{
    raise_to(at, &side_of(at, at->side)->max_mana, amount_at(at, node, 0).most);
    return (yield){0};
}

static yield refresh_power(const scope *at, const ability_node *node)
{
    (void)node;
    count_up(at, &side_of(at, at->side)->refreshes, 1);
    return (yield){0};
}

static void change_counter(const scope *at, uint32_t counter, interval amount)
{
    add_counter(at, at->side, counter, amount.most);
    allow(at, &side_of(at, at->side)->falling, (uint32_t)(amount.least < 0) << counter);
}

static yield add(const scope *at, const ability_node *node)
{
    change_counter(at, (uint32_t)node->value, amount_at(at, node, 0));
    return (yield){0};
}

static yield overload(const scope *at, const ability_node *node)
{
    change_counter(at, COUNTER_OVERLOADED, amount_at(at, node, 0));
    change_counter(at, COUNTER_OVERLOAD_OWED, amount_at(at, node, 0));
    return (yield){0};
}

static yield remember(const scope *at, const ability_node *node)
{
    interval number = amount_at(at, node, 1);
    FOR_EACH_SLOT(slot, node_is(node->parts[0], "self")
                            ? prospects_with_heirs(at, set_of(at->origin))
                            : may_select(at, node->parts[0]).among)
    {
        raise_to(at, &prospect_at(at, slot)->memory, number.least < 0 ? ENDLESS : number.most);
    }
    return (yield){0};
}

const word_row action_rows[] = {
    {"add", .act = add},
    {"armor", .act = armor},
    {"attach", .act = attach},
    {"attack", .act = force_attack},
    {"awaken", .act = awaken},
    {"bonus_effect", .act = bonus_effect},
    {"crystals", .act = mana},
    {"damage", .act = damage},
    {"damage_by", .act = damage_by},
    {"dark_gift", .act = dark_gift},
    {"domino", .act = domino},
    {"give", .act = give},
    {"give_this_turn", .act = give},
    {"grant", .act = grant},
    {"grant_this_turn", .act = grant},
    {"heal", .act = heal},
    {"leave_at", .act = leave_at},
    {"make_dormant", .act = make_dormant},
    {"mana", .act = mana},
    {"max_mana", .act = max_mana},
    {"missiles", .act = missiles},
    {"overload", .act = overload},
    {"plain_damage", .act = damage, .variant = NEVER_BOOSTED},
    {"redirect", .act = redirect},
    {"refresh_mana", .act = mana},
    {"refresh_power", .act = refresh_power},
    {"remember", .act = remember},
    {"reopen", .act = reopen},
    {"silence", .act = silence},
    {"this_game", .act = grant},
    {"this_turn", .act = grant},
    {0},
};
