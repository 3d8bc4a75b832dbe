/* The exact search, as the rest of the engine sees it. It remembers states from call to call, and
 * all its calls share one budget. */
#ifndef OUTS_CARDS_SEARCH_SEARCH_H
#define OUTS_CARDS_SEARCH_SEARCH_H

#include "cards/game.h"
#include "cards/solve.h"

typedef struct search search;

/* A state, where the rules left it, and the bounds to tighten on its odds. */
typedef struct goal {
    const turn_state *from;
    flow waits;
    odds_range *odds;
} goal;

/* NULL if memory ran out. It borrows both arguments. */
search *search_new(const game *rules, const solve_options *options);
void search_free(search *gone);

/* Works until every goal is exact or the search stops. Progress is reported on `headline`. False
 * if memory ran out. */
bool search_solve(search *run, const goal *goals, uint32_t count, const odds_range *headline);

solve_stop search_stop(const search *run);
uint64_t search_states(const search *run);

#endif
