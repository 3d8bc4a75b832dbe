/* A counter grows or falls. */
#include "cards/effect.h"
#include "cards/rules/counters.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    return counter_write(rules, now, step->counter, now->cells[step->counter] + step->amount);
}

static void describe(text *out, const effect *described)
{
    if (!rule_counter_describe(out, described)) {
        text_printf(out, "%s %+d", described->counter, described->amount);
    }
}

const effect_rule effect_add = {
    .keys = EFFECT_KEYS("add", "n"),
    .value = VALUE_COUNTER,
    .traits = EFFECT_TAME | EFFECT_IN_AURA | EFFECT_BLIND | EFFECT_ADDS,
    .apply = apply,
    .bound = apply,
    .describe = describe,
};
