/* A player's strategy, look-ups, duels and heat maps, beside the plain solver's dense grid. */
#include "support/bench.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "darts/chances.h"
#include "darts/x01/aim_map.h"
#include "darts/x01/average.h"
#include "darts/x01/duel.h"
#include "outs/darts.h"
#include "plain/dense_aims.h"
#include "support/random.h"

enum { LEG = 501, STATES = 20000, SMALL_DUEL = 12, MAP_SAMPLING = 97 };

static dart_skill skill_of(dart_scatter scatter)
{
    dart_skill skill;
    skill_init(&skill, scatter);
    return skill;
}

static process_cost time_process(const char *requests, int runs)
{
    return bench_process((const char *[]){BENCH_OUTS, "ask", NULL}, requests, runs);
}

static process_cost time_cold_start(const char *skill)
{
    text request = {0};
    text_printf(&request, "{\"ask\":\"darts.aim\",\"score\":%d,\"skill\":%s}\n", LEG, skill);
    process_cost cost = time_process(text_string(&request), 5);
    text_clear(&request);
    return cost;
}

/* The baseline finds sigma by bisection, to the same precision, with the same solver. */
static void bench_average(const char *work, const char *skill, double doubles_sigma, bool in_match)
{
    failure why;
    double began = clock_seconds();
    double low = SCATTER_LEAST_SIGMA;
    for (double high = SCATTER_MOST_SIGMA; high / low > 1.0002;) {
        double sigma = sqrt(low * high);
        dart_skill tried = skill_of(scatter_round(sigma));
        skill_set_doubles(&tried, scatter_round(doubles_sigma > 0 ? doubles_sigma : sigma));
        skill_figures figures = {0};
        bench_require(
            in_match ? figures_of_skill(&tried, &DART_GAME_DEFAULT, &(watch){0}, &figures, &why)
                     : average_of_skill(&tried, &(watch){0}, &figures.average, &why),
            "an average was refused");
        *((in_match ? figures.match_average : figures.average) > 60 ? &low : &high) = sigma;
    }
    double plain_seconds = clock_seconds() - began;
    process_cost cost = time_cold_start(skill);
    bench_row(work, cost.seconds, plain_seconds,
              "a whole process, %.0f MB; baseline: bisection on sigma", cost.megabytes);
}

/* A grid that is coarse beside the scatter gives worse play, but must never give better. */
static void bench_strategy(const char *work, const char *written, dart_scatter scatter, double step)
{
    dart_skill skill = skill_of(scatter);
    double plain[LEG + 1];
    double began = clock_seconds();
    dense_aims aims =
        dense_aims_new(&skill, &DART_GAME_DEFAULT, step, 170 + 2 * scatter_widest(&scatter));
    dense_solve(&aims, OBJECTIVE_VISITS, LEG, plain, NULL);
    double plain_seconds = clock_seconds() - began;
    dense_aims_free(&aims);

    failure why;
    dart_strategy *strategy =
        strategy_solve(&skill, &DART_GAME_DEFAULT, OBJECTIVE_VISITS, LEG, &(watch){0}, &why);
    bench_require(strategy != NULL, "a strategy was refused");
    double worst = 0;
    for (int score = 2; score <= LEG; score++) {
        double ours = strategy_best(strategy, state_at_visit_start(score, true)).expected;
        bench_require(ours < 1.003 * plain[score], "the plain solver plays better");
        worst = fmax(worst, fabs(ours / plain[score] - 1));
    }
    strategy_free(strategy);
    bench_require(worst < 0.01 || step > scatter_narrowest(&scatter) / 4,
                  "a strategy differs from the plain solver's");
    process_cost cost = time_cold_start(written);
    bench_row(work, cost.seconds, plain_seconds,
              "a whole process, %.0f MB; within %.2f%% of a %g mm grid", cost.megabytes,
              100 * worst, step);
}

typedef struct look_ups {
    outs_darts_strategy *strategy;
    outs_darts_state states[STATES];
} look_ups;

static void look_up_all(void *context)
{
    look_ups *job = context;
    for (int i = 0; i < STATES; i++) {
        outs_darts_advice advice;
        bench_require(outs_darts_look_up(job->strategy, &job->states[i], &advice) == OUTS_OK,
                      "a look-up was refused");
    }
}

