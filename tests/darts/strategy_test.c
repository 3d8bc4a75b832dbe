/* The solvers against a plain one that tries every aim of a grid. That grid is coarser than the
 * solvers' own, so it may do somewhat worse, but never better by more than their tolerance. */
#include "support/testing.h"

#include <stdlib.h>

#include "darts/chances.h"
#include "darts/x01/advice.h"
#include "darts/x01/aim_map.h"
#include "darts/x01/duel.h"
#include "darts/x01/match_odds.h"
#include "plain/dense_aims.h"
#include "support/random.h"

static dart_skill skill_of(dart_scatter scatter)
{
    dart_skill skill;
    skill_init(&skill, scatter);
    return skill;
}

static dart_skill zoned_skill(void)
{
    dart_skill skill = skill_of(scatter_round(30));
    skill_set_ring(&skill, ZONE_FIRST_DOUBLE, scatter_round(36));
    skill.zone[ZONE_FIRST_DOUBLE + 1] = (dart_scatter){700, 150, 900, {4, -7}};
    return skill;
}

static dart_strategy *solve(const dart_skill *skill, const dart_game *game,
                            dart_objective objective, int highest)
{
    failure why;
    dart_strategy *strategy = strategy_solve(skill, game, objective, highest, &(watch){0}, &why);
    assert_non_null(strategy);
    return strategy;
}

static void assert_a_little_better(double ours, double plain, double most_gain)
{
    assert_near(ours / plain, 1 + (0.001 - most_gain) / 2, (0.001 + most_gain) / 2);
}

static void compare_legs(dense_aims *aims, const dart_skill *skill, dart_game game,
                         dart_objective objective)
{
    enum { HIGHEST = 13 };
    double expected[HIGHEST + 1];
    double unopened[HIGHEST + 1];
    bool must_open = game.rules.in != RULE_STRAIGHT;
    aims->rules = game.rules;
    dense_solve(aims, objective, HIGHEST, expected, must_open ? unopened : NULL);
    dart_strategy *strategy = solve(skill, &game, objective, HIGHEST);
    for (int score = rules_least_score(&game.rules); score <= HIGHEST; score++) {
        for (int opened = must_open ? 0 : 1; opened <= 1; opened++) {
            assert_a_little_better(
                strategy_best(strategy, state_at_visit_start(score, opened)).expected,
                (opened ? expected : unopened)[score], 0.012);
        }
    }
    strategy_free(strategy);
}

TEST(low_scores_match_the_plain_solver_under_each_rule)
{
    dart_game game = DART_GAME_DEFAULT;
    dart_skill skill = skill_of((dart_scatter){1100, -300, 1500, {3, -6}});
    dense_aims aims = dense_aims_new(&skill, &game, 7, 260);
    for (int i = 0; i < 6; i++) {
        game.rules = (dart_rules){(bed_rule)((i + i / 3) % 3), (bed_rule)(i % 3), BULL_SPLIT};
        compare_legs(&aims, &skill, game, (dart_objective)(i % 2));
    }
    game.rules = (dart_rules){RULE_TREBLE, RULE_TREBLE, BULL_SPLIT};
    compare_legs(&aims, &skill, game, OBJECTIVE_VISITS);
    dense_aims_free(&aims);
}

static dart_state random_state(dice *roll, const dart_rules *rules)
{
    for (;;) {
        int start = (int)dice_between(roll, 2, dice_between(roll, 0, 3) ? 130 : 301);
        int thrown = (int)dice_between(roll, 0, 2);
        dart_state state = {start - (int)dice_between(roll, 0, 60 * (uint32_t)thrown),
                            VISIT_DARTS - thrown, start,
                            rules->in == RULE_STRAIGHT || dice_between(roll, 0, 3) > 0};
        if (state.score >= 2 && state_reachable(rules, state)) {
            return state;
        }
    }
}

/* The expected visits or darts if this dart lands in each bed, by the strategy's later states. */
static void costs_after(const dart_strategy *strategy, dart_objective objective, dart_state state,
                        double costs[BED_COUNT])
{
    for (int bed = 0; bed < BED_COUNT; bed++) {
        dart_result result = state_after(&strategy_game(strategy)->rules, state, (dart_bed)bed);
        double darts = result.outcome == DART_BUSTS ? state.darts_left : 1;
        costs[bed] = objective == OBJECTIVE_DARTS ? darts : result.visit_over;
        if (result.outcome != DART_FINISHES) {
            costs[bed] += strategy_best(strategy, result.next).expected;
        }
    }
}

