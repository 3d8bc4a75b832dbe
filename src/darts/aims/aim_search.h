/* The best aim for one dart, given what each bed would cost. All seeds are scanned at once; each
 * that beats its neighbours, and might beat the best so far, is then improved by a walk over the
 * fine lattice. There is no shortlist to go stale. */
#ifndef OUTS_DARTS_AIM_SEARCH_H
#define OUTS_DARTS_AIM_SEARCH_H

#include "darts/aims/aim_grid.h"

/* The aim of least mean cost, to within about `tolerance`. Of equal aims it takes the one that
 * scores more, and then the middle of a bed. */
aim_node aim_search(const aim_grid *grid, const bed_floats *costs, float tolerance);

/* The last search for one of a run of like choices. Start it as {0}. */
typedef struct aim_memory {
    bed_floats costs;
    float square;        /* the sum of the squares of `costs` */
    float concentration; /* likewise of the aim's chances */
    aim_node aim;
} aim_memory;

/* As aim_search, but keeps the last aim while the costs keep the shape that it was found for. */
aim_node aim_search_again(const aim_grid *grid, const bed_floats *costs, float tolerance,
                          aim_memory *last);

typedef bool aim_filter(const void *context, aim_node aim);

/* Walks downhill from `from`, over the aims that `allowed` accepts. */
aim_node aim_search_among(const aim_grid *grid, const bed_floats *costs, float tolerance,
                          aim_node from, aim_filter *allowed, const void *context);

#endif
