/* What cards.odds makes of a text: its status, and its effects. */
#include <string.h>

#include "cards/ability/notation.h"
#include "catalog/reading.h"
#include "catalog/text/wording.h"
#include "formats/card_json.h"
#include "support/random.h"
#include "support/testing.h"

static card_library *library;

static json_t *list_of(const phrase_list *phrases)
{
    json_t *list = phrases->count > 0 ? json_array() : NULL;
    for (uint32_t i = 0; i < phrases->count; i++) {
        json_array_append_new(list, json_string(phrases->items[i]));
    }
    return list;
}

/* The card and the verdict on it, with no key that is empty or false. Clears both. */
static json_t *write_down(card *made, card_reading *reading)
{
    const card_verdict *verdict = &reading->verdict;
    json_t *written =
        json_pack("{so ss so* ss* so* so* so*}", "card", card_to_json(made), "status",
                  CARD_STATUS_NAMES[verdict->status], "left_out", list_of(&verdict->left_out),
                  "not_understood", verdict->not_understood, "asks", list_of(&verdict->asks),
                  "acts_when_drawn", verdict->acts_when_drawn ? json_true() : NULL, "may_hinder",
                  verdict->may_hinder ? json_true() : NULL);
    assert_non_null(written);
    card_clear(made);
    reading_clear(reading);
    return written;
}

static json_t *read_printed(const printed_card *printed, const char *words)
{
    card made = {0};
    card_reading reading = {0};
    card_to_lower source = {printed, NULL, printed->cost, printed->attack, true};
    assert_true(read_card_text(library, source, words, NULL, &made, &reading, &(failure){0}));
    return write_down(&made, &reading);
}

static json_t *read_text(const char *type, const char *words)
{
    printed_card printed = {.id = "",
                            .name = "Trial",
                            .set = "",
                            .cost = 4,
                            .attack = 3,
                            .health = 2,
                            .type = (uint8_t)name_place(label_names, type, (uint32_t)strlen(type))};
    printed_add(&printed, printed.type);
    return read_printed(&printed, words);
}

static const char *status_of(const json_t *reading)
{
    return json_string_value(json_object_get(reading, "status"));
}

static void assert_status(const char *type, const char *words, const char *status)
{
    json_t *reading = read_text(type, words);
    if (strcmp(status_of(reading), status) != 0) {
        fail_msg("%s is %s, not %s", words, status_of(reading), status);
    }
    json_decref(reading);
}

/* `rules` is the card but for its cost, type and tags. */
static void assert_reading(const char *type, const char *words, const char *status,
                           const char *rules)
{
    assert_status(type, words, status);
    json_t *reading = read_text(type, words);
    json_t *made = json_object_get(reading, "card");
    json_object_del(made, "cost");
    json_object_del(made, "type");
    json_object_del(made, "tags");
    json_t *expected = test_json("%s", rules);
    if (!json_equal(made, expected)) {
        fail_msg("%s gives %s", words, json_dumps(made, 0));
    }
    json_decref(expected);
    json_decref(reading);
}

static void assert_key(const char *type, const char *words, const char *key, const char *value)
{
    json_t *reading = read_text(type, words);
    json_t *expected = test_json("[%s]", value);
    json_t *found = json_object_get(reading, key);
    if (found ? !json_equal(found, json_array_get(expected, 0)) : json_array_size(expected) > 0) {
        fail_msg("%s gives %s", words, json_dumps(reading, 0));
    }
    json_decref(expected);
    json_decref(reading);
}

TEST(markup_and_spelling_make_no_difference)
{
    static const char *const spellings[] = {
        "Deal 17 damage. If you're holding a Totem, draw 2 cards.",
        "[x]Deal <b>$17</b>\ndamage.\r\nIf you\u2019re\u00a0holding a <I>Totem</I>, draw two cards",
        "  DEAL 17 DAMAGE . if you are holding a totem , draw 2 |4(card, cards).@ (@ left)",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_reading("spell", spellings[i], "full",
                       "{'do':[{'damage':17},{'if':'holding:totem','then':[{'draw':2}]}]}");
    }
}

