/* What chance did, in a player's words. */
#include <stdlib.h>
#include <string.h>

#include "support/testing.h"

static json_t *outcomes_of(const char *you, const char *line)
{
    json_t *answer = test_ask("{'ask':'cards.play','format':'standard','you':{%s},'enemy':{'board':"
                              "'1/1, 1/1, 9/9'},'line':%s}",
                              you, line);
    json_t *outcomes = json_incref(json_object_get(answer, "outcomes"));
    assert_non_null(outcomes);
    json_decref(answer);
    return outcomes;
}

/* One outcome has these words, and the fact must be in its JSON. */
static void assert_tells(const char *you, const char *line, const char *words, const char *fact)
{
    json_t *outcomes = outcomes_of(you, line);
    size_t found = 0;
    for (size_t i = 0; i < json_array_size(outcomes); i++) {
        const json_t *outcome = json_array_get(outcomes, i);
        if (strcmp(json_string_value(json_object_get(outcome, "words")), words) == 0) {
            char *written = json_dumps(outcome, JSON_COMPACT);
            assert_contains(written, fact);
            free(written);
            found++;
        }
    }
    assert_int_equal(found, 1);
    json_decref(outcomes);
}

TEST(a_gift_is_named_though_others_do_not_suit)
{
    assert_tells("'board':'Dreambound Raptor','hand':'Goldshire Footman'", "[{'play':1}]",
                 "Dreambound Raptor gives Poisonous.", "poisonous");
}

TEST(a_direction_is_named)
{
    assert_tells("'hand':'Domino Effect'", "[{'play':1,'target':'enemy:2'}]",
                 "Domino Effect goes right.", "\"health\":6");
}

TEST(an_effect_that_may_not_happen_says_whether_it_did)
{
    assert_tells("'board':'Ogre Brute'", "[{'attack':'you:1','target':'enemy'}]",
                 "Ogre Brute has no effect.", "\"health\":26");
}

TEST(the_three_cards_on_offer_are_named)
{
    json_t *outcomes = outcomes_of("'hand':'Hive Map'", "[{'play':1}]");
    assert_true(json_array_size(outcomes) > 1);
    for (size_t i = 0; i < json_array_size(outcomes); i++) {
        const json_t *outcome = json_array_get(outcomes, i);
        for (size_t place = 0; place < 3; place++) {
            const json_t *pick = json_array_get(json_object_get(outcome, "legal"), place);
            assert_contains(json_string_value(json_object_get(outcome, "words")),
                            json_string_value(json_object_get(pick, "pick")));
        }
    }
    json_decref(outcomes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gift_is_named_though_others_do_not_suit),
        cmocka_unit_test(a_direction_is_named),
        cmocka_unit_test(an_effect_that_may_not_happen_says_whether_it_did),
        cmocka_unit_test(the_three_cards_on_offer_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
