/* Maximum likelihood, in two passes. The first allows for wild darts, and has a weak prior for a
 * round scatter with no bias, so that it has an answer where the darts are silent. The second
 * drops whichever of those two the darts did not need. */
#include "darts/fit/scatter_fit.h"

#include "darts/fit/newton.h"

/* The covariance is exp(2 * [[SIZE + STRETCH, SLANT], [SLANT, SIZE - STRETCH]]), which is positive
 * definite for any numbers. */
enum { AXIS_SIZE, AXIS_STRETCH, AXIS_SLANT, AXIS_BIAS_X, AXIS_BIAS_Y };

/* The widths of the prior on each axis, and the standard errors under which an axis is pinned. */
static const double PRIOR_WIDTH[NEWTON_AXES] = {INFINITY, 0.5, 0.5, 1.5, 1.5};
static const double PINNED_ERROR[NEWTON_AXES] = {1, 0.25, 0.25, 0.6, 0.6};

/* The widest sigma over the narrowest. No player comes near it, but a few darts in a line would go
 * far past it, to a skill that is slow to solve for. */
static const double MOST_OVAL = 8;

static const double NORMAL_95 = 1.96;

typedef struct fitting {
    const scatter_likelihood *sample;
    scatter_shape shape;
    double bias_unit; /* mm */
    double wild_share;
    bool has_prior;
} fitting;

static dart_scatter scatter_at(const fitting *fit, const double place[NEWTON_AXES])
{
    double oval = 2 * hypot(place[AXIS_STRETCH], place[AXIS_SLANT]);
    double variance = exp(2 * place[AXIS_SIZE]);
    double along = variance * (oval > 0 ? 2 * sinh(oval) / oval : 2);
    return (dart_scatter){
        .xx = variance * cosh(oval) + along * place[AXIS_STRETCH],
        .xy = along * place[AXIS_SLANT],
        .yy = variance * cosh(oval) - along * place[AXIS_STRETCH],
        .bias = {fit->bias_unit * place[AXIS_BIAS_X], fit->bias_unit * place[AXIS_BIAS_Y]}};
}

static double log_posterior(const void *context, const double place[NEWTON_AXES])
{
    const fitting *fit = context;
    dart_scatter scatter = scatter_at(fit, place);
    double value = fit->sample->of(fit->sample->context, &scatter, fit->wild_share).log_likelihood;
    for (int axis = 0; fit->has_prior && axis < NEWTON_AXES; axis++) {
        value -= pow(place[axis] / PRIOR_WIDTH[axis], 2) / 2;
    }
    return value;
}

static bool is_a_skill(const void *context, const double place[NEWTON_AXES])
{
    dart_scatter scatter = scatter_at(context, place);
    return scatter_narrowest(&scatter) >= SCATTER_LEAST_SIGMA &&
           scatter_widest(&scatter) <= SCATTER_MOST_SIGMA &&
           scatter_widest(&scatter) <= MOST_OVAL * scatter_narrowest(&scatter) &&
           point_radius(scatter.bias) <= SCATTER_MOST_BIAS;
}

static bool axis_moves(scatter_shape shape, int axis)
{
    return axis == AXIS_SIZE || (shape & (axis <= AXIS_SLANT ? SHAPE_OVAL : SHAPE_BIASED));
}

static maximum maximise(const fitting *fit, const double start[NEWTON_AXES])
{
    objective_function function = {log_posterior, is_a_skill, fit, fit->sample->probe, {false}};
    for (int axis = 0; axis < NEWTON_AXES; axis++) {
        function.moves[axis] = axis_moves(fit->shape, axis);
    }
    return newton_maximise(&function, start);
}

static bool is_pinned(const fitting *fit, const maximum *top)
{
    double oval = exp(2 * hypot(top->place[AXIS_STRETCH], top->place[AXIS_SLANT]));
    bool pinned = top->is_strict && oval < 0.95 * MOST_OVAL;
    for (int axis = 0; pinned && axis < NEWTON_AXES; axis++) {
        pinned = !axis_moves(fit->shape, axis) ||
                 top->covariance[axis][axis] < PINNED_ERROR[axis] * PINNED_ERROR[axis];
    }
    return pinned;
}

/* The delta method, for a quantity that changes by `slope` along each axis. */
static double error_along(const maximum *top, const double slope[NEWTON_AXES])
{
    double variance = 0;
    for (int i = 0; i < NEWTON_AXES; i++) {
        for (int j = 0; j < NEWTON_AXES; j++) {
            variance += slope[i] * top->covariance[i][j] * slope[j];
        }
    }
    return sqrt(fmax(variance, 0));
}

static scatter_estimate estimate_at(const fitting *fit, maximum top)
{
    static const double nudge = 1e-6;
    scatter_estimate found = {.shape = fit->shape,
                              .scatter = scatter_at(fit, top.place),
                              .is_pinned = is_pinned(fit, &top)};
    double slopes[3][NEWTON_AXES] = {{0}};
    for (int axis = 0; axis < NEWTON_AXES; axis++) {
        /* With no peak to measure, all that is known is the prior. */
        for (int other = 0; !top.is_strict && other < NEWTON_AXES; other++) {
            top.covariance[axis][other] = axis == other ? pow(fmin(PRIOR_WIDTH[axis], 1.5), 2) : 0;
        }
        if (axis_moves(fit->shape, axis)) {
            maximum beside = top;
            beside.place[axis] += nudge;
            dart_scatter moved = scatter_at(fit, beside.place);
            slopes[0][axis] = (moved.xx - found.scatter.xx) / nudge;
            slopes[1][axis] = (moved.xy - found.scatter.xy) / nudge;
            slopes[2][axis] = (moved.yy - found.scatter.yy) / nudge;
        }
    }
    found.error = (dart_scatter){error_along(&top, slopes[0]),
                                 error_along(&top, slopes[1]),
                                 error_along(&top, slopes[2]),
                                 {fit->bias_unit * sqrt(top.covariance[AXIS_BIAS_X][AXIS_BIAS_X]),
                                  fit->bias_unit * sqrt(top.covariance[AXIS_BIAS_Y][AXIS_BIAS_Y])}};
    found.sigma_error = exp(top.place[AXIS_SIZE]) * sqrt(top.covariance[AXIS_SIZE][AXIS_SIZE]);
    return found;
}

