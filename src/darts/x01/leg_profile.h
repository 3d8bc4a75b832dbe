/* How a lone player's leg goes, visit by visit, found by carrying the chance of each score forward
 * under their best play. Two such profiles give a match, if neither looks at the other's score. */
#ifndef OUTS_DARTS_LEG_PROFILE_H
#define OUTS_DARTS_LEG_PROFILE_H

#include "darts/x01/strategy.h"

enum { PROFILE_VISITS = 400 };

typedef struct leg_profile {
    double expected_darts;                 /* from the start, once the player has opened */
    double unfinished[PROFILE_VISITS + 1]; /* the chance, after that many visits */
    double points[PROFILE_VISITS];         /* the mean in each visit; 0 in a finished leg */
    double darts[PROFILE_VISITS];          /* likewise, with three for a bust */
} leg_profile;

/* The player throws for the fewest darts. */
bool leg_profile_of(const dart_skill *skill, const dart_game *game, int start, const watch *watcher,
                    leg_profile *profile, failure *why);

/* Points for three darts in the first `visits` of each leg, against an equal opponent who may end
 * it, with the first throw alternating. */
double profile_average(const leg_profile *profile, int visits);

/* The share of legs that `own` wins, with the first throw alternating. */
double profile_win(const leg_profile *own, const leg_profile *other);

#endif
