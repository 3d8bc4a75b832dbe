/* Openings, as whole requests. A small deck is timed beside a walk over every deal. No plain method
 * is exact for a real deck, so there the baseline is what other tools do: it samples games. */
#include "support/bench.h"

#include <math.h>
#include <string.h>

#include "plain/every_deal.h"
#include "request/request.h"
#include "support/random.h"

enum { GROUPS = 6, DECK = 99, DEALT = 7, TURNS = 8, SAMPLES = 1000000, RUNS = 10 };

typedef struct timed_request {
    outs_engine *engine;
    json_t *request;
    json_t *answer;
} timed_request;

static void ask(void *context)
{
    timed_request *job = context;
    failure why;
    json_decref(job->answer);
    job->answer = request_answer(job->engine, job->request, &why);
    bench_require(json_object_get(job->answer, "odds") != NULL, "an opening was refused");
}

/* Of the groups A to F; the other cards are blank. */
static const int copies[GROUPS] = {36, 10, 10, 8, 6, 5};

typedef struct ranges {
    int least[GROUPS];
    int most[GROUPS];
} ranges;

static bool is_met(const ranges *goal, const int *held)
{
    bool met = true;
    for (int group = 0; group < GROUPS; group++) {
        met = met && held[group] >= goal->least[group] && held[group] <= goal->most[group];
    }
    return met;
}

/* The share of games that meet the goal with no mulligan. */
static double sample_games(const ranges *goal)
{
    dice roll = {99};
    int deck[DECK];
    for (int card = 0, group = 0, end = copies[0]; card < DECK; card++) {
        if (card == end && ++group < GROUPS) {
            end += copies[group];
        }
        deck[card] = group;
    }
    int wins = 0;
    for (int game = 0; game < SAMPLES; game++) {
        int held[GROUPS + 1] = {0};
        bool met = false;
        for (uint32_t seen = 0; seen < DEALT + TURNS && !met; seen++) {
            uint32_t place = dice_between(&roll, seen, DECK - 1);
            int drawn = deck[place];
            deck[place] = deck[seen];
            deck[seen] = drawn;
            held[drawn]++;
            met = seen + 1 >= DEALT && is_met(goal, held);
        }
        wins += met;
    }
    return (double)wins / SAMPLES;
}

static void time_commander(timed_request *job, const char *work, const ranges *goal)
{
    json_t *deck = json_pack("{si}", "blank", 24);
    json_t *hand = json_object();
    for (int group = 0; group < GROUPS; group++) {
        const char name[] = {(char)('A' + group), '\0'};
        json_object_set_new(deck, name, json_integer(copies[group]));
        json_object_set_new(hand, name,
                            goal->most[group] < DECK
                                ? json_pack("[ii]", goal->least[group], goal->most[group])
                                : json_integer(goal->least[group]));
    }
    job->request = json_pack("{sssssos[o]sbsisi}", "ask", "cards.opening", "game", "magic", "deck",
                             deck, "find", hand, "second", true, "turns", TURNS, "mulligans", 0);
    ask(job);
    double start = clock_seconds();
    double sampled = sample_games(goal);
    double baseline = clock_seconds() - start;
    bench_require(fabs(sampled - json_real_value(json_object_get(job->answer, "probability"))) <
                      0.003,
                  "the count and the sample differ");
    json_object_set_new(job->request, "mulligans", json_integer(3));
    bench_row(work, bench_time(ask, job, RUNS), baseline,
              "baseline: a million sampled games, no mulligan");
    json_decref(job->request);
}

static void time_small_deck(timed_request *job)
{
    plain_opening plain = {.size = 14,
                           .hands = {{{{0x1F, 2, 3}, {0x20, 1, -1}, {0x40, 1, -1}}, 3}},
                           .hand_count = 1,
                           .dealt = DEALT,
                           .draws = 2,
                           .mulligans = 2};
    job->request = json_pack("{sssssssi}", "ask", "cards.opening", "list",
                             "5 Island, A, B, 7 blank", "find", "2-3 land, A, B", "turns", 3);
    double seconds = bench_time(ask, job, RUNS);
    mpq_t odds;
    text exact = {0};
    mpq_init(odds);
    double start = clock_seconds();
    every_deal_odds(&plain, 0, odds);
    double baseline = clock_seconds() - start;
    text_add_fraction(&exact, odds);
    bench_require(
        strcmp(text_string(&exact), json_string_value(json_object_get(job->answer, "odds"))) == 0,
        "the two counts differ");
    bench_row("14 cards, 2 mulligans, 3 turns", seconds, baseline, "baseline: every deal");
    text_clear(&exact);
    mpq_clear(odds);
    json_decref(job->request);
}

int main(void)
{
    timed_request job = {.engine = outs_engine_new()};
    bench_heading("Openings, with the best mulligan for each turn and the advice");
    time_commander(&job, "99 cards, 6 groups, 3 mulligans, 8 turns",
                   &(ranges){{2, 2, 1, 1, 1, 1}, {4, DECK, DECK, DECK, DECK, DECK}});
    time_commander(&job, "the same, with a range for every group",
                   &(ranges){{2, 1, 1, 1, 1, 1}, {4, 2, 2, 2, 2, 2}});
    time_small_deck(&job);
    json_decref(job.answer);
    outs_engine_free(job.engine);
    return 0;
}
