#include "cards/board/bound/items.h"

#include "cards/board/bound/tallies.h"
#include "cards/board/play.h"

static const tally trade = {.once.of[YIELD_DRAWS] = 1, .flags = MAY_FETCH | MAY_DRAW_ANY};

reach_item *items_add(turn_reach *reach, reach_item added)
{
    if (reach->count == REACH_MOST_ITEMS) {
        reach->flags |= MAY_DO_ANYTHING;
        reach->count--;
    }
    reach->items[reach->count] = added;
    return &reach->items[reach->count++];
}

void items_add_in_force(turn_reach *reach, const tally *text, const card_summary *summary,
                        int32_t copies, yield_part own_attack)
{
    if (text) {
        items_add(reach, (reach_item){.text = text,
                                      .summary = summary,
                                      .available = (int16_t)copies,
                                      .own_attack = own_attack,
                                      .slot = NO_SLOT});
    }
}

static bool is_awake(const entity *one)
{
    return !(one->marks & MARK_ASLEEP) || (one->marks & MARK_BORROWED) ||
           (entity_keywords(one) & KEYWORD_CHARGE);
}

int32_t reach_swings(const turn_reach *reach, uint32_t slot)
{
    enum {
        HELD_BACK =
            KEYWORD_FROZEN | KEYWORD_DORMANT | KEYWORD_CANT_ATTACK | KEYWORD_CANT_ATTACK_HEROES
    };
    const entity *one = &reach->state->entities[slot];
    bool is_held =
        ((one->keywords | one->brief_keywords) & HELD_BACK) && !(reach->flags & MAY_FREE);
    if (entity_type(one) == LABEL_LOCATION || is_held ||
        (!is_awake(one) && !(reach->flags & MAY_GIVE_CHARGE))) {
        return 0;
    }
    bool has_windfury = (board_keywords_of(reach->state, slot) & KEYWORD_WINDFURY) ||
                        (reach->flags & (slot == YOU ? MAY_GIVE_HERO_WINDFURY : MAY_GIVE_WINDFURY));
    return larger_of(1 + has_windfury - one->attacks, 0);
}

/* Keywords that an entity has and its card has not were given to it. */
static void note_enchantments(turn_reach *reach, const entity *one)
{
    uint32_t given = entity_keywords(one) & ~one->card->keywords;
    bool in_play = one->zone == IN_PLAY;
    if (given & (KEYWORD_CHARGE | KEYWORD_WINDFURY | KEYWORD_REBORN) ||
        one->spell_damage > one->card->spell_damage) {
        reach->flags |= MAY_ENCHANT;
    }
    if (in_play) {
        uint32_t clearing =
            one->marks & MARK_ASLEEP ? CLEARING_KEYWORDS : CLEARING_KEYWORDS & ~KEYWORD_RUSH;
        reach->flags |=
            one->side == YOU && (entity_keywords(one) & clearing) ? MAY_CLEAR_TAUNTS : 0;
        bool swings_unseen = (given & KEYWORD_WINDFURY) && one->card->triggers;
        reach->flags |=
            (entity_keywords(one) & KEYWORD_MEGA_WINDFURY) || swings_unseen ? MAY_DO_ANYTHING : 0;
        reach->flags |= entity_keywords(one) & KEYWORD_WINDFURY ? MAY_BRING_WINDFURY : 0;
    } else if (given & ~(uint32_t)(KEYWORD_COSTS_HEALTH | KEYWORD_COSTS_CORPSES)) {
        tally keywords = {0};
        selection to = select_one(FROM_HAND, OF_YOU, 1U << entity_type(one));
        tally_keywords(given, &to, &keywords);
        reach->flags |= keywords.flags;
    }
    yield_gain(&reach->once, YIELD_SPELL_DAMAGE,
               one->side == YOU
                   ? (one->spell_damage - (in_play ? 0 : one->card->spell_damage)) * one->copies
                   : 0);
}

static void add_in_play(turn_reach *reach, uint32_t slot)
{
    const entity *one = &reach->state->entities[slot];
    const board_card *card = one->card;
    uint32_t type = entity_type(one);
    note_enchantments(reach, one);
    reach->given.of[YIELD_DEATHS] +=
        type == LABEL_MINION || type == LABEL_WEAPON || type == LABEL_LOCATION;
    reach->given.of[YIELD_MINION_SWINGS] += type == LABEL_MINION && one->side == YOU;
    const card_summary *summary = summary_of(reach->summaries, card, true);
    const tally *abilities = one->marks & MARK_SILENCED ? NULL : summary->in_play[one->side];
    /* It goes back before the enemy's turn starts, and its abilities then work for them. */
    reach->flags |=
        (one->marks & MARK_BORROWED) && (card->triggers || card->auras) ? MAY_DO_ANYTHING : 0;
    reach->flags |=
        abilities && (abilities->flags & MAY_CHARGE_ITSELF) && !is_awake(one) ? MAY_GIVE_CHARGE : 0;
    yield_part own_attack = is_awake(one) ? YIELD_ONE_ATTACK : YIELD_SLEEPING_ATTACK;
    items_add_in_force(reach, abilities, summary, 1, own_attack);
    if (one->side == YOU && summary->used && (card->is_titan || !(one->marks & MARK_ASLEEP))) {
        reach->flags |= summary->used->flags & MAY_CHARGE_ITSELF ? MAY_GIVE_CHARGE : 0;
        items_add_in_force(reach, summary->used, summary, 1, own_attack);
    }
    if (type == LABEL_MINION && (entity_keywords(one) & KEYWORD_REBORN)) {
        items_add_in_force(reach, summary->summoned[one->side], summary, 1, own_attack);
    }
}

