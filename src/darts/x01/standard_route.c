/* Charts agree on the first dart far more than on the rest, so that one comes from a table. The
 * rest is the route that takes the least effort: few darts, large beds, and a double that halves.
 */
#include "darts/x01/standard_route.h"

#include <string.h>

enum { DART_EFFORT = 40, USUAL_BONUS = 70, NO_ROUTE = 10000, FIRST_TREBLE_SCORE = 61 };

/* The number of the treble that begins each finish on a double, from 61; 20 beyond the table. */
static const uint8_t first_trebles[] = {
    15, 10, 13, 16, 19, 10, 17, 20, 19, 18, /* to 70 */
    13, 16, 19, 14, 17, 20, 19, 18, 19, 20, /* to 80 */
    19, 14, 17, 20, 15, 18, 17, 20, 19, 20, /* to 90 */
    17, 20, 19, 18, 19, 20, 19, 20, 19, 20, /* to 100 */
    20, 20, 19, 18, 20, 20, 19, 20, 20, 20, /* to 110 */
    20, 20, 20, 20, 20, 20, 20, 20, 19, 20, /* to 120 */
    20, 18, 19, 20, 20, 19, 20, 18, 19, 20, /* to 130 */
};

/* With two darts from 61 to 70, the single beside the treble must leave the bull. */
static dart_bed usual_first_bed(const dart_rules *rules, int score, int darts)
{
    size_t place = (size_t)(score - FIRST_TREBLE_SCORE);
    if (rules->out != RULE_DOUBLE || score < FIRST_TREBLE_SCORE) {
        return BED_MISS;
    }
    if (darts == 2 && score <= bed_points(BED_BULL) + BOARD_SECTORS) {
        return bed_of(3, score - bed_points(BED_BULL));
    }
    return bed_of(3, place < sizeof first_trebles ? first_trebles[place] : BOARD_SECTORS);
}

static int setup_effort(const dart_rules *rules, dart_bed bed)
{
    static const int by_multiplier[] = {0, 20, 140, 80};
    if (bed >= BED_OUTER_BULL) {
        return rules->bull == BULL_FULL ? 70 : bed == BED_BULL ? 180 : 100;
    }
    bool low_treble = bed_multiplier(bed) == 3 && bed_number(bed) < 10; /* a miss scores little */
    return by_multiplier[bed_multiplier(bed)] + (low_treble ? 10 : 0);
}

static int finish_effort(const dart_rules *rules, dart_bed bed)
{
    static const int doubles[BOARD_SECTORS + 1] = {0,  30, 16, 30, 12, 30, 18, 30, 6,  30, 10,
                                                   30, 8,  30, 18, 30, 0,  30, 8,  30, 1};
    if (bed >= BED_OUTER_BULL) {
        return rules->bull == BULL_FULL ? 20 : 120;
    }
    int multiplier = bed_multiplier(bed);
    return multiplier == 2 ? doubles[bed_number(bed)] : multiplier == 1 ? -40 : 35;
}

typedef struct route_search {
    const dart_rules *rules;
    dart_bed beds[BED_COUNT];
    size_t bed_count;
    dart_bed finishing[BED_MOST_POINTS + 1]; /* by points; a miss if there is none */
    dart_bed usual;
    dart_bed tried[VISIT_DARTS];
    dart_bed *best;
    size_t best_length;
    int best_effort;
} route_search;

static void try_routes(route_search *search, int score, size_t thrown, int darts, int effort)
{
    dart_bed last = score <= BED_MOST_POINTS ? search->finishing[score] : (dart_bed)BED_MISS;
    if (last != BED_MISS && effort + finish_effort(search->rules, last) < search->best_effort) {
        search->best_effort = effort + finish_effort(search->rules, last);
        search->tried[thrown] = last;
        search->best_length = thrown + 1;
        memcpy(search->best, search->tried, search->best_length);
    }
    for (size_t i = 0; darts > 1 && thrown + 1 < VISIT_DARTS && i < search->bed_count; i++) {
        dart_bed bed = search->tried[thrown] = search->beds[i];
        int left = score - bed_points(bed);
        if (left > 0 && left <= (darts - 1) * BED_MOST_POINTS) {
            int bonus = thrown == 0 && bed == search->usual ? USUAL_BONUS : 0;
            try_routes(search, left, thrown + 1, darts - 1,
                       effort + DART_EFFORT + setup_effort(search->rules, bed) - bonus);
        }
    }
}

size_t standard_route(const dart_rules *rules, int score, int darts, dart_bed route[VISIT_DARTS])
{
    route_search search = {
        .rules = rules, .usual = usual_first_bed(rules, score, darts), .best_effort = NO_ROUTE};
    search.best = route;
    search.bed_count = rules_scoring_beds(rules, search.beds);
    for (size_t i = 0; i < search.bed_count; i++) { /* of equal points, the largest bed is last */
        if (rules_may_finish(rules, search.beds[i])) {
            search.finishing[bed_points(search.beds[i])] = search.beds[i];
        }
    }
    try_routes(&search, score, 0, darts, 0);
    return search.best_length;
}
