/* The game's rules, each as a scenario. They lean on old cards, whose numbers seldom change. */
#include "request/cards/engine_catalog.h"
#include "support/scenario.h"
#include "support/testing.h"

typedef struct rule {
    const char *card;
    const char *setup;
    const char *moves;
    const char *promises;
} rule;

static void check(const rule *rules, size_t count)
{
    outs_engine *engine = outs_engine_new();
    const card_library *cards = engine_library(engine);
    size_t broken = 0;
    for (size_t i = 0; i < count; i++) {
        arena memory = {0};
        failure why;
        text complaint = {0};
        const board_card *card = NULL;
        assert_true(library_lookup(cards, rules[i].card, (card_preference){.types = TYPES_IN_HAND},
                                   &card, &why));
        scenario test = {engine,         cards,          card->printed,
                         rules[i].setup, rules[i].moves, rules[i].promises,
                         &memory};
        if (scenario_run(&test, &complaint) != SCENARIO_KEPT) {
            print_error("%s | %s | %s => %s\n%s\n", rules[i].card, rules[i].setup, rules[i].moves,
                        rules[i].promises, text_string(&complaint));
            broken++;
        }
        text_clear(&complaint);
        arena_clear(&memory);
    }
    outs_engine_free(engine);
    assert_int_equal(broken, 0);
}

#define CHECK(...) check((const rule[]){__VA_ARGS__}, COUNT_OF(((const rule[]){__VA_ARGS__})))

TEST(keywords_decide_an_attack)
{
    CHECK({"Wisp", "board @ 3/3 windfury", "attack you:1 enemy; attack you:1 enemy",
           "enemy 24; not legal attack you:1 enemy"},
          {"Wisp", "board @; enemy board 2/2 taunt, 1/1", "",
           "legal attack you:1 enemy:1; not legal attack you:1 enemy:2; not legal attack you:1 "
           "enemy"},
          {"Wisp", "board @; enemy board 2/2 taunt stealth", "",
           "legal attack you:1 enemy; not legal attack you:1 enemy:1"},
          {"Wisp", "board @ rush asleep; enemy board 2/2", "",
           "legal attack you:1 enemy:1; not legal attack you:1 enemy"},
          {"Wisp", "board @ 1/9 poisonous; enemy board 1/9, 1/9 divine shield",
           "attack you:1 enemy:1", "board @ 1/8; enemy board 1/9"},
          {"Wisp", "board @ 1/9 poisonous; enemy board 1/9 divine shield", "attack you:1 enemy:1",
           "board @ 1/8; enemy board 1/9 no divine shield"},
          {"Wisp", "20; board @ 5/5 lifesteal; enemy board 1/1", "attack you:1 enemy:1",
           "25; board @ 5/4; enemy board -"},
          {"Wisp", "board @ stealth", "attack you:1 enemy", "enemy 29; board @ no stealth"},
          {"Aldrachi Warblades", "weapon @ 2/2; enemy board 3/9", "attack you enemy:1",
           "29; enemy board 3/7"},
          {"Wisp", "enemy armor 2; enemy weapon Fiery War Axe; board @ 3/1", "attack you:1 enemy",
           "enemy 29; enemy armor 0; board @ 3/1"});
}

TEST(the_dying_leave_together_and_in_order_of_play)
{
    CHECK({"Whirlwind", "board Cult Master 4/1, Wisp", "play", "board -; hand -"},
          {"Whirlwind", "board Cult Master, Wisp", "play", "board Cult Master 4/1; hand blank"},
          {"Whirlwind", "board 0/5, Haunted Creeper 1/1, 0/6", "play",
           "board 0/4, Spectral Spider, Spectral Spider, 0/5"},
          {"Whirlwind", "board Nerubian Egg 0/1, Haunted Creeper 1/1", "play",
           "board Nerubian, Spectral Spider, Spectral Spider"},
          {"Whirlwind", "board Murmy", "play", "board Murmy 1/1 no reborn"},
          {"Whirlwind", "board Baron Rivendare, Leper Gnome", "play",
           "board Baron Rivendare; enemy 26"},
          {"Whirlwind", "board Baron Rivendare 1/1, Leper Gnome", "play", "board -; enemy 28"},
          {"Whirlwind", "enemy board Leper Gnome", "play", "28; enemy board -"},
          {"Whirlwind", "board Wisp, Wisp", "play", "board -; corpses 2"},
          {"Hellfire", "3; enemy 3", "play", "loss; 0; enemy 0"},
          {"Arcane Missiles", "enemy board 1/1", "play",
           "1/8: enemy 27; enemy board 1/1 => 7/8: enemy 28; enemy board -"});
}

