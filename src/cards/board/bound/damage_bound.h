/* The most damage that the rest of the turn can deal to the enemy hero. A knapsack finds the best
 * items of the reach that the mana can buy, with no more new cards than those items bring. */
#ifndef OUTS_CARDS_BOARD_BOUND_DAMAGE_BOUND_H
#define OUTS_CARDS_BOARD_BOUND_DAMAGE_BOUND_H

#include "cards/board/bound/reach.h"
#include "cards/board/rules.h"

/* The last count of cards stands for any number. */
enum { NO_BOUND = 1 << 20, KNAPSACK_MOST_MANA = 24, KNAPSACK_CARDS = 8 };

/* The most damage for so much mana, by a count of cards. */
typedef int16_t knapsack[KNAPSACK_MOST_MANA + 1][KNAPSACK_CARDS];

typedef struct damage_bound {
    int32_t most;      /* or NO_BOUND */
    int32_t from_hand; /* a guess at the most with no card drawn, and no text that has no bound */

    /* The rest is for the calls below. */
    int32_t free_damage; /* what costs no mana and no card */
    int32_t free_cards;
    int32_t total;       /* if there were no Taunts */
    int32_t absorbed;    /* by Taunts, if any attack gets past them */
    int32_t past_taunts; /* the most without that */
    int32_t mana;
    knapsack bringing; /* of the items that bring at least so many cards */
    knapsack needing;  /* of those that need at most so many */
    int32_t best_from_hand[KNAPSACK_MOST_MANA + 1];
    int16_t prices[REACH_MOST_ITEMS]; /* less the mana that comes back */
} damage_bound;

void damage_bound_find(damage_bound *bound, const turn_reach *reach);

/* The bound on the lines that use an item. */
int32_t damage_bound_with(const damage_bound *bound, const turn_reach *reach, uint32_t item);

/* A guess at how far `from_hand` falls if an item is used. */
int32_t damage_bound_waste(const damage_bound *bound, const turn_reach *reach, uint32_t item);

/* The bound on the lines that start with a move. */
int32_t damage_bound_after(const damage_bound *bound, const turn_reach *reach, board_move move);

#endif
