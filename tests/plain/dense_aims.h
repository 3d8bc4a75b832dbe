/* The plain darts solver: every choice tries each aim of a square grid, and each visit is solved
 * afresh. It shares with the engine only the precise bed chances and the rules of a dart. */
#ifndef OUTS_TESTS_DENSE_AIMS_H
#define OUTS_TESTS_DENSE_AIMS_H

#include "darts/x01/strategy.h"

typedef struct dense_aims {
    dart_rules rules;
    size_t count;
    float *chances; /* by bed, then aim; the last aim is a certain miss */
    float *means;
} dense_aims;

/* Aims `step` mm apart, up to `reach` from the centre. */
dense_aims dense_aims_new(const dart_skill *skill, const dart_game *game, double step,
                          double reach);
void dense_aims_free(dense_aims *aims);

/* The least mean of `costs` over the aims. `aim` may be NULL. */
double dense_least(const dense_aims *aims, const double costs[BED_COUNT], size_t *aim);

/* Fills `expected[score]` from the start of a visit, up to `highest`; and `unopened`, unless it is
 * NULL, for a player yet to open. */
void dense_solve(const dense_aims *aims, dart_objective objective, int highest, double *expected,
                 double *unopened);

/* Fills `wins[first * (highest + 1) + second]`, the first player being about to throw. */
void dense_duel(const dense_aims players[2], int highest, double *wins);

#endif