TEST(clauses_combine)
{
    assert_reading("spell", "Gain 9 Armor, draw a Frost spell, then deal 11 damage twice.", "full",
                   "{'do':[{'armor':9},{'draw':1,'tag':'frost'},{'damage':11},{'damage':11}]}");
    assert_reading(
        "spell", "Draw a card. Deal 7 damage. Combo: Deal 9 instead.", "full",
        "{'do':[{'draw':1},{'if':'played','then':[{'damage':9}],'else':[{'damage':7}]}]}");
    assert_reading(
        "spell", "Draw a card and deal 7 damage. Combo: Deal 9 damage instead.", "full",
        "{'do':[{'draw':1},{'if':'played','then':[{'damage':9}],'else':[{'damage':7}]}]}");
    assert_reading(
        "spell", "Deal 7 damage. Draw a card. Combo: Deal 9 damage instead.", "full",
        "{'do':[{'if':'played','then':[{'damage':9}],'else':[{'damage':7}]},{'draw':1}]}");
    assert_reading("spell", "After you cast a spell this turn, gain 1 Armor. Deal 9 damage.",
                   "full", "{'do':[{'on':'spell','after':true,'do':[{'armor':1}]},{'damage':9}]}");
    assert_reading("spell", "Deal 7 damage. Corrupt: Deal 9 instead.", "partial",
                   "{'do':[{'damage':7}]}");
    assert_reading("spell", "Choose One - Deal 9 damage; or Draw a Naga and a weapon.", "full",
                   "{'do':[{'choose':[[{'damage':9}],"
                   "[{'draw':1,'tag':'naga'},{'draw':1,'tag':'weapon'}]]}]}");
    assert_reading("minion", "Taunt. Spell Damage +7. After you play a Totem, draw a card.", "full",
                   "{'aura':[{'add':'spell_damage','n':7},"
                   "{'on':'totem','after':true,'do':[{'draw':1}]}]}");
    assert_reading("minion", "Your Fel spells cost (3) less <i>(but not less than 2)</i>.", "full",
                   "{'aura':[{'discount':3,'tag':'fel','floor':2}]}");
    assert_reading("spell", "Draw another Rush minion that costs (9) or less.", "full",
                   "{'do':[{'draw':1,'tag':'rush&minion&cost<=9&!Trial'}]}");
}

TEST(what_can_do_nothing_this_turn_is_full)
{
    assert_reading("minion", "", "full", "{}");
    assert_reading("minion", "Stealth, Taunt, Reborn", "full", "{}");
    assert_reading("minion", "Battlecry: Restore 9 Health to an enemy minion.", "full", "{}");
    assert_reading("minion", "At the start of your turn, deal 30 damage.", "full", "{}");
    assert_reading("minion", "At the end of your turn, deal 9 damage to your hero.", "full", "{}");
    assert_reading("minion", "Charge. Can't attack heroes.", "full", "{}");
}

TEST(what_can_only_help_is_left_out_and_named)
{
    assert_reading("minion", "Deathrattle: Deal 9 damage to the enemy hero.", "partial", "{}");
    assert_reading("minion", "At the end of your turn, deal 9 damage to the enemy hero.", "partial",
                   "{}");
    assert_reading("minion", "Rush", "partial", "{}");
    assert_reading("spell", "Deal 7 damage. If you have 3 or less Health, deal 9 instead.",
                   "partial", "{'do':[{'damage':7}]}");
    assert_key("spell", "Deal $7 damage. Restore #9 Health to your hero.", "left_out",
               "['healing']");
    assert_status("minion", "Whenever your hero attacks, restore 9 Health to it.", "partial");
    assert_reading(
        "spell", "Discover a Naga that costs (9) or more. Your next one costs (0).", "partial",
        "{'do':[{'give':'blank','n':1},{'discount':1000000,'tag':'naga&cost>=9','once':true}]}");
    assert_reading("spell", "Give a minion Taunt.", "partial", "{'needs':'minions'}");
    assert_reading("spell", "Give a minion +9 Health. Give it Taunt.", "partial",
                   "{'needs':'minions'}");
    assert_status("minion", "Windfury", "partial");
    assert_status("minion", "Lifesteal", "partial");
    assert_status("minion", "At the end of your turn, deal damage equal to your Armor.", "partial");
    assert_status("spell", "Give your hero +9 Attack and Immune this turn.", "partial");
}

TEST(what_may_hurt_is_never_left_out)
{
    static const char *const spells[] = {
        "Deal 9 damage. Restore 9 Health to each hero.",
        "Deal 9 damage. Discard your highest Cost card.",
        "Deal 9 damage. Summon a random 9-Cost minion.",
        "Deal 9 damage. Summon a 1/9 Wall with Taunt for your opponent.",
        "Deal 9 damage. Deal damage to your hero equal to your Armor.",
        "Deal 9 damage. Your spells cost (7) more this turn.",
        "Deal 9 damage. Your next spell costs (1).",
        "Deal 9 damage to a damaged minion. Draw a card.",
        "Shuffle 9 Thorns into your deck. Deal 1 damage and draw a card.",
        "Destroy a friendly minion. Give your minions +9 Attack.",
        "Draw a Legendary card.",
        "Return an enemy Totem to your hand. Draw 9 cards.",
        "Give all minions \"Deathrattle: Deal 9 damage to all minions.\"",
        "Summon a 1/9 Taunt Wall for your opponent.",
        "Refresh your Hero Power. Your next one costs (0).",
    };
    for (size_t i = 0; i < COUNT_OF(spells); i++) {
        assert_status("spell", spells[i], "unmodelled");
    }
    assert_status("minion", "Whenever you draw a card, deal 9 damage to your hero.", "unmodelled");
    assert_status("weapon", "Spell Damage +9", "unmodelled");
}

