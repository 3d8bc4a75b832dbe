/* Each plan, played out through cards.play, has the odds that it claims. */
#include <stdlib.h>
#include <string.h>

#include "support/boards.h"
#include "support/testing.h"

enum { BOARDS = 100, LEAST_FORKS = 8 };

typedef struct play_out {
    outs_engine *engine;
    json_t *request; /* for cards.play, with the line so far */
    int forks, offers, cuts;
} play_out;

static const char *string_of(const json_t *object, const char *key)
{
    const char *found = json_string_value(json_object_get(object, key));
    return found ? found : "";
}

static void read_fraction(const json_t *object, const char *key, mpq_t fraction)
{
    assert_int_equal(mpq_set_str(fraction, string_of(object, key), 10), 0);
}

static json_t *first_step(const json_t *line)
{
    return json_array_get(json_object_get(line, "steps"), 0);
}

static void follow(play_out *game, const json_t *line, size_t step, const json_t *now, mpq_t odds);

/* The line for an outcome of the last move; NULL if the plan does not fork here. */
static const json_t *line_for_outcome(const json_t *line, size_t step, size_t outcome)
{
    const json_t *next = json_object_get(line, "next");
    for (size_t i = 0;
         step == json_array_size(json_object_get(line, "steps")) && i < json_array_size(next);
         i++) {
        const json_t *first = first_step(json_array_get(next, i));
        bool is_the_rest = strcmp(string_of(first, "kind"), "otherwise") == 0 &&
                           !strstr(string_of(first, "words"), "any card");
        if (is_the_rest ||
            (size_t)json_integer_value(json_object_get(first, "outcome")) == outcome) {
            return json_array_get(next, i);
        }
    }
    return NULL;
}

/* Makes a move, and follows the line on from `step` in each of its outcomes. */
static void make_move(play_out *game, const json_t *move, const json_t *line, size_t step,
                      mpq_t odds)
{
    json_t *moves = json_object_get(game->request, "line");
    json_t *made = json_deep_copy(move);
    json_array_append_new(moves, made);
    json_t *answer = test_ask_engine(game->engine, game->request);
    const json_t *outcomes = json_object_get(answer, "outcomes");
    if (!outcomes) {
        fail_msg("%s for %s", json_dumps(answer, 0), json_dumps(game->request, JSON_COMPACT));
    }
    game->forks += json_array_size(outcomes) > 1;
    mpq_t chance;
    mpq_t later;
    mpq_inits(chance, later, NULL);
    mpq_set_ui(odds, 0, 1);
    for (size_t i = 0; i < json_array_size(outcomes); i++) {
        const json_t *branch = line_for_outcome(line, step, i + 1);
        json_object_set_new(made, "outcome", json_integer((json_int_t)i + 1));
        follow(game, branch ? branch : line, branch ? 1 : step, json_array_get(outcomes, i), later);
        read_fraction(json_array_get(outcomes, i), "chance", chance);
        mpq_mul(later, later, chance);
        mpq_add(odds, odds, later);
    }
    mpq_clears(chance, later, NULL);
    json_array_remove(moves, json_array_size(moves) - 1);
    json_decref(answer);
}

/* The first card on offer that "any card" does not leave out. */
static const json_t *any_pick(const json_t *step, const json_t *now)
{
    const json_t *legal = json_object_get(now, "legal");
    size_t place = 0;
    while (place + 1 < json_array_size(legal) &&
           strstr(string_of(step, "words"), string_of(json_array_get(legal, place), "pick"))) {
        place++;
    }
    return json_array_get(legal, place);
}

/* The chances of the picks are the plan's own; the search's tests check those. */
static void make_picks(play_out *game, const json_t *next, const json_t *now, mpq_t odds)
{
    mpq_t chance;
    mpq_t later;
    mpq_t all;
    mpq_inits(chance, later, all, NULL);
    mpq_set_ui(odds, 0, 1);
    game->offers++;
    for (size_t i = 0; i < json_array_size(next); i++) {
        const json_t *line = json_array_get(next, i);
        const json_t *pick = json_object_get(first_step(line), "move");
        if (pick || json_array_size(next) == 1) {
            make_move(game, pick ? pick : any_pick(first_step(line), now), line, 1, later);
        } else {
            read_fraction(line, "odds", later);
        }
        read_fraction(line, "chance", chance);
        mpq_add(all, all, chance);
        mpq_mul(later, later, chance);
        mpq_add(odds, odds, later);
    }
    assert_int_equal(mpq_cmp_ui(all, 1, 1), 0);
    mpq_clears(chance, later, all, NULL);
}

