/* The mean cost of every aim on a square grid. That cost is as smooth as the scatter is wide, so it
 * is worked out 0.4 sigmas apart, for each scatter, and cubics fill in the rest. */
#ifndef OUTS_DARTS_AIM_MAP_H
#define OUTS_DARTS_AIM_MAP_H

#include "darts/x01/outlook.h"

/* The grid has 2 * `half` + 1 rows from the top, each as long, `step` mm apart. The costs are less
 * a miss's, as in the outlook. For free(); NULL if memory ran out. */
float *aim_map(const dart_outlook *outlook, double step, int half);

#endif
