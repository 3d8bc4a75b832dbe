/* Where a player stands in a leg, and how a dart moves them on. */
#ifndef OUTS_DARTS_STATE_H
#define OUTS_DARTS_STATE_H

#include "darts/board.h"

typedef struct dart_state {
    int score;
    int darts_left;  /* in this visit, 1 to 3 */
    int visit_start; /* the score that a bust restores */
    bool opened;     /* always true when any bed may open */
} dart_state;

static inline dart_state state_at_visit_start(int score, bool opened)
{
    return (dart_state){score, VISIT_DARTS, score, opened};
}

typedef struct dart_result {
    dart_outcome outcome;
    int points;      /* 0 for a dart that fails to open */
    bool visit_over; /* after a finish or a bust too */
    dart_state next; /* on 0 after a finish */
} dart_result;

dart_result state_after(const dart_rules *rules, dart_state state, dart_bed bed);

/* Whether that many darts, 0 to 3, can score these points. */
bool state_points_possible(const dart_rules *rules, int darts, int points);

/* Whether a player who has opened can finish with at most that many darts, 1 to 3. */
bool state_can_finish(const dart_rules *rules, int score, int darts);

/* Whether the darts already thrown can lead from `visit_start` to `score`. */
bool state_reachable(const dart_rules *rules, dart_state state);

#endif
