/* On random positions of real cards, cards.odds is never above cards.lethal unless it says that it
 * is no bound. OUTS_TEST_TIMES and OUTS_TEST_SEED ask for a longer run, or another. */
#include <stdlib.h>
#include <string.h>

#include <gmp.h>

#include "catalog/library_state.h"
#include "catalog/reading.h"
#include "request/cards/engine_catalog.h"
#include "support/random.h"
#include "support/testing.h"

enum { USUAL_ROUNDS = 200, MOST_HEALTH = 12, PLAIN_ATTACK = 4 };

/* Cards that turn what another does into damage, or into a loss. */
static const char *const tell_tale_minions[] = {"Flamewaker",
                                                "Flamewaker",
                                                "Malygos",
                                                "Prophet Velen",
                                                "Gadgetzan Auctioneer",
                                                "Knife Juggler",
                                                "Sorcerer's Apprentice",
                                                "Kobold Geomancer"};
static const char *const tell_tale_cards[] = {
    "Moonfire",          "Soulfire",      "Soulfire",        "Arcane Missiles",
    "Hellfire",          "Wolfrider",     "Eviscerate",      "Quick Shot",
    "Blessing of Might", "Fiery War Axe", "Novice Engineer", "Savage Roar"};
static const char *const powers[] = {"Life Tap", "Fireblast", "Dagger Mastery", "Reinforce"};

typedef struct dealer {
    dice roll;
    const card_library *library;
    card_list pool;
} dealer;

static uint32_t below(dealer *deal, size_t count)
{
    return dice_between(&deal->roll, 0, (uint32_t)count - 1);
}

/* By number, so that both questions mean the same printing. */
static json_t *name_of(const printed_card *printed)
{
    return json_sprintf("%u", (unsigned)printed->dbf_id);
}

static json_t *one_of(dealer *deal, const char *const *names, size_t count)
{
    card_preference wanted = {.types = TYPES_IN_HAND | 1 << LABEL_POWER};
    uint32_t index = library_find_exactly(deal->library, names[below(deal, count)], wanted);
    assert_int_not_equal(index, CARD_NOT_FOUND);
    return name_of(library_facts(deal->library, index));
}

static bool is_playable(const dealer *deal, const printed_card *printed)
{
    card made = {0};
    card_reading reading = {0};
    assert_true(read_library_card(deal->library, printed->index, printed->name, &made, &reading,
                                  &(failure){0}));
    bool playable = !made.unplayable;
    card_clear(&made);
    reading_clear(&reading);
    return playable;
}

/* Only a card that the board knows in full can show the other model to be wrong, and a pool of
 * random cards nearly always holds one that it doesn't. */
static json_t *any_card(dealer *deal, bool for_board, bool must_play)
{
    for (;;) {
        const printed_card *printed = deal->pool.cards[below(deal, deal->pool.count)];
        const board_card *known = library_card(deal->library, printed->index);
        bool suits = known->status == BOARD_FULL && !(known->tree->traits & TRAIT_POOL) &&
                     (!for_board || printed->type == LABEL_MINION);
        if (suits && (!must_play || is_playable(deal, printed))) {
            return name_of(printed);
        }
    }
}

static void add_copy(json_t *counts, json_t *name)
{
    const char *key = json_string_value(name);
    json_object_set_new(counts, key,
                        json_integer(1 + json_integer_value(json_object_get(counts, key))));
    json_decref(name);
}

static void deal_cards(dealer *deal, json_t *counted, json_t *you)
{
    json_t *hand = json_object();
    json_t *row = json_array();
    for (uint32_t left = dice_between(&deal->roll, 2, 4), i = 0; i < left; i++) {
        json_t *name = i == 0 || below(deal, 2)
                           ? any_card(deal, false, i < 2)
                           : one_of(deal, tell_tale_cards, COUNT_OF(tell_tale_cards));
        json_array_insert(row, below(deal, i + 1), name);
        add_copy(hand, name);
    }
    for (uint32_t blanks = below(deal, 8) == 0 ? 10 - (uint32_t)json_array_size(row) : 0;
         blanks > 0; blanks--) {
        json_array_append_new(row, json_string("blank"));
        add_copy(hand, json_string("blank"));
    }
    json_t *deck = json_object();
    for (uint32_t left = below(deal, 4); left > 0; left--) {
        add_copy(deck, below(deal, 2) ? any_card(deal, false, false)
                                      : one_of(deal, tell_tale_cards, COUNT_OF(tell_tale_cards)));
    }
    json_object_set_new(counted, "hand", hand);
    json_object_set_new(you, "hand", row);
    json_object_set(counted, "deck", deck);
    json_object_set_new(you, "deck", deck);
}

/* One plain minion may be ready to attack, and the others have just arrived. */
static void deal_boards(dealer *deal, json_t *counted, json_t *you, json_t *enemy)
{
    json_t *names = json_array();
    json_t *board = json_array();
    uint32_t ready = below(deal, 4) == 0;
    for (uint32_t left = below(deal, 3), i = 0; i < left; i++) {
        json_t *name = below(deal, 2)
                           ? any_card(deal, true, false)
                           : one_of(deal, tell_tale_minions, COUNT_OF(tell_tale_minions));
        json_array_append_new(board, json_pack("{sOsb}", "card", name, "asleep", true));
        json_array_append_new(names, name);
    }
    size_t size =
        below(deal, 8) == 0 ? dice_between(&deal->roll, 6, 7) : json_array_size(board) + ready;
    for (uint32_t i = 0; json_array_size(board) < size; i++) {
        json_array_append_new(board, json_pack("{sisisb}", "attack", PLAIN_ATTACK, "health", 2,
                                               "asleep", i >= ready));
        json_array_append_new(names, json_string("Plain"));
    }
    json_t *healths = json_array();
    json_t *theirs = json_array();
    for (uint32_t left = below(deal, 3); left > 0; left--) {
        int health = (int)dice_between(&deal->roll, 1, 5);
        json_array_append_new(healths, json_integer(health));
        json_array_append_new(theirs, json_pack("{sisi}", "attack", 2, "health", health));
    }
    json_object_update_new(counted,
                           json_pack("{sososis{si}s{s{ss}}}", "board", names, "enemy_minions",
                                     healths, "attack", (int)ready * PLAIN_ATTACK, "counters",
                                     "ready", (int)ready, "cards", "Plain", "type", "minion"));
    json_object_set_new(you, "board", board);
    json_object_set_new(enemy, "board", theirs);
}

