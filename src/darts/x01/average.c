#include "darts/x01/average.h"

#include "darts/chances.h"
#include "darts/x01/leg_profile.h"

enum { MOST_TRIES = 24, FIRST_NINE_VISITS = 3 };
static const double close_enough = 2e-4; /* relative, in the figure */

/* Where the two aims only tie for points, the advice could still fall either way. */
static const double doubles_margin = 1.03;

bool average_of_skill(const dart_skill *skill, const watch *watcher, double *average, failure *why)
{
    double darts = 0;
    if (!strategy_expected(skill, &DART_GAME_DEFAULT, OBJECTIVE_DARTS, FIGURES_START, watcher,
                           &darts, why)) {
        return false;
    }
    *average = VISIT_DARTS * FIGURES_START / darts;
    return true;
}

bool figures_of_skill(const dart_skill *skill, const dart_game *game, const watch *watcher,
                      skill_figures *figures, failure *why)
{
    leg_profile profile;
    if (!leg_profile_of(skill, game, FIGURES_START, watcher, &profile, why)) {
        return false;
    }
    *figures =
        (skill_figures){.average = VISIT_DARTS * FIGURES_START / profile.expected_darts,
                        .match_average = profile_average(&profile, PROFILE_VISITS),
                        .first_nine = profile_average(&profile, FIRST_NINE_VISITS),
                        .doubles = doubles_rate(&skill->zone[ZONE_FIRST_DOUBLE], &game->radii)};
    return game_equal(game, &DART_GAME_DEFAULT) ||
           average_of_skill(skill, watcher, &figures->average, why);
}

static double saved_sigma(double sigma)
{
    return round(fmin(fmax(sigma, SCATTER_LEAST_SIGMA), SCATTER_MOST_SIGMA) * 1e3) / 1e3;
}

double doubles_rate(const dart_scatter *scatter, const board_radii *radii)
{
    double chances[BED_COUNT];
    dart_bed top = bed_of(2, 20);
    chances_of_beds(radii, scatter, geometry_middle(radii, top), chances);
    return chances[top];
}

bool sigma_of_doubles(double rate, const board_radii *radii, double *sigma, failure *why)
{
    double low = SCATTER_LEAST_SIGMA;
    double high = SCATTER_MOST_SIGMA;
    while (high - low > 2e-4) {
        double middle = sqrt(low * high);
        dart_scatter scatter = scatter_round(middle);
        *(doubles_rate(&scatter, radii) > rate ? &low : &high) = middle;
    }
    *sigma = saved_sigma(low);
    return (low > SCATTER_LEAST_SIGMA && high < SCATTER_MOST_SIGMA) ||
           fail_invalid(why, "must be from 0.001 to 0.999");
}

bool skill_scores_at_trebles(const dart_skill *skill, const dart_game *game)
{
    aim_grid *grid = aim_grid_new(skill, &game->radii);
    if (!grid) {
        return true;
    }
    visit_terms terms = {.grid = grid, .rules = game->rules};
    dart_outlook outlook;
    outlook_of_scoring(&terms, &outlook);
    board_point aim = aim_grid_point(grid, aim_search(grid, &outlook.costs, 1e-3F));
    int zone = geometry_zone_at(&game->radii, aim);
    aim_grid_free(grid);
    return zone >= ZONE_FIRST_TREBLE && zone < ZONE_FIRST_DOUBLE;
}

static void set_sigmas(dart_skill *skill, double scoring, double doubles)
{
    skill_init(skill, scatter_round(scoring));
    skill_set_doubles(skill, scatter_round(doubles));
}

/* The sigma nearest `doubles` that keeps the best scoring aim at the trebles; at most `scoring`. */
static double eased_doubles(const dart_game *game, double scoring, double doubles)
{
    dart_skill skill;
    double low = fmax(doubles / doubles_margin, scoring / 3);
    double high = scoring;
    set_sigmas(&skill, scoring, low);
    if (doubles >= scoring || (low > scoring / 3 && skill_scores_at_trebles(&skill, game))) {
        return doubles;
    }
    while (high / low > 1.0005) {
        double middle = sqrt(low * high);
        set_sigmas(&skill, scoring, middle);
        *(skill_scores_at_trebles(&skill, game) ? &high : &low) = middle;
    }
    return saved_sigma(fmin(high * doubles_margin, scoring));
}

typedef enum figure_kind { FIGURE_AVERAGE, FIGURE_MATCH_AVERAGE, FIGURE_FIRST_NINE } figure_kind;

/* The search for one sigma: the doubles' if `scoring` is above 0, and else the scoring one. */
typedef struct sigma_search {
    const dart_game *game;
    const watch *watcher;
    figure_kind kind;
    double wanted;
    double scoring;
    double doubles; /* 0 for the same as the scoring one */
    dart_skill *skill;
    bool eased;
    double found;
} sigma_search;

