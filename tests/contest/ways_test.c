#include "support/testing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "darts/routes.h"
#include "plain/darts_ways.h"
#include "support/random.h"

static way_question random_rules(dice *roll)
{
    way_question asked = {.darts = ANY_DARTS, .order = (way_order)dice_between(roll, 0, 2)};
    asked.rules.in = asked.order == ORDER_ALL ? (bed_rule)dice_between(roll, 0, 3) : RULE_STRAIGHT;
    asked.rules.out = (bed_rule)dice_between(roll, 0, 3);
    asked.rules.bull = (bull_rule)dice_between(roll, 0, 1);
    return asked;
}

static way_question random_small_question(dice *roll)
{
    way_question asked = random_rules(roll);
    if (dice_between(roll, 0, 1)) {
        asked.darts = dice_between(roll, 0, 3);
        asked.score = dice_between(roll, 0, 60 * (uint32_t)asked.darts + 2);
    } else {
        asked.score = dice_between(roll, 0, asked.order == ORDER_ALL ? 11 : 20);
        asked.darts = dice_between(roll, 0, 1) ? ANY_DARTS : dice_between(roll, 1, 12);
    }
    return asked;
}

/* Reduces `expected` by the question's modulus. */
static void assert_count(const way_question *asked, mpz_t expected)
{
    mpz_t count;
    mpz_init(count);
    if (asked->modulus > 0) {
        exact_set_u64(count, asked->modulus);
        mpz_mod(expected, expected, count);
    }
    failure why;
    assert_true(count_ways(asked, &(watch){0}, count, &why));
    if (mpz_cmp(count, expected) != 0) {
        fail_msg("score %" PRIu64 ", darts %" PRIu64 ", order %d, modulus %" PRIu64, asked->score,
                 asked->darts, asked->order, asked->modulus);
    }
    mpz_clear(count);
}

TEST(counts_equal_trying_every_way)
{
    dice roll = {696};
    mpz_t expected;
    mpz_init(expected);
    for (int round = 0; round < 500; round++) {
        way_question asked = random_small_question(&roll);
        exact_set_u64(expected, plain_list_ways(&asked));
        assert_count(&asked, expected);
    }
    mpz_clear(expected);
}

TEST(large_counts_equal_the_plain_table)
{
    static const uint64_t moduli[] = {1, 2, 2011, 1000000007, UINT64_C(1) << 63, UINT64_MAX};
    dice roll = {2};
    mpz_t expected;
    mpz_init(expected);
    for (size_t round = 0; round < 72; round++) {
        way_question asked = random_rules(&roll);
        if (round % 3 == 0) {
            asked.darts = dice_between(&roll, 4, 90);
            asked.score = dice_between(&roll, 50, 400);
        } else {
            asked.score = dice_between(&roll, 100, asked.order == ORDER_ALL ? 900 : 12000);
        }
        plain_table_ways(&asked, expected);
        assert_count(&asked, expected);
        asked.modulus = moduli[round / 3 % COUNT_OF(moduli)];
        assert_count(&asked, expected);
    }
    mpz_clear(expected);
}

TEST(a_far_score_equals_dense_polynomials)
{
    way_question asked = {3000001, ANY_DARTS, ORDER_NONE, DART_RULES_DEFAULT, 1000000007};
    mpz_t expected;
    mpz_init(expected);
    plain_far_ways(&asked, expected);
    assert_count(&asked, expected);
    mpz_clear(expected);
}

TEST(at_the_highest_score_the_exact_count_and_the_residue_agree)
{
    way_question asked = {COUNT_MOST_SCORE, ANY_DARTS, ORDER_NONE, DART_RULES_DEFAULT, 0};
    mpz_t exact;
    mpz_init(exact);
    failure why;
    assert_true(count_ways(&asked, &(watch){0}, exact, &why));
    text digits = {0};
    text_add_integer(&digits, exact);
    assert_int_equal(digits.length, 941);
    uint32_t ways = 0;
    assert_int_equal(outs_nefu696(COUNT_MOST_SCORE, &ways), OUTS_OK);
    assert_int_equal(ways, mpz_fdiv_ui(exact, 2011));
    assert_int_equal(outs_nefu696(COUNT_MOST_SCORE + 1, &ways), OUTS_LIMIT);
    text_clear(&digits);
    mpz_clear(exact);
}

static uint64_t checkouts(uint64_t score)
{
    json_t *answer =
        test_ask("{'ask':'darts.count','score':%" PRIu64 ",'darts':3,'order':'last'}", score);
    uint64_t count = strtoull(json_string_value(json_object_get(answer, "count")), NULL, 10);
    json_decref(answer);
    return count;
}

