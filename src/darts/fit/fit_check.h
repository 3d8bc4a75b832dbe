/* How the darts that were thrown compare with what a fit expects. */
#ifndef OUTS_DARTS_FIT_CHECK_H
#define OUTS_DARTS_FIT_CHECK_H

#include "darts/fit/fit.h"

/* One outcome at one target: its share of those darts, seen and expected. */
typedef struct outcome_share {
    dart_bed target;
    seen_kind kind; /* a bed or a score */
    int value;
    double seen;
    double expected;
} outcome_share;

/* Of the darts at a target, those that hit it; of bare scores, those with its points. */
outcome_share fit_hit_share(const fit_result *fit, dart_bed target);

typedef struct fit_check {
    bool is_poor;        /* off by more than luck explains, and by enough to matter */
    outcome_share worst; /* the outcome that is most out of line */
} fit_check;

fit_check fit_check_outcomes(const fit_result *fit);

#endif
