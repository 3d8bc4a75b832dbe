/* The figures that players quote for a skill, and the skill that has given figures. All are for
 * legs of 501. `average` is always under the usual rules and on the usual board. */
#ifndef OUTS_DARTS_AVERAGE_H
#define OUTS_DARTS_AVERAGE_H

#include "core/watch.h"
#include "darts/game.h"
#include "darts/skill.h"

enum { FIGURES_START = 501 };

bool average_of_skill(const dart_skill *skill, const watch *watcher, double *average, failure *why);
bool figures_of_skill(const dart_skill *skill, const dart_game *game, const watch *watcher,
                      skill_figures *figures, failure *why);

/* The share of darts aimed at the middle of D20 that hit it. */
double doubles_rate(const dart_scatter *scatter, const board_radii *radii);

/* The round scatter's sigma that has that rate. */
bool sigma_of_doubles(double rate, const board_radii *radii, double *sigma, failure *why);

/* Whether the best scoring aim is in the trebles' zone. If memory runs out, it is taken to be. */
bool skill_scores_at_trebles(const dart_skill *skill, const dart_game *game);

/* A round scatter, with another for the doubles and the bull if `doubles_sigma` is above 0 or there
 * is a first nine beside an average. `*eased` says that the doubles had to be brought nearer to
 * the rest. Sigmas are rounded as json_from_skill rounds them, so the skill can be saved as it is.
 */
bool skill_of_figures(const skill_figures *wanted, double doubles_sigma, const dart_game *game,
                      const watch *watcher, dart_skill *skill, bool *eased, failure *why);

#endif
