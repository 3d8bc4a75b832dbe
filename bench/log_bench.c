/* Reading and reviewing logs. The games are invented, and have the length and the mix of lines of
 * real ones; OUTS_BENCH_LOGS, a pattern such as "logs/game-??.gz", names real ones to review
 * instead. */
#include "support/bench.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <expat.h>

#include "formats/logs/reader.h"
#include "support/log_writer.h"
#include "support/random.h"

enum {
    TURNS = 22,
    GAMES = 15,
    MOST_GAMES = 200,
    RUNS = 3,
    PIECE = 64 << 10,
    LARGE_BYTES = 200000000
};

/* A card's id and tags. The first MINIONS are minions. */
static const char *const CARDS[] = {
    "CS2_182 CARDTYPE=MINION COST=4 ATK=4 HEALTH=5",
    "CS2_179 CARDTYPE=MINION COST=4 ATK=3 HEALTH=5 TAUNT=1",
    "CS2_124 CARDTYPE=MINION COST=3 ATK=3 HEALTH=1 CHARGE=1",
    "EX1_012 CARDTYPE=MINION COST=2 ATK=1 HEALTH=1",
    "NEW1_019 CARDTYPE=MINION COST=2 ATK=3 HEALTH=2",
    "EX1_096 CARDTYPE=MINION COST=2 ATK=2 HEALTH=1",
    "CS2_029 CARDTYPE=SPELL COST=4",
    "CS2_024 CARDTYPE=SPELL COST=2",
    "CS2_023 CARDTYPE=SPELL COST=3",
    "EX1_277 CARDTYPE=SPELL COST=1",
    "UNG_941 CARDTYPE=SPELL COST=2",
    "CS2_022 CARDTYPE=SPELL COST=4",
};
enum { MINIONS = 6 };

/* Most of a real log is blocks of tags that no position needs, and lists of options. */
static void add_bustle(text *script)
{
    for (int move = 0; move < 4; move++) {
        text_add(script, "options;");
        text_add_repeated(script, "option 65; target 64; target 66 no; option 67 no;", 6);
        text_add(script, "done;");
        text_add_repeated(script,
                          "block TRIGGER 64; set 66 PREDAMAGE=1 LAST_AFFECTED_BY=64 PREDAMAGE=0;"
                          "set 2 NUM_OPTIONS_PLAYED_THIS_TURN=1; set 64 ARMOR=0; end;",
                          6);
    }
}

/* Each turn deals the boards anew, and Ann draws a card in the place of her oldest. */
static void invent_game(text *script, dice *roll)
{
    text_add(script, "game;");
    for (int id = 4; id < 64; id++) {
        text_printf(script, "new %d - ZONE=DECK CONTROLLER=%d;", id, id < 34 ? 1 : 2);
    }
    for (int turn = 1, drawn = 4, made = 100, dealt = 100; turn <= TURNS; turn++) {
        int player = 2 - turn % 2;
        for (; dealt < made; dealt++) {
            text_printf(script, "set %d ZONE=GRAVEYARD;", dealt);
        }
        for (int side = 1; side <= 2; side++) {
            for (uint32_t place = dice_between(roll, 0, turn < 8 ? 1 : 4); place > 0; place--) {
                text_printf(script, "new %d %s ZONE=PLAY CONTROLLER=%d ZONE_POSITION=%u;", made++,
                            CARDS[dice_between(roll, 0, MINIONS - 1)], side, place);
            }
        }
        for (; player == 1 && drawn < 9 + turn / 2; drawn++) {
            text_printf(script, "show %d %s ZONE=HAND ZONE_POSITION=%d;", drawn,
                        CARDS[dice_between(roll, 0, COUNT_OF(CARDS) - 1)], drawn);
            if (drawn >= 9) {
                text_printf(script, "set %d ZONE=GRAVEYARD;", drawn - 5);
            }
        }
        text_printf(script, "set 34 ZONE=HAND; set %d RESOURCES=%d; set 66 DAMAGE=%d; turn %d %d;",
                    player + 1, turn < 20 ? (turn + 1) / 2 : 10, turn, turn, player);
        add_bustle(script);
    }
    text_add(script, "win 2;");
}

static void invent_log(text *log, log_form form, uint64_t seed, int games)
{
    text script = {0};
    dice roll = {seed};
    for (int game = 0; game < games; game++) {
        invent_game(&script, &roll);
    }
    log_write(log, form, text_string(&script));
    text_clear(&script);
}

static bool count_turns(void *context, json_t *game, failure *why)
{
    (void)why;
    *(size_t *)context += json_array_size(json_object_get(game, "turns"));
    return true;
}

