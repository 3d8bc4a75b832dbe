#include "darts/state.h"

dart_result state_after(const dart_rules *rules, dart_state state, dart_bed bed)
{
    bed = rules_count_as(rules, bed);
    dart_result result = {.outcome = DART_PLAYS_ON, .next = state};
    result.next.opened = state.opened || rules_may_open(rules, bed);
    if (result.next.opened) {
        result.outcome = rules_outcome(rules, state.score, bed);
        result.points = bed_points(bed);
    }
    result.next.score =
        result.outcome == DART_BUSTS ? state.visit_start : state.score - result.points;
    result.next.darts_left--;
    result.visit_over = result.outcome != DART_PLAYS_ON || result.next.darts_left == 0;
    if (result.visit_over) {
        result.next = state_at_visit_start(result.next.score, result.next.opened);
    }
    return result;
}

static bool one_dart_scores(const dart_rules *rules, int points)
{
    return (points >= 0 && points <= 20) || (points > 0 && points <= 40 && points % 2 == 0) ||
           (points > 0 && points <= 60 && points % 3 == 0) || points == 50 ||
           (points == 25 && rules->bull == BULL_SPLIT);
}

bool state_points_possible(const dart_rules *rules, int darts, int points)
{
    if (darts < 2) {
        return darts == 0 ? points == 0 : one_dart_scores(rules, points);
    }
    for (int first = BED_MOST_POINTS; first >= 0; first--) {
        if (one_dart_scores(rules, first) &&
            state_points_possible(rules, darts - 1, points - first)) {
            return true;
        }
    }
    return false;
}

bool state_can_finish(const dart_rules *rules, int score, int darts)
{
    for (int index = BED_MISS + 1; index < BED_COUNT && score <= darts * BED_MOST_POINTS; index++) {
        dart_bed bed = (dart_bed)index;
        if (rules_have_bed(rules, bed) && rules_may_finish(rules, bed) &&
            state_points_possible(rules, darts - 1, score - bed_points(bed))) {
            return true;
        }
    }
    return false;
}

bool state_reachable(const dart_rules *rules, dart_state state)
{
    int points = state.visit_start - state.score;
    return state.opened ? state_points_possible(rules, VISIT_DARTS - state.darts_left, points)
                        : points == 0;
}