/* The process solves its strategy once too, and that is counted. */
static void bench_asking(const char *work, const look_ups *job, const char *keys, double afresh)
{
    text requests = {0};
    for (int i = 0; i < STATES; i++) {
        const outs_darts_state *state = &job->states[i];
        text_printf(&requests,
                    "{\"ask\":\"darts.aim\",\"skill\":{\"sigma\":20},\"score\":%u,"
                    "\"darts_left\":%u,\"visit_start\":%u%s}\n",
                    state->score, state->darts_left, state->visit_start, keys);
    }
    bench_row(work, time_process(text_string(&requests), 2).seconds / STATES, afresh,
              "each, of %d in one process; baseline: a process for each", STATES);
    text_clear(&requests);
}

static void bench_look_ups(void)
{
    static look_ups job;
    static const char settings[] = "{\"skill\":{\"sigma\":20}}";
    outs_engine *engine = outs_engine_new();
    bench_require(engine && outs_darts_solve(engine, settings, strlen(settings), LEG, &job.strategy,
                                             NULL) == OUTS_OK,
                  "a strategy was refused");
    dice roll = {501};
    for (int i = 0; i < STATES;) {
        uint32_t start = dice_between(&roll, 2, LEG);
        uint32_t thrown = (uint32_t)i % VISIT_DARTS;
        job.states[i] = (outs_darts_state){start - dice_between(&roll, 0, 60 * thrown),
                                           VISIT_DARTS - thrown, start, 0};
        i += outs_darts_look_up(job.strategy, &job.states[i], &(outs_darts_advice){0}) == OUTS_OK;
    }
    double afresh = time_cold_start("{\"sigma\":20}").seconds;
    bench_row("look-up, typed", bench_time(look_up_all, &job, 20) / STATES, afresh,
              "each, of %d random states; baseline: a process for each", STATES);
    bench_asking("look-up, outs ask", &job, "", afresh);
    bench_asking("the same, conventional", &job, ",\"prefer\":\"conventional\"", afresh);
    bench_asking("the same, with details", &job, ",\"details\":true", afresh);
    outs_darts_free(job.strategy);
    outs_engine_free(engine);
}

typedef struct duelling {
    duellist players[2];
    uint32_t threads;
    dart_duel *duel;
} duelling;

static void solve_duel(void *context)
{
    duelling *job = context;
    failure why;
    duel_free(job->duel);
    job->duel =
        duel_solve(job->players, &DART_GAME_DEFAULT, &(watch){.threads = job->threads}, &why);
    bench_require(job->duel != NULL, "a duel was refused");
}

static void look_up_turn(void *context)
{
    const duelling *job = context;
    duel_turn *turn = duel_turn_new(job->duel, 0, job->players, state_at_visit_start(121, true));
    bench_require(turn != NULL, "a turn was refused");
    free(turn);
}

static void bench_duels(void)
{
    duelling job = {.players = {{skill_of(scatter_round(18)), SMALL_DUEL, true},
                                {skill_of(scatter_round(25)), SMALL_DUEL, true}}};
    double wins[(SMALL_DUEL + 1) * (SMALL_DUEL + 1)];
    double began = clock_seconds();
    dense_aims aims[2] = {dense_aims_new(&job.players[0].skill, &DART_GAME_DEFAULT, 4, 210),
                          dense_aims_new(&job.players[1].skill, &DART_GAME_DEFAULT, 4, 220)};
    dense_duel(aims, SMALL_DUEL, wins);
    double plain_seconds = clock_seconds() - began;
    dense_aims_free(&aims[0]);
    dense_aims_free(&aims[1]);
    double seconds = bench_time(solve_duel, &job, 3);
    double apart = fabs(duel_win(job.duel, 0, job.players) - wins[COUNT_OF(wins) - 1]);
    bench_require(apart < 0.003, "a duel differs from the plain solver's");
    bench_row("duel from 12, sigma 18 and 25", seconds, plain_seconds, "within %.4f of a 4 mm grid",
              apart);

    job.players[0].score = job.players[1].score = LEG;
    job.threads = 1;
    double alone = bench_time(solve_duel, &job, 1);
    job.threads = 0;
    seconds = bench_time(solve_duel, &job, 3);
    failure why;
    began = clock_seconds();
    dart_duel *plain = duel_solve_plainly(job.players, &DART_GAME_DEFAULT, &(watch){0}, &why);
    plain_seconds = clock_seconds() - began;
    bench_require(
        plain && fabs(duel_win(plain, 0, job.players) - duel_win(job.duel, 0, job.players)) < 0.001,
        "sharing aims changes a duel");
    duel_free(plain);
    bench_row("duel from 501", seconds, plain_seconds,
              "on %u threads; %.2f s on one; baseline: no aims shared", watch_threads(&(watch){0}),
              alone);
    job.players[0].score = job.players[1].score = 121;
    seconds = bench_time(look_up_turn, &job, 20);
    bench_row("look-up in that duel", seconds, bench_time(solve_duel, &job, 1),
              "on 121 against 121; baseline: solving from there");
    duel_free(job.duel);
}

