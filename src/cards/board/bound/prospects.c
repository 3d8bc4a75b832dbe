/* Making prospects, and reading the range of their numbers. */
#include <string.h>

#include "cards/board/bound/scope.h"

enum {
    MOST_DEPTH = 24,
    HOLDING_BACK = KEYWORD_DORMANT | KEYWORD_CANT_ATTACK | KEYWORD_CANT_ATTACK_HEROES,
    PAID_OTHERWISE = KEYWORD_COSTS_HEALTH | KEYWORD_COSTS_CORPSES
};

_Static_assert(EVENT_UNKNOWN < 32 && BOARD_COUNTER_COUNT <= 32, "each has a bit");

static prospect *start_prospect(turn_reach *reach, uint32_t slot, const board_card *card,
                                uint32_t side, bool listens)
{
    prospect *made = memset(&reach->prospects[slot], 0, sizeof *made);
    made->card = card;
    made->side = (uint8_t)side;
    members_add(&reach->clock, &reach->known, slot);
    set_add(&reach->enemies, side == ENEMY ? slot : NO_SLOT);
    if (printed_has(card->printed, LABEL_MINION) || printed_has(card->printed, LABEL_HERO)) {
        set_add(&reach->characters, slot);
        set_add(&reach->minions, printed_has(card->printed, LABEL_MINION) ? slot : NO_SLOT);
    }
    if (listens && card->triggers) {
        set_add(&reach->listeners, slot);
        /* An event that found other listeners has passed this one over. */
        reach->clock.unsettled |=
            reach->events.read_in == reach->clock.pass && (reach->events.read & card->events);
        for (uint32_t left = (uint32_t)card->events; left; left &= left - 1) {
            uint32_t kind = (uint32_t)__builtin_ctz(left);
            reach->audiences[kind] = (reach->events.bits >> kind) & 1
                                         ? set_either(reach->audiences[kind], set_of(slot))
                                         : set_of(slot);
        }
        reach->events.bits |= (uint32_t)card->events;
    }
    return made;
}

static uint32_t facts_of(const entity *one)
{
    const board_card *card = one->card;
    bool is_freed =
        (card->keywords & HOLDING_BACK & ~one->keywords) || (one->marks & MARK_SILENCED);
    return (one->marks & MARK_DESTROYED ? MAY_BE_DESTROYED | MAY_DIE : 0) |
           (entity_health(one) <= 0 ? MAY_DIE : 0) |
           (one->aura_health > 0 && one->zone == IN_PLAY ? MAY_BE_FRAIL : 0) |
           (one->aura_attack < 0 || one->brief_attack != 0 ? MAY_BE_WEAKER : 0) |
           (is_freed ? MAY_BE_FREED : 0) | (one->marks & MARK_BORROWED ? MAY_BE_BORROWED : 0);
}

static void describe(turn_reach *reach, uint32_t slot)
{
    const entity *one = &reach->state->entities[slot];
    bool is_attached = one->zone == ATTACHED;
    const entity *host = is_attached ? &reach->state->entities[one->host] : one;
    bool listens = !(one->marks & (MARK_SILENCED | MARK_HELD)) && !entity_in_history(one);
    prospect *made = start_prospect(reach, slot, one->card, host->side, listens);
    made->now = one;
    made->keywords.bits = one->keywords | one->brief_keywords;
    made->keywords.bits |= one->zone == JUST_DIED ? one->aura_keywords : 0;
    made->facts.bits = facts_of(one);
    made->price =
        yield_part(made->keywords.bits & PAID_OTHERWISE ? 0 : one->cost + one->brief_cost);
    made->copies.most = host->copies;
    made->stack.most = 1;
    made->attack.most = yield_part(larger_of(one->attack, 0) + larger_of(one->brief_attack, 0) +
                                   (one->zone == JUST_DIED ? larger_of(one->aura_attack, 0) : 0));
    made->health.most = yield_part(entity_health(one) + larger_of(-one->aura_health, 0));
    made->memory.most = yield_part(one->memory < 0 ? ENDLESS : one->memory);
    made->soon_in_hand.most = one->zone == IN_HAND ? ENDLESS : 0;
    made->soon_in_play.most = one->zone == IN_HAND || one->zone == IN_DECK ? 0 : ENDLESS;
    if (one->marks & MARK_HELD) {
        set_add(&reach->held.members, slot);
    } else if (one->zone <= IN_DISCARDED) {
        set_add(&made->hosts, is_attached ? one->host : NO_SLOT);
        set_add(&reach->zones[one->zone].members, slot);
    }
    reach->keywords.bits |= made->keywords.bits;
}

