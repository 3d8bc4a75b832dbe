/* A weapon, in place of any other and of its triggers. The hero swings it in its one attack. */
#include "cards/counted/effect.h"
#include "cards/counted/rules/counters.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    for (int32_t i = 0; i < now->trigger_count; i++) {
        int32_t *cell = &now->cells[rules->trigger_cells + i];
        *cell = *cell > 0 && rules->triggers[*cell - 1].weapon ? 0 : *cell;
    }
    return counter_write(rules, now, step->counter, step->amount);
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "equip a weapon with %d attack", described->amount);
}

const effect_rule effect_equip = {
    .keys = EFFECT_KEYS("equip"),
    .value = VALUE_NUMBER,
    .counter = "weapon:attack",
    .traits = EFFECT_IGNORES_DRAW_ORDER | EFFECT_DEFERS_DRAWS | EFFECT_SETS | EFFECT_ALWAYS_MATTERS,
    .apply = apply,
    .best_case = apply,
    .describe = describe,
};
