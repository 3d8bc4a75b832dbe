#include "darts/aims/aim_search.h"

#include <string.h>

static const float infinite_cost = 1e30F;

typedef struct search {
    const aim_grid *grid;
    const bed_floats *costs;
    float tolerance;
    float to_beat; /* a walk that can't get below this is dropped */
    aim_filter *allowed;
    const void *context;
} search;

typedef struct spot {
    int row;
    int column;
    float cost;
} spot;

static ALWAYS_INLINE spot spot_at(const search *job, int row, int column)
{
    row = row < job->grid->row_count ? row : job->grid->row_count - 1;
    row = row > 0 ? row : 0;
    column += column < 0 ? GRID_COLUMNS : 0;
    column -= column >= GRID_COLUMNS ? GRID_COLUMNS : 0;
    aim_node node = row * GRID_COLUMNS + column;
    if (job->allowed && !job->allowed(job->context, node)) {
        return (spot){row, column, infinite_cost};
    }
    bed_floats spare;
    return (spot){row, column, beds_dot(aim_grid_chances(job->grid, node, &spare), job->costs)};
}

/* Rounding must not pass for a slope. */
static ALWAYS_INLINE bool move_if_better(const search *job, spot *at, spot to)
{
    bool better = to.cost < at->cost - job->tolerance / 128;
    *at = better ? to : *at;
    return better;
}

/* What is left to gain between two higher neighbours, if the cost is a parabola. */
static ALWAYS_INLINE float parabola_gain(float before, float at, float after)
{
    float bend = before + after - 2 * at;
    float tilt = fabsf(after - before);
    return tilt < bend ? tilt * (tilt / bend) / 8 : tilt / 8;
}

/* From the centre every direction is outwards. */
static ALWAYS_INLINE bool leave_centre(const search *job, spot *at, int rows)
{
    bool moved = false;
    for (int column = 0; column < GRID_COLUMNS; column += GRID_COLUMNS / 10) {
        moved |= move_if_better(job, at, spot_at(job, rows, column));
    }
    return moved;
}

/* Moves to the best of the aims `scale` steps away. If none is better, `*gain` is about what
 * shorter steps could still gain. */
static ALWAYS_INLINE bool step_downhill(const search *job, spot *at, int scale, float *gain)
{
    spot from = *at;
    *gain = infinite_cost;
    if (from.row == 0) {
        return leave_centre(job, at, scale);
    }
    int columns = scale * job->grid->rows[from.row].stride;
    spot in = spot_at(job, from.row - scale, from.column);
    spot out = spot_at(job, from.row + scale, from.column);
    spot left = spot_at(job, from.row, from.column - columns);
    spot right = spot_at(job, from.row, from.column + columns);
    spot radial = in.cost < out.cost ? in : out;
    spot sideways = left.cost < right.cost ? left : right;
    bool moved = move_if_better(job, at, radial.cost < sideways.cost ? radial : sideways);
    if (scale == 1 || job->grid->oblong || (radial.cost < from.cost && sideways.cost < from.cost)) {
        moved |= move_if_better(job, at, spot_at(job, radial.row, sideways.column));
    }
    if (!job->grid->oblong) { /* or else a slanting valley may fall a long way yet */
        *gain = parabola_gain(in.cost, from.cost, out.cost) +
                parabola_gain(left.cost, from.cost, right.cost);
    }
    return moved;
}

/* An oval scatter makes valleys that cross the rows at a slant. Takes a column's step each way,
 * and finds the valley's floor there. */
static bool follow_valley(const search *job, spot *at)
{
    spot from = *at;
    bool moved = false;
    for (int side = -1; side <= 1 && from.row > 0 && !moved; side += 2) {
        spot beside = spot_at(job, from.row, from.column + side * job->grid->rows[from.row].stride);
        for (int rows = 8; rows > 0;) {
            if (!move_if_better(job, &beside, spot_at(job, beside.row + rows, beside.column)) &&
                !move_if_better(job, &beside, spot_at(job, beside.row - rows, beside.column))) {
                rows /= 2;
            }
        }
        moved = move_if_better(job, at, beside);
    }
    return moved;
}

static ALWAYS_INLINE spot walk(const search *job, aim_node from)
{
    spot at = spot_at(job, from / GRID_COLUMNS, from % GRID_COLUMNS);
    for (int scale = 4; scale > 0;) {
        float gain = 0;
        if (step_downhill(job, &at, scale, &gain)) {
            continue;
        }
        if (8 * gain < job->tolerance || at.cost - 3 * gain > job->to_beat) {
            break;
        }
        scale /= 2;
    }
    bool contending = at.cost < job->to_beat + 100 * job->tolerance;
    bool slanting = job->grid->oblong || (!job->grid->round && contending);
    while (slanting) {
        slanting = follow_valley(job, &at);
    }
    return at;
}