/* The same position, as each question takes it. */
static void deal_position(dealer *deal, json_t **counted, json_t **real)
{
    int mana = (int)dice_between(&deal->roll, 5, 10);
    int own_health = below(deal, 2) ? 30 : (int)dice_between(&deal->roll, 1, 6);
    json_t *power = below(deal, 3) == 0 ? one_of(deal, powers, COUNT_OF(powers)) : NULL;
    *counted = test_json(
        "{'ask':'cards.odds','game':'hearthstone','curve':true,'threads':1,'max_megabytes':64,"
        "'max_states':20000,'health':%d,'mana':%d,'own_health':%d}",
        MOST_HEALTH, mana, own_health);
    *real = test_json(
        "{'ask':'cards.lethal','format':'wild','threads':1,'max_megabytes':64,'max_states':5000,'"
        "max_seconds':2,"
        "'you':{'class':'mage','mana':%d,'crystals':%d,'health':%d},'enemy':{'hand_size':3}}",
        mana, mana, own_health);
    json_t *you = json_object_get(*real, "you");
    json_object_set_new(*counted, "powers", json_pack("[O*]", power));
    json_object_set_new(you, "power", power ? power : json_null());
    deal_cards(deal, *counted, you);
    deal_boards(deal, *counted, you, json_object_get(*real, "enemy"));
}

static int compare_fractions(const json_t *one, const json_t *other)
{
    mpq_t left;
    mpq_t right;
    mpq_init(left);
    mpq_init(right);
    assert_int_equal(mpq_set_str(left, json_string_value(one), 10), 0);
    assert_int_equal(mpq_set_str(right, json_string_value(other), 10), 0);
    int order = mpq_cmp(left, right);
    mpq_clear(left);
    mpq_clear(right);
    return order;
}

typedef struct score {
    uint32_t compared; /* claims above 0, held against exact odds */
    uint32_t wrong;
} score;

static void check_claim(outs_engine *engine, const json_t *counted, json_t *real, size_t health,
                        const json_t *claim, score *so_far)
{
    json_object_set_new(json_object_get(real, "enemy"), "health", json_integer((json_int_t)health));
    json_t *answer = test_ask_engine(engine, real);
    const json_t *odds = json_object_get(answer, "odds");
    const json_t *most = odds ? odds : json_object_get(answer, "upper");
    if (!most) {
        fail_msg("%s gives %s", json_dumps(real, 0), json_dumps(answer, 0));
    }
    bool may_be_more = json_is_true(json_object_get(answer, "at_least"));
    so_far->compared += odds && !may_be_more;
    if (!may_be_more && compare_fractions(claim, most) > 0) {
        char *requests[] = {json_dumps(counted, JSON_COMPACT), json_dumps(real, JSON_COMPACT)};
        print_error("%s above %s\n%s\n%s\n", json_string_value(claim), json_string_value(most),
                    requests[0], requests[1]);
        free(requests[0]);
        free(requests[1]);
        so_far->wrong++;
    }
    json_decref(answer);
}

/* Odds never grow with the enemy's health, so the last health with each value is the one to try. */
static void check_position(outs_engine *engine, dealer *deal, score *so_far)
{
    json_t *counted = NULL;
    json_t *real = NULL;
    deal_position(deal, &counted, &real);
    json_t *answer = test_ask_engine(engine, counted);
    assert_null(json_object_get(answer, "error"));
    const json_t *curve =
        json_is_true(json_object_get(answer, "no_bound")) ? NULL : json_object_get(answer, "curve");
    for (size_t i = 0; i < json_array_size(curve); i++) {
        const json_t *claim = json_array_get(curve, i);
        if (!json_equal(claim, json_array_get(curve, i + 1)) &&
            strcmp(json_string_value(claim), "0/1") != 0) {
            check_claim(engine, counted, real, i + 1, claim, so_far);
        }
    }
    json_decref(answer);
    json_decref(counted);
    json_decref(real);
}

static uint32_t setting(const char *name, uint32_t usual)
{
    const char *given = getenv(name);
    return given ? (uint32_t)strtoul(given, NULL, 10) : usual;
}

TEST(the_counted_odds_are_never_above_the_real_ones)
{
    outs_engine *engine = outs_engine_new();
    dealer deal = {.roll = {setting("OUTS_TEST_SEED", 1)}, .library = engine_library(engine)};
    deal.pool = library_format_pool(deal.library, true);
    uint32_t rounds = USUAL_ROUNDS * setting("OUTS_TEST_TIMES", 1);
    score total = {0};
    for (uint32_t round = 0; round < rounds; round++) {
        check_position(engine, &deal, &total);
    }
    outs_engine_free(engine);
    print_message("%u positions, %u claims held against exact odds\n", rounds, total.compared);
    assert_int_equal(total.wrong, 0);
    assert_true(total.compared > rounds / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_counted_odds_are_never_above_the_real_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
