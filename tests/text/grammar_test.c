/* Made-up texts, and the trees that they must give. */
#include <string.h>
#include <strings.h>

#include "cards/ability/notation.h"
#include "catalog/text/grammar.h"
#include "catalog/text/wording.h"
#include "support/random.h"
#include "support/testing.h"

#define MINION(card_id, card_name, card_attack, card_health, ...)                                  \
    {                                                                                              \
        .id = (card_id), .name = (card_name), .set = "TEST", .attack = (card_attack),              \
        .health = (card_health), .type = LABEL_MINION, __VA_ARGS__                                 \
    }

static const printed_card known_cards[] = {
    MINION("ZZ_001t", "Mossback Otter", 2, 3, .keywords = KEYWORD_RUSH),
    MINION("ZZ_001t2", "Trial", 5, 5, .cost = 4),
    MINION("ZZ_0010t", "Glass Moth", 1, 1, .cost = 1),
    MINION("YY_050t", "Glass Moth", 3, 3, .cost = 3),
    MINION("YY_051t", "Ash Wolf", 4, 2, .cost = 2),
    {.id = "YY_060",
     .name = "Cinder Dart",
     .set = "TEST",
     .type = LABEL_SPELL,
     .collectible = true},
};

static uint32_t named(void *context, const char *name, const printed_card **found, uint32_t most)
{
    (void)context;
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(known_cards) && count < most; i++) {
        found[count] = &known_cards[i];
        count += strcasecmp(known_cards[i].name, name) == 0;
    }
    return count;
}

static uint32_t with_id_prefix(void *context, const char *prefix, const printed_card **found,
                               uint32_t most)
{
    (void)context;
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(known_cards) && count < most; i++) {
        found[count] = &known_cards[i];
        count += strncmp(known_cards[i].id, prefix, strlen(prefix)) == 0;
    }
    return count;
}

static uint32_t with_stats(void *context, int32_t attack, int32_t health,
                           const printed_card **found, uint32_t most)
{
    (void)context;
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(known_cards) && count < most; i++) {
        found[count] = &known_cards[i];
        count += known_cards[i].attack == attack && known_cards[i].health == health;
    }
    return count;
}

static int make_grammar(void **state)
{
    static arena memory;
    *state = (void *)grammar_make(&memory);
    return *state ? 0 : -1;
}

static void write_tree(void **state, card_label type, const char *words, text *out)
{
    static const card_oracle oracle = {NULL, named, with_id_prefix, with_stats};
    printed_card card = {.id = "ZZ_001",
                         .name = "Trial",
                         .set = "TEST",
                         .dbf_id = 1,
                         .type = (uint8_t)type,
                         .collectible = true};
    printed_add(&card, type);
    arena memory = {0};
    const ability_node *tree = grammar_read(*state, &memory, &card, words, &oracle);
    assert_non_null(tree);
    notation_write(tree, false, out);
    arena_clear(&memory);
}

static void assert_tree(void **state, card_label type, const char *words, const char *expected)
{
    text line = {0};
    write_tree(state, type, words, &line);
    assert_string_equal(text_string(&line), expected);
    text_clear(&line);
}

#define SPELL_IS(words, tree) assert_tree(state, LABEL_SPELL, words, tree)
#define MINION_IS(words, tree) assert_tree(state, LABEL_MINION, words, tree)

TEST(markup_and_layout_change_nothing)
{
    const char *marked = "[x]<b>Rush</b>\n<b>Battlecry:</b> If you\u2019re holding "
                         "a\u00a0Naga,\ngain 9 Armor.@ <i>({0} left!)</i>@ <i>(Ready!)</i>";
    const char *plain = "RUSH. battlecry: if you're holding a naga, gain 9 armor";
    MINION_IS(marked, "rush. battlecry: if(any(hand other naga), armor(9))");
    MINION_IS(plain, "rush. battlecry: if(any(hand other naga), armor(9))");
    assert_int_equal(wording_hash(marked), wording_hash(plain));
}

TEST(a_changed_number_or_sign_changes_the_hash)
{
    static const char *const texts[] = {"Give a Naga +7/+1.", "Give a Naga +7/+2.",
                                        "Give a Naga -7/+1.", "Deal $7 damage.",
                                        "Deal 7 damage.",     ""};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        for (size_t j = 0; j < i; j++) {
            assert_int_not_equal(wording_hash(texts[i]), wording_hash(texts[j]));
        }
    }
}