TEST(published_figures_hold)
{
    uint64_t total = 0;
    text bogeys = {0};
    for (uint64_t score = 2; score <= 170; score++) {
        if (score == 100) {
            assert_int_equal(total, 38182);
        }
        total += checkouts(score);
        if (checkouts(score) == 0) {
            text_printf(&bogeys, " %" PRIu64, score);
        }
    }
    assert_int_equal(total, 42336);
    assert_string_equal(bogeys.bytes, " 159 162 163 165 166 168 169");
    text_clear(&bogeys);
    assert_answer("{'ask':'darts.count','score':501,'darts':9,'order':'all'}", "{'count':'3944'}");
    assert_answer("{'ask':'darts.count','score':501,'darts':9,'order':'all','in':'double'}",
                  "{'count':'574'}");
}

static int by_bed(const void *first, const void *second)
{
    return *(const dart_bed *)first - *(const dart_bed *)second;
}

static int by_bytes(const void *first, const void *second)
{
    return memcmp(first, second, sizeof(finish_route));
}

static void assert_legal(const way_question *asked, const finish_route *route)
{
    int total = 0;
    for (size_t dart = 0; dart < route->length; dart++) {
        assert_true(route->beds[dart] != BED_MISS &&
                    rules_have_bed(&asked->rules, route->beds[dart]));
        total += bed_points(route->beds[dart]);
    }
    assert_int_equal(total, asked->score);
    assert_true(route->length <= asked->darts);
    assert_true(rules_may_open(&asked->rules, route->beds[0]));
    assert_true(rules_may_finish(&asked->rules, route->beds[route->length - 1]));
}

static void assert_in_order(const finish_route *earlier, const finish_route *later)
{
    size_t dart = 0;
    while (dart + 1 < earlier->length &&
           bed_points(earlier->beds[dart]) == bed_points(later->beds[dart])) {
        dart++;
    }
    assert_true(earlier->length < later->length ||
                (earlier->length == later->length &&
                 bed_points(earlier->beds[dart]) >= bed_points(later->beds[dart])));
}

static void assert_all_different(route_list *list, way_order order)
{
    for (size_t i = 0; i < list->count; i++) {
        finish_route *route = &list->routes[i];
        memset(route->beds + route->length, 0, ROUTE_MOST_DARTS - route->length);
        if (order != ORDER_ALL) {
            qsort(route->beds, route->length - (size_t)(order == ORDER_LAST), 1, by_bed);
        }
    }
    qsort(list->routes, list->count, sizeof *list->routes, by_bytes);
    for (size_t i = 1; i < list->count; i++) {
        assert_int_not_equal(by_bytes(&list->routes[i - 1], &list->routes[i]), 0);
    }
}

TEST(routes_are_legal_sorted_different_and_all_there)
{
    dice roll = {3};
    for (int round = 0; round < 300; round++) {
        way_question asked = random_small_question(&roll);
        route_list list;
        failure why;
        assert_true(list_routes(&asked, &(watch){0}, &list, &why));
        assert_int_equal(list.count, plain_list_ways(&asked));
        for (size_t i = 0; i < list.count; i++) {
            assert_legal(&asked, &list.routes[i]);
            assert_in_order(&list.routes[i - (i > 0)], &list.routes[i]);
        }
        if (list.count > 0) {
            assert_all_different(&list, asked.order);
        }
        free(list.routes);
    }
}

TEST(what_is_too_large_is_refused_with_the_reason)
{
    assert_refusal("{'ask':'darts.routes','score':100,'darts':100}", "limit",
                   "there are 314750042915 routes");
    assert_refusal("{'ask':'darts.routes','score':5990,'darts':100}", "limit", "63 darts");
    assert_refusal("{'ask':'darts.count','score':1000001,'order':'all'}", "limit", "modulus");
    assert_refusal("{'ask':'darts.count','score':60000,'darts':5000,'order':'all'}", "limit",
                   "50000");
    assert_refusal(
        "{'ask':'darts.count','score':'1000000000000000000','darts':'90000000000000000'}", "limit",
        "memory");
    assert_refusal("{'ask':'darts.count','score':'1000000000000000001'}", "limit", "score");
    assert_refusal("{'ask':'darts.count','score':501,'in':'double'}", "invalid", "order \"all\"");
    assert_answer("{'ask':'darts.count','score':'1000000000000000000','darts':9}", "{'count':'0'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_equal_trying_every_way),
        cmocka_unit_test(large_counts_equal_the_plain_table),
        cmocka_unit_test(a_far_score_equals_dense_polynomials),
        cmocka_unit_test(at_the_highest_score_the_exact_count_and_the_residue_agree),
        cmocka_unit_test(published_figures_hold),
        cmocka_unit_test(routes_are_legal_sorted_different_and_all_there),
        cmocka_unit_test(what_is_too_large_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
