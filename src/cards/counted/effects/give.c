/* Copies of a named card come to the hand from outside the deck. */
#include "cards/counted/rules/zones.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    int32_t arriving = least_of(step->amount, rules->hand_limit - now->hand_size);
    if (now->hand_size + arriving > STATE_MOST_HAND) {
        return FLOW_BEYOND;
    }
    for (; arriving > 0; arriving--) {
        hand_receive(rules, now, rules->kind_of_card[step->card]);
    }
    return FLOW_NEXT;
}

static flow best_case(const game *rules, turn_state *now, const op *step)
{
    int32_t given = rules->kind_of_card[step->card];
    if (given >= rules->played_kinds || rules->kinds[given].idle) {
        return FLOW_NEXT;
    }
    now->cells[rules->hand + given] += step->amount;
    return now->cells[rules->hand + given] > STATE_MOST_HAND ? FLOW_BEYOND : FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "add %d %s to the hand", described->amount, described->card_name);
}

const effect_rule effect_give = {
    .keys = EFFECT_KEYS("give", "n"),
    .value = VALUE_CARD,
    .traits = EFFECT_FETCHES,
    .apply = apply,
    .best_case = best_case,
    .describe = describe,
};