static double cost_of_aim(const dart_skill *skill, const board_radii *radii, board_point aim,
                          const double costs[BED_COUNT])
{
    double chances[BED_COUNT];
    chances_of_beds(radii, skill_scatter_at(skill, radii, aim), aim, chances);
    double cost = 0;
    for (int bed = 0; bed < BED_COUNT; bed++) {
        cost += chances[bed] * costs[bed];
    }
    return cost;
}

/* Bellman's equation, state by state: the aim earns what is claimed, and no other earns more. */
static void check_states(dart_skill skill, dart_game game, dart_objective objective, double step)
{
    double slack = objective == OBJECTIVE_DARTS ? 3e-3 : 1e-3;
    dart_strategy *strategy = solve(&skill, &game, objective, 301);
    dense_aims aims = dense_aims_new(&skill, &game, step, 170 + 2 * scatter_widest(&skill.usual));
    dice roll = {3};
    for (int i = 0; i < 120; i++) {
        dart_state state = random_state(&roll, &game.rules);
        dart_advice advice = strategy_best(strategy, state);
        double costs[BED_COUNT];
        costs_after(strategy, objective, state, costs);
        assert_near(cost_of_aim(&skill, &game.radii, advice.aim, costs), advice.expected, slack);
        assert_true(advice.expected <= dense_least(&aims, costs, NULL) + slack);

        dart_option other = advice_going_for(strategy, state, (dart_bed)(i % BED_COUNT));
        assert_near(cost_of_aim(&skill, &game.radii, other.aim, costs),
                    advice.expected + other.cost, 2 * slack);
    }
    dense_aims_free(&aims);
    strategy_free(strategy);
}

TEST(no_aim_of_a_grid_beats_the_advice)
{
    dart_game usual = DART_GAME_DEFAULT;
    dart_game soft = {{RULE_MASTER, RULE_MASTER, BULL_FULL}, {{8, 22, 105, 124, 176, 197}}};
    check_states(skill_of(scatter_round(2)), usual, OBJECTIVE_DARTS, 9);
    check_states(skill_of(scatter_round(16)), soft, OBJECTIVE_DARTS, 7);
    check_states(skill_of(scatter_round(150)), usual, OBJECTIVE_VISITS, 18);
    check_states(skill_of((dart_scatter){900, 600, 900, {-8, 2}}), usual, OBJECTIVE_VISITS, 9);
    check_states(zoned_skill(), usual, OBJECTIVE_VISITS, 8);
}

/* That aim lies between two seeds, and was once lost to a deliberate miss. */
TEST(a_very_tight_player_aims_at_the_safe_edge_of_double_1)
{
    dart_skill skill = skill_of(scatter_round(2));
    dart_strategy *strategy = solve(&skill, &DART_GAME_DEFAULT, OBJECTIVE_VISITS, 2);
    dart_advice advice = strategy_best(strategy, state_at_visit_start(2, true));
    assert_string_equal(bed_name(advice.bed), "D1");
    assert_near(point_radius(advice.aim), 169, 1.5);
    assert_near(advice.expected, 1.0023, 0.0005);
    strategy_free(strategy);
}

TEST(the_map_matches_the_cost_of_each_aim)
{
    enum { HALF = 66, SIDE = 2 * HALF + 1 };
    const dart_game game = DART_GAME_DEFAULT;
    const dart_skill skills[] = {zoned_skill(), skill_of(scatter_round(6))};
    dice roll = {4};
    for (size_t i = 0; i < COUNT_OF(skills); i++) {
        dart_strategy *strategy = solve(&skills[i], &game, OBJECTIVE_VISITS, 40);
        dart_state now = {32, 2, 40, true};
        dart_outlook outlook;
        double costs[BED_COUNT];
        outlook_of_state(strategy_visit(strategy, 40), now, &outlook);
        costs_after(strategy, OBJECTIVE_VISITS, now, costs);
        float *map = aim_map(&outlook, 3, HALF);
        for (int j = 0; j < 300; j++) {
            int row = (int)dice_between(&roll, 0, SIDE - 1);
            int column = (int)dice_between(&roll, 0, SIDE - 1);
            board_point aim = {3 * (column - HALF), 3 * (HALF - row)};
            assert_near(costs[BED_MISS] + map[row * SIDE + column],
                        cost_of_aim(&skills[i], &game.radii, aim, costs), 1e-3);
        }
        free(map);
        strategy_free(strategy);
    }
}

static dart_duel *solve_duel(const duellist players[2], const dart_game *game, uint32_t threads)
{
    failure why;
    dart_duel *duel = duel_solve(players, game, &(watch){.threads = threads}, &why);
    assert_non_null(duel);
    return duel;
}