void prospects_describe(turn_reach *reach, entity_set slots)
{
    FOR_EACH_SLOT(slot, set_without(slots, reach->known.members))
    {
        describe(reach, slot);
    }
}

uint32_t prospect_new(const scope *at, const board_card *card, uint32_t side, const void *maker)
{
    turn_reach *reach = at->reach;
    for (uint32_t slot = reach->first_new; slot < reach->next_new; slot++) {
        const prospect *one = &reach->prospects[slot];
        if (one->card == card && one->maker == maker && one->side == side) {
            return slot;
        }
    }
    if (!card || reach->next_new == MOST_ENTITIES) {
        give_up(at);
        reach->steps_left = 0;
        return YOU;
    }
    uint32_t slot = reach->next_new++;
    /* The records of history are made by their zones, and have no abilities. */
    bool listens = maker != &reach->zones[IN_GRAVEYARD] && maker != &reach->zones[IN_PLAYED] &&
                   maker != &reach->zones[IN_DISCARDED];
    prospect *made = start_prospect(reach, slot, card, side, listens);
    made->maker = maker;
    made->facts.bits = card->printed->health <= 0 ? MAY_DIE : 0;
    made->price = yield_part(card->keywords & PAID_OTHERWISE ? 0 : card->printed->cost);
    made->attack.most = yield_part(card->printed->attack);
    made->health.most = yield_part(card->printed->health);
    prospect_give_keywords(at, slot, card->keywords);
    return slot;
}

/* On its own side, a copy is one more host of the same enchantments, no more of them on each. */
void prospect_pass_enchantments(const scope *at, uint32_t original, uint32_t copy, bool adds_up)
{
    selection host = select_one(set_of(copy), FROM_PLAY);
    FOR_EACH_SLOT(slot, in_zone(at, ATTACHED))
    {
        prospect *enchantment = prospect_at(at, slot);
        if (set_has(&enchantment->hosts, original)) {
            int32_t copies = larger_of(most_of(at, &prospect_at(at, original)->copies), 1);
            int32_t stack = most_of(at, &enchantment->stack);
            scope inner = repeated(at, capped(copies * stack));
            inner.that = up_to(most_of(at, &enchantment->memory));
            yield_add(&at->reach->given,
                      attach_to_all(&inner, &host, enchantment->card, adds_up ? 0 : stack),
                      inner.times);
        }
    }
}

/* A number that an upgrade keeps: what the old card had beyond its printed one. */
static int32_t carried(int32_t most, int32_t old_printed, int32_t new_printed)
{
    return most == ENDLESS ? ENDLESS : most - old_printed + new_printed;
}

