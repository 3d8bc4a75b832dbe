/* Fitting a skill to matches, and reviewing one, each as a whole process. */
#include "support/bench.h"

#include <stdlib.h>

#include "darts/x01/duel.h"
#include "plain/grid_fit.h"
#include "plain/simulated_match.h"
#include "support/testing.h"

/* Takes over `request`. */
static process_cost time_request(json_t *request, match_plan *plan)
{
    json_object_set_new(request, "match", simulate_match(plan, &(dice){11}));
    char *line = json_dumps(request, JSON_COMPACT);
    process_cost cost = bench_process((const char *[]){BENCH_OUTS, "ask", NULL}, line, 3);
    free(line);
    json_decref(request);
    return cost;
}

/* The plain way to fit a match takes every dart to be at T20, and finds one sigma. */
static double time_plain_fit(const json_t *skill, int darts)
{
    house_rules house = house_rules_of(NULL);
    thrown_spot treble = house_middle(&house, "T20");
    hit_counts counts = {{{0}}};
    dice roll = {12};
    for (int i = 0; i < darts; i++) {
        thrown_hit hit = house_hit(&house, throw_dart(&house, skill, treble, &roll));
        counts.of[hit.times][hit.number]++;
    }
    double began = clock_seconds();
    bench_require(grid_fit_sigma(&house, treble, &counts, 0.5) > 4, "the plain fit failed");
    return clock_seconds() - began;
}

static void bench_fits(void)
{
    static const char *const names[] = {"fit to a match's darts, by bed",
                                        "the same, by visit total", "the same, by position"};
    json_t *skill = test_json("{'covariance':[[150,20],[20,260]],'beds':{'D':{'sigma':17}}}");
    double plain = time_plain_fit(skill, 10000);
    for (int detail = WRITE_BEDS; detail <= WRITE_POSITIONS; detail++) {
        match_plan plan = {NULL, {skill, skill}, 501, 460, (match_detail)detail, {{0}}};
        process_cost cost = time_request(test_json("{'ask':'darts.fit','player':'Home'}"), &plan);
        bench_require(plan.tallies[0].darts >= 10000, "there are too few darts");
        bench_row(names[detail], cost.seconds, plain,
                  "%d darts, %.0f MB; baseline: one sigma at a known target, on a 0.5 mm grid",
                  plan.tallies[0].darts, cost.megabytes);
    }
    json_decref(skill);
}

static void bench_review(void)
{
    json_t *skills[] = {test_json("{'sigma':14}"), test_json("{'sigma':15}")};
    match_plan plan = {NULL, {skills[0], skills[1]}, 501, 11, WRITE_BEDS, {{0}}};
    process_cost cost = time_request(test_json("{'ask':'darts.review','render':'svg'}"), &plan);
    duellist players[2] = {{.score = 501, .opened = true}, {.score = 501, .opened = true}};
    skill_init(&players[0].skill, scatter_round(14));
    skill_init(&players[1].skill, scatter_round(15));
    failure why;
    double began = clock_seconds();
    dart_duel *duel = duel_solve_plainly(players, &DART_GAME_DEFAULT, &(watch){0}, &why);
    bench_require(duel != NULL, "a duel was refused");
    bench_row("review of 11 legs, with fits and graph", cost.seconds, clock_seconds() - began,
              "%.0f MB; baseline: just its duel, with no aims shared", cost.megabytes);
    duel_free(duel);
    json_decref(skills[0]);
    json_decref(skills[1]);
}

int main(void)
{
    bench_heading("Darts matches");
    bench_fits();
    bench_review();
    return 0;
}
