/* Damage, healing and combat. */
#include "cards/board/bound/scope.h"

enum { MOST_DOUBLINGS = 9 };

#define EVENT_BIT(kind) (1U << (kind))

int32_t spell_damage_of(const scope *at, uint32_t side)
{
    int32_t total = rule_of(at, side, RULE_SPELL_DAMAGE);
    FOR_EACH_SLOT(slot, of_side(at, side, in_zone(at, IN_PLAY)))
    {
        prospect *one = prospect_at(at, slot);
        int32_t each = (one->now ? one->now->spell_damage : one->card->spell_damage) +
                       most_of(at, &one->more_spell_damage);
        total += each > 0 ? each * smaller_of(most_of(at, &one->copies), BOARD_PLACES) : 0;
    }
    return capped(total);
}

static int32_t doubled(const scope *at, uint32_t side, uint32_t type, int32_t amount)
{
    int32_t doublings = rule_of(at, side, RULE_DOUBLING) +
                        (type == LABEL_SPELL ? rule_of(at, side, RULE_SPELL_DOUBLING) : 0);
    return capped(larger_of(amount, 0) * (doublings > MOST_DOUBLINGS ? ENDLESS : 1 << doublings));
}

int32_t boosted(const scope *at, const selection *dealer, int32_t amount)
{
    int32_t most = amount;
    FOR_EACH_SLOT(slot, set_without(prospects_with_heirs(at, dealer->among), at->reach->characters))
    {
        prospect *one = prospect_at(at, slot);
        uint32_t type = one->card->printed->type;
        if (type == LABEL_SPELL) {
            int32_t own = (one->now ? one->now->spell_damage : one->card->spell_damage) +
                          most_of(at, &one->more_spell_damage);
            most = larger_of(
                most, doubled(at, one->side, type, amount + own + spell_damage_of(at, one->side)));
        } else if (type == LABEL_POWER) {
            most = larger_of(most, doubled(at, one->side, type,
                                           amount + rule_of(at, one->side, RULE_POWER_DAMAGE)));
        }
    }
    return most;
}

static void count_health_change(const scope *at, entity_set changed)
{
    FOR_EACH_SLOT(side, set_both(changed, BOTH_HEROES))
    {
        add_counter(at, side, COUNTER_HEALTH_CHANGES, 1);
        add_counter(at, side, COUNTER_HEALTH_CHANGED, 1);
    }
}

static yield restore(const scope *at, uint32_t side, const selection *healer,
                     const selection *patients, int32_t amount)
{
    FOR_EACH_SLOT(slot, patients->among)
    {
        prospect *one = prospect_at(at, slot);
        count_up(at, &one->more_health, one->now ? smaller_of(amount, one->now->damage) : 0);
    }
    count_health_change(at, patients->among);
    add_counter(at, side, COUNTER_HEALED_THIS_TURN, amount * selection_count(at, patients));
    yield sum = announce(at, EVENT_HEAL, patients, healer, up_to(amount));
    yield_add(&sum, announce(at, EVENT_OVERHEAL, patients, healer, up_to(amount)), 1);
    return sum;
}

static yield steal_life(const scope *at, const selection *dealer, int32_t amount)
{
    yield best = {0};
    for (uint32_t side = YOU; side <= ENEMY; side++) {
        selection hero = select_one(set_of(side), FROM_PLAY);
        if (set_is_empty(of_side(at, side, dealer->among))) {
            continue;
        }
        yield one = restore(at, side, dealer, &hero,
                            capped(amount + rule_of(at, side, RULE_HEALING_BONUS)));
        if (rule_of(at, side, RULE_HEALING_HARMS) > 0) {
            yield_add(&one, announce(at, EVENT_HEALING_HARMS, dealer, &nothing_selected, up_to(0)),
                      1);
            yield_add(&one, deal(at, &nothing_selected, &hero, amount), 1);
        }
        yield_cover(&best, one);
    }
    return best;
}

