/* One made-up deck, as each site and program would save it. */
#include "support/card_testing.h"

#define REEDS "4 Peek|1 Mira, Warden of Reeds|55 Island|sideboard: 3 Pry"

TEST(reads_tables_with_a_header)
{
    assert_deck(
        "Card Name,Quantity,ID #,Rarity,Set,Collector #,Premium,Sideboarded,Annotation\r\n"
        "\"Peek\",4,1,Common,ABC,1/2,No,No,0\r\n\"Mira, Warden of Reeds\",1,2,Rare,ABC,3,No,"
        "No,0\r\n\"Island\",55,3,Land,ABC,4,No,No,0\r\n\"Pry\",3,4,Common,ABC,5,No,Yes,0\r\n",
        REEDS);
    assert_deck("\xEF\xBB\xBFReeds;;\n;;\nSECTION;NAME;COUNT\nmain;Peek;4\nmain;Mira, Warden of "
                "Reeds;1,0\nmain;Island;55\nsideboard;Pry;3\nscratchpad;Ebb;1\n;Total;63\n",
                REEDS);
    assert_deck("Qty\tCard\n4x\tPeek\n1x\tMira, Warden of Reeds\n55x\tIsland\nSideboard\n3x\tPry\n",
                REEDS);
    assert_deck("Name,Type\nPeek,Instant\nPeek,Instant\nIsland,Basic Land", "2 Peek|1 Island");
    assert_deck("Count,Name\n2,Ember Dart\n1,Quick Notes\n3,", "2 Ember Dart|1 Quick Notes");
}

TEST(reads_the_headers_of_collection_sites)
{
    assert_deck("Count,Tradelist Count,Name,Edition,Card Number,Condition,Language,Foil\n"
                "4,1,Peek,Made Up,7,Near Mint,English,\n",
                "4 Peek");
    assert_deck("Binder Name,Binder Type,Name,Set code,Set name,Collector number,Foil,Rarity,"
                "Quantity,ManaBox ID\nReeds,deck,Peek,ABC,Made Up,7,normal,common,4,99\n",
                "4 Peek");
    assert_deck("\"Count\",\"Tradelist Count\",\"Name\",\"Edition\",\"Foil\",\"Tags\"\n"
                "\"4\",\"0\",\"Peek\",\"abc\",\"\",\"\"\n",
                "4 Peek");
    assert_deck("Card Name,Quantity,ID #,Rarity,Set,Collector #,Premium,\n"
                "\"Peek\",4,99,Common,ABC,7/200,No\n",
                "4 Peek");
}

TEST(reads_xml)
{
    assert_deck("\n<?xml version=\"1.0\" encoding=\"utf-16\"?>\n<Deck><NetDeckID>0</NetDeckID>\n"
                "<Cards CatID=\"1\" Quantity=\"4\" Sideboard=\"false\" Name=\"Peek\"/>\n"
                "<Cards Quantity=\"1\" Name=\"Mira, Warden of Reeds\"/>\n"
                "<Cards Quantity=\"55\" Name=\"Island\"/>\n"
                "<Cards Quantity=\"3\" Sideboard=\"true\" Name=\"Pry\"/></Deck>",
                REEDS);
    assert_deck("<cockatrice_deck version=\"1\"><deckname>Reeds</deckname><zone name=\"side\">"
                "<card number=\"3\" name=\"Ebb &amp; Flow\"/></zone><zone name=\"main\">"
                "<card number=\"4\" name=\"Peek\"/></zone><zone name=\"tokens\">"
                "<card number=\"1\" name=\"Frog\"/></zone></cockatrice_deck>",
                "4 Peek|sideboard: 3 Ebb & Flow");
}

TEST(reads_both_kinds_of_dck)
{
    assert_deck("[metadata]\nName=Reeds\nDescription=4 of them\n[Avatar]\n\n[Main]\n4 Peek+|ABC|2\n"
                "Mira, Warden of Reeds|ABC\n55 Island\n[Sideboard]\n3 Pry|ABC\n",
                REEDS);
    assert_deck("NAME:Reeds\n4 [ABC:1] Peek\n1 [ABC:2*] Mira, Warden of Reeds\n55 [ABC:3] Island\n"
                "SB: 3 [ABC:4] Pry\nLAYOUT MAIN:(1,1)(NONE,false,50)|([ABC:1])\n",
                REEDS);
}

