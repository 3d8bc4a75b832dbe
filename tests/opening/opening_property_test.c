/* cards.opening against a walk over every deal, on small random decks whose tags overlap. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "plain/every_deal.h"
#include "support/random.h"

enum { TAGS = 4, HEARTHSTONE = 0, MAGIC = 1, YUGIOH = 2 };

typedef struct random_opening {
    plain_opening plain;
    json_t *request;
    int turns;
    int first_draws;
    int taken;
} random_opening;

static int between(dice *roll, int least, int most)
{
    return (int)dice_between(roll, (uint32_t)least, (uint32_t)most);
}

static void put(json_t *object, const char *key, json_t *value)
{
    assert_int_equal(json_object_set_new(object, key, value), 0);
}

/* The cards are called a, b, c ..., one copy of each. */
static json_t *names_of(uint32_t cards)
{
    json_t *names = json_object();
    for (int card = 0; card < PLAIN_OPENING_CARDS; card++) {
        if (cards >> card & 1) {
            put(names, (const char[]){(char)('a' + card), '\0'}, json_integer(1));
        }
    }
    return names;
}

static uint32_t cards_of(json_t *names)
{
    uint32_t cards = 0;
    for (void *item = json_object_iter(names); item; item = json_object_iter_next(names, item)) {
        cards |= 1U << (json_object_iter_key(item)[0] - 'a');
    }
    return cards;
}

static uint32_t random_cards(dice *roll, int size, int count)
{
    uint32_t cards = 0;
    while (__builtin_popcount(cards) < count) {
        cards |= 1U << between(roll, 0, size - 1);
    }
    return cards;
}

static void add_goal(dice *roll, random_opening *made)
{
    static const char *const tags[TAGS] = {"one", "two", "three", "four"};
    plain_opening *plain = &made->plain;
    uint32_t tagged[TAGS];
    json_t *tag_lists = json_object();
    /* One hand of tags that share no card is counted another way. */
    bool is_separate = between(roll, 0, 2) == 0;
    for (int tag = 0; tag < TAGS; tag++) {
        tagged[tag] = random_cards(roll, plain->size, between(roll, 1, 4));
        if (is_separate) {
            tagged[tag] = (0x111U << tag) & (tagged[tag] | tagged[tag] << 1 | 0x1FU) &
                          ((1U << plain->size) - 1);
        }
        json_t *list = json_array();
        for (int card = 0; card < plain->size; card++) {
            if (tagged[tag] >> card & 1) {
                json_array_append_new(list, json_sprintf("%c", 'a' + card));
            }
        }
        put(tag_lists, tags[tag], list);
    }
    json_t *find = json_array();
    plain->hand_count = is_separate ? 1 : between(roll, 1, 3);
    for (plain_goal_hand *one = plain->hands; one < plain->hands + plain->hand_count; one++) {
        json_t *hand = json_object();
        int first = between(roll, 0, TAGS - 1);
        one->count = between(roll, 1, 3);
        for (int i = 0; i < one->count; i++) {
            bool ranged = between(roll, 0, 2) == 0;
            int least = between(roll, !ranged, 2 + (plain->dealt > 5));
            int most = ranged ? least + between(roll, 0, 1) : -1;
            one->places[i] = (plain_place){tagged[(first + i) % TAGS], least, most};
            put(hand, tags[(first + i) % TAGS],
                ranged ? json_pack("[ii]", least, most) : json_integer(least));
        }
        json_array_append_new(find, hand);
    }
    put(made->request, "tags", tag_lists);
    put(made->request, "find", find);
}