TEST(an_unmodelled_card_keeps_its_facts_and_says_why)
{
    printed_card printed = {.id = "",
                            .name = "Odd",
                            .set = "",
                            .keywords = KEYWORD_TAUNT,
                            .cost = 3,
                            .attack = 5,
                            .type = LABEL_MINION};
    printed_add(&printed, LABEL_MINION);
    printed_add(&printed, LABEL_MECH);
    json_t *reading = read_printed(&printed, "Taunt. Juggle the moon. Charge");
    json_t *expected = test_json("{'card':{'cost':3,'type':'minion','tags':['mech','taunt']},"
                                 "'status':'unmodelled','not_understood':'Juggle the moon',"
                                 "'may_hinder':true}");
    assert_true(json_equal(reading, expected));
    json_decref(expected);
    json_decref(reading);
}

TEST(cards_that_act_unasked_are_flagged)
{
    assert_key("spell", "Casts When Drawn. Deal 9 damage.", "acts_when_drawn", "true");
    assert_key("minion", "When you draw this, gain 9 Armor.", "acts_when_drawn", "true");
    assert_key("minion", "After you play a Naga, summon this minion from your deck.",
               "acts_when_drawn", "true");
    assert_key("spell", "Shuffle 9 Thorns into your deck that sing when drawn.", "acts_when_drawn",
               "");
    assert_key("minion", "Battlecry: Juggle the moon.", "may_hinder", "");
    assert_key("minion", "Battlecry: Juggle the moon. Your spells sulk.", "may_hinder", "true");
}

TEST(counters_about_the_past_are_asked_for)
{
    assert_key("spell", "Spend 9 Corpses to give your minions +1 Attack.", "asks",
               "['corpses','ready']");
    assert_key("minion", "Deathrattle: Give your minions +9 Attack.", "asks", "");
}

static json_t *read_tree(const char *line)
{
    /* A word that the vocabulary might have one day. */
    static const ability_word strange[] = {
        {.name = "conjure", .sort = SORT_ACTION, .meaning = ""},
        {.name = "ward", .sort = SORT_ABILITY, .meaning = ""},
        {.name = "luck", .sort = SORT_AMOUNT, .meaning = ""},
        {.name = "raining", .sort = SORT_CONDITION, .meaning = ""},
        {.name = "eclipse", .sort = SORT_EVENT, .meaning = ""},
        {.name = "shiny", .sort = SORT_MODIFIER, .meaning = ""},
        {.name = "tallest", .sort = SORT_SELECTOR, .meaning = ""}};
    card made = {0};
    card_reading reading = {0};
    failure why;
    notation_blanks blanks = {.words = strange, .word_count = COUNT_OF(strange)};
    defined_card spell = {"Trial", notation_read(&reading.memory, SORT_ABILITY, line, blanks, &why),
                          1};
    if (!spell.tree) {
        fail_msg("%s: %s", line, why.message);
    }
    assert_true(read_defined_card(library, &spell, spell.name, &made, &reading, &why));
    return write_down(&made, &reading);
}

TEST(a_word_with_no_row_is_never_guessed)
{
    static const char *const lines[] = {"play: conjure",
                                        "ward. play: draw",
                                        "play: damage(enemy hero, luck)",
                                        "play: if(raining, armor(1))",
                                        "when(eclipse): armor(1)",
                                        "play: give(friendly minion, shiny)",
                                        "play: damage(enemy tallest, 1)",
                                        "play: as_enemy(conjure)"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        json_t *reading = read_tree(lines[i]);
        assert_contains(json_string_value(json_object_get(reading, "not_understood")),
                        "its use of");
        assert_string_equal(status_of(reading), "unmodelled");
        json_decref(reading);
    }
}

