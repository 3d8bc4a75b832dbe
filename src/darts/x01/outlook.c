#include "darts/x01/outlook.h"

#include <stdlib.h>

#include "darts/aims/aim_search.h"

enum { BEDS_TRIED = 12 };
static const double same_throw = 15; /* mm */

void outlook_of_state(const visit_table *table, dart_state state, dart_outlook *outlook)
{
    outlook->terms = table->terms;
    outlook->miss_cost = visit_table_cost_after(table, state, BED_MISS);
    outlook->costs = (bed_floats){{0}};
    for (int bed = 0; bed < BED_COUNT; bed++) {
        outlook->costs.of[bed] =
            (float)(visit_table_cost_after(table, state, (dart_bed)bed) - outlook->miss_cost);
    }
}

void outlook_of_scoring(const visit_terms *terms, dart_outlook *outlook)
{
    *outlook = (dart_outlook){.terms = terms};
    for (int bed = 0; bed < BED_COUNT; bed++) {
        outlook->costs.of[bed] = (float)-bed_points(rules_count_as(&terms->rules, (dart_bed)bed));
    }
}

double outlook_cost(const dart_outlook *outlook, aim_node aim)
{
    bed_floats spare;
    return outlook->miss_cost +
           beds_dot(aim_grid_chances(outlook->terms->grid, aim, &spare), &outlook->costs);
}

typedef struct bed_pair {
    dart_bed under;
    dart_bed near;
} bed_pair;

static bed_pair beds_at(const visit_terms *terms, board_point point)
{
    const board_radii *radii = &terms->grid->radii;
    return (bed_pair){rules_count_as(&terms->rules, geometry_bed_at(radii, point)),
                      rules_count_as(&terms->rules, geometry_bed_near(radii, point))};
}

/* A bust and a miss often cost the same, but for rounding. */
static dart_bed better_hit(const visit_terms *terms, bed_pair beds, double near_less_under)
{
    return near_less_under < -terms->tolerance / 100 ? beds.near : beds.under;
}

dart_bed outlook_bed_at(const dart_outlook *outlook, board_point point)
{
    bed_pair beds = beds_at(outlook->terms, point);
    return better_hit(outlook->terms, beds,
                      outlook->costs.of[beds.near] - outlook->costs.of[beds.under]);
}

dart_bed outlook_bed_in_state(const visit_table *table, dart_state state, board_point point)
{
    bed_pair beds = beds_at(table->terms, point);
    return better_hit(table->terms, beds,
                      visit_table_cost_after(table, state, beds.near) -
                          visit_table_cost_after(table, state, beds.under));
}

dart_bed outlook_bed(const dart_outlook *outlook, aim_node aim)
{
    return outlook_bed_at(outlook, aim_grid_landing(outlook->terms->grid, aim));
}

typedef struct bed_wish {
    const dart_outlook *outlook;
    dart_bed bed;
} bed_wish;

static bool is_for_bed(const void *context, aim_node aim)
{
    const bed_wish *wish = context;
    return outlook_bed(wish->outlook, aim) == wish->bed;
}

static dart_option option_at(const dart_outlook *outlook, aim_node best, aim_node aim, dart_bed bed)
{
    return (dart_option){aim_grid_point(outlook->terms->grid, aim),
                         fmax(0, outlook_cost(outlook, aim) - outlook_cost(outlook, best)), aim,
                         bed};
}

/* Where to start looking for a bed's best aim. A single has an inner `part` too, and the outer bull
 * its ring. A miss is tried far out beside each sector, as a double may claim its own. */
static aim_node starting_aim(const dart_outlook *outlook, dart_bed bed, int part)
{
    const aim_grid *grid = outlook->terms->grid;
    if (bed == BED_OUTER_BULL && part == 1) {
        return aim_grid_landing_on(grid,
                                   (board_point){0, radii_middle(&grid->radii, WIRE_OUTER_BULL)});
    }
    if (bed != BED_MISS) {
        return aim_grid_landing_on(grid, part == 1 ? geometry_inner_middle(&grid->radii, bed)
                                                   : geometry_middle(&grid->radii, bed));
    }
    aim_node first = (grid->row_count - 1) * GRID_COLUMNS + SECTOR_COLUMNS / 2;
    for (int sector = 0; sector < BOARD_SECTORS; sector++) {
        if (outlook_bed(outlook, first + sector * SECTOR_COLUMNS) == BED_MISS) {
            return first + sector * SECTOR_COLUMNS;
        }
    }
    return first;
}

