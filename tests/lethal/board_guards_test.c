/* Each turn here gets wrong odds, for itself or for one of its first moves, if one guard of one
 * pruning rule is taken out. */
#include "support/made_up_turn.h"

static outs_engine *engine;

#define assert_turn(...) solve_made_up_turn(engine, __VA_ARGS__)
#define BY_ARMOR HIT("armor(friendly hero)")
#define TWO_MINIONS "'hand':['Wisp','Murloc Tinyfin','Moonfire']"
#define OR_NOTHING(action) "choose_one(play: nothing, play: " action ")"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the macros above join strings on purpose. */

TEST(places_count_if_a_word_or_a_keyword_sees_them)
{
    assert_turn("'board':'2/1, 1/1 asleep','hand':['Wisp']", "'health':4",
                WORDS("Wisp", "aura(adjacent, attack(2))"), "1");
    assert_turn("'board':[{'attack':1,'health':9,'keywords':['cleave']},{'attack':5,'health':5}]",
                "'health':5,'board':'1/1 taunt, 1/1 taunt, 1/1 taunt'", NULL, "1");
    assert_turn("'board':['Target Dummy'],'hand':['Wisp']", "'health':1", WORDS("Wisp", "magnetic"),
                "1");
    assert_turn("'board':['Target Dummy'],'hand':['Wisp','Moonfire']", "'health':4",
                WORDS("Wisp", "magnetic", "Moonfire", "play: give(hand minion, attack(3))"), "1");
}

TEST(the_bound_follows_a_minion_that_changes_sides)
{
    assert_turn("'board':[{'card':'Wisp','asleep':true,'borrowed':true,'attacks':1}]",
                "'health':1,'deck_size':1", WORDS("Wisp", "when(turn_start(friendly hero)): draw"),
                "1");
    assert_turn("'hand':['Eternus','Toxic Arrow']", "'health':3,'board':['Blackwing Experiment']",
                NULL, "1");
}

TEST(the_order_of_the_hand_counts_for_outcast)
{
    assert_turn("'mana':1,'hand':['blank','Arcane Shot','Arcane Shot']", "'health':2",
                WORDS("Arcane Shot", "play: if(outcast, " HIT("2") ")"), "1");
}

TEST(triggers_keep_their_order_of_play)
{
    assert_turn("'hand':['Wisp','Murloc Tinyfin']", "'health':3",
                WORDS("Wisp", AT_END "armor(3)", "Murloc Tinyfin", AT_END BY_ARMOR), "1");
}

TEST(every_minion_keeps_its_order_if_a_word_or_a_trigger_follows_it)
{
    assert_turn(TWO_MINIONS, "'health':3",
                WORDS("Moonfire", "play: for_each(friendly minion, if(any(it murloc), " BY_ARMOR
                                  ", armor(3)))"),
                "1");
    assert_turn(TWO_MINIONS ",'weapon':{'card':'Wicked Knife','attack':0}", "'health':3",
                WORDS("Moonfire", "play: damage(minion, 1)", "Wicked Knife",
                      "when(damage(minion)): if(any(it murloc), " BY_ARMOR ", armor(3))"),
                "1");
    assert_turn(TWO_MINIONS, "'health':3",
                WORDS("Moonfire",
                      "play: grant(random(friendly murloc), deathrattle: " BY_ARMOR
                      "); destroy(minion)",
                      "Wisp", "deathrattle: armor(3)"),
                "1");
}

TEST(history_counts_if_a_card_reads_it)
{
    assert_turn("'hand':['Wisp','Moonfire']", "'health':1",
                WORDS("Moonfire", "play: " HIT("count(played)")), "1");
    assert_turn(
        "'hand':['Silence','Innervate','Moonfire']", "'health':1",
        WORDS("Silence", "play: nothing", "Innervate", "play: nothing", "Moonfire",
              "needs(count(played) = 2). play: if(any(latest(played) shadow), " HIT("1") ")"),
        "1");
}