static void add_attached(turn_reach *reach, uint32_t slot)
{
    const entity *one = &reach->state->entities[slot];
    const entity *host = &reach->state->entities[one->host];
    if (one->marks & MARK_HELD) {
        return;
    }
    const card_summary *summary = summary_of(reach->summaries, one->card, true);
    reach->flags |= one->host > ENEMY ? MAY_ENCHANT : 0;
    items_add_in_force(reach, summary->attached[host->side][one->host <= ENEMY], summary,
                       host->copies, YIELD_ONE_ATTACK);
}

static void add_hand_moves(turn_reach *reach, const card_summary *summary, uint32_t keywords,
                           uint32_t slot)
{
    reach_item move = {
        .summary = summary, .available = ENDLESS, .source = ITEM_HAND_MOVE, .slot = (uint8_t)slot};
    if (keywords & KEYWORD_TRADEABLE) {
        move.text = &trade;
        move.cost = TRADE_COST;
        items_add(reach, move);
    }
    if (summary->forged) {
        move.text = summary->forged;
        move.cost = FORGE_COST;
        items_add(reach, move);
    }
}

static reach_item *add_card(turn_reach *reach, const entity *one, item_source source, uint32_t slot)
{
    enum {
        COSTS_NO_MANA = KEYWORD_COSTS_HEALTH | KEYWORD_COSTS_CORPSES | KEYWORD_CASTS_WHEN_DRAWN
    };
    const board_card *card = one->card;
    const card_summary *summary = summary_of(reach->summaries, card, false);
    uint32_t keywords = entity_keywords(one);
    int32_t cost = keywords & COSTS_NO_MANA ? 0 : one->cost + one->brief_cost;
    uint32_t unplayed_flags =
        (summary->held ? summary->held->flags : 0) | (summary->forged ? summary->forged->flags : 0);
    reach->flags |=
        is_improved(one) && (unplayed_flags & NEEDS_PRINTED_NUMBERS) ? MAY_DO_ANYTHING : 0;
    /* An Echo, and a trip to the deck, give the printed price. */
    cost = smaller_of(cost, card->printed->cost);
    if (keywords & KEYWORD_TRADEABLE || summary->forged) {
        add_hand_moves(reach, summary, keywords, slot);
    }
    if (one->zone != IN_PLAY) {
        items_add_in_force(reach, summary->held, summary,
                           source == ITEM_CREATED ? ENDLESS : one->copies, YIELD_NEW_ATTACK);
    }
    /* It may be traded, or shuffled away. */
    if (one->zone == IN_HAND) {
        items_add_in_force(reach, summary->in_deck, summary, 1, YIELD_NEW_ATTACK);
    }
    if (set_has(&reach->left_out, slot)) {
        return NULL;
    }
    reach->dearest = larger_of(reach->dearest, cost);
    bool may_swing = summary->played && (summary->played->once.of[YIELD_CHARGERS] > 0 ||
                                         (keywords & KEYWORD_MAGNETIC));
    return items_add(reach,
                     (reach_item){.text = summary->played,
                                  .summary = summary,
                                  .cost = (int16_t)larger_of(cost - summary->own_discount, 0),
                                  .available = keywords & KEYWORD_ECHO ? ENDLESS : one->copies,
                                  .more_attack = (int16_t)capped(larger_of(
                                      one->attack + one->brief_attack - card->printed->attack, 0)),
                                  .own_attack = entity_type(one) == LABEL_WEAPON ? YIELD_HERO_ATTACK
                                                : may_swing                      ? YIELD_ONE_ATTACK
                                                            : YIELD_SLEEPING_ATTACK,
                                  .source = source,
                                  .slot = (uint8_t)slot});
}

void items_add_cards(turn_reach *reach, entity_set cards, item_source source)
{
    FOR_EACH_SLOT(slot, cards)
    {
        const entity *one = &reach->state->entities[slot];
        if (one->card != &blank_card) {
            note_enchantments(reach, one);
            add_card(reach, one, source, slot);
        }
    }
}

reach_item *items_created(turn_reach *reach, const board_card *card)
{
    for (uint32_t i = 0; i < reach->count; i++) {
        if (reach->items[i].source == ITEM_CREATED && reach->items[i].summary->card == card) {
            return &reach->items[i];
        }
    }
    entity made = entity_of_card(card, YOU);
    made.copies = 0;
    reach_item *added = add_card(reach, &made, ITEM_CREATED, NO_SLOT);
    items_add_in_force(reach, added->summary->in_deck, added->summary, ENDLESS, YIELD_NEW_ATTACK);
    return added;
}

void items_add_position(turn_reach *reach)
{
    const board_state *state = reach->state;
    uint32_t power = state->sides[YOU].power;
    reach->given.of[YIELD_ENEMY_DRAWS] = 1;
    reach->given.of[YIELD_HERO_SWINGS] = (int16_t)larger_of(2 - state->entities[YOU].attacks, 0);
    FOR_EACH_SLOT(slot, state->zones[IN_PLAY])
    {
        add_in_play(reach, slot);
    }
    FOR_EACH_SLOT(slot, state->zones[ATTACHED])
    {
        add_attached(reach, slot);
    }
    FOR_EACH_SLOT(slot,
                  set_both(state->zones[IN_DECK], set_either(state->listeners, state->lenders)))
    {
        const card_summary *summary =
            summary_of(reach->summaries, state->entities[slot].card, false);
        items_add_in_force(reach, summary->in_deck, summary, state->entities[slot].copies,
                           YIELD_NEW_ATTACK);
    }
    items_add_cards(reach, state->zones[IN_HAND], ITEM_IN_HAND);
    if (power != NO_SLOT) {
        add_card(reach, &state->entities[power], ITEM_IN_HAND, power)->available =
            state->entities[power].attacks == 0;
    }
}
