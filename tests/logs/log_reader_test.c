/* Logs as they come: joined, cut off, gzipped, damaged, or no logs at all. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "request/cards/log_feed.h"
#include "support/log_testing.h"

static void assert_warns(json_t *answer, const char *words)
{
    char *warnings = json_dumps(value_at(answer, "warnings"), 0);
    assert_contains(warnings, words);
    free(warnings);
}

static void assert_error(const char *log, const char *kind, const char *words)
{
    json_t *answer = ask_log(log, false);
    assert_non_null(value_at(answer, "error"));
    assert_string_equal(json_string_value(value_at(answer, "error/kind")), kind);
    assert_contains(json_string_value(value_at(answer, "error/message")), words);
    json_decref(answer);
}

/* Joins what log_feed_add gives for pieces of `step` bytes. */
static json_t *feed(const char *bytes, size_t length, size_t step)
{
    json_t *whole = test_json("{'games': [], 'warnings': []}");
    log_feed *reader = log_feed_new();
    for (size_t piece = 1; piece > 0; bytes += piece, length -= piece) {
        piece = length < step ? length : step;
        char *returned = log_feed_add(reader, bytes, piece);
        json_t *part = json_loads(returned, 0, NULL);
        json_array_extend(value_at(whole, "games"), value_at(part, "games"));
        json_array_extend(value_at(whole, "warnings"), value_at(part, "warnings"));
        json_object_update_missing(whole, part);
        json_decref(part);
        outs_free(returned);
    }
    log_feed_free(reader);
    return whole;
}

static void add_gzipped(text *out, const char *bytes, size_t length)
{
    z_stream gzip = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)length};
    assert_int_equal(deflateInit2(&gzip, 6, Z_DEFLATED, 16 + MAX_WBITS, 8, 0), Z_OK);
    gzip.avail_out = (uInt)deflateBound(&gzip, length);
    gzip.next_out = (Bytef *)text_reserve(out, gzip.avail_out);
    assert_int_equal(deflate(&gzip, Z_FINISH), Z_STREAM_END);
    out->length += gzip.total_out;
    deflateEnd(&gzip);
}

TEST(other_modes_are_skipped_with_a_word)
{
    json_t *answer = ask_script("game; mode GT_BATTLEGROUNDS 23; turn 1 1; win 1;"
                                "game; mode GT_MERCENARIES_PVP 30; turn 1 1;"
                                "game; new 70 TB_BaconShop_HERO_PH ZONE=SETASIDE;"
                                "turn 1 1;" TWO_TURNS "win 2",
                                false);
    assert_int_equal(json_array_size(value_at(answer, "games")), 1);
    assert_at(answer, "games/0/number", "1");
    assert_at(answer, "games/0/turns/1/position/you/health", "18");
    assert_warns(answer, "the Battlegrounds game at line 1 is skipped");
    assert_warns(answer, "the Mercenaries game at line");
    assert_int_equal(json_array_size(value_at(answer, "warnings")), 3);
    json_decref(answer);
}

TEST(a_reconnect_goes_on_with_the_same_game)
{
    json_t *answer = ask_script(
        TWO_TURNS
        "game TURN=4 STEP=MAIN_ACTION; player 3 CURRENT_PLAYER=1 NUM_OPTIONS_PLAYED_THIS_TURN=1;"
        "new 5 CS2_024 ZONE=HAND CONTROLLER=1; set 1 STEP=MAIN_ACTION; turn 5 1; win 1",
        false);
    assert_int_equal(json_array_size(value_at(answer, "games")), 1);
    assert_at(answer, "games/0/turns/2/number", "5");
    assert_at(answer, "games/0/turns/0/position/you/deck", "{'CS2_029': 1, 'CS2_024': 1}");
    assert_warns(answer, "after a reconnect");
    assert_warns(answer, "turns 3 to 4 are missing");
    json_decref(answer);

    /* The same players start another game, or one with another seed. */
    answer = ask_script(TWO_TURNS TWO_TURNS "game TURN=3 GAME_SEED=5; turn 4 2; win 1", false);
    assert_int_equal(json_array_size(value_at(answer, "games")), 3);
    assert_at(answer, "games/0/finished", "false");
    assert_warns(answer, "game 2 is cut off in turn 2");
    json_decref(answer);
}

TEST(a_spectator_gets_the_turns_from_where_they_joined)
{
    text log = {0};
    text_add(
        &log,
        "D 20:15:00.0000000 ================== Begin Spectating 1st player ==================\n");
    log_write(
        &log, AS_POWER_LOG,
        "game TURN=9 STEP=MAIN_ACTION; player 2 CURRENT_PLAYER=1 RESOURCES=5; turn 10 2; win 2");
    json_t *answer = ask_log(log.bytes, false);
    assert_at(answer, "games/0/turns/0/number", "9");
    assert_at(answer, "games/0/turns/0/position/you/mana", "5");
    assert_at(answer, "games/0/turns/1/player", "2");
    assert_at(answer, "warnings",
              "['game 1 was joined under way at line 2; turns 1 to 8 are missing']");
    json_decref(answer);
    text_clear(&log);
}

