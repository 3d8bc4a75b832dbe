#include "darts/aims/aim_grid.h"

#include <stdlib.h>

#include "darts/aims/grid_rows.h"

/* Where zones end at a sector's wires, its outer columns run just inside them. */
static double column_arc(const aim_grid *grid)
{
    return grid->sectored ? 0.998 * SECTOR_ANGLE / (SECTOR_COLUMNS - 1)
                          : SECTOR_ANGLE / SECTOR_COLUMNS;
}

static bool lay_out(aim_grid *grid)
{
    for (int column = 0; column < GRID_COLUMNS; column++) {
        int sector = column / SECTOR_COLUMNS;
        int place = column % SECTOR_COLUMNS - SECTOR_COLUMNS / 2;
        grid->directions[column] =
            point_from_polar(1, sector * SECTOR_ANGLE + place * column_arc(grid));
    }
    int count = grid_plan_rows(grid);
    grid->rows = calloc((size_t)count, sizeof *grid->rows);
    grid->chances = calloc((size_t)count * GRID_COLUMNS, sizeof *grid->chances);
    if (!grid->rows || !grid->chances) {
        return false;
    }
    grid->row_count = grid_plan_rows(grid);
    return true;
}

static bool study_zones(aim_grid *grid)
{
    const dart_scatter *zones = grid->skill.zone;
    bool all_round = true;
    bool biased = false;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        int first = 0;
        while (!scatter_equal(&zones[first], &zones[zone])) {
            first++;
        }
        if (first == zone) {
            grid->fans[zone] = ray_fan_new(&grid->radii, &zones[zone]);
        }
        if (!grid->fans[first]) {
            return false;
        }
        grid->fan_of_zone[zone] = grid->fans[first];
        grid->zoned |= first > 0;
        grid->sectored |= zone > ZONE_FIRST_TREBLE && zone != ZONE_FIRST_DOUBLE &&
                          grid->fan_of_zone[zone] != grid->fan_of_zone[zone - 1];
        grid->oblong |= scatter_widest(&zones[zone]) > 2.5 * scatter_narrowest(&zones[zone]);
        all_round &= scatter_is_round(&zones[zone]);
        biased |= point_radius(zones[zone].bias) > 0;
    }
    grid->round = all_round;
    grid->symmetric = all_round && !grid->sectored && !(grid->zoned && biased);
    if (!grid->zoned) {
        grid->origin = point_less(grid->origin, zones[0].bias);
    }
    return true;
}

static int zone_at(const aim_grid *grid, aim_node node)
{
    double radius = grid->rows[node / GRID_COLUMNS].radius;
    int sector = node % GRID_COLUMNS / SECTOR_COLUMNS;
    return geometry_zone(&grid->radii, radius, sector);
}

static const ray_fan *fan_at(const aim_grid *grid, aim_node node)
{
    return grid->fan_of_zone[zone_at(grid, node)];
}

/* A seed is meant to land on its row and column, so it allows for its zone's bias if it can do so
 * from within that zone. */
static aim_node allow_for_bias(const aim_grid *grid, aim_node node)
{
    board_point target = aim_grid_point(grid, node);
    if (!grid->zoned || point_radius(grid->skill.zone[zone_at(grid, node)].bias) == 0 ||
        node / GRID_COLUMNS == grid->row_count - 1) {
        return node;
    }
    aim_node moved = aim_grid_landing_on(grid, target);
    return fan_at(grid, moved) == fan_at(grid, node) ? moved : node;
}

static void place_seeds(aim_grid *grid)
{
    aim_seeds *seeds = &grid->seeds;
    for (int column = 0; column < GRID_COLUMNS; column++) {
        int place = column % SECTOR_COLUMNS;
        bool middle = place == SECTOR_COLUMNS / 2;
        bool wanted = grid->sectored
                          ? place % (SECTOR_COLUMNS - 1) == 0
                          : grid->oblong && place % (SECTOR_COLUMNS / 3) == SECTOR_COLUMNS / 6;
        if (!middle && !wanted) {
            continue;
        }
        seeds->rows = 0;
        for (int row = 0; row < grid->row_count; row++) {
            if (grid->rows[row].seeded && seeds->rows < MOST_SEED_ROWS) {
                seeds->off_middle[seeds->count] = middle && grid->rows[row].middle ? 0 : 1;
                seeds->nodes[seeds->count++] = allow_for_bias(grid, row * GRID_COLUMNS + column);
                seeds->rows++;
            }
        }
    }
    seeds->benefit_of_doubt = grid->round ? 0.03F : 0.15F;
    seeds->padded = (seeds->count + SEED_BLOCK - 1) / SEED_BLOCK * SEED_BLOCK;
}

static void join_seeds(aim_grid *grid)
{
    aim_seeds *seeds = &grid->seeds;
    for (int seed = 0; seed < seeds->count; seed++) {
        int row = seed % seeds->rows;
        int beside[SEED_SIDES] = {row > 0 ? seed - 1 : -1, row + 1 < seeds->rows ? seed + 1 : -1,
                                  (seed + seeds->count - seeds->rows) % seeds->count,
                                  (seed + seeds->rows) % seeds->count};
        const ray_fan *fan = fan_at(grid, seeds->nodes[seed]);
        for (int side = 0; side < SEED_SIDES; side++) {
            bool joined = beside[side] >= 0 && fan_at(grid, seeds->nodes[beside[side]]) == fan;
            seeds->joined[side][seed] = joined ? -1 : 0;
        }
    }
}

