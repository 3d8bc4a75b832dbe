/* Legs thrown dart by dart as the engine advises must come out as it predicts. */
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>

#include "plain/dart_thrower.h"

enum { LEGS = 10000, DUELS = 6000, ADVICE_SLOTS = 1 << 18 };

/* Each comparison is allowed this many standard errors. */
static const double LEEWAY = 4.5;

typedef struct advice_slot {
    uint64_t state;
    thrown_spot aim;
} advice_slot;

typedef struct coach {
    outs_engine *engine;
    json_t *request;
    house_rules house;
    advice_slot *slots; /* answers so far, as asking costs far more than throwing */
} coach;

static coach coach_new(json_t *request)
{
    coach adviser = {outs_engine_new(), request, house_rules_of(request),
                     calloc(ADVICE_SLOTS, sizeof(advice_slot))};
    assert_non_null(adviser.engine);
    assert_non_null(adviser.slots);
    return adviser;
}

static void coach_free(coach *adviser)
{
    outs_engine_free(adviser->engine);
    json_decref(adviser->request);
    free(adviser->slots);
}

static double number(const json_t *object, const char *key, double usual)
{
    const json_t *value = json_object_get(object, key);
    return value ? json_number_value(value) : usual;
}

static leg_standing standing_of(const json_t *player, const json_t *visit)
{
    int score = (int)number(player, "score", 0);
    return (leg_standing){score, (int)number(visit, "visit_start", score),
                          (int)number(visit, "darts_left", 3),
                          !json_is_false(json_object_get(player, "opened"))};
}

static uint64_t standing_code(const leg_standing *leg)
{
    int code = (leg->score * 1024 + leg->visit_start) * 8 + leg->darts_left * 2 + leg->opened;
    return (uint64_t)code;
}

static void put_standing(json_t *player, json_t *visit, const leg_standing *leg)
{
    json_object_set_new(player, "score", json_integer(leg->score));
    json_object_set_new(player, "opened", json_boolean(leg->opened));
    json_object_set_new(visit, "visit_start", json_integer(leg->visit_start));
    json_object_set_new(visit, "darts_left", json_integer(leg->darts_left));
}

static json_t *ask(const coach *adviser)
{
    json_t *answer = test_ask_engine(adviser->engine, adviser->request);
    const json_t *error = json_object_get(answer, "error");
    if (error) {
        fail_msg("%s", json_string_value(json_object_get(error, "message")));
    }
    return answer;
}

static advice_slot *find_slot(const coach *adviser, uint64_t state)
{
    return &adviser->slots[dice_next(&(dice){state}) % ADVICE_SLOTS];
}

static advice_slot ask_for_aim(const coach *adviser, uint64_t state)
{
    json_t *answer = ask(adviser);
    advice_slot slot = {.state = state};
    assert_int_equal(json_unpack(answer, "{s:[FF]}", "aim", &slot.aim.x, &slot.aim.y), 0);
    json_decref(answer);
    return slot;
}

static void assert_share(int count, int tries, double predicted)
{
    double error = sqrt((predicted * (1 - predicted) + 1.0 / tries) / tries);
    assert_near((double)count / tries, predicted, LEEWAY * error);
}

typedef struct leg_record {
    int visits;
    int darts;
} leg_record;

static leg_record play_leg(coach *adviser, const json_t *skill, leg_standing leg, dice *roll)
{
    leg_record record = {1, 0};
    while (leg.score > 0) {
        advice_slot *slot = find_slot(adviser, standing_code(&leg));
        if (slot->state != standing_code(&leg)) {
            put_standing(adviser->request, adviser->request, &leg);
            *slot = ask_for_aim(adviser, standing_code(&leg));
        }
        thrown_spot spot = throw_dart(&adviser->house, skill, slot->aim, roll);
        record.darts += house_score(&adviser->house, &leg, house_hit(&adviser->house, spot));
        record.visits += leg.score > 0 && leg.darts_left == 3;
    }
    return record;
}

/* Returns the mean length of a leg. */
static double check_legs(const char *keys)
{
    coach adviser = coach_new(test_json("{'ask':'darts.aim',%s}", keys));
    json_t *predicted = ask(&adviser);
    const json_t *skill = json_object_get(predicted, "skill");
    skill = skill ? skill : json_object_get(adviser.request, "skill");
    bool counts_darts = json_object_get(adviser.request, "objective") != NULL;
    leg_standing start = standing_of(adviser.request, adviser.request);
    dice roll = {standing_code(&start)};
    double sum = 0;
    double squares = 0;
    int at_once = 0;
    for (int legs = 0; legs < LEGS; legs++) {
        leg_record record = play_leg(&adviser, skill, start, &roll);
        double length = counts_darts ? record.darts : record.visits;
        sum += length;
        squares += length * length;
        at_once += record.visits == 1;
    }
    double mean = sum / LEGS;
    double error = sqrt((squares / LEGS - mean * mean + 1.0 / LEGS) / LEGS);
    /* `expected` is that of the best play, which a preference leaves. */
    if (!json_object_get(adviser.request, "prefer") &&
        !json_object_get(adviser.request, "favourite")) {
        assert_near(mean, number(predicted, "expected", NAN), LEEWAY * error);
    }
    assert_share(at_once, LEGS, number(predicted, "finish", NAN));
    json_decref(predicted);
    coach_free(&adviser);
    return mean;
}

