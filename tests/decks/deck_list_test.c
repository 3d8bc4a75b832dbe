#include "support/card_testing.h"

#include "formats/decks/deck_list.h"

TEST(reads_counts_however_they_are_typed)
{
    static const char *const lists[] = {
        "2 Ember Dart, Quick Notes",
        "2x Ember Dart\n1x Quick Notes\n",
        "Ember Dart x2,Quick Notes",
        "Ember Dart X 2; Quick Notes (x1);",
        "2 × Ember Dart\rQuick Notes ×1",
        "2x (1) Ember Dart\n1x (1) Quick Notes",
        "Ember Dart\nQuick Notes\nember dart",
        "2,Ember Dart,,\n1,Quick Notes,,\n,,,",
        "\"Ember Dart\";2\nQuick Notes;1",
        "\xEF\xBB\xBF\r\n  2\tEmber\xC2\xA0 Dart  \r\n\r\n\r\n1 Quick Notes # for luck\r\n",
        "\"2\",\"Ember Dart\"\n1.0,Quick Notes",
        "```\nEmber Dart\t2\nQuick Notes\t1\n```",
        "# mine\n// too\n2 Ember Dart, Quick Notes\n",
        "Burn\nDeck\n2 Ember Dart\n1 Quick Notes",
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        assert_deck(lists[i], "2 Ember Dart|1 Quick Notes");
    }
    assert_deck("5 draw 2, 4 Deal 3, deal 6, 10 blanks", "5 draw 2|4 deal 3|1 deal 6|10 blank");
}

TEST(a_comma_may_be_part_of_a_name)
{
    assert_deck("Zor'vath, Keeper of Moths, 2 Ember Dart",
                "1 Zor'vath, Keeper of Moths|2 Ember Dart");
    assert_deck("Zor'vath, Ember Dart", "1 Zor'vath|1 Ember Dart");
    assert_deck("zorvath, keeper x2, Zor'vath", "2 Zor'vath, Keeper of Moths|1 Zor'vath");
    assert_deck("2 Zor'vath, Ember Dart\n3 blank", "2 Zor'vath|1 Ember Dart|3 blank");
    assert_deck("4 Mira, Warden of Reeds\n20 Island", "4 Mira, Warden of Reeds|20 Island");
    assert_deck("Mira, the Warden, Island", "1 Mira, the Warden|1 Island");
    assert_deck("4 \"Mira, Warden\", Island, Peek; Pry", "4 Mira, Warden|1 Island|1 Peek|1 Pry");
    assert_answer("{'ask':'cards.deck','list':'A, B','cards':{'A':{},'B':{},'AB':{}}}",
                  "{'size':2}");
}

TEST(a_guess_at_a_comma_is_told)
{
    assert_deck("4 Mira, Warden of Reeds, 9 Island", "4 Mira, Warden of Reeds|9 Island");
    assert_card_warning("{'ask':'cards.deck','list':'4 Mira, Warden of Reeds, 9 Island'}",
                        "read as one name");
    assert_deck("4 Peek, Pry, 9 Island", "4 Peek|1 Pry|9 Island");
    assert_card_warning("{'ask':'cards.deck','list':'4 Peek, Pry, 9 Island'}", "read as two names");
}

TEST(reads_arena_lists)
{
    assert_deck(
        "About\nName Reeds\n\nCommander\n1 Mira, Warden of Reeds (ABC) 1\n\n"
        "Companion\n1 Old Owl (ABC) 12a\n\nDeck\n3 Ebb // Flow (AB1) 120\n"
        "1 Ebb // Flow (XYZ) 7 *F*\n2 Peek (PLST) ABC-12\n\nSideboard\n1 Old Owl (ABC) 12a\n",
        "4 Ebb // Flow|2 Peek|commander: 1 Mira, Warden of Reeds|companion: 1 Old Owl|"
        "sideboard: 1 Old Owl");
    assert_deck("Commander\n1 Mira (ABC) 1\n\n9 Island (ABC) 2", "9 Island|commander: 1 Mira");
    assert_deck("4 Mira, Warden (ABC) 1", "4 Mira, Warden");
    assert_card_answer("{'ask':'cards.deck','list':'About\\nName Reeds\\n\\nDeck\\n4 Peek'}",
                       "{'title':'Reeds','size':4}");
}

