#include "darts/x01/aim_map.h"

#include <stdlib.h>

/* The costs for one scatter, at every `every`th cell, with a border; NAN until they are needed. */
typedef struct samples {
    const dart_outlook *outlook;
    const ray_fan *fan;
    double step;
    int half;
    int every;
    int side;
    float *costs;
} samples;

static board_point cell_point(const samples *known, int row, int column)
{
    return (board_point){(column - known->half) * known->step, (known->half - row) * known->step};
}

static float cost_of_cell(const samples *known, int row, int column)
{
    bed_floats chances;
    ray_fan_chances(known->fan, cell_point(known, row, column), &chances);
    return beds_dot(&chances, &known->outlook->costs);
}

static float sample(const samples *known, int row, int column)
{
    float *cost = &known->costs[row * known->side + column];
    if (isnan(*cost)) {
        *cost = cost_of_cell(known, (row - 1) * known->every, (column - 1) * known->every);
    }
    return *cost;
}

/* Catmull and Rom's cubic, `part` of the way from the second value to the third. */
static float cubic(const float *at, float part)
{
    return at[1] + part / 2 *
                       (at[2] - at[0] +
                        part * (2 * at[0] - 5 * at[1] + 4 * at[2] - at[3] +
                                part * (3 * (at[1] - at[2]) + at[3] - at[0])));
}

static bool cell_uses_fan(const samples *known, int row, int column)
{
    const aim_grid *grid = known->outlook->terms->grid;
    if (!grid->zoned) {
        return true;
    }
    board_point aim = cell_point(known, row, column);
    int zone =
        geometry_zone(&grid->radii, point_radius(aim), grid->sectored ? point_sector(aim) : 0);
    return grid->fan_of_zone[zone] == known->fan;
}

static void fill_row(const samples *known, int row, float *costs)
{
    int every = known->every;
    int block = -1;
    float across[4] = {0};
    for (int column = 0; column <= 2 * known->half; column++) {
        if (!cell_uses_fan(known, row, column)) {
            continue;
        }
        if (every == 1) {
            costs[column] = cost_of_cell(known, row, column);
            continue;
        }
        for (int i = 0; i < 4 && block != column / every; i++) {
            float down[4];
            for (int j = 0; j < 4; j++) {
                down[j] = sample(known, row / every + j, column / every + i);
            }
            across[i] = cubic(down, (float)(row % every) / (float)every);
        }
        block = column / every;
        costs[column] = cubic(across, (float)(column % every) / (float)every);
    }
}

static float *unknown_costs(int side)
{
    float *costs = calloc((size_t)side * (size_t)side, sizeof *costs);
    for (int i = 0; costs && i < side * side; i++) {
        costs[i] = NAN;
    }
    return costs;
}

float *aim_map(const dart_outlook *outlook, double step, int half)
{
    const aim_grid *grid = outlook->terms->grid;
    int side = 2 * half + 1;
    float *costs = calloc((size_t)side * (size_t)side, sizeof *costs);
    for (int zone = 0; costs && zone < ZONE_COUNT; zone++) {
        if (!grid->fans[zone]) {
            continue;
        }
        int every = (int)fmax(1, scatter_narrowest(&grid->skill.zone[zone]) / 2.5 / step);
        samples known = {outlook, grid->fans[zone], step, half, every, side / every + 4, NULL};
        known.costs = unknown_costs(known.side);
        if (!known.costs) {
            free(costs);
            return NULL;
        }
        for (int row = 0; row < side; row++) {
            fill_row(&known, row, costs + row * side);
        }
        free(known.costs);
    }
    return costs;
}
