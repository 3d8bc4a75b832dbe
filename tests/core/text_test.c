#include "support/testing.h"

#include <string.h>

#include "catalog/names.h"
#include "core/exact.h"
#include "core/spelling.h"
#include "core/utf8.h"

TEST(users_words_cannot_steer_a_terminal_or_a_picture)
{
    text out = {0};
    text_add_printable(&out, "a\033[2J\xC2\x9B\xFF\xC3\xA9<");
    assert_string_equal(out.bytes, "a\uFFFD[2J\uFFFD\uFFFD\u00E9<");
    text_truncate(&out, 0);
    text_add_xml(&out, "<a b=\"&\">\x01");
    assert_string_equal(out.bytes, "&#60;a b=&#34;&#38;&#34;&#62;\uFFFD");
    text_clear(&out);
}

TEST(a_message_is_valid_utf8_wherever_it_is_cut)
{
    failure why;
    failure_set(&why, OUTS_INVALID, "%.2s \xED\xA0\x80 \xC0\x80", "a\u00E9");
    assert_string_equal(why.message, "a? ??? ?"
                                     "?");
}

static void assert_key(const char *name, const char *expected)
{
    name_key key;
    name_fold(name, &key);
    assert_string_equal(key.letters, expected);
}

TEST(a_name_folds_alike_in_every_alphabet)
{
    assert_key("Al’Akir,\u2009the Ｗindlord", "alakirthewindlord");
    assert_key("ŻÓŁW Æther Straße Ørn", "zolwaetherstrasseorn");
    assert_key("ΟΔΌΣ οδός", "οδοσοδοσ");
    assert_key("ЁЖ", "еж");
    assert_key("パン", "ハ\u309Aン");
    assert_key("?!", "?!");
}

TEST(width_is_in_a_terminals_columns)
{
    const char *name = "火球e\u0301x";
    assert_int_equal(utf8_width(name, strlen(name)), 6);
    assert_int_equal(utf8_cut(name, strlen(name), 3), strlen("火"));
    assert_int_equal(utf8_cut(name, strlen(name), 5), strlen(name) - 1);
}

TEST(sixty_four_bits_pass_through_gmp)
{
    mpz_t number;
    mpz_init(number);
    exact_set_u64(number, UINT64_MAX - 1);
    assert_true(exact_get_u64(number) == UINT64_MAX - 1);
    text out = {0};
    text_add_integer(&out, number);
    text_add(&out, " ");
    text_add_whole(&out, UINT64_MAX);
    assert_string_equal(out.bytes, "18446744073709551614 18446744073709551615");
    text_clear(&out);
    mpz_clear(number);
}

TEST(a_swap_is_one_slip)
{
    assert_int_equal(spelling_distance("cuont", "Count"), 1);
    assert_int_equal(spelling_distance("kitten", "sitting"), 3);
    assert_int_equal(spelling_distance("", "out"), 3);
}

TEST(of_several_statuses_the_lowest_above_zero_stands)
{
    assert_int_equal(status_combine(OUTS_LIMIT, OUTS_INVALID), OUTS_INVALID);
    assert_int_equal(status_combine(OUTS_FAILED, OUTS_LIMIT), OUTS_FAILED);
    assert_int_equal(status_combine(OUTS_LIMIT, OUTS_OK), OUTS_LIMIT);
    assert_int_equal(status_combine(OUTS_OK, OUTS_LIMIT), OUTS_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(users_words_cannot_steer_a_terminal_or_a_picture),
        cmocka_unit_test(a_message_is_valid_utf8_wherever_it_is_cut),
        cmocka_unit_test(a_name_folds_alike_in_every_alphabet),
        cmocka_unit_test(width_is_in_a_terminals_columns),
        cmocka_unit_test(sixty_four_bits_pass_through_gmp),
        cmocka_unit_test(a_swap_is_one_slip),
        cmocka_unit_test(of_several_statuses_the_lowest_above_zero_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
