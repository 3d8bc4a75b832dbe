/* Scoring a match, and reading one from a file. */
#include "support/testing.h"

#include "plain/simulated_match.h"
#include "render/answer_values.h"

static void assert_match(const char *match, const char *expected, const char *first,
                         const char *second)
{
    json_t *answer = test_ask("{'ask':'darts.match',%s}", match);
    const json_t *players = json_object_get(answer, "players");
    const json_t *parts[] = {answer, json_array_get(players, 0), json_array_get(players, 1)};
    const char *wanted[] = {expected, first, second};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        json_t *keys = test_json("{%s}", wanted[i]);
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach (keys, key, value) {
            const json_t *given = json_object_get(parts[i], key);
            if (!json_equal(given ? given : json_null(), value)) {
                fail_msg("%s\nhas the wrong %s in %s", match, key, json_dumps(answer, 0));
            }
        }
        json_decref(keys);
    }
    json_decref(answer);
}

TEST(simulated_matches_score_as_separate_code_scores_them)
{
    static const char *const rules[] = {"{}", "{'in':'double','out':'master','bull':'full'}",
                                        "{'in':'treble','out':'treble'}", "{'out':'straight'}"};
    json_t *skill = test_json("{'sigma':22}");
    dice roll = {12};
    for (size_t i = 0; i < 3 * COUNT_OF(rules); i++) {
        json_t *game = test_json("%s", rules[i / 3]);
        match_plan plan = {game, {skill, skill}, 121, 40, (match_detail)(i % 3), {{0}}};
        json_t *request =
            json_pack("{s:s,s:o}", "ask", "darts.match", "match", simulate_match(&plan, &roll));
        outs_engine *engine = outs_engine_new();
        json_t *answer = test_ask_engine(engine, request);
        for (size_t who = 0; who < 2; who++) {
            const json_t *player = json_array_get(json_object_get(answer, "players"), who);
            const player_tally *tally = &plan.tallies[who];
            assert_int_equal(number_at(player, "legs"), tally->legs);
            assert_int_equal(number_at(player, "darts"), tally->darts);
            assert_near(number_at(player, "average"), 3.0 * tally->points / tally->darts, 1e-3);
            assert_near(number_at(player, "first_nine"),
                        3.0 * tally->early_points / tally->early_darts, 1e-3);
        }
        outs_engine_free(engine);
        json_decref(answer);
        json_decref(request);
        json_decref(game);
    }
    json_decref(skill);
}

TEST(a_leg_in_play_says_whose_dart_it_is)
{
    assert_match("'match':{'players':[{},{'start':301}]}",
                 "'to_throw':0,'darts_left':3,'winner':null", "'score':501", "'score':301");
    assert_match("'match':{'players':[{},{}],'played':[{'starter':1,'visits':[60,['T20','OUT']]}]}",
                 "'to_throw':0,'darts_left':1,'visit_start':501",
                 "'score':441,'darts':2,'average':90.0", "'darts':3");
    assert_match(
        "'match':{'players':[{},{}],'in':'double','played':[{'visits':[['T20','D5','S1'],0]}]}",
        "'to_throw':0", "'score':490,'opened':true", "'opened':false");
}

TEST(a_bust_scores_nothing_and_counts_three_darts)
{
    assert_refusal(
        "{'ask':'darts.match','out':'treble','match':{'players':[{}],'out':'double','start':2}}",
        "invalid", "no finish from the start of 2");
    assert_match("'match':{'players':[{},{}],'start':40,'played':[{'visits':[['T20'],39]}]}",
                 "'to_throw':0", "'score':40,'darts':3,'points':0,'doubles_thrown':1",
                 "'score':40,'darts':3,'doubles_thrown':null");
    assert_match("'match':{'players':[{}],'start':9,'out':'treble','played':[{'visits':[['S7'],['"
                 "S6','T1']]}]}",
                 "", "'legs':1,'darts':5", "");
}

TEST(a_dart_on_fifty_is_at_a_double_only_if_it_hits_or_is_the_last)
{
    assert_match("'match':{'players':[{},{}],'start':50,'played':[{'visits':[['MISS','MISS','MISS']"
                 ",['DB']]}]}",
                 "", "'doubles_thrown':1,'doubles_hit':0", "'doubles_thrown':1,'doubles_hit':1");
}

