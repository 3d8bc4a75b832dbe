/* Damage to the enemy hero, boosted in a spell or a power. */
#include "cards/counted/effect.h"
#include "cards/counted/rules/counters.h"
#include "cards/counted/rules/rules.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    rules_deal(rules, now, counters_boost(rules, now, step));
    return FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "deal %d", described->amount);
    if (described->counter) {
        text_printf(out, " per %s", described->counter);
    }
}

const effect_rule effect_damage = {
    .keys = EFFECT_KEYS("damage", "per", "boosted"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_IGNORES_DRAW_ORDER | EFFECT_HURTS | EFFECT_BOOSTED | EFFECT_DEFERS_DRAWS |
              EFFECT_PLAIN,
    .apply = apply,
    .best_case = apply,
    .describe = describe,
};
