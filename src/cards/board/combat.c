#include "cards/board/combat.h"

#include "cards/board/damage.h"
#include "cards/board/events.h"
#include "cards/board/phases.h"

static inline bool can_fight(const board_run *run, uint32_t slot)
{
    return set_has(&run->state->characters, slot) && !entity_is_dying(run_entity(run, slot));
}

static bool both_can_fight(const board_run *run)
{
    return can_fight(run, run->frame.self) && can_fight(run, run->frame.target);
}

static bool declare(board_run *run)
{
    if (!both_can_fight(run)) {
        return false;
    }
    entity *attacker = run_entity(run, run->frame.self);
    attacker->attacks += !(run->frame.flags & FRAME_FORCED) && attacker->attacks < UINT8_MAX;
    run->frame.them = run->state->listeners;
    events_raise(run, EVENT_ATTACK, run->frame.self, run->frame.target, 0);
    return true;
}

static void cleave(board_run *run, int32_t amount)
{
    const entity *defender = run_entity(run, run->frame.target);
    const board_side *side = &run->state->sides[defender->side];
    if (defender->place > 0) {
        damage_deal(run, run->frame.self, side->row[defender->place - 1], amount);
    }
    if (defender->place + 1 < side->row_count) {
        damage_deal(run, run->frame.self, side->row[defender->place + 1], amount);
    }
}

/* Lifesteal heals after both blows have landed, so the blow that it would forestall comes first. */
static void trade_blows(board_run *run, uint32_t keywords)
{
    uint32_t attacker = run->frame.self;
    uint32_t defender = run->frame.target;
    int32_t blow = board_attack_of(run->state, attacker);
    int32_t answer =
        keywords & KEYWORD_IMMUNE_WHILE_ATTACKING ? 0 : board_attack_of(run->state, defender);
    bool answer_first = attacker <= ENEMY && (keywords & KEYWORD_LIFESTEAL);
    damage_deal(run, defender, attacker, answer_first ? answer : 0);
    damage_deal(run, attacker, defender, blow);
    damage_deal(run, defender, attacker, answer_first ? 0 : answer);
    if ((keywords & KEYWORD_CLEAVE) && defender > ENEMY) {
        cleave(run, blow);
    }
}

static void after_attack(board_run *run, const operands *given)
{
    (void)given;
    events_announce(run, (board_event){EVENT_AFTER_ATTACK, run->frame.self, run->frame.target, 0},
                    run->frame.them);
}

static RULES_STEP(after_attack_step, STEP_AFTER_ATTACK, "attack", after_attack);

static bool strike(board_run *run)
{
    if (!both_can_fight(run)) {
        return false;
    }
    uint32_t slot = run->frame.self;
    entity *attacker = run_entity(run, slot);
    uint32_t keywords = board_keywords_of(run->state, slot);
    attacker->keywords &= ~(uint32_t)KEYWORD_STEALTH;
    attacker->brief_keywords &= ~(uint32_t)KEYWORD_STEALTH;
    trade_blows(run, keywords);
    board_add_counter(run->state, attacker->side,
                      slot <= ENEMY ? COUNTER_HERO_ATTACKS : COUNTER_MINION_ATTACKS, 1);
    if (slot == run->state->active && run->state->sides[slot].weapon != NO_SLOT) {
        entity *weapon = run_entity(run, run->state->sides[slot].weapon);
        weapon->damage += !(entity_keywords(weapon) & KEYWORD_IMMUNE);
    }
    run->changed = true;
    if ((run->state->events >> EVENT_AFTER_ATTACK) & 1) {
        run_then(run, &after_attack_step);
    }
    return true;
}

static void attack(board_run *run, const operands *given)
{
    static phase *const phases[] = {declare, strike, NULL};
    (void)given;
    phases_run(run, phases);
}

RULES_STEP(attack_step, STEP_ATTACK, "attack", attack);

void combat_force(board_run *run, uint32_t attacker, uint32_t defender)
{
    if (defender != NO_SLOT && defender != attacker) {
        board_frame *forced = run_then_as(run, frame_of(run->state, attacker), &attack_step);
        forced->target = (uint8_t)defender;
        forced->flags = FRAME_FORCED;
    }
}

void combat_redirect(board_run *run, uint32_t defender)
{
    for (uint32_t i = run->base; i-- > 0;) {
        board_frame *frame = &run->state->frames[i];
        if (frame->node == &attack_step && frame->step > 0) {
            frame->target = (uint8_t)defender;
            return;
        }
    }
}
