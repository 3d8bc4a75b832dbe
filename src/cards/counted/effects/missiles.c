/* Single points of damage at random enemies. The minions' healths are kept highest first. */
#include "cards/counted/effect.h"
#include "cards/counted/rules/counters.h"
#include "cards/counted/rules/rules.h"

static int32_t missiles_left(const game *rules, const turn_state *now, const op *step)
{
    return now->repeats > 0 ? now->repeats : counters_boost(rules, now, step);
}

static flow apply(const game *rules, turn_state *now, const op *step)
{
    int32_t *minions = now->cells + rules->enemies;
    int32_t shielding = 0;
    for (int32_t i = 0; i < rules->enemy_count; i++) {
        shielding += minions[i];
    }
    now->repeats = missiles_left(rules, now, step);
    bool decided = now->health == 0 || now->repeats >= shielding + now->health;
    if (shielding > 0 && (!decided || rules->sees_enemies)) {
        return now->repeats > 0 ? FLOW_CHANCE : FLOW_NEXT;
    }
    /* No minion is left, or the hero falls wherever they land and the minions cease to matter. */
    rules_deal(rules, now, now->repeats);
    memset(minions, 0, (size_t)rules->enemy_count * sizeof *minions);
    return FLOW_NEXT;
}

static uint32_t offer(const game *rules, const turn_state *now, const op *step, branch *ways)
{
    (void)step;
    const int32_t *minions = now->cells + rules->enemies;
    uint32_t count = 0;
    ways[count++] = (branch){PLAN_MISSILE, NO_KIND, 0, 0, 1};
    for (int32_t i = 0; i < rules->enemy_count && minions[i] > 0; i++) {
        if (minions[i] != ways[count - 1].number) {
            ways[count++] = (branch){PLAN_MISSILE, NO_KIND, minions[i], 0, 0};
        }
        /* Hitting the last of equals keeps the order. */
        ways[count - 1].place = i;
        ways[count - 1].weight++;
    }
    return count;
}

static flow take(const game *rules, turn_state *now, const op *step, const branch *way)
{
    (void)step;
    if (way->number == 0) {
        rules_deal(rules, now, 1);
    } else {
        now->cells[rules->enemies + way->place]--;
    }
    return --now->repeats > 0 ? FLOW_ON : FLOW_NEXT;
}

static flow best_case(const game *rules, turn_state *now, const op *step)
{
    rules_deal(rules, now, missiles_left(rules, now, step));
    return FLOW_NEXT;
}

static void describe(text *out, const effect *described)
{
    text_printf(out, "fire %d missile%s", described->amount, described->amount == 1 ? "" : "s");
}

const effect_rule effect_missiles = {
    .keys = EFFECT_KEYS("missiles", "boosted"),
    .value = VALUE_NUMBER,
    .traits =
        EFFECT_IGNORES_DRAW_ORDER | EFFECT_HURTS | EFFECT_BOOSTED | EFFECT_AT_RANDOM | EFFECT_PLAIN,
    .apply = apply,
    .offer = offer,
    .take = take,
    .best_case = best_case,
    .describe = describe,
};
