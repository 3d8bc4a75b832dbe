/* Follows plans under the plain rules, against every order of a small deck. */
#include <stdio.h>
#include <string.h>

#include "cards/counted/solve.h"
#include "plain/card_rules.h"
#include "support/positions.h"
#include "support/testing.h"

typedef struct play_out {
    plain_table table;
    const plan_step *plan;
    mpq_t wins; /* over all orders */
    uint32_t orders;
    bool unclear; /* two known cards of one name, which a plan does not tell apart, were in play */
} play_out;

static bool names(const play_out *game, const plan_step *step, const plain_option *option)
{
    const char *name = plain_name(&game->table, option);
    bool numbered = step->kind != PLAN_TAKE && step->kind != PLAN_REVEAL;
    return step->kind == option->kind && (!numbered || step->number == (uint32_t)option->number) &&
           (!name || (step->card && strcmp(step->card, name) == 0));
}

/* A plan leaves out the chances that can no longer matter. */
static const plan_step *step_after(const play_out *game, const plan_step *step,
                                   const plain_option *chance)
{
    const plan_step *last = &step->next[step->next_count - 1];
    for (const plan_step *next = step->next; next <= last; next++) {
        if (names(game, next, chance)) {
            return next;
        }
    }
    return last->kind == PLAN_OTHERWISE ? last : step;
}

static bool has_twin(const plain_options *options, int place)
{
    for (int i = 0; i < options->count; i++) {
        const plain_option *one = &options->items[i];
        const plain_option *other = &options->items[place];
        if (i != place && one->card >= 0 && one->card == other->card &&
            one->number == other->number && one->kind != PLAN_REVEAL) {
            return true;
        }
    }
    return false;
}

static int chosen(play_out *game, const plan_step *step, const plain_options *options)
{
    assert_int_equal(step->next_count, 1);
    for (int i = 0; i < options->count; i++) {
        if (names(game, step->next, &options->items[i])) {
            game->unclear |= has_twin(options, i);
            return i;
        }
    }
    assert_true(game->unclear);
    return -1;
}

static void play_on(play_out *game, const plan_step *step, const plain_state *now,
                    const plain_option *move, plain_script *script, const mpq_t chance)
{
    plain_state after = *now;
    plain_options options;
    plain_result result = plain_move(&game->table, &after, move, script, &options);
    if (result == PLAIN_WON) {
        mpq_add(game->wins, game->wins, chance);
    } else if (step->next->kind == PLAN_LOSS || game->unclear) {
        return;
    } else if (result == PLAIN_GOES_ON) {
        plain_moves(&game->table, &after, &options);
        int next = chosen(game, step, &options);
        if (next >= 0) {
            play_on(game, step->next, &after, &options.items[next], &(plain_script){0}, chance);
        }
    } else if (result == PLAIN_ASKS && options.items[0].weight == 0) {
        script->picks[script->count++] = chosen(game, step, &options);
        if (!game->unclear) {
            play_on(game, step->next, now, move, script, chance);
        }
        script->count--;
    } else {
        assert_int_equal(result, PLAIN_ASKS);
        unsigned long total = 0;
        for (int i = 0; i < options.count; i++) {
            total += (unsigned long)options.items[i].weight;
            game->unclear |= has_twin(&options, i);
        }
        mpq_t further;
        mpq_init(further);
        for (int i = 0; i < options.count; i++) {
            bool unplanned =
                options.items[i].kind == PLAN_MISSILE && step->next->kind != PLAN_MISSILE &&
                !(step->next->kind == PLAN_OTHERWISE && step->next->number == PLAN_MISSILE);
            mpq_set_ui(further, (unsigned long)options.items[i].weight, total);
            mpq_canonicalize(further);
            mpq_mul(further, further, chance);
            script->picks[script->count++] = i;
            play_on(game, unplanned ? step : step_after(game, step, &options.items[i]), now, move,
                    script, further);
            script->count--;
        }
        mpq_clear(further);
    }
}

static void try_every_order(play_out *game, plain_state *start, int16_t *left)
{
    bool complete = true;
    for (uint32_t i = 0; i < game->table.turn->card_count; i++) {
        if (left[i] > 0) {
            complete = false;
            left[i]--;
            start->order.items[start->order.count++] = (int16_t)i;
            try_every_order(game, start, left);
            start->order.count--;
            left[i]++;
        }
    }
    if (complete) {
        plain_option opening = {PLAN_START, -1, (int)game->table.turn->draw, 0};
        play_on(game, game->plan, start, &opening, &(plain_script){0}, game->plan->chance);
        game->orders++;
    }
}

