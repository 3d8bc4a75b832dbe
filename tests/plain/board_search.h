/* Expectimax on the board's rules with no pruning: every legal move, in every place, and a memo of
 * whole states. It is the reference for the tuned search. */
#ifndef OUTS_TESTS_PLAIN_BOARD_SEARCH_H
#define OUTS_TESTS_PLAIN_BOARD_SEARCH_H

#include <jansson.h>

#include "cards/board/rules.h"
#include "core/exact.h"

typedef struct plain_board_search {
    board_game game;
    json_t *memo;
    uint64_t states, most_states;
    uint32_t depth;
    bool
        gave_up; /* at `most_states`, or on a line that the rules cut off; odds then mean nothing */
} plain_board_search;

void plain_board_init(plain_board_search *search, const board_game *game, uint64_t most_states);
void plain_board_clear(plain_board_search *search);

/* The state may be in the middle of a move. */
void plain_board_odds(plain_board_search *search, const board_state *state, mpq_t odds);

#endif