TEST(reads_the_tails_of_lines)
{
    assert_deck("Draw\n4x Peek (abc) 1 *F* [Draw,Cheap] ^Have,#37d67a^\n\nMaybeboard\n"
                "2x Ebb (abc) 9 [Maybeboard{noDeck}{noPrice},Draw]\n\nPet Cards\n"
                "1x Mira, Warden of Reeds (abc) [Pet Cards]\n55x Island [Land]\n"
                "3x Pry (abc) 4 [Sideboard]\n1x Frog (tabc) 1 [Tokens{noDeck}]\n",
                REEDS);
    assert_deck("4 Peek (ABC) 1 *E* #Draw #!Card Advantage\n1 Mira, Warden of Reeds (ABC) 2★\n"
                "55 Island (ABC) 3\n\nSIDEBOARD:\n3 Pry (ABC) 4\n",
                REEDS);
    assert_deck(
        "4 Peek <showcase> [ABC] (F)\n1 [ABC] Mira, Warden of Reeds\n55 Island [ABC]\n\n3 Pry",
        REEDS);
    assert_deck("1x Mira (abc) 1 [Commander{top}]\n99x Island (abc) 2 [Land]",
                "99 Island|commander: 1 Mira");
    assert_deck("3 Iron Samurai #2\n3 Owl #1\n3 Elf", "3 Iron Samurai #2|3 Owl #1|3 Elf");
}

TEST(reads_arena_in_each_language)
{
    static const char *const words[][4] = {
        {"Commandant", "Deck", "Île", "Réserve"},     {"Comandante", "Mazzo", "Isola", "Sideboard"},
        {"Kommandeur", "Deck", "Insel", "Sideboard"}, {"Comandante", "MAZO", "Isla", "Reserva"},
        {"Comandante", "Deck", "Ilha", "Reserva"},    {"Командир", "Колода", "Остров", "Сайдборд"},
        {"統率者", "デッキ", "島", "サイドボード"},   {"커맨더", "덱", "섬", "사이드보드"},
    };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        json_t *answer =
            test_ask("{'ask':'cards.opening','find':'U','list':'%s\\n1 Mira (ABC) 1\\n\\n"
                     "%s\\n4 Peek (ABC) 2\\n55 %s (ABC) 3\\n\\n%s\\n3 Pry (ABC) 4'}",
                     words[i][0], words[i][1], words[i][2], words[i][3]);
        assert_int_equal(json_integer_value(json_object_get(answer, "deck_size")), 59);
        json_decref(answer);
    }
}

TEST(reads_links)
{
    assert_deck("ydke://6AMAAOgDAAA=!BwAAAA==!AAEAAA==!", "2 1000|extra: 1 7|sideboard: 1 256");
    static const char *const links[] = {
        "https://decks.example/builder?deckcode=AAECAbhGAapGAbBGAAA%3D&lang=en",
        "see (https://decks.example/deck/AAECAbhGAapGAbBGAAA=/edit)",
        "https://decks.example/#AAECAbhGAapGAbBGAAA"};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        assert_deck(links[i], "1 Ember Dart|2 Quick Notes");
    }
}

TEST(headings_and_totals_are_no_cards)
{
    assert_deck("My deck\n\nCantrips (4)\n4 Peek\nLegends:\n1 Mira, Warden of Reeds\nLand\n"
                "55 Island\n60 cards\nSideboard\n3 Pry\nTotal: 63\n",
                REEDS);
    assert_deck("Stuks;Kaart\n4;Peek\n56;Island", "4 Peek|56 Island");
    assert_deck("Reeds\n4 Peek\n56 Island", "4 Peek|56 Island");
    assert_deck("4 Land\n56 cards", "4 Land|56 cards");
}

/* The first release read each of these rightly. */
TEST(a_line_with_no_count_is_a_card_where_the_list_has_room)
{
    assert_deck("Deck\n4 Peek (ABC) 1\nPry\n55 Island (ABC) 2", "4 Peek|1 Pry|55 Island");
    assert_deck("4 Peek\n56 Island\n\nSideboard\nEbb\n3 Pry",
                "4 Peek|56 Island|sideboard: 1 Ebb|3 Pry");
    assert_deck("4 Peek\n56 Island\n\n3 Pry\nEbb", "4 Peek|56 Island|sideboard: 3 Pry|1 Ebb");
    assert_deck("4 Peek\n56 Island\nSB: Ebb", "4 Peek|56 Island|sideboard: 1 Ebb");
    assert_deck("4 Peek\n56 Island\n\nEbb\n\n39 Swamp", "4 Peek|56 Island|1 Ebb|39 Swamp");
    assert_deck("Commander\nMira\n\nDeck\n4 Peek\n95 Island", "4 Peek|95 Island|commander: 1 Mira");
    assert_deck("Commander\nEmber Dart\n\nDeck\n99 Island", "99 Island|commander: 1 Ember Dart");
    assert_deck("4 Peek\n56 Island\nEmber Dart", "4 Peek|56 Island|1 Ember Dart");
    assert_deck("4 Peek\nLand\n55 Island", "4 Peek|1 Land|55 Island");
    assert_deck("2 Peek\nLand\n3 Pry", "2 Peek|1 Land|3 Pry");
    assert_deck("Ember Dart:\n2 Quick Notes", "1 Ember Dart|2 Quick Notes");
    assert_deck("2 Peek\nLand\n3 Island", "2 Peek|3 Island");
    assert_deck("Instant\n2 Peek\nLand\n3 Reef", "2 Peek|3 Reef");
}

