/* One of several lists, by the player's choice. */
#include "cards/counted/effect.h"

flow effect_wait_for_choice(const game *rules, turn_state *now, const op *step)
{
    (void)rules;
    (void)now;
    (void)step;
    return FLOW_CHOICE;
}

uint32_t effect_offer_branches(const game *rules, const turn_state *now, const op *step,
                               branch *ways)
{
    (void)rules;
    (void)now;
    for (uint32_t option = 0; option < step->branch_count; option++) {
        ways[option] =
            (branch){.what = PLAN_OPTION, .kind = NO_KIND, .number = (int32_t)option + 1};
    }
    return step->branch_count;
}

flow effect_take_branch(const game *rules, turn_state *now, const op *step, const branch *way)
{
    (void)rules;
    now->at = step->branches[way->number - 1];
    return FLOW_ON;
}

static void describe(text *out, const effect *described)
{
    for (uint32_t option = 0; option < described->branch_count; option++) {
        text_add(out, option == 0 ? "choose (" : " or (");
        effects_describe(out, &described->branches[option]);
        text_add(out, ")");
    }
}

const effect_rule effect_choose = {
    .keys = EFFECT_KEYS("choose"),
    .value = VALUE_OPTIONS,
    .offer = effect_offer_branches,
    .take = effect_take_branch,
    .traits = EFFECT_IGNORES_DRAW_ORDER | EFFECT_FORKS,
    .apply = effect_wait_for_choice,
    .best_case = effect_wait_for_choice,
    .describe = describe,
};
