#include "darts/aims/grid_rows.h"

static const double steps_a_sigma = 12; /* half a step off a double costs 0.1% of its chance */
static const double zone_margin = 0.03; /* mm; an aim stays in its zone when it is rounded */

static double clamp(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

typedef struct row_plan {
    aim_grid *grid;
    int count;
    double radius;
} row_plan;

static void add_row(row_plan *plan, double radius, double step, bool seeded, bool middle)
{
    if (plan->grid->rows) {
        double column_arc = fmax(radius, step) * 2 * M_PI / GRID_COLUMNS;
        int stride = (int)clamp(step / column_arc, 1, SECTOR_COLUMNS);
        plan->grid->rows[plan->count] = (grid_row){radius, stride, seeded, middle};
    }
    plan->count++;
    plan->radius = radius;
}

static double narrowest_at(const aim_grid *grid, double radius)
{
    double sigma = INFINITY;
    for (int sector = 0; sector < BOARD_SECTORS; sector++) {
        int zone = geometry_zone(&grid->radii, radius, sector);
        sigma = fmin(sigma, scatter_narrowest(&grid->skill.zone[zone]));
    }
    return sigma;
}

/* A thin scatter is as sharp as its narrow side only where it lies along a wire. */
static double row_step(const aim_grid *grid, double sigma)
{
    double rim = grid->radii.wire[WIRE_DOUBLE_TO];
    return clamp(sigma / steps_a_sigma, rim / (grid->oblong ? 500 : 1000), rim / 40);
}

/* A peak is about a sigma wide, or as wide as a bed. */
static double seed_step(const aim_grid *grid, double sigma)
{
    double rim = grid->radii.wire[WIRE_DOUBLE_TO];
    return clamp(0.85 * sigma, rim / 10, rim / 4);
}

static void add_rows_to(row_plan *plan, double to, bool middle)
{
    double from = plan->radius;
    double sigma = narrowest_at(plan->grid, (from + to) / 2);
    int steps = (int)ceil((to - from) / row_step(plan->grid, sigma));
    int seeds = (int)ceil((to - from) / seed_step(plan->grid, sigma));
    for (int i = 1; i <= steps; i++) {
        bool seeded = i * seeds / steps > (i - 1) * seeds / steps;
        add_row(plan, from + (to - from) * i / steps, (to - from) / steps, seeded,
                middle && i == steps);
    }
}

static void add_rows_to_single(row_plan *plan, board_wire wire)
{
    double middle = radii_middle(&plan->grid->radii, wire);
    bool outer = wire == WIRE_DOUBLE_FROM;
    if (plan->grid->zoned) {
        add_rows_to(plan, middle - zone_margin, outer);
        add_row(plan, middle + zone_margin, zone_margin, true, outer);
    } else {
        add_rows_to(plan, middle, outer);
    }
}

/* A player much tighter than the seeds are apart may do best just outside a ring, on its safe side,
 * and no seed further out would show it. */
static void add_rows_through_ring(row_plan *plan, board_wire wire)
{
    const board_radii *radii = &plan->grid->radii;
    double middle = radii_middle(radii, wire);
    double sigma = narrowest_at(plan->grid, middle);
    double beside = radii->wire[wire] - middle + sigma;
    bool tight = sigma < seed_step(plan->grid, sigma) / 3.5;
    if (tight && middle - beside > plan->radius) {
        add_rows_to(plan, middle - beside, false);
    }
    add_rows_to(plan, middle, true);
    if (tight && (wire == WIRE_DOUBLE_TO ||
                  middle + beside < radii_middle(radii, WIRE_DOUBLE_FROM) - 2 * zone_margin)) {
        add_rows_to(plan, middle + beside, false);
    }
}

/* Steps lengthen off the board, out to where no dart can come back to it. */
static void add_rows_off_board(row_plan *plan)
{
    const aim_grid *grid = plan->grid;
    double from = plan->radius;
    double sigma = narrowest_at(grid, from);
    double widest = 0;
    double bias = 0;
    for (int zone = ZONE_FIRST_DOUBLE; zone < ZONE_COUNT; zone++) {
        widest = fmax(widest, scatter_widest(&grid->skill.zone[zone]));
        bias = fmax(bias, grid->zoned ? point_radius(grid->skill.zone[zone].bias) : 0);
    }
    double rim = grid->radii.wire[WIRE_DOUBLE_TO] + bias;
    double gap = fmax(fmax(0.85 * sigma, seed_step(grid, sigma)), (rim - from + 3 * widest) / 12);
    double next_seed = from + gap;
    while (plan->radius < rim + 4 * widest) {
        double step = fmax(row_step(grid, sigma), (plan->radius - rim) / 30);
        double radius = plan->radius + step;
        bool seeded = radius >= next_seed && radius < rim + 3 * widest;
        next_seed += seeded ? gap : 0;
        add_row(plan, radius, step, seeded, false);
    }
    add_row(plan, fmax(rim + fmax(6 * widest, 25), plan->radius + 1), widest, true, true);
}

int grid_plan_rows(aim_grid *grid)
{
    const board_radii *radii = &grid->radii;
    row_plan plan = {.grid = grid};
    add_row(&plan, 0, 1, true, true);
    if (narrowest_at(grid, 0) < radii->wire[WIRE_OUTER_BULL]) {
        add_rows_to(&plan, radii_middle(radii, WIRE_OUTER_BULL), false);
    }
    add_rows_to_single(&plan, WIRE_TREBLE_FROM);
    add_rows_through_ring(&plan, WIRE_TREBLE_TO);
    add_rows_to_single(&plan, WIRE_DOUBLE_FROM);
    add_rows_through_ring(&plan, WIRE_DOUBLE_TO);
    add_rows_off_board(&plan);
    return plan.count;
}