TEST(an_unclear_line_is_named)
{
    assert_deck("4 Peek\nmy best deck\n56 Island", "error: line 2: \"my best deck\" is unclear");
    assert_deck("4 Peek (ABC) 1\n9 Island (ABC) 2\n\nBänk\n3 Pry (ABC) 3",
                "error: line 4: \"Bänk\"");
    assert_deck("Peek (4)\nIsland (56)", "error: line 1: \"Peek (4)\" is unclear");
    assert_card_warning("{'ask':'cards.deck','list':'4 Peek\\nPry\\n55 Island'}",
                        "line 2: \"Pry\" has no count");
    assert_deck("Count,Name\n4,Peek\nfour,Pry\n", "error: line 3: the row that starts \"four\"");
    assert_deck("Count,Name\n#REF!,Peek\n", "error: line 2: the row that starts \"#REF!\"");
    assert_deck("Count,Set,Foil\n4,abc,no\n", "error: has no header that names its columns");
    assert_deck("Count,Name\n", "error: holds no cards");
    assert_deck("4 Peek (ABC) 1 near mint\n9 Island", "error: line 1: what follows the collector");
    assert_deck("Count,Name,Board\n4,Peek,attic\n", "error: line 2: \"attic\" is no part");
    assert_deck("Count,Name\n4,\"Peek\n3,Pry\n", "error: line 2: a quote");
    assert_deck("#main\n1000\nwhat?\n", "error: line 3: \"what?\" is not a card's number");
    assert_deck("4 [ABC:1] Peek\nPry\n", "error: line 2: \"Pry\" is not a card");
    assert_deck("[Main]\n4 Peek\n[Attic]\n3 Pry", "error: line 4: \"3 Pry\" is in no section");
    assert_deck("<Deck>\n<Cards Quantity=\"x\" Name=\"Peek\"/></Deck>",
                "error: line 2: a card needs");
    assert_deck("<Deck>\n<Cards Quantity=\"4\" Name=\"Peek\"/>", "error: the XML is damaged");
    assert_deck("<?xml version=\"1.0\"?><html/>", "error: <html> is not <Deck>");
    assert_deck("ydke://6AMAAOgD!!!", "error: the ydke link is damaged");
    assert_deck("ydke://6AMAAA==", "error: cut short");
    assert_deck("https://decks.example/decks/1234", "error: the link holds no deck code");
}

TEST(the_format_can_be_named)
{
    assert_card_answer("{'ask':'cards.deck','list':'1000\\n1000\\n9002','list_format':'ydk'}",
                       "{'list_format':'ydk','game':'yugioh','size':3}");
    assert_card_answer("{'ask':'cards.deck','list':'Name, Count\\nPeek, Pry','list_format':'text',"
                       "'game':'magic'}",
                       "{'size':4}");
    assert_card_refusal("{'ask':'cards.deck','list':'4 Peek','list_format':'csv'}", "invalid",
                        "has no header");
    assert_shell("outs cards odds --list '4 Peek|ABC' --list-format pdf --find Peek", 2, "",
                 "forge");
}

TEST(an_odd_size_gets_a_warning)
{
    assert_card_warning("{'ask':'cards.deck','list':'4 Peek\\n55 Island'}",
                        "the deck has 59 cards");
    assert_card_warning("{'ask':'cards.deck','list':'#main\\n1000'}", "Yu-Gi-Oh deck has 40 to 60");
    assert_card_warning("{'ask':'cards.deck','list':'AAECAbhGAapGAbBGAAA='}", "has 3 cards");
    assert_card_answer("{'ask':'cards.deck','list':'Commander\\n1 Mira\\n\\n59 Island'}",
                       "{'warnings':[]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_tables_with_a_header),
        cmocka_unit_test(reads_the_headers_of_collection_sites),
        cmocka_unit_test(reads_xml),
        cmocka_unit_test(reads_both_kinds_of_dck),
        cmocka_unit_test(reads_the_tails_of_lines),
        cmocka_unit_test(reads_arena_in_each_language),
        cmocka_unit_test(reads_links),
        cmocka_unit_test(headings_and_totals_are_no_cards),
        cmocka_unit_test(a_line_with_no_count_is_a_card_where_the_list_has_room),
        cmocka_unit_test(an_unclear_line_is_named),
        cmocka_unit_test(the_format_can_be_named),
        cmocka_unit_test(an_odd_size_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
