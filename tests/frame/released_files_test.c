/* The files in tests/released are of version 1. Release 0.1.0 saved the positions and the skills,
 * read the card file, and gave the answers below. The files must never change. */
#include "support/testing.h"

#define RELEASED "\"$SOURCE\"/tests/released/"

static void assert_odds(const char *arguments, const char *odds)
{
    text line = {0};
    text wanted = {0};
    text_printf(&line, "outs cards odds %s --json", arguments);
    text_printf(&wanted, "\"odds\":\"%s\",\"probability\"", odds);
    assert_shell(text_string(&line), 0, text_string(&wanted), NULL);
    text_clear(&line);
    text_clear(&wanted);
}

TEST(a_saved_position_keeps_its_odds)
{
    assert_odds(RELEASED "burn.json", "1/22");
    assert_odds(RELEASED "own-cards.json", "1/14");
    assert_odds(RELEASED "missiles.json", "61/378");
    assert_odds(RELEASED "find.json", "38962/97527");
}

TEST(a_card_file_keeps_its_meaning)
{
    assert_odds("--cards " RELEASED "cards.json --hand 'Spark, Peek' --deck 'Rash Rider, 3 blank' "
                "--health 6",
                "3/4");
}

TEST(a_saved_skill_throws_as_it_did)
{
    assert_shell("outs darts hits T20 --skill " RELEASED "round-skill.json", 0, "16.79 points", "");
    assert_shell("outs darts hits T20 --skill " RELEASED "full-skill.json", 0, "17.19 points", "");
    assert_shell("outs darts hits T20 --skill " RELEASED "beds-skill.json", 0, "16.93 points", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_position_keeps_its_odds),
        cmocka_unit_test(a_card_file_keeps_its_meaning),
        cmocka_unit_test(a_saved_skill_throws_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
