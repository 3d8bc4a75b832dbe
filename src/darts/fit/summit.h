/* The top of a smooth function of a few numbers, by Newton's method with damping. */
#ifndef OUTS_DARTS_SUMMIT_H
#define OUTS_DARTS_SUMMIT_H

#include <stdbool.h>

enum { SUMMIT_AXES = 5 };

typedef struct landscape {
    double (*height)(const void *context, const double place[SUMMIT_AXES]);
    bool (*allows)(const void *context, const double place[SUMMIT_AXES]);
    const void *context;
    bool moves[SUMMIT_AXES]; /* the other axes stay as they start */
} landscape;

typedef struct summit {
    double place[SUMMIT_AXES];
    double height;
    bool is_peak; /* it falls away in every direction */

    /* The inverse of the curvature, if it is a peak: of a log-likelihood, the covariance. */
    double spread[SUMMIT_AXES][SUMMIT_AXES];
} summit;

/* Each axis should be scaled so that a step of 1 is a large one. */
summit summit_climb(const landscape *land, const double start[SUMMIT_AXES]);

#endif