static void write_tails(const aim_seeds *seeds, int seed, const bed_floats *chances)
{
    float *tails = seeds->tails + seed / SEED_BLOCK * SEED_BLOCK * BED_LANES + seed % SEED_BLOCK;
    double tail = 0;
    double points = 0;
    for (int place = BED_COUNT - 1; place > 0; place--) {
        dart_bed bed = seeds->by_points[place];
        tail += chances->of[bed];
        points += (double)chances->of[bed] * bed_points(bed);
        tails[place * SEED_BLOCK] = (float)tail;
    }
    tails[0] = (float)points;
}

static bool sow(aim_grid *grid)
{
    aim_seeds *seeds = &grid->seeds;
    place_seeds(grid);
    join_seeds(grid);
    dart_bed falling[BED_COUNT];
    size_t count = rules_scoring_beds(&DART_RULES_DEFAULT, falling);
    for (size_t i = 0; i < count; i++) {
        seeds->by_points[count - i] = falling[i];
    }
    seeds->tails = aligned_alloc(64, (size_t)seeds->padded * sizeof(bed_floats));
    for (int seed = 0; seeds->tails && seed < seeds->padded; seed++) {
        bed_floats spare;
        write_tails(seeds, seed, aim_grid_chances(grid, seeds->nodes[seed], &spare));
    }
    return seeds->tails != NULL;
}

aim_grid *aim_grid_new(const dart_skill *skill, const board_radii *radii)
{
    aim_grid *grid = calloc(1, sizeof *grid);
    if (!grid) {
        return NULL;
    }
    grid->skill = *skill;
    grid->radii = *radii;
    grid->avx2 = cpu_has_avx2();
    if (!study_zones(grid) || !lay_out(grid) || !sow(grid)) {
        aim_grid_free(grid);
        return NULL;
    }
    return grid;
}

void aim_grid_free(aim_grid *grid)
{
    if (!grid) {
        return;
    }
    for (aim_node node = 0; node < grid->row_count * GRID_COLUMNS; node++) {
        bed_floats *kept = atomic_load_explicit(&grid->chances[node], memory_order_relaxed);
        if (kept) {
            free(kept);
        }
    }
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        free(grid->fans[zone]);
    }
    free(grid->seeds.tails);
    free(grid->chances);
    free(grid->rows);
    free(grid);
}

board_point aim_grid_point(const aim_grid *grid, aim_node node)
{
    double radius = grid->rows[node / GRID_COLUMNS].radius;
    board_point direction = grid->directions[node % GRID_COLUMNS];
    return (board_point){grid->origin.x + radius * direction.x,
                         grid->origin.y + radius * direction.y};
}

board_point aim_grid_landing(const aim_grid *grid, aim_node node)
{
    board_point aim = aim_grid_point(grid, node);
    board_point bias = grid->skill.zone[zone_at(grid, node)].bias;
    return (board_point){aim.x + bias.x, aim.y + bias.y};
}

aim_node aim_grid_landing_on(const aim_grid *grid, board_point target)
{
    board_point bias = skill_scatter_at(&grid->skill, &grid->radii, target)->bias;
    board_point at = point_less(point_less(target, bias), grid->origin);
    double radius = point_radius(at);
    int low = 0;
    for (int high = grid->row_count - 1; low < high;) {
        int row = (low + high) / 2;
        if (2 * radius > grid->rows[row].radius + grid->rows[row + 1].radius) {
            low = row + 1;
        } else {
            high = row;
        }
    }
    int sector = point_sector(at);
    int half = SECTOR_COLUMNS / 2;
    double turn = remainder(atan2(at.x, at.y) - sector * SECTOR_ANGLE, 2 * M_PI);
    int place = (int)round(fmin(fmax(turn / column_arc(grid), -half), half));
    return low * GRID_COLUMNS + sector * SECTOR_COLUMNS + half + place;
}

/* From the same aim in the top sector. */
static void turn_chances(const bed_floats *top, int sectors, bed_floats *turned)
{
    *turned = *top;
    for (int sector = 0; sector < BOARD_SECTORS; sector++) {
        int from = board_numbers[sector];
        int to = board_numbers[(sector + sectors) % BOARD_SECTORS];
        for (int multiplier = 1; multiplier <= 3; multiplier++) {
            turned->of[bed_of(multiplier, to)] = top->of[bed_of(multiplier, from)];
        }
    }
}

const bed_floats *aim_grid_work_out(const aim_grid *grid, aim_node node, bed_floats *spare)
{
    bed_floats *fresh = aligned_alloc(64, sizeof *fresh);
    bed_floats *chances = fresh ? fresh : spare;
    int sector = node % GRID_COLUMNS / SECTOR_COLUMNS;
    if (grid->symmetric && sector > 0) {
        bed_floats top;
        turn_chances(aim_grid_chances(grid, node - sector * SECTOR_COLUMNS, &top), sector, chances);
    } else {
        ray_fan_chances(fan_at(grid, node), aim_grid_point(grid, node), chances);
    }
    bed_floats *earlier = NULL;
    if (fresh && !atomic_compare_exchange_strong(&grid->chances[node], &earlier, fresh)) {
        free(fresh); /* another thread was first */
        return earlier;
    }
    return chances;
}
