/* One of the last few cards goes on top. The cards seen become part of `bottom`. */
#include "cards/counted/rules/zones.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    while (now->bottom_count < step->amount && deck_left(now) > now->bottom_count) {
        if (now->deck_size > 0) {
            return FLOW_CHANCE;
        }
        int32_t place = now->top_count - 1;
        branch last = {.kind = now->cells[rules->top + place], .number = ZONE_TOP, .place = place};
        deck_remove(rules, now, &last);
        if (!deck_stack(rules, now, ZONE_BOTTOM, last.kind)) {
            return FLOW_BEYOND;
        }
    }
    return step->amount > 0 && now->bottom_count > 0 ? FLOW_CHOICE : FLOW_NEXT;
}

static uint32_t offer(const game *rules, const turn_state *now, const op *step, branch *ways)
{
    if (now->bottom_count < step->amount && now->deck_size > 0) {
        return deck_offer_shuffled(rules, now, TAG_ANY, PLAN_REVEAL, ways);
    }
    uint32_t count = 0;
    for (int32_t place = most_of(now->bottom_count - step->amount, 0); place < now->bottom_count;
         place++) {
        ways[count++] =
            (branch){PLAN_TAKE, now->cells[rules->bottom + place], ZONE_BOTTOM, place, 0};
    }
    return count;
}

static flow take(const game *rules, turn_state *now, const op *step, const branch *way)
{
    (void)step;
    bool chosen = way->what == PLAN_TAKE;
    deck_remove(rules, now, way);
    if (!deck_stack(rules, now, chosen ? ZONE_TOP : ZONE_BOTTOM, way->kind)) {
        return FLOW_BEYOND;
    }
    return chosen ? FLOW_NEXT : FLOW_ON;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "dredge %d", described->amount);
}

const effect_rule effect_dredge = {
    .keys = EFFECT_KEYS("dredge"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_FETCHES | EFFECT_STACKS | EFFECT_SEES_BOTTOM,
    .takes = TAKES_NONE,
    .apply = apply,
    .offer = offer,
    .take = take,
    .best_case = effect_does_nothing,
    .describe = describe,
};
