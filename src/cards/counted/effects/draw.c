/* The next cards, or random ones that match a tag. The rules make the plain draws that are owed. */
#include "cards/counted/rules/zones.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    if (step->tag == TAG_ANY) {
        now->owed = least_of(now->owed + step->amount, STATE_MOST_NUMBER);
        return FLOW_NEXT;
    }
    int32_t wanted = now->repeats > 0 ? now->repeats : step->amount;
    now->repeats = least_of(wanted, deck_count_matching(rules, now, step->tag));
    return now->repeats > 0 ? FLOW_CHANCE : FLOW_NEXT;
}

static uint32_t offer(const game *rules, const turn_state *now, const op *step, branch *ways)
{
    uint32_t count = deck_offer_shuffled(rules, now, step->tag, PLAN_DRAW, ways);
    for (int32_t place = 0; place < now->top_count; place++) {
        ways[count] = (branch){PLAN_DRAW, now->cells[rules->top + place], ZONE_TOP, place, 1};
        count += game_matches(rules, step->tag, ways[count].kind);
    }
    for (int32_t place = 0; place < now->bottom_count; place++) {
        ways[count] = (branch){PLAN_DRAW, now->cells[rules->bottom + place], ZONE_BOTTOM, place, 1};
        count += game_matches(rules, step->tag, ways[count].kind);
    }
    return count;
}

static flow take(const game *rules, turn_state *now, const op *step, const branch *way)
{
    (void)step;
    deck_remove(rules, now, way);
    hand_receive(rules, now, way->kind);
    return --now->repeats > 0 ? FLOW_ON : FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "draw %d", described->amount);
    if (described->tag) {
        text_add(out, " (");
        tag_describe(out, described->tag);
        text_add(out, ")");
    }
}

const effect_rule effect_draw = {
    .keys = EFFECT_KEYS("draw", "tag"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_IGNORES_DRAW_ORDER | EFFECT_FETCHES | EFFECT_SEES_TAG | EFFECT_PLAIN |
              EFFECT_DEFERS_DRAWS,
    .apply = apply,
    .offer = offer,
    .take = take,
    .best_case = effect_does_nothing,
    .describe = describe,
};
