/* The aims that the solvers choose among, for one player: a fine polar lattice, whose rows pass
 * through the middle of each ring and along the edges of zones. An aim's bed chances are worked out
 * on first use and kept. A sparse set of aims, the seeds, is laid out for scanning all at once.
 * Threads may share a grid. */
#ifndef OUTS_DARTS_AIM_GRID_H
#define OUTS_DARTS_AIM_GRID_H

#include <stdatomic.h>

#include "darts/aims/ray_fan.h"

enum {
    SECTOR_COLUMNS = 21,
    GRID_COLUMNS = SECTOR_COLUMNS * BOARD_SECTORS,
    SEED_BLOCK = 5 * LANES,
    MOST_SEED_ROWS = 40,
    MOST_SEEDS = MOST_SEED_ROWS * 3 * BOARD_SECTORS
};

/* row * GRID_COLUMNS + column. Row 0 is the centre, and the last row misses the board. */
typedef int32_t aim_node;

typedef struct grid_row {
    double radius;
    int stride; /* the columns that span as much as the step to the next row */
    bool seeded;
    bool middle; /* of a ring, or the deliberate miss */
} grid_row;

typedef enum seed_side { SEED_IN, SEED_OUT, SEED_LEFT, SEED_RIGHT, SEED_SIDES } seed_side;

/* Seeds go outwards, one ray after another. Each array is padded to whole blocks. */
typedef struct aim_seeds {
    int rows;
    int count;
    int padded;
    float benefit_of_doubt; /* the share of its rise to its neighbours that a seed may yet fall */
    aim_node nodes[MOST_SEEDS];
    float off_middle[MOST_SEEDS];           /* 0 at the middle of a bed, else 1 */
    int32_t joined[SEED_SIDES][MOST_SEEDS]; /* all ones if that neighbour has the same scatter */
    dart_bed by_points[BED_COUNT];          /* the beds, from a miss up */
    /* By block, then place in that order, then seed: the chance of that bed or a later one, so that
     * a run of beds that cost the same, such as those that bust, is one term of a scan. A miss's
     * place, which would be all ones, holds the mean points. */
    float *tails;
} aim_seeds;

typedef struct aim_grid {
    dart_skill skill;
    board_radii radii;
    const ray_fan *fan_of_zone[ZONE_COUNT];
    ray_fan *fans[ZONE_COUNT]; /* a scatter's fan belongs to its first zone */
    board_point origin;        /* off the centre by the bias, if all zones have the same scatter */
    bool zoned;                /* the scatter changes somewhere */
    bool sectored;             /* it changes between sectors */
    bool symmetric;            /* a turn of one sector changes nothing */
    bool round;                /* every scatter is */
    bool oblong;               /* some scatter is far from round */
    bool avx2;
    int row_count;
    grid_row *rows;
    board_point directions[GRID_COLUMNS];
    _Atomic(bed_floats *) *chances; /* by node */
    aim_seeds seeds;
} aim_grid;

/* NULL if memory ran out. */
aim_grid *aim_grid_new(const dart_skill *skill, const board_radii *radii);
void aim_grid_free(aim_grid *grid);

board_point aim_grid_point(const aim_grid *grid, aim_node node);

/* Where darts centre for an aim, and the aim for which they centre nearest a point. */
board_point aim_grid_landing(const aim_grid *grid, aim_node node);
aim_node aim_grid_landing_on(const aim_grid *grid, board_point target);

const bed_floats *aim_grid_work_out(const aim_grid *grid, aim_node node, bed_floats *spare);

/* The result is `spare` if there was no memory to keep it. */
static ALWAYS_INLINE const bed_floats *aim_grid_chances(const aim_grid *grid, aim_node node,
                                                        bed_floats *spare)
{
    const bed_floats *kept = atomic_load_explicit(&grid->chances[node], memory_order_acquire);
    return kept ? kept : aim_grid_work_out(grid, node, spare);
}

#endif