static yield announce_damage(const scope *at, const selection *dealer, const selection *victims,
                             int32_t amount)
{
    static const event_kind suffered[] = {EVENT_SHIELD_LOST, EVENT_WOULD_TAKE, EVENT_DAMAGE,
                                          EVENT_SURVIVE};
    yield sum = {0};
    for (size_t i = 0; i < COUNT_OF(suffered); i++) {
        yield_add(&sum, announce(at, suffered[i], victims, dealer, up_to(amount)), 1);
    }
    selection killed = *victims;
    killed.among = set_both(killed.among, at->reach->minions);
    int32_t kills = selection_count(at, &killed);
    scope each = repeated(at, kills);
    killed.most = 1;
    for (event_kind kind = EVENT_KILL; kind <= EVENT_HONORABLE_KILL && kills > 0; kind++) {
        yield_add(&sum, announce(&each, kind, dealer, &killed, up_to(amount)), kills);
    }
    return sum;
}

/* The yield leaves out `amount` itself, which the caller counts. */
static yield wound(const scope *at, const selection *dealer, const selection *victims,
                   int32_t amount)
{
    enum {
        HEARD = EVENT_BIT(EVENT_SHIELD_LOST) | EVENT_BIT(EVENT_WOULD_TAKE) |
                EVENT_BIT(EVENT_DAMAGE) | EVENT_BIT(EVENT_SURVIVE) | EVENT_BIT(EVENT_KILL) |
                EVENT_BIT(EVENT_OVERKILL) | EVENT_BIT(EVENT_HONORABLE_KILL),
        OF_DEALERS = KEYWORD_LIFESTEAL | KEYWORD_POISONOUS
    };
    int32_t boost = boost_of(at, victims, dealer);
    bool hits_hero = set_has(&victims->among, ENEMY);
    bool is_burn = !hits_hero || victims->most > 1 || boost > 0;
    yield sum = {.damage = yield_part(hits_hero ? boost : 0)};
    amount = capped(amount + boost);
    uint32_t keywords = 0;
    FOR_EACH_SLOT(slot, may_have(at, &at->reach->keywords, OF_DEALERS) ? dealer->among
                                                                       : (entity_set){{0}})
    {
        keywords |= prospect_keywords(at, slot, OF_DEALERS);
    }
    FOR_EACH_SLOT(slot, victims->among)
    {
        prospect *one = prospect_at(at, slot);
        prospect_harm(at, slot, amount);
        count_up(at, &one->burn, is_burn ? amount : 0);
        if (slot <= ENEMY) {
            add_counter(at, slot, COUNTER_HERO_DAMAGE_THIS_TURN, amount);
            add_counter(at, slot, COUNTER_ARMOR_CHANGED, 1);
        } else if (keywords & KEYWORD_POISONOUS) {
            prospect_suffers(at, slot, MAY_BE_DESTROYED);
        }
    }
    count_health_change(at, victims->among);
    if (may_have(at, &at->reach->events, HEARD)) {
        yield_add(&sum, announce_damage(at, dealer, victims, amount), 1);
    }
    if (keywords & KEYWORD_LIFESTEAL) {
        int32_t count = selection_count(at, victims);
        scope each = repeated(at, count);
        yield_add(&sum, steal_life(&each, dealer, amount), count);
    }
    return sum;
}

static selection among_characters(const scope *at, const selection *chosen)
{
    return (selection){set_both(chosen->among, characters_in_play(at)), chosen->most, FROM_PLAY,
                       false};
}

yield deal(const scope *at, const selection *dealer, const selection *victims, int32_t amount)
{
    selection hit = among_characters(at, victims);
    if (amount <= 0 || hit.most == 0 || set_is_empty(hit.among)) {
        return (yield){0};
    }
    selection by = select_one(prospects_with_heirs(at, dealer->among), dealer->zones);
    yield sum = wound(at, &by, &hit, amount);
    sum.damage = yield_part(sum.damage + (set_has(&hit.among, ENEMY) ? amount : 0));
    return sum;
}