TEST(counters_overload_and_marks_count_if_a_card_reads_them)
{
    const char *you = "'hand':['Innervate','Moonfire']";
    assert_turn(you, "'health':1",
                WORDS("Innervate", OR_NOTHING("add(corpses, 1)"), "Moonfire",
                      "play: " HIT("counter(corpses)")),
                "1");
    assert_turn(you, "'health':1",
                WORDS("Innervate", OR_NOTHING("overload(1)"), "Moonfire", "play: " HIT("overload")),
                "1");
    assert_turn(you, "'health':1",
                WORDS("Innervate", OR_NOTHING("transform(hand, fresh(it))"), "Moonfire",
                      "play: if(any(self created), " HIT("1") ")"),
                "1");
}

TEST(a_card_that_was_played_counts_for_combo)
{
    assert_turn("'mana':2,'power':'Armor Up!','hand':['Innervate','Moonfire']", "'health':1",
                WORDS("Innervate", "play: nothing", "Armor Up!", "play: discard(hand nature)",
                      "Moonfire",
                      "needs(any(friendly power attacked)). play: if(combo, " HIT("1") ")"),
                "1");
}

TEST(the_deck_counts_if_a_card_draws)
{
    assert_turn("'hand':['Innervate','Moonfire'],'deck':{'Fireball':1,'blank':1}", "'health':6",
                WORDS("Innervate", OR_NOTHING("destroy(deck not(spell))"), "Moonfire",
                      "needs(not(any(hand other))). play: draw"),
                "1");
}

TEST(a_dead_card_stays_if_it_is_seen_or_acts_or_can_be_traded)
{
    const char *you = "'mana':5,'hand':['Moonfire','War Golem'],'deck':{'Fireball':1}";
    assert_turn(you, "'health':2", WORDS("Moonfire", "play: if(any(hand minion), " HIT("2") ")"),
                "1");
    assert_turn(you, "'health':3", WORDS("War Golem", "in_hand(" AT_END HIT("2") ")"), "1");
    assert_turn(you, "'health':7", WORDS("War Golem", "tradeable"), "1");
}

TEST(a_dead_card_stays_if_a_trigger_looks_at_it_as_it_comes)
{
    const char *you = "'mana':0,'hand':['Moonfire'],'board':['Wisp'],'deck':{'War Golem':1}";
    assert_turn(you, "'health':3",
                WORDS("Moonfire", "play: draw", "Wisp", "when(draw(minion)): " HIT("2")), "1");
    assert_turn(you, "'health':3",
                WORDS("Moonfire", "play: draw; " HIT("2"), "Wisp",
                      "when(gain(not(minion))): as_enemy(armor(5))"),
                "1");
}

TEST(a_location_that_reopens_is_used_again)
{
    assert_turn("'mana':1,'hand':['Moonfire','Fireball'],'deck':{'Arcane "
                "Shot':1},'board':[{'card':'Sanguine "
                "Depths','asleep':true}]",
                "'health':6",
                WORDS("Moonfire", "play: draw", "Arcane Shot", "play: reopen(friendly location)",
                      "Sanguine Depths", "play: mana(4)"),
                "1");
}

TEST(twins_differ_by_their_enchantments_and_their_triggers)
{
    assert_turn("'board':'0/1, 0/1','hand':['Innervate','Moonfire']", "'health':2",
                WORDS("Innervate",
                      "play: grant(rightmost(friendly minion), deathrattle: " HIT("2") ")",
                      "Moonfire", "target(minion). play: destroy(target)"),
                "1");
    assert_turn("'board':'Wisp asleep, Murloc Tinyfin asleep, Wisp asleep','hand':['Moonfire']",
                "'health':2",
                WORDS("Wisp",
                      AT_END "if(armor(friendly hero) > 0, heal(enemy hero, 9), " HIT("2") ")",
                      "Murloc Tinyfin", "elusive. " AT_END "armor(1)", "Moonfire",
                      "target(minion). play: destroy(target)"),
                "1");
}