#define WIN "{'visits':[40]}"
#define LOSE "{'visits':[0,40]}"

TEST(legs_make_sets_and_each_set_is_begun_in_turn)
{
    assert_match("'match':{'players':[{},{}],'start':40,'legs':2,'sets':2,'played':[" WIN "," LOSE
                 "]}",
                 "'to_throw':1,'winner':null", "'sets':1,'legs':0,'legs_won':2", "'sets':0");
    assert_match("'match':{'players':[{},{}],'start':40,'legs':2,'sets':2,'played':[" WIN "," LOSE
                 "," LOSE "," WIN "]}",
                 "'to_throw':null,'winner':0", "'sets':2,'legs':2,'legs_won':4", "'legs_won':0");
    assert_match("'match':{'players':[{},{}],'start':40,'legs':1,'played':[" WIN "," WIN "]}",
                 "'winner':0,'left_out':[{'leg':2,'visit':1,'reason':'the match was already won'}]",
                 "", "'legs':0");
}

TEST(a_leg_that_does_not_add_up_is_named_and_the_others_count)
{
    assert_refusal(
        "{'ask':'darts.match','file':'player,total\\nHome.,60\\nAway,45\\nHome,26\\nAway,41'}",
        "invalid", "is a name spelt in two ways?");
    assert_match("'file':'player,total\\n\u00C9,60\\nAway,45\\ne\u0301,26'", "'to_throw':1",
                 "'darts':6", "");
    assert_match("'match':{'players':[{},{}],'start':180,'out':'master','played':[{'visits':[60,"
                 "179]},{'visits':[180]}]}",
                 "'left_out':[{'leg':1,'visit':2,'reason':'three darts can`t score 179'}]",
                 "'darts':0", "'legs':1");
    assert_match(
        "'file':'leg,player,total,left\\n1,A,40,0\\n2,B,20,21\\n2,A,40,0\\n','start':40",
        "'left_out':[{'leg':2,'visit':1,'reason':'20 from 40 leaves 20, not 21','line':3}]",
        "'legs':1", "");
    assert_refusal(
        "{'ask':'darts.match','match':{'players':[{}],'start':159,'played':[{'visits':[159]}]}}",
        "invalid", "leg 1, visit 1: three darts can't finish from 159");
    assert_refusal(
        "{'ask':'darts.match','match':{'players':[{}],'played':[{'visits':[['T20'],60]}]}}",
        "invalid", "1 of its three darts");
    assert_refusal("{'ask':'darts.match','match':{'players':[{}],'played':[{'visits':[['T21']]}]}}",
                   "invalid", "match.played[0].visits[0][0]");
}

TEST(a_match_reads_alike_however_it_is_saved)
{
    static const char *const files[] = {
        "match,leg,player,dart1,dart2,dart3\\n1,1,A,T20,S1,MISS\\n1,1,B,S5,S5,S5\\n1,1,A,S20,D10,"
        "\\n",
        "Pub night\\r\\n\\r\\nPlayer;Leg;Darts\\r\\nA;1;t20 1\\r\\nB;;5 5 5\\r\\na;1.0;20 "
        "d10\\r\\nTotal;;\\r\\n",
        "player,total,darts\\nA,61,3\\nB,15,3\\nA,40,2\\n",
        "leg,name,dart 1,dart 2,dart 3\\n1,A,60,1,0\\n1,B,5,5,5\\n1,A,20,20\\n",
        "leg,player,value,multiplier\\n1,A,20,3\\n1,A,1,1\\n1,A,0,0\\n1,B,5,1\\n1,B,5,1\\n1,B,5,"
        "1\\n1,A,20,1\\n1,A,10,2\\n",
        "{\\'startScore\\':101,\\'endMatch\\':1,\\'statsData\\':[{\\'name\\':\\'A\\'},{\\'name\\':"
        "\\'B\\'}],"
        "\\'legData\\':[{\\'first\\':0,\\'playerData\\':[[{\\'score\\':0,\\'left\\':101},{\\'"
        "score\\':61,\\'left\\':40},"
        "{\\'score\\':-2,\\'left\\':0}],[{\\'score\\':0,\\'left\\':101},{\\'score\\':15,\\'left\\':"
        "86}]]}]}",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        text request = {0};
        text_printf(&request, "'file':'%s'", files[i]);
        assert_match(request.bytes, "'winner':0,'left_out':[]",
                     "'name':'A','start':101,'darts':5,'average':60.6", "'name':'B','score':86");
        text_clear(&request);
    }
}