/* `now` is the outcome that the steps before `step` have led to. */
static void follow(play_out *game, const json_t *line, size_t step, const json_t *now, mpq_t odds)
{
    const json_t *move =
        json_object_get(json_array_get(json_object_get(line, "steps"), step), "move");
    if (move) {
        make_move(game, move, line, step + 1, odds);
    } else if (json_object_get(line, "next")) {
        make_picks(game, json_object_get(line, "next"), now, odds);
    } else if (strcmp(string_of(line, "end"), "cut") == 0) {
        read_fraction(line, "odds", odds);
        game->cuts++;
    } else {
        bool claims_win = strcmp(string_of(line, "end"), "win") == 0;
        mpq_set_ui(odds, claims_win && strcmp(string_of(now, "result"), "win") == 0, 1);
    }
}

/* The highest health that leaves a chance has the most to go wrong. */
static json_t *ask_at_the_edge(outs_engine *engine, json_t *request)
{
    json_object_update_new(
        request, test_json("{'threads':1,'max_megabytes':4,'max_states':3000,'damage':true}"));
    json_t *answer = test_ask_engine(engine, request);
    json_t *enemy = json_object_get(request, "enemy");
    json_int_t health =
        json_integer_value(json_object_get(json_object_get(answer, "damage"), "possible")) -
        json_integer_value(json_object_get(enemy, "armor"));
    json_decref(answer);
    json_object_del(request, "damage");
    json_object_set_new(enemy, "health", json_integer(health > 0 ? health : 1));
    json_object_update_new(request, test_json("{'plan':true,'plan_depth':4,'plan_chance':0}"));
    return test_ask_engine(engine, request);
}

static void play_plan(play_out *game, json_t *request, const json_t *answer)
{
    game->request = json_pack("{sssssOsOs[]}", "ask", "cards.play", "format", "wild", "you",
                              json_object_get(request, "you"), "enemy",
                              json_object_get(request, "enemy"), "line");
    mpq_t claimed;
    mpq_t played;
    mpq_inits(claimed, played, NULL);
    bool is_exact = json_is_true(json_object_get(answer, "exact"));
    read_fraction(answer, is_exact ? "odds" : "lower", claimed);
    follow(game, json_object_get(answer, "plan"), 0, NULL, played);
    if (is_exact ? !mpq_equal(claimed, played) : mpq_cmp(played, claimed) < 0) {
        fail_msg("%g, and not %g, for %s", mpq_get_d(played), mpq_get_d(claimed),
                 json_dumps(request, JSON_COMPACT));
    }
    mpq_clears(claimed, played, NULL);
    json_decref(game->request);
}

static bool says_plan_is_short(const json_t *answer)
{
    const json_t *warnings = json_object_get(answer, "warnings");
    bool says = false;
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        says |= strstr(json_string_value(json_array_get(warnings, i)), "during the plan") != NULL;
    }
    return says;
}

TEST(plans_on_random_boards)
{
    play_out game = {.engine = outs_engine_new()};
    card_box cards = card_box_new(game.engine, false);
    dice roll = {test_setting("OUTS_TEST_SEED")};
    card_box_favour_rare_words(&roll, &cards, 20);
    /* Which boards fork changes with the cards, so it goes on until some have. */
    for (uint32_t i = 0; i < BOARDS * test_setting("OUTS_TEST_TIMES") ||
                         (game.forks < LEAST_FORKS && i < 10 * BOARDS);
         i++) {
        json_t *request = random_board(&roll, &cards);
        json_t *answer = ask_at_the_edge(game.engine, request);
        if (!says_plan_is_short(answer)) {
            play_plan(&game, request, answer);
        }
        json_decref(answer);
        json_decref(request);
    }
    assert_true(game.forks >= LEAST_FORKS);
    free(cards.indexes);
    outs_engine_free(game.engine);
}

