#include "cards/board/bound/summary.h"

#include <string.h>

#include "cards/board/bound/tallies.h"

static const tally anything = {.flags = MAY_DO_ANYTHING};

static const card_summary of_any_card = {
    .sees = SEES_EVERYTHING,
    .played = &anything,
    .held = &anything,
    .in_deck = &anything,
    .in_play = {&anything, &anything},
    .summoned = {&anything, &anything},
    .attached = {{&anything, &anything}, {&anything, &anything}},
    .acts_unplayed = true};

void summary_cache_clear(summary_cache *cache)
{
    arena_clear(&cache->memory);
}

/* Leaves `made` empty again. */
static const tally *keep(summary_cache *cache, tally *made)
{
    if (!made->flags && !tally_has_numbers(made)) {
        return NULL;
    }
    tally *kept = arena_take(&cache->memory, sizeof *kept);
    if (kept) {
        *kept = *made;
    }
    *made = (tally){0};
    return kept ? kept : &anything;
}

static body body_of(const board_card *card, uint32_t side)
{
    return (body){card->printed->type, side, capped(card->printed->attack), card->spell_damage,
                  card->keywords};
}

static void add_hero(const text_scope *scope, tally *sum)
{
    const board_card *power = named_power_of(scope->setting, scope->card);
    tally_add_card(sum, (created_card){power ? power : &blank_card, 1, false});
    sum->flags |= power ? 0 : MAY_DO_ANYTHING;
    tally_keywords(scope->card->keywords & KEYWORD_WINDFURY, &scope->self, sum);
    sum->flags |= MAY_FREE;
}

static void tally_play(const turn_setting *setting, const board_card *card, tally *sum)
{
    static const yield_part events[] = {
        [LABEL_MINION] = YIELD_MINIONS_PLAYED,  [LABEL_SPELL] = YIELD_SPELLS_PLAYED,
        [LABEL_WEAPON] = YIELD_OTHERS_PLAYED,   [LABEL_HERO] = YIELD_OTHERS_PLAYED,
        [LABEL_LOCATION] = YIELD_OTHERS_PLAYED, [LABEL_POWER] = YIELD_POWERS_USED};
    uint32_t type = card->printed->type;
    /* A line that brings such a card into play counts as no win. */
    bool ends_the_line = (card->unknown & WHILE_IN_PLAY) && type != LABEL_POWER &&
                         card->dormant_turns == 0 && !printed_has(card->printed, LABEL_SECRET) &&
                         type != LABEL_SPELL;
    if (type >= COUNT_OF(events) || ends_the_line) {
        return;
    }
    text_scope scope = scope_in_play(setting, card, YOU);
    for (int times = card->keywords & KEYWORD_CASTS_TWICE ? 2 : 1; times > 0; times--) {
        tally_effects(&scope, sum);
    }
    if (type != LABEL_POWER) {
        tally_abilities(&scope, WHILE_IN_PLAY | WHILE_DORMANT, sum);
    }
    tally_body(body_of(card, YOU), sum);
    yield_gain(&sum->once, events[type], 1);
    if (type == LABEL_HERO) {
        add_hero(&scope, sum);
    }
    if (card->keywords & KEYWORD_MAGNETIC) {
        selection host = select_one(FROM_PLAY, OF_YOU, A_MINION);
        tally_enchantment(&scope, card, &host, sum);
        yield_gain(&sum->once, YIELD_ONE_ATTACK, card->printed->attack);
    }
    if (card->keywords & KEYWORD_CASTS_WHEN_DRAWN) {
        yield_gain(&sum->once, YIELD_DRAWS, 1);
        sum->flags |= MAY_FETCH | MAY_DRAW_ANY;
    }
}

static const tally *keep_unplayed(summary_cache *cache, tally *made)
{
    tally_settle_own_attack(made, YIELD_NEW_ATTACK);
    made->flags |= made->flags & MAY_CHARGE_ITSELF ? MAY_GIVE_CHARGE : 0;
    return keep(cache, made);
}