static bool measure(sigma_search *search, double sigma, failure *why)
{
    const dart_game *game = search->kind == FIGURE_AVERAGE ? &DART_GAME_DEFAULT : search->game;
    if (search->scoring > 0) {
        set_sigmas(search->skill, search->scoring, sigma);
    } else {
        double doubles = search->doubles > 0 ? eased_doubles(game, sigma, search->doubles) : sigma;
        search->eased = search->doubles > 0 && doubles > search->doubles;
        set_sigmas(search->skill, sigma, doubles);
    }
    if (search->kind == FIGURE_AVERAGE) {
        return average_of_skill(search->skill, search->watcher, &search->found, why);
    }
    leg_profile profile;
    if (!leg_profile_of(search->skill, game, FIGURES_START, search->watcher, &profile, why)) {
        return false;
    }
    search->found = profile_average(&profile, search->kind == FIGURE_FIRST_NINE ? FIRST_NINE_VISITS
                                                                                : PROFILE_VISITS);
    return true;
}

/* A rough curve of the logarithm of sigma against a figure's, to start from. */
static double rough_log_sigma(figure_kind kind, double figure)
{
    static const double above_average[] = {0, 5, 13};
    double x = log(fmax(figure - above_average[kind], figure / 3) / 50);
    return 2.8 + x * (-0.935 + x * (-0.13 - x * 0.13));
}

typedef struct sigma_try {
    double sigma;
    double excess; /* the logarithm of its figure over the one wanted */
} sigma_try;

/* The secant's guess, or the rough curve's at first; halfway if that leaves the bracket. */
static double next_sigma(const sigma_search *search, sigma_try last, sigma_try before, double low,
                         double high)
{
    double step = (rough_log_sigma(search->kind, search->wanted) -
                   rough_log_sigma(search->kind, search->found)) *
                  (search->scoring > 0 ? 4 : 1);
    if (before.sigma > 0) {
        double slope = (last.excess - before.excess) / log(last.sigma / before.sigma);
        step = -last.excess / fmin(slope, -1e-3);
    }
    double sigma = saved_sigma(last.sigma * exp(fmin(fmax(step, -3), 3)));
    return sigma > low && sigma < high ? sigma : saved_sigma(sqrt(low * high));
}

static bool find_sigma(sigma_search *search, failure *why)
{
    double low = SCATTER_LEAST_SIGMA / 2;
    double high = SCATTER_MOST_SIGMA * 2;
    sigma_try before = {0};
    sigma_try last = {.sigma =
                          search->scoring > 0
                              ? search->scoring
                              : saved_sigma(exp(rough_log_sigma(search->kind, search->wanted)))};
    for (int tries = 1;; tries++) {
        if (!measure(search, last.sigma, why)) {
            return false;
        }
        last.excess = log(search->found / search->wanted);
        *(last.excess > 0 ? &low : &high) = last.sigma;
        if (fabs(last.excess) < close_enough || high - low < 2e-3 || tries == MOST_TRIES) {
            return true;
        }
        if (high <= SCATTER_LEAST_SIGMA || low >= SCATTER_MOST_SIGMA) {
            return fail_invalid(why, "no player %s averages %g: the %s is %.1f",
                                search->scoring > 0   ? "with that first nine"
                                : search->doubles > 0 ? "who hits that share of doubles"
                                                      : "of this game",
                                search->wanted, last.excess > 0 ? "least" : "most", search->found);
        }
        sigma_try next = {.sigma = next_sigma(search, last, before, low, high)};
        before = last;
        last = next;
    }
}

/* The first nine darts give the scoring sigma, and the rest of the average the doubles'. If the
 * best doubles that are credible fall short, the average counts for more than the first nine. */
static bool find_both_sigmas(sigma_search *search, double first_nine, failure *why)
{
    sigma_search early = *search;
    early.kind = FIGURE_FIRST_NINE;
    early.wanted = first_nine;
    if (!find_sigma(&early, why)) {
        return false;
    }
    search->scoring = sqrt(search->skill->usual.xx);
    if (!measure(search, eased_doubles(search->game, search->scoring, SCATTER_LEAST_SIGMA), why)) {
        return false;
    }
    if (search->found < search->wanted) {
        search->scoring = 0;
        search->doubles = SCATTER_LEAST_SIGMA;
    }
    return find_sigma(search, why);
}

bool skill_of_figures(const skill_figures *wanted, double doubles_sigma, const dart_game *game,
                      const watch *watcher, dart_skill *skill, bool *eased, failure *why)
{
    const double figures[] = {wanted->average, wanted->match_average, wanted->first_nine};
    sigma_search search = {
        .game = game, .watcher = watcher, .doubles = doubles_sigma, .skill = skill};
    while (search.kind < FIGURE_FIRST_NINE && figures[search.kind] == 0) {
        search.kind++;
    }
    search.wanted = figures[search.kind];
    bool ok = search.kind != FIGURE_FIRST_NINE && wanted->first_nine > 0 && doubles_sigma == 0
                  ? find_both_sigmas(&search, wanted->first_nine, why)
                  : find_sigma(&search, why);
    *eased = search.eased;
    return ok;
}