TEST(a_played_card_is_aimed_and_a_trigger_is_random)
{
    MINION_IS("Battlecry: Give a friendly Naga +7 Health.",
              "target(friendly naga). battlecry: give(target, health(7))");
    MINION_IS("Deathrattle: Give a friendly Naga +7 Health.",
              "deathrattle: give(random(friendly naga), health(7))");
    MINION_IS("Battlecry: Give a Naga in your hand +7 Health.",
              "battlecry: give(random(naga hand), health(7))");
    MINION_IS("Battlecry: Give a random friendly Naga Rush.",
              "battlecry: give(random(friendly naga other), rush)");
    SPELL_IS("Silence a friendly Naga. Destroy an enemy Totem.", "play: unknown");
}

TEST(a_target_under_a_condition_is_taken_only_then)
{
    MINION_IS("Outcast: Silence a Totem.",
              "target(totem, outcast). play: if(outcast, silence(target))");
    SPELL_IS("Freeze a Totem. Outcast: Silence it.",
             "target(totem). play: give(target, frozen); if(outcast, silence(target))");
}

TEST(only_marked_numbers_are_boosted)
{
    SPELL_IS("Deal $7 damage to all Totems. Deal 9 damage to your hero.",
             "play: damage(totem, 7); plain_damage(friendly hero, 9)");
    SPELL_IS("Deal $7-$9 damage to all Totems.",
             "play: for_each(totem, damage(it, between(7, 9)))");
}

TEST(it_is_the_nearest_thing_that_agrees)
{
    SPELL_IS("Draw a Totem. It costs (7) less.",
             "play: draw_card(random(deck totem), 1, give(it, cost(-7)))");
    SPELL_IS("Silence a random Totem and Freeze it.",
             "play: with(random(totem), silence(them); give(them, frozen))");
    SPELL_IS("Deal $7 damage to a Totem and draw a card. If it dies, gain 9 Armor.",
             "target(totem). play: damage(target, 7); draw; if(any(target dead), armor(9))");
    MINION_IS("After you play a Totem, gain +7 Attack and Freeze it.",
              "when(after_play(friendly totem)): give(self, attack(7)); give(it, frozen)");
    MINION_IS("After you play a Totem, summon a copy of it and Freeze it.",
              "when(after_play(friendly totem)): summon(copy(it), 1, give(it, frozen))");
    MINION_IS("After this attacks a Totem, Freeze it.",
              "when(after_attack(self, totem)): give(source, frozen)");
    SPELL_IS("Secret: When a friendly Totem is attacked, Silence it.",
             "secret(attack(character, friendly totem)): silence(source)");
    MINION_IS("Deathrattle: Freeze it.", "deathrattle: unknown");
    SPELL_IS("Draw 7 Totems. It costs (1).", "play: unknown");
}

TEST(they_are_all_the_cards_of_a_list)
{
    SPELL_IS("Draw a Totem and a Naga. They cost (7).",
             "play: draw_card(random(deck totem), 1, give(it, set_cost(7))); draw_card(random(deck "
             "naga), 1, give(it, set_cost(7)))");
}

TEST(a_price_for_many_cards_is_paid_once)
{
    SPELL_IS("Draw 7 cards. Spend 9 Corpses to give them Rush.",
             "play: spend_corpses(9, draw(7, give(it, rush)), draw(7))");
    SPELL_IS("Draw 7 cards. Lose 9 Armor to give them Rush.", "play: unknown");
}

TEST(instead_replaces_the_action_of_its_own_sort)
{
    SPELL_IS("Deal $7 damage to a Totem. Draw a card. Finale: Deal $9 instead.",
             "target(totem). play: if(finale, damage(target, 9), damage(target, 7)); draw");
    SPELL_IS("Give a Totem +7 Attack this turn. Outcast: +9 Attack instead.",
             "target(totem). play: if(outcast, give_this_turn(target, attack(9)), "
             "give_this_turn(target, attack(7)))");
    SPELL_IS("Silence a Totem. If it's damaged, destroy it instead.",
             "target(totem). play: if(any(target damaged), destroy(target), silence(target))");
}

TEST(more_and_again_look_past_what_pays_for_them)
{
    SPELL_IS("Gain 7 Armor. Discard a Totem to gain 9 more.",
             "play: armor(7); if(any(hand totem), discard(random(hand totem)); armor(9))");
    SPELL_IS("Draw a card. Lose 9 Armor to do it again.",
             "play: draw; if(armor(friendly hero) >= 9, armor(-9); draw)");
}

