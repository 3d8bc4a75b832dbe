/* A win that needs no luck is found far sooner by a search that follows no fork. A draw or a
 * Discover forks, so that search may take new cards for blanks, as long as nothing can tell. */
#ifndef OUTS_CARDS_BOARD_PRUNING_RESTRICTION_H
#define OUTS_CARDS_BOARD_PRUNING_RESTRICTION_H

#include "cards/board/bound/reach.h"
#include "cards/board/rules.h"

typedef enum restriction {
    RESTRICTION_NONE,
    RESTRICTION_BLANKS,  /* no luck, and blanks for the cards of the deck and of pools */
    RESTRICTION_NO_LUCK, /* a line has no fork before its last blow */
    /* Each step from there allows one doubling of the branches, all of which must be won. These pay
     * for the widest pool. */
    RESTRICTION_FEW_FORKS = RESTRICTION_NO_LUCK + 12
} restriction;

/* Turns the deck into blanks, but for the cards that might hinder a win. */
void restriction_blank_deck(board_state *state, turn_notes *notes);

/* Does that, and gives up the cards in hand that could tell a blank from another. A sure win is
 * then one with the real cards too, and sees only `seen`. False if something else could tell, or if
 * no new card may come. `reach` is scratch. */
bool restriction_blank_new_cards(board_state *state, turn_notes *notes, turn_reach *reach,
                                 sight *seen);

/* What is left of `kept` beyond a fork. It is the same unless it has paid for that fork. */
restriction restriction_after(restriction kept, const board_wait *wait);

/* Whether a line may go on through the fork that the state waits at. If not, it counts as lost. */
bool restriction_follows(restriction kept, const board_state *state, const board_wait *wait);

/* Takes that branch of such a fork, but a blank from a pool where `kept` has blanks. */
void restriction_answer(restriction kept, board_state *state, const board_wait *wait,
                        uint32_t branch);

/* A Discover shows three cards, so two can be passed over. */
typedef struct harmful_cards {
    uint32_t count;
    const printed_card *cards[2];
} harmful_cards;

/* For a pool that RESTRICTION_BLANKS follows: whether the player is sure to get a card that is as
 * good as a blank, if they take none of `avoided`. It reads the whole pool. */
bool restriction_gets_blank(turn_notes *notes, const board_wait *wait, harmful_cards *avoided);

#endif
