#include "darts/fit/newton.h"

#include <math.h>
#include <string.h>

enum { MOST_STEPS = 60, MOST_TRIES = 14 };

static const double LONGEST_STEP = 0.7;
static const double SETTLED_STEP = 2e-4;

typedef struct derivatives {
    double gradient[NEWTON_AXES];
    double curvature[NEWTON_AXES][NEWTON_AXES]; /* positive where it bends down */
} derivatives;

static double value_beside(const objective_function *function, const double *place, int axis,
                           double by, int other_axis, double other_by)
{
    double moved[NEWTON_AXES];
    memcpy(moved, place, sizeof moved);
    moved[axis] += by;
    moved[other_axis] += other_by;
    return function->value(function->context, moved);
}

static derivatives differentiate(const objective_function *function, const maximum *at)
{
    derivatives local = {{0}, {{0}}};
    double probe = function->probe;
    double ahead[NEWTON_AXES] = {0};
    for (int i = 0; i < NEWTON_AXES; i++) {
        if (!function->moves[i]) {
            local.curvature[i][i] = 1;
            continue;
        }
        ahead[i] = value_beside(function, at->place, i, probe, i, 0);
        double behind = value_beside(function, at->place, i, -probe, i, 0);
        local.gradient[i] = (ahead[i] - behind) / (2 * probe);
        local.curvature[i][i] = (2 * at->value - ahead[i] - behind) / (probe * probe);
        for (int j = 0; j < i; j++) {
            if (function->moves[j]) {
                double corner = value_beside(function, at->place, i, probe, j, probe);
                local.curvature[i][j] = local.curvature[j][i] =
                    (ahead[i] + ahead[j] - at->value - corner) / (probe * probe);
            }
        }
    }
    return local;
}

/* Gauss-Jordan on the curvature plus `damping`; false unless that is positive definite. */
static bool invert(const derivatives *local, double damping,
                   double inverse[NEWTON_AXES][NEWTON_AXES])
{
    memcpy(inverse, local->curvature, sizeof local->curvature);
    for (int i = 0; i < NEWTON_AXES; i++) {
        inverse[i][i] += damping;
    }
    for (int pivot = 0; pivot < NEWTON_AXES; pivot++) {
        double scale = inverse[pivot][pivot];
        if (!(scale > 1e-6)) {
            return false;
        }
        inverse[pivot][pivot] = 1;
        for (int j = 0; j < NEWTON_AXES; j++) {
            inverse[pivot][j] /= scale;
        }
        for (int i = 0; i < NEWTON_AXES; i++) {
            double factor = inverse[i][pivot];
            for (int j = 0; i != pivot && j < NEWTON_AXES; j++) {
                inverse[i][j] = (j == pivot ? 0 : inverse[i][j]) - factor * inverse[pivot][j];
            }
        }
    }
    return true;
}

/* Returns the step's length, or infinity if this damping gives none. */
static double propose(const derivatives *local, double damping, const double *from, double *to)
{
    double inverse[NEWTON_AXES][NEWTON_AXES];
    if (!invert(local, damping, inverse)) {
        return INFINITY;
    }
    double length = 0;
    for (int i = 0; i < NEWTON_AXES; i++) {
        double step = 0;
        for (int j = 0; j < NEWTON_AXES; j++) {
            step += inverse[i][j] * local->gradient[j];
        }
        to[i] = from[i] + step;
        length = hypot(length, step);
    }
    return length;
}

/* Moves uphill, and says whether it went far enough to try again. */
static bool step_up(const objective_function *function, const derivatives *local, maximum *at)
{
    double stiffest = 1;
    for (int i = 0; i < NEWTON_AXES; i++) {
        stiffest = fmax(stiffest, fmax(fabs(local->curvature[i][i]), fabs(local->gradient[i])));
    }
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        double damping = tries == 0 ? 0 : stiffest * 1e-5 * pow(4, tries);
        double next[NEWTON_AXES];
        double length = propose(local, damping, at->place, next);
        if (!(length <= LONGEST_STEP) || !function->allows(function->context, next)) {
            continue;
        }
        double value = function->value(function->context, next);
        if (value > at->value) {
            memcpy(at->place, next, sizeof next);
            at->value = value;
            return length > SETTLED_STEP;
        }
        if (length < SETTLED_STEP) {
            break;
        }
    }
    return false;
}

maximum newton_maximise(const objective_function *function, const double start[NEWTON_AXES])
{
    maximum at = {.value = function->value(function->context, start)};
    memcpy(at.place, start, sizeof at.place);
    derivatives local = differentiate(function, &at);
    for (int steps = 0; steps < MOST_STEPS && step_up(function, &local, &at); steps++) {
        local = differentiate(function, &at);
    }
    at.is_strict = invert(&local, 0, at.covariance);
    return at;
}
