/* A player's skill, from darts thrown in matches. */
#ifndef OUTS_DARTS_MATCH_FIT_H
#define OUTS_DARTS_MATCH_FIT_H

#include "darts/fit/fit.h"
#include "darts/fit/match_sample.h"

/* The beds model has one scatter for the doubles and the bull, and one for the rest. The result's
 * samples are empty. With no darts at all it gives a middling player. */
bool match_fit_skill(match_sample *sample, fit_model model, const watch *watcher, fit_result *fit,
                     failure *why);

#endif
