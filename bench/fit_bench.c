/* Fitting a skill, the checkout chart, and drawing the heat map. */
#include "support/bench.h"

#include <math.h>

#include "darts/fit/fit.h"
#include "formats/csv/practice_csv.h"
#include "formats/field.h"
#include "plain/dense_aims.h"
#include "plain/grid_fit.h"
#include "render/answer_values.h"
#include "render/heat_map.h"
#include "support/testing.h"

typedef struct fit_job {
    text csv;
    hit_counts counts;
    double sigma;
} fit_job;

static void add_darts(fit_job *job, const char *target, int darts, dice *roll)
{
    json_t *skill = test_json("{'covariance':[[300,-60],[-60,500]]}");
    house_rules house = house_rules_of(NULL);
    for (int i = 0; i < darts; i++) {
        thrown_hit hit =
            house_hit(&house, throw_dart(&house, skill, house_middle(&house, target), roll));
        char name[8];
        house_hit_name(hit, name);
        text_printf(&job->csv, "%s%s,%s\n", job->csv.length > 0 ? "" : "target,hit\n", target,
                    name);
        job->counts.of[hit.times][hit.number]++;
    }
    json_decref(skill);
}

static void fit_with_outs(void *context)
{
    fit_job *job = context;
    practice *session = practice_new(&DART_RULES_DEFAULT);
    practice_file file = {0};
    failure why;
    fit_result fit;
    bench_require(session &&
                      practice_csv_read(job->csv.bytes, job->csv.length, &file, session, &why),
                  "the darts were refused");
    board_radii radii = BOARD_RADII_DEFAULT;
    dart_sample sample = sample_of_session(session, &radii);
    bench_require(fit_skill(&sample, FIT_ROUND, &(watch){0}, &fit, &why), "the fit failed");
    job->sigma = sqrt(fit.usual.scatter.xx);
    practice_file_clear(&file);
    practice_free(session);
}

static void fit_on_a_grid(void *context)
{
    fit_job *job = context;
    house_rules house = house_rules_of(NULL);
    job->sigma = grid_fit_sigma(&house, house_middle(&house, "T20"), &job->counts, 1);
}

typedef struct baseline {
    double seconds;
    const char *words;
} baseline;

static void bench_command(const char *work, const char *const *arguments, const char *input,
                          baseline plain)
{
    process_cost cost = bench_process(arguments, input, 3);
    bench_row(work, cost.seconds, plain.seconds, "a whole process, %.0f MB; baseline: %s",
              cost.megabytes, plain.words);
}

/* Adds the darts to the job's file, and returns the time of the plain fit to them alone. */
static double add_and_fit_plainly(fit_job *job, const char *target, int darts, dice *roll)
{
    house_rules house = house_rules_of(NULL);
    job->counts = (hit_counts){{{0}}};
    add_darts(job, target, darts, roll);
    double began = clock_seconds();
    job->sigma = grid_fit_sigma(&house, house_middle(&house, target), &job->counts, 1);
    return clock_seconds() - began;
}

static void bench_fits(void)
{
    dice roll = {20};
    fit_job job = {0};
    add_darts(&job, "T20", 1000, &roll);
    double ours = bench_time(fit_with_outs, &job, 5);
    double sigma = job.sigma;
    double plain = bench_time(fit_on_a_grid, &job, 3);
    bench_require(fabs(sigma / job.sigma - 1) < 0.01, "the fits differ");
    bench_row("sigma from 1,000 darts at T20", ours, plain, "baseline: chances from a 1 mm grid");
    bench_command("darts fit, the same, with the average", WORDS(BENCH_OUTS, "darts", "fit", "-"),
                  job.csv.bytes, (baseline){plain, "sigma alone, on that grid"});
    baseline each = {plain, "a sigma for each target, on that grid"};
    each.seconds += add_and_fit_plainly(&job, "T19", 49000, &roll);
    for (int number = 1; number <= BOARD_SECTORS; number++) {
        each.seconds += add_and_fit_plainly(&job, bed_name(bed_of(2, number)), 2500, &roll);
    }
    bench_command("darts fit, 100,000 darts at 22 targets", WORDS(BENCH_OUTS, "darts", "fit", "-"),
                  job.csv.bytes, each);
    bench_command("the same, full model", WORDS(BENCH_OUTS, "darts", "fit", "-", "--model=full"),
                  job.csv.bytes, each);
    bench_command("the same, beds model", WORDS(BENCH_OUTS, "darts", "fit", "-", "--model=beds"),
                  job.csv.bytes, each);
    text_clear(&job.csv);
}

static void bench_charts(void)
{
    enum { HIGHEST = 170 };
    dart_skill skill;
    skill_init(&skill, scatter_round(20));
    double began = clock_seconds();
    dense_aims aims = dense_aims_new(&skill, &DART_GAME_DEFAULT, 7, 210);
    dense_solve(&aims, OBJECTIVE_VISITS, HIGHEST, (double[HIGHEST + 1]){0}, NULL);
    baseline plain = {clock_seconds() - began, "solving to 170 on a 7 mm grid of aims"};
    dense_aims_free(&aims);
    json_t *chart = test_ask("{'ask':'darts.chart','skill':{'sigma':8},'render':'csv'}");
    bench_command("darts chart, sigma 20", WORDS(BENCH_OUTS, "darts", "chart", "--sigma=20"), "",
                  plain);
    bench_command("darts chart --check, 507 routes",
                  WORDS(BENCH_OUTS, "darts", "chart", "--sigma=20", "--check=-"),
                  string_at(chart, "rendered"), plain);
    json_decref(chart);
}

typedef struct drawing {
    json_t *answer;
    text picture;
} drawing;

static void draw_contours(void *context)
{
    drawing *job = context;
    text_truncate(&job->picture, 0);
    heat_map_render(job->answer, &job->picture);
}

static void draw_squares(void *context)
{
    drawing *job = context;
    const json_t *rows = json_object_get(json_object_get(job->answer, "map"), "values");
    text_truncate(&job->picture, 0);
    for (size_t y = 0; y < json_array_size(rows); y++) {
        for (size_t x = 0; x < json_array_size(rows); x++) {
            text_printf(&job->picture,
                        "<rect x=\"%zu\" y=\"%zu\" width=\"1\" height=\"1\" fill=\"#%02x8080\"/>",
                        x, y, (unsigned)(10 * number_in(json_array_get(rows, y), x)));
        }
    }
}

static void bench_drawing(void)
{
    drawing job = {.answer = test_ask("{'ask':'darts.scoring','skill':{'sigma':12},'map':true}")};
    bench_require(json_object_get(job.answer, "map"), "there is no map");
    double ours = bench_time(draw_contours, &job, 10);
    size_t size = job.picture.length;
    double plain = bench_time(draw_squares, &job, 10);
    bench_row("drawing a 3 mm heat map", ours, plain, "%zu kB; baseline: a square an aim, %zu kB",
              size / 1000, job.picture.length / 1000);
    text_clear(&job.picture);
    json_decref(job.answer);
}

int main(void)
{
    bench_heading("Darts: fits, charts and pictures");
    bench_fits();
    bench_charts();
    bench_drawing();
    return 0;
}
