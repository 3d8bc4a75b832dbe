/* The most damage that the rest of the turn can deal to the enemy hero. Each item in reach is
 * valued as if every other helped it, and a knapsack then finds the best that the mana can buy. */
#ifndef OUTS_CARDS_BOARD_BOUND_DAMAGE_BOUND_H
#define OUTS_CARDS_BOARD_BOUND_DAMAGE_BOUND_H

#include "cards/board/bound/reach.h"
#include "cards/board/rules.h"

enum { NO_BOUND = 1 << 20, KNAPSACK_MOST_MANA = 24 };

typedef struct damage_bound {
    int32_t most;      /* or NO_BOUND */
    int32_t from_hand; /* a guess at the most with no card drawn, and no text that has no bound */

    /* The rest is for the calls below. */
    int32_t free_damage; /* what costs no mana */
    int32_t absorbed;    /* by Taunts, and already taken off that */
    int32_t mana;
    int32_t best[KNAPSACK_MOST_MANA + 1]; /* what so much mana can buy */
    int32_t best_from_hand[KNAPSACK_MOST_MANA + 1];
    int32_t best_of_all[KNAPSACK_MOST_MANA + 1]; /* likewise, with fetching paid for */
    int32_t values[REACH_MOST_ITEMS];
    int32_t guesses[REACH_MOST_ITEMS]; /* the values for `from_hand` */
    int32_t net_prices[REACH_MOST_ITEMS];
} damage_bound;

void damage_bound_find(damage_bound *bound, const turn_reach *reach);

/* The bound on the lines that use an item. If `most` is NO_BOUND, only on those that start so. */
int32_t damage_bound_with(const damage_bound *bound, const turn_reach *reach, uint32_t item);

/* A guess at how far `from_hand` falls if an item is used. */
int32_t damage_bound_waste(const damage_bound *bound, uint32_t item);

/* The bound on the lines that start with a move. */
int32_t damage_bound_after(const damage_bound *bound, const turn_reach *reach, board_move move);

#endif
