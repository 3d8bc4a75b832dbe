/* Wins that the game doesn't give, each beside a like position where it does. The real cards are
 * the built-in ones. */
#include <string.h>

#include "support/testing.h"

static void assert_odds(const char *position, const char *odds, bool no_bound)
{
    text request = {0};
    text expected = {0};
    text_printf(&request, "{'ask':'cards.odds','game':'hearthstone',%s}", position);
    text_printf(&expected, "{'odds':'%s','no_bound':%s}", odds, no_bound ? "true" : "false");
    assert_answer(request.bytes, expected.bytes);
    text_clear(&request);
    text_clear(&expected);
}

TEST(a_minion_that_the_spell_may_kill_has_no_trigger_after_it)
{
    assert_odds("'board':'Flamewaker, Malygos','hand':'Volcanic Potion','mana':3,'health':2", "0/1",
                false);
    assert_odds("'board':'Flamewaker, Malygos','hand':'Hellfire','health':9", "0/1", false);
    assert_odds("'board':'Flamewaker','hand':'Volcanic Potion, Frost Nova','mana':3,'health':2",
                "1/1", false);
}

#define BOMB(words) "'cards':{'Bomb':{'type':'minion','attack':1,'text':'Deathrattle: " words "'}},"

TEST(the_winning_card_may_set_off_a_deathrattle)
{
    assert_odds(BOMB("Deal 9 damage to your hero.") "'board':'Bomb','hand':'Hellfire','health':3,'"
                                                    "own_health':12",
                "0/1", false);
    assert_odds(BOMB("Deal 9 damage to your hero.") "'board':'Bomb','hand':'Hellfire','health':3,'"
                                                    "own_health':13",
                "1/1", false);
    assert_odds(BOMB("Cast a random spell.") "'board':'Bomb','hand':'Hellfire','health':3", "1/1",
                true);
    assert_odds("'board':'Loot Hoarder','hand':'Hellfire','health':3,'own_health':4", "0/1", false);
    assert_odds("'board':'Loot Hoarder','hand':'Hellfire','deck':'blank','health':3,'own_health':4",
                "1/1", false);
}

TEST(what_is_left_out_and_may_hurt_is_no_bound)
{
    assert_odds(
        "'cards':{'Lens':{'text':'Give a minion Spell Damage +9. Draw a card.'}},'board':'Wisp',"
        "'hand':'Lens','deck':'Hellfire','health':3,'own_health':9",
        "1/1", true);
    assert_odds("'cards':{'Tutor':{'type':'minion','text':'Spellburst: Deal 9 damage to all other "
                "minions.'}},"
                "'board':'Tutor, Malygos','hand':'2 Moonfire','health':12",
                "1/1", true);
}

TEST(a_spell_needs_its_target_its_room_and_its_weapon)
{
    assert_odds("'board':'Flamewaker','hand':'Flamecannon','mana':2,'health':2", "0/1", false);
    assert_odds("'board':'Flamewaker','hand':'Flamecannon','enemy_minions':[9],'health':2", "1/4",
                false);
    assert_odds("'board':'Flamewaker, 6 Wisp','hand':'Mirror Image','health':2", "0/1", false);
    assert_odds("'board':'Flamewaker, 5 Wisp','hand':'Mirror Image','health':2", "1/1", false);
    assert_odds("'board':'Flamewaker','hand':'Deadly Poison','health':2", "0/1", false);
    assert_odds(
        "'board':'Flamewaker, 6 Wisp','hand':'Unleash the Hounds','enemy_minions':[9],'health':1",
        "0/1", false);
    assert_odds("'board':'Flamewaker','hand':'Unleash the Hounds','health':1", "0/1", false);
}

TEST(a_choice_needs_an_option_that_can_be_chosen)
{
#define FORK                                                                                       \
    "'cards':{'Fork':{'text':'Choose One - Destroy an enemy minion; or Freeze an enemy "           \
    "minion.'}},"
    assert_odds(FORK "'board':'Flamewaker','hand':'Fork','health':1", "0/1", false);
    assert_odds(FORK "'board':'Flamewaker','hand':'Fork','enemy_minions':[9],'health':1", "3/4",
                false);
}

TEST(a_tougher_enemy_minion_catches_more_missiles)
{
#define FEED "'cards':{'Feed':{'text':'Give all minions +9 Health. Draw a card.'}},"
#define AT_ONE "'enemy_minions':[1],'deck':'Arcane Missiles','health':2"
    assert_odds(FEED "'hand':'Feed'," AT_ONE, "0/1", false);
    assert_odds("'hand':'Power Word: Shield'," AT_ONE, "0/1", false);
    assert_odds("'hand':'Power Word: Shield','board':'Wisp'," AT_ONE, "1/1", false);
}

TEST(a_trigger_may_kill_a_minion_before_it_charges)
{
#define BULLY(what)                                                                                \
    "'cards':{'Bully':{'type':'minion','text':'After you play a " what                             \
    ", deal 1 damage to all minions.'}},"
    assert_odds(BULLY("minion") "'board':'Bully','hand':'Wolfrider','health':3", "0/1", false);
    assert_odds(BULLY("spell") "'board':'Bully','hand':'Wolfrider','health':3", "1/1", false);
}

TEST(a_copy_takes_its_place_in_the_hand_before_a_draw)
{
#define HUM                                                                                        \
    "'cards':{'Hum':{'text':'Echo. Gain 1 Armor.'}},'board':'Gadgetzan "                           \
    "Auctioneer','deck':'Fireball','health':6,"
    assert_odds(HUM "'hand':'Hum, 9 blank'", "0/1", false);
    assert_odds(HUM "'hand':'Hum, 8 blank'", "1/1", false);
}