static void summarise_unplayed(summary_cache *cache, card_summary *made)
{
    const board_card *card = made->card;
    tally sum = {0};
    text_scope scope = scope_in_play(&cache->setting, card, YOU);
    scope.self.zones = FROM_HAND | FROM_DECK;
    made->sees = sight_of_card(&cache->setting, card);
    tally_play(&cache->setting, card, &sum);
    made->played = keep(cache, &sum);
    /* A hero power that is made is in play at once. */
    tally_abilities(&scope, card->printed->type == LABEL_POWER ? WHILE_IN_PLAY : WHILE_IN_HAND,
                    &sum);
    made->held = keep_unplayed(cache, &sum);
    tally_abilities(&scope, WHILE_IN_DECK, &sum);
    made->in_deck = keep_unplayed(cache, &sum);
    tally_action(&scope, card->forge, &sum);
    made->forged = keep_unplayed(cache, &sum);
    for (const card_aura *aura = card->auras; aura; aura = aura->next) {
        if (aura->kind == AURA_DISCOUNT) {
            made->own_discount += larger_of(range_of_amount(&scope, aura->amount).most, 0);
        }
        made->acts_unplayed |=
            aura->kind != AURA_DISCOUNT && (aura->where & (WHILE_IN_HAND | WHILE_IN_DECK));
    }
    for (const card_trigger *trigger = card->triggers; trigger; trigger = trigger->next) {
        made->acts_unplayed |=
            (whereabouts_of_trigger(trigger) & (WHILE_IN_HAND | WHILE_IN_DECK)) != 0;
    }
    made->acts_unplayed |= !is_understood(card->tree) || card->forge ||
                           (card->unknown & (WHILE_IN_HAND | WHILE_IN_DECK));
}

static void summarise_in_play(summary_cache *cache, card_summary *made)
{
    const board_card *card = made->card;
    tally sum = {0};
    for (uint32_t side = YOU; side <= ENEMY; side++) {
        text_scope scope = scope_in_play(&cache->setting, card, side);
        if (side == YOU && (card->is_titan || card->printed->type == LABEL_LOCATION)) {
            tally_effects(&scope, &sum);
            made->used = keep(cache, &sum);
        }
        tally_abilities(&scope, WHILE_IN_PLAY | WHILE_DORMANT, &sum);
        tally again = sum;
        made->in_play[side] = keep(cache, &sum);
        body reborn = body_of(card, side);
        reborn.attack = card == &plain_minion ? ENDLESS : reborn.attack;
        tally_body(reborn, &again);
        made->summoned[side] = keep(cache, &again);
        for (int on_hero = 0; on_hero <= 1; on_hero++) {
            scope = scope_of(&cache->setting, card, side,
                             on_hero ? select_one(FROM_PLAY, 1U << side, A_HERO)
                                     : select_one(FROM_PLAY | FROM_HAND | FROM_DECK, 1U << side,
                                                  ANY_TYPE & ~A_HERO));
            scope.self.is_self = false;
            tally_abilities(&scope, WHILE_IN_PLAY | WHILE_DORMANT | WHILE_IN_HAND | WHILE_IN_DECK,
                            &sum);
            made->attached[side][on_hero] = keep(cache, &sum);
        }
    }
    made->has_play = true;
}

const card_summary *summary_make(summary_cache *cache, const board_card *card, bool in_play)
{
    card_summary **link = summary_bucket(cache, card);
    while (*link && (*link)->card != card) {
        link = &(*link)->next;
    }
    if (!*link) {
        card_summary *made = arena_take(&cache->memory, sizeof *made);
        if (!made) {
            return &of_any_card;
        }
        made->card = card;
        summarise_unplayed(cache, made);
        *link = made;
    }
    if (in_play && !(*link)->has_play) {
        summarise_in_play(cache, *link);
    }
    return *link;
}

const tally *summary_of_action(summary_cache *cache, const ability_node *action, uint32_t side,
                               const entity *self)
{
    uint32_t type = entity_type(self);
    uint32_t context = type << 2 | (uint32_t)self->side << 1 | side;
    action_summary **link = &cache->actions[action->number % ACTION_BUCKETS];
    while (*link && ((*link)->action != action || (*link)->context != context)) {
        link = &(*link)->next;
    }
    if (!*link) {
        *link = arena_take(&cache->memory, sizeof **link);
        if (!*link) {
            return &anything;
        }
        /* A minion may yet change sides, or zones, before its action happens. */
        bool may_move = type != LABEL_SPELL && type != LABEL_POWER && type != LABEL_HERO;
        selection any_self =
            select_one(FROM_PLAY | FROM_HAND | FROM_DECK, may_move ? OF_EITHER : 1U << self->side,
                       type <= LABEL_LAST_TYPE ? 1U << type : ANY_TYPE);
        board_card text = {.printed = blank_card.printed, .tree = action};
        text_scope scope = scope_of(&cache->setting, &text, side, any_self);
        scope.self.is_self = false;
        scope.self.may_be_dead = true;
        tally sum = {0};
        tally_action(&scope, action, &sum);
        sum.flags |= sum.flags & MAY_REPEAT_ITSELF ? MAY_DO_ANYTHING : 0;
        **link = (action_summary){action, context, keep(cache, &sum), NULL};
    }
    return (*link)->text;
}
