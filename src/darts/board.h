/* The beds of a dartboard and the rules of a leg. Nothing here knows where a bed lies. */
#ifndef OUTS_DARTS_BOARD_H
#define OUTS_DARTS_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A miss, S1..S20, D1..D20, T1..T20, then the two bulls. */
typedef uint8_t dart_bed;

enum {
    BOARD_SECTORS = 20,
    BED_MISS = 0,
    BED_OUTER_BULL = 61,
    BED_BULL = 62,
    BED_COUNT = 63,
    BED_MOST_POINTS = 60,
    VISIT_DARTS = 3,
    VISIT_MOST_POINTS = VISIT_DARTS * BED_MOST_POINTS
};

/* The sectors' numbers, clockwise from the top. */
extern const uint8_t board_numbers[BOARD_SECTORS];

/* The place of `number` in board_numbers. */
int board_sector_of(int number);

/* `multiplier` is 1 to 3 and `number` 1 to 20. */
static inline dart_bed bed_of(int multiplier, int number)
{
    return (dart_bed)((multiplier - 1) * BOARD_SECTORS + number);
}

/* 0 for a miss; the inner bull is a double. */
static inline int bed_multiplier(dart_bed bed)
{
    return bed >= BED_OUTER_BULL ? bed - BED_OUTER_BULL + 1
                                 : (bed + BOARD_SECTORS - 1) / BOARD_SECTORS;
}

/* 0 for a miss and 25 for either bull. */
static inline int bed_number(dart_bed bed)
{
    if (bed == BED_MISS) {
        return 0;
    }
    return bed >= BED_OUTER_BULL ? 25 : (bed - 1) % BOARD_SECTORS + 1;
}

static inline int bed_points(dart_bed bed)
{
    return bed_multiplier(bed) * bed_number(bed);
}

/* A set of beds, a bit for each. */
typedef uint64_t bed_set;

static inline bed_set bed_set_of(dart_bed bed)
{
    return (bed_set)1 << bed;
}

/* "T20", "DB", "MISS". */
const char *bed_name(dart_bed bed);

/* "treble 20", "bull", "miss". */
const char *bed_words(dart_bed bed);

/* Any spelling, in any letter case: "T20", "treble 20", "20", "50", "Bull", "D25", "M18". */
bool bed_parse(const char *spelling, dart_bed *bed);

/* Which beds may open or finish a leg. */
typedef enum bed_rule { RULE_DOUBLE, RULE_MASTER, RULE_STRAIGHT, RULE_TREBLE } bed_rule;
typedef enum bull_rule { BULL_SPLIT, BULL_FULL } bull_rule;

/* In the enums' order, ending with NULL. */
extern const char *const bed_rule_names[];
extern const char *const bull_rule_names[];

typedef struct dart_rules {
    bed_rule in;
    bed_rule out;
    bull_rule bull;
} dart_rules;

#define DART_RULES_DEFAULT ((dart_rules){RULE_STRAIGHT, RULE_DOUBLE, BULL_SPLIT})

/* No rule allows a miss. */
static inline bool bed_rule_allows(bed_rule rule, dart_bed bed)
{
    int multiplier = bed_multiplier(bed);
    return (multiplier == 2 && rule != RULE_TREBLE) || (multiplier == 3 && rule != RULE_DOUBLE) ||
           (multiplier == 1 && rule == RULE_STRAIGHT);
}

static inline bool rules_may_open(const dart_rules *rules, dart_bed bed)
{
    return bed_rule_allows(rules->in, bed);
}

static inline bool rules_may_finish(const dart_rules *rules, dart_bed bed)
{
    return bed_rule_allows(rules->out, bed);
}

/* A full bull has no outer bed. */
static inline bool rules_have_bed(const dart_rules *rules, dart_bed bed)
{
    return bed != BED_OUTER_BULL || rules->bull == BULL_SPLIT;
}

/* What a dart that lands in `bed` counts as. */
static inline dart_bed rules_count_as(const dart_rules *rules, dart_bed bed)
{
    return rules_have_bed(rules, bed) ? bed : (dart_bed)BED_BULL;
}

/* The least score that a player can be left on: nothing lower can be finished. */
static inline int rules_least_score(const dart_rules *rules)
{
    return rules->out == RULE_STRAIGHT ? 1 : rules->out == RULE_TREBLE ? 3 : 2;
}

/* The beds that exist and score, by points from the highest; of equal points, a treble, then a
 * double, then a single. Returns how many. */
size_t rules_scoring_beds(const dart_rules *rules, dart_bed beds[BED_COUNT]);

typedef enum dart_outcome { DART_PLAYS_ON, DART_FINISHES, DART_BUSTS } dart_outcome;

/* For a player on `score` who has opened, or opens with this dart. */
static inline dart_outcome rules_outcome(const dart_rules *rules, int score, dart_bed bed)
{
    int left = score - bed_points(bed);
    if (left == 0 && rules_may_finish(rules, bed)) {
        return DART_FINISHES;
    }
    return left < rules_least_score(rules) ? DART_BUSTS : DART_PLAYS_ON;
}

#endif
