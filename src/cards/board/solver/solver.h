/* What the parts of the solver share. Each call that returns a bool fails only for lack of memory.
 */
#ifndef OUTS_CARDS_BOARD_SOLVER_SOLVER_H
#define OUTS_CARDS_BOARD_SOLVER_SOLVER_H

#include "cards/board/pruning/pruned_board.h"
#include "cards/board/pruning/thinning.h"
#include "cards/board/solver/lethal.h"

typedef struct board_solver {
    const board_game *game; /* as cards.play has it */
    const board_state *start;
    const lethal_options *options;
    lethal_solution *solved;
    pruned_board pruned;
    board_findings findings;
    searcher *run;
    bool plans_a_bound; /* the odds that a plan must keep are not known to be the best */
    uint64_t recalls;   /* from the memo, which take time though they count as no states */
    turn_notes notes;
    uint8_t out_piles[MOST_ENTITIES]; /* the slot in the deck of each out, until they are sorted */
    int32_t unsure_damage, impossible_damage; /* the least that has been shown to be so */

    /* Scratch. */
    appraisal known;
    board_state trial;
    board_wait wait;
    board_move moves[BOARD_MOST_MOVES];
} board_solver;

/* What is known of a position before any search, and so of all that it leads to. */
typedef struct survey {
    const board_state *position;
    sight seen;
    bool may_win;
} survey;

/* Follows the reach of a position further than the search would. */
survey solver_survey(board_solver *work, const board_state *position);

/* Whether a plan may ask the search only for the bounds that it has. */
static inline bool solver_only_recalls(const board_solver *work)
{
    return work->plans_a_bound || search_stopped(work->run) != SEARCH_FINISHED;
}

/* Tightens `odds` as a search_goal does, for a state that the surveyed position leads to. */
bool solver_weigh(board_solver *work, const survey *known, const board_state *state,
                  odds_range *odds);

/* Gives a position of the request one of the turn's `shares`. */
bool solver_weigh_position(board_solver *work, search_turn *turn, uint32_t shares,
                           const survey *known, mpq_srcptr wanted, odds_range *odds);

enum { LINE_MOST_MOVES = 200 };

/* Moves of which only the last may depend on chance. */
typedef struct move_line {
    uint32_t count;
    board_move moves[LINE_MOST_MOVES];
    bool for_any_cards; /* it goes on through its draws and Discovers, which bring blanks */
} move_line;

/* What a line is looked for with. */
typedef struct line_finder {
    board_solver *work;
    sight seen;        /* from the survey of a position that leads to the line's start */
    mpq_srcptr wanted; /* the odds that it must keep */
} line_finder;

/* A line up to a win or a fork, with no needless move. It may be cut short, even to nothing, if the
 * search has stopped. */
bool line_find(const line_finder *finder, const board_state *from, move_line *found);

/* Likewise, but empty unless it wins with no luck. */
bool sure_line_find(board_solver *work, const board_state *from, move_line *found);

/* Of the `count` picks that a state waits for, or else of the solver's `moves`, one that keeps the
 * odds. It is `count` if the search stops before it finds one. */
bool line_choose(const line_finder *finder, const board_state *state, uint32_t count,
                 uint32_t *chosen);

/* A win reads best, then damage, and a minion on the right. A fork may as well wait. */
int32_t line_appeal(board_solver *work, const board_state *state, board_move move);

/* Moves of different states have the same number if a request would write them alike. */
uint32_t line_move_number(const board_state *state, board_move move);

/* For a move of a line that has been changed. Its slot may hold another card by now, and that does
 * no harm; a place beyond the row is moved to its end. */
bool line_is_legal(board_solver *work, board_state *state, board_move *move);

/* `odds` is a lower bound that the search has proved for the surveyed position. */
bool solver_plan(board_solver *work, const survey *from, mpq_srcptr odds, plan_step **plan);

/* For those of the first moves, the outs, the curve and the damage that the options ask for. */
bool variations_list(board_solver *work, const survey *start);
bool variations_weigh(board_solver *work, const survey *start, search_turn *turn);
void variations_sort(lethal_solution *solved);

/* The line for the sure damage. */
bool variations_plan_damage(board_solver *work);

/* From the start, and from the search's findings. */
void caveats_find(board_solver *work);

#endif
