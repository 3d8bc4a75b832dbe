/* What the bound says of a state: whether it may be won, which of its cards are dead, and what the
 * others can see. docs/internals/board-search.md gives the reason for each rule. */
#ifndef OUTS_CARDS_BOARD_PRUNING_APPRAISAL_H
#define OUTS_CARDS_BOARD_PRUNING_APPRAISAL_H

#include "cards/board/bound/damage_bound.h"

/* A bound that is so far above a win seldom rules out a card or a move. */
enum { USELESS_SLACK = 10 };

/* In the middle of a move, no card is found dead. */
typedef struct appraisal {
    turn_reach reach;
    damage_bound bound;
    sight seen;
    entity_set dead; /* the cards in the hand and the deck that no winning line plays */
    int32_t most;    /* the bound, or as far as it had grown when that was given up */
    int32_t needed;  /* the damage that wins */
} appraisal;

/* Each of these three is false if it rules a win out. */

/* Enough to key the state and to order it. */
bool appraise_state(appraisal *made, turn_notes *notes, const board_state *state);

/* With more patience, so as to thin its moves too. */
bool appraise_moves(appraisal *made, turn_notes *notes, const board_state *state);

/* By guesswork, as if no card were drawn; `seen` is a guess too. */
bool appraise_hand(appraisal *made, turn_notes *notes, const board_state *state);

/* Only enough to order the state; it takes no bound. */
void appraise_order(appraisal *made, turn_notes *notes, const board_state *state);

#endif
