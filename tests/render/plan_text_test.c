#include "support/testing.h"

#define DRAW_TWO "outs cards lethal --hand 'Arcane Intellect' "

TEST(outcomes_that_share_a_draw_and_a_line_are_joined)
{
    assert_shell_prints(
        DRAW_TWO "--enemy 6 --deck 'Fireball, Wisp, Chillwind Yeti, 2 blank'",
        "Chance of lethal: 2/5 = 40.00%, 1 in 2.50\n\n"
        "Play Arcane Intellect.\n"
        "  You draw Fireball, in 6 ways (2/5): Fireball the enemy hero (6). Lethal.\n"
        "  Otherwise (3/5): No lethal found.\n");
}

TEST(outcomes_with_different_lines_stay_apart)
{
    assert_shell(DRAW_TWO "--enemy 6 --mana 20 --deck 'Fireball, Pyroblast, Wisp, 4 blank'", 0,
                 "You draw Pyroblast, in 5 ways (11/42): Pyroblast the enemy hero (10). Lethal.",
                 "");
}

TEST(a_full_stop_in_a_name_ends_no_event)
{
    assert_shell(DRAW_TWO "--enemy 6 --deck 'Mr. Smite, Wisp, Chillwind Yeti, 2 blank'", 0,
                 "  You draw Mr. Smite, in 6 ways (2/5): Play Mr. Smite.", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outcomes_that_share_a_draw_and_a_line_are_joined),
        cmocka_unit_test(outcomes_with_different_lines_stay_apart),
        cmocka_unit_test(a_full_stop_in_a_name_ends_no_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
