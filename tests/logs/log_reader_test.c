/* Reading logs. Each script is written out in both forms, which must give the same games. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "request/cards/log_feed.h"
#include "support/log_writer.h"

#define TWO_TURNS                                                                                  \
    "game; new 4 - ZONE=DECK CONTROLLER=1; new 5 - ZONE=DECK CONTROLLER=1;"                        \
    "set 2 RESOURCES=1; turn 1 1; show 4 CS2_029 ZONE=HAND ZONE_POSITION=1 COST=4 CARDTYPE=SPELL;" \
    "set 66 DAMAGE=12; turn 2 2;"

static json_t *ask_log(const char *log, bool with_moves)
{
    json_t *request = json_pack("{sssssb}", "ask", "cards.log", "log", log, "moves", with_moves);
    outs_engine *engine = outs_engine_new();
    json_t *answer = test_ask_engine(engine, request);
    outs_engine_free(engine);
    json_decref(request);
    return answer;
}

/* The value at a path such as "games/0/turns"; NULL if there is none. */
static json_t *at(json_t *value, const char *path)
{
    for (size_t length; value && (length = strcspn(path, "/")) > 0;
         path += length + (path[length] == '/')) {
        value = json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                     : json_object_getn(value, path, length);
    }
    return value;
}

static void assert_at(json_t *answer, const char *path, const char *expected)
{
    json_t *wanted = test_json("[%s]", expected);
    json_t *found = at(answer, path);
    if (found ? !json_equal(found, json_array_get(wanted, 0)) : expected[0] != '\0') {
        fail_msg("%s is %s in %s", path, json_dumps(found, JSON_ENCODE_ANY),
                 json_dumps(answer, JSON_COMPACT));
    }
    json_decref(wanted);
}

static void drop_lines(json_t *games)
{
    for (size_t i = 0; i < json_array_size(games); i++) {
        json_object_del(json_array_get(games, i), "line");
    }
}

static json_t *read_script(const char *script, bool with_moves)
{
    json_t *answers[2];
    for (log_form form = AS_POWER_LOG; form <= AS_XML; form++) {
        text log = {0};
        log_write(&log, form, script);
        answers[form] = ask_log(text_string(&log), with_moves);
        assert_at(answers[form], "error", "");
        drop_lines(at(answers[form], "games"));
        text_clear(&log);
    }
    if (!json_equal(at(answers[0], "games"), at(answers[1], "games"))) {
        fail_msg("%s\n%s", json_dumps(answers[0], 0), json_dumps(answers[1], 0));
    }
    assert_int_equal(json_array_size(at(answers[0], "warnings")),
                     json_array_size(at(answers[1], "warnings")));
    json_decref(answers[1]);
    return answers[0];
}

static void assert_warns(json_t *answer, const char *words)
{
    char *warnings = json_dumps(at(answer, "warnings"), 0);
    assert_contains(warnings, words);
    free(warnings);
}

