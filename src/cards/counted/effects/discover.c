/* One of a few different cards from the deck; the others stay. `repeats` counts the cards still to
 * show, plus 1 for the choice. */
#include "cards/counted/rules/zones.h"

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
    text_printf(out, "discover one of %d from the deck", described->amount);
    if (described->tag) {
        text_add(out, " (");
        tag_describe(out, described->tag);
        text_add(out, ")");
    }
}

const effect_rule effect_discover = {
    .keys = EFFECT_KEYS("discover", "tag"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_FETCHES | EFFECT_SEES_TAG | EFFECT_SEES_NAMES | EFFECT_SHOWS,
    .takes = TAKES_ONE,
    .apply = apply,
    .offer = offer,
    .take = take,
    .best_case = effect_does_nothing,
    .describe = describe,
};

/* A Discover that sends each card to the very bottom as it is shown, and takes its pick from there.
 */
static flow take_sifted(const game *rules, turn_state *now, const op *step, const branch *way)
{
    int32_t *bottom = now->cells + rules->bottom;
    if (way->what == PLAN_REVEAL) {
        branch copy = copy_to_take(rules, now, way->kind);
        deck_remove(rules, now, &copy);
        if (now->bottom_count == rules->stack_room) {
            return FLOW_BEYOND;
        }
        bottom[now->bottom_count++] = way->kind;
        return take(rules, now, step, way);
    }
    shown_clear(rules, now);
    deck_remove(rules, now, way);
    hand_receive(rules, now, way->kind);
    return FLOW_NEXT;
}

static uint32_t offer_sifted(const game *rules, const turn_state *now, const op *step, branch *ways)
{
    if (now->repeats > 1) {
        return offer(rules, now, step, ways);
    }
    uint32_t count = 0;
    for (int32_t shown = 0; shown < rules->kind_count; shown++) {
        count += (uint32_t)now->cells[rules->shown + shown];
    }
    for (uint32_t i = 0; i < count; i++) {
        int32_t place = now->bottom_count - (int32_t)(count - i);
        ways[i] = (branch){PLAN_TAKE, now->cells[rules->bottom + place], ZONE_BOTTOM, place, 0};
    }
    return count;
}

static void describe_sifted(text *out, const effect *described)
{
    describe(out, described);
    text_add(out, " (the others go to the bottom)");
}

const effect_rule effect_sift = {
    .keys = EFFECT_KEYS("sift", "tag"),
    .value = VALUE_NUMBER,
    .traits = EFFECT_FETCHES | EFFECT_SEES_TAG | EFFECT_SEES_NAMES | EFFECT_SHOWS | EFFECT_STACKS,
    .takes = TAKES_ONE,
    .apply = apply,
    .offer = offer_sifted,
    .take = take_sifted,
    .best_case = effect_does_nothing,
    .describe = describe_sifted,
};
