/* The cards in data/cards.json, and the tools that report on a catalogue. */
#include <string.h>

#include "catalog/library_state.h"
#include "catalog/reading.h"
#include "formats/card_json.h"
#include "request/cards/engine_catalog.h"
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
            json_pack("{sssis{si}}", "ask", "cards.odds", "health", 1, "hand", name, 1);
        json_t *answer = test_ask_engine(engine, request);
        assert_non_null(json_object_get(answer, "odds"));
        assert_int_equal(json_array_size(json_object_get(answer, "unmodelled")),
                         strcmp(status, "unmodelled") == 0);
        json_decref(answer);
        json_decref(request);
    }
    assert_true(acting >= 150);
    outs_engine_free(engine);
    json_decref(file);
}

static json_t *curve_of(outs_engine *engine, const char *probe, json_t *rules)
{
    json_t *request = test_json(
        "{'ask':'cards.odds','game':'hearthstone','health':24,'curve':true,'mana':9,%s}", probe);
    bool is_power = strcmp(json_string_value(json_object_get(rules, "type")), "power") == 0;
    json_object_set_new(request, "cards", json_pack("{sO}", "Trial", rules));
    if (is_power) {
        json_object_set_new(request, "powers", json_pack("[s]", "Trial"));
    } else {
        json_object_set_new(json_object_get(request, "hand"), "Trial", json_integer(1));
    }
    json_t *answer = test_ask_engine(engine, request);
    json_t *curve = json_incref(json_object_get(answer, "curve"));
    assert_non_null(curve);
    json_decref(answer);
    json_decref(request);
    return curve;
}

/* The same card as its abilities lower; NULL unless that is `full`, and costs the same. */
static json_t *lowered_twin(const card_library *library, const char *name, const json_t *entry)
{
    json_int_t id = json_integer_value(json_array_get(json_object_get(entry, "ids"), 0));
    uint32_t index =
        id > 0 ? library_find_dbf_id(library, (uint32_t)id)
               : library_find_exactly(library, name,
                                      (card_preference){.types = TYPES_IN_HAND | 1 << LABEL_POWER});
    card made = {0};
    card_reading reading = {0};
    json_int_t cost = json_integer_value(json_object_get(json_object_get(entry, "card"), "cost"));
    bool serves = index != CARD_NOT_FOUND &&
                  read_library_card(library, index, name, &made, &reading, &(failure){0}) &&
                  reading.verdict.status == STATUS_FULL && made.cost == cost &&
                  (id > 0 || made.type != CARD_MINION);
    json_t *rules = serves ? card_to_json(&made) : NULL;
    card_clear(&made);
    reading_clear(&reading);
    return rules;
}

/* The two were written apart, so a wrong effect in either shows. */
TEST(each_full_card_plays_as_its_abilities_do)
{
    static const char *const probes[] = {
        "'hand':{'Moonfire':1,'Fireball':1},'deck':'Frostbolt, Wolfrider, Fiery War Axe, 2 blank'",
        "'hand':{'Frostbolt':1},'board':'Kobold Geomancer','counters':{'ready':1,'played':1},"
        "'enemy_minions':[2],'own_health':4,'deck':'Moonfire'"};
    json_t *file = load_built_in();
    outs_engine *engine = outs_engine_new();
    size_t compared = 0;
    const char *name = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(file, "cards"), name, entry) {
        bool is_full = strcmp(json_string_value(json_object_get(entry, "status")), "full") == 0;
        json_t *twin = is_full ? lowered_twin(engine_library(engine), name, entry) : NULL;
        for (size_t i = 0; twin && i < COUNT_OF(probes); i++) {
            json_t *written = curve_of(engine, probes[i], json_object_get(entry, "card"));
            json_t *lowered = curve_of(engine, probes[i], twin);
            if (!json_equal(written, lowered)) {
                fail_msg("%s lowers to %s", name, json_dumps(twin, 0));
            }
            json_decref(written);
            json_decref(lowered);
        }
        compared += twin != NULL;
        json_decref(twin);
    }
    assert_true(compared >= 130);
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

TEST(the_sample_tool_draws_modelled_cards)
{
    assert_shell_prints(WRITE_CATALOG "\"$SOURCE/tools/card-sample\" c.json 7 | grep text: | sort",
                        "  text: Deal $9 damage.\n  text: Rush\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_card_can_be_asked_about_and_owns_up_to_its_status),
        cmocka_unit_test(each_full_card_plays_as_its_abilities_do),
        cmocka_unit_test(each_class_has_its_power),
        cmocka_unit_test(known_finishes_come_out_right),

        cmocka_unit_test(the_sample_tool_draws_modelled_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
