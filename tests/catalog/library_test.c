/* The built-in cards, their names and pools, and a file over them. */
#include <stdlib.h>
#include <string.h>

#include "cards/ability/notation.h"
#include "catalog/card_record.h"
#include "catalog/card_table.h"
#include "catalog/library_state.h"
#include "catalog/text/wording.h"
#include "support/testing.h"

static const card_preference IN_HAND = {.types = TYPES_IN_HAND};

static card_library *library_of(json_t *file)
{
    failure why;
    card_library *cards = library_new(file, &why);
    json_decref(file);
    assert_non_null(cards);
    return cards;
}

static const board_card *card_of(const card_library *cards, const char *typed,
                                 card_preference wanted)
{
    const board_card *found = NULL;
    failure why;
    if (!library_lookup(cards, typed, wanted, &found, &why)) {
        fail_msg("%s", why.message);
    }
    return found;
}

static void assert_means(const card_library *cards, const char *typed, const char *id)
{
    const board_card *found = card_of(cards, typed, IN_HAND);
    assert_string_equal(found ? found->printed->id : "none", id);
}

static void assert_refused(const card_library *cards, const char *typed, const char *words)
{
    const board_card *found = NULL;
    failure why;
    assert_false(library_lookup(cards, typed, IN_HAND, &found, &why));
    assert_contains(why.message, words);
}

TEST(each_row_of_the_table_is_in_order_and_reads)
{
    card_library *cards = library_of(NULL);
    assert_true(cards->count > 10000);
    for (uint32_t index = 0; index < cards->count; index++) {
        arena memory = {0};
        const printed_card *facts = library_facts(cards, index);
        const char *line = card_table_cell(facts->id, COLUMN_TREE);
        if (!library_parsed_tree(cards, index, &memory) || strstr(line, "(\"")) {
            fail_msg("%s: %s; run tools/update-cards", facts->id, line);
        }
        assert_int_equal(library_find_id(cards, facts->id), index);
        assert_int_equal(library_find_dbf_id(cards, facts->dbf_id), index);
        assert_true(facts->type <= LABEL_LAST_TYPE);
        arena_clear(&memory);
    }
    library_free(cards);
}

TEST(each_card_is_found_again_by_its_key)
{
    card_library *cards = library_of(NULL);
    for (uint32_t index = 0; index < cards->count; index++) {
        const board_card *card = library_card(cards, index);
        card_preference wanted = {.types = 1U << library_facts(cards, index)->type};
        text key = {0};
        library_write_key(cards, card, wanted, &key);
        assert_ptr_equal(card_of(cards, text_string(&key), wanted), card);
        text_clear(&key);
    }
    library_free(cards);
}

TEST(a_name_means_the_preferred_version)
{
    card_library *cards = library_of(NULL);
    assert_means(cards, "fireball", "CORE_CS2_029");
    assert_means(cards, "Fireball (legacy)", "CS2_029");
    assert_means(cards, "Fireball (VANILLA)", "VAN_CS2_029");
    assert_means(cards, "315", "CS2_029");
    assert_means(cards, "cs2_029", "CS2_029");
    assert_means(cards, "senjin shieldm", "CORE_CS2_179");
    assert_means(cards, "The Coin", "GAME_005");
    assert_means(cards, "Silver Hand Recruit", "CS2_101t");
    assert_means(cards, "Fireblast", "HERO_08bp");
    assert_means(cards, "CS2_034", "HERO_08bp");
    assert_means(cards, "4000000000", "none");
    assert_means(cards, "ZZZ_001t", "none");
    assert_ptr_equal(card_of(cards, "blank", IN_HAND), &blank_card);
    uint32_t own = library_find_id(cards, "VAN_CS2_029");
    card_preference with_deck = {TYPES_IN_HAND, &own, 1};
    assert_string_equal(card_of(cards, "Fireball", with_deck)->printed->id, "VAN_CS2_029");
    assert_string_equal(card_of(cards, "fir", with_deck)->printed->id, "VAN_CS2_029");
    assert_refused(cards, "Chilwind Yeti", "did you mean \"Chillwind Yeti\"");
    assert_refused(cards, "Fireball (NAXX)", "CORE, LEGACY, VANILLA");
    assert_refused(cards, "Fire", "ambiguous");
    assert_refused(cards, "Qqqq Zzzz", library_build());
    assert_true(library_knows(cards, "Sir Finley, Sea Guide"));
    assert_false(library_knows(cards, "Ironbeak Owl, Fireball"));
    library_free(cards);
}

static uint32_t copies_in(card_list pool, const char *name)
{
    uint32_t copies = 0;
    for (uint32_t i = 0; i < pool.count; i++) {
        copies += strcmp(pool.cards[i]->name, name) == 0;
    }
    return copies;
}

