/* More mana, up to `max_mana`. */
#include "cards/counted/effect.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    now->mana = least_of(now->mana + step->amount, rules->max_mana);
    return now->mana > STATE_MOST_NUMBER ? FLOW_BEYOND : FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "gain %d mana", described->amount);
}

const effect_rule effect_mana = {
    .keys = EFFECT_KEYS("mana"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_GAINS | EFFECT_IGNORES_DRAW_ORDER | EFFECT_DEFERS_DRAWS,
    .apply = apply,
    .best_case = apply,
    .describe = describe,
};
