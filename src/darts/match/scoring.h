/* Replays a recorded match under its rules: who won what, each player's figures, and whose turn it
 * is. A leg that doesn't add up gets a fault, and the others still count. */
#ifndef OUTS_DARTS_SCORING_H
#define OUTS_DARTS_SCORING_H

#include "darts/match/record.h"
#include "darts/state.h"

typedef struct player_standing {
    dart_state state; /* in the leg in play, or at the end of the last one */
    int legs;         /* in the set in play */
    int legs_won;     /* in all the sets */
    int sets;
    int points;
    int darts;
    int first_nine_points;
    int first_nine_darts;
    int doubles_thrown;
    int doubles_hit;
    bool doubles_unknown; /* some total hides how many were thrown */
    int highest_finish;
} player_standing;

typedef struct match_standing {
    player_standing players[RECORD_MOST_PLAYERS];
    int winner;   /* NOBODY while the match goes on */
    int to_throw; /* NOBODY once it is won */
    int starter;  /* of the leg in play */
    size_t faulty_legs;
} match_standing;

/* Splits unmarked legs and finds an unstated start or opening rule, then scores. Fails only for
 * want of memory. */
bool match_score(match_record *match, match_standing *standing, failure *why);

#endif
