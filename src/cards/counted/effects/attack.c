/* Damage that is never boosted, and that Taunt stops. */
#include "cards/counted/effect.h"
#include "cards/counted/rules/counters.h"
#include "cards/counted/rules/rules.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    if (!rules->turn->taunt) {
        rules_deal(rules, now, counters_boost(rules, now, step));
    }
    return FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "attack for %d", described->amount);
    if (described->counter) {
        text_printf(out, " per %s", described->counter);
    }
}

const effect_rule effect_attack = {
    .keys = EFFECT_KEYS("attack", "per"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_IGNORES_DRAW_ORDER | EFFECT_HURTS | EFFECT_DEFERS_DRAWS | EFFECT_PLAIN,
    .apply = apply,
    .best_case = apply,
    .describe = describe,
};
