/* The two contest problems and the darts counts. With --plain, --subsets or --table, it is
 * instead a plain contest program, to be timed as a process. */
#include "support/bench.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "native/all_subsets.h"
#include "plain/darts_ways.h"
#include "plain/every_order.h"
#include "request/judge.h"
#include "support/random.h"

enum { PLAIN_MOST_SECONDS = 8 };

typedef struct judging {
    text input;
    text output;
} judging;

static void add_case(text *input, dice *roll, uint32_t health, uint32_t draw_cards,
                     uint32_t damage_cards, uint32_t highest)
{
    text_printf(input, "%u %u %u\n", health, draw_cards, damage_cards);
    for (uint32_t i = 1; i <= damage_cards; i++) {
        text_printf(input, "%u%c", dice_between(roll, 1, highest), i < damage_cards ? ' ' : '\n');
    }
}

static text contest_cases(uint32_t count)
{
    static const uint32_t highest[] = {30, 200, 1000};
    dice roll = {5816};
    text input = {0};
    text_printf(&input, "%u\n", count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t health = dice_between(&roll, 1, 1000);
        add_case(&input, &roll, health, 1 + i % 10, 19 - i % 10,
                 highest[dice_between(&roll, 0, 2)]);
    }
    return input;
}

static void judge_with_outs(void *context)
{
    judging *job = context;
    json_t *name = json_string("hdu5816");
    failure why;
    contest_input input = contest_input_of(job->input.bytes, job->input.length, NULL, NULL);
    text_truncate(&job->output, 0);
    bench_require(judge_find(FIELD_ROOT(name, &why))(&input, &(watch){0}, &job->output, &why),
                  "a case was refused");
    json_decref(name);
}

static void add_plain_table_odds(uint32_t health, uint32_t draw_cards, const uint32_t *damages,
                                 uint32_t damage_cards, text *out)
{
    mpq_t odds;
    mpq_init(odds);
    plain_hdu5816(health, draw_cards, damages, damage_cards, odds);
    text_add_fraction(out, odds);
    mpq_clear(odds);
}

typedef void plain_method(uint32_t health, uint32_t draw_cards, const uint32_t *damages,
                          uint32_t damage_cards, text *out);

static text judge_plainly(plain_method *method, char *at)
{
    text output = {0};
    for (uint64_t cases = strtoul(at, &at, 10); cases > 0; cases--) {
        uint32_t numbers[3 + NO_CHOICE_MOST_CARDS] = {0};
        for (uint32_t i = 0; i < 3 + numbers[2]; i++) {
            numbers[i] = (uint32_t)strtoul(at, &at, 10);
        }
        method(numbers[0], numbers[1], numbers + 3, numbers[2], &output);
        text_add(&output, "\n");
    }
    return output;
}

static void give_up(int signal_number)
{
    (void)signal_number;
    _exit(0);
}

/* Gives up after `seconds`, unless that is 0. */
static int plain_hdu5816_program(plain_method *method, unsigned seconds)
{
    (void)signal(SIGALRM, give_up);
    alarm(seconds);
    char *input = NULL;
    bench_require(getdelim(&input, &(size_t){0}, '\0', stdin) > 0, "the input is empty");
    text output = judge_plainly(method, input);
    (void)fputs(text_string(&output), stdout);
    text_clear(&output);
    free(input);
    return 0;
}

static double time_plain(plain_method *method, const judging *job)
{
    double start = clock_seconds();
    text output = judge_plainly(method, job->input.bytes);
    double seconds = clock_seconds() - start;
    bench_require(strcmp(text_string(&output), text_string(&job->output)) == 0,
                  "the two methods differ");
    text_clear(&output);
    return seconds;
}

static int plain_nefu696(void)
{
    static int ways[2][1002] = {{1}}; /* without and with a double */
    for (int bed = 0; bed < 62; bed++) {
        int ring = bed < 60 ? 1 + bed % 3 : bed - 59;
        int points = ring * (bed < 60 ? 1 + bed / 3 : 25);
        for (int total = points; total <= 1001; total++) {
            ways[1][total] = (ways[1][total] + ways[1][total - points] +
                              (ring == 2 ? ways[0][total - points] : 0)) %
                             2011;
            ways[0][total] = (ways[0][total] + (ring == 2 ? 0 : ways[0][total - points])) % 2011;
        }
    }
    char line[32];
    for (long score; fgets(line, sizeof line, stdin) && (score = strtol(line, NULL, 10)) > 0;) {
        printf("%d\n", ways[1][score % 1002]);
    }
    return 0;
}

