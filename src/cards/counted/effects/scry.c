/* The next few cards become known, at the start of `top`. The player then puts them back one at a
 * time, each on the top or on the bottom. `repeats` counts those still to put back. */
#include "cards/counted/rules/zones.h"

static bool put_last(const game *rules, turn_state *now, zone onto, int32_t moved)
{
    int32_t *count = onto == ZONE_TOP ? &now->top_count : &now->bottom_count;
    if (*count == rules->stack_room) {
        return false;
    }
    now->cells[(onto == ZONE_TOP ? rules->top : rules->bottom) + (*count)++] = moved;
    return true;
}

static flow apply(const game *rules, turn_state *now, const op *step)
{
    if (now->repeats > 0) {
        return FLOW_CHOICE;
    }
    while (now->top_count < step->amount && deck_left(now) > now->top_count) {
        if (now->deck_size > 0) {
            return FLOW_CHANCE;
        }
        branch next = {.kind = now->cells[rules->bottom], .number = ZONE_BOTTOM};
        deck_remove(rules, now, &next);
        if (!put_last(rules, now, ZONE_TOP, next.kind)) {
            return FLOW_BEYOND;
        }
    }
    now->repeats = least_of(step->amount, now->top_count);
    return now->repeats > 0 ? FLOW_CHOICE : FLOW_NEXT;
}

static uint32_t offer(const game *rules, const turn_state *now, const op *step, branch *ways)
{
    (void)step;
    if (now->repeats == 0) {
        return deck_offer_shuffled(rules, now, TAG_ANY, PLAN_REVEAL, ways);
    }
    uint32_t count = 0;
    for (int32_t place = 0; place < now->repeats; place++) {
        int32_t seen = now->cells[rules->top + place];
        ways[count++] = (branch){PLAN_TOP, seen, ZONE_TOP, place, 0};
        ways[count++] = (branch){PLAN_BOTTOM, seen, ZONE_TOP, place, 0};
    }
    return count;
}

static flow take(const game *rules, turn_state *now, const op *step, const branch *way)
{
    (void)step;
    deck_remove(rules, now, way);
    if (way->what == PLAN_REVEAL) {
        return put_last(rules, now, ZONE_TOP, way->kind) ? FLOW_ON : FLOW_BEYOND;
    }
    now->repeats--;
    if (way->what == PLAN_TOP) {
        int32_t *place = now->cells + rules->top + now->repeats;
        memmove(place + 1, place, (size_t)(now->top_count++ - now->repeats) * sizeof *place);
        *place = way->kind;
    } else if (!put_last(rules, now, ZONE_BOTTOM, way->kind)) {
        return FLOW_BEYOND;
    }
    return now->repeats > 0 ? FLOW_ON : FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "scry %d", described->amount);
}

const effect_rule effect_scry = {
    .keys = EFFECT_KEYS("scry"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_FETCHES | EFFECT_STACKS,
    .takes = TAKES_NONE,
    .apply = apply,
    .offer = offer,
    .take = take,
    .best_case = effect_does_nothing,
    .describe = describe,
};
