/* A counter takes a value. */
#include "cards/counted/effect.h"
#include "cards/counted/rules/counters.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    return counter_write(rules, now, step->counter, step->amount);
}

static void describe(text *out, const effect *described)
{
    if (!rule_counter_describe(out, described)) {
        text_printf(out, "set %s to %d", described->counter, described->amount);
    }
}

const effect_rule effect_set = {
    .keys = EFFECT_KEYS("set", "n"),
    .value = VALUE_COUNTER,
    .traits = EFFECT_IGNORES_DRAW_ORDER | EFFECT_DEFERS_DRAWS | EFFECT_SETS,
    .apply = apply,
    .best_case = apply,
    .describe = describe,
};
