/* A trigger: effects that run whenever a matching card is played. */
#include "cards/counted/effect.h"

flow effect_add_trigger(const game *rules, turn_state *now, const op *step)
{
    if (now->trigger_count == rules->trigger_room) {
        return FLOW_BEYOND;
    }
    now->cells[rules->trigger_cells + now->trigger_count++] = step->slot + 1;
    return FLOW_NEXT;
}

flow effect_add_helpful_trigger(const game *rules, turn_state *now, const op *step)
{
    return step->traits & EFFECT_MAY_ADD_DAMAGE ? effect_add_trigger(rules, now, step) : FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "%s %s ", described->after ? "after" : "on",
                described->once ? "the next" : "each");
    tag_describe(out, described->tag);
    text_add(out, ": (");
    effects_describe(out, &described->branches[0]);
    text_add(out, ")");
}

const effect_rule effect_on = {
    .keys = EFFECT_KEYS("on", "do", "once", "after"),
    .value = VALUE_TAG,
    .apply = effect_add_trigger,
    .traits = EFFECT_IN_AURA | EFFECT_DEFERS_DRAWS | EFFECT_TRIGGER,
    .best_case = effect_add_helpful_trigger,
    .describe = describe,
};