TEST(older_logs_name_the_players_only_beside_their_cards)
{
    static const char *const naming[] = {
        "EntityChoices() - id=1 Player=Ann#1234 TaskList=4 ChoiceType=MULLIGAN CountMin=0\n"
        "D 20:15:07.1 GameState.DebugPrintEntityChoices() -   Entities[0]=[id=4 cardId= player=1]",
        "Power() - TAG_CHANGE Entity=Ann#1234 tag=PLAYER_ID value=1",
    };
    for (size_t i = 0; i < COUNT_OF(naming); i++) {
        text log = {0};
        log_write(&log, AS_POWER_LOG, TWO_TURNS "win 1");
        replace_first(&log, "Game() - FormatType=FT_WILD",
                      "Power() - TAG_CHANGE Entity=Ann#1234 tag=FATIGUE value=6");
        replace_first(&log, "Game() - PlayerID=1, PlayerName=Ann#1234", naming[i]);
        json_t *answer = ask_log(log.bytes, false);
        assert_at(answer, "games/0/turns/0/position/you/fatigue", "7");
        assert_at(answer, "games/0/turns/0/position/you/mana", "1");
        assert_at(answer, "games/0/winner", "1");
        json_decref(answer);
        text_clear(&log);
    }
}

TEST(a_log_cut_anywhere_gives_only_true_turns)
{
    for (log_form form = AS_POWER_LOG; form <= AS_XML; form++) {
        text log = {0};
        log_write(&log, form, "game; set 66 DAMAGE=12; turn 1 1; set 66 ARMOR=25; turn 2 2; win 1");
        json_t *whole = feed(log.bytes, log.length, SIZE_MAX);
        size_t most_turns = 0;
        for (size_t length = 80; length < log.length - 20; length += 7) {
            json_t *part = feed(log.bytes, length, SIZE_MAX);
            assert_at(part, "error", "");
            json_t *turns = value_at(part, "games/0/turns");
            assert_true(json_array_size(turns) >= most_turns);
            most_turns = json_array_size(turns);
            for (size_t i = 0; i < most_turns; i++) {
                assert_true(json_equal(json_array_get(turns, i),
                                       json_array_get(value_at(whole, "games/0/turns"), i)));
            }
            assert_true(json_is_true(value_at(part, "games/0/finished")) ||
                        value_at(part, "warnings/0"));
            json_decref(part);
        }
        assert_int_equal(most_turns, 2);
        json_decref(whole);
        text_clear(&log);
    }
}

TEST(a_game_without_its_start_is_skipped)
{
    text log = {0};
    log_write(&log, AS_POWER_LOG, TWO_TURNS "win 1;" TWO_TURNS "win 2");
    json_t *answer = ask_log(log.bytes + 333, false);
    assert_int_equal(json_array_size(value_at(answer, "games")), 1);
    assert_at(answer, "games/0/winner", "2");
    assert_warns(answer, "because the log lacks its start");
    json_decref(answer);
    text_clear(&log);
}

TEST(files_that_were_joined_without_a_line_end_keep_their_games_apart)
{
    text log = {0};
    log_write(&log, AS_POWER_LOG, TWO_TURNS "win 1");
    text_truncate(&log, log.length - 1);
    log_write(&log, AS_POWER_LOG, TWO_TURNS "win 2");
    json_t *answer = ask_log(log.bytes, false);
    assert_at(answer, "games/0/winner", "1");
    assert_at(answer, "games/1/winner", "2");
    assert_at(answer, "games/1/turns/1/number", "2");
    json_decref(answer);
    text_clear(&log);
}

TEST(lost_lines_are_warned_of)
{
    text log = {0};
    log_write(&log, AS_POWER_LOG, TWO_TURNS "turn 5 1");
    text_add(&log,
             "\n========\nTruncating log, which has reached the size limit of 10000KB\n=====\n");
    json_t *answer = ask_log(log.bytes, false);
    assert_contains(json_string_value(value_at(answer, "warnings/0")), "game 1 jumps to turn 5");
    assert_contains(json_string_value(value_at(answer, "warnings/1")), "FileSizeLimit.Int=-1");
    assert_at(answer, "warnings/2", "'game 1 is cut off in turn 5, before its end'");
    assert_at(answer, "warnings/3", "");
    json_decref(answer);
    text_clear(&log);
}

TEST(pieces_line_ends_and_gzip_make_no_difference)
{
    for (log_form form = AS_POWER_LOG; form <= AS_XML; form++) {
        text log = {0};
        text saved = {0};
        text zipped = {0};
        log_write(&log, form, TWO_TURNS "win 1;" TWO_TURNS "win 2");
        json_t *expected = ask_log(log.bytes, false);
        text_add(&saved, "\xEF\xBB\xBF");
        for (size_t i = 0; i < log.length; i++) {
            text_add(&saved, log.bytes[i] == '\n' ? "\r" : "");
            text_add_bytes(&saved, log.bytes + i, 1);
        }
        add_gzipped(&zipped, saved.bytes, 999);
        add_gzipped(&zipped, saved.bytes + 999, saved.length - 999);
        for (size_t step = 1; step < 100000; step *= 41) {
            json_t *plain = feed(saved.bytes, saved.length, step);
            json_t *unzipped = feed(zipped.bytes, zipped.length, step);
            assert_true(json_equal(plain, expected));
            assert_true(json_equal(unzipped, expected));
            json_decref(plain);
            json_decref(unzipped);
        }
        json_t *answer = feed(zipped.bytes, zipped.length - 9, 512);
        assert_warns(answer, "the gzip file is cut off");
        json_decref(answer);
        zipped.bytes[zipped.length - 6] ^= 1;
        answer = feed(zipped.bytes, zipped.length, 512);
        assert_contains(json_string_value(value_at(answer, "error/message")),
                        "the gzip file is damaged");
        json_decref(answer);
        json_decref(expected);
        text_clear(&log);
        text_clear(&saved);
        text_clear(&zipped);
    }
}

