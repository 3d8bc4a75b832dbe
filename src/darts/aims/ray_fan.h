/* The ray integrals of chances.h, tuned: the rays of one scatter are worked out once, a panel of
 * them is one vector of floats, and sectors and wires that the darts can't reach are skipped. */
#ifndef OUTS_DARTS_RAY_FAN_H
#define OUTS_DARTS_RAY_FAN_H

#include "darts/aims/lanes.h"
#include "darts/skill.h"

typedef struct ray_fan ray_fan;

/* For free(). NULL if memory ran out. */
ray_fan *ray_fan_new(const board_radii *radii, const dart_scatter *scatter);

/* With a split bull. Each chance is within about 1e-5. */
void ray_fan_chances(const ray_fan *fan, board_point aim, bed_floats *chances);

#endif
