#include "support/card_testing.h"

#include <stdlib.h>
#include <string.h>

#include "catalog/catalog.h"

TEST(takes_names_as_people_type_them)
{
    assert_deck("EMBER DART, emberdart, Ember-Dart, ember d", "4 Ember Dart");
    assert_deck("zorvath; Zor’vath; zor`vath", "3 Zor'vath");
    assert_deck("zorvath keeper of moths", "1 Zor'vath, Keeper of Moths");
    assert_deck("creme brulee golem, CRÈME BRÛLÉE, Cre\xCC\x80me B", "3 Crème Brûlée Golem");
    assert_deck("old trick, Old Trick (Rank 1)", "2 Old Trick (Rank 1)");
}

TEST(a_wrong_name_gets_the_nearest)
{
    assert_deck("2 Embr Dart", "error: unknown card \"Embr Dart\"; did you mean \"Ember Dart\"?");
    assert_deck("Keeper of Moths", "error: did you mean \"Zor'vath, Keeper of Moths\"?");
    assert_deck("Ember", "error: it could be \"Ember Dart\"");
    assert_deck("Ember", "error: \"Ember Storm\"");
    assert_deck("Ember Dart (NOSUCH)", "error: sets are CORE, FIRST_SET, VANILLA");
    assert_card_refusal("{'ask':'cards.deck','game':'hearthstone','list':'Sir Portrait'}",
                        "invalid", "unknown card");
    assert_refusal("{'ask':'cards.deck','list':'ZAP','cards':{'zap':{},'Zap':{}}}", "invalid",
                   "ambiguous");
}

TEST(chooses_among_versions)
{
    assert_deck("9002, 9008, 9006", "1 Ember Dart|1 Quick Notes|1 Ember Storm");
    assert_deck("Ember Dart, 9002, ember dart (vanilla), 9003, 9001",
                "2 Ember Dart|2 Ember Dart (VANILLA)|1 Ember Dart (FIRST_SET)");
}

static void assert_load(const char *file, size_t length, outs_status status, const char *words)
{
    outs_engine *engine = test_card_engine();
    char *message = NULL;
    assert_int_equal(outs_engine_load_catalog(engine, file, length, &message), status);
    if (words) {
        assert_contains(message, words);
    } else {
        assert_null(message);
    }
    json_t *request = test_json("{'ask':'cards.search','name':'Ember Dart'}");
    json_t *answer = test_ask_engine(engine, request);
    assert_int_equal(json_integer_value(json_object_get(answer, "total")), status != OUTS_OK);
    json_decref(answer);
    json_decref(request);
    outs_free(message);
    outs_engine_free(engine);
}

TEST(a_load_replaces_the_file_or_changes_nothing)
{
    static const char *const files[][2] = {
        {"\xEF\xBB\xBF[{\"dbfId\": 1, \"name\": \"Other\"}, {\"dbfId\": 2}]\r\n", NULL},
        {"[{\"dbfId\": 1, \"name\": \"Other\"},\n{\"dbf", "line 2"},
        {"{\"cards\": {}}", "a JSON list of cards"},
        {"[{\"name\": \"Other\"}]", "[0].dbfId: is missing"},
        {"[{\"dbfId\": 1, \"name\": {\"enUS\": \"Other\"}}]", "use the enUS file"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_load(files[i][0], strlen(files[i][0]), files[i][1] ? OUTS_INVALID : OUTS_OK,
                    files[i][1]);
    }
    char *large = calloc(CATALOG_MOST_BYTES + 1, 1);
    assert_load(large, CATALOG_MOST_BYTES + 1, OUTS_LIMIT, "limit of 32 MiB");
    free(large);
}

TEST(a_card_that_the_rules_refuse_is_unmodelled)
{
    outs_engine *engine = outs_engine_new();
    const char *file =
        "[{\"dbfId\":1,\"name\":\"Giant Moth\",\"type\":\"MINION\",\"cost\":3,\"attack\":2,"
        "\"health\":2,\"races\":[\"BEAST\"],\"text\":\"Battlecry: Deal 2000000 damage.\"}]";
    assert_int_equal(outs_engine_load_catalog(engine, file, strlen(file), NULL), OUTS_OK);
    json_t *request = test_json("{'ask':'cards.deck','list':'1 Giant Moth'}");
    json_t *answer = test_ask_engine(engine, request);
    json_t *row = json_array_get(json_object_get(answer, "cards"), 0);
    json_t *kept = test_json("{'cost':3,'type':'minion','tags':['beast']}");
    assert_string_equal(json_string_value(json_object_get(row, "status")), "unmodelled");
    assert_true(json_equal(json_object_get(row, "card"), kept));
    json_decref(kept);
    json_decref(answer);
    json_decref(request);
    outs_engine_free(engine);
}

static void assert_found(const char *keys, const char *names)
{
    outs_engine *engine = test_card_engine();
    json_t *request = test_json("{'ask':'cards.search',%s}", keys);
    json_t *answer = test_ask_engine(engine, request);
    json_t *rows = json_object_get(answer, "cards");
    text found = {0};
    for (size_t i = 0; i < json_array_size(rows); i++) {
        text_printf(&found, "%s|",
                    json_string_value(json_object_get(json_array_get(rows, i), "key")));
    }
    assert_string_equal(text_string(&found), names);
    text_clear(&found);
    json_decref(answer);
    json_decref(request);
    outs_engine_free(engine);
}

TEST(searches_by_any_part_of_a_name)
{
    assert_found("'name':'ZOR`V'", "Zor'vath|Zor'vath, Keeper of Moths|");
    assert_found("'name':'of moths'", "Zor'vath, Keeper of Moths|");
    assert_found("'name':'zorvath','limit':1", "Zor'vath|");
    assert_found("'name':'quikc notes'", "Quick Notes|");
    assert_found("'name':'ember storm','versions':true", "Ember Storm|Ember Storm (VANILLA)|");
    assert_card_answer("{'ask':'cards.search','name':'zorvath','limit':0}",
                       "{'total':2,'cards':[]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(takes_names_as_people_type_them),
        cmocka_unit_test(a_wrong_name_gets_the_nearest),
        cmocka_unit_test(chooses_among_versions),
        cmocka_unit_test(a_load_replaces_the_file_or_changes_nothing),
        cmocka_unit_test(a_card_that_the_rules_refuse_is_unmodelled),
        cmocka_unit_test(searches_by_any_part_of_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