TEST(a_location_may_aim_at_its_twin)
{
    assert_turn("'board':['Sanguine Depths','Sanguine Depths']", "'health':2",
                WORDS("Sanguine Depths", "target(friendly location). play: " HIT("2")), "1");
}

TEST(the_order_of_attacks_may_matter)
{
    assert_turn("'board':'1/9, 3/9'", "'health':3,'board':['Wisp']",
                WORDS("Wisp", "when(attack(enemy, hero)): armor(5)"), "1");
    assert_turn("'board':'2/9, 2/9, 2/9, 2/9'", "'health':5,'board':['Wisp']",
                WORDS("Wisp", "aura(enemy minion, attack(-1))"), "1");
    assert_turn("'board':'1/9','hand':['Moonfire']", "'health':5,'board':['Wisp']",
                WORDS("Moonfire", "needs(not(any(enemy minion))). play: " HIT("5")), "1");
    assert_turn("'board':'3/9, 1/9'", "'health':3,'keywords':['divine shield']", NULL, "1");
    assert_turn("'health':1,'weapon':'Wicked Knife','board':'0/1'",
                "'health':1,'attack':1,'deck_size':0", NULL, "1");
}

TEST(a_draw_is_not_taken_for_a_blank_if_it_may_hinder)
{
    const char *you = "'mana':0,'hand':['Moonfire'],'deck':{'Fireball':2}";
    assert_turn(you, "'health':2",
                WORDS("Moonfire", "play: draw; if(not(any(hand spell)), " HIT("2") ")"), "0");
    assert_turn(you, "'health':2",
                WORDS("Moonfire", "play: draw; " HIT("2"), "Fireball",
                      "casts_when_drawn. play: as_enemy(armor(5))"),
                "0");
}

#define SHIELD "as_enemy(armor(5))"
#define DRAW_AND_CHARGE "Moonfire", "play: draw; give(friendly minion, charge)"
#define SLEEPER "'mana':0,'hand':['Moonfire'],'board':'Wisp asleep','deck':{'Fireball':2}"

TEST(a_draw_is_not_taken_for_a_blank_if_it_does_more_than_change_itself)
{
    const char *texts[] = {"when(gain(self)): if(your_turn, " SHIELD ")",
                           "when(gain(self)): give(friendly minion, attack(-1))",
                           "in_hand(aura(friendly minion, attack(-1)))",
                           "when(gain(self)): if(any(enemy_hand minion), advance(1))",
                           "in_hand(when(attack(friendly provided(any(enemy_hand)))): advance(1))"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_turn(SLEEPER, "'health':1", WORDS(DRAW_AND_CHARGE, "Fireball", texts[i]), "0");
    }
}

TEST(the_costs_of_a_hand_with_a_blank_are_not_known)
{
    assert_turn("'mana':0,'hand':['Moonfire','blank'],'deck':{'Fireball':1}", "'health':1",
                WORDS("Moonfire", "play: draw; " HIT("1"), "Fireball",
                      "when(gain(self)): advance(costs(hand))"),
                "0");
}

TEST(a_sure_win_must_hold_for_each_draw_that_is_no_blank)
{
    assert_turn("'mana':0,'hand':['Moonfire'],'deck':{'Fireball':1,'Sap':2}", "'health':2",
                WORDS("Moonfire", "play: draw; " HIT("2"), "Fireball", "when(draw(self)): " SHIELD),
                "2/3");
}

TEST(the_deck_is_not_taken_for_blanks_if_a_card_in_play_looks_at_the_hand)
{
    assert_turn(SLEEPER, "'health':1",
                WORDS(DRAW_AND_CHARGE, "Wisp", "while(any(hand cost = 4), aura(self, attack(-1)))"),
                "0");
    assert_turn(SLEEPER, "'health':1",
                WORDS(DRAW_AND_CHARGE, "Wisp", "aura(self provided(any(hand spell)), attack(-1))"),
                "0");
}

