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
                  odds_range *odds)
{
    board_goal from = {.state = state, .seen = known->seen};
    search_goal goal = {&from, NODE_CHOICE, odds, NULL};
    if (!solver_only_recalls(work)) {
        return search_solve(work->run, &goal, 1, NULL);
    }
    work->recalls++;
    bool done = search_recall(work->run, &goal);
    from.is_as_drawn = true;
    return done && (odds_range_is_exact(odds) || search_recall(work->run, &goal));
}

bool solver_weigh_position(board_solver *work, search_turn *turn, uint32_t shares,
                           const survey *known, mpq_srcptr wanted, odds_range *odds)
{
    if (!known->may_win) {
        mpq_set_ui(odds->upper, 0, 1);
    }
    if (odds_range_is_exact(odds)) {
        return true;
    }
    board_goal from = {.state = known->position, .seen = known->seen, .is_asked = true};
    search_goal goal = {&from, NODE_CHOICE, odds, wanted};
    return search_take_turn(work->run, turn, shares, &goal, 1, NULL);
}