TEST(auras_end_without_wounding)
{
    CHECK({"Assassinate", "enemy board Stormwind Champion, Chillwind Yeti 5/1", "play enemy:1",
           "enemy board Chillwind Yeti 4/1"},
          {"Silence", "enemy board Chillwind Yeti 9/9 taunt, Raid Leader", "play enemy:1",
           "enemy board Chillwind Yeti 5/5 no taunt, Raid Leader"},
          {"Humility", "enemy board Chillwind Yeti, Raid Leader", "play enemy:1",
           "enemy board Chillwind Yeti 2/5, Raid Leader"},
          {"Dire Wolf Alpha", "board 1/1, 1/1, 1/1", "play 1 at 2", "board 2/1, @, 2/1, 1/1"},
          {"Silence", "enemy board Amani Berserker 5/2", "play enemy:1",
           "enemy board Amani Berserker 2/2"},
          {"Blessing of Kings", "board 3/2; hand Silence", "play you:1; play you:1", "board 3/2"},
          {"Assassinate", "hand Wisp (1); enemy board Mana Wraith", "play enemy:1",
           "hand Wisp (0); enemy board -"});
}

TEST(cards_change_zones_and_sides)
{
    CHECK({"Shadowstep", "board Chillwind Yeti 9/2 frozen", "play you:1",
           "board -; hand Chillwind Yeti (2) 4/5 no frozen"},
          {"Faceless Manipulator", "enemy board Chillwind Yeti 7/2 taunt", "play enemy:1",
           "board Chillwind Yeti 7/2 taunt asleep"},
          {"Shadow Madness", "enemy board 3/2", "play enemy:1; attack you:1 enemy; end",
           "enemy 27; board -; enemy board 3/2"},
          {"Polymorph", "enemy board Leper Gnome; hand Moonfire", "play enemy:1; play enemy:1",
           "enemy board -"},
          {"Arcane Intellect", "hand 9 Wisp; deck 2 Fireball", "play",
           "hand 9 Wisp, Fireball; deck -"},
          {"Arcane Intellect", "deck {}; fatigue 3", "play", "23; fatigue 5"},
          {"Arcane Intellect", "top Wisp; deck Fireball; bottom Moonfire", "play",
           "hand Wisp, Fireball"},
          {"Soulfire", "hand Silverware Golem", "play enemy", "enemy 26; board Silverware Golem"},
          {"Sap", "board Gadgetzan Auctioneer; deck Flame Leviathan; enemy board Wisp",
           "play enemy:1",
           "28; enemy 28; board Gadgetzan Auctioneer; enemy board -; hand Flame Leviathan"},
          {"Diligent Notetaker", "board @; hand Fireball (1)", "play enemy",
           "enemy 24; hand Fireball (4)"},
          {"Tracking", "deck Wisp, 2 Fireball", "play", "offer Fireball, Wisp"});
}

