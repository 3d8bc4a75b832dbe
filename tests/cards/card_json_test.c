/* A wrong card or position is refused with its path and with what would be right. */
#include "formats/card_json.h"
#include "support/testing.h"

static void assert_card_refused(const char *card_json, const char *kind, const char *words)
{
    text request = {0};
    text_printf(&request, "{'ask':'cards.odds','health':1,'hand':{'Shiv':1},'cards':{'Shiv':%s}}",
                card_json);
    assert_refusal(text_string(&request), kind, words);
    text_clear(&request);
}

TEST(a_wrong_card_is_refused_with_its_path)
{
    static const char *const cases[][2] = {
        {"{'do':[{'damage':1},{'drwa':1}]}",
         "cards.Shiv.do[1]: unknown effect \"drwa\"; did you mean \"draw\"?"},
        {"{'do':[{'damage':1,'draw':1}]}", "cards.Shiv.do[0]: holds both"},
        {"{'do':[{'damage':1,'tag':'x'}]}", "cards.Shiv.do[0]: unknown key \"tag\""},
        {"{'do':[{}]}", "cards.Shiv.do[0]: names no effect"},
        {"{'do':[3]}", "cards.Shiv.do[0]: must be an object"},
        {"{'do':{'draw':1}}", "cards.Shiv.do: must be a list"},
        {"{'do':[{'draw':-1}]}", "cards.Shiv.do[0].draw: must be 0 or more"},
        {"{'do':[{'draw':1.5}]}", "must be a whole number"},
        {"{'do':[{'set':'mark'}]}", "cards.Shiv.do[0].n: is missing"},
        {"{'do':[{'add':null}]}", "cards.Shiv.do[0].add: must be a string"},
        {"{'do':[{'choose':[]}]}", "at least one list"},
        {"{'do':[{'choose':[[],[{'mana':true}]]}]}", "cards.Shiv.do[0].choose[1][0].mana"},
        {"{'do':[{'on':'spell','do':[{'if':'x','then':[{'on':null}]}]}]}",
         "do[0].do[0].then[0]: a trigger can't be inside"},
        {"{'aura':[{'damage':1}]}", "cards.Shiv.aura[0]: an aura holds only"},
        {"{'type':'minon'}", "did you mean \"minion\"?"},
        {"{'tags':['a',1]}", "cards.Shiv.tags[1]"},
        {"{'cheaper':[{'less':1}]}", "cards.Shiv.cheaper[0].if: is missing"},
        {"{'type':'power','aura':[{'add':'x'}]}", "cards.Shiv.aura: means nothing on a power"},
        {"{'type':'power'}", "list it under powers"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_card_refused(cases[i][0], "invalid", cases[i][1]);
    }
}

TEST(a_card_too_large_is_a_limit)
{
    assert_card_refused("{'do':[{'damage':1000001}]}", "limit", "cards.Shiv.do[0].damage");
    assert_card_refused("{'do':[{'add':'x','n':-1000001}]}", "limit", "cards.Shiv.do[0].n");
    text deep = {0};
    text_add(&deep, "{'do':[");
    text_add_repeated(&deep, "{'choose':[[", CARD_MOST_NESTING + 1);
    text_add_repeated(&deep, "]]}", CARD_MOST_NESTING + 1);
    text_add(&deep, "]}");
    assert_card_refused(text_string(&deep), "limit", "nested");
    text_clear(&deep);
}

TEST(a_wrong_position_is_refused)
{
    assert_refusal("{'ask':'cards.odds','health':1,'mana':5,'max_mana':4}", "invalid", "max_mana");
    assert_refusal("{'ask':'cards.odds','health':1,'hand':{'blank':3},'hand_limit':2}", "invalid",
                   "hand_limit");
    assert_refusal("{'ask':'cards.odds','health':1,'powers':['deal 1']}", "invalid", "powers");
    assert_refusal("{'ask':'cards.odds','find':[{'blank':1}],'curve':true}", "invalid",
                   "give health");
    assert_refusal("{'ask':'cards.odds','health':1,'hand_limit':2,'hand':{'draw 3':1},"
                   "'deck':{'blank':250,'deal 1':1}}",
                   "limit", "250");
    assert_refusal("{'ask':'cards.odds','health':1,'deck':{'blank':2001}}", "limit", "2000");
}

TEST(a_card_is_described_in_words)
{
    json_t *json = test_json("{'do':[{'if':'played','then':[{'damage':4}],'else':[{'missiles':1}]},"
                             "{'draw':1,'tag':'fire'}],"
                             "'aura':[{'discount':1,'tag':'spell','floor':1}],'cheaper':[{'less':2,"
                             "'per':'minions'}],'once':true}");
    failure why;
    card read;
    text words = {0};
    assert_true(card_from_json(FIELD_ROOT(json, &why), "Any", &read));
    card_describe(&read, &words);
    assert_string_equal(
        text_string(&words),
        "if played: (deal 4) else (fire 1 missile), draw 1 (fire); in play: each spell "
        "costs 1 less (at least 1); costs 2 less per minions; once a turn");
    text_clear(&words);
    card_clear(&read);
    json_decref(json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_card_is_refused_with_its_path),
        cmocka_unit_test(a_card_too_large_is_a_limit),
        cmocka_unit_test(a_wrong_position_is_refused),
        cmocka_unit_test(a_card_is_described_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
