/* Triggers and auras. A trigger's yield goes to whatever causes its event. But one that fires at
 * most once, like an aura, counts for the card that has it. */
#include "cards/board/bound/scope.h"

typedef struct firing {
    const card_trigger *trigger;
    uint32_t which; /* deed */
} firing;

static bool is_enchantment(const prospect *one)
{
    return !set_is_empty(one->hosts);
}

static entity_set selves_of(const scope *at, uint32_t slot)
{
    const prospect *one = prospect_at(at, slot);
    return is_enchantment(one) ? one->hosts : set_of(slot);
}

uint32_t whereabouts_among(const scope *at, entity_set among)
{
    return (set_is_empty(set_both(among, in_zone(at, IN_PLAY))) ? 0
                                                                : WHILE_IN_PLAY | WHILE_DORMANT) |
           (set_is_empty(set_both(among, in_zone(at, IN_HAND))) ? 0 : WHILE_IN_HAND) |
           (set_is_empty(set_both(among, in_zone(at, IN_DECK))) ? 0 : WHILE_IN_DECK);
}

static entity_set standing(const scope *at, entity_set among, uint32_t where)
{
    return set_both(among, in_zone(at, where == WHILE_IN_HAND   ? IN_HAND
                                       : where == WHILE_IN_DECK ? IN_DECK
                                                                : IN_PLAY));
}

static uint32_t zones_for(uint32_t where)
{
    return where == WHILE_IN_HAND ? FROM_HAND : where == WHILE_IN_DECK ? FROM_DECK : FROM_PLAY;
}

static scope scope_of_ability(const scope *at, uint32_t slot, const selection *self)
{
    scope inner = *at;
    inner.side = prospect_at(at, slot)->side;
    inner.origin = (uint8_t)slot;
    inner.self = self;
    inner.target = inner.it = inner.source = inner.them = &nothing_selected;
    inner.that = up_to(0);
    return inner;
}

static selection fitting(const scope *at, const ability_node *filter, selection tested)
{
    turn_reach *reach = at->reach;
    bool was_blind = reach->is_blind;
    if (filter) {
        reach->is_blind = false;
        tested.is_tested = true;
        may_narrow(at, filter, &tested);
        tested.is_tested = false;
        set_add(&reach->blind, reach->is_blind ? at->origin : NO_SLOT);
        reach->is_blind = was_blind;
    }
    return tested;
}

static selection any_one(const scope *at)
{
    return select_one(members_read(&at->reach->clock, &at->reach->known), FROM_ANYWHERE);
}

static void see_trigger(const scope *at, const card_trigger *trigger)
{
    const prospect *one = prospect_at(at, at->origin);
    at->reach->seen |= sight_of_trigger(trigger, is_enchantment(one)) |
                       (trigger->where & WHILE_IN_DECK ? SEES_DECK : 0);
    see(at, trigger->subject);
    see(at, trigger->other);
    see(at, trigger->action);
}

/* With nothing known of the event but what its filters say. */
static yield fire_blindly(const scope *at, const card_trigger *trigger)
{
    scope inner = *at;
    selection it = any_one(at);
    selection source = it;
    inner.it = &it;
    inner.source = &source;
    inner.that = up_to(ENDLESS);
    it = trigger->where & WHILE_ANYWHERE ? *at->self : fitting(&inner, trigger->subject, it);
    source = fitting(&inner, trigger->other, source);
    return may_do(&inner, trigger->action);
}

static yield fire_once(const scope *at, uint32_t slot, const void *detail)
{
    const firing *fired = detail;
    if (!may_have(at, &prospect_at(at, slot)->loops, 1U << fired->which)) {
        return may_do(at, fired->trigger->action);
    }
    /* The later firings of a loop are not followed, so this one must stand for them. */
    scope inner = *at;
    selection self = select_one(selves_of(at, slot), at->self->zones);
    inner.self = &self;
    return fire_blindly(&inner, fired->trigger);
}

