/* The tuned search and the closed form against the plain search, on seeded random positions.
 * OUTS_TEST_TIMES=100 runs a hundred times as many, and OUTS_TEST_SEED changes them. */
#include <stdio.h>
#include <stdlib.h>

#include "cards/counted/compile/build.h"
#include "cards/counted/dig/dig_game.h"
#include "cards/counted/effect.h"
#include "cards/counted/solve.h"
#include "plain/card_search.h"
#include "support/positions.h"
#include "support/testing.h"

enum { PLAIN_MOST_STATES = 4000, DIG_CASES = 50 };

typedef struct tally {
    int compared, uncertain, closed_form;
    uint64_t rules_seen; /* a bit for each row of the table */
} tally;

static int setting(const char *name)
{
    const char *value = getenv(name);
    return value ? (int)strtol(value, NULL, 10) : 1;
}

static int times(int cases)
{
    return cases * setting("OUTS_TEST_TIMES");
}

static dice seeded(uint64_t seed)
{
    return (dice){seed + 100 * (uint64_t)(setting("OUTS_TEST_SEED") - 1)};
}

static void assert_odds(json_t *request, const char *part, const odds_range *odds,
                        const mpq_t truth, bool exact)
{
    bool holds = mpq_cmp(odds->lower, truth) <= 0 && mpq_cmp(truth, odds->upper) <= 0;
    if (!holds || (exact && !mpq_equal(odds->lower, odds->upper))) {
        gmp_fprintf(stderr, "%s: %Qd to %Qd, but plainly %Qd\n", part, odds->lower, odds->upper,
                    truth);
        fail_msg("%s", json_dumps(request, JSON_COMPACT));
    }
}

static void compare_plays(json_t *request, plain_search *plain, const solution *solved, mpq_t truth)
{
    plain_state opened = plain->start;
    plain_options moves;
    plain_result result = plain_move(&plain->table, &opened, &(plain_option){PLAN_START, -1, 0, 0},
                                     &(plain_script){0}, &moves);
    if (result == PLAIN_GOES_ON && plain->table.turn->draw == 0) {
        plain_moves(&plain->table, &opened, &moves);
    }
    assert_int_equal(solved->play_count, moves.count);
    for (int i = 0; i < moves.count; i++) {
        const char *name = plain_name(&plain->table, &moves.items[i]);
        const named_odds *play = solved->plays;
        while (strcmp(play->name, name) != 0 ||
               play->trade != (moves.items[i].kind == PLAN_TRADE)) {
            assert_true(++play < solved->plays + solved->play_count);
        }
        plain_move_odds(plain, &opened, &moves.items[i], truth);
        assert_odds(request, name, &play->odds, truth, solved->stop == SEARCH_FINISHED);
    }
}

static void compare_extras(json_t *request, plain_search *plain, const solution *solved,
                           mpq_t truth)
{
    const position *turn = plain->table.turn;
    for (uint32_t i = 0; i < solved->out_count; i++) {
        plain_state start = plain->start;
        uint32_t place = position_card_named(turn, solved->outs[i].name);
        start.deck[place]--;
        uint32_t held = 0;
        for (uint32_t other = 0; other < turn->card_count; other++) {
            held += turn->cards[other].in_hand;
        }
        start.hand[place] = (int16_t)(start.hand[place] + (held < turn->hand_limit));
        plain_opening_odds(plain, &start, turn->draw - (turn->draw > 0), truth);
        assert_odds(request, "an out", &solved->outs[i].odds, truth,
                    solved->stop == SEARCH_FINISHED);
    }
    for (uint32_t i = 0; i < solved->curve_count; i++) {
        plain_state start = plain->start;
        start.health = (int)i + 1;
        plain_opening_odds(plain, &start, turn->draw, truth);
        assert_odds(request, "the curve", &solved->curve[i], truth,
                    solved->stop == SEARCH_FINISHED);
    }
}

static bool note_rule(void *context, const effect *seen)
{
    for (int row = 0; effect_rules[row]; row++) {
        ((tally *)context)->rules_seen |= (uint64_t)(effect_rules[row] == seen->rule) << row;
    }
    return true;
}

/* A position too large for the plain search is passed over. */
static void compare(json_t *request, solve_options options, tally *counts)
{
    position turn;
    plain_search plain;
    mpq_t truth;
    mpq_init(truth);
    position_of_json(&turn, request);
    plain_search_init(&plain, &turn, PLAIN_MOST_STATES);
    plain_opening_odds(&plain, &plain.start, turn.draw, truth);
    if (!plain_search_gave_up(&plain)) {
        solution solved;
        failure why;
        options.outs &= plain.states < PLAIN_MOST_STATES / 20;
        options.curve = options.outs && turn.health != POSITION_NO_LIMIT;
        plain.most_states = UINT32_MAX;
        assert_true(cards_solve(&turn, &options, &solved, &why));
        assert_odds(request, "the odds", &solved.odds, truth,
                    options.budget.max_states == UINT64_MAX);
        assert_true(solved.stop == SEARCH_FINISHED || solved.states >= options.budget.max_states);
        counts->compared++;
        counts->closed_form += solved.closed_form;
        bool uncertain = mpz_cmp_ui(mpq_denref(truth), 1) > 0;
        counts->uncertain += uncertain;
        for (uint32_t i = 0; uncertain && i < turn.card_count; i++) {
            card_visit_effects(&turn.cards[i].rules, note_rule, counts);
        }
        compare_plays(request, &plain, &solved, truth);
        compare_extras(request, &plain, &solved, truth);
        solution_clear(&solved);
    }
    plain_search_clear(&plain);
    position_clear(&turn);
    mpq_clear(truth);
    json_decref(request);
}

