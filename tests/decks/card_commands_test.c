#include "support/testing.h"

#define CATALOG " --catalog \"$SOURCE/tests/decks/catalog.json\""
#define TURN                                                                                       \
    "outs cards odds --health 3 --mana 2 --hand 'Quick Notes' --hand 'Old Trick' "                 \
    "--deck 'Ember Dart, 3 blank'" CATALOG

TEST(needs_no_file_for_built_in_cards)
{
    assert_shell("outs cards odds --deck '2 Fireball, Frostbolt, Ice Lance, 8 blank' --hand "
                 "'Arcane Intellect, Bloodmage Thalnos, Frostbolt' --mana 10 --health 11 "
                 "--game hearthstone",
                 0, "1/22 = 4.55%, 1 in 22\n", "");
    assert_shell_prints("outs cards odds --health 3 --draw 1 --deck '5 draw 2, 10 deal 1'",
                        "Chance to deal 3: 46/273 = 16.85%, 1 in 5.93\n");
}

TEST(shows_plays_plan_outs_and_curve)
{
    assert_shell_prints(TURN " --plan --outs --curve",
                        "Chance to deal 3: 1/4 = 25.00%, 1 in 4\n"
                        "\nFirst plays, best first\n"
                        "  Quick Notes          25.00%  1/4\n"
                        "  Old Trick (Rank 1)       0%  0/1\n"
                        "\nPlan\n"
                        "  Quick Notes;\n"
                        "    if it draws Ember Dart (1/4), then Ember Dart: lethal\n"
                        "    otherwise (3/4): no win\n"
                        "\nOuts: the odds with each card in hand\n"
                        "  Ember Dart     100%  1/1\n"
                        "  blank        33.33%  1/3\n"
                        "\nOdds against each health\n"
                        "  1-2  ██████████████████████████████     100%  1/1\n"
                        "    3  ███████▌                         25.00%  1/4\n");
}

TEST(only_a_sure_thing_shows_as_one)
{
    assert_shell("outs cards odds --health 9 --draw 9 --deck '9 deal 1, 30 blank'", 0,
                 "<0.01%, 1 in 211915132\n", "");
    assert_shell("outs cards odds --health 1 --draw 9 --deck '30 deal 1, 9 blank'", 0, ">99.99%",
                 "");
    assert_shell("outs cards odds --health 3 --draw 1 --deck 'deal 3, Riddle of Fog'" CATALOG, 0,
                 "at least 1/2 = 50.00%, 1 in 2\n\nNot modelled, so never played: Riddle of Fog",
                 "");
    assert_shell(
        "outs cards odds --health 14 --hand '2 Arcane Intellect, Frostbolt' --max-states 1 "
        "--deck '2 Fireball, 2 Ice Lance, The Coin, 9 blank'",
        3, "Proven bounds", "");
}

TEST(draws_the_parts_asked_for)
{
    assert_shell_prints(
        TURN " --curve --svg a.svg >/dev/null; grep -c -e 'First plays' -e 'each health' a.svg",
        "2\n");
    assert_shell_prints(TURN " --picture curve --svg - | grep -c -e 'First plays' -e 'each health'",
                        "1\n");
}

TEST(a_users_name_stays_text)
{
    assert_shell("outs cards odds --draw 1 --deck '<b>&, Island' --find '<b>&' --outs --svg -", 0,
                 ">&#60;b&#62;&#38;</text>", "");
    assert_shell("outs cards deck \"$(printf 'a\\033[2J, Island')\"", 0, "a\xEF\xBF\xBD[2J", "");
}

TEST(a_saved_position_opens_and_flags_override_it)
{
    assert_shell(
        "printf '2 Zap\\r\\n2 blank\\r\\n' >deck.txt; "
        "echo '{\"cards\": {\"Zap\": {\"do\": [{\"damage\": 2}]}}}' >mine.json; "
        "outs cards odds --health 2 --draw 1 --list deck.txt --cards mine.json "
        "--save turn.json --json >first; rm deck.txt mine.json; "
        "grep -q '\"version\": 1' turn.json && outs cards odds turn.json --json | cmp - first "
        "&& outs cards odds - --deck 'Zap, 4 blank' --draw 2 <turn.json",
        0, ": 2/5 =", "");
    assert_shell("outs cards odds --health 2 --save missing/turn.json", 1, "0/1", "can't write");
    assert_shell("echo '{\"ask\": \"darts.count\"}' | outs cards odds -", 2, "",
                 "standard input: ask");
}

TEST(json_is_the_answer_that_ask_gives)
{
    assert_shell_prints(
        "outs cards odds --draw 1 --deck 'Gem, 3 Island' --find Gem --json >a; echo "
        "'{\"ask\":\"cards.odds\",\"draw\":1,\"deck\":\"Gem, 3 Island\","
        "\"find\":[{\"Gem\":1}]}' | outs ask | cmp - a",
        "");
}

TEST(takes_a_code_and_repeated_flags)
{
    assert_shell("outs cards odds --health 1 --list AAECAbhGAatGAbBGAAA=" CATALOG, 0, "Fireblast",
                 "");
    assert_shell("outs cards odds --health 1 --list AAECAbhGAatGAbBGAAA= --power none" CATALOG, 0,
                 ": 0/1", "");
    assert_shell(
        "outs cards odds --draw 1 --deck 'Gem, Island, Forest, 2 Pry' --find Gem --find land "
        "--tag land=Island --tag land=Forest",
        0, "Chance to hold Gem, or land: 3/5", "");
}

TEST(shows_a_deck)
{
    assert_shell("echo AAECAbhGAqtGi0cBsEYAAA== | outs cards deck" CATALOG, 0,
                 "Hero 9016 (MAGE, power Fireblast), Standard format\n"
                 "4 cards: 3 full, 0 partial, 1 unmodelled\n",
                 "");
    assert_shell("echo AAECAbhGAqtGi0cBsEYAAA== | outs cards deck" CATALOG, 0,
                 "  full        draw 1\n"
                 "  1x     -  9099         unmodelled  unmodelled  not a known card\n",
                 "");
}

TEST(names_the_file_at_fault)
{
    assert_shell("outs cards deck deck.txt", 1, "", "can't read deck.txt");
    assert_shell("printf '2 Cr\\350me' >list; outs cards deck list", 0, "Cr\uFFFDme", "--encoding");
    assert_shell("echo '{}' >c.json; outs cards deck blank --catalog c.json", 2, "",
                 "c.json: a catalogue");
    assert_shell("echo '{\"Zap\": {}}' >c.json; outs cards deck blank --cards c.json", 2, "",
                 "c.json: cards: is missing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(needs_no_file_for_built_in_cards),
        cmocka_unit_test(shows_plays_plan_outs_and_curve),
        cmocka_unit_test(only_a_sure_thing_shows_as_one),
        cmocka_unit_test(draws_the_parts_asked_for),
        cmocka_unit_test(a_users_name_stays_text),
        cmocka_unit_test(a_saved_position_opens_and_flags_override_it),
        cmocka_unit_test(json_is_the_answer_that_ask_gives),
        cmocka_unit_test(takes_a_code_and_repeated_flags),
        cmocka_unit_test(shows_a_deck),
        cmocka_unit_test(names_the_file_at_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
