/* Each rule of the reach, from both sides: a turn that the bound rules out with no search, and one
 * like it that is won. */
#include "support/made_up_turn.h"

static outs_engine *engine;

#define assert_turn(...) solve_made_up_turn(engine, __VA_ARGS__)
#define assert_ruled_out(...) assert_int_equal(assert_turn(__VA_ARGS__, "0"), 0)

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the macros join strings on purpose. */

TEST(a_new_card_needs_a_draw_and_the_mana_for_it)
{
    const char *you = "'mana':4,'hand':['Moonfire'],'deck':{'Frostbolt':3}";
    assert_ruled_out(you, "'health':4", WORDS("Moonfire", "play: draw"));
    assert_turn(you, "'health':6", WORDS("Moonfire", "play: draw(2)"), "1");
    assert_turn("'mana':9,'hand':['Moonfire'],'deck':{'Wisp':9}", "'health':9",
                WORDS("Moonfire", "play: draw(9)", "Wisp", "battlecry: " HIT("1") "; remove(self)"),
                "1");
    you = "'mana':3,'hand':['Arcane Intellect','Moonfire'],'deck':{'Kobold Geomancer':1}";
    assert_ruled_out(you, "'health':2", NULL);
}

/* Cover Artist is a Mech by the time that the Automaton hears of it. */
TEST(a_minion_has_been_summoned_as_what_its_battlecry_made_it)
{
    const char *you = "'mana':4,'board':'Security Automaton','hand':['Cover Artist']";
    assert_turn(you, "'health':2", NULL, "1");
    assert_ruled_out("'mana':4,'board':'Security Automaton','hand':['Chillwind Yeti']",
                     "'health':2", NULL);
}

TEST(a_card_that_comes_after_the_turn_is_cast_but_not_played)
{
    const char *you = "'board':'Wisp asleep','deck':{'Moonfire':1}";
    assert_ruled_out(you, "'health':1", WORDS("Wisp", AT_END "draw"));
    assert_turn(you, "'health':1",
                WORDS("Wisp", AT_END "draw", "Moonfire", "casts_when_drawn. play: " HIT("1")), "1");
}

TEST(a_deathrattle_counts_only_if_its_minion_may_die)
{
    const char *you = "'board':'Leper Gnome 1/2'";
    assert_ruled_out(you, "'health':2,'board':'1/5'", NULL);
    assert_turn(you, "'health':2,'board':'2/5'", NULL, "1");
    assert_turn(you, "'health':2,'board':'1/5 poisonous'", NULL, "1");
    assert_turn("'board':'Leper Gnome 1/3 asleep','hand':['Silence','Moonfire']", "'health':2",
                WORDS("Silence", "play: give(minion, set_health(1))"), "1");
}

TEST(a_trigger_that_sets_itself_off_may_go_on)
{
    assert_turn(
        "'board':'Wisp 0/6','hand':['Moonfire']", "'health':6",
        WORDS("Wisp", "when(damage(self)): " HIT("1") "; if(any(self not(dead)), damage(self, 1))"),
        "1");
}

TEST(cards_that_leave_a_deck_bring_its_fatigue_nearer)
{
    const char *you = "'board':'Wisp asleep','hand':['Moonfire'],'deck':{'Sap':1}";
    const char *wisp = "when(damage(friendly hero)): " HIT("1");
    assert_ruled_out(you, "'health':1", WORDS("Wisp", wisp, "Moonfire", "play: draw"));
    assert_turn(
        you, "'health':1",
        WORDS("Wisp", wisp, "Moonfire", "play: for_each(deck, as_enemy(to_hand(it))); draw"), "1");
    assert_ruled_out("'hand':['Wisp']", "'health':1,'deck_size':4,'board':'Fel Reaver'", NULL);
    assert_turn("'hand':['Wisp']", "'health':1,'deck_size':3,'board':'Fel Reaver'", NULL, "1");
}

