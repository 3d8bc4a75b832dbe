/* Playing, casting and using a card. */
#include "cards/board/bound/scope.h"
#include "cards/board/play.h"
#include "cards/board/zones.h"

enum { PLAY_PHASE_AGAIN = PLAY_PHASE_EFFECT + 1 };

static scope scope_of_card(const scope *at, uint32_t slot, const selection *self)
{
    scope inner = *at;
    inner.origin = (uint8_t)slot;
    inner.self = self;
    inner.target = inner.it = inner.source = inner.them = &nothing_selected;
    inner.that = up_to(0);
    return inner;
}

static entity_set targets_of(const scope *at, const card_option *option)
{
    see(at, option->target);
    see(at, option->target_if);
    return option->target && may_measure(at, option->target_if).most
               ? set_both(may_select(at, option->target).among, in_zone(at, IN_PLAY))
               : (entity_set){{0}};
}

/* With `option` at 0, for all of them. */
static selection aim(const scope *at, const board_card *card, uint32_t option)
{
    selection target = select_one((entity_set){{0}}, FROM_PLAY);
    for (uint32_t i = 0; i <= card->option_count; i++) {
        if (i == 0 || i == option || option == 0) {
            target.among = set_either(target.among, targets_of(at, &card->options[i]));
        }
    }
    return target;
}

static yield do_part(const scope *at, const card_option *option)
{
    yield sum = {0};
    see(at, option->needs);
    see(at, option->battlecry);
    see(at, option->effect);
    if (option->battlecry) {
        int32_t times = 1 + (rule_of(at, at->side, RULE_EXTRA_BATTLECRIES) > 0);
        scope each = repeated(at, times);
        yield_add(&sum, may_do(&each, option->battlecry), times);
    }
    yield_add(&sum, may_do(at, option->effect), 1);
    return sum;
}

/* A Titan's options are those that it uses, and the rest what it does when played. */
static yield do_text(const scope *at, uint32_t slot, bool is_used, const selection *target)
{
    const board_card *card = prospect_at(at, slot)->card;
    bool has_options = card->option_count > 0 && card->is_titan == (is_used && card->is_titan);
    bool takes_all = has_options && !card->is_titan && rule_of(at, at->side, RULE_BOTH_CHOICES) > 0;
    selection self = select_one(set_of(slot), FROM_PLAY);
    scope inner = scope_of_card(at, slot, &self);
    selection aimed = target ? *target : aim(&inner, card, 0);
    inner.target = &aimed;
    yield sum = card->is_titan && is_used ? (yield){0} : do_part(&inner, card->options);
    yield chosen = {0};
    for (uint32_t i = 1; has_options && i <= card->option_count; i++) {
        aimed = target || takes_all ? aimed : aim(&inner, card, i);
        if (takes_all) {
            yield_add(&chosen, do_part(&inner, &card->options[i]), 1);
        } else {
            yield_cover(&chosen, do_part(&inner, &card->options[i]));
        }
    }
    yield_add(&sum, chosen, 1);
    return sum;
}

static yield do_effects(const scope *at, uint32_t slot, const void *target)
{
    /* The loop's later turns may have other targets. */
    return do_text(at, slot, false, at->times == ENDLESS ? NULL : target);
}

yield take_effect(const scope *at, uint32_t slot, const selection *target)
{
    return set_has(&at->reach->pool_cards, slot)
               ? meet_pool_card(at)
               : prospect_does(at, slot, DEED_CAST + at->side, do_effects, target);
}

static void add_overload(const scope *at, const board_card *card)
{
    add_counter(at, at->side, COUNTER_OVERLOADED, card->overload);
    add_counter(at, at->side, COUNTER_OVERLOAD_OWED, card->overload);
}

static bool stays_in_play(const board_card *card)
{
    return card->printed->type == LABEL_SPELL && zones_stays_in_play(card);
}

yield cast_card(const scope *at, uint32_t slot)
{
    const board_card *card = prospect_at(at, slot)->card;
    yield sum = take_effect(at, slot, NULL);
    set_add(&at->reach->used, slot);
    add_overload(at, card);
    if (stays_in_play(card)) {
        yield_add(&sum, arrive(at, slot, false), 1);
    }
    return sum;
}

