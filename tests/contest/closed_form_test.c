#include "support/testing.h"

#include <stdlib.h>

#include "cards/counted/no_choice/hdu5816.h"
#include "plain/every_order.h"
#include "support/random.h"

enum { MOST_KINDS = 6, MOST_HEALTH = 24 };

static void assert_equal_odds(const mpq_t odds, const mpq_t expected, int round)
{
    if (!mpq_equal(odds, expected)) {
        gmp_fprintf(stderr, "round %d: %Qd, not %Qd\n", round, odds, expected);
        fail();
    }
}

static free_turn random_turn(dice *roll, free_card *deck, uint32_t scale, uint32_t jitter)
{
    free_turn turn = {.deck = deck, .kinds = dice_between(roll, 0, MOST_KINDS)};
    bool drawers_deal = dice_between(roll, 0, 1);
    for (size_t i = 0; i < turn.kinds; i++) {
        deck[i].draw = dice_between(roll, 0, 1) * dice_between(roll, 0, 4);
        deck[i].damage = dice_between(roll, 0, 7) * scale + dice_between(roll, 0, jitter);
        deck[i].damage *= deck[i].draw == 0 || drawers_deal;
        deck[i].copies = dice_between(roll, 0, i < 3 ? 3 : 1);
    }
    turn.draws = dice_between(roll, 0, 4);
    turn.health = dice_between(roll, 0, MOST_HEALTH * scale);
    return turn;
}

TEST(equals_playing_out_every_order)
{
    dice roll = {5816};
    mpq_t odds;
    mpq_t expected;
    mpq_inits(odds, expected, NULL);
    for (int round = 0; round < 4000; round++) {
        free_card deck[MOST_KINDS];
        free_turn turn = round % 4 == 0 ? random_turn(&roll, deck, 500, 99)
                                        : random_turn(&roll, deck, round % 4, 0);
        failure why;
        assert_true(no_choice_odds(&turn, odds, NULL, &why));
        plain_every_order(&turn, expected);
        assert_equal_odds(odds, expected, round);
    }
    mpq_clears(odds, expected, NULL);
}

TEST(the_curve_holds_the_odds_against_each_health)
{
    dice roll = {2};
    mpq_t odds;
    mpq_t expected;
    mpq_t curve[3 * MOST_HEALTH];
    mpq_inits(odds, expected, NULL);
    for (size_t i = 0; i < COUNT_OF(curve); i++) {
        mpq_init(curve[i]);
    }
    for (int round = 0; round < 300; round++) {
        free_card deck[MOST_KINDS];
        free_turn turn = random_turn(&roll, deck, 1 + round % 3, 0);
        failure why;
        assert_true(no_choice_odds(&turn, odds, curve, &why));
        plain_every_order(&turn, expected);
        assert_equal_odds(odds, expected, round);
        for (; turn.health > 0; turn.health--) {
            plain_every_order(&turn, expected);
            assert_equal_odds(curve[turn.health - 1], expected, round);
        }
    }
    for (size_t i = 0; i < COUNT_OF(curve); i++) {
        mpq_clear(curve[i]);
    }
    mpq_clears(odds, expected, NULL);
}

static void assert_case_equals_plain(small_decks *kept, const hdu5816_case *asked)
{
    mpq_t odds;
    mpq_init(odds);
    plain_hdu5816(asked->health, asked->draw_cards, asked->damages, asked->damage_cards, odds);
    text expected = {0};
    text_add_fraction(&expected, odds);
    for (int narrow = 0; narrow < 2; narrow++) {
        text out = {0};
        failure why;
        kept->narrow_vectors = narrow;
        assert_true(hdu5816_answer(kept, asked, NULL, &out, &why));
        assert_string_equal(out.bytes, expected.bytes);
        text_clear(&out);
    }
    text_clear(&expected);
    mpq_clear(odds);
}

