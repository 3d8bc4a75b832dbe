/* From card text to odds, on positions small enough to work out in the head. */
#include <string.h>

#include "support/testing.h"

/* Each position may also use Zap, a free spell that deals 5, and Lens, a free minion. */
static void assert_odds(const char *cards, const char *position, const char *odds)
{
    json_t *answer = test_ask("{'ask':'cards.odds',%s,'cards':{%s'Zap':{'do':[{'damage':5}]},"
                              "'Lens':{'type':'minion','aura':[{'add':'spell_damage','n':2}]}}}",
                              position, cards);
    const char *found = json_string_value(json_object_get(answer, "odds"));
    if (!found || strcmp(found, odds) != 0 ||
        json_array_size(json_object_get(answer, "unmodelled")) > 0) {
        fail_msg("%s: wanted %s, got %s", position, odds, json_dumps(answer, 0));
    }
    json_decref(answer);
}

TEST(a_spell_for_minions_needs_one_and_spares_the_hero)
{
    const char *cards = "'Jab':{'text':'Deal 9 damage to a minion. Draw a card.'},";
    assert_odds(cards, "'hand':'Jab','enemy_minions':[3],'health':1", "0/1");
    assert_odds(cards, "'hand':'Jab','deck':'Zap','health':5", "0/1");
    assert_odds(cards, "'hand':'Jab','deck':'Zap','enemy_minions':[3],'health':5", "1/1");
    /* The first Jab kills the only target. */
    assert_odds(cards, "'hand':'2 Jab','deck':'Zap, blank','enemy_minions':[3],'health':5", "1/2");
}

TEST(a_minion_that_may_have_died_gives_no_more_spell_damage)
{
    const char *cards = "'Quake':{'text':'Deal $1 damage to all minions. Draw a card.'},";
    assert_odds(cards, "'hand':'Quake','board':'Lens','deck':'Zap','health':7", "0/1");
    assert_odds(cards, "'hand':'Quake, Lens','deck':'Zap','health':7", "1/1");
}

TEST(spell_damage_adds_to_harm_to_oneself)
{
    const char *cards = "'Pact':{'text':'Deal $7 damage to each hero.'},";
    assert_odds(cards, "'hand':'Pact','board':'Lens','health':9,'own_health':9", "0/1");
    assert_odds(cards, "'hand':'Pact','board':'Lens','health':9,'own_health':10", "1/1");
}

TEST(armor_pays_for_harm_to_oneself)
{
    const char *cards = "'Pact':{'text':'Deal 7 damage to each hero.'},"
                        "'Coat':{'text':'Gain 7 Armor.'},";
    assert_odds(cards, "'hand':'Pact, Coat','health':7,'own_health':1", "1/1");
}

TEST(a_random_card_takes_a_place_in_the_hand)
{
    const char *cards = "'Rummage':{'text':'Discover a Totem. Draw a card.'},";
    assert_odds(cards, "'hand':'Rummage, blank','deck':'Zap','health':5,'hand_limit':2", "0/1");
    assert_odds(cards, "'hand':'Rummage, blank','deck':'Zap','health':5,'hand_limit':3", "1/1");
}

TEST(a_random_card_may_be_the_one_discarded)
{
    const char *cards =
        "'Toss':{'text':'Get a random Totem. Draw a card. Discard a random card.'},";
    assert_odds(cards, "'hand':'Toss','deck':'Zap','health':5", "1/2");
}

TEST(an_unknown_condition_goes_against_the_player)
{
    const char *cards =
        "'Whim':{'text':'Deal 1 damage. If your deck has no duplicates, draw a card.'},";
    assert_odds(cards, "'hand':'Whim','deck':'Zap','health':6", "0/1");
    assert_odds(cards, "'hand':'Whim','health':1,'own_health':1,'fatigue':1", "0/1");
    assert_odds(cards, "'hand':'Whim','health':1,'own_health':2,'fatigue':1", "1/1");
}

TEST(the_hero_attacks_once)
{
    const char *cards = "'Club':{'cost':1,'type':'weapon','attack':4,'health':2,'text':''},"
                        "'Pick':{'cost':1,'type':'weapon','attack':1,'health':2,'text':'After your "
                        "hero attacks, draw a spell.'},"
                        "'Hone':{'text':'Give your weapon +7 Attack.'},"
                        "'Rage':{'text':'Give your hero +7 Attack this turn.'},";
    assert_odds(cards, "'hand':'2 Club','health':5", "0/1");
    assert_odds(cards, "'hand':'Club, Hone, Rage','health':18", "1/1");
    assert_odds(cards, "'hand':'Club, Rage','health':1,'taunt':true", "0/1");
    assert_odds(cards, "'hand':'Hone','health':1", "0/1");
    assert_odds(cards, "'hand':'Pick, Club','deck':'Zap','health':6", "1/1");
    assert_odds(cards, "'hand':'Pick, Club','deck':'Zap','health':7", "0/1");
}

