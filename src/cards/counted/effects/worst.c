/* One of several lists, where the position does not say which. The worst for the player is taken,
 * which keeps the odds a lower bound. */
#include "cards/counted/effect.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    (void)rules;
    (void)now;
    (void)step;
    return FLOW_WORST;
}

static void describe(text *out, const effect *described)
{
    for (uint32_t option = 0; option < described->branch_count; option++) {
        text_add(out, option == 0 ? "the worst of (" : " and (");
        effects_describe(out, &described->branches[option]);
        text_add(out, ")");
    }
}

const effect_rule effect_worst = {
    .keys = EFFECT_KEYS("worst"),
    .value = VALUE_OPTIONS,
    .traits = EFFECT_FORKS,
    .apply = apply,
    .offer = effect_offer_branches,
    .take = effect_take_branch,
    .best_case = effect_wait_for_choice,
    .describe = describe,
};