/* Each of these turns draws, or it would be too quick to be searched in a restriction. */
#define MAGE "'class':'mage','power':null,'mana':0,'deck':{'blank':1},"
#define A_SPELL "pool(called(\"Pyroblast\"))"
#define IF_A_SPELL "if(any(it spell), " SHIELD ")"

TEST(a_card_of_a_pool_is_not_taken_for_a_blank_if_something_looks_at_it)
{
    const char *you = MAGE "'hand':['Moonfire'],'board':'Wisp asleep'";
    const char *texts[] = {"play: draw; to_hand(random(" A_SPELL "), 1, " IF_A_SPELL "); " HIT("1"),
                           "play: draw; discover(" A_SPELL ", " IF_A_SPELL "); " HIT("1"),
                           "play: draw; discover(" A_SPELL ", to_hand(it, 1, " IF_A_SPELL
                           ")); " HIT("1"),
                           "play: draw; for_each(random(" A_SPELL "), " IF_A_SPELL "); " HIT("1")};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_turn(you, "'health':1", WORDS("Moonfire", texts[i]), "0");
    }
    assert_turn(you, "'health':1",
                WORDS("Moonfire",
                      "play: draw; discover(" A_SPELL ", to_hand(it)); deaths; " HIT("1"), "Wisp",
                      "when(discover(spell)): " SHIELD),
                "0");
    assert_turn(you, "'health':1",
                WORDS("Moonfire",
                      "play: draw; to_hand(random(" A_SPELL "), 1, give(it, temporary)); "
                      "this_game(when(turn_start(enemy hero)): " HIT("1") ")",
                      "Wisp", "when(discard(spell)): " SHIELD),
                "0");
}

#define A_BRIGAND "pool(called(\"Parachute Brigand\"))"

TEST(a_card_of_a_pool_is_not_taken_for_a_blank_if_it_acts_in_the_hand)
{
    const char *texts[] = {"play: draw; to_hand(random(" A_BRIGAND "))",
                           "play: draw; discover(" A_BRIGAND ", to_hand(it))"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_turn(MAGE "'hand':['Moonfire',{'card':'Southsea Deckhand','cost':0}]", "'health':1",
                    WORDS("Moonfire", texts[i], "Southsea Deckhand",
                          "needs(combo). " AT_END "if(any(friendly other minion), " SHIELD
                          "); " HIT("1")),
                    "0");
    }
}

TEST(a_restriction_has_keys_of_its_own)
{
    assert_turn("'hand':['Moonfire']", "'health':10",
                WORDS("Moonfire", "play: " HIT("between(1, 20)")), "11/20");
}

TEST(a_taunt_absorbs_nothing_if_something_else_may_clear_it)
{
    const char *enemy = "'health':3,'board':'0/4 taunt'";
    assert_turn("'board':'3/3','hand':['Silence']", enemy, NULL, "1");
    assert_turn("'board':'3/3, 4/4 rush asleep'", enemy, NULL, "1");
    assert_turn("'board':'3/3','hand':['Wisp']", enemy, WORDS("Wisp", "rush. poisonous"), "1");
}

TEST(the_bound_counts_what_is_no_plain_damage)
{
    const char *you = "'board':'1/1','hand':['Moonfire']";
    assert_turn(you, "'health':9", WORDS("Moonfire", "play: leave_at(enemy hero, 1)"), "1");
    assert_turn(you, "'health':4", WORDS("Moonfire", "play: give(friendly minion, mega_windfury)"),
                "1");
    assert_turn(you, "'health':9",
                WORDS("Moonfire", "play: this_turn(rule(healing_harms)); heal(enemy hero, 9)"),
                "1");
}

TEST(health_that_is_taken_away_gets_past_armor)
{
    const char *you = "'hand':['Moonfire']";
    const char *enemy = "'health':2,'max_health':2,'armor':5";
    assert_turn(you, enemy, WORDS("Moonfire", "play: give(enemy hero, health(-2))"), "1");
    assert_turn(you, enemy, WORDS("Moonfire", "play: give(enemy hero, set_health(0))"), "1");
    assert_turn("'mana':6,'hand':['Hideous Husk']", "'health':4,'armor':5", NULL, "1");
}

