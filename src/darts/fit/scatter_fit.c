/* Maximum likelihood, in two climbs. The first allows for wild darts, and leans faintly towards a
 * round scatter with no bias, so that it has an answer where the darts are silent. The second
 * drops whichever of those two the darts did not need. */
#include "darts/fit/scatter_fit.h"

#include "darts/fit/summit.h"

/* The covariance is exp(2 * [[SIZE + STRETCH, SLANT], [SLANT, SIZE - STRETCH]]), which is positive
 * definite for any numbers. */
enum { AXIS_SIZE, AXIS_STRETCH, AXIS_SLANT, AXIS_BIAS_X, AXIS_BIAS_Y };

/* The widths of the lean on each axis, and the standard errors under which an axis is pinned. */
static const double LEAN_WIDTH[SUMMIT_AXES] = {INFINITY, 0.5, 0.5, 1.5, 1.5};
static const double PINNED_ERROR[SUMMIT_AXES] = {1, 0.25, 0.25, 0.6, 0.6};

/* The widest sigma over the narrowest. No player comes near it, but a few darts in a line would go
 * far past it, to a skill that is slow to solve for. */
static const double MOST_OVAL = 8;

static const double NORMAL_95 = 1.96;

typedef struct fitting {
    const dart_sample *sample;
    scatter_shape shape;
    double bias_unit; /* mm */
    double wild_share;
    bool leans;
} fitting;

static dart_scatter scatter_at(const fitting *fit, const double place[SUMMIT_AXES])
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

static double merit_at(const void *context, const double place[SUMMIT_AXES])
{
    const fitting *fit = context;
    dart_scatter scatter = scatter_at(fit, place);
    double merit = sample_evidence(fit->sample, &scatter, fit->wild_share).log_likelihood;
    for (int axis = 0; fit->leans && axis < SUMMIT_AXES; axis++) {
        merit -= pow(place[axis] / LEAN_WIDTH[axis], 2) / 2;
    }
    return merit;
}

static bool is_a_skill(const void *context, const double place[SUMMIT_AXES])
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

static summit climb(const fitting *fit, const double start[SUMMIT_AXES])
{
    landscape land = {merit_at, is_a_skill, fit, {false}};
    for (int axis = 0; axis < SUMMIT_AXES; axis++) {
        land.moves[axis] = axis_moves(fit->shape, axis);
    }
    return summit_climb(&land, start);
}

static bool is_pinned(const fitting *fit, const summit *top)
{
    double oval = exp(2 * hypot(top->place[AXIS_STRETCH], top->place[AXIS_SLANT]));
    bool pinned = top->is_peak && oval < 0.95 * MOST_OVAL;
    for (int axis = 0; pinned && axis < SUMMIT_AXES; axis++) {
        pinned = !axis_moves(fit->shape, axis) ||
                 top->spread[axis][axis] < PINNED_ERROR[axis] * PINNED_ERROR[axis];
    }
    return pinned;
}

/* The delta method, for a quantity that changes by `slope` along each axis. */
static double error_along(const summit *top, const double slope[SUMMIT_AXES])
{
    double variance = 0;
    for (int i = 0; i < SUMMIT_AXES; i++) {
        for (int j = 0; j < SUMMIT_AXES; j++) {
            variance += slope[i] * top->spread[i][j] * slope[j];
        }
    }
    return sqrt(fmax(variance, 0));
}

