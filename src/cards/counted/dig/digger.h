/* Solves a simple dig within a budget. It remembers states from call to call. */
#ifndef OUTS_CARDS_COUNTED_DIG_DIGGER_H
#define OUTS_CARDS_COUNTED_DIG_DIGGER_H

#include "cards/counted/game.h"
#include "search/search.h"

typedef struct digger digger;

/* Leaves `*made` NULL if the turn is no simple dig. False if memory ran out. With `induces`, it
 * goes straight to the induction, which is otherwise kept for a long dig. */
bool digger_new(digger **made, const game *rules, const search_budget *budget, bool induces,
                const odds_range *headline);
void digger_free(digger *gone);

/* These are like search_take_turn, search_stopped and search_states. */
bool digger_take_turn(digger *run, search_turn *turn, uint32_t shares, const search_goal *goals,
                      uint32_t count, odds_range *best);
search_stop digger_stopped(const digger *run);
uint64_t digger_states(const digger *run);

#endif