static void bench_map(int sigma)
{
    dart_skill skill = skill_of(scatter_round(sigma));
    text request = {0};
    text_printf(
        &request,
        "{\"ask\":\"darts.scoring\",\"skill\":{\"sigma\":%d},\"map\":true,\"map_step\":1}\n",
        sigma);
    double as_json = time_process(text_string(&request), 3).seconds;
    double seconds = INFINITY;
    for (int run = 0; run < 5; run++) {
        double run_began = clock_seconds();
        aim_grid *grid = aim_grid_new(&skill, &BOARD_RADII_DEFAULT);
        visit_terms terms = {.grid = grid, .rules = DART_RULES_DEFAULT};
        dart_outlook outlook;
        outlook_of_scoring(&terms, &outlook);
        float *map = grid ? aim_map(&outlook, 1, 200) : NULL;
        seconds = fmin(seconds, clock_seconds() - run_began);
        bench_require(map != NULL, "a map was refused");
        free(map);
        aim_grid_free(grid);
    }
    double began = clock_seconds();
    for (int cell = 0; cell < 401 * 401; cell += MAP_SAMPLING) {
        int row = cell / 401;
        chances_of_beds(&BOARD_RADII_DEFAULT, &skill.usual,
                        (board_point){cell % 401 - 200, 200 - row}, (double[BED_COUNT]){0});
    }
    double plain_seconds = MAP_SAMPLING * (clock_seconds() - began);
    text_truncate(&request, 0);
    text_printf(&request, "1 mm heat map, sigma %d", sigma);
    bench_row(text_string(&request), seconds, plain_seconds,
              "401 by 401 aims; %.0f ms as a process that prints them; baseline: precise chances, "
              "scaled from one aim in %d",
              1e3 * as_json, MAP_SAMPLING);
    text_clear(&request);
}

int main(void)
{
    bench_heading("Darts advice, beside a dense grid of aims");
    bench_strategy("2 to 501, sigma 25", "{\"sigma\":25}", scatter_round(25), 5);
    bench_strategy("2 to 501, sigma 2", "{\"sigma\":2}", scatter_round(2), 8);
    bench_strategy("2 to 501, sigma 150", "{\"sigma\":150}", scatter_round(150), 20);
    bench_strategy("2 to 501, covariance and bias",
                   "{\"covariance\":[[300,-90],[-90,650]],\"bias\":[3,-6]}",
                   (dart_scatter){300, -90, 650, {3, -6}}, 6);
    bench_strategy("2 to 501, thin: 2 by 30 mm", "{\"covariance\":[[4,0],[0,900]]}",
                   (dart_scatter){4, 0, 900, {0, 0}}, 12);
    bench_strategy("2 to 501, thin and tilted", "{\"covariance\":[[450,445],[445,450]]}",
                   (dart_scatter){450, 445, 450, {0, 0}}, 12);
    bench_average("2 to 501, from a match average", "{\"match_average\":60}", 0, true);
    bench_average("2 to 501, average and doubles", "{\"average\":60,\"doubles\":0.2}", 14.6, false);
    bench_look_ups();
    bench_duels();
    bench_map(25);
    bench_map(8);
    bench_map(2);
    return 0;
}
