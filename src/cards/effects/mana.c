/* More mana, up to `max_mana`. */
#include "cards/effect.h"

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
    .traits = EFFECT_GAINS | EFFECT_TAME | EFFECT_BLIND,
    .apply = apply,
    .bound = apply,
    .describe = describe,
};
