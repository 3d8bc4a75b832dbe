/* The one scatter that explains a sample of darts best. */
#ifndef OUTS_DARTS_SCATTER_FIT_H
#define OUTS_DARTS_SCATTER_FIT_H

#include "darts/fit/likelihood.h"

/* What may be fitted beyond one sigma. */
typedef enum scatter_shape {
    SHAPE_ROUND = 0,
    SHAPE_OVAL = 1,
    SHAPE_BIASED = 2,
    SHAPE_FULL = SHAPE_OVAL | SHAPE_BIASED
} scatter_shape;

typedef struct scatter_estimate {
    scatter_shape shape;
    dart_scatter scatter;
    dart_scatter error; /* the standard error of each member */
    double sigma_error; /* of the geometric mean of the two sigmas */
    bool is_pinned;     /* false if quite different scatters explain the darts as well */
    double sigma_bound; /* where the darts bound sigma on one side only, that bound; else 0 */
} scatter_estimate;

scatter_estimate scatter_fit_round(const scatter_likelihood *sample);

/* `round` is that sample's round fit, to start from. */
scatter_estimate scatter_fit_shaped(const scatter_likelihood *sample, const scatter_estimate *round,
                                    scatter_shape shape);

/* The shape that is simplest, unless another within `most` explains the darts clearly better. */
scatter_estimate scatter_fit_any_shape(const scatter_likelihood *sample, scatter_shape most);

#endif