TEST(texts_past_the_limits_are_unmodelled)
{
    text words = {0};
    text_add_repeated(&words, "Draw a card. ", WORDING_MOST_BYTES / 13 + 1);
    assert_status("spell", text_string(&words), "unmodelled");
    text_truncate(&words, 0);
    text_add(&words, "Deal 1 damage. ");
    text_add_repeated(&words, "Outcast: Deal 1 damage twice instead. ", 50);
    assert_status("spell", text_string(&words), "unmodelled");
    text_clear(&words);
    assert_status("spell", "Deal 1000000 damage.", "full");
    assert_status("spell", "Deal 1000001 damage.", "unmodelled");
    assert_status("spell", "Deal 99999999999999999999 damage.", "unmodelled");
}

static const char *const openings[] = {"",
                                       "",
                                       "Battlecry: ",
                                       "Deathrattle: ",
                                       "Combo: ",
                                       "Outcast: ",
                                       "Spellburst: ",
                                       "Finale: ",
                                       "After your hero attacks, ",
                                       "Whenever you cast a spell, ",
                                       "If your deck is empty, ",
                                       "If your deck has no duplicates, ",
                                       "At the end of your turn, ",
                                       "Choose One - Dredge; or ",
                                       "Tradeable. Charge. Battlecry: ",
                                       "Spend 9 Corpses to "};

static const char *const actions[] = {"deal 9 damage",
                                      "deal $9 damage to all characters",
                                      "deal 9 damage to a random enemy",
                                      "destroy a minion",
                                      "draw 2 spells",
                                      "discover a weapon from your deck",
                                      "discover a spell",
                                      "discard a random card",
                                      "summon two 9/9 Oxen with Charge",
                                      "equip a 9/9 weapon",
                                      "give a minion +9/+9",
                                      "give your hero +9 Attack",
                                      "gain 9 Armor",
                                      "gain 9 Mana Crystals",
                                      "your next spell costs (9) less",
                                      "get a 9-Cost Brick that deals $9 damage",
                                      "freeze an enemy"};

static uint32_t below(dice *roll, uint32_t count)
{
    return dice_between(roll, 0, count - 1);
}

static void write_random_text(text *words, dice *roll)
{
    for (uint32_t sentences = 1 + below(roll, 3); sentences > 0; sentences--) {
        text_add(words, openings[below(roll, COUNT_OF(openings))]);
        text_add(words, actions[below(roll, COUNT_OF(actions))]);
        if (below(roll, 3) == 0) {
            text_printf(words, " and %s", actions[below(roll, COUNT_OF(actions))]);
        }
        text_add(words, ". ");
    }
}

static void assert_loads(json_t *reading, const char *words)
{
    failure why;
    card made = {0};
    field at = {.value = json_object_get(reading, "card"), .why = &why};
    if (!card_from_json(&at, "Trial", &made)) {
        fail_msg("%s: %s", words, why.message);
    }
    card_clear(&made);
}

TEST(every_reading_loads_and_one_strange_word_undoes_it)
{
    static const char *const types[] = {"spell", "minion", "weapon", "hero", "location", "power"};
    dice roll = {5};
    uint32_t modelled = 0;
    for (int round = 0; round < 1500; round++) {
        text words = {0};
        write_random_text(&words, &roll);
        const char *type = types[below(&roll, COUNT_OF(types))];
        json_t *reading = read_text(type, words.bytes);
        assert_loads(reading, words.bytes);
        modelled += strcmp(status_of(reading), "unmodelled") != 0;
        json_decref(reading);

        const char *gap = strchr(words.bytes + below(&roll, (uint32_t)words.length), ' ');
        text spoiled = {0};
        text_printf(&spoiled, "%.*s sideways%s", (int)(gap - words.bytes), words.bytes, gap);
        assert_status(type, spoiled.bytes, "unmodelled");
        text_clear(&spoiled);
        text_clear(&words);
    }
    assert_true(modelled > 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markup_and_spelling_make_no_difference),
        cmocka_unit_test(clauses_combine),
        cmocka_unit_test(what_can_do_nothing_this_turn_is_full),
        cmocka_unit_test(what_can_only_help_is_left_out_and_named),
        cmocka_unit_test(what_may_hurt_is_never_left_out),
        cmocka_unit_test(an_unmodelled_card_keeps_its_facts_and_says_why),
        cmocka_unit_test(cards_that_act_unasked_are_flagged),
        cmocka_unit_test(counters_about_the_past_are_asked_for),
        cmocka_unit_test(a_word_with_no_row_is_never_guessed),
        cmocka_unit_test(texts_past_the_limits_are_unmodelled),
        cmocka_unit_test(every_reading_loads_and_one_strange_word_undoes_it),
    };
    library = library_new(NULL, &(failure){0});
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    library_free(library);
    return failed;
}
