/* One of two lists, by a counter. */
#include "cards/counted/effect.h"
#include "cards/counted/rules/counters.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    bool met = rules->read_counter(rules, now, step->counter, NO_KIND) >= step->amount;
    now->at = step->branches[met ? 0 : 1];
    return FLOW_ON;
}

/* Without the hand, either branch may be the one that runs. */
static flow best_case(const game *rules, turn_state *now, const op *step)
{
    return counter_is_hidden(&rules->counters[step->counter]) ? FLOW_CHOICE
                                                              : apply(rules, now, step);
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "if %s", described->counter);
    if (described->amount != 1) {
        text_printf(out, " is at least %d", described->amount);
    }
    text_add(out, ": (");
    effects_describe(out, &described->branches[0]);
    if (described->branches[1].count > 0) {
        text_add(out, ") else (");
        effects_describe(out, &described->branches[1]);
    }
    text_add(out, ")");
}

const effect_rule effect_if = {
    .keys = EFFECT_KEYS("if", "at_least", "then", "else"),
    .value = VALUE_COUNTER,
    .offer = effect_offer_branches,
    .take = effect_take_branch,
    .traits = EFFECT_IGNORES_DRAW_ORDER | EFFECT_DEFERS_DRAWS | EFFECT_FORKS | EFFECT_COMPARES,
    .apply = apply,
    .best_case = best_case,
    .describe = describe,
};
