/* Pearson's chi-squared test over each target's outcomes. */
#include "darts/fit/fit_check.h"

/* The test holds for outcomes expected this often; rarer ones are pooled. */
static const double FEWEST_EXPECTED = 5;

/* Luck gives this many standard deviations once in a thousand fits. */
static const double SURPRISE = 3.09;

/* With enough darts every model fails the test, so the misfit must also have this size (Cohen's
 * w) beyond what luck gives. */
static const double MISFIT_THAT_MATTERS = 0.05;

typedef struct comparison {
    double chi_squared;
    double freedom;
    double worst_term;
    outcome_share worst;
} comparison;

/* Positions count as the beds that they lie in. Returns the darts that have a bed. */
static double tally_beds(const fit_result *fit, dart_bed target, double beds[BED_COUNT])
{
    const practice *session = fit->sample.session;
    const target_tally *tally = &session->at[target];
    double darts = tally->placed;
    for (int bed = 0; bed < BED_COUNT; bed++) {
        beds[bed] = tally->beds[bed];
        darts += beds[bed];
    }
    for (size_t i = 0; i < tally->position_count; i++) {
        const thrown_dart *dart = &tally->positions[i];
        dart_bed bed = geometry_bed_at(fit->sample.radii, (board_point){dart->x, dart->y});
        beds[rules_count_as(&session->rules, bed)] += (double)dart->count;
    }
    return darts;
}

static double grouped_darts(const target_tally *tally)
{
    double darts = 0;
    for (int group = 0; group < PRACTICE_MOST_GROUPS; group++) {
        darts += tally->in_group[group];
    }
    return darts;
}

outcome_share fit_hit_share(const fit_result *fit, dart_bed target)
{
    const target_tally *tally = &fit->sample.session->at[target];
    landing_chances chances = sample_chances(&fit->sample, fit_scatter_for(fit, target), target, 0);
    double beds[BED_COUNT];
    double with_beds = (tally_beds(fit, target, beds) + grouped_darts(tally)) / tally->darts;
    int points = bed_points(target);
    return (outcome_share){
        target, SEEN_BED, target, (beds[target] + tally->scores[points]) / tally->darts,
        with_beds * chances.beds[target] + (1 - with_beds) * chances.scores[points]};
}

static void compare(comparison *sum, outcome_share outcome, const double *counts,
                    const double *chances, int outcomes, double darts)
{
    double rare_seen = 0;
    double rare_expected = 0;
    for (outcome.value = 0; outcome.value < outcomes; outcome.value++) {
        double seen = counts[outcome.value];
        double expected = darts * chances[outcome.value];
        double term = (seen - expected) * (seen - expected) / fmax(expected, FEWEST_EXPECTED);
        if (expected < FEWEST_EXPECTED) {
            rare_seen += seen;
            rare_expected += expected;
        } else {
            sum->chi_squared += term;
            sum->freedom++;
        }
        if (term > sum->worst_term) {
            sum->worst_term = term;
            sum->worst = outcome;
            sum->worst.seen = seen / darts;
            sum->worst.expected = chances[outcome.value];
        }
    }
    sum->chi_squared += pow(rare_seen - rare_expected, 2) / fmax(rare_expected, FEWEST_EXPECTED);
}

fit_check fit_check_outcomes(const fit_result *fit)
{
    const practice *session = fit->sample.session;
    comparison sum = {0};
    for (int index = 0; index < BED_COUNT; index++) {
        dart_bed target = (dart_bed)index;
        const target_tally *tally = &session->at[target];
        if (tally->darts == 0 || tally->summed > 0 || grouped_darts(tally) > 0) {
            continue;
        }
        landing_chances chances =
            sample_chances(&fit->sample, fit_scatter_for(fit, target), target, WILD_SHARE);
        double beds[BED_COUNT];
        double with_beds = tally_beds(fit, target, beds);
        compare(&sum, (outcome_share){.target = target, .kind = SEEN_BED}, beds, chances.beds,
                BED_COUNT, with_beds);
        compare(&sum, (outcome_share){.target = target, .kind = SEEN_SCORE}, tally->scores,
                chances.scores, BED_MOST_POINTS + 1, tally->darts - with_beds);
    }
    /* Wilson and Hilferty: the cube root of chi-squared is nearly normal. Nothing is taken off the
     * degrees of freedom for what was fitted, which errs towards silence. */
    double freedom = fmax(sum.freedom, 1);
    double variance = 2 / (9 * freedom);
    double surprise = (cbrt(sum.chi_squared / freedom) - 1 + variance) / sqrt(variance);
    double size = sqrt(fmax(sum.chi_squared - freedom, 0) / session->darts);
    return (fit_check){surprise > SURPRISE && size > MISFIT_THAT_MATTERS, sum.worst};
}
