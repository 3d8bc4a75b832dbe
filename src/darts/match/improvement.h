/* What practice would be worth against one opponent. Each player throws for the fewest darts. */
#ifndef OUTS_DARTS_IMPROVEMENT_H
#define OUTS_DARTS_IMPROVEMENT_H

#include "darts/x01/duel.h"

/* A tighter group has this share of the scatter. */
#define TIGHTER_GROUP 0.9

typedef enum improvement { AS_PLAYED, TIGHTER_SCORING, TIGHTER_DOUBLES, IMPROVEMENTS } improvement;

typedef struct player_prospects {
    double win[IMPROVEMENTS]; /* the share of legs, with the first throw alternating */
    double match_average[IMPROVEMENTS];
} player_prospects;

/* `players` are at the start of a leg. */
bool weigh_improvements(const duellist players[2], const dart_game *game, const watch *watcher,
                        player_prospects prospects[2], failure *why);

#endif
