/* Files of throws and charts, as people and spreadsheets save them. */
#include "support/testing.h"

#include <inttypes.h>
#include <string.h>

#include "formats/csv/chart_json.h"
#include "formats/csv/practice_csv.h"

static void add_unread(text *out, const row_notes *unread)
{
    for (size_t i = 0; i < unread->count; i++) {
        text_printf(out, "!%" PRIu32 " ", unread->kept[i].line);
    }
}

static void add_tally(text *out, const target_tally *tally)
{
    for (int bed = 0; bed < BED_COUNT; bed++) {
        if (tally->beds[bed] > 0) {
            text_printf(out, "%s*%g ", bed_name((dart_bed)bed), tally->beds[bed]);
        }
    }
    for (int score = 0; score <= BED_MOST_POINTS; score++) {
        if (tally->scores[score] > 0) {
            text_printf(out, "%d*%g ", score, tally->scores[score]);
        }
    }
    for (int total = 0; total <= VISIT_MOST_POINTS; total++) {
        if (tally->totals[total] > 0) {
            text_printf(out, "=%d*%g ", total, tally->totals[total]);
        }
    }
    if (tally->in_group[0] > 0) {
        text_printf(out, "other*%g ", tally->in_group[0]);
    }
    for (size_t i = 0; i < tally->position_count; i++) {
        text_printf(out, "(%g %g) ", tally->positions[i].x, tally->positions[i].y);
    }
}

static void compare(text *read, const failure *why, bool ok, const char *expected)
{
    if (ok) {
        text_truncate(read, read->length - 1);
        assert_string_equal(read->bytes, expected);
    } else {
        assert_int_equal(why->status, OUTS_INVALID);
        assert_contains(why->message, expected);
    }
    text_clear(read);
}

/* `expected` is each target's darts and then "!line" for each unread row, or part of a refusal. */
static void assert_throws(const char *csv, const char *target, const char *player,
                          const char *expected)
{
    practice *session = practice_new(&DART_RULES_DEFAULT);
    practice_file file = {.player = player, .rim = 170};
    failure why;
    text read = {0};
    assert_true(!target || bed_parse(target, &file.target));
    bool ok = practice_csv_read(csv, strlen(csv), &file, session, &why);
    for (int bed = 0; bed < BED_COUNT; bed++) {
        if (session->at[bed].darts > 0) {
            text_printf(&read, "%s: ", bed_name((dart_bed)bed));
        }
        add_tally(&read, &session->at[bed]);
    }
    add_unread(&read, &file.unread);
    text_add(&read, file.wrong_totals > 0 ? "totals " : "");
    compare(&read, &why, ok, expected);
    practice_file_clear(&file);
    practice_free(session);
}

static void assert_chart(const char *csv, const char *expected)
{
    chart_file file;
    failure why;
    text read = {0};
    bool ok =
        (strchr("{[", *csv) ? chart_json_read : chart_csv_read)(csv, strlen(csv), &file, &why);
    for (size_t i = 0; i < file.row_count; i++) {
        text_printf(&read, "%d: ", file.rows[i].score);
        for (size_t dart = 0; dart < file.rows[i].length; dart++) {
            text_printf(&read, "%s ", bed_name(file.rows[i].route[dart]));
        }
    }
    add_unread(&read, &file.unread);
    compare(&read, &why, ok, expected);
    chart_file_clear(&file);
}

TEST(counts_read_alike_however_they_are_saved)
{
    static const char *const files[] = {
        "target,hit,count\nT20,S20,1200\nT20,T20,3\nD16,MISS,2\n",
        "\uFEFFMy darts, 2026\r\n;;\r\nCOUNT "
        ";Outcome;Target\r\n1.200;20;t20\r\n\r\n3;t20;T20\r\n2;0;d16",
        "sep=,\r\"aim\",\"result\",n,note\rT20,20,\"1,200\",\"a;\nb\"\rT20,treble "
        "20,3.0,\rD16,M16,2,,\r",
        "```csv\ntarget\thit\tcount\nT20\tS20\t1.2e+"
        "3\ntarget\thit\tcount\nT20\tT20\t3\nD16\tmiss\t2\n```",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_throws(files[i], NULL, NULL, "D16: MISS*2 T20: S20*1200 T20*3");
    }
    assert_throws(files[0], "D16", NULL, "D16: MISS*2");
    assert_throws(files[0], "D1", NULL, "has no darts at D1");
}

