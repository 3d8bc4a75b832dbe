#include "cards/board/damage.h"

#include "cards/board/events.h"

enum { MOST_DOUBLINGS = 14 };

static int32_t doubled(const board_run *run, const entity *source, int32_t amount)
{
    const int16_t *rules = run->state->sides[source->side].rules;
    int32_t doublings = rules[RULE_DOUBLING] +
                        (entity_type(source) == LABEL_SPELL ? rules[RULE_SPELL_DOUBLING] : 0);
    doublings = doublings < MOST_DOUBLINGS ? doublings : MOST_DOUBLINGS + 1;
    return board_stat(run->state,
                      (int64_t)amount * (INT64_C(1) << (doublings > 0 ? doublings : 0)));
}

int32_t damage_boosted(const board_run *run, int32_t amount)
{
    const entity *self = run_entity(run, run->frame.self);
    if (entity_type(self) == LABEL_SPELL) {
        int32_t own = self->zone == IN_PLAY ? 0 : self->spell_damage;
        return doubled(run, self, amount + own + board_spell_damage(run->state, self->side));
    }
    if (entity_type(self) == LABEL_POWER) {
        return doubled(run, self, amount + run->state->sides[self->side].rules[RULE_POWER_DAMAGE]);
    }
    return amount;
}

static void count_health_change(board_state *state, uint32_t slot)
{
    if (slot == state->active) {
        board_add_counter(state, slot, COUNTER_HEALTH_CHANGES, 1);
        state->sides[slot].counters[COUNTER_HEALTH_CHANGED] = 1;
    }
}

static void restore(board_run *run, uint32_t healer, uint32_t patient, int32_t amount)
{
    entity *one = run_entity(run, patient);
    int32_t healed = amount < one->damage ? amount : one->damage;
    one->damage = (int16_t)(one->damage - healed);
    run->changed = true;
    if (healed > 0) {
        board_add_counter(run->state, run_entity(run, healer)->side, COUNTER_HEALED_THIS_TURN,
                          healed);
        count_health_change(run->state, patient);
        events_raise(run, EVENT_HEAL, patient, healer, healed);
    }
    if (amount > healed) {
        events_raise(run, EVENT_OVERHEAL, patient, healer, amount - healed);
    }
}

/* Healing that harms has no dealer here, or Lifesteal would feed itself for ever. */
static void steal_life(board_run *run, uint32_t dealer, int32_t amount)
{
    uint32_t side = run_entity(run, dealer)->side;
    const int16_t *rules = run->state->sides[side].rules;
    if (rules[RULE_HEALING_HARMS] > 0) {
        events_raise(run, EVENT_HEALING_HARMS, dealer, NO_SLOT, 0);
        damage_deal(run, NO_SLOT, side, amount);
    } else {
        restore(run, dealer, side, amount + rules[RULE_HEALING_BONUS]);
    }
}

static void wound(board_state *state, uint32_t victim, int32_t amount)
{
    if (victim <= ENEMY) {
        board_side *side = &state->sides[victim];
        int32_t absorbed = amount < side->armor ? amount : side->armor;
        board_add_counter(state, victim, COUNTER_HERO_DAMAGE_THIS_TURN, amount);
        side->armor = (int16_t)(side->armor - absorbed);
        side->counters[COUNTER_ARMOR_CHANGED] |= absorbed > 0;
        amount -= absorbed;
        if (amount > 0) {
            count_health_change(state, victim);
        }
    }
    state->entities[victim].damage = board_stat(state, state->entities[victim].damage + amount);
}

static void announce_kill(board_run *run, uint32_t dealer, uint32_t victim)
{
    int32_t health = entity_health(run_entity(run, victim));
    events_raise(run, EVENT_KILL, dealer, victim, health < 0 ? -health : 0);
    if (run_entity(run, dealer)->side == run->state->active && health <= 0) {
        events_raise(run, health < 0 ? EVENT_OVERKILL : EVENT_HONORABLE_KILL, dealer, victim,
                     -health);
    }
}