uint32_t prospect_changed(const scope *at, uint32_t original, const board_card *card, uint32_t side,
                          const void *maker)
{
    at->reach->steps_left--;
    uint32_t slot = prospect_new(at, card, side, maker);
    prospect *from = prospect_at(at, original);
    prospect *to = prospect_at(at, slot);
    const printed_card *old = from->card->printed;
    int32_t attack = capped(most_of(at, &from->attack) + most_of(at, &from->more_attack));
    int32_t spell_damage = from->now ? from->now->spell_damage - from->card->spell_damage : 0;
    raise_to(at, &to->attack, carried(attack, old->attack, card->printed->attack));
    raise_to(at, &to->health,
             carried(capped(most_of(at, &from->health) + most_of(at, &from->more_health) +
                            (from->now ? from->now->damage : 0)),
                     old->health, card->printed->health));
    raise_to(at, &to->markdown, old->cost - prospect_least_price(at, original));
    raise_to(at, &to->more_spell_damage, spell_damage + most_of(at, &from->more_spell_damage));
    raise_to(at, &to->memory, most_of(at, &from->memory));
    count_up(at, &to->progress,
             most_of(at, &from->progress) + (from->now ? from->now->progress : 0));
    prospect_give_keywords(at, slot, may_have(at, &from->keywords, UINT32_MAX));
    /* A copy of a minion with mortal wounds has them too. */
    bool is_dying = may_have(at, &from->facts, MAY_DIE) && set_has(&at->reach->minions, original);
    prospect_suffers(at, slot,
                     MAY_BE_FRAIL | MAY_BE_WEAKER | MAY_BE_DEARER |
                         may_have(at, &from->facts, MAY_BE_FREED) |
                         (is_dying ? MAY_BE_DESTROYED : 0));
    set_add(&at->reach->pool_cards, set_has(&at->reach->pool_cards, original) ? slot : NO_SLOT);
    prospect_pass_enchantments(at, original, slot, false);
    return slot;
}

void prospect_add_heir(const scope *at, uint32_t slot, uint32_t heir)
{
    entity_set *heirs = &prospect_at(at, slot)->heirs;
    at->reach->clock.unsettled |= !set_has(heirs, heir);
    set_add(heirs, heir);
    set_add(&at->reach->forebears, slot);
}

entity_set prospects_with_heirs(const scope *at, entity_set among)
{
    entity_set left = set_both(among, at->reach->forebears);
    while (!set_is_empty(left)) {
        entity_set heirs = set_without(prospect_at(at, set_take(&left))->heirs, among);
        among = set_either(among, heirs);
        left = set_either(left, set_both(heirs, at->reach->forebears));
    }
    return among;
}

void prospect_enter_zone(const scope *at, uint32_t slot, board_zone zone)
{
    prospect *one = prospect_at(at, slot);
    members_add(&at->reach->clock, &at->reach->zones[zone], slot);
    if (zone == IN_HAND || zone == IN_PLAY || zone == ATTACHED) {
        raise_to(at, zone == IN_HAND ? &one->soon_in_hand : &one->soon_in_play,
                 ENDLESS - at->spent);
    }
}

void prospect_give_keywords(const scope *at, uint32_t slot, uint32_t keywords)
{
    allow(at, &prospect_at(at, slot)->keywords, keywords);
    allow(at, &at->reach->keywords, keywords);
}

void prospect_record(const scope *at, uint32_t slot, board_zone zone)
{
    if (may_have(at, &at->reach->facts, TURN_READS_HISTORY)) {
        const prospect *one = prospect_at(at, slot);
        uint32_t record = prospect_new(at, one->card, one->side, &at->reach->zones[zone]);
        count_up(at, &prospect_at(at, record)->copies, 1);
        set_add(&at->reach->pool_cards, set_has(&at->reach->pool_cards, slot) ? record : NO_SLOT);
        prospect_enter_zone(at, record, zone);
    }
}

entity_set weapons_of(const scope *at, uint32_t slot)
{
    entity_set weapons = {{0}};
    if (slot <= ENEMY) {
        FOR_EACH_SLOT(one,
                      of_side(at, slot, set_without(in_zone(at, IN_PLAY), at->reach->characters)))
        {
            set_add(&weapons,
                    prospect_at(at, one)->card->printed->type == LABEL_WEAPON ? one : NO_SLOT);
        }
    }
    return weapons;
}

