/* A matching card of the player's choice, from a deck that is shuffled whole. */
#include "cards/counted/rules/zones.h"

static flow apply(const game *rules, turn_state *now, const op *step)
{
    deck_shuffle_whole(rules, now);
    return deck_count_matching(rules, now, step->tag) > 0 ? FLOW_CHOICE : FLOW_NEXT;
}

static uint32_t offer(const game *rules, const turn_state *now, const op *step, branch *ways)
{
    uint32_t count = deck_offer_shuffled(rules, now, step->tag, PLAN_TAKE, ways);
    for (uint32_t i = 0; i < count; i++) {
        ways[i].weight = 0;
    }
    return count;
}

static flow take(const game *rules, turn_state *now, const op *step, const branch *way)
{
    (void)step;
    deck_remove(rules, now, way);
    hand_receive(rules, now, way->kind);
    return FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_add(out, "search for any ");
    tag_describe(out, described->tag);
}

const effect_rule effect_search = {
    .keys = EFFECT_KEYS("search"),
    .value = VALUE_TAG,
    .traits = EFFECT_FETCHES | EFFECT_SEES_TAG,
    .apply = apply,
    .offer = offer,
    .take = take,
    .best_case = effect_does_nothing,
    .describe = describe,
};