typedef struct scan_term {
    int offset;
    float weight;
} scan_term;

/* The mean cost of each seed, less `nudge` for each point that it scores. */
static ALWAYS_INLINE void scan(const aim_seeds *seeds, const bed_floats *costs, float nudge,
                               float *means)
{
    scan_term terms[BED_COUNT] = {{0, -nudge}};
    int count = 1;
    for (int place = 1; place < BED_COUNT; place++) {
        float rise = costs->of[seeds->by_points[place]] - costs->of[seeds->by_points[place - 1]];
        terms[count] = (scan_term){place * SEED_BLOCK, rise};
        count += rise != 0;
    }
    for (int first = 0; first < seeds->padded; first += SEED_BLOCK) {
        const float *block = seeds->tails + first * BED_LANES;
        lanes sum0 = (lanes){0} + costs->of[BED_MISS];
        lanes sum1 = sum0;
        lanes sum2 = sum0;
        lanes sum3 = sum0;
        lanes sum4 = sum0;
        for (int i = 0; i < count; i++) {
            const lanes *tails = (const lanes *)(block + terms[i].offset);
            float weight = terms[i].weight;
            sum0 += tails[0] * weight;
            sum1 += tails[1] * weight;
            sum2 += tails[2] * weight;
            sum3 += tails[3] * weight;
            sum4 += tails[4] * weight;
        }
        lanes *sums = (lanes *)(means + first);
        sums[0] = sum0;
        sums[1] = sum1;
        sums[2] = sum2;
        sums[3] = sum3;
        sums[4] = sum4;
    }
}

/* Along one axis of the seeds: takes from `bound` a generous guess at the fall between a seed and
 * its neighbours, and marks it `beaten` if one is lower. A missing neighbour mirrors the other. */
static ALWAYS_INLINE void weigh_axis(const aim_seeds *seeds, const float *means, int seed,
                                     seed_side side, int apart, lanes *bound, lane_mask *beaten)
{
    lane_mask has_before = *(const lane_mask *)&seeds->joined[side][seed];
    lane_mask has_after = *(const lane_mask *)&seeds->joined[side + 1][seed];
    lanes at = LANES_AT(means + seed);
    lanes before = LANES_KEEP(has_before, LANES_AT(means + seed - apart) - at);
    lanes after = LANES_KEEP(has_after, LANES_AT(means + seed + apart) - at);
    *beaten |= LANES_NEGATIVE(before) | LANES_NEGATIVE(after);
    lanes bend = LANES_ABS(before + after);
    lanes tilt = after - before;
    *bound -= tilt * (tilt / (bend + 1e-20F)) * 0.25F + bend * seeds->benefit_of_doubt;
}

typedef struct candidate {
    float bound;
    int seed;
} candidate;

/* The seeds that no neighbour beats and whose optimistic bound is below `cutoff`. Returns how many.
 */
static ALWAYS_INLINE int find_candidates(const aim_seeds *seeds, const float *means, float cutoff,
                                         candidate *candidates)
{
    int count = 0;
    for (int first = 0; first < seeds->count; first += LANES) {
        lanes bound = LANES_AT(means + first);
        lane_mask beaten = {0};
        weigh_axis(seeds, means, first, SEED_IN, 1, &bound, &beaten);
        weigh_axis(seeds, means, first, SEED_LEFT, seeds->rows, &bound, &beaten);
        lanes flags = {1, 2, 4, 8, 16, 32, 64, 128};
        flags = LANES_KEEP(LANES_NEGATIVE(bound - cutoff) & ~beaten, flags);
        for (unsigned found = (unsigned)lanes_sum(&flags); found != 0; found &= found - 1) {
            int lane = __builtin_ctz(found);
            candidates[count] = (candidate){bound[lane], first + lane};
            count += first + lane < seeds->count;
        }
    }
    return count;
}

/* `slight` is what a seed off the middle of its bed must gain to be chosen. */
static ALWAYS_INLINE int best_seed(const aim_seeds *seeds, const float *means, float slight)
{
    lanes least = (lanes){0} + infinite_cost;
    lanes where = {0};
    lanes places = {0, 1, 2, 3, 4, 5, 6, 7};
    for (int first = 0; first < seeds->count; first += LANES, places += LANES) {
        lanes cost = LANES_AT(means + first) + LANES_AT(seeds->off_middle + first) * slight;
        lane_mask lower =
            LANES_NEGATIVE(cost - least) & LANES_NEGATIVE(places - (float)seeds->count);
        least = LANES_CHOOSE(lower, cost, least);
        where = LANES_CHOOSE(lower, places, where);
    }
    int best = 0;
    for (int lane = 1; lane < LANES; lane++) {
        best = least[lane] < least[best] ? lane : best;
    }
    return (int)where[best];
}