TEST(for_each_multiplies_one_hit_and_repeats_many)
{
    SPELL_IS("Deal $7 damage to a Totem for each Naga in your hand.",
             "target(totem). play: damage(target, 7 * count(naga hand))");
    SPELL_IS("Deal $7 damage to a random Totem for each Naga in your hand.",
             "play: repeat(count(naga hand), damage(random(totem), 7))");
    MINION_IS("Battlecry: Gain +7 Attack for each Naga that died this turn.",
              "battlecry: give(self, attack(7 * count(naga graveyard this_turn)))");
}

TEST(a_token_is_found_by_its_stats_and_its_maker)
{
    MINION_IS("Deathrattle: Summon a 3/3 Glass Moth.", "deathrattle: summon([Glass Moth YY_050t])");
    MINION_IS("Deathrattle: Summon two 2/3 Beasts with Rush and Taunt.",
              "deathrattle: summon([Mossback Otter ZZ_001t], 2, give(it, taunt))");
    MINION_IS("Deathrattle: Summon two 4/2 Wolves.", "deathrattle: summon([Ash Wolf YY_051t], 2)");
    MINION_IS("Deathrattle: Get two Cinder Darts.",
              "deathrattle: to_hand([Cinder Dart YY_060], 2)");
    MINION_IS("Deathrattle: Summon a 1/1 Newt.", "deathrattle: summon(token(1, 1)). left_out");
    MINION_IS("Deathrattle: Get a Mud Pie.", "deathrattle: to_hand(unknown)");
    MINION_IS("Forge: Gain +7/+7.", "forge: upgrade([Trial ZZ_001t2])");
}

TEST(chance_picks_among_more_minions_than_fit)
{
    MINION_IS("Deathrattle: Resurrect all friendly Totems.",
              "deathrattle: summon(fresh(random(graveyard friendly minion totem, 7 + "
              "-count(friendly (minion | location)))))");
}

TEST(copies_of_one_random_card_are_alike)
{
    MINION_IS("Deathrattle: Summon 7 copies of a Totem in your deck.",
              "deathrattle: with(random(totem deck), summon(copy(them), 7))");
}

TEST(requirements_follow_from_the_effect)
{
    SPELL_IS(
        "Secret: After your hero is attacked, summon a random Totem.",
        "secret(after_attack(character, friendly hero)): if(room, summon(random(pool(totem))))");
    SPELL_IS("Summon a random Totem.", "needs(room). play: summon(random(pool(totem)))");
    SPELL_IS("Summon a random Totem. Gain 9 Armor.", "play: summon(random(pool(totem))); armor(9)");
    SPELL_IS("Give your weapon Windfury.",
             "needs(any(friendly weapon)). play: give(friendly weapon, windfury)");
    SPELL_IS("Silence a random enemy minion.",
             "needs(any(enemy minion)). play: silence(random(enemy minion))");
    SPELL_IS("Destroy your Totems. Summon a random Naga.",
             "play: destroy(friendly totem); deaths; summon(random(pool(naga)))");
}

TEST(a_label_goes_on_from_a_battlecry_but_not_a_deathrattle)
{
    MINION_IS("Battlecry: Gain 7 Armor. Finale: Draw a card.",
              "battlecry: armor(7); if(finale, draw)");
    MINION_IS("Deathrattle: Gain 7 Armor. Finale: Draw a card.",
              "deathrattle: armor(7). play: if(finale, draw)");
}

TEST(what_is_not_understood_goes_as_deep_as_is_safe)
{
    MINION_IS("Taunt. Battlecry: Bake a cake. Deathrattle: Draw a card.",
              "taunt. battlecry: unknown. deathrattle: draw");
    MINION_IS("Battlecry: If you control a Naga, bake a cake.",
              "battlecry: if(any(friendly other naga), unknown)");
    MINION_IS("Battlecry: Draw a card. Your Naga can swim.", "battlecry: draw. unknown");
    MINION_IS("Whenever it rains, draw a card.", "unknown");
    MINION_IS("Taunt minions can swim.", "unknown");
    SPELL_IS("Gain 7 Armor. Bake a cake. Draw a card.", "play: armor(7); unknown; draw");
}

TEST(a_tree_that_could_do_nothing_is_not_passed_off_as_full)
{
    SPELL_IS("Reduce the Cost of your Totems by (7).", "play: unknown");
    SPELL_IS("Destroy all spells.", "play: unknown");
    SPELL_IS("Discover a Frost Totem.", "play: unknown");
    SPELL_IS("Get a random damaged Totem.", "play: unknown");
}