TEST(a_played_card_goes_through_its_phases)
{
    CHECK({"Wild Pyromancer", "hand Moonfire; enemy board 1/2", "play; play enemy:1",
           "board @ 3/1; enemy board -"},
          {"Assassinate", "board Wild Pyromancer; enemy board 1/1, 1/1", "play enemy:1",
           "board Wild Pyromancer 3/1; enemy board -"},
          {"Fireball", "board Wild Pyromancer; enemy board 1/1", "play you:1",
           "board -; enemy board 1/1"},
          {"Eviscerate", "", "play enemy", "enemy 28"},
          {"Eviscerate", "played 1", "play enemy", "enemy 26"},
          {"Preparation", "hand Fireball, Fireball", "play; play enemy",
           "enemy 24; mana 8; hand Fireball (4)"},
          {"Fireball", "board Prophet Velen, Kobold Geomancer", "play enemy", "enemy 16"},
          {"Fireball", "enemy board Faerie Dragon", "", "not legal play 1 enemy:1"},
          {"Lightning Bolt", "", "play enemy", "enemy 27; overload 1"},
          {"Wrath", "enemy board 0/9", "play 1 enemy:1 option 2", "enemy board 0/8; hand blank"},
          {"Phantom Militia", "", "play; play; end", "board @, @; hand -"},
          {"Wargear", "board Harvest Golem 2/3", "play 1 at 1", "board Harvest Golem"},
          {"Fireball", "enemy secrets Counterspell", "play enemy", "enemy 30; enemy secrets -"});
}

/* Each was seen in the log of a real game. */
TEST(summons_arrive_where_the_game_puts_them)
{
    CHECK({"Dr. Boom", "board Wisp", "play", "board Wisp, Boom Bot, @, Boom Bot"},
          {"Ectomancy", "board Voidwalker, Wisp, Flame Imp", "play",
           "board 2 Voidwalker, Wisp, 2 Flame Imp"},
          {"Southsea Deckhand", "deck Patches the Pirate", "play",
           "board @, Patches the Pirate; deck -"});
}

TEST(the_turn_ends_and_theirs_begins)
{
    CHECK({"Ragnaros the Firelord", "board @; enemy 8", "end", "win"},
          {"Wisp", "enemy 2; enemy deck_size 0; enemy fatigue 2", "end", "win"},
          {"Wisp", "enemy 2; enemy deck_size 1; enemy fatigue 2", "end",
           "enemy deck_size 0; enemy 2"},
          {"Wisp", "board 1/1; enemy board Doomsayer", "end", "board -; enemy board -"},
          {"Savage Roar", "board 1/1", "play; end", "board 1/1"});
}

TEST(locations_dormancy_and_trades)
{
    CHECK({"Sanguine Depths", "board 1/5", "play; use you:2 you:1",
           "board _, @ asleep; not legal use you:2 you:1"},
          {"Imprisoned Vilefiend", "hand Whirlwind", "play; play", "board @ dormant 3/5"},
          {"Fire Sale", "deck Wisp", "trade 1", "hand Wisp; deck @; mana 9"},
          {"Fire Sale", "deck {}", "", "not legal trade 1"});
}

TEST(a_refresh_leaves_locked_crystals_locked)
{
    CHECK({"YOP_019t", "mana 7; overload 2", "play", "mana 8"},
          {"YOP_019t", "mana 7; overload 2; overload_owed 2", "play", "mana 9"},
          {"YOP_019t", "hand @, Lightning Bolt", "play 2 enemy; play", "enemy 27; mana 10"});
}

TEST(what_an_enemy_card_does_only_in_hand_or_on_their_turn_costs_no_bound)
{
    assert_answer("{'ask':'cards.lethal','you':{'hand':'Fireball'},"
                  "'enemy':{'health':6,'board':'Warptooth','weapon':'The Kingslayers'}}",
                  "{'odds':'1/1','no_bound':false}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keywords_decide_an_attack),
        cmocka_unit_test(the_dying_leave_together_and_in_order_of_play),
        cmocka_unit_test(auras_end_without_wounding),
        cmocka_unit_test(cards_change_zones_and_sides),
        cmocka_unit_test(a_played_card_goes_through_its_phases),
        cmocka_unit_test(summons_arrive_where_the_game_puts_them),
        cmocka_unit_test(the_turn_ends_and_theirs_begins),
        cmocka_unit_test(locations_dormancy_and_trades),
        cmocka_unit_test(a_refresh_leaves_locked_crystals_locked),
        cmocka_unit_test(what_an_enemy_card_does_only_in_hand_or_on_their_turn_costs_no_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