TEST(a_damaged_line_is_named_and_the_games_before_it_stand)
{
    text log = {0};
    log_write(&log, AS_POWER_LOG, TWO_TURNS "win 1;" TWO_TURNS);
    size_t lines = 1;
    for (size_t i = 0; i < log.length; i++) {
        lines += log.bytes[i] == '\n';
    }
    text_add(
        &log,
        "a note\nD 20:15:07.1 GameState.DebugPrintPower() - TAG_CHANGE Entity=4 tag=ATK value=x\n");
    json_t *answer = ask_log(log.bytes, false);
    char words[80];
    snprintf(words, sizeof words, "line %zu: the line is damaged", lines + 1);
    assert_contains(json_string_value(value_at(answer, "error/message")), words);
    assert_at(answer, "games/1/turns/1/number", "2");
    json_decref(answer);

    replace_first(&log, "value=x", "value=1");
    answer = ask_log(log.bytes, false);
    snprintf(words, sizeof words, "line %zu is not a line of the log", lines);
    assert_warns(answer, words);
    json_decref(answer);
    text_clear(&log);
}

TEST(what_is_no_log_is_refused_with_its_line)
{
    assert_error("", "invalid", "the log is empty");
    assert_error("\n\n2 Fireball\n", "invalid", "line 3: this is neither");
    assert_error("D 20:15:07.1 GameState.A() - B\rD 20:15:07.2 C\r", "invalid", "carriage return");
    assert_error("\n<html>\n</html>", "invalid", "line 2: this XML is no replay");
    assert_error("<HSReplay>\n<Game>\n</Gem></HSReplay>", "invalid", "line 3: the XML is damaged");
    assert_error("<HSReplay><Game>\n<TagChange entity='x' tag='47' value='1'/>", "invalid",
                 "line 2: the element needs a number");
    assert_error("<!DOCTYPE r [\n<!ENTITY a 'aa'>]><HSReplay>&a;</HSReplay>", "invalid",
                 "line 2: the XML defines an entity");
    assert_error("<HSReplay><Game><FullEntity id='9999999'/>", "limit", "past the limit of 50000");
    assert_error("<HSReplay><Game><FullEntity id='4' cardID='a b'/>", "invalid", "a card's id");
    json_t *answer = feed("\xFF\xFE"
                          "D\0",
                          4, 4);
    assert_contains(json_string_value(value_at(answer, "error/message")), "UTF-16");
    json_decref(answer);
}

TEST(sizes_past_the_limits_are_refused)
{
    text log = {0};
    text_add(&log, "<HSReplay>");
    text_add_repeated(&log, "<a>", 1000);
    assert_error(log.bytes, "limit", "nested deeper");
    text_clear(&log);
    text_add(&log, "D 20:15:07.1 GameState.DebugPrintPower() - CREATE_GAME\n");
    text_add_repeated(&log, "0123456789abcdef", 70000);
    assert_error(log.bytes, "limit", "line 2: the line is longer");
    text_clear(&log);

    text script = {0};
    text_add(&script, "game;");
    for (int id = 100; id < 121; id++) {
        text_printf(&script, "new %d - ZONE=HAND CONTROLLER=1;", id);
    }
    text_add(&script, "turn 1 1");
    log_write(&log, AS_XML, script.bytes);
    assert_error(log.bytes, "limit", "20 cards in a hand");
    text_clear(&script);
    text_clear(&log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_modes_are_skipped_with_a_word),
        cmocka_unit_test(a_reconnect_goes_on_with_the_same_game),
        cmocka_unit_test(a_spectator_gets_the_turns_from_where_they_joined),
        cmocka_unit_test(older_logs_name_the_players_only_beside_their_cards),
        cmocka_unit_test(a_log_cut_anywhere_gives_only_true_turns),
        cmocka_unit_test(a_game_without_its_start_is_skipped),
        cmocka_unit_test(files_that_were_joined_without_a_line_end_keep_their_games_apart),
        cmocka_unit_test(lost_lines_are_warned_of),
        cmocka_unit_test(pieces_line_ends_and_gzip_make_no_difference),
        cmocka_unit_test(a_damaged_line_is_named_and_the_games_before_it_stand),
        cmocka_unit_test(what_is_no_log_is_refused_with_its_line),
        cmocka_unit_test(sizes_past_the_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
