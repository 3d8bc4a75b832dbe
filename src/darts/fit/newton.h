/* The maximum of a smooth function of a few numbers, by Newton's method with damping. */
#ifndef OUTS_DARTS_NEWTON_H
#define OUTS_DARTS_NEWTON_H

#include <stdbool.h>

enum { NEWTON_AXES = 5 };

typedef struct objective_function {
    double (*value)(const void *context, const double place[NEWTON_AXES]);
    bool (*allows)(const void *context, const double place[NEWTON_AXES]);
    const void *context;
    double probe;            /* the step over which derivatives are taken */
    bool moves[NEWTON_AXES]; /* the other axes stay as they start */
} objective_function;

typedef struct maximum {
    double place[NEWTON_AXES];
    double value;
    bool is_strict; /* it falls away in every direction */

    /* The inverse of the curvature, if it is strict: of a log-likelihood, the covariance. */
    double covariance[NEWTON_AXES][NEWTON_AXES];
} maximum;

/* Each axis should be scaled so that a step of 1 is a large one. */
maximum newton_maximise(const objective_function *function, const double start[NEWTON_AXES]);

#endif