TEST(a_dormant_minion_is_not_yet_summoned)
{
#define DOZER "'cards':{'Dozer':{'type':'minion','attack':9,'text':'Dormant for 9 turns.'}},"
    assert_odds(DOZER "'board':'Knife Juggler','hand':'Dozer','health':1", "0/1", false);
    assert_odds(DOZER "'board':'Knife Juggler','hand':'Wisp','health':1", "1/1", false);
}

TEST(there_is_no_sixth_secret)
{
    assert_odds("'board':'Flamewaker','hand':'Counterspell','counters':{'secrets':5},'health':2",
                "0/1", false);
    assert_odds(
        "'board':'Flamewaker','hand':'Counterspell, Ice Block','counters':{'secrets':4},'health':4",
        "0/1", false);
    assert_odds(
        "'board':'Flamewaker','hand':'Counterspell, Ice Block','counters':{'secrets':3},'health':4",
        "1/1", false);
}

TEST(a_list_is_the_deck_before_the_game_starts)
{
    assert_odds("'list':'Spore Empress Moldara, Fireball','draw':1,'health':6", "1/9", false);
    assert_odds(
        "'list':'Spore Empress Moldara, Fireball','gone':'6 Replicating Spore','draw':1,'health':6",
        "1/3", false);
    assert_odds("'deck':'Spore Empress Moldara, Fireball','draw':1,'health':6", "1/2", false);
    assert_odds("'list':'C`Thun, the Shattered, Fireball','draw':1,'health':7", "1/5", false);
    assert_odds("'list':'Broxigar, blank','draw':1,'health':6", "0/1", false);
    assert_odds("'list':'Prince Malchezaar, Fireball','draw':1,'health':6", "1/2", true);
    assert_odds("'list':'Baku the Mooneater, Fireball','draw':1,'health':6", "1/2", false);
}

TEST(doubling_doubles_what_a_power_costs_the_player)
{
#define TAP "'board':'Prophet Velen','deck':'Moonfire','mana':2,'health':2,"
#define PACT                                                                                       \
    "'cards':{'Pact':{'type':'power','text':'Draw a card and take 2 damage.'}},'powers':['Pact'],"
    assert_odds(TAP "'powers':['Life Tap'],'own_health':4", "0/1", false);
    assert_odds(TAP "'powers':['Life Tap'],'own_health':5", "1/1", false);
    assert_odds(TAP PACT "'own_health':4", "0/1", false);
    assert_odds(TAP PACT "'own_health':5", "1/1", false);
}

TEST(hidden_stats_are_not_0)
{
    assert_odds("'hand':'Holy Eggbearer, Novice Engineer','deck':'Zilliax Deluxe 3000, "
                "Fireball','mana':8,'health':6",
                "1/2", false);
    assert_odds("'cards':{'Seek':{'text':'Draw a minion that costs (1) or less.'}},"
                "'hand':'Seek, Novice Engineer','deck':'Zilliax Deluxe 3000, Fireball','health':6",
                "1/1", true);
}

/* The copy would have stood between the second Soulfire and the discard. */
TEST(a_copy_of_nothing_is_no_card)
{
    assert_answer("{'ask':'cards.odds','game':'hearthstone','hand':'Stitched Tracker, 2 "
                  "Soulfire','deck':'5 Moonfire','health':8,'mana':5}",
                  "{'plays':{'Stitched Tracker':'0/1'}}");
    assert_answer("{'ask':'cards.odds','game':'hearthstone','hand':'Stitched Tracker, 2 "
                  "Soulfire','deck':'Wisp','health':8,'mana':5}",
                  "{'plays':{'Stitched Tracker':'1/2'}}");
}

TEST(any_tagged_fetch_may_meet_a_card_of_unknown_type)
{
    static const char *const fetches[] = {"'draw':1,'tag':'spell'", "'discover':3,'tag':'spell'",
                                          "'sift':3,'tag':'spell'", "'search':'spell'", "'sift':3"};
    for (size_t i = 0; i < COUNT_OF(fetches); i++) {
        json_t *answer =
            test_ask("{'ask':'cards.odds','health':6,'hand':'Dig','deck':{'Fireball':1,"
                     "'99999999':1},'cards':{'Dig':{'do':[{%s}]}}}",
                     fetches[i]);
        assert_int_equal(json_is_true(json_object_get(answer, "no_bound")),
                         strstr(fetches[i], "spell") != NULL);
        json_decref(answer);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_minion_that_the_spell_may_kill_has_no_trigger_after_it),
        cmocka_unit_test(the_winning_card_may_set_off_a_deathrattle),
        cmocka_unit_test(what_is_left_out_and_may_hurt_is_no_bound),
        cmocka_unit_test(a_spell_needs_its_target_its_room_and_its_weapon),
        cmocka_unit_test(a_choice_needs_an_option_that_can_be_chosen),
        cmocka_unit_test(a_tougher_enemy_minion_catches_more_missiles),
        cmocka_unit_test(a_trigger_may_kill_a_minion_before_it_charges),
        cmocka_unit_test(a_copy_takes_its_place_in_the_hand_before_a_draw),
        cmocka_unit_test(a_dormant_minion_is_not_yet_summoned),
        cmocka_unit_test(there_is_no_sixth_secret),
        cmocka_unit_test(a_list_is_the_deck_before_the_game_starts),
        cmocka_unit_test(doubling_doubles_what_a_power_costs_the_player),
        cmocka_unit_test(hidden_stats_are_not_0),
        cmocka_unit_test(a_copy_of_nothing_is_no_card),
        cmocka_unit_test(any_tagged_fetch_may_meet_a_card_of_unknown_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
