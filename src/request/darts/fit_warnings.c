#include "request/darts/fit_warnings.h"

#include <inttypes.h>

#include "darts/fit/fit_check.h"
#include "request/darts/skills.h"

static const double ROUGH_SIGMA = 0.15; /* its standard error, as a share of it */
static const double MANY_SET_ASIDE = 0.02;

/* Each writes one warning, or nothing. */
typedef void fit_warning(text *out, const fit_result *fit);

static void warn_of_one_sided_sigma(text *out, const fit_result *fit)
{
    double bound = fit->usual.sigma_bound;
    if (bound > 0) {
        bool tight = scatter_narrowest(&fit->usual.scatter) < bound;
        text_printf(out,
                    "These darts show only that sigma is %s about %.3g mm, so the skill and the "
                    "average are at their %s. Throw more darts%s.",
                    tight ? "under" : "over", bound, tight ? "kindest" : "harshest",
                    tight ? ", or aim at a smaller bed" : ", at the bull");
    }
}

static void warn_of_rough_sigma(text *out, const fit_result *fit)
{
    const dart_scatter *scatter = &fit->usual.scatter;
    double share = fit->usual.sigma_error / scatter_mean_sigma(scatter);
    bool said_otherwise =
        fit->usual.sigma_bound > 0 || (fit->model == FIT_FULL && !fit->usual.is_pinned);
    if (!said_otherwise && share > ROUGH_SIGMA) {
        text_printf(out,
                    "The size of the scatter is known only to within about %.0f%%. "
                    "More darts will sharpen it.",
                    100 * share);
    }
}

static bool confuses_shape_and_bias(const dart_sample *sample)
{
    return sample_target_count(sample) == 1 && !sample_is_placed(sample);
}

static void warn_of_unidentified_shape(text *out, const fit_result *fit)
{
    if (fit->usual.shape == SHAPE_FULL && confuses_shape_and_bias(&fit->sample)) {
        text_add(out, "From one target, covariance and bias can't be told apart. Add darts at "
                      "targets in other parts of the board, or use the round model.");
    } else if (fit->model == FIT_FULL && !fit->usual.is_pinned) {
        text_add(out, "These darts don't settle the covariance and bias, so the fit leans towards "
                      "a round scatter. Add darts, or use the round model.");
    }
}

static void warn_of_one_target_biases(text *out, const fit_result *fit)
{
    for (size_t i = 0; i < fit->part_count; i++) {
        const fit_part *part = &fit->parts[i];
        if ((part->estimate.shape & SHAPE_BIASED) && confuses_shape_and_bias(&part->sample)) {
            text_printf(out, "%s%s", out->length > 0 ? ", " : "The bias for ", part->name);
        }
    }
    if (out->length > 0) {
        text_add(out, " rests on one target, where covariance and bias can't be told apart. It "
                      "matches those darts, but may not be where they really drift.");
    }
}

static void warn_of_unsettled_parts(text *out, const fit_result *fit)
{
    for (size_t i = 0; i < fit->part_count; i++) {
        if (!fit->parts[i].estimate.is_pinned) {
            text_printf(out, "%s%s", out->length > 0 ? ", " : "The darts don't settle sigma for ",
                        fit->parts[i].name);
        }
    }
    text_add(out, out->length > 0 ? "; see its standard error." : "");
}

static void warn_of_nothing_to_split(text *out, const fit_result *fit)
{
    if (fit->model == FIT_BEDS && sample_target_count(&fit->sample) == 1) {
        text_add(out, "The beds model compares targets, and these darts have only one.");
    } else if (fit->model == FIT_BEDS && fit->part_count == 0) {
        text_printf(out, "No ring has the %d darts that it needs for a scatter of its own.",
                    FIT_RING_DARTS);
    }
}

static void warn_of_poor_fit(text *out, const fit_result *fit)
{
    fit_check check = fit_check_outcomes(fit);
    const outcome_share *worst = &check.worst;
    if (!check.is_poor) {
        return;
    }
    text_printf(out, "The model fits badly: %.1f%% of the darts at %s ", 100 * worst->seen,
                bed_name(worst->target));
    if (worst->kind == SEEN_SCORE) {
        text_printf(out, "scored %d", worst->value);
    } else if (worst->value == BED_MISS) {
        text_add(out, "missed the board");
    } else {
        text_printf(out, "hit %s", bed_name((dart_bed)worst->value));
    }
    text_printf(out, ", where it expects %.1f%%.", 100 * worst->expected);
    if (fit->model != FIT_BEDS && sample_target_count(&fit->sample) > 1) {
        text_add(out, " The beds model may do better.");
    } else if (fit->model == FIT_ROUND) {
        text_add(out, " The scatter may be oval or off centre, which the full model allows.");
    }
}

static void warn_of_many_set_aside(text *out, const fit_result *fit)
{
    double darts = fit->sample.session->darts;
    if (fit->set_aside > 1 && fit->set_aside > MANY_SET_ASIDE * darts) {
        text_printf(out,
                    "%.0f of %.0f darts were set aside as wild. Were they all aimed at the "
                    "target given?",
                    fit->set_aside, darts);
    }
}

static void warn_with(asking *ask, fit_warning *check, const fit_result *fit)
{
    text warning = {0};
    check(&warning, fit);
    if (warning.length > 0 || warning.failed) {
        answer_warning(ask, &warning);
    }
    text_clear(&warning);
}

void darts_fit_warn_of_size(asking *ask, const fit_result *fit)
{
    answer_set(ask, "warnings", json_array());
    warn_with(ask, warn_of_one_sided_sigma, fit);
    warn_with(ask, warn_of_rough_sigma, fit);
}

void darts_fit_warn(asking *ask, const fit_result *fit, const practice_file *file)
{
    static fit_warning *const checks[] = {
        warn_of_unidentified_shape, warn_of_one_target_biases, warn_of_unsettled_parts,
        warn_of_nothing_to_split,   warn_of_poor_fit,          warn_of_many_set_aside,
    };
    darts_fit_warn_of_size(ask, fit);
    text warning = {0};
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        warn_with(ask, checks[i], fit);
    }
    if (file->guessed_totals) {
        text_add(&warning, "Many of the numbers are more than one dart can score, so each was read "
                           "as the total of a visit.");
        answer_warning(ask, &warning);
    }
    if (file->guessed_target) {
        text_add(&warning, "The file names no target, so the visits were taken to be at T20. For "
                           "totals from a match, add a column for the leg.");
        answer_warning(ask, &warning);
    }
    if (file->wrong_totals > 0) {
        text_printf(&warning, "The darts don't add up to the total on line %" PRIu32,
                    file->first_wrong_total);
        if (file->wrong_totals > 1) {
            text_printf(&warning, " and %zu more", file->wrong_totals - 1);
        }
        text_add(&warning, ". The darts were used as they are written.");
        answer_warning(ask, &warning);
    }
}