static tally compare_many(uint64_t seed, position_style style, int cases, bool stops_early)
{
    dice roll = seeded(seed);
    tally counts = {0};
    for (int i = 0; i < times(cases); i++) {
        solve_options options = SOLVE_DEFAULTS;
        options.budget.max_megabytes = 8; /* ASan pays for each byte that a search reserves */
        options.outs = i % 3 == 0;
        options.budget.max_states = stops_early ? dice_between(&roll, 0, 40) : UINT64_MAX;
        compare(random_position(&roll, style,
                                style == STYLE_STOCK     ? 4
                                : style == STYLE_DIGGING ? 10
                                                         : 7),
                options, &counts);
    }

    assert_true(counts.compared > times(cases) * 4 / 5);
    assert_true(counts.uncertain > times(cases) * 2 / 5);
    return counts;
}

TEST(equals_the_plain_search_with_every_effect)
{
    tally counts = compare_many(1, STYLE_ANY, 450, false);
    for (int row = 0; effect_rules[row]; row++) {
        assert_true(counts.rules_seen >> row & 1);
    }
}

TEST(equals_the_plain_search_on_stock_cards)
{
    compare_many(2, STYLE_STOCK, 250, false);
}

TEST(equals_the_plain_search_in_turns_that_dig)
{
    compare_many(5, STYLE_DIGGING, 80, false);
}

static bool is_simple_dig(json_t *request)
{
    position turn;
    game rules;
    dig_game dig;
    failure why;
    position_of_json(&turn, request);
    assert_true(game_build(&rules, &turn, &why));
    bool is_simple = dig_game_init(&dig, &rules);
    game_clear(&rules);
    position_clear(&turn);
    return is_simple;
}

/* Every other search stops early, where its bounds come from the sketches. */
static void compare_simple_digs(uint64_t seed, bool induces)
{
    dice roll = seeded(seed);
    tally counts = {0};
    int simple = 0;
    for (int i = 0; i < times(DIG_CASES); i++) {
        solve_options options = SOLVE_DEFAULTS;
        options.budget.max_megabytes = 8;
        options.outs = i % 3 == 0;
        options.induces = induces;
        options.budget.max_states = i % 2 && !induces ? dice_between(&roll, 0, 200) : UINT64_MAX;
        json_t *request = random_dig(&roll, 3);
        simple += is_simple_dig(request);
        compare(request, options, &counts);
    }
    assert_true(simple > times(DIG_CASES) * 3 / 4);
    assert_true(counts.uncertain > times(DIG_CASES) * 2 / 5);
}

TEST(equals_the_plain_search_in_simple_digs)
{
    compare_simple_digs(6, false);
}

TEST(equals_the_plain_search_by_induction)
{
    compare_simple_digs(6, true);
}

static void solve_request(json_t *request, uint64_t most_states, bool induces, position *turn,
                          solution *solved)
{
    solve_options options = SOLVE_DEFAULTS;
    failure why;
    options.budget.max_megabytes = 8;
    options.budget.max_states = most_states;
    options.budget.watcher.threads = induces ? 3 : 1;
    options.induces = induces;
    position_of_json(turn, request);
    assert_true(cards_solve(turn, &options, solved, &why));
}

/* These are too large for the plain search. A player who can die is in no simple dig, though no
 * card here harms her. */
TEST(simple_digs_equal_the_general_search)
{
    dice roll = seeded(7);
    int compared = 0;
    for (int i = 0; i < times(DIG_CASES); i++) {
        position turns[2];
        solution dug;
        solution searched;
        json_t *request = random_dig(&roll, 5);
        solve_request(request, i % 2 ? dice_between(&roll, 0, 2000) : 50000, i % 4 == 0, &turns[0],
                      &dug);
        json_object_set_new(request, "own_health", json_integer(1));
        solve_request(request, 5000, false, &turns[1], &searched);
        if (searched.stop == SEARCH_FINISHED) {
            assert_odds(request, "the odds", &dug.odds, searched.odds.lower,
                        dug.stop == SEARCH_FINISHED);
            compared += mpz_cmp_ui(mpq_denref(searched.odds.lower), 1) > 0;
        }
        solution_clear(&dug);
        solution_clear(&searched);
        position_clear(&turns[0]);
        position_clear(&turns[1]);
        json_decref(request);
    }
    assert_true(compared > times(DIG_CASES) * 2 / 5);
}

TEST(takes_the_closed_form_only_where_it_is_right)
{
    tally counts = compare_many(3, STYLE_FREE, 200, false);
    assert_in_range(counts.closed_form, counts.compared / 5, counts.compared * 4 / 5);
}

TEST(bounds_hold_the_true_odds_wherever_it_stops)
{
    compare_many(4, STYLE_ANY, 80, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equals_the_plain_search_with_every_effect),
        cmocka_unit_test(equals_the_plain_search_on_stock_cards),
        cmocka_unit_test(equals_the_plain_search_in_turns_that_dig),
        cmocka_unit_test(equals_the_plain_search_in_simple_digs),
        cmocka_unit_test(equals_the_plain_search_by_induction),
        cmocka_unit_test(simple_digs_equal_the_general_search),
        cmocka_unit_test(takes_the_closed_form_only_where_it_is_right),
        cmocka_unit_test(bounds_hold_the_true_odds_wherever_it_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
