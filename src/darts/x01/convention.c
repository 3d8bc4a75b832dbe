#include "darts/x01/convention.h"

#include <string.h>

void shortest_ways_init(shortest_ways *ways, const dart_rules *rules, bed_set last_beds)
{
    ways->rules = *rules;
    ways->last_beds = 0;
    memset(ways->darts, VISIT_DARTS + 1, sizeof ways->darts);
    dart_bed beds[BED_COUNT];
    size_t count = rules_scoring_beds(rules, beds);
    for (size_t i = 0; i < count; i++) {
        if ((last_beds & bed_set_of(beds[i])) && rules_may_finish(rules, beds[i])) {
            ways->last_beds |= bed_set_of(beds[i]);
            ways->darts[bed_points(beds[i])] = 1;
        }
    }
    for (int score = 1; score <= VISIT_MOST_POINTS; score++) {
        for (size_t i = 0; i < count && ways->darts[score] < VISIT_DARTS; i++) {
            int higher = score + bed_points(beds[i]);
            if (higher <= VISIT_MOST_POINTS && ways->darts[higher] > ways->darts[score] + 1) {
                ways->darts[higher] = (uint8_t)(ways->darts[score] + 1);
            }
        }
    }
}

static bed_set beds_leaving(const shortest_ways *ways, int score, int darts)
{
    bed_set beds = 0;
    for (int index = BED_MISS + 1; index < BED_COUNT; index++) {
        dart_bed bed = (dart_bed)index;
        int left = score - bed_points(bed);
        bool fits = darts == 0 ? left == 0 && (ways->last_beds & bed_set_of(bed))
                               : left > 0 && ways->darts[left] == darts;
        beds |= fits && rules_have_bed(&ways->rules, bed) ? bed_set_of(bed) : 0;
    }
    return beds;
}

bed_set shortest_ways_begin(const shortest_ways *ways, int score)
{
    bool in_reach = score <= VISIT_MOST_POINTS && ways->darts[score] <= VISIT_DARTS;
    return in_reach ? beds_leaving(ways, score, ways->darts[score] - 1) : 0;
}

static bed_set ring_from(int multiplier, int lowest_number)
{
    return bed_set_of(bed_of(multiplier, BOARD_SECTORS) + 1) -
           bed_set_of(bed_of(multiplier, lowest_number));
}

/* Singles that leave a double which can be halved, as charts have it, if there are any. */
static bed_set setting_singles(const shortest_ways *ways, int score)
{
    bed_set singles = beds_leaving(ways, score, 1) & ring_from(1, 1);
    bed_set halving = 0;
    for (int number = 1; number <= BOARD_SECTORS && ways->rules.out == RULE_DOUBLE; number++) {
        halving |= (score - number) % 4 == 0 ? bed_set_of(bed_of(1, number)) : 0;
    }
    return (singles & halving) ? singles & halving : singles;
}

bed_set conventional_beds(const shortest_ways *ways, dart_state state)
{
    int score = state.score;
    if (!state.opened) {
        bed_rule in = ways->rules.in;
        bed_set trebles = in == RULE_DOUBLE ? 0 : ring_from(3, 19);
        bed_set doubles =
            in == RULE_TREBLE ? 0 : bed_set_of(bed_of(2, 20)) | bed_set_of(bed_of(2, 16));
        return score > VISIT_MOST_POINTS ? trebles | doubles : 0;
    }
    bed_set first = shortest_ways_begin(ways, score);
    if (score <= 2 * BOARD_SECTORS && ways->darts[score] == 1) {
        return first;
    }
    if (score <= BED_MOST_POINTS) {
        return (ways->darts[score] == 1 ? first : 0) | setting_singles(ways, score);
    }
    bed_set bulls = bed_set_of(BED_OUTER_BULL) | bed_set_of(BED_BULL);
    bool two_darts = first != 0 && ways->darts[score] == 2;
    bed_set big = first & (two_darts ? ring_from(3, 10) | bulls : ring_from(3, 17));
    bool can_finish = first != 0 && ways->darts[score] <= state.darts_left;
    return can_finish || score < 100 ? big : big | ring_from(3, 17);
}