static void assert_error(const char *log, const char *kind, const char *words)
{
    json_t *answer = ask_log(log, false);
    assert_non_null(at(answer, "error"));
    assert_string_equal(json_string_value(at(answer, "error/kind")), kind);
    assert_contains(json_string_value(at(answer, "error/message")), words);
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
        json_array_extend(at(whole, "games"), at(part, "games"));
        json_array_extend(at(whole, "warnings"), at(part, "warnings"));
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

TEST(a_position_has_every_number_as_the_game_shows_it)
{
    json_t *answer = read_script(
        "game; new 4 - ZONE=HAND CONTROLLER=2; new 5 - ZONE=DECK CONTROLLER=2;"
        "new 6 - ZONE=SECRET CONTROLLER=2; turn 1 2;"
        "new 10 CS2_182 ZONE=PLAY CONTROLLER=1 CARDTYPE=MINION ATK=6 HEALTH=7 ZONE_POSITION=2;"
        "new 11 CS2_179 ZONE=PLAY CONTROLLER=2 CARDTYPE=MINION ATK=3 HEALTH=5 SILENCED=1 "
        "EXHAUSTED=1;"
        "new 12 REV_990 ZONE=PLAY CONTROLLER=1 CARDTYPE=LOCATION HEALTH=3 DAMAGE=1 EXHAUSTED=1 "
        "ZONE_POSITION=1;"
        "new 13 CS2_009e ZONE=PLAY CONTROLLER=1 CARDTYPE=ENCHANTMENT ATTACHED=10;"
        "new 14 CS2_092e ZONE=GRAVEYARD CONTROLLER=1 CARDTYPE=ENCHANTMENT ATTACHED=10;"
        "new 15 CS2_106 ZONE=PLAY CONTROLLER=1 CARDTYPE=WEAPON ATK=3 DURABILITY=2 DAMAGE=1;"
        "new 16 CS2_112 ZONE=PLAY CONTROLLER=2 CARDTYPE=WEAPON ATK=5 HEALTH=2;"
        "new 17 CS2_029 ZONE=HAND CONTROLLER=1 CARDTYPE=SPELL COST=3 ZONE_POSITION=2;"
        "new 18 CS2_231 ZONE=HAND CONTROLLER=1 CARDTYPE=MINION ATK=2 HEALTH=2 ZONE_POSITION=1;"
        "new 19 EX1_287 ZONE=SECRET CONTROLLER=1 CARDTYPE=SPELL;"
        "set 10 DAMAGE=3 TAUNT=1 FROZEN=1; set 64 ATK=5 ARMOR=4 DAMAGE=9; set 65 COST=1;"
        "set 2 RESOURCES=7 RESOURCES_USED=2 OVERLOAD_LOCKED=2 TEMP_RESOURCES=1 FATIGUE=3 CORPSES=9 "
        "2639=5; turn 2 "
        "1; win 1",
        false);
    json_t *turn = at(answer, "games/0/turns/1");
    assert_at(turn, "hand_shown", "true");
    assert_at(turn, "position/format", "'wild'");
    json_t *you = at(turn, "position/you");
    const char *const expected[][2] = {
        {"class", "'MAGE'"},
        {"health", "21"},
        {"armor", "4"},
        {"attack", "2"},
        {"mana", "6"},
        {"crystals", "7"},
        {"overload", "2"},
        {"fatigue", "4"},
        {"counters/corpses", "4"},
        {"secrets", "[{'card': 'EX1_287'}]"},
        {"power", "{'card': 'HERO_08bp', 'cost': 1, 'uses': 0}"},
        {"weapon", "{'card': 'CS2_106', 'attack': 3, 'durability': 1, 'keywords': []}"},
        {"hand/0/attack", "2"},
        {"hand/1", "{'card': 'CS2_029', 'cost': 3, 'keywords': [], 'created': true}"},
        {"board/0", "{'card': 'REV_990', 'type': 'location', 'attack': 0, 'health': 2,"
                    "'keywords': [], 'asleep': true, 'order': 3}"},
        {"board/1", "{'card': 'CS2_182', 'attack': 6, 'health': 4, 'max_health': 7, 'keywords':"
                    "['taunt', 'frozen'], 'silenced': false, 'asleep': false, 'attacks': 0,"
                    "'order': 1, 'enchantments': ['CS2_009e']}"},
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_at(you, expected[i][0], expected[i][1]);
    }
    json_t *enemy = at(turn, "position/enemy");
    assert_at(enemy, "weapon/durability", "2");
    assert_at(enemy, "board/0/silenced", "true");
    assert_at(enemy, "secrets", "1");
    assert_at(enemy, "hand_size", "1");
    assert_at(enemy, "deck_size", "1");
    assert_at(answer, "games/0/turns/0/hand_shown", "false");
    assert_at(answer, "games/0/turns/0/position/you/hand", "[{'card': 'blank'}]");
    assert_at(answer, "games/0/winner", "1");
    assert_at(answer, "games/0/players/1/name", "'Бо tag=Bo#5678'");
    assert_at(answer, "warnings", "[]");
    json_decref(answer);
}

TEST(what_was_played_and_lost_is_remembered)
{
    json_t *answer =
        read_script("game; new 4 CS2_231 ZONE=HAND CONTROLLER=1 CARDTYPE=MINION HEALTH=1;"
                    "new 5 CS2_029 ZONE=HAND CONTROLLER=1 CARDTYPE=SPELL;"
                    "new 6 CS2_024 ZONE=HAND CONTROLLER=1 CARDTYPE=SPELL; turn 1 1;"
                    "block PLAY 4; set 4 ZONE=PLAY; set 6 ZONE=GRAVEYARD; end; turn 2 2; turn 3 1;"
                    "new 70 CS2_023 ZONE=HAND CONTROLLER=1 CREATOR=4; block PLAY 70; set 70 "
                    "ZONE=GRAVEYARD; end;"
                    "block ATTACK 64 66; set 64 DAMAGE=2; set 2 464=2; end; turn 4 2; set 64 "
                    "DAMAGE=5; set 4 ZONE=GRAVEYARD; turn 5 1; win 1",
                    false);
    json_t *you = at(answer, "games/0/turns/4/position/you");
    assert_at(you, "history",
              "['CS2_231', {'card': 'CS2_023', 'last_turn': true, 'created': true}]");
    assert_at(you, "graveyard", "['CS2_231']");
    assert_at(you, "discarded", "['CS2_024']");
    assert_at(you, "counters",
              "{'hero_attacks': 1, 'health_changes': 1, 'earlier_self_damage': 2, "
              "'hero_damage_this_turn': 2}");
    assert_at(you, "started_with", "{'CS2_231': 1, 'CS2_029': 1, 'CS2_024': 1}");
    assert_at(answer, "games/0/turns/3/position/enemy/graveyard", "");
    json_decref(answer);
}

TEST(the_deck_is_what_the_log_shows_later)
{
    json_t *answer = read_script(
        "game; new 4 - ZONE=DECK CONTROLLER=1; new 5 - ZONE=DECK CONTROLLER=1;"
        "new 6 - ZONE=DECK CONTROLLER=1; new 7 - ZONE=DECK CONTROLLER=1;"
        "show 7 CS2_024 ZONE=HAND; hide 7; set 7 ZONE=DECK; turn 1 1; turn 2 2;"
        "show 4 CS2_029 ZONE=HAND; change 4 CS2_231 COST=0; new 70 CS2_023 ZONE=DECK CONTROLLER=1;"
        "turn 3 1; win 2",
        false);
    assert_at(answer, "games/0/turns/0/position/you/deck",
              "{'CS2_029': 1, 'blank': 2, 'CS2_024': 1}");
    assert_at(answer, "games/0/turns/2/position/you/deck",
              "{'CS2_023': 1, 'blank': 2, 'CS2_024': 1}");
    assert_at(answer, "games/0/turns/2/position/you/hand/0/card", "'CS2_231'");
    assert_at(answer, "games/0/players/0/seen", "{'CS2_029': 1, 'CS2_024': 1}");
    assert_at(answer, "games/0/players/0/unseen", "2");
    json_decref(answer);
}

/* `log` with the first `old` replaced. */
static void replace(text *log, const char *old, const char *new)
{
    const char *found = strstr(log->bytes, old);
    assert_non_null(found);
    text changed = {0};
    text_printf(&changed, "%.*s%s%s", (int)(found - log->bytes), log->bytes, new,
                found + strlen(old));
    text_clear(log);
    *log = changed;
}

TEST(a_replay_that_states_the_deck_names_the_cards_that_were_never_drawn)
{
    const char *const cases[][2] = {
        {"<Deck><Card id='CS2_029'/><Card id='EX1_279'/></Deck></Player>", "{'EX1_279': 1}"},
        {"<Deck><Card id='CS2_029' count='2'/></Deck></Player>", "{'CS2_029': 1}"},
        {"<Deck><Card id='CS2_024'/><Card id='EX1_279'/></Deck></Player>", "{'blank': 1}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text log = {0};
        log_write(&log, AS_XML, TWO_TURNS "turn 3 1; win 1");
        replace(&log, "</Player>", cases[i][0]);
        json_t *answer = ask_log(log.bytes, false);
        assert_at(answer, "games/0/turns/2/position/you/deck", cases[i][1]);
        json_decref(answer);
        text_clear(&log);
    }
}

TEST(moves_come_with_their_positions_and_the_legal_ones)
{
    json_t *answer = read_script(
        "game; new 4 EX1_154 ZONE=HAND CONTROLLER=1 CARDTYPE=SPELL ZONE_POSITION=1 TRADEABLE=1;"
        "new 5 CS2_124 ZONE=HAND CONTROLLER=1 CARDTYPE=MINION ZONE_POSITION=2 HEALTH=1 CHARGE=1;"
        "new 6 CS2_231 ZONE=PLAY CONTROLLER=2 CARDTYPE=MINION ZONE_POSITION=1 HEALTH=1; turn 1 1;"
        "options; option 4; part 90; target 6; target 66 no; part 91 no; target 6; option 4;"
        "target 4; option 5; option 65 no; target 6; done;"
        "block PLAY 5; set 5 ZONE=PLAY ZONE_POSITION=1; block ATTACK 5 6; end; end;"
        "block PLAY 4 6 2; end; block ATTACK 5 66; set 1 STEP=MAIN_COMBAT; end;"
        "set 1 STEP=MAIN_ACTION; set 66 ZONE=GRAVEYARD; win 1",
        true);
    assert_int_equal(json_array_size(at(answer, "games/0/turns")), 1);
    json_t *moves = at(answer, "games/0/turns/0/moves");
    assert_int_equal(json_array_size(moves), 3);
    assert_at(moves, "0/legal",
              "[{'play': 1, 'target': 'enemy:1', 'option': 1}, {'trade': 1}, {'play': 2}]");
    assert_at(moves, "0/move", "{'play': 2, 'at': 1}");
    assert_at(moves, "1/move", "{'play': 1, 'target': 'enemy:1', 'option': 2}");
    assert_at(moves, "1/position/you/board/0/asleep", "true");
    assert_at(moves, "1/legal", "");
    assert_at(moves, "2/move", "{'attack': 'you:1', 'target': 'enemy'}");
    assert_at(moves, "2/result", "'win'");
    json_decref(answer);
}

TEST(a_rewind_leaves_only_the_cards_that_it_states_again)
{
    json_t *answer = read_script(
        "game; turn 1 1; new 70 CS2_231 ZONE=PLAY CONTROLLER=1 CARDTYPE=MINION HEALTH=1;"
        "set 66 DAMAGE=5; block GAME_RESET 1;"
        "new 64 HERO_08 ZONE=PLAY CONTROLLER=1 HEALTH=30; new 66 HERO_01 ZONE=PLAY CONTROLLER=2 "
        "HEALTH=30; end; turn 2 2; win 2",
        false);
    assert_at(answer, "games/0/turns/1/position/you/health", "30");
    assert_at(answer, "games/0/turns/1/position/enemy/board", "[]");
    json_decref(answer);
}

TEST(other_modes_are_skipped_with_a_word)
{
    json_t *answer = read_script("game; mode GT_BATTLEGROUNDS 23; turn 1 1; win 1;"
                                 "game; mode GT_MERCENARIES_PVP 30; turn 1 1;"
                                 "game; new 70 TB_BaconShop_HERO_PH ZONE=SETASIDE;"
                                 "turn 1 1;" TWO_TURNS "win 2",
                                 false);
    assert_int_equal(json_array_size(at(answer, "games")), 1);
    assert_at(answer, "games/0/number", "1");
    assert_at(answer, "games/0/turns/1/position/you/health", "18");
    assert_warns(answer, "the Battlegrounds game at line 1 is skipped");
    assert_warns(answer, "the Mercenaries game at line");
    assert_int_equal(json_array_size(at(answer, "warnings")), 3);
    json_decref(answer);
}

TEST(a_reconnect_goes_on_with_the_same_game)
{
    json_t *answer = read_script(
        TWO_TURNS
        "game TURN=4 STEP=MAIN_ACTION; player 3 CURRENT_PLAYER=1 NUM_OPTIONS_PLAYED_THIS_TURN=1;"
        "new 5 CS2_024 ZONE=HAND CONTROLLER=1; set 1 STEP=MAIN_ACTION; turn 5 1; win 1",
        false);
    assert_int_equal(json_array_size(at(answer, "games")), 1);
    assert_at(answer, "games/0/turns/2/number", "5");
    assert_at(answer, "games/0/turns/0/position/you/deck", "{'CS2_029': 1, 'CS2_024': 1}");
    assert_warns(answer, "after a reconnect");
    assert_warns(answer, "turns 3 to 4 are missing");
    json_decref(answer);

    /* The same players start another game, or one with another seed. */
    answer = read_script(TWO_TURNS TWO_TURNS "game TURN=3 GAME_SEED=5; turn 4 2; win 1", false);
    assert_int_equal(json_array_size(at(answer, "games")), 3);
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
        replace(&log, "Game() - FormatType=FT_WILD",
                "Power() - TAG_CHANGE Entity=Ann#1234 tag=FATIGUE value=6");
        replace(&log, "Game() - PlayerID=1, PlayerName=Ann#1234", naming[i]);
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
            json_t *turns = at(part, "games/0/turns");
            assert_true(json_array_size(turns) >= most_turns);
            most_turns = json_array_size(turns);
            for (size_t i = 0; i < most_turns; i++) {
                assert_true(json_equal(json_array_get(turns, i),
                                       json_array_get(at(whole, "games/0/turns"), i)));
            }
            assert_true(json_is_true(at(part, "games/0/finished")) || at(part, "warnings/0"));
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
    assert_int_equal(json_array_size(at(answer, "games")), 1);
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
    assert_contains(json_string_value(at(answer, "warnings/0")), "game 1 jumps to turn 5");
    assert_contains(json_string_value(at(answer, "warnings/1")), "FileSizeLimit.Int=-1");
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
        assert_contains(json_string_value(at(answer, "error/message")), "the gzip file is damaged");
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
    assert_contains(json_string_value(at(answer, "error/message")), words);
    assert_at(answer, "games/1/turns/1/number", "2");
    json_decref(answer);

    replace(&log, "value=x", "value=1");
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
    assert_contains(json_string_value(at(answer, "error/message")), "UTF-16");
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
        cmocka_unit_test(a_position_has_every_number_as_the_game_shows_it),
        cmocka_unit_test(what_was_played_and_lost_is_remembered),
        cmocka_unit_test(the_deck_is_what_the_log_shows_later),
        cmocka_unit_test(a_replay_that_states_the_deck_names_the_cards_that_were_never_drawn),
        cmocka_unit_test(moves_come_with_their_positions_and_the_legal_ones),
        cmocka_unit_test(a_rewind_leaves_only_the_cards_that_it_states_again),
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