TEST(a_table_shows_by_its_darts_that_it_was_double_in)
{
    static const char file[] =
        "'file':'leg,player,dart1,dart2,dart3\\n1,A,MISS,D20,S1\\n1,B,D1,S1,S1\\n1,A,S20,D20\\n"
        "2,B,D20,S1,S20\\n2,A,MISS,MISS,D1\\n2,B,D20\\n'";
    assert_match(file, "'in':'double','winner':null", "'legs':1", "'legs':1");
}

static json_t *autodarts_turn(const char *player, const char *name, int number, int multiplier,
                              double y)
{
    return test_json(
        "{'playerId':'%s','throws':[{'segment':{'name':'%s','number':%d,'multiplier':%d},"
        "'coords':{'x':0,'y':%g}}]}",
        player, name, number, multiplier, y);
}

TEST(an_autodarts_export_keeps_its_rules_and_its_positions)
{
    json_t *export = json_pack(
        "{s:s,s:o,s:[{s:o,s:[oooo]}]}", "createdAt", "2026-03-21T20:13:27Z", "players",
        test_json("[{'id':'x','name':'A'},{'id':'y','name':'B'}]"), "games", "settings",
        test_json("{'baseScore':110,'inMode':'Straight','outMode':'Master','bullMode':'50/50'}"),
        "turns", autodarts_turn("y", "25", 25, 1, 0.05), autodarts_turn("x", "M20", 20, 0, 0.5),
        autodarts_turn("y", "T20", 20, 3, 0.6), test_json("{'playerId':'x','throws':[]}"));
    char *contents = json_dumps(export, 0);
    json_t *request =
        json_pack("{s:s,s:s,s:b}", "ask", "darts.match", "file", contents, "export", 1);
    outs_engine *engine = outs_engine_new();
    json_t *answer = test_ask_engine(engine, request);
    json_t *expected = test_json("{'left_out':[],'dates':['2026-03-21'],'matches':[{'players':[{'"
                                 "name':'A'},{'name':'B'}],'start':110,"
                                 "'in':'straight','out':'master','bull':'full','legs':1,'played':[{"
                                 "'starter':1,'winner':1,'visits':"
                                 "[[{'hit':'SB','at':[0.0,8.5]},'MISS','MISS'],['MISS','MISS','"
                                 "MISS'],[{'hit':'T20','at':[0.0,102.0]}]]}]}]}");
    assert_true(json_equal(answer, expected));
    outs_engine_free(engine);
    free(contents);
    json_decref(expected);
    json_decref(answer);
    json_decref(request);
    json_decref(export);
}

TEST(a_file_of_several_matches_needs_a_number)
{
    assert_refusal("{'ask':'darts.match','file':'match,leg,player,total\\n1,1,A,60\\n2,1,B,45'}",
                   "invalid", "has 2 matches");
    assert_match("'file':'match,leg,player,total\\n1,1,A,60\\n2,1,B,45','match_number':2", "",
                 "'name':'B'", "");
    assert_shell("printf 'leg,player,total\\n1,\\033[2J,60\\n' | outs darts match - | grep -c "
                 "\"$(printf '\\033')\"",
                 1, "0", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simulated_matches_score_as_separate_code_scores_them),
        cmocka_unit_test(a_leg_in_play_says_whose_dart_it_is),
        cmocka_unit_test(a_bust_scores_nothing_and_counts_three_darts),
        cmocka_unit_test(a_dart_on_fifty_is_at_a_double_only_if_it_hits_or_is_the_last),
        cmocka_unit_test(legs_make_sets_and_each_set_is_begun_in_turn),
        cmocka_unit_test(a_leg_that_does_not_add_up_is_named_and_the_others_count),
        cmocka_unit_test(a_match_reads_alike_however_it_is_saved),
        cmocka_unit_test(a_table_shows_by_its_darts_that_it_was_double_in),
        cmocka_unit_test(an_autodarts_export_keeps_its_rules_and_its_positions),
        cmocka_unit_test(a_file_of_several_matches_needs_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