/* Arcane Flow moves the other cards of the hand, and a Leviathan kills the Wisp. */
TEST(a_sure_plan_holds_whatever_cards_come)
{
    static const char *const turns[] = {
        "'mana':3,'hand':'Shiv, Arcane Shot','deck':'Arcane Flow, 2 Sap'",
        "'mana':2,'hand':'Moonfire, Shiv','board':'Wisp','deck':'Flame Leviathan, 2 Sap'",
        "'mana':3,'hand':'Shiv, Arcane Shot','deck':'Shadow of Demise, 2 Sap'",
        "'mana':3,'class':'mage','hand':'Runed Orb, Shiv costs 1','deck':'Wisp, Sap'"};
    play_out game = {.engine = outs_engine_new()};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        json_t *request = test_json("{'ask':'cards.lethal','plan':true,'max_megabytes':16,"
                                    "'you':{%s},'enemy':{'health':3}}",
                                    turns[i]);
        json_t *answer = test_ask_engine(game.engine, request);
        assert_string_equal(string_of(answer, "odds"), "1/1");
        play_plan(&game, request, answer);
        json_decref(answer);
        json_decref(request);
    }
    assert_true(game.forks >= 3 && game.offers > 0 && game.cuts == 0);
    outs_engine_free(game.engine);
}

/* Runed Orb leaves the turn open. With no draw left, Sap and Ysera are dead cards. */
TEST(the_plan_of_a_stopped_search_keeps_its_lower_bound)
{
    play_out game = {.engine = outs_engine_new()};
    for (int states = 200; states <= 1600; states *= 2) {
        json_t *request = test_json(
            "{'ask':'cards.lethal','format':'wild','plan':true,'plan_depth':1,'threads':1,'max_"
            "megabytes':16,"
            "'max_states':%d,'you':{'class':'mage','mana':8,'hand':'Arcane Intellect, Frostbolt, "
            "Wisp, Chillwind Yeti','board':'3/3, 2/2','deck':'2 Fireball, Frostbolt, Runed Orb, "
            "Novice Engineer, Sap, Ysera, Ice Lance'},'enemy':{'health':12,'board':'2/3'}}",
            states);
        json_t *answer = test_ask_engine(game.engine, request);
        assert_string_equal(string_of(answer, "stopped"), "max_states");
        assert_false(says_plan_is_short(answer));
        play_plan(&game, request, answer);
        json_decref(answer);
        json_decref(request);
    }
    assert_true(game.forks >= 4);
    outs_engine_free(game.engine);
}

static json_t *ask_stopped(int states, int health, const char *you)
{
    return test_ask("{'ask':'cards.lethal','format':'wild','plan':true,'plan_depth':2,'threads':1,"
                    "'max_megabytes':16,'max_states':%d,'you':{'class':'mage','board':'3/3, "
                    "2/2',%s},'enemy':{'health':%d,'board':'2/3'}}",
                    states, you, health);
}

TEST(a_fork_whose_wins_are_not_recalled_is_cut_or_warned_of)
{
    json_t *cut = ask_stopped(
        400, 13,
        "'mana':7,'hand':'Ice Lance, Moonfire, Tracking (CORE), Chillwind Yeti','deck':'Arcane "
        "Missiles, Ysera, Chillwind Yeti, Frostbolt, Ice Lance, Arcane Intellect'");
    json_t *warned = ask_stopped(
        800, 10,
        "'mana':8,'hand':'Ysera, Kobold Geomancer, Shiv, Stonetusk Boar','deck':'Novice Engineer, "
        "Stonetusk Boar, Mortal Coil, Kobold Geomancer, Wisp, Frostbolt'");
    assert_false(says_plan_is_short(cut));
    assert_true(says_plan_is_short(warned));
    json_decref(cut);
    json_decref(warned);
}

TEST(a_plan_through_a_discover_and_missiles)
{
    play_out game = {.engine = outs_engine_new()};
    json_t *request = test_json("{'ask':'cards.lethal','plan':true,'max_megabytes':16,'you':{'hand'"
                                ":['Tracking (CORE)'],'deck':'2 Arcane Missiles, Frostbolt, Wisp, "
                                "Sap, Silence'},'enemy':{'health':3,'board':'2/2'}}");
    json_t *answer = test_ask_engine(game.engine, request);
    play_plan(&game, request, answer);
    assert_true(game.offers == 1 && game.forks == 1 && game.cuts == 0);
    json_decref(answer);
    json_decref(request);
    outs_engine_free(game.engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plans_on_random_boards),
        cmocka_unit_test(a_sure_plan_holds_whatever_cards_come),
        cmocka_unit_test(the_plan_of_a_stopped_search_keeps_its_lower_bound),
        cmocka_unit_test(a_fork_whose_wins_are_not_recalled_is_cut_or_warned_of),
        cmocka_unit_test(a_plan_through_a_discover_and_missiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
