/* Moves that need not be tried, and cards that need not be told apart.
 * docs/internals/board-search.md gives the reason for each rule. */
#ifndef OUTS_CARDS_BOARD_PRUNING_THINNING_H
#define OUTS_CARDS_BOARD_PRUNING_THINNING_H

#include "cards/board/pruning/appraisal.h"

/* Lists the legal moves, less those that differ from another in nothing that is seen. */
uint32_t distinct_moves(const board_game *game, board_state *state, sight seen,
                        board_move moves[BOARD_MOST_MOVES]);

/* Lists the moves that are worth trying, and returns how many. */
uint32_t thinned_moves(const board_game *game, board_state *state, const appraisal *known,
                       board_move moves[BOARD_MOST_MOVES]);

/* The cards are in the hand or the deck. */
void make_blanks(board_state *state, entity_set cards);

/* Turns the dead cards into blanks, where nothing can tell. */
void blank_dead_cards(board_state *state, const appraisal *known);

#endif