uint32_t prospect_keywords(const scope *at, uint32_t slot, uint32_t wanted)
{
    if (!may_have(at, &at->reach->keywords, wanted)) {
        return 0;
    }
    uint32_t keywords = may_have(at, &prospect_at(at, slot)->keywords, wanted);
    FOR_EACH_SLOT(weapon, weapons_of(at, slot))
    {
        keywords |= may_have(at, &prospect_at(at, weapon)->keywords, wanted);
    }
    return keywords;
}

interval prospect_attack(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    int32_t own = most_of(at, &one->attack);
    int32_t wielded = 0;
    FOR_EACH_SLOT(weapon, weapons_of(at, slot))
    {
        wielded = larger_of(wielded, prospect_attack(at, weapon).most);
    }
    return (interval){may_have(at, &one->facts, MAY_BE_WEAKER) ? 0 : own,
                      capped(own + most_of(at, &one->more_attack) + wielded)};
}

interval prospect_health(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    int32_t least = one->now ? entity_health(one->now) : one->card->printed->health;
    least = may_have(at, &one->facts, MAY_BE_FRAIL) ? smaller_of(least, 1) : least;
    int32_t harm = most_of(at, &one->harm);
    return (interval){harm == ENDLESS ? -ENDLESS : larger_of(capped(least - harm), -ENDLESS),
                      capped(most_of(at, &one->health) + most_of(at, &one->more_health))};
}

/* Readers ask only for the verdict, so more harm to a card that may die anyway unsettles nothing.
 */
static void check_for_death(const scope *at, prospect *one)
{
    int32_t health = one->now ? entity_health(one->now) : one->card->printed->health;
    health = one->facts.bits & MAY_BE_FRAIL ? smaller_of(health, 1) : health;
    bool may = one->harm.most >= capped(health) || (one->facts.bits & MAY_BE_DESTROYED);
    allow(at, &one->facts, may ? MAY_DIE : 0);
}

void prospect_suffers(const scope *at, uint32_t slot, uint32_t facts)
{
    allow(at, &prospect_at(at, slot)->facts, facts);
    if (facts & (MAY_BE_FRAIL | MAY_BE_DESTROYED)) {
        check_for_death(at, prospect_at(at, slot));
    }
}

void prospect_harm(const scope *at, uint32_t slot, int32_t amount)
{
    prospect *one = prospect_at(at, slot);
    if (amount > 0) {
        count_up(at, &one->harm, amount);
        allow(at, &one->facts, MAY_BE_HARMED);
        check_for_death(at, one);
    }
}

int32_t prospect_least_price(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    return larger_of(one->price - most_of(at, &one->markdown) - most_of(at, &one->discount) -
                         most_of(at, &one->rebate),
                     0);
}

/* In play, a card has its printed cost again. */
interval prospect_cost(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    int32_t printed = one->card->printed->cost;
    int32_t now =
        one->now ? larger_of(entity_cost(one->now), one->now->cost + one->now->brief_cost) : 0;
    return (interval){smaller_of(prospect_least_price(at, slot), printed),
                      may_have(at, &one->facts, MAY_BE_DEARER) ? ENDLESS
                                                               : capped(larger_of(printed, now))};
}

yield prospect_does(const scope *at, uint32_t slot, uint32_t which, deed *done, const void *detail)
{
    prospect *one = prospect_at(at, slot);
    yield sum = {0};
    if (at->reach->steps_left-- <= 0 || at->depth == MOST_DEPTH) {
        return give_up(at);
    }
    if ((one->under_way >> which) & 1) {
        allow(at, &one->loops, 1U << which);
        return sum;
    }
    int32_t times = may_have(at, &one->loops, 1U << which) ? ENDLESS : 1;
    scope inner = repeated(at, times);
    inner.depth++;
    one->under_way |= 1U << which;
    yield_add(&sum, done(&inner, slot, detail), times);
    one->under_way &= ~(1U << which);
    return sum;
}
