/* More health for the player, unless it comes too late. */
#include "cards/counted/effect.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    if (rules->mortal && now->own_health > 0) {
        now->own_health += step->amount;
    }
    return now->own_health > STATE_MOST_NUMBER ? FLOW_BEYOND : FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "gain %d armor", described->amount);
}

const effect_rule effect_armor = {
    .keys = EFFECT_KEYS("armor"),
    .value = VALUE_NUMBER,
    .apply = apply,
    .best_case = effect_does_nothing,
    .describe = describe,
};
