/* Damage to the player. */
#include "cards/counted/effect.h"
#include "cards/counted/rules/counters.h"
#include "cards/counted/rules/rules.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    rules_hurt_player(rules, now, counters_boost(rules, now, step));
    return FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "take %d damage%s", described->amount, described->boosted ? " (boosted)" : "");
}

const effect_rule effect_self_damage = {
    .keys = EFFECT_KEYS("self_damage", "boosted"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_DEFERS_DRAWS,
    .apply = apply,
    .best_case = effect_does_nothing,
    .describe = describe,
};
