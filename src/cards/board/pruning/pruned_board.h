/* The board as the search plays it: by the rules, less what the bound and the thinning rule out. */
#ifndef OUTS_CARDS_BOARD_PRUNING_PRUNED_BOARD_H
#define OUTS_CARDS_BOARD_PRUNING_PRUNED_BOARD_H

#include "cards/board/pruning/findings.h"
#include "cards/board/pruning/restriction.h"
#include "search/game.h"

typedef struct pruned_board {
    board_game game; /* it stops at text that is not modelled */
    const board_state *start;
    board_findings *findings;
} pruned_board;

/* What a search_goal is `from`. The goal's kind is ignored. */
typedef struct board_goal {
    const board_state *state; /* with no card that the start could not lead to */
    const board_move *move;   /* to make first, or NULL */
    restriction kept;         /* which the state has been made ready for */
    sight seen;               /* at least all that the cards in reach see, in that restriction */
    bool is_asked;            /* it is a position of the request, and no step of a plan */
    bool is_as_drawn; /* it keeps its dead cards, as the search's own state does after a draw */
} board_goal;

/* It borrows `findings`, and `start`, which is between moves. */
void pruned_board_init(pruned_board *made, const board_game *game, const board_state *start,
                       board_findings *findings);

/* It borrows `board`. */
search_game pruned_board_game(const pruned_board *board);

#endif