static int32_t doubling_of(const scope *at, const card_trigger *trigger)
{
    bool is_doubled =
        trigger->kind == TRIGGER_DEATHRATTLE
            ? rule_of(at, at->side, RULE_EXTRA_DEATHRATTLES)
            : trigger->event == EVENT_TURN_END && rule_of(at, at->side, RULE_EXTRA_END_OF_TURN);
    return 1 + is_doubled;
}

static yield fire(const scope *at, const card_trigger *trigger, uint32_t place, int32_t times)
{
    yield sum = {0};
    times = capped(times * doubling_of(at, trigger));
    scope inner = repeated(at, times);
    firing fired = {trigger, place + MOST_TRIGGERS * at->side};
    see_trigger(at, trigger);
    yield_add(&sum,
              place < MOST_TRIGGERS
                  ? prospect_does(&inner, at->origin, fired.which, fire_once, &fired)
                  : give_up(at),
              times);
    return sum;
}

static bool fires_at_most_once(const card_trigger *trigger)
{
    return !(trigger->where & WHILE_ANYWHERE) &&
           (trigger->kind == TRIGGER_ONCE || trigger->kind == TRIGGER_SECRET ||
            trigger->event == EVENT_TURN_END || trigger->event == EVENT_TURN_START);
}

static bool is_spent(const prospect *one)
{
    return one->now && (one->now->marks & MARK_SPENT);
}

static bool is_armed(const scope *at, const prospect *one, const card_trigger *trigger)
{
    if (trigger->kind == TRIGGER_SECRET && one->side == YOU) {
        return may_be_their_turn(at);
    }
    return trigger->kind != TRIGGER_USES_UP && !(trigger->kind == TRIGGER_ONCE && is_spent(one));
}

/* Fills in a scope whose `self` and `it` point at these two. Returns how often it fires. */
static int32_t hearings(scope *at, const card_trigger *trigger, event_range event, selection *self,
                        selection *it)
{
    prospect *one = prospect_at(at, at->origin);
    bool on_itself = trigger->where & WHILE_ANYWHERE;
    entity_set selves = selves_of(at, at->origin);
    *it = *event.subject;
    if (on_itself) {
        it->among = set_both(it->among, selves);
        *self = select_one(it->among, it->zones);
    } else {
        *self = select_one(standing(at, selves, trigger->where), zones_for(trigger->where));
    }
    if (set_is_empty(self->among)) {
        return 0;
    }
    /* A card does not hear of its own arrival. */
    if (!on_itself && event.kind <= EVENT_AFTER_SUMMON && set_has(&it->among, at->origin) &&
        most_of(at, &one->copies) <= 1) {
        set_remove(&it->among, at->origin);
    }
    *it = on_itself ? *it : fitting(at, trigger->subject, *it);
    int32_t count = selection_count(at, it);
    it->most = 1;
    if (count == 0 ||
        (trigger->other && set_is_empty(fitting(at, trigger->other, *event.other).among))) {
        return 0;
    }
    if (is_enchantment(one)) {
        return capped(count * most_of(at, on_itself ? &one->stack : &one->copies));
    }
    int32_t copies = on_itself ? 1 : most_of(at, &one->copies);
    bool has_a_place = self->zones == FROM_PLAY && set_has(&at->reach->minions, at->origin);
    return capped(count * (has_a_place ? smaller_of(copies, BOARD_PLACES) : copies));
}

/* Even if its filter keeps none of the cards, it might keep a blank. */
static bool looks_at_your_card(const scope *at, const card_trigger *trigger, event_range event)
{
    return (event.kind == EVENT_DRAW || event.kind == EVENT_GAIN || event.kind == EVENT_DISCOVER) &&
           !(trigger->where & WHILE_ANYWHERE) &&
           !set_is_empty(of_side(at, YOU, event.subject->among)) &&
           !set_is_empty(standing(at, selves_of(at, at->origin), trigger->where));
}