TEST(visits_read_alike_with_and_without_a_header)
{
    static const char *const files[] = {
        "Date,Dart 1,Dart 2,Dart 3,Total\n1/2/26,20,T5,0,35\n1/2/26,20,OUT,,20\n",
        "Scores\nthird;second;first;score\n0;T5;20;35\n;out;20;20\n",
        "D1,D2,D3\n20\u00A0,\uFF34\uFF15,0\n20,OUT\n",
        "20,T5,0,35\n20,OUT,,20\n",
        "Tuesday night\n20 T5 miss 20\n",
        "dart,segment,multiplier\n1,20,1\n2,5,3\n3,7,0\n4,20,1\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_throws(files[i], "T20", NULL, "T20: MISS*1 S20*2 T5*1");
    }
    assert_throws(files[0], NULL, NULL, "--target T20");
}

TEST(a_bare_number_is_a_score_unless_the_file_names_beds)
{
    assert_throws("12\n25\n12\n", "bull", NULL, "DB: 12*2 25*1");
    assert_throws("20 darts at the bull\n12, 25 12\n", "bull", NULL, "DB: 12*2 25*1");
    assert_throws("Score\n12\n25\n12.0\n", "25", NULL, "DB: 12*2 25*1");
    assert_throws("dart1,dart2\n12,25\n", "bull", NULL, "DB: S12*1 SB*1");
    assert_throws("dart1,dart2\n12,60\n", "bull", NULL, "DB: 12*1 60*1");
    assert_throws("target;x (mm);y (mm)\nT20;-1,5;98\n", NULL, NULL, "T20: (-1.5 98)");
}

TEST(each_row_that_is_not_read_is_named)
{
    assert_throws("T2O\n12\n\n23\n-5\n", "bull", NULL, "DB: 12*1 !1 !4 !5");
    assert_throws(
        "target,hit,count\r\nT20,1,1\r\nT20,1,1.000\r\nT20,1,1,200\r\n,1,1\r\nTotal,,4\r\n", NULL,
        NULL, "T20: S1*1 !3 !4 !5 !6");
    assert_throws("note,dart1,dart2,total\n\"a\nb\",1,1,3\nc,1,T21,2\n", "T20", NULL,
                  "T20: S1*2 !4 totals");
    assert_throws("dart\n26\n100\n41\n85\n140\n81\n", "T20", NULL, "5 of 6 rows can't be read");
    assert_throws("hit,note\n1,\"oops\n5,\n", "T20", NULL, "line 2: a quote");
    assert_throws("hit,outcome\n1,5\n", "T20", NULL, "two columns");
    assert_throws("\n", "T20", NULL, "is empty");
}

TEST(one_player_is_read)
{
    const char *league = "player,hit\nAl,1\nAlan Ng,5\nal,1\n,20\n";
    assert_throws(league, "T20", "AL", "T20: S1*2 !5");
    assert_throws(league, "T20", "ng", "T20: S5*1 !5");
    assert_throws(league, "T20", NULL,
                  "several players; give one as the player (--player): Al, Alan Ng");
    assert_throws(league, "T20", "Bo", "no player \"Bo\"");
    assert_throws("hit\n1\n", "T20", "Bo", "names no players");
}

TEST(charts_read_alike_however_they_are_saved)
{
    static const char *const files[] = {
        "score,route\n130,T20 20 D25\n40,D20\n",
        "Checkouts\r\n\r\nROUTE;Score;\r\nt20, s20, bull;130.0;\r\n;;\r\nd20;40;\r\n",
        "Score,Checkout\n130,T20,20,Bull\n40,double 20\n",
        "Finish\tDart 1\tDart 2\tDart 3\n130\tT20\t20\t50\n40\tD20\t-\t-\n",
        "Pub chart\n130: treble 20 \u2192 20 - DB\n40 D20\n",
        "130,T20-20-DB\n40,D20\n",
        "score,route,score,route\n130,T20+20+DB,40,D20\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_chart(files[i], "130: T20 S20 DB 40: D20");
    }
    assert_chart("score,route,alt\n50,DB,10 D20\n169,No checkout,\n60,T2O,\nx,D1,\n",
                 "50: DB 50: S10 D20 169: !4 !5");
    assert_chart("score,route\n", "has no routes");
}