yield set_power(const scope *at, const board_card *power, const void *maker, selection *made)
{
    if (power == &blank_card) {
        return (yield){0};
    }
    uint32_t slot = prospect_new(at, power, at->side, maker);
    set_add(&made->among, slot);
    count_up(at, &prospect_at(at, slot)->copies, 1);
    yield sum = arrive(at, slot, false);
    sum.cards = yield_part(sum.cards + 1);
    return sum;
}

/* The hero takes the card's abilities, as if they were an enchantment. */
static yield become_hero(const scope *at, const board_card *card)
{
    selection hero = select_one(set_of(YOU), FROM_PLAY);
    selection power = {0};
    prospect_suffers(at, YOU, MAY_BE_FREED);
    yield sum = attach_to_all(at, &hero, card, 0);
    yield_add(&sum, gain_armor(at, exactly(card->printed->armor)), 1);
    yield_add(&sum, set_power(at, notes_card(at->reach->notes, card->printed->power), card, &power),
              1);
    return sum;
}

static yield magnetize(const scope *at, uint32_t slot)
{
    prospect *part = prospect_at(at, slot);
    selection hosts =
        select_one(of_side(at, YOU, set_both(in_zone(at, IN_PLAY), at->reach->minions)), FROM_PLAY);
    FOR_EACH_SLOT(host, hosts.among)
    {
        set_put(&hosts.among, host, printed_has(prospect_at(at, host)->card->printed, LABEL_MECH));
    }
    change_range change = NO_CHANGE;
    change.attack = up_to(prospect_attack(at, slot).most);
    change.health = up_to(prospect_health(at, slot).most);
    change.spell_damage =
        (part->now ? part->now->spell_damage : 0) + most_of(at, &part->more_spell_damage);
    change.keywords =
        may_have(at, &part->keywords, ~(uint32_t)(KEYWORD_COSTS_HEALTH | KEYWORD_COSTS_CORPSES));
    at->reach->seen |= SEES_PLACES;
    yield sum = enchant_all(at, &hosts, &change, false);
    yield_add(&sum, attach_to_all(at, &hosts, part->card, 0), 1);
    FOR_EACH_SLOT(host, hosts.among)
    {
        prospect_pass_enchantments(at, slot, host, true);
    }
    return sum;
}

static yield echo(const scope *at, const board_card *card)
{
    uint32_t slot = prospect_new(at, card, YOU, &at->reach->zones[IN_HAND]);
    selection made = select_one(set_of(slot), FROM_HAND);
    count_up(at, &prospect_at(at, slot)->copies, 1);
    prospect_give_keywords(at, slot, KEYWORD_ECHO | KEYWORD_TEMPORARY);
    return gain_all(at, &made);
}

/* The phase in which its own text happens, and the one in which it may happen again. */
static yield play_text(const scope *at, uint32_t slot, uint32_t from, const selection *target)
{
    prospect *one = prospect_at(at, slot);
    const board_card *card = one->card;
    uint32_t type = card->printed->type;
    uint32_t keywords =
        may_have(at, &one->keywords, KEYWORD_ECHO | KEYWORD_MAGNETIC | KEYWORD_CASTS_TWICE);
    yield sum = {0};
    if (from <= PLAY_PHASE_EFFECT) {
        sum = keywords & KEYWORD_ECHO ? echo(at, card) : sum;
        yield_add(&sum, keywords & KEYWORD_MAGNETIC ? magnetize(at, slot) : (yield){0}, 1);
        yield_add(&sum, type == LABEL_HERO ? become_hero(at, card) : (yield){0}, 1);
        yield_add(&sum, stays_in_play(card) ? arrive(at, slot, false) : (yield){0}, 1);
    }
    int32_t times = (from <= PLAY_PHASE_EFFECT && type != LABEL_LOCATION) +
                    ((keywords & KEYWORD_CASTS_TWICE) != 0);
    scope each = repeated(at, times);
    if (times > 0) {
        add_overload(&each, card);
        yield_add(&sum, take_effect(&each, slot, target), times);
    }
    return sum;
}

static void pay(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    uint32_t keywords = may_have(at, &one->keywords, KEYWORD_COSTS_HEALTH | KEYWORD_COSTS_CORPSES);
    int32_t price = keywords ? prospect_cost(at, slot).most : 0;
    prospect_harm(at, YOU, keywords & KEYWORD_COSTS_HEALTH ? price : 0);
    if (keywords & KEYWORD_COSTS_CORPSES) {
        at->reach->seen |= SEES_COUNTER(COUNTER_CORPSES);
        allow(at, &side_of(at, YOU)->falling, 1U << COUNTER_CORPSES);
        add_counter(at, YOU, COUNTER_CORPSES_SPENT, price);
    }
}