static yield hear(const scope *at, uint32_t slot, event_range event)
{
    prospect *one = prospect_at(at, slot);
    yield sum = {0};
    uint32_t place = 0;
    for (const card_trigger *trigger = one->card->triggers; trigger;
         trigger = trigger->next, place++) {
        /* What fires at most once needs to be heard only once. */
        bool is_heard = (one->heard.bits >> smaller_of((int32_t)place, MOST_TRIGGERS)) & 1;
        if (trigger->event != event.kind ||
            (is_heard && place < MOST_TRIGGERS && !at->is_their_turn) ||
            !is_armed(at, one, trigger)) {
            continue;
        }
        selection self;
        selection it;
        scope inner = scope_of_ability(at, slot, &self);
        inner.it = &it;
        inner.source = event.other;
        inner.that = event.amount;
        add_sight(&inner, looks_at_your_card(&inner, trigger, event) ? SEES_UNPLAYED_CARDS : 0);
        int32_t times = hearings(&inner, trigger, event, &self, &it);
        if (times == 0) {
            continue;
        }
        allow(at, &at->reach->facts, at->is_their_turn ? TURN_GOES_ON_FOR_THEM : 0);
        if (trigger->kind == TRIGGER_BOOST) {
            see_trigger(&inner, trigger);
            yield_add(&sum,
                      (yield){.damage = yield_part(may_measure(&inner, trigger->action).most)},
                      times);
        } else if (fires_at_most_once(trigger)) {
            allow(at, &one->heard, 1U << smaller_of((int32_t)place, MOST_TRIGGERS));
        } else {
            if (trigger->where & (WHILE_IN_PLAY | WHILE_DORMANT)) {
                inner.spent =
                    (int16_t)larger_of(at->spent, ENDLESS - most_of(at, &one->soon_in_play));
            }
            yield_add(&sum, fire(&inner, trigger, place, times), 1);
        }
    }
    return sum;
}

yield announce_to_listeners(const scope *at, event_range event)
{
    yield sum = {0};
    FOR_EACH_SLOT(slot, at->reach->audiences[event.kind])
    {
        yield_add(&sum, hear(at, slot, event), 1);
    }
    return sum;
}

int32_t boost_of(const scope *at, const selection *victims, const selection *dealer)
{
    selection victim = *victims;
    victim.most = 1;
    /* Each boost sees the damage with those before it. */
    return announce(at, EVENT_BOOST, &victim, dealer, up_to(ENDLESS)).damage;
}

static yield trigger_one_early(const scope *at, uint32_t slot, const selection *self,
                               event_kind kind)
{
    prospect *one = prospect_at(at, slot);
    yield sum = {0};
    uint32_t place = 0;
    selection hero = select_one(set_of(one->side), FROM_PLAY);
    scope inner = scope_of_ability(at, slot, self);
    inner.side = kind == EVENT_DEATH ? at->side : inner.side;
    inner.it = kind == EVENT_DEATH ? self : &hero;
    for (const card_trigger *trigger = one->card->triggers; trigger;
         trigger = trigger->next, place++) {
        if (kind == EVENT_DEATH ? trigger->kind == TRIGGER_DEATHRATTLE : trigger->event == kind) {
            yield_add(
                &sum,
                fire(&inner, trigger, place, is_enchantment(one) ? most_of(at, &one->stack) : 1),
                1);
        }
    }
    return sum;
}

yield trigger_early(const scope *at, const selection *cards, event_kind kind)
{
    yield best = {0};
    yield sum = {0};
    int32_t count = selection_count(at, cards);
    scope inner = repeated(at, count);
    FOR_EACH_SLOT(slot, cards->among)
    {
        selection self = select_one(set_of(slot), cards->zones);
        yield own = set_has(&at->reach->pool_cards, slot)
                        ? meet_pool_card(at)
                        : trigger_one_early(&inner, slot, &self, kind);
        FOR_EACH_SLOT(enchantment, in_zone(at, ATTACHED))
        {
            if (set_has(&prospect_at(at, enchantment)->hosts, slot)) {
                yield_add(&own, trigger_one_early(&inner, enchantment, &self, kind), 1);
            }
        }
        yield_cover(&best, own);
    }
    yield_add(&sum, best, count);
    return sum;
}

