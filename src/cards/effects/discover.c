/* One of a few different cards from the deck; the others stay. `repeats` counts the cards still to
 * show, plus 1 for the choice. */
#include "cards/zones.h"

static int32_t copies_to_show(const game *rules, const turn_state *now, const op *step,
                              int32_t offered)
{
    int32_t shown = now->cells[rules->shown + offered];
    if (!game_matches(rules, step->tag, offered) ||
        (shown > 0 && rules->kinds[offered].shown_once)) {
        return 0;
    }
    return deck_count_kind(rules, now, offered) - shown;
}

static flow apply(const game *rules, turn_state *now, const op *step)
{
    if (now->repeats == 0) {
        if (step->amount == 0 || deck_count_matching(rules, now, step->tag) == 0) {
            return FLOW_NEXT;
        }
        now->repeats = step->amount + 1;
    }
    for (int32_t offered = 0; offered < rules->kind_count && now->repeats > 1; offered++) {
        if (copies_to_show(rules, now, step, offered) > 0) {
            return FLOW_CHANCE;
        }
    }
    now->repeats = 1;
    return FLOW_CHOICE;
}

/* The copy that leaves is a shuffled one if there is any, and otherwise the first to be drawn. */
static branch copy_to_take(const game *rules, const turn_state *now, int32_t taken)
{
    branch copy = {.kind = taken, .number = ZONE_DECK};
    if (now->cells[rules->deck + taken] > 0) {
        return copy;
    }
    for (copy.number = ZONE_TOP; copy.place < now->top_count; copy.place++) {
        if (now->cells[rules->top + copy.place] == taken) {
            return copy;
        }
    }
    copy.number = ZONE_BOTTOM;
    copy.place = 0;
    while (now->cells[rules->bottom + copy.place] != taken) {
        copy.place++;
    }
    return copy;
}

static uint32_t offer(const game *rules, const turn_state *now, const op *step, branch *ways)
{
    if (now->repeats == 1) {
        return shown_offer(rules, now, ways);
    }
    uint32_t count = 0;
    for (int32_t offered = 0; offered < rules->kind_count; offered++) {
        ways[count] =
            (branch){PLAN_REVEAL, offered, 0, 0, copies_to_show(rules, now, step, offered)};
        count += ways[count].weight > 0;
    }
    return count;
}

static flow take(const game *rules, turn_state *now, const op *step, const branch *way)
{
    (void)step;
    if (way->what == PLAN_REVEAL) {
        now->cells[rules->shown + way->kind]++;
        now->repeats--;
        return FLOW_ON;
    }
    branch copy = copy_to_take(rules, now, way->kind);
    shown_clear(rules, now);
    deck_remove(rules, now, &copy);
    hand_receive(rules, now, way->kind);
    return FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "discover any %s from %d in the deck",
                described->tag ? described->tag : "card", described->amount);
}

const effect_rule effect_discover = {
    .keys = EFFECT_KEYS("discover", "tag"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_FETCHES | EFFECT_SEES_TAG | EFFECT_SEES_NAMES | EFFECT_SHOWS,
    .apply = apply,
    .offer = offer,
    .take = take,
    .bound = effect_bound_nothing,
    .describe = describe,
};
