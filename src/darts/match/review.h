/* A scored match of two players, weighed by a duel between them. */
#ifndef OUTS_DARTS_REVIEW_H
#define OUTS_DARTS_REVIEW_H

#include "darts/match/record.h"
#include "darts/x01/duel.h"

enum { REVIEW_MOST_CHOICES = 10 };

/* The first player's chance to win the leg. */
typedef struct visit_chances {
    double before;
    double after;
} visit_chances;

/* A dart that was meant for another bed than the best one. */
typedef struct costly_choice {
    size_t leg;
    size_t visit; /* within the leg */
    int player;
    dart_state state;
    int against;
    dart_bed bed;
    dart_bed best;
    double cost; /* in the chance to win the leg */
} costly_choice;

typedef struct match_review {
    visit_chances *chances; /* by visit of the match; for free(), even after a failure */
    costly_choice choices[REVIEW_MOST_CHOICES]; /* the dearest, in order */
    size_t choice_count;
} match_review;

/* `players` are at the start of a leg, and the first is the duel's `side`. */
bool review_match(const match_record *match, const duellist players[2], const dart_duel *duel,
                  int side, const watch *watcher, match_review *review, failure *why);

#endif