yield heal_all(const scope *at, const selection *healer, const selection *patients, int32_t amount)
{
    selection healed = among_characters(at, patients);
    int32_t count = amount > 0 ? selection_count(at, &healed) : 0;
    yield best = {0};
    for (uint32_t side = YOU; side <= ENEMY && count > 0; side++) {
        if (set_is_empty(of_side(at, side, prospects_with_heirs(at, healer->among)))) {
            continue;
        }
        yield one =
            restore(at, side, healer, &healed,
                    doubled(at, side, LABEL_SPELL, amount + rule_of(at, side, RULE_HEALING_BONUS)));
        if (rule_of(at, side, RULE_HEALING_HARMS) > 0) {
            scope each = repeated(at, count);
            yield_add(&one,
                      announce(&each, EVENT_HEALING_HARMS, healer, &nothing_selected, up_to(0)),
                      count);
            yield_add(&one, deal(at, healer, &healed, boosted(at, healer, amount)), 1);
        }
        yield_cover(&best, one);
    }
    return best;
}

static int32_t strongest_of(const scope *at, entity_set among)
{
    int32_t most = 0;
    FOR_EACH_SLOT(slot, among)
    {
        most = larger_of(most, prospect_attack(at, slot).most);
    }
    return most;
}

static void wear_weapons(const scope *at, entity_set attackers)
{
    FOR_EACH_SLOT(side, set_both(attackers, BOTH_HEROES))
    {
        FOR_EACH_SLOT(weapon, weapons_of(at, side))
        {
            prospect_harm(at, weapon, 1);
        }
    }
}

yield strike(const scope *at, const selection *attackers, const selection *defenders,
             bool counts_blow)
{
    yield sum = {0};
    int32_t blow = strongest_of(at, attackers->among);
    if (blow > 0) {
        sum = wound(at, attackers, defenders, blow);
        sum.damage =
            yield_part(sum.damage + (counts_blow && set_has(&defenders->among, ENEMY) ? blow : 0));
    }
    yield_add(&sum, deal(at, defenders, attackers, strongest_of(at, defenders->among)), 1);
    FOR_EACH_SLOT(slot, attackers->among)
    {
        uint32_t side = prospect_at(at, slot)->side;
        add_counter(at, side, slot <= ENEMY ? COUNTER_HERO_ATTACKS : COUNTER_MINION_ATTACKS, 1);
        if (prospect_keywords(at, slot, KEYWORD_CLEAVE)) {
            selection beside = {set_both(in_zone(at, IN_PLAY), at->reach->minions), 2, FROM_PLAY,
                                false};
            at->reach->seen |= SEES_PLACES;
            yield_add(&sum, deal(at, attackers, &beside, blow), 1);
        }
    }
    wear_weapons(at, attackers->among);
    yield_add(&sum, announce(at, EVENT_AFTER_ATTACK, attackers, defenders, up_to(0)), 1);
    return sum;
}

yield fight(const scope *at, const selection *attackers, const selection *defenders,
            bool counts_blow)
{
    yield sum = announce(at, EVENT_ATTACK, attackers, defenders, up_to(0));
    /* A trigger may turn either of the two into something else. */
    entity_set fighters = characters_in_play(at);
    bool may_change = may_have(at, &at->reach->events, EVENT_BIT(EVENT_ATTACK));
    selection one = *attackers;
    selection other = *defenders;
    one.among = may_change ? set_both(prospects_with_heirs(at, one.among), fighters) : one.among;
    other.among =
        may_change ? set_both(prospects_with_heirs(at, other.among), fighters) : other.among;
    counts_blow |= !set_is_empty(set_without(one.among, attackers->among));
    yield_add(&sum, strike(at, &one, &other, counts_blow), 1);
    return sum;
}
