#include "cards/board/solver/solver.h"

survey solver_survey(board_solver *work, const board_state *position)
{
    appraisal *known = &work->known;
    reach_find(&known->reach, &work->notes, position, REACH_UNTIL_A_POOL);
    damage_bound_find(&known->bound, &known->reach);
    return (survey){.position = position,
                    .seen = reach_sight(&known->reach),
                    .may_win = known->bound.most >= board_enemy_left(position)};
}

bool solver_weigh(board_solver *work, const survey *known, const board_state *state,
                  mpq_srcptr wanted, odds_range *odds)
{
    if (!known->may_win) {
        mpq_set_ui(odds->upper, 0, 1);
        return true;
    }
    board_goal from = {.state = state, .seen = known->seen, .is_asked = state == known->position};
    search_goal goal = {&from, NODE_CHOICE, odds, wanted};
    work->recalls += work->has_stopped && !wanted;
    return work->has_stopped && !wanted ? search_recall(work->run, &goal)
                                        : search_solve(work->run, &goal, 1, NULL);
}

bool solver_weigh_position(board_solver *work, const board_state *position, mpq_srcptr wanted,
                           odds_range *odds)
{
    survey known = solver_survey(work, position);
    return solver_weigh(work, &known, position, wanted, odds);
}