#define BY_TWENTY(times)                                                                           \
    1 * (times), 2 * (times), 3 * (times), 4 * (times), 5 * (times), 6 * (times), 7 * (times),     \
        8 * (times), 9 * (times), 10 * (times), 11 * (times), 12 * (times), 13 * (times),          \
        14 * (times), 15 * (times), 16 * (times), 17 * (times), 18 * (times), 19 * (times),        \
        20 * (times)

static const bed_floats points_of_beds = {{0, BY_TWENTY(1), BY_TWENTY(2), BY_TWENTY(3), 25, 50}};

static ALWAYS_INLINE aim_node find_best(const aim_grid *grid, const bed_floats *costs,
                                        float tolerance)
{
    const aim_seeds *seeds = &grid->seeds;
    float nudge = tolerance / 100; /* a point's worth, to settle ties */
    bed_floats nudged;
    for (int bed = 0; bed < BED_LANES; bed += LANES) {
        *(lanes *)&nudged.of[bed] =
            LANES_AT(costs->of + bed) - LANES_AT(points_of_beds.of + bed) * nudge;
    }
    /* The last ray is repeated before the first, and the first after the last. */
    float ring[MOST_SEED_ROWS + MOST_SEEDS + MOST_SEED_ROWS + LANES];
    float *means = ring + MOST_SEED_ROWS;
    scan(seeds, costs, nudge, means);
    memcpy(means - seeds->rows, means + seeds->count - seeds->rows, seeds->rows * sizeof *means);
    memcpy(means + seeds->count, means, (seeds->rows + LANES) * sizeof *means);

    search job = {.grid = grid, .costs = &nudged, .tolerance = tolerance, .to_beat = infinite_cost};
    candidate candidates[MOST_SEEDS + 1];
    int first = best_seed(seeds, means, tolerance / 200);
    spot best = walk(&job, seeds->nodes[first]);
    job.to_beat = best.cost - tolerance / 4;
    bool centre_tried = first % seeds->rows == 0;
    int count = find_candidates(seeds, means, job.to_beat, candidates);
    for (int i = 0; i < count; i++) {
        bool centre = candidates[i].seed % seeds->rows == 0;
        if (candidates[i].bound >= job.to_beat || candidates[i].seed == first ||
            (centre && centre_tried)) {
            continue;
        }
        centre_tried |= centre;
        spot found = walk(&job, seeds->nodes[candidates[i].seed]);
        if (found.cost < best.cost - tolerance / 128) {
            best = found;
            job.to_beat = best.cost - tolerance / 4;
        }
    }
    return best.row * GRID_COLUMNS + best.column;
}

TARGET_AVX2 static aim_node find_best_avx2(const aim_grid *grid, const bed_floats *costs,
                                           float tolerance)
{
    return find_best(grid, costs, tolerance);
}

aim_node aim_search(const aim_grid *grid, const bed_floats *costs, float tolerance)
{
    return grid->avx2 ? find_best_avx2(grid, costs, tolerance) : find_best(grid, costs, tolerance);
}

/* Scaling the costs changes no aim's rank, so only the change left after the best scaling counts.
 * By Cauchy and Schwarz it moves the aim's cost by at most six tolerances; as a rule by far less,
 * and the aim is then worse than the best by less again. */
static bool same_shape(const aim_memory *last, const bed_floats *costs, float tolerance)
{
    float scale = fmaxf(beds_dot(&last->costs, costs) / last->square, 0);
    bed_floats change;
    for (int bed = 0; bed < BED_LANES; bed += LANES) {
        *(lanes *)&change.of[bed] =
            LANES_AT(costs->of + bed) - LANES_AT(last->costs.of + bed) * scale;
    }
    return beds_dot(&change, &change) * last->concentration < 36 * tolerance * tolerance;
}

aim_node aim_search_again(const aim_grid *grid, const bed_floats *costs, float tolerance,
                          aim_memory *last)
{
    if (last->square < 1e-30F || !same_shape(last, costs, tolerance)) {
        bed_floats spare;
        aim_node aim = aim_search(grid, costs, tolerance);
        const bed_floats *chances = aim_grid_chances(grid, aim, &spare);
        *last = (aim_memory){*costs, beds_dot(costs, costs), beds_dot(chances, chances), aim};
    }
    return last->aim;
}

aim_node aim_search_among(const aim_grid *grid, const bed_floats *costs, float tolerance,
                          aim_node from, aim_filter *allowed, const void *context)
{
    search job = {grid, costs, tolerance, infinite_cost, allowed, context};
    spot found = walk(&job, from);
    return found.row * GRID_COLUMNS + found.column;
}
