#include "darts/fit/match_sample.h"

#include <string.h>

#include "core/array.h"

match_sample *match_sample_new(const dart_game *game)
{
    match_sample *sample = aligned_alloc(_Alignof(match_sample), sizeof *sample);
    if (sample) {
        memset(sample, 0, sizeof *sample);
        sample->game = *game;
    }
    return sample;
}

void match_sample_free(match_sample *sample)
{
    if (sample) {
        free(sample->low_totals);
        free(sample->placed);
        free(sample);
    }
}

static int enter_situation(match_sample *sample, dart_state state, dart_bed target)
{
    int index = target != BED_MISS ? SITUATION_FIRST_TARGET + target
                : state.opened     ? situation_of(state.score, state.darts_left)
                                   : SITUATION_UNOPENED;
    situation *here = &sample->situations[index];
    if (here->usual.count == 0) {
        here->score = state.score;
        here->learnt = here->usual =
            target != BED_MISS ? aims_for_bed(target) : usual_aims(&sample->game.rules, state);
        for (int i = 0; i < here->usual.count; i++) {
            sample->aim_used[here->usual.aims[i]] = true;
        }
    }
    return index;
}

static bool add_dart(match_sample *sample, dart_state state, const recorded_dart *dart,
                     failure *why)
{
    if (dart->bounced) {
        sample->bounce_outs++;
        return true;
    }
    int index = enter_situation(sample, state, dart->target);
    sample->darts++;
    sample->late_darts += state.visit_start <= BED_MOST_POINTS;
    if (!dart->placed) {
        sample->situations[index].hits[rules_count_as(&sample->game.rules, dart->bed)]++;
        return true;
    }
    if (!ARRAY_MAKE_ROOM(sample->placed, sample->placed_count, sample->placed_capacity)) {
        return fail_memory(why);
    }
    sample->placed[sample->placed_count++] = (placed_dart){index, dart->x, dart->y};
    return true;
}

static bool add_total(match_sample *sample, const recorded_visit *visit, failure *why)
{
    sample->darts += visit->counted;
    sample->summed_darts += visit->counted;
    sample->late_darts += visit->score <= BED_MOST_POINTS ? visit->counted : 0;
    for (int darts = VISIT_DARTS; darts > 0; darts--) {
        int lowest = visit->score - (VISIT_DARTS - darts) * BED_MOST_POINTS;
        for (int score = visit->score;
             score >= lowest && score >= rules_least_score(&sample->game.rules); score--) {
            dart_state state = {score, darts, visit->score, true};
            sample->situations[enter_situation(sample, state, BED_MISS)].in_totals = true;
        }
    }
    if (situation_of(visit->score - 2 * BED_MOST_POINTS, 1) == SITUATION_SCORING) {
        sample->high_totals[visit->points]++;
        return true;
    }
    if (!ARRAY_MAKE_ROOM(sample->low_totals, sample->low_count, sample->low_capacity)) {
        return fail_memory(why);
    }
    sample->low_totals[sample->low_count++] =
        (low_total){visit->score, visit->points, visit->thrown, visit->outcome};
    return true;
}

static bool add_visit(match_sample *sample, const match_record *match, const recorded_visit *visit,
                      failure *why)
{
    const dart_rules *rules = &sample->game.rules;
    bool far = visit->score > VISIT_MOST_POINTS + 2 * BED_MOST_POINTS;
    if ((!visit->opened && match->game.rules.in != rules->in) ||
        (!far && match->game.rules.out != rules->out)) {
        return true;
    }
    if (visit->is_total) { /* one before an opening, or one not yet over, says too little */
        bool whole = visit->counted == VISIT_DARTS || visit->outcome == DART_FINISHES;
        bool possible = visit->outcome != DART_BUSTS || visit->score <= VISIT_MOST_POINTS + 2;
        return !visit->opened || !whole || !possible || add_total(sample, visit, why);
    }
    dart_result result = {.next = state_at_visit_start(visit->score, visit->opened)};
    for (int i = 0; i < visit->thrown && !result.visit_over; i++) {
        if (!add_dart(sample, result.next, &visit->darts[i], why)) {
            return false;
        }
        result = state_after(&match->game.rules, result.next, visit->darts[i].bed);
    }
    return true;
}

bool match_sample_add(match_sample *sample, const match_record *match, int player, failure *why)
{
    for (size_t i = 0; i < match->leg_count; i++) {
        const recorded_leg *leg = &match->legs[i];
        for (size_t place = 0; place < leg->visit_count && !*leg->fault; place++) {
            const recorded_visit *visit = &match->visits[leg->first_visit + place];
            if (visit->player == player && !add_visit(sample, match, visit, why)) {
                return false;
            }
        }
    }
    return true;
}