static void read_log(void *context)
{
    const text *log = context;
    size_t turns = 0;
    failure why = {0};
    json_t *warnings = json_array();
    log_reader *reader = log_reader_new(false, count_turns, &turns, warnings);
    bench_require(log_reader_feed(reader, log->bytes, log->length, &why) &&
                      log_reader_finish(reader, &why) && turns == (size_t)GAMES * TURNS,
                  "the log was misread");
    log_reader_free(reader);
    json_decref(warnings);
}

static void scan_lines(void *context)
{
    const text *log = context;
    FILE *lines = fmemopen(log->bytes, log->length, "r");
    char line[512];
    char entity[256];
    size_t changes = 0;
    while (lines && fgets(line, sizeof line, lines)) {
        changes += sscanf(line, "D %*s GameState.DebugPrintPower() - TAG_CHANGE Entity=%255[^\n]",
                          entity) == 1;
    }
    bench_require(lines && fclose(lines) == 0 && changes > 0, "the baseline found no change");
}

static void parse_xml(void *context)
{
    const text *log = context;
    XML_Parser parser = XML_ParserCreate(NULL);
    for (size_t at = 0; at < log->length; at += PIECE) {
        size_t piece = log->length - at < PIECE ? log->length - at : PIECE;
        bench_require(XML_Parse(parser, log->bytes + at, (int)piece, XML_FALSE), "expat failed");
    }
    XML_ParserFree(parser);
}

static void time_reading(const char *work, log_form form, void (*baseline)(void *),
                         const char *words)
{
    text log = {0};
    invent_log(&log, form, 1, GAMES);
    double seconds = bench_time(read_log, &log, RUNS);
    bench_row(work, seconds, bench_time(baseline, &log, RUNS), "%.0f MB a second; %s",
              (double)log.length / 1e6 / seconds, words);
    text_clear(&log);
}

static void write_copies(char *path, const text *log, size_t copies)
{
    FILE *file = fdopen(mkstemp(path), "w");
    for (size_t i = 0; file && i < copies; i++) {
        fwrite(log->bytes, 1, log->length, file);
    }
    bench_require(file && fclose(file) == 0, "no temporary file");
}

static void time_large_log(void)
{
    text log = {0};
    char large[] = "/tmp/outs-log-XXXXXX";
    char small[] = "/tmp/outs-log-XXXXXX";
    invent_log(&log, AS_POWER_LOG, 2, 1);
    size_t games = LARGE_BYTES / log.length + 1;
    write_copies(large, &log, games);
    write_copies(small, &log, 1);
    text_clear(&log);
    const char *command[] = {BENCH_OUTS, "cards", "review", small, "--max-states", "100", NULL};
    process_cost one = bench_process(command, "", 1);
    command[3] = large;
    process_cost all = bench_process(command, "", 1);
    bench_row("review a 200 MB log, 100 states a turn", all.seconds, one.seconds * (double)games,
              "%.0f MB of memory; the baseline is a process for each of its %zu games",
              all.megabytes, games);
    unlink(large);
    unlink(small);
}

static int by_size(const void *first, const void *second)
{
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static void time_reviews(void)
{
    const char *pattern = getenv("OUTS_BENCH_LOGS");
    glob_t real = {0};
    bench_require(!pattern || glob(pattern, 0, NULL, &real) == 0, "OUTS_BENCH_LOGS names no file");
    size_t count = !pattern ? GAMES : real.gl_pathc < MOST_GAMES ? real.gl_pathc : MOST_GAMES;
    double reviews[MOST_GAMES];
    double readings[MOST_GAMES];
    for (size_t i = 0; i < count; i++) {
        char path[] = "/tmp/outs-log-XXXXXX";
        text log = {0};
        invent_log(&log, AS_POWER_LOG, 100 + i, 1);
        write_copies(path, &log, 1);
        text_clear(&log);
        const char *command[] = {
            BENCH_OUTS,     "cards", "review", pattern ? real.gl_pathv[i] : path,
            "--max-states", "0",     NULL};
        readings[i] = bench_process(command, "", 1).seconds;
        command[4] = NULL;
        reviews[i] = bench_process(command, "", 1).seconds;
        unlink(path);
    }
    qsort(reviews, count, sizeof *reviews, by_size);
    qsort(readings, count, sizeof *readings, by_size);
    bench_row(pattern ? "review the median of the given logs" : "review the median invented game",
              reviews[count / 2], readings[count / 2],
              "a whole process; the slowest of %zu takes %.2f s; the baseline searches nothing",
              count, reviews[count - 1]);
    globfree(&real);
}

int main(void)
{
    bench_heading("Hearthstone's logs");
    time_large_log();
    time_reviews();
    time_reading("read 15 games of Power.log", AS_POWER_LOG, scan_lines,
                 "the baseline only picks lines out with sscanf");
    time_reading("read 15 games of HSReplay XML", AS_XML, parse_xml,
                 "the baseline is expat with no handlers");
    return 0;
}