static bool first_wins(coach *adviser, json_t *players[2], const leg_standing start[2], dice *roll)
{
    leg_standing legs[2] = {start[0], start[1]};
    for (int turn = 0;;) {
        leg_standing *leg = &legs[turn];
        uint64_t state =
            (standing_code(leg) << 32 | standing_code(&legs[!turn])) * 2 + (uint64_t)turn;
        advice_slot *slot = find_slot(adviser, state);
        if (slot->state != state) {
            put_standing(players[!turn], adviser->request, &legs[!turn]);
            put_standing(players[turn], adviser->request, leg);
            json_object_set_new(adviser->request, "players",
                                json_pack("[OO]", players[turn], players[!turn]));
            *slot = ask_for_aim(adviser, state);
        }
        const json_t *skill = json_object_get(players[turn], "skill");
        thrown_spot spot = throw_dart(&adviser->house, skill, slot->aim, roll);
        house_score(&adviser->house, leg, house_hit(&adviser->house, spot));
        if (leg->score == 0) {
            return turn == 0;
        }
        turn ^= leg->darts_left == 3;
    }
}

static void check_duels(const char *first, const char *second, const char *keys)
{
    json_t *players[2] = {test_json("{%s}", first), test_json("{%s}", second)};
    coach adviser = coach_new(test_json("{'ask':'darts.duel'%s}", keys));
    json_object_set_new(adviser.request, "players", json_pack("[OO]", players[0], players[1]));
    json_t *predicted = ask(&adviser);
    leg_standing start[2] = {standing_of(players[0], adviser.request),
                             standing_of(players[1], NULL)};
    dice roll = {standing_code(&start[0])};
    int wins = 0;
    for (int duels = 0; duels < DUELS; duels++) {
        wins += first_wins(&adviser, players, start, &roll);
    }
    assert_share(wins, DUELS, number(predicted, "win", NAN));
    json_decref(predicted);
    json_decref(players[0]);
    json_decref(players[1]);
    coach_free(&adviser);
}

#define OVAL "{'covariance':[[150,-90],[-90,420]],'bias':[7,-12]}"
#define ZONED                                                                                      \
    "{'sigma':24,'beds':{'T':{'sigma':16},'T19':{'sigma':11,'bias':[3,2]},'D16':{'sigma':12}}}"
#define SOFT_TIP "'radii':[8,22,105,123,175,196],'bull':'full'"

TEST(legs_agree_under_each_way_out)
{
    check_legs("'skill':{'sigma':18},'score':121");
    check_legs("'skill':{'sigma':18},'score':60,'out':'master'");
    check_legs("'skill':{'sigma':30},'score':47,'out':'straight'");
}

TEST(legs_agree_under_each_way_in)
{
    check_legs("'skill':{'sigma':20},'score':70,'in':'double','opened':false");
    check_legs("'skill':{'sigma':20},'score':33,'in':'master','opened':false,'darts_left':2,"
               "'objective':'darts'");
}

TEST(legs_agree_on_other_boards)
{
    check_legs("'skill':{'sigma':14},'score':90,'bull':'full'");
    check_legs("'skill':{'sigma':22},'score':101,'out':'master'," SOFT_TIP);
}

TEST(legs_agree_in_the_middle_of_a_visit)
{
    check_legs("'skill':{'sigma':25},'score':5,'darts_left':1,'visit_start':40");
    check_legs(
        "'skill':{'sigma':25},'score':32,'darts_left':2,'visit_start':92,'objective':'darts'");
}

TEST(legs_agree_for_every_kind_of_skill)
{
    check_legs("'skill':" OVAL ",'score':81");
    check_legs("'skill':" ZONED ",'score':89,'objective':'darts'");
    check_legs("'skill':{'sigma':2},'score':170");
    check_legs("'skill':{'sigma':150},'score':6");
}

TEST(the_chance_to_finish_follows_a_preference)
{
    check_legs("'skill':{'sigma':20},'score':61,'prefer':'conventional'");
    check_legs("'skill':{'sigma':15},'score':52,'favourite':'D18'");
}

TEST(a_player_of_a_given_average_throws_that_average)
{
    double darts = check_legs("'skill':{'average':85},'score':501,'objective':'darts'");
    assert_near(3 * 501 / darts, 85, 0.6);
}

TEST(duels_agree_under_each_rule)
{
    check_duels("'skill':{'sigma':14},'score':41", "'skill':{'sigma':20},'score':12", "");
    check_duels("'skill':" OVAL ",'score':10", "'skill':" ZONED ",'score':9",
                ",'darts_left':1,'visit_start':16,'out':'master'");
    check_duels("'skill':{'sigma':25},'score':25,'opened':false",
                "'skill':{'sigma':18},'score':18,'opened':false",
                ",'in':'double','out':'straight'," SOFT_TIP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(legs_agree_under_each_way_out),
        cmocka_unit_test(legs_agree_under_each_way_in),
        cmocka_unit_test(legs_agree_on_other_boards),
        cmocka_unit_test(legs_agree_in_the_middle_of_a_visit),
        cmocka_unit_test(legs_agree_for_every_kind_of_skill),
        cmocka_unit_test(the_chance_to_finish_follows_a_preference),
        cmocka_unit_test(a_player_of_a_given_average_throws_that_average),
        cmocka_unit_test(duels_agree_under_each_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
