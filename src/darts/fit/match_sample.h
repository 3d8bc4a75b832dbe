/* One player's darts from matches, tallied by the situation that each was thrown in. A situation
 * has a mixture of aims: a score and the darts in hand near a finish, any high score, the time
 * before an opening, or a known target. */
#ifndef OUTS_DARTS_MATCH_SAMPLE_H
#define OUTS_DARTS_MATCH_SAMPLE_H

#include "darts/aims/lanes.h"
#include "darts/match/record.h"
#include "darts/match/usual_aims.h"

enum {
    SITUATION_SCORING,
    SITUATION_UNOPENED,
    SITUATION_FIRST_TARGET,
    SITUATION_FIRST_FINISH = SITUATION_FIRST_TARGET + BED_COUNT,
    SITUATION_COUNT = SITUATION_FIRST_FINISH + (VISIT_MOST_POINTS + 1) * VISIT_DARTS
};

static inline int situation_of(int score, int darts_left)
{
    return score > VISIT_MOST_POINTS
               ? SITUATION_SCORING
               : SITUATION_FIRST_FINISH + score * VISIT_DARTS + darts_left - 1;
}

enum { PADDED_POINTS = 64 }; /* one dart's, up to whole vectors */

typedef struct situation {
    /* These four are worked out for the scatter being tried; the last three only for totals. */
    bed_floats chances;
    double plays_on[PADDED_POINTS]; /* by points */
    double finishes;
    double busts;

    aim_mixture usual; /* empty until a dart may have been thrown here */
    aim_mixture learnt;
    double hits[BED_COUNT]; /* of the darts that have no position */
    int score;
    bool in_totals;
} situation;

typedef struct placed_dart {
    int situation;
    float x;
    float y;
} placed_dart;

/* A visit known by its total alone, from a score low enough that its aims may differ. */
typedef struct low_total {
    int score;
    int points;
    int darts; /* of a finish; 0 if that is not known */
    dart_outcome outcome;
} low_total;

typedef struct match_sample {
    situation situations[SITUATION_COUNT];
    dart_game game;
    bool aim_used[USUAL_AIM_COUNT];
    double high_totals[VISIT_MOST_POINTS + 1];
    low_total *low_totals;
    size_t low_count;
    size_t low_capacity;
    placed_dart *placed;
    size_t placed_count;
    size_t placed_capacity;
    double darts;
    double summed_darts; /* those of them in totals */
    double late_darts;   /* those in visits that began within one dart's points of a finish */
    double bounce_outs;
} match_sample;

/* NULL if memory ran out. */
match_sample *match_sample_new(const dart_game *game);
void match_sample_free(match_sample *sample);

/* Adds a player's darts from the sound legs of a scored match on the sample's board. If its rules
 * are not the sample's, only the visits that they make no difference to count. */
bool match_sample_add(match_sample *sample, const match_record *match, int player, failure *why);

#endif