/* Pieces of text in any order give a tree that reads back as it was written. */
TEST(any_jumble_gives_a_well_formed_tree)
{
    static const char *const pieces[] = {"Battlecry:",
                                         "Deathrattle:",
                                         "Combo:",
                                         "Choose One -",
                                         "; or",
                                         ".",
                                         ".",
                                         ",",
                                         "and",
                                         "\"",
                                         "If it dies,",
                                         "If you control a Naga,",
                                         "Whenever this attacks,",
                                         "Deal $2 damage",
                                         "to a minion",
                                         "to all other enemies",
                                         "Draw two cards",
                                         "Give it +1/+1",
                                         "Give them Rush",
                                         "instead",
                                         "Otherwise",
                                         "Do it again",
                                         "for each",
                                         "Summon a 2/3 Otter",
                                         "a copy of it",
                                         "Discover a spell",
                                         "Destroy a minion",
                                         "Spend 2 Corpses to",
                                         "It costs (1) less",
                                         "Give a minion",
                                         "Deal $1 more",
                                         "Spend all your Mana",
                                         "Gain that much Armor"};
    dice roll = {2016};
    for (uint32_t round = 0; round < 4000; round++) {
        text words = {0};
        text line = {0};
        text again = {0};
        for (uint32_t left = dice_between(&roll, 1, 9); left > 0; left--) {
            text_printf(&words, "%s%s ", pieces[dice_between(&roll, 0, COUNT_OF(pieces) - 1)],
                        dice_between(&roll, 0, 2) ? "" : ".");
        }
        write_tree(state, round % 2 ? LABEL_SPELL : LABEL_MINION, text_string(&words), &line);
        arena memory = {0};
        const ability_node *read = notation_read(&memory, SORT_ABILITY, text_string(&line),
                                                 (notation_blanks){0}, &(failure){0});
        if (!read) {
            fail_msg("%s gave %s", text_string(&words), text_string(&line));
        }
        notation_write(read, false, &again);
        assert_string_equal(text_string(&again), text_string(&line));
        arena_clear(&memory);
        text_clear(&words);
        text_clear(&line);
        text_clear(&again);
    }
}

TEST(a_text_past_the_limits_is_unknown)
{
    static const char *const sentences[] = {"Draw a card. ", "Do it again. ", "Taunt. ",
                                            "friendly "};
    for (size_t i = 0; i < COUNT_OF(sentences); i++) {
        for (uint32_t times = 40; times <= 400; times *= 10) {
            text words = {0};
            text line = {0};
            text_add(&words, "Draw a card. ");
            text_add_repeated(&words, sentences[i], times);
            write_tree(state, LABEL_SPELL, text_string(&words), &line);
            assert_contains(text_string(&line), "unknown");
            text_clear(&words);
            text_clear(&line);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markup_and_layout_change_nothing),
        cmocka_unit_test(a_changed_number_or_sign_changes_the_hash),
        cmocka_unit_test(a_played_card_is_aimed_and_a_trigger_is_random),
        cmocka_unit_test(a_target_under_a_condition_is_taken_only_then),
        cmocka_unit_test(only_marked_numbers_are_boosted),
        cmocka_unit_test(it_is_the_nearest_thing_that_agrees),
        cmocka_unit_test(they_are_all_the_cards_of_a_list),
        cmocka_unit_test(a_price_for_many_cards_is_paid_once),
        cmocka_unit_test(instead_replaces_the_action_of_its_own_sort),
        cmocka_unit_test(more_and_again_look_past_what_pays_for_them),
        cmocka_unit_test(for_each_multiplies_one_hit_and_repeats_many),
        cmocka_unit_test(a_token_is_found_by_its_stats_and_its_maker),
        cmocka_unit_test(chance_picks_among_more_minions_than_fit),
        cmocka_unit_test(copies_of_one_random_card_are_alike),
        cmocka_unit_test(requirements_follow_from_the_effect),
        cmocka_unit_test(a_label_goes_on_from_a_battlecry_but_not_a_deathrattle),
        cmocka_unit_test(what_is_not_understood_goes_as_deep_as_is_safe),
        cmocka_unit_test(a_tree_that_could_do_nothing_is_not_passed_off_as_full),
        cmocka_unit_test(any_jumble_gives_a_well_formed_tree),
        cmocka_unit_test(a_text_past_the_limits_is_unknown),
    };
    return cmocka_run_group_tests(tests, make_grammar, NULL);
}