int32_t damage_deal(board_run *run, uint32_t dealer, uint32_t victim, int32_t amount)
{
    board_state *state = run->state;
    entity *one = run_entity(run, victim);
    if (amount <= 0 || !set_has(&state->characters, victim) ||
        (entity_keywords(one) & KEYWORD_IMMUNE)) {
        return 0;
    }
    run->changed = true;
    if ((one->keywords | one->brief_keywords) & KEYWORD_DIVINE_SHIELD) {
        one->keywords &= ~(uint32_t)KEYWORD_DIVINE_SHIELD;
        one->brief_keywords &= ~(uint32_t)KEYWORD_DIVINE_SHIELD;
        events_raise(run, EVENT_SHIELD_LOST, victim, dealer, 0);
        return 0;
    }
    if ((state->events >> EVENT_BOOST) & 1) {
        amount = events_boost(run, victim, dealer, amount);
    }
    if (victim <= ENEMY && state->sides[victim].rules[RULE_HERO_DAMAGE_CAP] > 0) {
        amount = 1;
    }
    uint32_t scheduled = state->frame_count;
    events_raise(run, EVENT_WOULD_TAKE, victim, dealer, amount);
    if (state->frame_count > scheduled) {
        /* The first trigger replaces the damage, and leaves none for the others. */
        state->frame_count = (uint16_t)(scheduled + 1);
        return 0;
    }
    bool was_dying = entity_is_dying(one);
    uint32_t keywords = dealer == NO_SLOT ? 0 : board_keywords_of(state, dealer);
    wound(state, victim, amount);
    one->marks |= (keywords & KEYWORD_POISONOUS) && victim > ENEMY ? MARK_DESTROYED : 0;
    one->keywords |= keywords & KEYWORD_FREEZES ? KEYWORD_FROZEN : 0;
    events_raise(run, EVENT_DAMAGE, victim, dealer, amount);
    if (!entity_is_dying(one)) {
        events_raise(run, EVENT_SURVIVE, victim, dealer, amount);
    } else if (!was_dying && dealer != NO_SLOT && victim > ENEMY) {
        announce_kill(run, dealer, victim);
    }
    if (keywords & KEYWORD_LIFESTEAL) {
        steal_life(run, dealer, amount);
    }
    return amount;
}

void damage_deal_to_all(board_run *run, entity_set victims, int32_t amount)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(run->state, victims, slots);
    for (uint32_t i = 0; i < count; i++) {
        damage_deal(run, run->frame.self, slots[i], amount);
    }
}

void damage_heal(board_run *run, uint32_t healer, uint32_t patient, int32_t amount)
{
    const entity *source = run_entity(run, healer);
    const int16_t *rules = run->state->sides[source->side].rules;
    if (amount <= 0 || !set_has(&run->state->characters, patient)) {
        return;
    }
    if (rules[RULE_HEALING_HARMS] > 0) {
        events_raise(run, EVENT_HEALING_HARMS, healer, NO_SLOT, 0);
        damage_deal(run, healer, patient, damage_boosted(run, amount));
        return;
    }
    amount += rules[RULE_HEALING_BONUS];
    bool doubles = entity_type(source) == LABEL_SPELL || entity_type(source) == LABEL_POWER;
    restore(run, healer, patient, doubles ? doubled(run, source, amount) : amount);
}

void damage_gain_armor(board_run *run, uint32_t side, int32_t amount)
{
    board_side *own = &run->state->sides[side];
    own->counters[COUNTER_ARMOR_CHANGED] |= amount > 0 || (amount < 0 && own->armor > 0);
    own->armor = board_stat(run->state, own->armor + amount > 0 ? own->armor + amount : 0);
    run->changed = true;
    if (amount > 0) {
        events_raise(run, EVENT_ARMOR, side, NO_SLOT, amount);
    }
}
