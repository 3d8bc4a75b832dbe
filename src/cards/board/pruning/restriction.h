/* A win that needs no luck is found far sooner by a search that follows no fork. A draw forks, so
 * that search may take the deck for blanks, as long as nothing can tell. */
#ifndef OUTS_CARDS_BOARD_PRUNING_RESTRICTION_H
#define OUTS_CARDS_BOARD_PRUNING_RESTRICTION_H

#include "cards/board/bound/reach.h"

typedef enum restriction {
    RESTRICTION_NONE,
    RESTRICTION_NO_LUCK,
    RESTRICTION_ANY_DRAW /* no luck, with a deck of blanks */
} restriction;

/* Turns the deck into blanks, but for the cards that might hinder a win. */
void restriction_blank_deck(board_state *state, turn_notes *notes);

/* Does that, and gives up the cards in
 * hand that could tell a blank from another. A sure win is then one with the real deck too, and
 * sees only `seen`. False if something else could tell, or if no card is drawn. `reach` is scratch.
 */
bool restriction_blank_draws(board_state *state, turn_notes *notes, turn_reach *reach, sight *seen);

/* Whether a line goes on through the fork that the state waits at, or counts as lost. */
bool restriction_follows(restriction kept, const board_state *state, const board_wait *wait);

#endif