static dart_option best_for_bed(const dart_outlook *outlook, aim_node best, dart_bed bed)
{
    const visit_terms *terms = outlook->terms;
    bed_wish wish = {outlook, bed};
    dart_option found = {.cost = INFINITY};
    for (int part = 0; part < (bed_multiplier(bed) == 1 ? 2 : 1); part++) {
        aim_node aim = aim_search_among(terms->grid, &outlook->costs, (float)terms->tolerance,
                                        starting_aim(outlook, bed, part), is_for_bed, &wish);
        dart_option option = option_at(outlook, best, aim, bed);
        found = option.cost < found.cost - terms->tolerance ? option : found;
    }
    return found;
}

typedef struct bed_guess {
    dart_bed bed;
    double cost;
} bed_guess;

static int by_guessed_cost(const void *first, const void *second)
{
    const bed_guess *a = first;
    const bed_guess *b = second;
    return a->cost != b->cost ? (a->cost > b->cost) - (a->cost < b->cost) : b->bed - a->bed;
}

/* Of equal costs, the bed worth more points comes first. */
static int by_cost(const void *first, const void *second)
{
    const dart_option *a = first;
    const dart_option *b = second;
    int order = (a->cost > b->cost) - (a->cost < b->cost);
    order = order != 0 ? order : bed_points(b->bed) - bed_points(a->bed);
    return order != 0 ? order : b->bed - a->bed;
}

/* The options for the beds whose middles cost least, cheapest first. Returns how many. */
static size_t try_beds(const dart_outlook *outlook, aim_node best, bed_set beds, size_t most,
                       dart_option *options)
{
    bed_guess guesses[BED_COUNT];
    size_t count = 0;
    for (int index = 0; index < BED_COUNT; index++) {
        dart_bed bed = (dart_bed)index;
        if (beds & bed_set_of(bed)) {
            double cost = outlook_cost(outlook, starting_aim(outlook, bed, 0));
            if (bed_multiplier(bed) == 1) {
                cost = fmin(cost, outlook_cost(outlook, starting_aim(outlook, bed, 1)));
            }
            guesses[count++] = (bed_guess){bed, cost};
        }
    }
    qsort(guesses, count, sizeof *guesses, by_guessed_cost);
    count = count < most ? count : most;
    for (size_t i = 0; i < count; i++) {
        options[i] = best_for_bed(outlook, best, guesses[i].bed);
    }
    qsort(options, count, sizeof *options, by_cost);
    return count;
}

dart_option outlook_going_for(const dart_outlook *outlook, aim_node best, bed_set beds)
{
    dart_bed bed = outlook_bed(outlook, best);
    dart_option options[BEDS_TRIED] = {option_at(outlook, best, best, bed)};
    if (!(beds & bed_set_of(bed))) {
        try_beds(outlook, best, beds, BEDS_TRIED / 3, options);
    }
    return options[0];
}

size_t outlook_alternatives(const dart_outlook *outlook, aim_node best, aim_node chosen,
                            dart_option *options, size_t room)
{
    const visit_terms *terms = outlook->terms;
    dart_option top = option_at(outlook, best, best, outlook_bed(outlook, best));
    bed_set others = ~(bed_set_of(outlook_bed(outlook, chosen)) | bed_set_of(top.bed));
    for (int bed = BED_MISS + 1; bed < BED_COUNT; bed++) {
        if (!rules_have_bed(&terms->rules, (dart_bed)bed) ||
            outlook->costs.of[bed] > -terms->tolerance) {
            others &= ~bed_set_of((dart_bed)bed);
        }
    }
    dart_option tried[BEDS_TRIED];
    size_t tried_count = try_beds(outlook, best, others, BEDS_TRIED, tried);
    size_t count = 0;
    if (room > 0 && top.bed != outlook_bed(outlook, chosen)) {
        options[count++] = top;
    }
    board_point advised = aim_grid_point(terms->grid, chosen);
    for (size_t i = 0; i < tried_count && count < room; i++) {
        bool distinct = outlook_bed(outlook, tried[i].node) == tried[i].bed &&
                        point_radius(point_less(tried[i].aim, advised)) > same_throw;
        for (size_t earlier = 0; earlier < count; earlier++) {
            distinct &= point_radius(point_less(tried[i].aim, options[earlier].aim)) > same_throw;
        }
        if (distinct) {
            options[count++] = tried[i];
        }
    }
    return count;
}
