#include "cards/board/phases.h"

#include "cards/board/auras.h"
#include "cards/board/events.h"
#include "cards/board/zones.h"

static entity_set find_dying(const board_state *state)
{
    entity_set dying = {{0}};
    FOR_EACH_SLOT(slot, state->zones[IN_PLAY])
    {
        const entity *one = &state->entities[slot];
        bool may_be = (one->marks & MARK_DESTROYED) || entity_health(one) <= 0;
        if (__builtin_expect(may_be, 0) && entity_is_dying(one)) {
            set_add(&dying, slot);
        }
    }
    return dying;
}

static void be_reborn(board_run *run, const operands *given)
{
    (void)given;
    if (zones_has_room(run->state, run->frame.side)) {
        uint32_t slot = run_make(run, run_entity(run, run->frame.self)->card);
        entity *reborn = run_entity(run, slot);
        reborn->attack = reborn->base_attack = run_entity(run, run->frame.self)->base_attack;
        reborn->max_health = reborn->base_health = run_entity(run, run->frame.self)->base_health;
        reborn->keywords &= ~(uint32_t)KEYWORD_REBORN;
        reborn->damage = (int16_t)(reborn->max_health - 1);
        zones_summon(run, slot, run->frame.side);
    }
}

static RULES_STEP(reborn_step, STEP_REBORN, "reborn", be_reborn);

static void remove_dying(board_run *run, const uint8_t *slots, uint32_t count)
{
    board_state *state = run->state;
    uint8_t places[MOST_ENTITIES];
    for (uint32_t i = 0; i < count; i++) {
        places[i] = state->entities[slots[i]].place;
    }
    for (uint32_t i = 0; i < count; i++) {
        entity *one = &state->entities[slots[i]];
        bool had_place = entity_type(one) == LABEL_MINION || entity_type(one) == LABEL_LOCATION;
        board_set_zone(state, slots[i], JUST_DIED);
        one->depth = places[i];
        FOR_EACH_SLOT(other, had_place ? board_side_of(state, one->side, state->zones[JUST_DIED])
                                       : (entity_set){{0}})
        {
            state->entities[other].place -= state->entities[other].place > one->place;
        }
        if (entity_type(one) == LABEL_MINION) {
            board_add_counter(state, one->side, COUNTER_CORPSES,
                              !(one->keywords & KEYWORD_NO_CORPSE));
        }
        zones_record(run, one->card, one->side, 0, IN_GRAVEYARD);
    }
}

/* Most phases end with no death, and are quicker with this kept out of their way. */
__attribute__((noinline)) static void resolve_deaths(board_run *run, entity_set dying)
{
    board_state *state = run->state;
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(state, dying, slots);
    remove_dying(run, slots, count);
    auras_update(run);
    for (uint32_t i = 0; i < count; i++) {
        events_raise(run, EVENT_DEATH, slots[i], NO_SLOT, 0);
    }
    for (uint32_t i = 0; i < count; i++) {
        const entity *dead = &state->entities[slots[i]];
        if (entity_type(dead) == LABEL_MINION && (entity_keywords(dead) & KEYWORD_REBORN)) {
            run_then_as(run, frame_of(state, slots[i]), &reborn_step);
        }
    }
}

/* False if triggers must run before the deaths can go on. */
static bool resolve_quiet_deaths(board_run *run)
{
    while (!run_has_scheduled(run)) {
        entity_set dying = find_dying(run->state);
        for (uint32_t side = YOU; side <= ENEMY; side++) {
            run->state->sides[side].dead |= set_has(&dying, side);
            set_remove(&dying, side);
        }
        if (set_is_empty(dying)) {
            return true;
        }
        resolve_deaths(run, dying);
    }
    run_then_as(run, frame_of(run->state, YOU), &deaths_step);
    return false;
}

static void deaths(board_run *run, const operands *given)
{
    (void)given;
    resolve_quiet_deaths(run);
}

RULES_STEP(deaths_step, STEP_DEATHS, "deaths", deaths);

void phases_run(board_run *run, phase *const *phases)
{
    bool forced = run->frame.flags & FRAME_FORCED;
    for (; phases[run->frame.step] && run->state->result == RESULT_OPEN; run->frame.step++) {
        bool goes_on = phases[run->frame.step](run) && phases[run->frame.step + 1];
        bool eventful = run->changed || run_has_scheduled(run);
        auras_update_if_changed(run);
        bool settled = forced || !eventful ? !run_has_scheduled(run) : resolve_quiet_deaths(run);
        if (!settled && goes_on) {
            run_again(run);
        }
        if (!settled || !goes_on) {
            return;
        }
    }
}
