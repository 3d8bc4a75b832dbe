/* The odds of a Hearthstone turn, and what else a player may ask about it. */
#ifndef OUTS_CARDS_BOARD_SOLVER_LETHAL_H
#define OUTS_CARDS_BOARD_SOLVER_LETHAL_H

#include "cards/board/rules.h"
#include "search/plan.h"
#include "search/search.h"

enum { LETHAL_MOST_DAMAGE = 999, LETHAL_MOST_NAMES = 64 };

typedef struct lethal_options {
    bool moves, outs, curve, damage, plan;
    uint32_t plan_depth;      /* the most forks on one line of the plan */
    double plan_least_chance; /* a line less likely than this is cut at its next fork */
    search_budget budget;
} lethal_options;

#define LETHAL_DEFAULTS                                                                            \
    ((lethal_options){.plan_depth = 3, .plan_least_chance = 0.001, .budget = SEARCH_USUAL_BUDGET})

/* The kinds of step in a board's plan. A move and a pick have a `plan_detail`. */
enum {
    PLAN_MOVE = PLAN_FIRST_OF_GAME,
    PLAN_PICK,   /* its chance is that of its being the best on offer */
    PLAN_OUTCOME /* outcome `number`, from 1, of the move or the pick before */
};

typedef struct plan_detail {
    board_move move;
    uint32_t branch;  /* of a pick */
    uint64_t state[]; /* packed: the one that it is made in */
} plan_detail;

typedef struct move_odds {
    board_move move;
    odds_range odds;
} move_odds;

typedef struct card_odds {
    const printed_card *card;
    odds_range odds;
} card_odds;

typedef struct card_names {
    uint32_t count;
    const printed_card *cards[LETHAL_MOST_NAMES];
} card_names;

/* Why the odds may not be the whole truth. Only cards that could have a part in the turn count. */
typedef struct lethal_caveats {
    card_names unmodelled, partial;
    card_names in_force;    /* those of `unmodelled` that are at work already, and may hinder */
    card_names pool_askers; /* they may create cards that are not fully modelled */
    card_names blind; /* they turn on what the position does not tell, such as the enemy's hand */
    card_names deck_askers; /* the odds hang on whether copies count when these Discover */
    bool other_rule_is_known;
    mpq_t by_other_rule; /* the odds if they don't */
    bool plan_is_short;  /* the budget ran out before the plan had all the wins behind the odds */
} lethal_caveats;

typedef struct lethal_solution {
    search_stop stop; /* with SEARCH_FINISHED, every range is exact */
    uint64_t states;
    odds_range odds;
    bool has_best;
    board_move best;
    move_odds *moves; /* best first, as are the outs */
    card_odds *outs;
    odds_range *curve; /* against health 1, 2 ... */
    uint32_t move_count, out_count, curve_count;
    int32_t sure_damage, possible_damage;
    bool damage_is_exact;   /* otherwise both may be higher */
    plan_step *plan;        /* after an early stop, its odds are lower bounds */
    plan_step *damage_plan; /* for the sure damage, where both were asked for and no win is known */
    lethal_caveats caveats;
} lethal_solution;

/* `start` is between moves. Stopping early is no failure: see `stop`. Clear `solved` whatever this
 * returns. */
bool lethal_solve(const board_game *game, const board_state *start, const lethal_options *options,
                  lethal_solution *solved, failure *why);
void lethal_solution_clear(lethal_solution *solved);

#endif