static random_opening make_opening(dice *roll, int game)
{
    static const char *const games[] = {"hearthstone", "magic", "yugioh"};
    bool second = between(roll, 0, 1);
    bool commander = game == MAGIC && between(roll, 0, 2) == 0;
    random_opening made = {.turns = between(roll, 1, 2 + (game == YUGIOH)),
                           .first_draws = game == HEARTHSTONE || second || commander};
    plain_opening *plain = &made.plain;
    plain->replaces = game == HEARTHSTONE;
    plain->dealt = game == HEARTHSTONE ? 3 + second : game == MAGIC ? 7 : 5;
    plain->size = plain->dealt + between(roll, made.turns + 1, 4);
    plain->mulligans = game == MAGIC ? between(roll, 0, 3) : game == HEARTHSTONE;
    plain->free_mulligans = commander;
    made.taken = between(roll, 0, 3) == 0 ? between(roll, 0, plain->mulligans) : 0;
    made.request =
        json_pack("{sssssosbsbsisisi}", "ask", "cards.opening", "game", games[game], "deck",
                  names_of((1U << plain->size) - 1), "second", second, "commander", commander,
                  "turns", made.turns, "mulligans", plain->mulligans, "taken", made.taken);
    add_goal(roll, &made);
    return made;
}

static void assert_odds(const random_opening *asked, const json_t *given, const mpq_t expected)
{
    mpq_t odds;
    mpq_init(odds);
    if (!json_is_string(given) || mpq_set_str(odds, json_string_value(given), 10) != 0 ||
        !mpq_equal(odds, expected)) {
        fail_msg("%s\n  gave %s, not %s", json_dumps(asked->request, 0), json_string_value(given),
                 mpq_get_str(NULL, 10, expected));
    }
    mpq_clear(odds);
}

/* Each choice is worth what it says, and the first is worth the most. */
static void check_choices(const random_opening *asked, uint32_t hand, const json_t *answer)
{
    const json_t *choices = json_object_get(answer, "choices");
    mpq_t odds;
    mpq_init(odds);
    for (size_t i = 0; i < json_array_size(choices); i++) {
        json_t *keep = json_object_get(json_array_get(choices, i), "keep");
        if (json_is_null(keep)) {
            every_deal_odds(&asked->plain, asked->taken + 1, odds);
        } else {
            every_deal_keep_odds(&asked->plain, hand, cards_of(keep), odds);
        }
        assert_odds(asked, json_object_get(json_array_get(choices, i), "odds"), odds);
    }
    assert_true(json_equal(json_object_get(json_array_get(choices, 0), "odds"),
                           json_object_get(answer, "odds")));
    mpq_clear(odds);
}

static void check_openings(int game, int rounds, bool with_hand)
{
    dice roll = {(uint64_t)(2 * game + with_hand)};
    outs_engine *engine = outs_engine_new();
    mpq_t odds;
    mpq_init(odds);
    int open = 0;
    for (int round = 0; round < rounds; round++) {
        random_opening asked = make_opening(&roll, game);
        uint32_t hand = random_cards(&roll, asked.plain.size, asked.plain.dealt);
        if (with_hand) {
            put(asked.request, "hand", names_of(hand));
        }
        json_t *answer = test_ask_engine(engine, asked.request);
        for (int turn = 0; turn < asked.turns; turn++) {
            asked.plain.draws = asked.first_draws + turn;
            if (with_hand) {
                every_deal_hand_odds(&asked.plain, hand, asked.taken, odds);
            } else {
                every_deal_odds(&asked.plain, asked.taken, odds);
            }
            assert_odds(&asked, json_array_get(json_object_get(answer, "by_turn"), (size_t)turn),
                        odds);
        }
        open += mpz_cmp_ui(mpq_denref(odds), 1) > 0;
        if (with_hand) {
            check_choices(&asked, hand, answer);
        }
        json_decref(answer);
        json_decref(asked.request);
    }
    assert_true(open >= rounds / 8); /* odds of 0 and 1 prove little */
    mpq_clear(odds);
    outs_engine_free(engine);
}

TEST(hearthstone_matches_every_deal)
{
    check_openings(HEARTHSTONE, 150, false);
    check_openings(HEARTHSTONE, 300, true);
}

TEST(magic_matches_every_deal)
{
    check_openings(MAGIC, 100, false);
    check_openings(MAGIC, 100, true);
}

TEST(yugioh_matches_every_deal)
{
    check_openings(YUGIOH, 200, false);
    check_openings(YUGIOH, 200, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hearthstone_matches_every_deal),
        cmocka_unit_test(magic_matches_every_deal),
        cmocka_unit_test(yugioh_matches_every_deal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