TEST(a_word_follows_the_card_that_it_has_moved)
{
    assert_turn("'mana':0,'board':'Wolfrider asleep frozen','hand':['Moonfire']", "'health':3",
                WORDS("Moonfire", "target(minion). play: to_hand(target); give(target, cost(-3))"),
                "1");
    assert_turn(
        "'hand':['Moonfire']", "'health':4,'board':'4/4'",
        WORDS("Moonfire", "target(minion). play: take_control(target); give(target, charge)"), "1");
}

TEST(the_position_itself_gets_more_steps_than_the_states_after_it)
{
    text steps = {0};
    text_printf(&steps, "play: " HIT("1"));
    for (int i = 0; i < 30; i++) {
        text_printf(&steps, "; armor(1)");
    }
    const char *you = "'hand':'10 Moonfire'";
    assert_turn(you, "'health':10", WORDS("Moonfire", text_string(&steps)), "1");
    assert_ruled_out(you, "'health':11", WORDS("Moonfire", text_string(&steps)));
    text_clear(&steps);
}

TEST(a_reward_comes_as_often_as_the_progress_allows)
{
    const char *you = "'board':'Wisp asleep','hand':'4 Innervate'";
    const char *const *texts =
        WORDS("Wisp", "when(after_play(friendly spell)): advance(1, 2, " HIT("3") ")");
    assert_turn(you, "'health':6", texts, "1");
    assert_ruled_out(you, "'health':7", texts);
}

TEST(a_card_of_a_pool_has_no_bound_if_it_can_be_paid_for)
{
    const char *const *texts = WORDS("Moonfire", "play: to_hand(random(pool(named([Fireball]))))");
    assert_turn("'mana':4,'hand':['Moonfire']", "'health':6", texts, "1");
    assert_ruled_out("'mana':3,'hand':['Moonfire']", "'health':6", texts);
    assert_turn("'mana':0,'hand':['Moonfire']", "'health':4",
                WORDS("Moonfire",
                      "play: shuffle(random(pool(named([Soul Barrage])))); draw(1, discard(it))"),
                "1");
}

TEST(the_enemys_turn_counts_only_for_what_happens_in_it)
{
    const char *you = "'board':'Wisp asleep','hand':['Moonfire']";
    const char *rattle = "deathrattle: if(not(your_turn), " HIT("2") ")";
    assert_ruled_out(you, "'health':3", WORDS("Wisp", rattle));
    assert_turn(you, "'health':3,'board':['Doomsayer']", WORDS("Wisp", rattle), "1");
}

TEST(only_one_weapon_is_held)
{
    const char *you = "'weapon':'Wicked Knife','hand':['Fiery War Axe']";
    assert_turn(you, "'health':3", NULL, "1");
    assert_ruled_out(you, "'health':4", NULL);
}

TEST(damage_may_get_past_a_taunt_that_attacks_cannot)
{
    const char *you = "'board':'3/3','hand':['Frostbolt']";
    assert_turn(you, "'health':3,'board':'0/9 taunt'", NULL, "1");
    assert_ruled_out(you, "'health':4,'board':'0/9 taunt'", NULL);
    assert_turn("'board':'3/3','hand':['Flamestrike']", "'health':3,'board':'0/4 taunt'", NULL,
                "1");
}

TEST(a_weapon_dies_when_it_is_worn_out_or_replaced)
{
    const char *const *texts = WORDS("Wicked Knife", "deathrattle: " HIT("5"));
    assert_ruled_out("'weapon':'Wicked Knife'", "'health':6", texts);
    assert_turn("'weapon':{'card':'Wicked Knife','durability':1}", "'health':6", texts, "1");
    assert_turn("'weapon':'Wicked Knife','hand':['Fiery War Axe']", "'health':8", texts, "1");
}

TEST(a_minion_dies_if_there_is_no_room_for_it)
{
    const char *enemy = "'health':2,'hand_size':10,'board':['Wisp']";
    const char *rattle = "deathrattle: damage(hero, 2)";
    assert_turn("'hand':['Sap']", enemy, WORDS("Wisp", rattle), "1");
    assert_ruled_out("'hand':['Sap']", "'health':2,'hand_size':3,'board':['Wisp']",
                     WORDS("Wisp", rattle));
    assert_turn("'hand':['Mind Control'],'board':'0/1, 0/1, 0/1, 0/1, 0/1, 0/1, 0/1'", enemy,
                WORDS("Wisp", rattle, "Mind Control", "play: take_control(enemy minion)"), "1");
}

