/* From now on no card costs less than this, whatever its discounts. */
#include "cards/counted/effect.h"
#include "cards/counted/rules/counters.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    return counter_write(rules, now, step->counter,
                         most_of(now->cells[step->counter], step->amount));
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "no card costs less than %d", described->amount);
}

const effect_rule effect_least_price = {
    .keys = EFFECT_KEYS("least_price"),
    .value = VALUE_NUMBER,
    .counter = "price:least",
    .traits = EFFECT_IN_AURA | EFFECT_DEFERS_DRAWS | EFFECT_SETS | EFFECT_ALWAYS_MATTERS,
    .apply = apply,
    .best_case = apply,
    .describe = describe,
};
