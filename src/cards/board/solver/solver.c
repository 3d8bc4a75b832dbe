#include "cards/board/solver/solver.h"

bool solver_survey(board_solver *work, const board_state *position)
{
    appraisal *known = &work->known;
    reach_find(&known->reach, &work->notes, position, REACH_UNTIL_A_POOL);
    damage_bound_find(&known->bound, &known->reach);
    work->seen = reach_sight(&known->reach);
    return known->bound.most >= board_enemy_left(position);
}

bool solver_weigh(board_solver *work, const board_state *state, mpq_srcptr wanted, odds_range *odds)
{
    board_goal from = {.state = state, .seen = work->seen};
    search_goal goal = {&from, NODE_CHOICE, odds, wanted};
    work->recalls += work->has_stopped && !wanted;
    return work->has_stopped && !wanted ? search_recall(work->run, &goal)
                                        : search_solve(work->run, &goal, 1, NULL);
}

bool solver_weigh_position(board_solver *work, const board_state *position, mpq_srcptr wanted,
                           odds_range *odds)
{
    if (!solver_survey(work, position)) {
        mpq_set_ui(odds->upper, 0, 1);
        return true;
    }
    return solver_weigh(work, position, wanted, odds);
}
