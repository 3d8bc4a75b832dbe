/* A trigger that fires after the hero's attack. */
#include "cards/counted/effect.h"

static void describe(text *out, const effect *described)
{
    text_add(out, "after the hero attacks: (");
    effects_describe(out, &described->branches[0]);
    text_add(out, ")");
}

const effect_rule effect_on_attack = {
    .keys = EFFECT_KEYS("on_attack", "weapon"),
    .value = VALUE_EFFECTS,
    .apply = effect_add_trigger,
    .traits = EFFECT_IN_AURA | EFFECT_DEFERS_DRAWS | EFFECT_TRIGGER | EFFECT_ON_ATTACK,
    .best_case = effect_add_helpful_trigger,
    .describe = describe,
};
