/* Contour lines of a square grid, as SVG path data. */
#ifndef OUTS_RENDER_CONTOURS_H
#define OUTS_RENDER_CONTOURS_H

#include "core/text.h"

/* Path data counts in whole tenths of the grid's unit, which keeps it short. */
enum { CONTOUR_PARTS = 10 };

/* The outermost nodes must lie above every level, so that each contour closes. */
typedef struct contour_grid {
    int side;
    double step; /* between nodes; the middle of the grid is the origin */
    float *heights;
    uint8_t *traced; /* scratch, a byte a node */
} contour_grid;

/* Adds the outlines of all that lies at or below `level`, to be filled by the even-odd rule. */
void contours_add(text *out, const contour_grid *grid, float level);

#endif