static scatter_estimate finish_fit(fitting fit, const maximum *first)
{
    scatter_estimate found = estimate_at(&fit, *first);
    bool any_wild = fit.sample->of(fit.sample->context, &found.scatter, WILD_SHARE).wild_darts > 0;
    if (found.is_pinned) {
        fit.has_prior = false;
        fit.wild_share = any_wild ? WILD_SHARE : 0;
        scatter_estimate plain = estimate_at(&fit, maximise(&fit, first->place));
        found = plain.is_pinned ? plain : found;
    }
    return found;
}

/* From a `size` at one end of the range, the far edge of the 95% interval. */
static double bound_sigma(const fitting *fit, double size, double far_size)
{
    double place[NEWTON_AXES] = {size};
    double least = log_posterior(fit, place) - NORMAL_95 * NORMAL_95 / 2;
    for (int halvings = 0; halvings < 12; halvings++) {
        place[AXIS_SIZE] = (size + far_size) / 2;
        *(log_posterior(fit, place) > least ? &size : &far_size) = place[AXIS_SIZE];
    }
    return exp(size);
}

scatter_estimate scatter_fit_round(const scatter_likelihood *sample)
{
    /* With wild darts there may be two peaks, one that explains them and one that doesn't. */
    enum { SCAN_STEPS = 24 };
    const double ends[] = {log(SCATTER_LEAST_SIGMA), log(SCATTER_MOST_SIGMA)};
    fitting fit = {sample, SHAPE_ROUND, 0, WILD_SHARE, false};
    double values[SCAN_STEPS + 1];
    double sizes[SCAN_STEPS + 1];
    for (int step = 0; step <= SCAN_STEPS; step++) {
        sizes[step] = ends[0] + (ends[1] - ends[0]) * step / SCAN_STEPS;
        values[step] = log_posterior(&fit, (const double[NEWTON_AXES]){sizes[step]});
    }
    int best = 0;
    for (int step = 1; step <= SCAN_STEPS; step++) {
        best = values[step] > values[best] + 1e-6 * sample->darts ? step : best;
    }
    maximum top = maximise(&fit, (const double[NEWTON_AXES]){sizes[best]});
    for (int end = 0; end < 2; end++) {
        if (values[end * SCAN_STEPS] > top.value - 1e-3) {
            double sigma = end == 0 ? SCATTER_LEAST_SIGMA : SCATTER_MOST_SIGMA;
            double bound = bound_sigma(&fit, ends[end], ends[1 - end]);
            return (scatter_estimate){.scatter = scatter_round(sigma),
                                      .sigma_error = fabs(bound - sigma) / NORMAL_95,
                                      .sigma_bound = bound};
        }
    }
    return finish_fit(fit, &top);
}

static maximum maximise_from_round(const scatter_likelihood *sample, const scatter_estimate *round,
                                   scatter_shape shape, fitting *fit)
{
    double sigma = sqrt(round->scatter.xx);
    *fit = (fitting){sample, shape, sigma, WILD_SHARE, true};
    /* Just inside the limits, so that it can move. */
    sigma = fmin(fmax(sigma, 1.1 * SCATTER_LEAST_SIGMA), 0.9 * SCATTER_MOST_SIGMA);
    return maximise(fit, (const double[NEWTON_AXES]){log(sigma)});
}

scatter_estimate scatter_fit_shaped(const scatter_likelihood *sample, const scatter_estimate *round,
                                    scatter_shape shape)
{
    fitting fit;
    maximum top = maximise_from_round(sample, round, shape, &fit);
    scatter_estimate found = finish_fit(fit, &top);
    found.sigma_bound = round->sigma_bound;
    return found;
}

scatter_estimate scatter_fit_any_shape(const scatter_likelihood *sample, scatter_shape most)
{
    /* What two more numbers must gain: Schwarz's criterion, and a margin as there are many tries.
     */
    double price = log(sample->darts) + 2 + sample->misfit * sample->darts;
    scatter_estimate round = scatter_fit_round(sample);
    scatter_estimate best = round;
    double best_worth = sample->of(sample->context, &round.scatter, WILD_SHARE).log_likelihood;
    for (int shape = SHAPE_OVAL; shape <= SHAPE_FULL && round.is_pinned; shape++) {
        if (shape & ~(int)most) {
            continue;
        }
        fitting fit;
        maximum top = maximise_from_round(sample, &round, (scatter_shape)shape, &fit);
        double worth = top.value - (shape == SHAPE_FULL ? 2 : 1) * price;
        if (worth > best_worth && is_pinned(&fit, &top)) {
            best_worth = worth;
            best = finish_fit(fit, &top);
        }
    }
    return best;
}
