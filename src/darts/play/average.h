/* A skill's three-dart average, and the skill that has a given average or share of doubles. The
 * average is that of whole legs from 501, under the usual rules and on the usual board. */
#ifndef OUTS_DARTS_AVERAGE_H
#define OUTS_DARTS_AVERAGE_H

#include "core/failure.h"
#include "core/watch.h"
#include "darts/skill.h"

bool average_of_skill(const dart_skill *skill, const watch *watcher, double *average, failure *why);

/* The round scatter's sigma at which this share of darts aimed at the middle of D20 hits it. */
bool sigma_of_doubles(double share, double *sigma, failure *why);

/* A round scatter everywhere, or everywhere but on the doubles if `doubles_sigma` is above 0.
 * Sigmas are rounded as json_from_skill rounds them, so the skill can be saved as it is. */
bool skill_of_average(double average, double doubles_sigma, const watch *watcher, dart_skill *skill,
                      failure *why);

#endif
