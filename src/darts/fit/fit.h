/* A player's skill, from the darts of a practice session. */
#ifndef OUTS_DARTS_FIT_H
#define OUTS_DARTS_FIT_H

#include "core/watch.h"
#include "darts/fit/scatter_fit.h"

/* The last is the richest of the others that the darts support. */
typedef enum fit_model { FIT_ROUND, FIT_FULL, FIT_BEDS, FIT_AUTO } fit_model;

/* The darts that a ring or the bull, and one treble or double, need for a scatter of their own. */
enum { FIT_RING_DARTS = 30, FIT_BED_DARTS = 100 };

/* An entry of a skill's `beds`. */
typedef struct fit_part {
    const char *name;
    dart_sample sample;
    scatter_estimate estimate;
} fit_part;

typedef struct fit_result {
    fit_model model; /* never FIT_AUTO */
    dart_sample sample;
    scatter_estimate usual;
    fit_part parts[ZONE_COUNT + 2];
    size_t part_count;
    dart_skill skill;
    double set_aside;
    bool eased; /* the doubles were widened, to keep the scoring at the trebles */
} fit_result;

/* The sample must hold a dart. Fails if it is cancelled, or if every dart is wild. */
bool fit_skill(const dart_sample *sample, fit_model model, const watch *watcher, fit_result *fit,
               failure *why);

/* The fitted scatter of darts aimed at a target's middle. */
const dart_scatter *fit_scatter_for(const fit_result *fit, dart_bed target);

#endif
