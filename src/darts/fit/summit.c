#include "darts/fit/summit.h"

#include <math.h>
#include <string.h>

enum { MOST_STEPS = 60, MOST_TRIES = 14 };

static const double PROBE = 1e-3;
static const double LONGEST_STEP = 0.7;
static const double SETTLED_STEP = 2e-4;

typedef struct ground {
    double slope[SUMMIT_AXES];
    double curvature[SUMMIT_AXES][SUMMIT_AXES]; /* positive where it bends down */
} ground;

static double height_beside(const landscape *land, const double *place, int axis, double by,
                            int other_axis, double other_by)
{
    double moved[SUMMIT_AXES];
    memcpy(moved, place, sizeof moved);
    moved[axis] += by;
    moved[other_axis] += other_by;
    return land->height(land->context, moved);
}

static ground survey(const landscape *land, const summit *at)
{
    ground felt = {{0}, {{0}}};
    double ahead[SUMMIT_AXES] = {0};
    for (int i = 0; i < SUMMIT_AXES; i++) {
        if (!land->moves[i]) {
            felt.curvature[i][i] = 1;
            continue;
        }
        ahead[i] = height_beside(land, at->place, i, PROBE, i, 0);
        double behind = height_beside(land, at->place, i, -PROBE, i, 0);
        felt.slope[i] = (ahead[i] - behind) / (2 * PROBE);
        felt.curvature[i][i] = (2 * at->height - ahead[i] - behind) / (PROBE * PROBE);
        for (int j = 0; j < i; j++) {
            if (land->moves[j]) {
                double corner = height_beside(land, at->place, i, PROBE, j, PROBE);
                felt.curvature[i][j] = felt.curvature[j][i] =
                    (ahead[i] + ahead[j] - at->height - corner) / (PROBE * PROBE);
            }
        }
    }
    return felt;
}

/* Gauss-Jordan on the curvature plus `damping`; false unless that is positive definite. */
static bool invert(const ground *felt, double damping, double inverse[SUMMIT_AXES][SUMMIT_AXES])
{
    memcpy(inverse, felt->curvature, sizeof felt->curvature);
    for (int i = 0; i < SUMMIT_AXES; i++) {
        inverse[i][i] += damping;
    }
    for (int pivot = 0; pivot < SUMMIT_AXES; pivot++) {
        double scale = inverse[pivot][pivot];
        if (!(scale > 1e-6)) {
            return false;
        }
        inverse[pivot][pivot] = 1;
        for (int j = 0; j < SUMMIT_AXES; j++) {
            inverse[pivot][j] /= scale;
        }
        for (int i = 0; i < SUMMIT_AXES; i++) {
            double factor = inverse[i][pivot];
            for (int j = 0; i != pivot && j < SUMMIT_AXES; j++) {
                inverse[i][j] = (j == pivot ? 0 : inverse[i][j]) - factor * inverse[pivot][j];
            }
        }
    }
    return true;
}

/* Returns the step's length, or infinity if this damping gives none. */
static double propose(const ground *felt, double damping, const double *from, double *to)
{
    double inverse[SUMMIT_AXES][SUMMIT_AXES];
    if (!invert(felt, damping, inverse)) {
        return INFINITY;
    }
    double length = 0;
    for (int i = 0; i < SUMMIT_AXES; i++) {
        double step = 0;
        for (int j = 0; j < SUMMIT_AXES; j++) {
            step += inverse[i][j] * felt->slope[j];
        }
        to[i] = from[i] + step;
        length = hypot(length, step);
    }
    return length;
}

/* Moves uphill, and says whether it went far enough to try again. */
static bool step_up(const landscape *land, const ground *felt, summit *at)
{
    double stiffest = 1;
    for (int i = 0; i < SUMMIT_AXES; i++) {
        stiffest = fmax(stiffest, fmax(fabs(felt->curvature[i][i]), fabs(felt->slope[i])));
    }
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        double damping = tries == 0 ? 0 : stiffest * 1e-5 * pow(4, tries);
        double next[SUMMIT_AXES];
        double length = propose(felt, damping, at->place, next);
        if (!(length <= LONGEST_STEP) || !land->allows(land->context, next)) {
            continue;
        }
        double height = land->height(land->context, next);
        if (height > at->height) {
            memcpy(at->place, next, sizeof next);
            at->height = height;
            return length > SETTLED_STEP;
        }
        if (length < SETTLED_STEP) {
            break;
        }
    }
    return false;
}

summit summit_climb(const landscape *land, const double start[SUMMIT_AXES])
{
    summit at = {.height = land->height(land->context, start)};
    memcpy(at.place, start, sizeof at.place);
    ground felt = survey(land, &at);
    for (int steps = 0; steps < MOST_STEPS && step_up(land, &felt, &at); steps++) {
        felt = survey(land, &at);
    }
    at.is_peak = invert(&felt, 0, at.spread);
    return at;
}
