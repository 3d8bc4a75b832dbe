#include "cards/board/events.h"

#include "cards/board/enchant.h"

/* A card that is played or summoned does not see that happen, unless it waits for just that. */
static bool is_own_arrival(board_event event, uint32_t self)
{
    return self == event.subject && event.kind <= EVENT_AFTER_SUMMON;
}

/* If the filter needs a hidden card, it is the listener that can't be followed, and not the action
 * that it listens to. */
static bool passes(board_run *run, const ability_node *filter, uint32_t slot)
{
    bool was_blind = run->blind;
    run->blind = false;
    bool fits = !filter || run_fits(run, filter, slot);
    if (filter && run->blind) {
        run_meet_unknown(run, filter->owner);
    }
    run->blind = was_blind;
    return fits;
}

static bool hears(board_run *run, const card_trigger *trigger, board_event event, uint32_t where)
{
    const board_frame *context = &run->frame;
    if (trigger->event != event.kind || !(trigger->where & where)) {
        return false;
    }
    if (trigger->kind == TRIGGER_SECRET && context->side == run->state->active) {
        return false;
    }
    if (trigger->kind == TRIGGER_ONCE && (run_entity(run, context->origin)->marks & MARK_SPENT)) {
        return false;
    }
    if (trigger->kind == TRIGGER_USES_UP && run_entity(run, event.subject)->side != context->side) {
        return false;
    }
    bool subject_fits =
        trigger->where & WHILE_ANYWHERE
            ? context->self == event.subject
            : !is_own_arrival(event, context->self) && passes(run, trigger->subject, event.subject);
    return subject_fits && passes(run, trigger->other, event.other);
}

static uint32_t times_of(const board_run *run, const card_trigger *trigger)
{
    const int16_t *rules = run_side(run)->rules;
    if (trigger->kind == TRIGGER_DEATHRATTLE) {
        return 1 + (rules[RULE_EXTRA_DEATHRATTLES] > 0 &&
                    entity_type(run_entity(run, run->frame.self)) == LABEL_MINION);
    }
    return 1 + (trigger->event == EVENT_TURN_END && rules[RULE_EXTRA_END_OF_TURN] > 0);
}

/* The discount was in the price. What else the enchantment promised now goes on the card. */
static void use_up(board_run *run, const card_trigger *trigger, uint32_t played)
{
    modifier change = run_modifier(run, trigger->action);
    change.cost = 0;
    change.new_cost = -1;
    change.keywords &= ~(uint32_t)(KEYWORD_COSTS_HEALTH | KEYWORD_COSTS_CORPSES);
    if (entity_type(run_entity(run, played)) != LABEL_POWER) {
        enchant(run, played, &change);
    }
    if (run_entity(run, run->frame.origin)->zone == ATTACHED) {
        board_set_zone(run->state, run->frame.origin, SET_ASIDE);
    } else {
        run_entity(run, run->frame.origin)->marks |= MARK_SPENT;
    }
}

static void fire(board_run *run, const card_trigger *trigger, board_event event)
{
    entity *origin = run_entity(run, run->frame.origin);
    if (trigger->kind == TRIGGER_USES_UP) {
        if (!(origin->marks & MARK_SPENT)) {
            use_up(run, trigger, event.subject);
        }
        return;
    }
    origin->marks |= trigger->kind == TRIGGER_ONCE ? MARK_SPENT : 0;
    for (uint32_t times = times_of(run, trigger); times > 0; times--) {
        board_frame *scheduled = run_then(run, trigger->action);
        if (trigger->kind == TRIGGER_SECRET) {
            scheduled->flags = FRAME_TRIGGERED | FRAME_SECRET;
        } else if (!(trigger->where & WHILE_ANYWHERE)) {
            scheduled->flags = FRAME_TRIGGERED;
        }
    }
}

void events_announce(board_run *run, board_event event, entity_set audience)
{
    board_state *state = run->state;
    entity_set waiting = {{0}};
    FOR_EACH_SLOT(slot, set_both(audience, state->listeners))
    {
        const entity *one = &state->entities[slot];
        bool detached = one->zone == SET_ASIDE && one->host != NO_SLOT;
        set_put(&waiting, slot, ((one->card->events >> event.kind) & 1) && !detached);
    }
    if (set_is_empty(waiting)) {
        return;
    }
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(state, waiting, slots);
    board_frame running = run->frame;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t where = whereabouts_of(state, slots[i]);
        frame_init(&run->frame, state, slots[i]);
        run->frame.node = running.node;
        run->frame.it = (uint8_t)event.subject;
        run->frame.source = (uint8_t)event.other;
        run->frame.that = board_stat(state, event.amount);
        for (const card_trigger *trigger = state->entities[slots[i]].card->triggers; trigger;
             trigger = trigger->next) {
            if (hears(run, trigger, event, where)) {
                fire(run, trigger, event);
            }
        }
    }
    run->frame = running;
}

int32_t events_boost(board_run *run, uint32_t victim, uint32_t dealer, int32_t amount)
{
    board_state *state = run->state;
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(state, state->listeners, slots);
    board_frame running = run->frame;
    for (uint32_t i = 0; i < count; i++) {
        frame_init(&run->frame, state, slots[i]);
        run->frame.node = running.node;
        for (const card_trigger *trigger = state->entities[slots[i]].card->triggers; trigger;
             trigger = trigger->next) {
            run->frame.that = board_stat(state, amount);
            if (hears(run, trigger, (board_event){EVENT_BOOST, victim, dealer, amount},
                      whereabouts_of(state, slots[i]))) {
                amount = board_stat(state, amount + run_amount(run, trigger->action));
            }
        }
    }
    run->frame = running;
    return amount;
}

static entity_set with_enchantments(const board_state *state, uint32_t slot)
{
    entity_set bearers = board_enchantments_on(state, slot);
    FOR_EACH_SLOT(bearer, bearers)
    {
        set_put(&bearers, bearer, !(state->entities[bearer].marks & MARK_HELD));
    }
    set_put(&bearers, slot, !(state->entities[slot].marks & MARK_SILENCED));
    return bearers;
}

void events_trigger_deathrattles(board_run *run, uint32_t slot)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(run->state, with_enchantments(run->state, slot), slots);
    board_frame running = run->frame;
    for (uint32_t i = 0; i < count; i++) {
        frame_init(&run->frame, run->state, slots[i]);
        run->frame.it = (uint8_t)slot;
        run->frame.side = running.side;
        for (const card_trigger *trigger = run_entity(run, slots[i])->card->triggers; trigger;
             trigger = trigger->next) {
            if (trigger->kind == TRIGGER_DEATHRATTLE) {
                fire(run, trigger, (board_event){EVENT_DEATH, slot, NO_SLOT, 0});
            }
        }
    }
    run->frame = running;
}

bool events_has_deathrattle(const board_state *state, uint32_t slot)
{
    FOR_EACH_SLOT(bearer, with_enchantments(state, slot))
    {
        const entity *one = &state->entities[bearer];
        if (bearer == slot && entity_has_label(one, LABEL_DEATHRATTLE)) {
            return true;
        }
        for (const card_trigger *trigger = one->card->triggers; trigger; trigger = trigger->next) {
            if (trigger->kind == TRIGGER_DEATHRATTLE) {
                return true;
            }
        }
    }
    return false;
}