static scatter_estimate estimate_at(const fitting *fit, summit top)
{
    static const double nudge = 1e-6;
    scatter_estimate found = {.shape = fit->shape,
                              .scatter = scatter_at(fit, top.place),
                              .is_pinned = is_pinned(fit, &top)};
    double slopes[3][SUMMIT_AXES] = {{0}};
    for (int axis = 0; axis < SUMMIT_AXES; axis++) {
        /* With no peak to measure, all that is known is the lean. */
        for (int other = 0; !top.is_peak && other < SUMMIT_AXES; other++) {
            top.spread[axis][other] = axis == other ? pow(fmin(LEAN_WIDTH[axis], 1.5), 2) : 0;
        }
        if (axis_moves(fit->shape, axis)) {
            summit beside = top;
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
                                 {fit->bias_unit * sqrt(top.spread[AXIS_BIAS_X][AXIS_BIAS_X]),
                                  fit->bias_unit * sqrt(top.spread[AXIS_BIAS_Y][AXIS_BIAS_Y])}};
    found.sigma_error = exp(top.place[AXIS_SIZE]) * sqrt(top.spread[AXIS_SIZE][AXIS_SIZE]);
    return found;
}

static scatter_estimate finish_fit(fitting fit, const summit *first)
{
    scatter_estimate found = estimate_at(&fit, *first);
    bool any_wild = sample_evidence(fit.sample, &found.scatter, WILD_SHARE).wild_darts > 0;
    if (found.is_pinned) {
        fit.leans = false;
        fit.wild_share = any_wild ? WILD_SHARE : 0;
        scatter_estimate plain = estimate_at(&fit, climb(&fit, first->place));
        found = plain.is_pinned ? plain : found;
    }
    return found;
}

/* From a `size` at one end of the range, the far edge of the 95% interval. */
static double bound_sigma(const fitting *fit, double size, double far_size)
{
    double place[SUMMIT_AXES] = {size};
    double least = merit_at(fit, place) - NORMAL_95 * NORMAL_95 / 2;
    for (int halvings = 0; halvings < 12; halvings++) {
        place[AXIS_SIZE] = (size + far_size) / 2;
        *(merit_at(fit, place) > least ? &size : &far_size) = place[AXIS_SIZE];
    }
    return exp(size);
}

scatter_estimate scatter_fit_round(const dart_sample *sample)
{
    /* With wild darts there may be two peaks, one that explains them and one that doesn't. */
    enum { SCAN_STEPS = 24 };
    const double ends[] = {log(SCATTER_LEAST_SIGMA), log(SCATTER_MOST_SIGMA)};
    fitting fit = {sample, SHAPE_ROUND, 0, WILD_SHARE, false};
    double merits[SCAN_STEPS + 1];
    double sizes[SCAN_STEPS + 1];
    for (int step = 0; step <= SCAN_STEPS; step++) {
        sizes[step] = ends[0] + (ends[1] - ends[0]) * step / SCAN_STEPS;
        merits[step] = merit_at(&fit, (const double[SUMMIT_AXES]){sizes[step]});
    }
    int best = 0;
    for (int step = 1; step <= SCAN_STEPS; step++) {
        best = merits[step] > merits[best] + 1e-6 * sample_darts(sample) ? step : best;
    }
    summit top = climb(&fit, (const double[SUMMIT_AXES]){sizes[best]});
    for (int end = 0; end < 2; end++) {
        if (merits[end * SCAN_STEPS] > top.height - 1e-3) {
            double sigma = end == 0 ? SCATTER_LEAST_SIGMA : SCATTER_MOST_SIGMA;
            double bound = bound_sigma(&fit, ends[end], ends[1 - end]);
            return (scatter_estimate){.scatter = scatter_round(sigma),
                                      .sigma_error = fabs(bound - sigma) / NORMAL_95,
                                      .sigma_bound = bound};
        }
    }
    return finish_fit(fit, &top);
}

static summit climb_from_round(const dart_sample *sample, const scatter_estimate *round,
                               scatter_shape shape, fitting *fit)
{
    double sigma = sqrt(round->scatter.xx);
    *fit = (fitting){sample, shape, sigma, WILD_SHARE, true};
    /* Just inside the limits, so that it can move. */
    sigma = fmin(fmax(sigma, 1.1 * SCATTER_LEAST_SIGMA), 0.9 * SCATTER_MOST_SIGMA);
    return climb(fit, (const double[SUMMIT_AXES]){log(sigma)});
}

scatter_estimate scatter_fit_shaped(const dart_sample *sample, const scatter_estimate *round,
                                    scatter_shape shape)
{
    fitting fit;
    summit top = climb_from_round(sample, round, shape, &fit);
    scatter_estimate found = finish_fit(fit, &top);
    found.sigma_bound = round->sigma_bound;
    return found;
}

scatter_estimate scatter_fit_any_shape(const dart_sample *sample)
{
    /* What two more numbers must gain: Schwarz's criterion, and a margin as there are many tries.
     */
    double price = log(sample_darts(sample)) + 2;
    scatter_estimate round = scatter_fit_round(sample);
    scatter_estimate best = round;
    double best_worth = sample_evidence(sample, &round.scatter, WILD_SHARE).log_likelihood;
    for (int shape = SHAPE_OVAL; shape <= SHAPE_FULL && round.is_pinned; shape++) {
        fitting fit;
        summit top = climb_from_round(sample, &round, (scatter_shape)shape, &fit);
        double worth = top.height - (shape == SHAPE_FULL ? 2 : 1) * price;
        if (worth > best_worth && is_pinned(&fit, &top)) {
            best_worth = worth;
            best = finish_fit(fit, &top);
        }
    }
    return best;
}
