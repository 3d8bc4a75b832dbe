/* The phases of a played card: it is paid for and arrives, "whenever" triggers fire, its own text
 * happens, and "after" triggers fire. Only those that were in force at the start see the end. */
#include "cards/board/play.h"

#include "cards/board/auras.h"
#include "cards/board/damage.h"
#include "cards/board/enchant.h"
#include "cards/board/events.h"
#include "cards/board/phases.h"
#include "cards/board/zones.h"

static void pay(board_run *run, const entity *card)
{
    board_side *you = run_side(run);
    int32_t price = entity_cost(card);
    if (entity_keywords(card) & KEYWORD_COSTS_HEALTH) {
        entity *hero = run_entity(run, YOU);
        hero->damage = board_stat(
            run->state, hero->damage + (entity_keywords(hero) & KEYWORD_IMMUNE ? 0 : price));
    } else if (entity_keywords(card) & KEYWORD_COSTS_CORPSES) {
        board_add_counter(run->state, YOU, COUNTER_CORPSES, -price);
        board_add_counter(run->state, YOU, COUNTER_CORPSES_SPENT, price);
    } else {
        you->mana = (int16_t)(you->mana - price);
    }
    run->changed = true;
}

static bool listens_in_deck(const board_card *card)
{
    const card_trigger *trigger = card->triggers;
    while (trigger && !(trigger->where & WHILE_IN_DECK)) {
        trigger = trigger->next;
    }
    return trigger != NULL;
}

static entity_set in_force(const board_state *state)
{
    entity_set listeners = state->listeners;
    FOR_EACH_SLOT(slot, set_both(listeners, state->zones[IN_DECK]))
    {
        set_put(&listeners, slot, listens_in_deck(state->entities[slot].card));
    }
    return listeners;
}

static void arrive(board_run *run, uint32_t slot, uint32_t place)
{
    entity *card = run_entity(run, slot);
    uint32_t type = entity_type(card);
    if (type == LABEL_WEAPON) {
        zones_equip(run, slot, YOU);
    } else if ((type == LABEL_MINION || type == LABEL_LOCATION) && run->frame.source == NO_SLOT) {
        zones_place(run->state, slot, YOU, place);
        zones_arrive(run, slot);
    } else {
        card->keywords |= type == LABEL_SPELL ? card->aura_keywords : 0;
        /* A spell that comes back to hand is as printed, and does not keep the price paid. */
        card->marks |= type == LABEL_SPELL ? MARK_FROM_PLAY : 0;
        board_set_zone(run->state, slot, SET_ASIDE);
    }
}

/* From here on the frame's `that` is the price paid, and its `source` a Magnetic card's host. */
static bool pay_and_arrive(board_run *run)
{
    board_state *state = run->state;
    uint32_t slot = run->frame.self;
    entity *card = run_entity(run, slot);
    uint32_t place = (uint32_t)run->frame.that;
    int32_t in_hand = board_place_in_hand(state, slot);
    run->frame.card = card->card;
    run->frame.that = (int16_t)entity_cost(card);
    run->frame.them = in_force(state);
    run->frame.source = (uint8_t)play_magnetic_host(state, slot, place);
    if (card->card->tree->traits & TRAIT_READS_HAND_ORDER) {
        run->frame.from_left = (uint8_t)(in_hand + 1);
        run->frame.from_right = (uint8_t)(state->hand_count - in_hand);
    }
    card->marks |= in_hand == 0 || in_hand == state->hand_count - 1 ? MARK_OUTCAST : 0;
    card->marks |= card->marks & MARK_THIS_TURN ? MARK_QUICKDRAW : 0;
    pay(run, card);
    arrive(run, slot, place);
    card->cost = run->frame.that;
    card->brief_cost = card->aura_cost = 0;
    board_overload(state, YOU, card->card->overload);
    auras_update(run);
    events_raise(run, EVENT_PLAY, slot, run->frame.target, run->frame.that);
    if (set_has(&state->characters, slot)) {
        events_raise(run, EVENT_SUMMON, slot, NO_SLOT, 0);
    }
    run->changed = true;
    return true;
}

