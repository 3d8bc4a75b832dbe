/* The radii of a grid's rows, and which of them hold seeds. */
#ifndef OUTS_DARTS_GRID_ROWS_H
#define OUTS_DARTS_GRID_ROWS_H

#include "darts/aims/aim_grid.h"

/* Returns how many rows the grid's skill needs, and writes them unless `grid->rows` is NULL. */
int grid_plan_rows(aim_grid *grid);

#endif
