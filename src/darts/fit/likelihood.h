/* How well a scatter explains the darts of a practice session. */
#ifndef OUTS_DARTS_LIKELIHOOD_H
#define OUTS_DARTS_LIKELIHOOD_H

#include "darts/fit/practice.h"
#include "darts/skill.h"

/* This share of darts is taken to land in any bed alike, so that one slip can't swing a fit. */
#define WILD_SHARE 0.001

/* The darts at some of a session's targets. */
typedef struct dart_sample {
    const practice *session;
    const board_radii *radii;
    uint64_t targets; /* a bit a bed, and only those with darts */
} dart_sample;

static inline uint64_t target_bit(int target)
{
    return UINT64_C(1) << target;
}

dart_sample sample_of_session(const practice *session, const board_radii *radii);
double sample_darts(const dart_sample *sample);
int sample_target_count(const dart_sample *sample);

/* Whether most of its darts have a position. */
bool sample_is_placed(const dart_sample *sample);

/* The chance of each bed and of each score, for darts aimed at one target's middle. */
typedef struct landing_chances {
    double beds[BED_COUNT];
    double scores[BED_MOST_POINTS + 1];
} landing_chances;

landing_chances sample_chances(const dart_sample *sample, const dart_scatter *scatter,
                               dart_bed target, double wild_share);

/* The chance of each sum of two darts and of three, when each has these chances of its points. */
void chances_of_totals(const double scores[BED_MOST_POINTS + 1],
                       double two[2 * BED_MOST_POINTS + 1], double three[VISIT_MOST_POINTS + 1]);

typedef struct evidence {
    double log_likelihood;
    double wild_darts; /* those more likely wild than scattered */
} evidence;

evidence sample_evidence(const dart_sample *sample, const dart_scatter *scatter, double wild_share);

/* Any darts that one scatter is to explain. */
typedef struct scatter_likelihood {
    evidence (*of)(const void *context, const dart_scatter *scatter, double wild_share);
    const void *context;
    double darts;
    double probe;  /* the least change in the logarithm of sigma that shows above rounding */
    double misfit; /* the log-likelihood a dart that a shape may gain from errors in the model */
} scatter_likelihood;

/* It borrows the sample. */
scatter_likelihood likelihood_of_sample(const dart_sample *sample);

#endif