TEST(a_buff_counts_only_on_a_minion_that_can_attack)
{
    const char *cards = "'Dasher':{'cost':1,'type':'minion','attack':2,'text':'Charge'},"
                        "'Boost':{'text':'Give a minion +7/+7.'},";
    assert_odds(cards, "'hand':'Dasher, Boost','health':9", "1/1");
    assert_odds(cards, "'hand':'Lens, Boost','health':1", "0/1");
    assert_odds(cards, "'hand':'Boost','board':'Lens','counters':{'ready':1},'health':7", "1/1");
}

TEST(tokens_need_room)
{
    const char *cards = "'Herd':{'text':'Summon three 7/7 Oxen with Charge.'},";
    assert_odds(cards, "'hand':'Herd','board':'Lens','board_limit':3,'health':14", "1/1");
    assert_odds(cards, "'hand':'Herd','board':'Lens','board_limit':3,'health':15", "0/1");
}

TEST(discover_shows_three_cards_of_the_deck)
{
    const char *cards = "'Seek':{'text':'Discover a card in your deck.'},"
                        "'Sift':{'text':'Discover a card in your deck. The others get put on the "
                        "bottom. Draw a card.'},"
                        "'Delve':{'text':'Discover another card in your deck.'},";
    assert_odds(cards, "'hand':'Seek','deck':'Zap, 9 blank','health':5", "3/10");
    assert_odds(cards, "'hand':'Sift','deck':'Zap, 9 blank','health':5", "2/5");
    assert_odds(cards, "'hand':'Delve','deck':'Delve, Zap, 9 blank','health':5", "3/10");
}

TEST(dredge_and_trade_reach_other_cards)
{
    const char *cards = "'Trawl':{'text':'Dredge, then draw a card.'},"
                        "'Pedlar':{'cost':9,'type':'minion','attack':1,'text':'Tradeable'},";
    assert_odds(cards, "'hand':'Trawl','deck':'Zap, 9 blank','health':5", "3/10");
    assert_odds(cards, "'hand':'Pedlar','deck':'Zap, 3 blank','mana':1,'health':5", "1/4");
}

TEST(named_cards_come_to_the_hand)
{
    const char *cards = "'Order':{'text':'Add two `Zap` spells to your hand.'},"
                        "'Quarry':{'text':'Get a 2-Cost Brick that deals $7 damage.'},";
    assert_odds(cards, "'hand':'Order','health':10", "1/1");
    assert_odds("'Fetch':{'text':'Add a Zap to your hand.'},", "'hand':'Fetch','health':5", "1/1");
    assert_odds(cards, "'hand':'Quarry','board':'Lens','mana':2,'health':9", "1/1");
    assert_odds(cards, "'hand':'Quarry','mana':1,'health':1", "0/1");
}

TEST(conditions_follow_the_turn)
{
    const char *cards =
        "'Boast':{'text':'If you`re holding a minion that costs (9) or more, deal 7 damage.'},"
        "'Giant':{'cost':9,'type':'minion','attack':9,'text':''},"
        "'Edge':{'text':'Draw a card. Outcast: Deal 7 damage.'},"
        "'Surge':{'text':'Draw a card. Overload: (9)'},"
        "'Arc':{'text':'If you`re Overloaded, deal 7 damage.'},";
    assert_odds(cards, "'hand':'Boast, Giant','health':7", "1/1");
    assert_odds(cards, "'hand':'Boast, Lens','health':7", "0/1");
    assert_odds(cards, "'hand':'Edge, blank','health':7", "1/1");
    assert_odds(cards, "'hand':'Edge, 2 blank','health':7", "0/1");
    assert_odds(cards, "'hand':'Surge, Arc','health':7", "1/1");
}

TEST(a_spellburst_fires_once)
{
    const char *cards = "'Echoer':{'type':'minion','attack':1,'text':'Spellburst: Deal 7 damage to "
                        "the enemy hero.'},";
    assert_odds(cards, "'hand':'Echoer, 2 Zap','health':17", "1/1");
    assert_odds(cards, "'hand':'Echoer, 2 Zap','health':18", "0/1");
    assert_odds(cards, "'board':'Echoer','hand':'Zap','health':6", "0/1");
}