TEST(a_temporary_card_is_discarded)
{
    assert_turn("'mana':0,'hand':['Fireball']", "'health':2",
                WORDS("Fireball", "temporary. when(discard(self)): " HIT("2")), "1");
}

TEST(what_an_enchantment_took_may_come_back)
{
    assert_turn("'hand':['Silence'],'board':'Chillwind Yeti 1/5'", "'health':4", NULL, "1");
    assert_turn("'mana':4,'hand':['Moonfire',{'card':'Fireball','cost':9}]", "'health':6",
                WORDS("Moonfire", "play: shuffle(hand); draw"), "1");
}

TEST(many_draws_pay_for_many_cards)
{
    assert_turn("'mana':9,'hand':['Moonfire'],'deck':{'Arcane Shot':9}", "'health':18",
                WORDS("Moonfire", "play: draw(9)", "Arcane Shot", "play: " HIT("2")), "1");
}

TEST(an_action_under_way_keeps_the_times_that_it_has_left)
{
    assert_turn("'hand':['Moonfire'],'armor':3", "'health':3",
                WORDS("Moonfire",
                      "play: repeat(armor(friendly hero), armor(-3); " HIT("between(1, 2)") ")"),
                "1");
}

TEST(a_card_of_a_pool_may_act_from_the_deck)
{
    assert_turn("'hand':['Moonfire','Bloodsail Raider']", "'health':1",
                WORDS("Moonfire", "play: shuffle(random(pool(past named([Patches the Pirate])))); "
                                  "this_turn(aura(friendly minion attack = 1, charge))"),
                "1");
}

TEST(a_taunt_takes_less_by_the_damage_that_only_it_can_take)
{
    const char *you = "'board':'3/3, 3/3','hand':['Holy Smite']";
    assert_turn(you, "'health':3,'board':'0/6 taunt'", NULL, "1");
    assert_ruled_out(you, "'health':4,'board':'0/6 taunt'", NULL);
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_card_needs_a_draw_and_the_mana_for_it),
        cmocka_unit_test(a_minion_has_been_summoned_as_what_its_battlecry_made_it),
        cmocka_unit_test(a_card_that_comes_after_the_turn_is_cast_but_not_played),
        cmocka_unit_test(a_deathrattle_counts_only_if_its_minion_may_die),
        cmocka_unit_test(a_trigger_that_sets_itself_off_may_go_on),
        cmocka_unit_test(cards_that_leave_a_deck_bring_its_fatigue_nearer),
        cmocka_unit_test(a_word_follows_the_card_that_it_has_moved),
        cmocka_unit_test(the_position_itself_gets_more_steps_than_the_states_after_it),
        cmocka_unit_test(a_reward_comes_as_often_as_the_progress_allows),
        cmocka_unit_test(a_card_of_a_pool_has_no_bound_if_it_can_be_paid_for),
        cmocka_unit_test(the_enemys_turn_counts_only_for_what_happens_in_it),
        cmocka_unit_test(only_one_weapon_is_held),
        cmocka_unit_test(damage_may_get_past_a_taunt_that_attacks_cannot),
        cmocka_unit_test(a_weapon_dies_when_it_is_worn_out_or_replaced),
        cmocka_unit_test(a_minion_dies_if_there_is_no_room_for_it),
        cmocka_unit_test(a_temporary_card_is_discarded),
        cmocka_unit_test(what_an_enchantment_took_may_come_back),
        cmocka_unit_test(many_draws_pay_for_many_cards),
        cmocka_unit_test(an_action_under_way_keeps_the_times_that_it_has_left),
        cmocka_unit_test(a_card_of_a_pool_may_act_from_the_deck),
        cmocka_unit_test(a_taunt_takes_less_by_the_damage_that_only_it_can_take),
    };
    engine = outs_engine_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    outs_engine_free(engine);
    return failed;
}