TEST(duels_match_the_plain_solver)
{
    enum { HIGHEST = 7 };
    dart_game game = DART_GAME_DEFAULT;
    duellist players[2] = {{skill_of(scatter_round(32)), HIGHEST, true},
                           {skill_of(scatter_round(40)), HIGHEST, true}};
    dense_aims aims[2] = {dense_aims_new(&players[0].skill, &game, 7, 250),
                          dense_aims_new(&players[1].skill, &game, 8, 270)};
    for (int i = 0; i < 2; i++) {
        game.rules.out = i == 0 ? RULE_DOUBLE : RULE_STRAIGHT;
        aims[0].rules = aims[1].rules = game.rules;
        double wins[(HIGHEST + 1) * (HIGHEST + 1)];
        dense_duel(aims, HIGHEST, wins);
        players[0].score = players[1].score = HIGHEST;
        dart_duel *duel = solve_duel(players, &game, 1);
        for (int pair = 0; pair < 36; pair++) {
            players[0].score = 2 + pair / 6;
            players[1].score = 2 + pair % 6;
            assert_near(duel_win(duel, 0, players),
                        wins[players[0].score * (HIGHEST + 1) + players[1].score], 0.003);
        }
        duel_free(duel);
    }
    dense_aims_free(&aims[0]);
    dense_aims_free(&aims[1]);
}

TEST(sharing_aims_among_like_scores_changes_a_duel_little)
{
    const dart_game game = {{RULE_DOUBLE, RULE_DOUBLE, BULL_SPLIT}, BOARD_RADII_DEFAULT};
    duellist players[2] = {{skill_of(scatter_round(10)), 70, false},
                           {skill_of(scatter_round(17)), 230, true}};
    failure why;
    dart_duel *plain = duel_solve_plainly(players, &game, &(watch){.threads = 1}, &why);
    dart_duel *shared = solve_duel(players, &game, 1);
    for (int own = 2; own <= 71; own++) {
        players[0].opened = own <= 70;
        players[0].score = own <= 70 ? own : 70;
        for (players[1].score = 2; players[1].score <= 230; players[1].score++) {
            assert_near(duel_win(shared, 0, players), duel_win(plain, 0, players), 0.002);
        }
    }
    duel_free(plain);
    duel_free(shared);
}

TEST(a_duel_is_the_same_on_any_threads_and_its_turns_agree_with_it)
{
    const dart_game game = {{RULE_DOUBLE, RULE_DOUBLE, BULL_SPLIT}, BOARD_RADII_DEFAULT};
    duellist players[2] = {{skill_of(scatter_round(9)), 190, false},
                           {skill_of(scatter_round(12)), 20, true}};
    dart_duel *alone = solve_duel(players, &game, 1);
    dart_duel *shared = solve_duel(players, &game, 3);
    dice roll = {5};
    for (int i = 0; i < 30; i++) {
        double win = duel_win(alone, 0, players);
        assert_true(win == duel_win(shared, 0, players));
        duel_turn *turn =
            duel_turn_new(alone, 0, players, state_at_visit_start(players[0].score, i > 0));
        assert_near(turn->win, win, 0.001);
        free(turn);
        players[0].opened = true;
        players[0].score = (int)dice_between(&roll, 2, 190);
        players[1].score = (int)dice_between(&roll, 2, 20);
    }
    duel_free(alone);
    duel_free(shared);
}

static double play_out(const match_prospect *match, int won, int lost, bool begins)
{
    if (won == match->legs_needed[0] || lost == match->legs_needed[1]) {
        return won == match->legs_needed[0];
    }
    double leg = begins ? match->throwing_first : match->throwing_second;
    leg = won + lost == 0 ? match->this_leg : leg;
    return leg * play_out(match, won + 1, lost, !begins) +
           (1 - leg) * play_out(match, won, lost + 1, !begins);
}

TEST(a_match_is_the_sum_over_its_orders_of_legs)
{
    for (int i = 0; i < 50; i++) {
        match_prospect match = {{1 + i % 5, 1 + i / 5 % 5}, i < 25, 0.2, 0.7, 0.45};
        assert_near(match_win(&match), play_out(&match, 0, 0, match.began_this_leg), 1e-12);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(low_scores_match_the_plain_solver_under_each_rule),
        cmocka_unit_test(no_aim_of_a_grid_beats_the_advice),
        cmocka_unit_test(a_very_tight_player_aims_at_the_safe_edge_of_double_1),
        cmocka_unit_test(the_map_matches_the_cost_of_each_aim),
        cmocka_unit_test(duels_match_the_plain_solver),
        cmocka_unit_test(sharing_aims_among_like_scores_changes_a_duel_little),
        cmocka_unit_test(a_duel_is_the_same_on_any_threads_and_its_turns_agree_with_it),
        cmocka_unit_test(a_match_is_the_sum_over_its_orders_of_legs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
