/* The chance to win a first-to-N match, from the chances to win a leg. */
#ifndef OUTS_DARTS_MATCH_ODDS_H
#define OUTS_DARTS_MATCH_ODDS_H

#include <stdbool.h>

enum { MATCH_MOST_LEGS = 1000 };

/* A match from the leg in play, seen by one player. The first throw alternates. */
typedef struct match_prospect {
    int legs_needed[2]; /* by the player and by the other, 1 to MATCH_MOST_LEGS */
    bool began_this_leg;
    double this_leg; /* the player's chances to win a leg */
    double throwing_first;
    double throwing_second;
} match_prospect;

double match_win(const match_prospect *match);

#endif