TEST(pools_hold_one_collectible_version_of_each_card)
{
    card_library *cards = library_of(NULL);
    card_list standard = library_format_pool(cards, false);
    card_list wild = library_format_pool(cards, true);
    assert_in_range(standard.count, 500, wild.count / 2);
    assert_int_equal(copies_in(wild, "Fireball"), 1);
    assert_int_equal(copies_in(wild, "Loatheb"), 1);
    assert_int_equal(copies_in(standard, "Loatheb"), 0);
    assert_int_equal(copies_in(wild, "The Coin") + copies_in(wild, "Jaina Proudmoore"), 0);
    assert_true(library_in_standard(cards, card_of(cards, "CS2_029", IN_HAND)->printed));
    assert_false(library_in_standard(cards, card_of(cards, "Loatheb", IN_HAND)->printed));
    arena memory = {0};
    card_list chosen;
    failure why;
    assert_true(
        library_sets_pool(cards, (const char *[]){"naxx", "BRM"}, 2, &memory, &chosen, &why));
    assert_int_equal(chosen.count, 30 + 31);
    assert_false(library_sets_pool(cards, (const char *[]){"NAX"}, 1, &memory, &chosen, &why));
    arena_clear(&memory);
    library_free(cards);
}

TEST(each_class_has_its_powers)
{
    card_library *cards = library_of(NULL);
    for (card_label label = LABEL_DEATH_KNIGHT; label <= LABEL_WARRIOR; label++) {
        for (int upgraded = 0; upgraded < 2; upgraded++) {
            const printed_card *power =
                library_facts(cards, library_class_power(cards, label, upgraded));
            assert_true(power->type == LABEL_POWER && printed_has(power, label));
        }
    }
    assert_int_equal(library_hero_class(cards, 637), LABEL_MAGE);
    assert_int_equal(library_hero_class(cards, 2829), LABEL_MAGE);
    assert_int_equal(library_hero_class(cards, 4000000000), LABEL_COUNT);
    library_free(cards);
}

TEST(a_file_overrides_by_id_and_alone_fills_the_pools)
{
    card_library *cards = library_of(test_json(
        "[{'dbfId':315,'id':'CS2_029','name':'Fireball','set':'LEGACY','type':'SPELL','cost':9.0,"
        "'collectible':true},"
        "{'dbfId':900001,'id':'MOTH_001','name':'Dust Moth','set':'CORE','type':'MINION','cost':1,"
        "'attack':2,'health':3,'race':'MECHANICAL','collectible':true,'mechanics':['TAUNT']},"
        "{'dbfId':900002,'id':'MOTH_002','name':'Moth Net','set':'CORE','type':'WEAPON',"
        "'attack':1,'durability':'4','classes':['MAGE','ROGUE'],'cardClass':'NEUTRAL'}]"));
    assert_int_equal(card_of(cards, "Fireball", IN_HAND)->printed->cost, 9);
    assert_int_equal(card_of(cards, "315", IN_HAND)->printed->cost, 9);
    assert_means(cards, "Fireball (CORE)", "CORE_CS2_029");
    assert_means(cards, "The Coin", "GAME_005");
    const printed_card *moth = card_of(cards, "Dust Moth", IN_HAND)->printed;
    assert_true(printed_has(moth, LABEL_MECH) && moth->keywords == KEYWORD_TAUNT);
    const printed_card *net = card_of(cards, "Moth Net", IN_HAND)->printed;
    assert_true(net->health == 4 && printed_has(net, LABEL_ROGUE) &&
                !printed_has(net, LABEL_NEUTRAL));
    assert_int_equal(library_format_pool(cards, true).count, 2);
    assert_int_equal(library_format_pool(cards, false).count, 1);
    library_free(cards);
}

TEST(an_entry_serves_only_the_wordings_that_it_was_written_for)
{
    text lines = {0};
    text_printf(&lines,
                "// A remark.\nDust Moth #0000abcd #%08x: taunt.\n    rush\n\nMOTH_9 #%08x:",
                wording_hash("Flutter 2 times."), wording_hash("Flutter 2 times."));
    card_entries entries = {0};
    failure why;
    assert_true(card_entries_read(text_string(&lines), &entries, &why));
    assert_int_equal(entries.count, 2);
    printed_card moth = {.id = "MOTH_1", .name = "Dust Moth"};
    const card_entry *entry =
        card_entries_find(&entries, &moth, wording_hash("[x]<b>Flutter</b>\n2 times"));
    assert_ptr_equal(entry, &entries.items[0]);
    assert_null(card_entries_find(&entries, &moth, wording_hash("Flutter 3 times.")));
    moth.id = "MOTH_9";
    assert_ptr_equal(card_entries_find(&entries, &moth, entry->wordings[1]), &entries.items[1]);
    arena memory = {0};
    assert_int_equal(card_entry_tree(entry, &memory, &why)->count, 2);
    arena_clear(&memory);
    free(entries.items);
    text_clear(&lines);
}

