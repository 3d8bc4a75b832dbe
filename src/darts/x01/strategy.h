/* The best play from every state of a leg, for a player on their own. Scores are solved from the
 * lowest up. A bust or three misses make a score's cost depend on itself, linearly for given aims,
 * so solving for it and choosing the aims again settles in a few rounds. */
#ifndef OUTS_DARTS_STRATEGY_H
#define OUTS_DARTS_STRATEGY_H

#include "core/failure.h"
#include "core/watch.h"
#include "darts/game.h"
#include "darts/x01/preference.h"

enum { STRATEGY_HIGHEST_SCORE = 3001 };

/* The last is the best chance to finish in the visit in hand. Its costs are chances not to, with a
 * trace of the visits needed afterwards to choose among aims that have the same chance. */
typedef enum dart_objective { OBJECTIVE_VISITS, OBJECTIVE_DARTS, OBJECTIVE_FINISH } dart_objective;

/* In the enum's order, ending with NULL. */
extern const char *const objective_names[];

typedef struct dart_advice {
    board_point aim;
    dart_bed bed;    /* what it is meant to hit */
    double expected; /* darts, or else visits, with the best play */
    double finish;   /* the chance to finish in this visit when so advised */
    double cost;     /* of this aim, more than the best one's */
    aim_node node;
} dart_advice;

/* Threads may share one. */
typedef struct dart_strategy dart_strategy;

/* For scores up to `highest`. NULL if memory ran out or the work was cancelled. */
dart_strategy *strategy_solve(const dart_skill *skill, const dart_game *game,
                              dart_objective objective, int highest, const watch *watcher,
                              failure *why);
void strategy_free(dart_strategy *strategy);

/* The expected visits or darts from the start of a visit, when nothing else is wanted. */
bool strategy_expected(const dart_skill *skill, const dart_game *game, dart_objective objective,
                       int score, const watch *watcher, double *expected, failure *why);

bool strategy_covers(const dart_strategy *strategy, const dart_skill *skill, const dart_game *game,
                     dart_objective objective, int score);

const dart_game *strategy_game(const dart_strategy *strategy);
const visit_table *strategy_visit(const dart_strategy *strategy, int visit_start);
preferences *strategy_preferences(const dart_strategy *strategy);

/* The state must be reachable and within the strategy. */
dart_advice strategy_best(const dart_strategy *strategy, dart_state state);

#endif