static yield announce_play(const scope *at, event_kind kind, uint32_t slot, const selection *target)
{
    if (!may_have(at, &at->reach->events, 1U << kind)) {
        return (yield){0};
    }
    const board_card *card = prospect_at(at, slot)->card;
    selection self = select_one(set_of(slot), FROM_PLAY);
    scope inner = scope_of_card(at, slot, &self);
    selection aimed = target ? *target : aim(&inner, card, 0);
    aimed.among = prospects_with_heirs(at, aimed.among);
    selection played = select_one(prospects_with_heirs(at, self.among), FROM_PLAY);
    return announce(at, kind, &played, &aimed, up_to(prospect_cost(at, slot).most));
}

yield play_card(const scope *at, uint32_t slot, uint32_t from, const selection *target)
{
    uint32_t type = prospect_at(at, slot)->card->printed->type;
    yield sum = {0};
    if (set_has(&at->reach->pool_cards, slot)) {
        return meet_pool_card(at);
    }
    if (from == 0) {
        pay(at, slot);
        sum = type == LABEL_SPELL || type == LABEL_HERO ? sum : arrive(at, slot, true);
        yield_add(&sum, announce_play(at, EVENT_PLAY, slot, target), 1);
    } else if (from <= PLAY_PHASE_FINISH && type == LABEL_MINION) {
        yield_add(&sum, announce_play(at, EVENT_AFTER_SUMMON, slot, &nothing_selected), 1);
    }
    if (from <= PLAY_PHASE_AGAIN) {
        yield_add(&sum, play_text(at, slot, from, target), 1);
    }
    if (from <= PLAY_PHASE_FINISH) {
        add_counter(at, YOU, COUNTER_PLAYED, 1);
        prospect_record(at, slot, IN_PLAYED);
        yield_add(&sum, announce_play(at, EVENT_AFTER_PLAY, slot, target), 1);
    }
    return sum;
}

yield after_use(const scope *at, uint32_t slot, bool may_repeat)
{
    bool is_power = prospect_at(at, slot)->card->printed->type == LABEL_POWER;
    yield sum = {0};
    if (is_power && may_repeat && rule_of(at, YOU, RULE_EXTRA_POWER) > 0) {
        sum = do_text(at, slot, true, NULL);
    }
    add_counter(at, YOU, COUNTER_POWER_USES, is_power);
    yield_add(&sum, announce_play(at, is_power ? EVENT_POWER : EVENT_USE, slot, NULL), 1);
    return sum;
}

static yield use_once(const scope *at, uint32_t slot, const void *detail)
{
    (void)detail;
    prospect *one = prospect_at(at, slot);
    scope mine = *at;
    mine.side = YOU;
    pay(at, slot);
    prospect_harm(at, slot, one->card->printed->type == LABEL_LOCATION);
    set_add(&at->reach->used, slot);
    yield sum = do_text(&mine, slot, true, NULL);
    yield_add(&sum, after_use(&mine, slot, true), 1);
    return sum;
}

yield use_card(const scope *at, uint32_t slot)
{
    return prospect_does(at, slot, DEED_USE, use_once, NULL);
}

bool may_be_played(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    const board_card *card = one->card;
    uint32_t type = card->printed->type;
    if (set_has(&at->reach->pool_cards, slot)) {
        return true;
    }
    if (type == LABEL_POWER) {
        return card->options[0].effect || card->option_count > 0;
    }
    /* A line that brings such a card into play counts as no win. */
    bool ends_the_line = (card->unknown & WHILE_IN_PLAY) && card->dormant_turns == 0 &&
                         type != LABEL_SPELL && type != LABEL_HERO &&
                         !may_have(at, &one->keywords, KEYWORD_MAGNETIC);
    if (type > LABEL_LOCATION || ends_the_line ||
        ((card->keywords & KEYWORD_UNPLAYABLE) && !may_have(at, &one->facts, MAY_BE_FREED))) {
        return false;
    }
    selection self = select_one(set_of(slot), FROM_HAND);
    scope inner = scope_of_card(at, slot, &self);
    const card_option *common = card->options;
    bool needs_target = type == LABEL_SPELL && common->target && !common->target_if;
    return type == LABEL_LOCATION || (may_measure(&inner, common->needs).most &&
                                      (!needs_target || !set_is_empty(targets_of(&inner, common))));
}
