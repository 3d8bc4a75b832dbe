/* Two players, each throwing to win the leg against the other's score. A visit is solved as for a
 * lone player, with the chance to lose as its cost. */
#ifndef OUTS_DARTS_DUEL_H
#define OUTS_DARTS_DUEL_H

#include "darts/x01/strategy.h"

enum { DUEL_HIGHEST_SCORE = 1001 };

typedef struct duellist {
    dart_skill skill;
    int score; /* at the start of their visit */
    bool opened;
} duellist;

/* Threads may share one. */
typedef struct dart_duel dart_duel;

/* Solves every pair of scores that can follow, with either player to throw. NULL if memory ran out
 * or the work was cancelled. */
dart_duel *duel_solve(const duellist players[2], const dart_game *game, const watch *watcher,
                      failure *why);

/* The same, with the aims chosen afresh against every opposing score. */
dart_duel *duel_solve_plainly(const duellist players[2], const dart_game *game,
                              const watch *watcher, failure *why);
void duel_free(dart_duel *duel);

/* Whether the duel holds this position, with `players[0]` as its player `side`. */
bool duel_covers(const dart_duel *duel, const duellist players[2], const dart_game *game, int side);

/* The chance that `players[0]`, who is `side`, wins when about to begin a visit. */
double duel_win(const dart_duel *duel, int side, const duellist players[2]);

/* The visit in hand. Its table's costs are chances to lose, plus a trace of the visits that the
 * player would need alone, so that advice is still sensible once the leg is as good as decided. */
typedef struct duel_turn {
    visit_terms terms;
    visit_table table;
    double win;
    double ends[DUEL_HIGHEST_SCORE + 1];
} duel_turn;

/* `state` is that of `players[0]`. For free(); NULL if memory ran out. */
duel_turn *duel_turn_new(const dart_duel *duel, int side, const duellist players[2],
                         dart_state state);

#endif
