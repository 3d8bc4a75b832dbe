#include "darts/play/average.h"

#include "darts/chances.h"
#include "darts/play/strategy.h"

enum { LEG_SCORE = 501, MOST_TRIES = 24 };
static const double close_enough = 2e-4; /* relative, in the average */

bool average_of_skill(const dart_skill *skill, const watch *watcher, double *average, failure *why)
{
    double darts = 0;
    if (!strategy_expected(skill, &DART_GAME_DEFAULT, OBJECTIVE_DARTS, LEG_SCORE, watcher, &darts,
                           why)) {
        return false;
    }
    *average = VISIT_DARTS * LEG_SCORE / darts;
    return true;
}

static double saved_sigma(double sigma)
{
    return round(fmin(fmax(sigma, SCATTER_LEAST_SIGMA), SCATTER_MOST_SIGMA) * 1e3) / 1e3;
}

static double share_of_doubles(double sigma)
{
    double chances[BED_COUNT];
    dart_scatter scatter = scatter_round(sigma);
    dart_bed top = bed_of(2, 20);
    chances_of_beds(&BOARD_RADII_DEFAULT, &scatter, geometry_middle(&BOARD_RADII_DEFAULT, top),
                    chances);
    return chances[top];
}

bool sigma_of_doubles(double share, double *sigma, failure *why)
{
    double low = SCATTER_LEAST_SIGMA;
    double high = SCATTER_MOST_SIGMA;
    while (high - low > 2e-4) {
        double middle = sqrt(low * high);
        *(share_of_doubles(middle) > share ? &low : &high) = middle;
    }
    *sigma = saved_sigma(low);
    return (low > SCATTER_LEAST_SIGMA && high < SCATTER_MOST_SIGMA) ||
           fail_invalid(why, "must be from 0.001 to 0.999");
}

/* A rough curve of the logarithm of sigma against the average's, to start from. */
static double rough_log_sigma(double average)
{
    double x = log(average / 50);
    return 2.972 + x * (-0.935 + x * (-0.13 - x * 0.13));
}

typedef struct average_try {
    double sigma;
    double excess; /* the logarithm of its average over the one wanted */
} average_try;

/* The secant's guess, or the rough curve's at first; halfway if that leaves the bracket. */
static double next_sigma(average_try last, average_try before, double average, double low,
                         double high)
{
    double step = rough_log_sigma(average) - rough_log_sigma(average * exp(last.excess));
    if (before.sigma > 0) {
        double slope = (last.excess - before.excess) / log(last.sigma / before.sigma);
        step = -last.excess / fmin(slope, -1e-3);
    }
    double sigma = saved_sigma(last.sigma * exp(fmin(fmax(step, -3), 3)));
    return sigma > low && sigma < high ? sigma : saved_sigma(sqrt(low * high));
}

bool skill_of_average(double average, double doubles_sigma, const watch *watcher, dart_skill *skill,
                      failure *why)
{
    double low = SCATTER_LEAST_SIGMA / 2;
    double high = SCATTER_MOST_SIGMA * 2;
    average_try before = {0};
    average_try last = {.sigma = saved_sigma(exp(rough_log_sigma(average)))};
    for (int tries = 1;; tries++) {
        skill_init(skill, scatter_round(last.sigma));
        if (doubles_sigma > 0) {
            skill_set_ring(skill, ZONE_FIRST_DOUBLE, scatter_round(doubles_sigma));
        }
        double found = 0;
        if (!average_of_skill(skill, watcher, &found, why)) {
            return false;
        }
        last.excess = log(found / average);
        *(last.excess > 0 ? &low : &high) = last.sigma;
        if (fabs(last.excess) < close_enough || high - low < 2e-3 || tries == MOST_TRIES) {
            return true;
        }
        if (high <= SCATTER_LEAST_SIGMA || low >= SCATTER_MOST_SIGMA) {
            return fail_invalid(why,
                                "no player who hits that share of doubles averages %g: the %s is "
                                "%.1f. Give a %s share, or none",
                                average, last.excess > 0 ? "least" : "most", found,
                                last.excess > 0 ? "lower" : "higher");
        }
        average_try next = {.sigma = next_sigma(last, before, average, low, high)};
        before = last;
        last = next;
    }
}
