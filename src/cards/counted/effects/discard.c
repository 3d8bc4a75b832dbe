/* Random cards leave the hand. */
#include "cards/counted/rules/zones.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    (void)rules;
    now->repeats = least_of(now->repeats > 0 ? now->repeats : step->amount, now->hand_size);
    return now->repeats > 0 ? FLOW_CHANCE : FLOW_NEXT;
}

static uint32_t offer(const game *rules, const turn_state *now, const op *step, branch *ways)
{
    (void)step;
    uint32_t count = 0;
    for (int32_t held = 0; held < rules->kind_count; held++) {
        ways[count] = (branch){PLAN_DISCARD, held, 0, 0, now->cells[rules->hand + held]};
        count += ways[count].weight > 0 && !rules->kinds[held].power;
    }
    return count;
}

static flow take(const game *rules, turn_state *now, const op *step, const branch *way)
{
    (void)step;
    hand_remove(rules, now, way->kind);
    return --now->repeats > 0 ? FLOW_ON : FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "discard %d", described->amount);
}

const effect_rule effect_discard = {
    .keys = EFFECT_KEYS("discard"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_SEES_HAND,
    .apply = apply,
    .offer = offer,
    .take = take,
    .best_case = effect_does_nothing,
    .describe = describe,
};