static const board_card *card_with_id(const card_library *cards, const char *id)
{
    return library_card(cards, library_find_id(cards, id));
}

TEST(an_enchantment_is_what_its_maker_grants)
{
    card_library *cards = library_of(NULL);
    assert_ptr_equal(card_with_id(cards, "EX1_145o"), card_with_id(cards, "EX1_145")->parts[0]);
    const board_card *kings = card_with_id(cards, "CS2_092e");
    assert_true(kings->status == BOARD_FULL && !kings->triggers && !kings->auras);
    const board_card *lent_by_an_aura = card_with_id(cards, "AV_293e");
    assert_true(lent_by_an_aura->status == BOARD_FULL && !lent_by_an_aura->triggers);
    const board_card *loatheb = card_with_id(cards, "FP1_030e");
    assert_true(loatheb->whole == loatheb && (loatheb->auras || loatheb->unknown));
    library_free(cards);
}

static void assert_bad_file(const char *file, const char *words)
{
    outs_engine *engine = outs_engine_new();
    char *message = NULL;
    assert_int_equal(outs_engine_load_catalog(engine, file, strlen(file), &message), OUTS_INVALID);
    assert_contains(message, words);
    json_t *request = test_json("{'ask':'cards.search','game':'hearthstone','name':'Loatheb'}");
    json_t *answer = test_ask_engine(engine, request);
    assert_true(json_integer_value(json_object_get(answer, "total")) > 0);
    json_decref(answer);
    json_decref(request);
    outs_free(message);
    outs_engine_free(engine);
}

TEST(a_bad_file_is_named_for_what_it_is_and_the_built_in_cards_stay)
{
    assert_bad_file("[{\"dbfId\": 1, \"name\": \"Oth", "cut short");
    assert_bad_file("[{\"dbfId\": 1, \"mechanics\": [\"TAUNT\"]", "cut short");
    assert_bad_file("<html>Not found</html>", "a JSON list of cards");
    assert_bad_file("{\"data\": []}", "a JSON list of cards");
    assert_bad_file("[{\"dbfId\":315,\"id\":\"CS2_029\",\"name\":\"Feuerkugel\"},"
                    "{\"dbfId\":662,\"id\":\"CS2_024\",\"name\":\"Eispfeil\"},"
                    "{\"dbfId\":179,\"id\":\"CS2_231\",\"name\":\"Lichtlein\"}]",
                    "another language");
}

static void read_some_cards(void *cards, uint32_t worker)
{
    for (uint32_t i = 0; i < 400; i++) {
        uint32_t index = 5000 + (worker % 2 ? i : 399 - i);
        const board_card *card = library_card(cards, index);
        assert_ptr_equal(card, library_card(cards, index));
    }
    assert_true(library_format_pool(cards, false).count > 0);
}

TEST(threads_share_a_library)
{
    card_library *cards = library_of(NULL);
    parallel_run(4, read_some_cards, cards);
    library_free(cards);
}

TEST(only_a_deck_of_hearthstone_has_its_names)
{
    assert_refusal("{'ask':'cards.odds','health':1,'hand':'Bonemare'}", "invalid", "--game");
    assert_answer("{'ask':'cards.odds','health':1,'hand':'Bonemare','game':'hearthstone'}",
                  "{'odds':'0/1'}");
    assert_shell("outs cards deck 'Loatheb, Wisp, Sir Finley, Sea Guide'", 0, "3 cards", "");
    assert_shell("outs cards deck '4 Counterspell, 4 Opt, 4 Ponder, 4 Brainstorm'", 0,
                 "Counterspell  unmodelled  not a known card", "");
}

TEST(the_command_names_the_build)
{
    assert_shell("outs --version", 0, library_build(), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_of_the_table_is_in_order_and_reads),
        cmocka_unit_test(each_card_is_found_again_by_its_key),
        cmocka_unit_test(a_name_means_the_preferred_version),
        cmocka_unit_test(pools_hold_one_collectible_version_of_each_card),
        cmocka_unit_test(each_class_has_its_powers),
        cmocka_unit_test(a_file_overrides_by_id_and_alone_fills_the_pools),
        cmocka_unit_test(an_entry_serves_only_the_wordings_that_it_was_written_for),
        cmocka_unit_test(a_bad_file_is_named_for_what_it_is_and_the_built_in_cards_stay),
        cmocka_unit_test(an_enchantment_is_what_its_maker_grants),
        cmocka_unit_test(threads_share_a_library),
        cmocka_unit_test(only_a_deck_of_hearthstone_has_its_names),
        cmocka_unit_test(the_command_names_the_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