static void bench_processes(const char *self)
{
    const char *const hdu5816[] = {BENCH_OUTS, "judge", "hdu5816", NULL};
    text input = {0};
    for (int score = 1; score <= 1002; score++) {
        text_printf(&input, "%d\n", score % 1002);
    }
    process_cost cost = bench_process(WORDS(BENCH_OUTS, "judge", "nefu696"), input.bytes, 200);
    process_cost plain = bench_process(WORDS(self, "--plain"), input.bytes, 200);
    bench_row("NEFU 696, scores 1 to 1001, whole process", cost.seconds, plain.seconds,
              "%.1f MB; baseline: a table and printf", cost.megabytes);
    text_clear(&input);

    input = contest_cases(10000);
    cost = bench_process(hdu5816, input.bytes, 20);
    plain = bench_process(WORDS(self, "--subsets"), input.bytes, 1);
    bench_row("HDU 5816, 10,000 contest cases, whole process", cost.seconds, plain.seconds,
              "%.1f MB; baseline: all 2^M subsets", cost.megabytes);

    dice roll = {1};
    text_truncate(&input, 0);
    text_add(&input, "1\n");
    add_case(&input, &roll, 100000, 200, 300, 1000);
    cost = bench_process(hdu5816, input.bytes, 1);
    plain = bench_process(WORDS(self, "--table"), input.bytes, 1);
    bench_row("HDU 5816, 500 cards, P = 100,000", cost.seconds, plain.seconds,
              "%.0f MB; baseline: one mpz a cell%s", cost.megabytes,
              plain.seconds >= PLAIN_MOST_SECONDS ? ", which gave up" : "");
    text_clear(&input);
}

static void bench_hdu5816(void)
{
    static const uint32_t large[][4] = {
        {12, 1, 20, 9},     {30, 10, 20, 10},  {60, 20, 40, 6},      {700, 33, 34, 50},
        {1000, 35, 65, 40}, {900, 68, 70, 30}, {1200, 120, 130, 20}, {2500, 200, 300, 25}};
    judging job = {.input = contest_cases(10000)};
    double seconds = bench_time(judge_with_outs, &job, 20);
    bench_row("HDU 5816, 10,000 contest cases", seconds, time_plain(all_subsets_odds, &job),
              "baseline: all 2^M subsets, -O2 -march=native");

    dice roll = {2};
    text_truncate(&job.input, 0);
    text_printf(&job.input, "%zu\n", COUNT_OF(large));
    for (size_t i = 0; i < COUNT_OF(large); i++) {
        add_case(&job.input, &roll, large[i][0], large[i][1], large[i][2], large[i][3]);
    }
    seconds = bench_time(judge_with_outs, &job, 5);
    bench_row("HDU 5816, 8 cases of 21 to 500 cards, P to 2,500", seconds,
              time_plain(add_plain_table_odds, &job), "baseline: one mpz a cell");
    text_clear(&job.input);
    text_clear(&job.output);
}

typedef struct counting {
    way_question asked;
    mpz_t count;
} counting;

static void count_with_outs(void *context)
{
    counting *job = context;
    failure why;
    bench_require(count_ways(&job->asked, &(watch){0}, job->count, &why), "a count was refused");
}

static void bench_count(const char *work, uint64_t modulus)
{
    counting job = {
        .asked = {COUNT_MOST_SCORE, ANY_DARTS, ORDER_NONE, DART_RULES_DEFAULT, modulus}};
    mpz_t plain;
    mpz_inits(job.count, plain, NULL);
    double seconds = bench_time(count_with_outs, &job, 10);
    double start = clock_seconds();
    plain_far_ways(&job.asked, plain);
    bench_row(work, seconds, clock_seconds() - start, "baseline: dense polynomials");
    bench_require(mpz_cmp(job.count, plain) == 0, "the two counts differ");
    mpz_clears(job.count, plain, NULL);
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "--plain") == 0) {
        return plain_nefu696();
    }
    if (argc > 1 && strcmp(argv[1], "--subsets") == 0) {
        return plain_hdu5816_program(all_subsets_odds, 0);
    }
    if (argc > 1 && strcmp(argv[1], "--table") == 0) {
        return plain_hdu5816_program(add_plain_table_odds, PLAIN_MOST_SECONDS);
    }
    bench_heading("The contests and darts counts");
    bench_processes(argv[0]);
    bench_hdu5816();
    bench_count("darts.count of 10^18, exact", 0);
    bench_count("darts.count of 10^18, modulo 2011", 2011);
    return 0;
}
