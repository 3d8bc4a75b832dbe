/* One of the next few cards; the others leave the game. `repeats` counts the cards still to show,
 * plus 1 for the choice. */
#include "cards/counted/rules/zones.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    (void)rules;
    if (now->repeats == 0) {
        int32_t seen = least_of(step->amount, deck_left(now));
        if (seen == 0) {
            return FLOW_NEXT;
        }
        now->repeats = seen + 1;
    }
    return now->repeats > 1 ? FLOW_CHANCE : FLOW_CHOICE;
}

static uint32_t offer(const game *rules, const turn_state *now, const op *step, branch *ways)
{
    (void)step;
    return now->repeats > 1 ? deck_offer_next(rules, now, PLAN_REVEAL, ways)
                            : shown_offer(rules, now, ways);
}

static flow take(const game *rules, turn_state *now, const op *step, const branch *way)
{
    (void)step;
    if (way->what == PLAN_REVEAL) {
        deck_remove(rules, now, way);
        now->cells[rules->shown + way->kind] = 1;
        now->repeats--;
        return FLOW_ON;
    }
    shown_clear(rules, now);
    hand_receive(rules, now, way->kind);
    return FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "look at %d and take one", described->amount);
}

const effect_rule effect_look = {
    .keys = EFFECT_KEYS("look"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_IGNORES_DRAW_ORDER | EFFECT_FETCHES | EFFECT_SHOWS,
    .takes = TAKES_ONE,
    .apply = apply,
    .offer = offer,
    .take = take,
    .best_case = effect_does_nothing,
    .describe = describe,
};
