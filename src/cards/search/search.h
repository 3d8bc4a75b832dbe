/* The exact search, as the rest of the engine sees it. It remembers states from call to call, and
 * all its calls share one budget. */
#ifndef OUTS_CARDS_SEARCH_SEARCH_H
#define OUTS_CARDS_SEARCH_SEARCH_H

#include "cards/game/game.h"
#include "cards/solve.h"

typedef struct search search;

/* A state, where the rules left it, and the bounds to tighten on its odds. */
typedef struct goal {
    const turn_state *from;
    flow waits;
    odds_range *odds;
} goal;

/* NULL if memory ran out. It borrows its arguments, and reports `headline` as its progress. */
search *search_new(const game *rules, const solve_options *options, const odds_range *headline);
void search_free(search *gone);

/* Works until every goal is exact or the search stops. Unless `best` is NULL, it keeps the bounds
 * of the best of them. False if memory ran out. */
bool search_solve(search *run, const goal *goals, uint32_t count, odds_range *best);

solve_stop search_stop(const search *run);
uint64_t search_states(const search *run);

#endif