TEST(both_vector_kernels_equal_the_plain_table_on_every_contest_shape)
{
    static const uint32_t highest[] = {3, 30, 200, SMALL_MOST_HEALTH};
    dice roll = {3};
    small_decks kept = {0};
    uint32_t damages[SMALL_MOST_CARDS] = {0};
    for (uint32_t draw_cards = 0; draw_cards <= SMALL_MOST_CARDS; draw_cards++) {
        for (uint32_t others = 0; draw_cards + others <= SMALL_MOST_CARDS; others++) {
            for (size_t round = 0; round < COUNT_OF(highest); round++) {
                for (uint32_t i = 0; i < others; i++) {
                    damages[i] = dice_between(&roll, 0, highest[round]);
                }
                uint32_t health = dice_between(&roll, 0, highest[round] * (draw_cards + 2) / 2);
                health = health < SMALL_MOST_HEALTH ? health : SMALL_MOST_HEALTH;
                assert_case_equals_plain(&kept,
                                         &(hdu5816_case){health, draw_cards, others, damages});
            }
        }
    }
}

TEST(sums_at_the_top_of_sixteen_bits_do_not_wrap)
{
    small_decks kept = {0};
    uint32_t damages[SMALL_MOST_CARDS];
    for (uint32_t health = SMALL_MOST_HEALTH; health <= SMALL_MOST_HEALTH + 1; health++) {
        for (size_t i = 0; i < COUNT_OF(damages); i++) {
            damages[i] = i == 0 ? 65537 : health - 1;
        }
        assert_case_equals_plain(&kept, &(hdu5816_case){health, 9, 11, damages});
    }
}

TEST(wide_cells_equal_the_plain_table)
{
    dice roll = {4};
    small_decks kept = {0};
    uint32_t damages[150];
    for (int round = 0; round < 24; round++) {
        hdu5816_case asked = {.draw_cards = dice_between(&roll, 0, 100),
                              .damage_cards = dice_between(&roll, 21, round < 6 ? 150 : 70),
                              .damages = damages};
        uint32_t highest = dice_between(&roll, 1, 12);
        for (uint32_t i = 0; i < asked.damage_cards; i++) {
            damages[i] = dice_between(&roll, 0, highest);
        }
        asked.health = dice_between(&roll, 1, asked.damage_cards * highest / 2);
        assert_case_equals_plain(&kept, &asked);
    }
}

/* Each card deals a unit and a trifle, so the odds are those of cards that deal 1. */
TEST(a_few_cards_may_have_any_health)
{
    uint32_t large[30];
    uint32_t ones[30];
    for (uint32_t i = 0; i < 30; i++) {
        large[i] = 400000000 + i * i * 1009;
        ones[i] = 1;
    }
    char *odds = NULL;
    char *expected = NULL;
    assert_int_equal(outs_hdu5816(4000000000, 20, large, 30, &odds), OUTS_OK);
    assert_int_equal(outs_hdu5816(10, 20, ones, 30, &expected), OUTS_OK);
    assert_string_equal(odds, expected);
    outs_free(odds);
    outs_free(expected);
}

TEST(a_job_that_is_too_large_is_refused)
{
    dice roll = {6};
    uint32_t damages[NO_CHOICE_MOST_CARDS + 1];
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        damages[i] = dice_between(&roll, 1, 1000000);
    }
    char *odds = NULL;
    assert_int_equal(outs_hdu5816(50000000, 200, damages, 300, &odds), OUTS_LIMIT);
    assert_int_equal(outs_hdu5816(5, 0, damages, COUNT_OF(damages), &odds), OUTS_LIMIT);
    assert_int_equal(outs_hdu5816(5, UINT32_MAX, damages, 2, &odds), OUTS_LIMIT);
    assert_null(odds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equals_playing_out_every_order),
        cmocka_unit_test(the_curve_holds_the_odds_against_each_health),
        cmocka_unit_test(both_vector_kernels_equal_the_plain_table_on_every_contest_shape),
        cmocka_unit_test(sums_at_the_top_of_sixteen_bits_do_not_wrap),
        cmocka_unit_test(wide_cells_equal_the_plain_table),
        cmocka_unit_test(a_few_cards_may_have_any_health),
        cmocka_unit_test(a_job_that_is_too_large_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