TEST(prices_change)
{
    const char *cards =
        "'Finish':{'cost':2,'text':'Deal 7 damage. Costs (1) less for each spell you`ve cast this "
        "turn.'},"
        "'Tollman':{'type':'minion','attack':1,'text':'Cards can`t cost less than (3).'},";
    assert_odds(cards, "'hand':'Finish, 2 Zap','mana':0,'health':17", "1/1");
    assert_odds(cards, "'hand':'Finish, Zap','mana':0,'health':6", "0/1");
    assert_odds(cards, "'hand':'2 Zap','board':'Tollman','mana':5,'health':6", "0/1");
    assert_odds(cards, "'hand':'2 Zap','board':'Tollman','mana':6,'health':6", "1/1");
}

TEST(minions_given_to_the_enemy_spoil_random_damage)
{
    const char *cards = "'Lure':{'text':'Summon a 9/9 Ox for your opponent. Draw a card.'},"
                        "'Hail':{'text':'Deal 7 damage randomly split among all enemies.'},";
    assert_odds(cards, "'hand':'Hail','health':7", "1/1");
    assert_odds(cards, "'hand':'Lure','deck':'Hail','health':7", "0/1");
}

TEST(other_enemies_are_not_the_hero_again)
{
    const char *cards =
        "'Fork':{'text':'Deal 7 damage to an enemy and 9 damage to two other random enemies.'},";
    assert_odds(cards, "'hand':'Fork','health':7", "1/1");
    assert_odds(cards, "'hand':'Fork','health':8", "0/1");
}

TEST(a_dormant_minion_is_no_target_and_meets_no_condition)
{
    const char *cards = "'Pat':{'text':'Give a minion +9 Health. Draw a card.'},"
                        "'Call':{'text':'If you control a minion, deal 7 damage.'},"
                        "'Dozer':{'type':'minion','attack':9,'text':'Dormant for 9 turns.'},";
    assert_odds(cards, "'hand':'Dozer, Pat, Call','deck':'Zap','health':1", "0/1");
    assert_odds(cards, "'hand':'Lens, Pat, Call','deck':'Zap','health':16", "1/1");
}

TEST(a_replaced_weapon_may_set_off_its_deathrattle)
{
    const char *cards =
        "'Hook':{'type':'weapon','attack':0,'health':2,'text':'Battlecry: Draw a card. "
        "Deathrattle: Discard a random card.'},"
        "'Pick':{'type':'weapon','attack':0,'health':2,'text':'Battlecry: Gain 9 Mana Crystals.'},"
        "'Dear':{'cost':9,'text':'Deal 7 damage.'},";
    assert_odds(cards, "'hand':'Pick, Dear','mana':0,'health':7", "1/1");
    assert_odds(cards, "'hand':'Hook, Dear','deck':'Pick','mana':0,'health':7", "0/1");
}

TEST(a_replaced_hero_power_is_gone)
{
    const char *cards = "'Rite':{'text':'Gain 2 Mana Crystals. Imbue your Hero Power.'},";
    assert_odds(cards, "'hand':'Rite','powers':'Fireblast','mana':0,'health':1", "0/1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spell_for_minions_needs_one_and_spares_the_hero),
        cmocka_unit_test(a_minion_that_may_have_died_gives_no_more_spell_damage),
        cmocka_unit_test(spell_damage_adds_to_harm_to_oneself),
        cmocka_unit_test(armor_pays_for_harm_to_oneself),
        cmocka_unit_test(a_random_card_takes_a_place_in_the_hand),
        cmocka_unit_test(a_random_card_may_be_the_one_discarded),
        cmocka_unit_test(an_unknown_condition_goes_against_the_player),
        cmocka_unit_test(the_hero_attacks_once),
        cmocka_unit_test(a_buff_counts_only_on_a_minion_that_can_attack),
        cmocka_unit_test(tokens_need_room),
        cmocka_unit_test(discover_shows_three_cards_of_the_deck),
        cmocka_unit_test(dredge_and_trade_reach_other_cards),
        cmocka_unit_test(named_cards_come_to_the_hand),
        cmocka_unit_test(conditions_follow_the_turn),
        cmocka_unit_test(a_spellburst_fires_once),
        cmocka_unit_test(prices_change),
        cmocka_unit_test(minions_given_to_the_enemy_spoil_random_damage),
        cmocka_unit_test(other_enemies_are_not_the_hero_again),
        cmocka_unit_test(a_dormant_minion_is_no_target_and_meets_no_condition),
        cmocka_unit_test(a_replaced_weapon_may_set_off_its_deathrattle),
        cmocka_unit_test(a_replaced_hero_power_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
