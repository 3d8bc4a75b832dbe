/* The best play from every state of a leg, for a player on their own. Scores are solved from the
 * lowest up. A bust or three misses make a score's cost depend on itself, linearly for given aims,
 * so solving for it and choosing the aims again settles in a few rounds. */
#ifndef OUTS_DARTS_STRATEGY_H
#define OUTS_DARTS_STRATEGY_H

#include "core/failure.h"
#include "core/watch.h"
#include "darts/play/preference.h"

enum { STRATEGY_HIGHEST_SCORE = 3001 };

typedef struct dart_game {
    dart_rules rules;
    board_radii radii;
} dart_game;

#define DART_GAME_DEFAULT ((dart_game){DART_RULES_DEFAULT, BOARD_RADII_DEFAULT})

bool game_equal(const dart_game *first, const dart_game *second);

typedef enum dart_objective { OBJECTIVE_VISITS, OBJECTIVE_DARTS } dart_objective;

/* In the enum's order, ending with NULL. */
extern const char *const objective_names[];

typedef struct dart_advice {
    board_point aim;
    dart_bed bed;    /* what it is meant to hit */
    double expected; /* with the best play */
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

/* What to add to a cost in a visit's table to get the expected visits or darts. */
double strategy_cost_in_hand(const dart_strategy *strategy, dart_state state);

/* The state must be reachable and within the strategy. */
dart_advice strategy_best(const dart_strategy *strategy, dart_state state);

#endif