static void magnetize(board_run *run, uint32_t slot, uint32_t host)
{
    entity *part = run_entity(run, slot);
    modifier change =
        MODIFIER(.attack = entity_attack(part), .health = entity_health(part),
                 .spell_damage = part->spell_damage,
                 .keywords = part->keywords &
                             ~(uint32_t)(KEYWORD_MAGNETIC | KEYWORD_ECHO | KEYWORD_TEMPORARY));
    enchant(run, host, &change);
    FOR_EACH_SLOT(enchantment, board_enchantments_on(run->state, slot))
    {
        run_entity(run, enchantment)->host = (uint8_t)host;
    }
    entity joined = entity_of_card(part->card, YOU);
    joined.zone = ATTACHED;
    joined.host = (uint8_t)host;
    joined.order = run->state->next_order++;
    if (part->card->triggers || part->card->auras || part->card->unknown) {
        board_add(run->state, joined);
    }
    if (part->card->unknown & WHILE_IN_PLAY) {
        run_meet_unknown(run, part->card->printed);
    }
}

static bool take_effect(board_run *run)
{
    uint32_t slot = run->frame.self;
    entity *card = run_entity(run, slot);
    if (card->marks & MARK_COUNTERED) {
        return true;
    }
    if (entity_keywords(card) & KEYWORD_ECHO) {
        uint32_t echo = run_make(run, run->frame.card);
        run_entity(run, echo)->keywords |= KEYWORD_TEMPORARY | KEYWORD_ECHO;
        zones_to_hand(run, echo, YOU);
    }
    if (run->frame.source != NO_SLOT) {
        magnetize(run, slot, run->frame.source);
        return true;
    }
    board_frame context = run->frame;
    if (entity_type(card) == LABEL_HERO) {
        zones_set_hero(run, slot, YOU);
    } else if (entity_type(card) == LABEL_SPELL && zones_stays_in_play(card->card)) {
        zones_put_secret(run, slot, YOU);
    } else if (entity_type(card) == LABEL_SPELL && (card->card->unknown & WHILE_IN_PLAY)) {
        run_meet_unknown(run, card->card->printed);
    }
    if (entity_type(card) != LABEL_LOCATION && card->card == run->frame.card) {
        play_effects(run, context);
    }
    return true;
}

static bool lost_target(const board_run *run)
{
    return run->frame.target != NO_SLOT && run_entity(run, run->frame.target)->zone != IN_PLAY;
}

static bool take_effect_again(board_run *run)
{
    const entity *card = run_entity(run, run->frame.self);
    if (((card->keywords | card->brief_keywords) & KEYWORD_CASTS_TWICE) &&
        !(card->marks & MARK_COUNTERED) && !lost_target(run)) {
        board_overload(run->state, YOU, card->card->overload);
        play_effects(run, run->frame);
    }
    return true;
}

static bool finish(board_run *run)
{
    uint32_t slot = run->frame.self;
    entity *card = run_entity(run, slot);
    board_add_counter(run->state, YOU, COUNTER_PLAYED, 1);
    zones_record(run, run->frame.card, YOU, card->marks & MARK_CREATED, IN_PLAYED);
    run->changed = true;
    if (card->marks & MARK_COUNTERED) {
        return false;
    }
    if (set_has(&run->state->characters, slot)) {
        events_tell(run, run->frame.them, EVENT_AFTER_SUMMON, slot, NO_SLOT, 0);
    }
    events_tell(run, run->frame.them, EVENT_AFTER_PLAY, slot, run->frame.target, run->frame.that);
    return true;
}

static bool forget_the_price(board_run *run)
{
    entity *card = run_entity(run, run->frame.self);
    card->marks &= ~(MARK_OUTCAST | MARK_QUICKDRAW);
    if (card->zone == IN_PLAY) {
        card->cost = card->card->printed->cost;
        card->marks &= ~MARK_KINDRED;
    }
    return true;
}