/* The copies make the new power seem to come as often as the mana lets it be used. */
TEST(one_new_power_may_be_used_again_and_again)
{
    assert_turn("'mana':5,'hand':[{'card':'Kurtrus, Demon-Render','cost':2},'Arcane Shot']",
                "'health':6,'board':'0/9'",
                WORDS("Arcane Shot", "play: repeat(4, to_top(copy(hand))); draw"), "1");
}

TEST(a_trigger_on_its_own_attack_may_fire_more_than_once)
{
    const char *you = "'board':['Wisp'],'hand':['Moonfire']";
    assert_turn(you, "'health':8",
                WORDS("Wisp", "when(attack(self)): " HIT("3"), "Moonfire",
                      "play: give(friendly minion, windfury)"),
                "1");
    assert_turn(you, "'health':10,'board':'0/9'",
                WORDS("Wisp", "when(after_attack(self)): " HIT("3"), "Moonfire",
                      "play: repeat(2, attack(friendly minion, enemy minion))"),
                "1");
    assert_turn(you, "'health':10,'board':'0/9'",
                WORDS("Wisp", "when(after_attack(friendly minion)): " HIT("3"), "Moonfire",
                      "play: repeat(2, attack(friendly minion, enemy minion))"),
                "1");
}

TEST(doubled_deathrattles_may_nest)
{
    assert_turn(
        "'board':'Wisp asleep','weapon':{'card':'Wicked Knife','attack':0},'hand':['Moonfire']",
        "'health':8",
        WORDS("Wicked Knife", "rule(extra_deathrattles)", "Wisp",
              "deathrattle: summon([Leper Gnome], 1, destroy(it))", "Moonfire",
              "play: destroy(minion)"),
        "1");
}

TEST(a_copy_keeps_its_enchantments_and_its_price)
{
    assert_turn("'board':'Wisp asleep','hand':['Innervate','Moonfire']", "'health':4",
                WORDS("Innervate", "target(minion). play: grant(target, " AT_END HIT("2") ")",
                      "Moonfire", "target(minion). play: summon(copy(target))"),
                "1");
    assert_turn("'mana':0,'hand':[{'card':'Fireball','cost':0},'Moonfire']", "'health':12",
                WORDS("Moonfire", "play: to_hand(copy(hand))"), "1");
    assert_turn("'mana':0,'hand':['Fireball'],'board':['Sanguine Depths']", "'health':12",
                WORDS("Sanguine Depths",
                      "play: give(random(hand fire), cost(-4)); to_hand(copy(random(hand fire)))"),
                "1");
    assert_turn(
        "'mana':0,'hand':[{'card':'War Golem','cost':0},'Moonfire']", "'health':7",
        WORDS("War Golem", "in_hand(when(after_play(friendly spell)): upgrade([Fireball]))"), "1");
}

TEST(a_requirement_and_the_condition_of_an_aura_see_too)
{
    const char *you = "'board':'Wisp','hand':['Innervate','Moonfire']";
    const char *corpse = "choose_one(play: nothing, play: add(corpses, 1))";
    assert_turn(
        you, "'health':3",
        WORDS("Innervate", corpse, "Moonfire", "needs(counter(corpses) > 0). play: " HIT("2")),
        "1");
    assert_turn(you, "'health':3",
                WORDS("Innervate", corpse, "Moonfire",
                      "target(hero, counter(corpses) > 0). play: damage(target, 2)"),
                "1");
    assert_turn(
        you, "'health':3",
        WORDS("Innervate", corpse, "Moonfire",
              "play: this_turn(while(counter(corpses) > 0, aura(friendly minion, attack(2))))"),
        "1");
}