TEST(a_bed_may_be_a_number_and_a_ring)
{
    static const char *const files[] = {
        "value,multiplier\n20,1\n20,3\n25,2\n0,0\n",
        "Segment;Ring\n20;Outer single\n20;triple\n25;D\n5;miss\n",
        "segment,ring_id,points\n20,1,20\n20,2,60\n25,6,50\n0,7,0\n",
        "ring_id,value,multiplier\n1,20,1\n2,20,3\n6,25,2\n7,0,0\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_throws(files[i], "T20", NULL, "T20: MISS*1 S20*1 T20*1 DB*1");
    }
    assert_throws("segment,ring_id\n20,1\n20,2\n", "T20", NULL, "\"ring_id\" numbers the rings");
}

TEST(positions_may_be_scaled_to_the_doubles_wire)
{
    assert_throws("x,y\n0.1,0.6\n0,1.1\n", "T20", NULL, "T20: (17 102) (0 187)");
    assert_throws("x,y\n0.5,1\n8,-12\n", "bull", NULL, "DB: (0.5 1) (8 -12)");
}

TEST(low_totals_are_not_taken_for_single_darts)
{
    assert_throws("score\n26\n41\n45\n41\n7\n", "T20", NULL, "T20: =7*1 =26*1 =41*2 =45*1");
    assert_throws("Total\n26\n12\n", NULL, NULL, "T20: =12*1 =26*1");
    assert_throws("26\n45\n22\n30\n7\n", "T20", NULL, "may be the totals");
    assert_throws("dart\n26\n45\n22\n", "T20", NULL, "T20: 22*1 26*1 45*1");
    assert_throws("60\n60\n20\n60\n", "T20", NULL, "T20: 20*1 60*3");
}

TEST(a_tally_counts_across_its_row)
{
    assert_throws("target,attempts,hits\nD16,60,11\nD16,3,4\n", NULL, NULL,
                  "D16: D16*11 other*49 !3");
    assert_throws("Doubles\nAim;Hits;Misses\nD16;11;49\n", NULL, NULL, "D16: D16*11 other*49");
    assert_throws("target,T20,20,5,Other,Out\nT20,3,9,,4,1\n", NULL, NULL,
                  "T20: S20*9 T20*3 other*4");
    assert_throws("date,T20,S20,S1\nMon,3,9,2\nTue,1,1,1\n", "T20", NULL, "T20: S1*3 S20*10 T20*4");
    assert_throws("T20,S20,S1\n20,T20,1\n", "T20", NULL, "T20: S1*2 S20*2 T20*2");
}

TEST(a_cell_may_hold_several_routes_and_a_chart_may_be_json)
{
    static const char *const files[] = {
        "score,route\n60,S20 D20 / D10 D20\n",
        "score,route\n60,20/D20 or D10/D20\n",
        "score,route\n60,\"S20 D20\nD10 D20\"\n",
        "60: S20 D20 (D10 D20)\n",
        "{\"60\":[[\"S20\",\"D20\"],[{\"value\":10,\"multiplier\":2},\"D20\"]]}",
        "{\"name\":\"Pub\",\"checkouts\":{\"60\":[\"20 D20\",\"D10 D20\"]}}",
        "[{\"score\":60,\"route\":[20,\"D20\"]},{\"Score\":\"60\",\"darts\":\"D10, D20\"}]",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_chart(files[i], "60: S20 D20 60: D10 D20");
    }
    assert_chart("score,route\n60,S20 D20 / D10 D19\n", "60: S20 D20 60: D10 D19");
    assert_chart("{\"40\":\"D20\",\"169\":null,\"60\":[\"T2O\"]}", "40: D20 169: !3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_read_alike_however_they_are_saved),
        cmocka_unit_test(visits_read_alike_with_and_without_a_header),
        cmocka_unit_test(a_bare_number_is_a_score_unless_the_file_names_beds),
        cmocka_unit_test(each_row_that_is_not_read_is_named),
        cmocka_unit_test(one_player_is_read),
        cmocka_unit_test(charts_read_alike_however_they_are_saved),
        cmocka_unit_test(a_bed_may_be_a_number_and_a_ring),
        cmocka_unit_test(positions_may_be_scaled_to_the_doubles_wire),
        cmocka_unit_test(low_totals_are_not_taken_for_single_darts),
        cmocka_unit_test(a_tally_counts_across_its_row),
        cmocka_unit_test(a_cell_may_hold_several_routes_and_a_chart_may_be_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
