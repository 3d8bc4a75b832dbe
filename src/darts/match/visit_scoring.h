/* Scores one recorded visit, from its darts or from its total. */
#ifndef OUTS_DARTS_VISIT_SCORING_H
#define OUTS_DARTS_VISIT_SCORING_H

#include "darts/match/record.h"
#include "darts/state.h"

typedef struct visit_score {
    dart_state next; /* with fewer than three darts left if the visit is not over */
    int darts_at_double;
    bool doubles_unknown; /* a total that may have held darts at a double */
} visit_score;

/* `state` is the start of a visit, and only the match's `last` one may be left unfinished. Sets the
 * scored part of `visit`; fails if no darts can give what it says. */
bool visit_scoring(const match_record *match, dart_state state, bool last, recorded_visit *visit,
                   visit_score *score, failure *why);

#endif