static yield lend(const scope *at, const card_aura *aura)
{
    change_range change = NO_CHANGE;
    selection borrowers = *at->self;
    scope inner = *at;
    bool is_by_card =
        aura->kind != AURA_DISCOUNT && sight_is_by_card(aura->selector, aura->modifier);
    add_sight(at, (sight_of(at, aura->selector) | sight_of(at, aura->modifier)) &
                      ~(is_by_card ? (sight)SEES_UNPLAYED_CARDS : 0));
    if (aura->kind == AURA_DISCOUNT) {
        interval discount = may_measure(at, aura->amount);
        change.cost = (interval){-discount.most, -discount.least};
        /* Each copy has only its own. */
        inner.times = (int16_t)(is_enchantment(prospect_at(at, at->origin)) ? at->times : 1);
        return enchant_all(&inner, &borrowers, &change, true);
    }
    if (aura->kind == AURA_NEXT) {
        entity_set powers = set_without(in_zone(at, IN_PLAY), at->reach->characters);
        FOR_EACH_SLOT(slot, powers)
        {
            set_put(&powers, slot, prospect_at(at, slot)->card->printed->type == LABEL_POWER);
        }
        borrowers = fitting(at, aura->selector,
                            select_one(set_either(in_zone(at, IN_HAND), powers), FROM_HAND));
    } else {
        borrowers = may_select(at, aura->selector);
    }
    selection it = select_one(borrowers.among, borrowers.zones);
    inner.it = &it;
    may_modify(&inner, aura->modifier, &change);
    bool is_on_self = aura->selector->count == 0 && node_is(aura->selector, "self") &&
                      change.cost.least >= 0 && change.new_cost.most < 0;
    return enchant_all(at, &borrowers, &change, aura->kind == AURA_SELECTED && !is_on_self);
}

static yield apply_aura(const scope *at, const card_aura *aura)
{
    see(at, aura->condition);
    see(at, aura->amount);
    if (!may_measure(at, aura->condition).most ||
        (aura->kind == AURA_NEXT && (at->side != YOU || is_spent(prospect_at(at, at->origin))))) {
        return (yield){0};
    }
    if (aura->kind == AURA_RULE) {
        count_up(at, &side_of(at, at->side)->rules[aura->rule], may_measure(at, aura->amount).most);
        return (yield){0};
    }
    return lend(at, aura);
}

static yield fire_in_time(const scope *at, const card_trigger *trigger, uint32_t place)
{
    bool is_timed = trigger->event == EVENT_TURN_END || trigger->event == EVENT_TURN_START;
    selection hero = select_one(set_of(trigger->event == EVENT_TURN_END ? YOU : ENEMY), FROM_PLAY);
    scope inner = *at;
    if (is_timed) {
        inner.it = &hero;
        inner.spent = ENDLESS;
        inner.is_their_turn = trigger->event == EVENT_TURN_START;
        return fire(&inner, trigger, place, 1);
    }
    see_trigger(at, trigger);
    return fire_blindly(at, trigger);
}

yield stand_in_force(const scope *at, uint32_t slot, uint32_t where)
{
    prospect *one = prospect_at(at, slot);
    yield sum = {0};
    if (one->now && (one->now->marks & MARK_SILENCED)) {
        return sum;
    }
    selection self = select_one(selves_of(at, slot), FROM_PLAY);
    scope inner = scope_of_ability(at, slot, &self);
    /* An aura holds in both turns. */
    inner.is_their_turn = true;
    for (const card_aura *aura = one->card->auras; aura; aura = aura->next) {
        if (aura->where & where & ~(uint32_t)WHILE_IN_DECK) {
            yield_add(&sum, apply_aura(&inner, aura), 1);
        }
    }
    inner.is_their_turn = at->is_their_turn;
    uint32_t place = 0;
    for (const card_trigger *trigger = one->card->triggers; trigger;
         trigger = trigger->next, place++) {
        if ((trigger->where & where) && fires_at_most_once(trigger) &&
            may_have(at, &one->heard, 1U << smaller_of((int32_t)place, MOST_TRIGGERS))) {
            self.zones = (uint8_t)zones_for(trigger->where);
            yield_add(&sum, fire_in_time(&inner, trigger, place), 1);
        }
    }
    return sum;
}
