/* How well a skill explains darts whose aims are not known. A dart's chance is a sum over the aims
 * of its situation, and a total's is a sum over the darts that give it. */
#ifndef OUTS_DARTS_MATCH_LIKELIHOOD_H
#define OUTS_DARTS_MATCH_LIKELIHOOD_H

#include "darts/fit/likelihood.h"
#include "darts/fit/match_sample.h"

/* A match throws too few darts at any one double to tell it from the others. */
typedef enum aim_group { GROUP_SCORING, GROUP_DOUBLES, AIM_GROUPS } aim_group;

/* A Gaussian's density at (x, y) from `middle` is peak * exp(xx * x * x + xy * x * y + yy * y * y).
 */
typedef struct aim_density {
    board_point middle;
    double peak, xx, xy, yy;
} aim_density;

typedef struct match_model {
    bed_floats aim_chances[USUAL_AIM_COUNT];
    aim_density aim_densities[USUAL_AIM_COUNT];
    board_point aim_points[USUAL_AIM_COUNT];
    match_sample *sample;
    dart_scatter scatters[AIM_GROUPS];
    dart_scatter worked_out[AIM_GROUPS]; /* those that `aim_chances` are for */
    bool out_of_memory;
} match_model;

void match_model_init(match_model *model, match_sample *sample);

/* For the model's scatters. */
evidence match_evidence(match_model *model);

/* Moves each situation's weights towards the aims that explain its darts: steps of expectation and
 * maximisation, with the usual weights as a Dirichlet prior. */
void match_learn_aims(match_model *model);

#endif