/* Each step's odds must be the mean of those after it. Returns whether any line is cut. */
static bool check_sums(const plan_step *step)
{
    bool cut = step->kind == PLAN_CUT;
    mpq_t chances, odds, term;
    mpq_inits(chances, odds, term, NULL);
    for (uint32_t i = 0; i < step->next_count; i++) {
        mpq_add(chances, chances, step->next[i].chance);
        mpq_mul(term, step->next[i].chance, step->next[i].odds);
        mpq_add(odds, odds, term);
        cut |= check_sums(&step->next[i]);
    }
    assert_true(step->next_count == 0
                    ? step->kind >= PLAN_WIN
                    : mpq_cmp_ui(chances, 1, 1) == 0 && mpq_equal(odds, step->odds));
    mpq_clears(chances, odds, term, NULL);
    return cut;
}

/* Returns whether the plan was followed to odds between 0 and 1. */
static bool follow_plan(json_t *request)
{
    position turn;
    solution solved;
    failure why;
    solve_options options = SOLVE_DEFAULTS;
    options.budget.max_megabytes = 32; /* ASan pays for each byte that a search reserves */
    options.plan = true;
    options.plan_depth = 100;
    options.plan_least_chance = 0;
    options.budget.max_states = 2000;
    position_of_json(&turn, request);
    assert_true(cards_solve(&turn, &options, &solved, &why));
    bool followed = solved.plan && !check_sums(solved.plan);
    if (followed) {
        play_out game = {.plan = solved.plan};
        plain_state start;
        mpq_init(game.wins);
        plain_start(&game.table, &turn, &start);
        plain_state left = start;
        try_every_order(&game, &start, left.deck);
        mpz_mul_ui(mpq_denref(game.wins), mpq_denref(game.wins), game.orders);
        mpq_canonicalize(game.wins);
        if (!game.unclear && !mpq_equal(game.wins, solved.odds.lower)) {
            fail_msg("%s", json_dumps(request, JSON_COMPACT));
        }
        followed = !game.unclear && mpz_cmp_ui(mpq_denref(game.wins), 1) > 0;
        mpq_clear(game.wins);
    }
    solution_clear(&solved);
    position_clear(&turn);
    json_decref(request);
    return followed;
}

TEST(a_plan_wins_as_often_as_it_says)
{
    dice roll = {5};
    int followed = 0;
    for (int i = 0; i < 450; i++) {
        followed += follow_plan(
            random_position(&roll, (position_style)(i % 4), 5 + (i % 4 == STYLE_DIGGING)));
    }
    assert_true(followed > 180);
}

/* The plan asks about states in the middle of a play, which a simple dig must take over. */
TEST(a_plan_for_a_simple_dig_wins_as_often_as_it_says)
{
    dice roll = {6};
    int followed = 0;
    for (int i = 0; i < 100; i++) {
        json_t *request = random_dig(&roll, 2);
        json_object_update_new(json_object_get(request, "deck"),
                               test_json("{'Junk':0,'C0':0,'C1':0,'B':1,'blank':5}"));
        followed += follow_plan(request);
    }
    assert_true(followed > 15);
}

static const char *const burn =
    "'ask':'cards.odds','plan':true,'cards':{'Peek':{'cost':1,'do':[{'draw':1}]},"
    "'Bolt':{'cost':1,'do':[{'damage':3}]},'Junk':{'do':[]}},";

static void assert_plan(const char *position_keys, const char *plan)
{
    char request[1000];
    snprintf(request, sizeof request, "{%s%s}", burn, position_keys);
    assert_answer(request, plan);
}

TEST(a_sure_win_is_one_line_with_no_spare_play)
{
    assert_plan("'health':6,'hand':{'Junk':1,'Peek':1,'Bolt':2},'deck':{'Bolt':1,'blank':3}",
                "{'best':'Bolt','plan':{'words':'Bolt, Bolt: lethal'}}");
}

TEST(a_plan_is_cut_at_the_depth_asked_for)
{
    assert_plan("'health':3,'hand':{'Peek':1},'deck':{'Bolt':1,'blank':3},'plan_depth':0",
                "{'plan':{'end':'cut','odds':'1/4'}}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plan_wins_as_often_as_it_says),
        cmocka_unit_test(a_plan_for_a_simple_dig_wins_as_often_as_it_says),
        cmocka_unit_test(a_sure_win_is_one_line_with_no_spare_play),
        cmocka_unit_test(a_plan_is_cut_at_the_depth_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
