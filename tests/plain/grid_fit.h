/* Sigma by plain likelihood, with each bed's chance summed over a grid of points. */
#ifndef OUTS_TESTS_GRID_FIT_H
#define OUTS_TESTS_GRID_FIT_H

#include "plain/dart_thrower.h"

/* The darts that hit each bed, by times and number, of those at one aim. */
typedef struct hit_counts {
    double of[4][26];
} hit_counts;

/* `step` is the grid's, in mm. Searches from 4 to 100 mm. */
double grid_fit_sigma(const house_rules *house, thrown_spot aim, const hit_counts *counts,
                      double step);

#endif
