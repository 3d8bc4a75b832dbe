/* Darts thrown one at a time, with scoring and busts of their own: nothing here comes from the
 * engine, so that a simulation is an independent check on it. */
#ifndef OUTS_TESTS_DART_THROWER_H
#define OUTS_TESTS_DART_THROWER_H

#include <stdbool.h>

#include <jansson.h>

#include "support/random.h"

typedef struct thrown_spot {
    double x;
    double y;
} thrown_spot;

typedef struct thrown_hit {
    int number; /* 0 for a miss, 25 for a bull */
    int times;
} thrown_hit;

typedef struct house_rules {
    double radii[6];
    bool full_bull;
    char in; /* the first letter of the rule */
    char out;
} house_rules;

/* From a request's keys. */
house_rules house_rules_of(const json_t *request);

thrown_hit house_hit(const house_rules *house, thrown_spot spot);
void house_hit_name(thrown_hit hit, char name[8]);

/* The middle of a double, a treble or the bull. */
thrown_spot house_middle(const house_rules *house, const char *bed);

/* `skill` is as a request gives it, with a sigma or a covariance. */
thrown_spot throw_dart(const house_rules *house, const json_t *skill, thrown_spot aim, dice *roll);

typedef struct leg_standing {
    int score; /* 0 once the leg is won */
    int visit_start;
    int darts_left;
    bool opened;
} leg_standing;

/* Scores a dart, and returns the darts that it used up: more than one on a bust. */
int house_score(const house_rules *house, leg_standing *leg, thrown_hit hit);

#endif