TEST(another_games_card_is_not_the_catalogues)
{
    assert_card_answer("{'ask':'cards.deck','list':'4 Ember Dart (ABC) 1'}",
                       "{'cards':[{'id':null,'name':'Ember Dart','key':'Ember Dart','count':4,"
                       "'status':'unmodelled','known':false}]}");
    assert_deck("4 Quick\n20 Forest", "4 Quick|20 Forest");
}

TEST(finds_the_sideboard)
{
    assert_deck("4 Peek\n56 Island\n\n3 Pry\n", "4 Peek|56 Island|sideboard: 3 Pry");
    assert_deck("4 Peek\nSB: 3 Pry\n20 Island", "4 Peek|20 Island|sideboard: 3 Pry");
    assert_deck("2 Ember Dart\nSideboard (1):\n1 Quick Notes",
                "2 Ember Dart|sideboard: 1 Quick Notes");
    assert_deck("4 Peek\n\n56 Island\n\n3 Pry\n\n2 Ebb", "4 Peek|56 Island|sideboard: 3 Pry|2 Ebb");
    assert_deck("4 Peek\n20 Island\n\n3 Pry", "4 Peek|20 Island|sideboard: 3 Pry");
    assert_card_warning("{'ask':'cards.deck','list':'4 Peek\\n20 Island\\n\\n3 Pry'}",
                        "taken for a sideboard");
}

TEST(a_blank_line_may_only_group_cards)
{
    assert_deck("46 Peek\n\n14 Island", "46 Peek|14 Island");
    assert_deck("88 Peek\n\n12 Island", "88 Peek|12 Island");
    assert_deck("28 Ember Dart\n\n2 Quick Notes", "28 Ember Dart|2 Quick Notes");
    assert_deck("Creatures (4)\n4 Owl\n\nLands:\n9 Island", "4 Owl|9 Island");
    assert_deck("Reeds\n4 Owl\n4 Peek\n4 Pry\n9 Island", "4 Owl|4 Peek|4 Pry|9 Island");
}

TEST(reads_ydk_files)
{
    assert_deck("#created by "
                "hand\r\n#main\r\n9002\r\n00009002\r\n\r\n123\r\n#extra\r\n55\r\n!side\r\n123\r\n",
                "2 9002|1 123|extra: 1 55|sideboard: 1 123");
}

TEST(refuses_what_is_no_list)
{
    assert_deck("", "error: list: holds no cards");
    assert_deck("2 Ember Dart\n-1 Quick Notes", "error: list: line 2: the count");
    assert_deck("1.5 Island", "error: must be whole");
    assert_deck("2 Ember Dart\n\n1 Quick Motes", "error: line 3: unknown card \"Quick Motes\"");
    assert_deck("99999999999999999999 Island", "error: above the limit of 1000000");
}

TEST(refuses_a_list_past_its_limits)
{
    text list = {0};
    text_add_repeated(&list, "Island,", LIST_MOST_ENTRIES + 1);
    assert_deck(list.bytes, "error: more entries than the limit");
    text_truncate(&list, 0);
    text_add_repeated(&list, "é", LIST_LONGEST_NAME);
    assert_deck(list.bytes, "error: longer than the limit");
    text_add_repeated(&list, " ", LIST_MOST_BYTES);
    assert_deck(list.bytes, "error: larger than the limit of 1 MiB");
    text_clear(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_counts_however_they_are_typed),
        cmocka_unit_test(a_comma_may_be_part_of_a_name),
        cmocka_unit_test(a_guess_at_a_comma_is_told),
        cmocka_unit_test(reads_arena_lists),
        cmocka_unit_test(another_games_card_is_not_the_catalogues),
        cmocka_unit_test(finds_the_sideboard),
        cmocka_unit_test(a_blank_line_may_only_group_cards),
        cmocka_unit_test(reads_ydk_files),
        cmocka_unit_test(refuses_what_is_no_list),
        cmocka_unit_test(refuses_a_list_past_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