/* Each card pays for the next, so the last comes into reach only after several passes. */
TEST(a_reach_that_was_given_up_keeps_the_sight_of_its_parent)
{
    assert_turn("'mana':0,'hand':['Innervate','Moonfire','Arcane Shot','Frostbolt','Fireball']",
                "'health':1",
                WORDS("Innervate", OR_NOTHING("add(corpses, 1)"), "Moonfire",
                      "play: mana(1); if(kindred, " HIT("30") ")", "Arcane Shot", "play: mana(2)",
                      "Frostbolt", "play: mana(4)", "Fireball", "play: " HIT("counter(corpses)")),
                "1");
}

TEST(a_move_is_not_needless_if_it_keeps_unknown_text_from_acting)
{
    assert_turn("'board':'1/1','hand':['Moonfire']", "'health':3,'board':'Wisp'",
                WORDS("Wisp", "when(play(enemy)): unknown", "Moonfire",
                      "play: " HIT("3") "; one_of(armor(1), armor(2))"),
                "1");
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_count_if_a_word_or_a_keyword_sees_them),
        cmocka_unit_test(the_bound_follows_a_minion_that_changes_sides),
        cmocka_unit_test(the_order_of_the_hand_counts_for_outcast),
        cmocka_unit_test(triggers_keep_their_order_of_play),
        cmocka_unit_test(every_minion_keeps_its_order_if_a_word_or_a_trigger_follows_it),
        cmocka_unit_test(history_counts_if_a_card_reads_it),
        cmocka_unit_test(counters_overload_and_marks_count_if_a_card_reads_them),
        cmocka_unit_test(a_card_that_was_played_counts_for_combo),
        cmocka_unit_test(the_deck_counts_if_a_card_draws),
        cmocka_unit_test(a_dead_card_stays_if_it_is_seen_or_acts_or_can_be_traded),
        cmocka_unit_test(a_dead_card_stays_if_a_trigger_looks_at_it_as_it_comes),
        cmocka_unit_test(a_location_that_reopens_is_used_again),
        cmocka_unit_test(twins_differ_by_their_enchantments_and_their_triggers),
        cmocka_unit_test(a_location_may_aim_at_its_twin),
        cmocka_unit_test(the_order_of_attacks_may_matter),
        cmocka_unit_test(a_draw_is_not_taken_for_a_blank_if_it_may_hinder),
        cmocka_unit_test(a_draw_is_not_taken_for_a_blank_if_it_does_more_than_change_itself),
        cmocka_unit_test(the_costs_of_a_hand_with_a_blank_are_not_known),
        cmocka_unit_test(a_sure_win_must_hold_for_each_draw_that_is_no_blank),
        cmocka_unit_test(the_deck_is_not_taken_for_blanks_if_a_card_in_play_looks_at_the_hand),
        cmocka_unit_test(a_card_of_a_pool_is_not_taken_for_a_blank_if_something_looks_at_it),
        cmocka_unit_test(a_card_of_a_pool_is_not_taken_for_a_blank_if_it_acts_in_the_hand),
        cmocka_unit_test(a_restriction_has_keys_of_its_own),
        cmocka_unit_test(a_taunt_absorbs_nothing_if_something_else_may_clear_it),
        cmocka_unit_test(the_bound_counts_what_is_no_plain_damage),
        cmocka_unit_test(health_that_is_taken_away_gets_past_armor),
        cmocka_unit_test(one_new_power_may_be_used_again_and_again),
        cmocka_unit_test(a_trigger_on_its_own_attack_may_fire_more_than_once),
        cmocka_unit_test(doubled_deathrattles_may_nest),
        cmocka_unit_test(a_copy_keeps_its_enchantments_and_its_price),
        cmocka_unit_test(a_requirement_and_the_condition_of_an_aura_see_too),
        cmocka_unit_test(a_reach_that_was_given_up_keeps_the_sight_of_its_parent),
        cmocka_unit_test(a_move_is_not_needless_if_it_keeps_unknown_text_from_acting),
    };
    engine = outs_engine_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    outs_engine_free(engine);
    return failed;
}
