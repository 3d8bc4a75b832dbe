#include "support/testing.h"

#include "darts/board.h"

static const char *parsed(const char *spelling)
{
    dart_bed bed = BED_MISS;
    return bed_parse(spelling, &bed) ? bed_name(bed) : "refused";
}

TEST(every_bed_is_read_back_from_its_name_and_its_words)
{
    int total = 0;
    for (int index = 0; index < BED_COUNT; index++) {
        dart_bed bed = (dart_bed)index;
        assert_string_equal(parsed(bed_name(bed)), bed_name(bed));
        assert_string_equal(parsed(bed_words(bed)), bed_name(bed));
        total += bed_points(bed);
    }
    assert_int_equal(total, 6 * 210 + 25 + 50);
    assert_string_equal(bed_words(bed_of(3, 20)), "treble 20");
    assert_int_equal(board_sector_of(3), 10);
}

TEST(players_spellings_are_read)
{
    static const char *const pairs[][2] = {
        {"20", "S20"},      {"25", "SB"},      {"50", "DB"},       {"0", "MISS"},
        {"Bull", "DB"},     {"d25", "DB"},     {"S25", "SB"},      {"OUTER", "SB"},
        {"m18", "MISS"},    {" t 19 ", "T19"}, {"Triple 7", "T7"}, {"D05", "D5"},
        {"", "refused"},    {"T", "refused"},  {"T25", "refused"}, {"21", "refused"},
        {"2 0", "refused"}, {"D0", "refused"}, {"20D", "refused"}, {"T99999999999", "refused"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_string_equal(parsed(pairs[i][0]), pairs[i][1]);
    }
}

TEST(a_dart_busts_by_the_out_rule)
{
    dart_rules rules = DART_RULES_DEFAULT;
    assert_int_equal(rules_outcome(&rules, 50, BED_BULL), DART_FINISHES);
    assert_int_equal(rules_outcome(&rules, 60, bed_of(3, 20)), DART_BUSTS);
    assert_int_equal(rules_outcome(&rules, 21, bed_of(1, 20)), DART_BUSTS);
    assert_int_equal(rules_outcome(&rules, 2, BED_MISS), DART_PLAYS_ON);
    rules.out = RULE_MASTER;
    assert_int_equal(rules_outcome(&rules, 60, bed_of(3, 20)), DART_FINISHES);
    assert_int_equal(rules_outcome(&rules, 25, BED_OUTER_BULL), DART_BUSTS);
    rules.out = RULE_STRAIGHT;
    assert_int_equal(rules_outcome(&rules, 21, bed_of(1, 20)), DART_PLAYS_ON);
    assert_int_equal(rules_outcome(&rules, 25, BED_OUTER_BULL), DART_FINISHES);
    assert_int_equal(rules_outcome(&rules, 19, bed_of(1, 20)), DART_BUSTS);
}

TEST(a_full_bull_has_no_outer_bed)
{
    dart_rules rules = DART_RULES_DEFAULT;
    dart_bed beds[BED_COUNT];
    assert_int_equal(rules_scoring_beds(&rules, beds), 62);
    assert_string_equal(bed_name(beds[4]), "DB");
    rules.bull = BULL_FULL;
    assert_int_equal(rules_scoring_beds(&rules, beds), 61);
    assert_int_equal(rules_count_as(&rules, BED_OUTER_BULL), BED_BULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bed_is_read_back_from_its_name_and_its_words),
        cmocka_unit_test(players_spellings_are_read),
        cmocka_unit_test(a_dart_busts_by_the_out_rule),
        cmocka_unit_test(a_full_bull_has_no_outer_bed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
