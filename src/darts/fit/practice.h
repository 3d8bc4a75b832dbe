/* Darts thrown at known targets, tallied for a fit. */
#ifndef OUTS_DARTS_PRACTICE_H
#define OUTS_DARTS_PRACTICE_H

#include "core/failure.h"
#include "darts/board.h"

enum {
    PRACTICE_MOST_COUNT = 1000000000, /* of one throw */
    PRACTICE_MOST_POSITIONS = 200000,
    PRACTICE_MOST_GROUPS = 4, /* sets of beds, at one target */
    PRACTICE_FARTHEST = 5000  /* mm from the bull, on each axis */
};

/* What is known of where a dart went. */
typedef enum seen_kind {
    SEEN_BED,
    SEEN_SCORE,
    SEEN_POSITION,
    SEEN_BOUNCE,
    SEEN_AMONG, /* in one of some beds */
    SEEN_TOTAL  /* the score is that of three darts */
} seen_kind;

typedef struct thrown_dart {
    dart_bed target;
    seen_kind seen;
    dart_bed bed;
    int score;
    bed_set among;
    double x;
    double y;
    uint64_t count;
} thrown_dart;

/* The darts at one target. Counts are whole, but a fit does only real arithmetic on them. */
typedef struct target_tally {
    double darts;  /* all but the bounce-outs */
    double placed; /* those of them that have a position */
    double beds[BED_COUNT];
    double scores[BED_MOST_POINTS + 1];
    double totals[VISIT_MOST_POINTS + 1];
    double summed; /* the darts in those totals */
    bed_set groups[PRACTICE_MOST_GROUPS];
    double in_group[PRACTICE_MOST_GROUPS];
    thrown_dart *positions;
    size_t position_count;
    size_t position_capacity;
} target_tally;

typedef struct practice {
    dart_rules rules;
    target_tally at[BED_COUNT];
    double darts;
    double bounce_outs;
    size_t position_count;
} practice;

/* NULL if memory ran out. */
practice *practice_new(const dart_rules *rules);
void practice_free(practice *session);

/* Refuses a miss as a target, and a score that no darts are worth. */
bool practice_check(const practice *session, const thrown_dart *dart, failure *why);

/* Checks the dart and tallies it. */
bool practice_add(practice *session, const thrown_dart *dart, failure *why);

/* Whether a hit is written as a bounce-out: "OUT". */
bool spells_bounce_out(const char *spelling);

#endif
