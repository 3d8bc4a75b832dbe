/* The cards in data/cards.json, and the tools that report on a catalogue. */
#include <string.h>

#include "support/testing.h"

static json_t *load_built_in(void)
{
    json_t *file = json_load_file(OUTS_SOURCE_DIR "/data/cards.json", JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(file);
    return file;
}

TEST(each_card_can_be_asked_about_and_owns_up_to_its_status)
{
    json_t *file = load_built_in();
    outs_engine *engine = outs_engine_new();
    size_t acting = 0;
    const char *name = NULL;
    json_t *reading = NULL;
    json_object_foreach (json_object_get(file, "cards"), name, reading) {
        const char *status = json_string_value(json_object_get(reading, "status"));
        json_t *rules = json_object_get(reading, "card");
        assert_int_equal(json_object_get(reading, "left_out") != NULL,
                         strcmp(status, "partial") == 0);
        if (strcmp(json_string_value(json_object_get(rules, "type")), "power") == 0) {
            continue;
        }
        acting += json_object_get(rules, "do") || json_object_get(rules, "aura");
        json_t *request =
            json_pack("{sssis{si}}", "ask", "cards.odds", "health", 99, "hand", name, 1);
        json_t *answer = test_ask_engine(engine, request);
        assert_string_equal(json_string_value(json_object_get(answer, "odds")), "0/1");
        assert_int_equal(json_array_size(json_object_get(answer, "unmodelled")),
                         strcmp(status, "unmodelled") == 0);
        json_decref(answer);
        json_decref(request);
    }
    assert_true(acting >= 150);
    outs_engine_free(engine);
    json_decref(file);
}

TEST(each_class_has_its_power)
{
    static const struct {
        const char *class_name;
        int damage;
    } classes[] = {{"DEATHKNIGHT", 1}, {"DEMONHUNTER", 1}, {"DRUID", 1},  {"HUNTER", 2},
                   {"MAGE", 1},        {"PALADIN", 0},     {"PRIEST", 0}, {"ROGUE", 1},
                   {"SHAMAN", 0},      {"WARLOCK", 0},     {"WARRIOR", 0}};
    json_t *file = load_built_in();
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        const char *power = json_string_value(
            json_object_get(json_object_get(file, "powers"), classes[i].class_name));
        assert_non_null(power);
        json_t *answer =
            test_ask("{'ask':'cards.odds','powers':['%s'],'health':3,'curve':true}", power);
        for (int health = 1; health <= 3; health++) {
            const json_t *odds =
                json_array_get(json_object_get(answer, "curve"), (size_t)health - 1);
            assert_string_equal(json_string_value(odds),
                                health <= classes[i].damage ? "1/1" : "0/1");
        }
        json_decref(answer);
    }
    json_decref(file);
}

TEST(known_finishes_come_out_right)
{
    assert_answer("{'ask':'cards.odds','game':'hearthstone','health':11,"
                  "'deck':'2 Fireball, Frostbolt, Ice Lance, 8 blank',"
                  "'hand':'Arcane Intellect, Bloodmage Thalnos, Frostbolt'}",
                  "{'odds':'1/22'}");
    assert_answer("{'ask':'cards.odds','health':18,'mana':9,'hand':'Leeroy Jenkins, 2 Cold Blood, "
                  "Eviscerate'}",
                  "{'odds':'1/1'}");
    assert_answer("{'ask':'cards.odds','health':19,'mana':9,'hand':'Leeroy Jenkins, 2 Cold Blood, "
                  "Eviscerate'}",
                  "{'odds':'0/1'}");
}

#define WRITE_CATALOG                                                                              \
    "echo '[{\"dbfId\":1,\"name\":\"A\",\"type\":\"SPELL\",\"text\":\"Deal $9 damage.\"},"         \
    "{\"dbfId\":2,\"name\":\"B\",\"type\":\"MINION\",\"text\":\"Rush\"},"                          \
    "{\"dbfId\":3,\"name\":\"C\",\"type\":\"SPELL\",\"text\":\"Hum.\"}]' >c.json; export "         \
    "OUTS=outs; "

TEST(the_coverage_tool_counts_slots)
{
    /* One copy each of 1, 2 and the unknown 4, and two of 3. */
    assert_shell_prints(WRITE_CATALOG "printf '# title\\r\\nAAECAQcDAQIEAQMA\\r\\n\\r\\n' >codes; "
                                      "\"$SOURCE/tools/card-coverage\" c.json codes",
                        "decks: 1\nslots: 5\nin the catalogue: 4 (80%)\n  full: 1 (25%)\n"
                        "  full or partial: 2 (50%)\n"
                        "unmodelled phrases that fill the most slots:\n  2\t\"Hum.\"\n");
    assert_shell(WRITE_CATALOG "printf 'AAECAQcDAQIEAQMA\\nAAECAQcDAQIE\\n' >codes; "
                               "\"$SOURCE/tools/card-coverage\" c.json codes",
                 1, "decks: 1", "code 2: ");
}

TEST(the_sample_tool_draws_modelled_cards)
{
    assert_shell_prints(WRITE_CATALOG "\"$SOURCE/tools/card-sample\" c.json 7 | grep text: | sort",
                        "  text: Deal $9 damage.\n  text: Rush\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_card_can_be_asked_about_and_owns_up_to_its_status),
        cmocka_unit_test(each_class_has_its_power),
        cmocka_unit_test(known_finishes_come_out_right),
        cmocka_unit_test(the_coverage_tool_counts_slots),
        cmocka_unit_test(the_sample_tool_draws_modelled_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
