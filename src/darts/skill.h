/* How a player's darts land around the aim. */
#ifndef OUTS_DARTS_SKILL_H
#define OUTS_DARTS_SKILL_H

#include "darts/geometry.h"

/* In mm, along any direction. */
#define SCATTER_LEAST_SIGMA 1.0
#define SCATTER_MOST_SIGMA 300.0
#define SCATTER_MOST_BIAS 200.0

/* A dart lands at the aim, plus `bias`, plus Gaussian scatter with this covariance in mm². */
typedef struct dart_scatter {
    double xx;
    double xy;
    double yy;
    board_point bias;
} dart_scatter;

static inline dart_scatter scatter_round(double sigma)
{
    return (dart_scatter){sigma * sigma, 0, sigma * sigma, {0, 0}};
}

/* Each sigma times `factor`, as far as the limits allow; the bias stays. */
dart_scatter scatter_scaled(const dart_scatter *scatter, double factor);

bool scatter_is_round(const dart_scatter *scatter);
bool scatter_equal(const dart_scatter *first, const dart_scatter *second);

/* Sigma along the narrowest direction (0 unless positive definite) and along the widest. */
double scatter_narrowest(const dart_scatter *scatter);
double scatter_widest(const dart_scatter *scatter);

/* Their geometric mean. */
static inline double scatter_mean_sigma(const dart_scatter *scatter)
{
    return sqrt(scatter_narrowest(scatter) * scatter_widest(scatter));
}

/* A scatter for each zone of aims. `usual` serves only to write the skill down briefly. */
typedef struct dart_skill {
    dart_scatter usual;
    dart_scatter zone[ZONE_COUNT];
} dart_skill;

/* The same scatter everywhere. */
void skill_init(dart_skill *skill, dart_scatter scatter);

/* `first_zone` is ZONE_FIRST_TREBLE or ZONE_FIRST_DOUBLE. */
void skill_set_ring(dart_skill *skill, int first_zone, dart_scatter scatter);

/* The doubles' ring and the bull, which is a double too. */
void skill_set_doubles(dart_skill *skill, dart_scatter scatter);

bool skill_equal(const dart_skill *first, const dart_skill *second);

static inline const dart_scatter *skill_scatter_at(const dart_skill *skill,
                                                   const board_radii *radii, board_point aim)
{
    return &skill->zone[geometry_zone_at(radii, aim)];
}

/* What players quote; each is 0 if it is not known. The first three are points for three darts. */
typedef struct skill_figures {
    double average;       /* over whole legs, each played to its finish */
    double match_average; /* over the legs of a match, where a lost one stops early */
    double first_nine;    /* over the first three visits of each leg */
    double doubles;       /* the share of darts aimed at the middle of D20 that hit it */
} skill_figures;

static inline bool figures_have_average(const skill_figures *figures)
{
    return figures->average > 0 || figures->match_average > 0 || figures->first_nine > 0;
}

#endif