static void play(board_run *run, const operands *given)
{
    static phase *const phases[] = {pay_and_arrive,    [PLAY_PHASE_EFFECT] = take_effect,
                                    take_effect_again, [PLAY_PHASE_FINISH] = finish,
                                    forget_the_price,  NULL};
    (void)given;
    phases_run(run, phases);
}

RULES_STEP(play_step, STEP_PLAY, "play", play);

static void use_effects(board_run *run)
{
    const entity *used = run_entity(run, run->frame.self);
    board_frame context = run->frame;
    context.them = (entity_set){{0}};
    run_then_as(run, context, used->card->is_titan ? NULL : used->card->options[0].effect);
    for (uint32_t i = 1; i <= used->card->option_count; i++) {
        run_then_as(run, context,
                    i == context.option || context.option == 0 ? used->card->options[i].effect
                                                               : NULL);
    }
}

static bool activate(board_run *run)
{
    entity *used = run_entity(run, run->frame.self);
    run->frame.them = in_force(run->state);
    if (entity_type(used) == LABEL_POWER) {
        pay(run, used);
        used->attacks += used->attacks < UINT8_MAX;
        if (used->card->unknown & WHILE_IN_PLAY) {
            run_meet_unknown(run, used->card->printed);
        }
    } else if (entity_type(used) == LABEL_LOCATION) {
        used->damage++;
        used->marks |= MARK_ASLEEP;
    } else {
        used->used_options |= (uint8_t)(1U << run->frame.option);
        used->attacks++;
    }
    use_effects(run);
    run->changed = true;
    return true;
}

static bool activate_again(board_run *run)
{
    if (run_side(run)->rules[RULE_EXTRA_POWER] > 0 && run->frame.self == run_side(run)->power &&
        !lost_target(run)) {
        use_effects(run);
    }
    return true;
}

static bool after_use(board_run *run)
{
    bool is_power = entity_type(run_entity(run, run->frame.self)) == LABEL_POWER;
    board_add_counter(run->state, YOU, COUNTER_POWER_USES, is_power);
    events_tell(run, run->frame.them, is_power ? EVENT_POWER : EVENT_USE, run->frame.self,
                run->frame.target, 0);
    run->changed = true;
    return true;
}

static void use(board_run *run, const operands *given)
{
    static phase *const phases[] = {activate, activate_again, after_use, NULL};
    (void)given;
    phases_run(run, phases);
}

RULES_STEP(use_step, STEP_USE, "use", use);

/* The card is drawn first, so a trade never gives the same card back. */
static bool trade_away(board_run *run)
{
    run_side(run)->mana -= TRADE_COST;
    board_set_zone(run->state, run->frame.self, SET_ASIDE);
    run_then(run, &draw_step);
    run->changed = true;
    return true;
}

/* It keeps its enchantments, and the known cards keep their places. */
static bool trade_in(board_run *run)
{
    board_set_zone(run->state, run->frame.self, IN_DECK);
    run_entity(run, run->frame.self)->marks &= ~MARK_THIS_TURN;
    set_add(&run->state->loose, run->frame.self);
    events_raise(run, EVENT_TRADE, run->frame.self, NO_SLOT, 0);
    run->changed = true;
    return true;
}

static void trade(board_run *run, const operands *given)
{
    static phase *const phases[] = {trade_away, trade_in, NULL};
    (void)given;
    phases_run(run, phases);
}

RULES_STEP(trade_step, STEP_TRADE, "trade", trade);

static bool pay_to_forge(board_run *run)
{
    run_side(run)->mana -= FORGE_COST;
    board_add_counter(run->state, YOU, COUNTER_FORGES, 1);
    run_then(run, run_entity(run, run->frame.self)->card->forge);
    events_raise(run, EVENT_FORGE, run->frame.self, NO_SLOT, 0);
    run->changed = true;
    return true;
}

static void forge(board_run *run, const operands *given)
{
    static phase *const phases[] = {pay_to_forge, NULL};
    (void)given;
    phases_run(run, phases);
}

RULES_STEP(forge_step, STEP_FORGE, "forge", forge);
