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

#define WITH_DRAGONS "--enemy 3 --deck 'Ysera, Onyxia, Malygos, Wisp, Sap"

TEST(outcomes_that_differ_in_one_card_make_one_line)
{
    assert_shell(
        "outs cards lethal --hand 'Novice Engineer, Blackwing Corruptor' --mana 7 " WITH_DRAGONS
        "'",
        0, "  You draw one of Malygos; Onyxia; Ysera (3/5): Play Blackwing Corruptor", "");
}

TEST(so_do_picks_that_follow_one_another)
{
    assert_shell_prints(
        "outs cards lethal --hand 'Tracking (CORE), Blackwing Corruptor' --mana 6 " WITH_DRAGONS
        ", Vanish, Sprint'",
        "Chance of lethal: 31/35 = 88.57%, 1 in 1.13\n\n"
        "Play Tracking.\n"
        "  Take one of Ysera; Onyxia; Malygos if it is on offer (31/35): Play Blackwing Corruptor "
        "on the enemy hero (5). Lethal.\n"
        "  Otherwise, take any card (4/35): No lethal found.\n");
}

/* Each minion on offer then gets one of several Dark Gifts. */
TEST(the_forks_after_the_last_blow_make_one_line)
{
    assert_shell("outs cards lethal --hand 'Shadowflame Suffusion' --enemy 2 --class warrior "
                 "--format standard",
                 0, "Shadowflame Suffusion the enemy hero (2).\n  Take any card: Lethal.\n\n", "");
}

TEST(a_fork_of_the_sure_damage_says_how_it_ends)
{
    assert_shell("outs cards lethal --hand Crackle --mana 2", 0,
                 "  Whatever comes: The damage is dealt.\n", "");
}

TEST(an_attack_on_the_hero_shows_what_a_trigger_adds)
{
    assert_shell("outs cards lethal --hand 'Crusader Aura' --board Wisp --enemy 3", 0,
                 "Attack the enemy hero with Wisp (3). Lethal.", "");
}

TEST(a_move_with_no_target_shows_what_the_enemy_hero_takes)
{
    assert_shell("outs cards lethal --hand 'Mind Blast' --class hunter --enemy 7", 0,
                 "Use Steady Shot (2). Play Mind Blast (5). Lethal.", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outcomes_that_share_a_draw_and_a_line_are_joined),
        cmocka_unit_test(outcomes_with_different_lines_stay_apart),
        cmocka_unit_test(a_full_stop_in_a_name_ends_no_event),
        cmocka_unit_test(outcomes_that_differ_in_one_card_make_one_line),
        cmocka_unit_test(so_do_picks_that_follow_one_another),
        cmocka_unit_test(the_forks_after_the_last_blow_make_one_line),
        cmocka_unit_test(a_fork_of_the_sure_damage_says_how_it_ends),
        cmocka_unit_test(an_attack_on_the_hero_shows_what_a_trigger_adds),
        cmocka_unit_test(a_move_with_no_target_shows_what_the_enemy_hero_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
