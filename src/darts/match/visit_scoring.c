#include "darts/match/visit_scoring.h"

/* On 50 most players set up a double, unless it is their last dart. */
static bool is_at_double(const dart_rules *rules, dart_state state, dart_bed hit)
{
    return state.opened && state_can_finish(rules, state.score, 1) &&
           (state.score != bed_points(BED_BULL) || state.darts_left == 1 ||
            rules_count_as(rules, hit) == BED_BULL);
}

static bool score_darts(const match_record *match, dart_state state, bool last,
                        recorded_visit *visit, visit_score *score, failure *why)
{
    const dart_rules *rules = &match->game.rules;
    dart_result result = {.next = state};
    int used = 0;
    int hit_points = 0;
    for (; used < visit->thrown && !result.visit_over; used++) {
        dart_bed bed = visit->darts[used].bed;
        score->darts_at_double += is_at_double(rules, result.next, bed);
        result = state_after(rules, result.next, bed);
        hit_points += bed_points(rules_count_as(rules, bed));
    }
    for (int extra = used; extra < visit->thrown; extra++) {
        bool harmless = visit->darts[extra].bed == BED_MISS || result.outcome == DART_BUSTS;
        if (!match->omits_misses || !harmless) {
            return fail_invalid(why, "a dart follows the %s from %d",
                                result.outcome == DART_BUSTS ? "bust" : "finish", state.score);
        }
    }
    if (!result.visit_over && !last) {
        if (!match->omits_misses) {
            return fail_invalid(why, "it has %d of its three darts; write MISS for a miss", used);
        }
        result.next = state_at_visit_start(result.next.score, result.next.opened);
        result.visit_over = true;
    }
    visit->outcome = result.outcome;
    visit->counted = result.visit_over && result.outcome != DART_FINISHES ? VISIT_DARTS : used;
    score->next = result.next;
    int points = state.score - result.next.score;
    return visit->total == UNSTATED || visit->total == points || visit->total == hit_points ||
           result.outcome == DART_BUSTS ||
           fail_invalid(why, "its darts score %d, not %d", points, visit->total);
}

/* Darts before the one that opens score nothing, so they are as good as misses after it. */
static bool total_possible(const dart_rules *rules, bool opened, int darts, int total, bool finish)
{
    if (opened || total == 0) {
        return finish ? state_can_finish(rules, total, darts)
                      : state_points_possible(rules, darts, total);
    }
    for (int index = BED_MISS + 1; index < BED_COUNT; index++) {
        dart_bed bed = (dart_bed)index;
        int rest = total - bed_points(bed);
        if (rest >= 0 && rules_have_bed(rules, bed) && rules_may_open(rules, bed) &&
            (rest == 0 ? !finish || rules_may_finish(rules, bed)
                       : darts > 1 && total_possible(rules, true, darts - 1, rest, finish))) {
            return true;
        }
    }
    return false;
}

static bool score_total(const dart_rules *rules, dart_state state, bool last, recorded_visit *visit,
                        visit_score *score, failure *why)
{
    static const char *const darts_words[] = {"one dart", "two darts", "three darts"};
    int darts = visit->thrown > 0 ? visit->thrown : VISIT_DARTS;
    int left = state.score - visit->total;
    bool finish = left == 0 && !visit->stated_bust;
    if (!total_possible(rules, state.opened, darts, visit->total, finish)) {
        return fail_invalid(why, "%s can't %s %d", darts_words[darts - 1],
                            finish ? "finish from" : "score", visit->total);
    }
    bool bust = !finish && (visit->stated_bust || left < rules_least_score(rules));
    visit->outcome = finish ? DART_FINISHES : bust ? DART_BUSTS : DART_PLAYS_ON;
    visit->counted = finish || (last && !bust) ? darts : VISIT_DARTS;
    score->next =
        state_at_visit_start(bust ? state.score : left, state.opened || bust || visit->total > 0);
    if (visit->outcome == DART_PLAYS_ON && visit->counted < VISIT_DARTS) {
        score->next = (dart_state){left, VISIT_DARTS - darts, state.score, score->next.opened};
    }
    score->darts_at_double = finish && darts == 1;
    score->doubles_unknown = (bust || left <= BED_MOST_POINTS) && score->darts_at_double == 0;
    return true;
}

bool visit_scoring(const match_record *match, dart_state state, bool last, recorded_visit *visit,
                   visit_score *score, failure *why)
{
    *score = (visit_score){.next = state};
    visit->score = state.score;
    visit->opened = state.opened;
    if (!(visit->is_total ? score_total(&match->game.rules, state, last, visit, score, why)
                          : score_darts(match, state, last, visit, score, why))) {
        return false;
    }
    visit->points = state.score - score->next.score;
    /* A score sheet may give what is left before the visit, or after it. */
    return visit->stated_left == UNSTATED || visit->stated_left == score->next.score ||
           visit->stated_left == state.score ||
           fail_invalid(why, "%d from %d leaves %d, not %d", visit->points, state.score,
                        score->next.score, visit->stated_left);
}
