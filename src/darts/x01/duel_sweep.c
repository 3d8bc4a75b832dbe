#include "darts/x01/duel_sweep.h"

#include <stdlib.h>
#include <string.h>

#include "core/parallel.h"
#include "darts/x01/visit_outcomes.h"

enum { TILE = 16, MOST_ROUNDS = 30 };

/* Two scores threaten alike within these: of the chance to finish in a visit, and of the logarithm
 * of the expected visits. */
static const double finish_gap = 0.015;
static const double visits_gap = 0.05;

/* A visit's aims, as the chance of each score that it may end on, up to its own. */
typedef struct visit_policy {
    float ends_on[VISIT_MOST_POINTS];
    float opens_on_start; /* a bust before an opening */
    float unmoved;
} visit_policy;

/* One player's play against one of the other's positions. */
typedef struct duel_column {
    int leader;             /* the position whose aims it uses; never a higher one */
    visit_solver *solver;   /* of a leader */
    visit_policy *policies; /* by own position, of a leader that has followers */
} duel_column;

typedef struct duel_work {
    const duel_side *sides;
    const watch *watcher;
    double began;
    duel_column *columns[2]; /* by the other's position */
    aim_memory *earlier[2];  /* by their own, then darts in hand; the other's position only rises */
    int least;
    int tiles[2];
    int diagonal;
    atomic_int next_tile;
    atomic_int tiles_done;
    atomic_bool cancelled;
} duel_work;

/* A visit's cost, for given aims, is `fixed` plus `unmoved` times the cost of ending where it
 * began. */
typedef struct pair_visit {
    const duel_side *side;
    const duel_column *column;
    double *ends;
    visit_trial trial;
    double fixed;
    double unmoved;
} pair_visit;

/* From the three pairs just below, where there are any. */
static double guess_end(const duel_side *side, int least, int own, int other)
{
    const double *ends = ends_against(side, other);
    if (other == least) {
        return own == least ? 0.5 : ends[own - 1];
    }
    const double *lower = ends_against(side, other - 1);
    return own == least ? lower[own] : clamp_chance(ends[own - 1] + lower[own] - lower[own - 1]);
}

static void choose_aims(pair_visit *visit, double guess)
{
    visit->trial.guess = guess;
    visit_try(visit->column->solver, &visit->trial);
    visit->unmoved = visit_unmoved_chance(&visit->trial);
    visit->fixed = visit->trial.with[VISIT_DARTS - 1].cost - visit->unmoved * guess;
}

static void follow_aims(pair_visit *visit, const visit_policy *policy)
{
    enum { WAYS = 4 }; /* sums that don't wait for each other */
    int lowest = visit->trial.score - VISIT_MOST_POINTS;
    double sums[WAYS] = {policy->opens_on_start * visit->ends[visit->trial.score]};
    int place = lowest < 0 ? -lowest : 0;
    for (; place % WAYS != 0; place++) {
        sums[0] += policy->ends_on[place] * visit->ends[lowest + place];
    }
    for (; place < VISIT_MOST_POINTS; place += WAYS) {
        for (int way = 0; way < WAYS; way++) {
            sums[way] += policy->ends_on[place + way] * visit->ends[lowest + place + way];
        }
    }
    visit->fixed = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    visit->unmoved = policy->unmoved;
}

static void keep_aims(const pair_visit *visit, visit_policy *policy)
{
    visit_outcomes outcomes;
    visit_trial_outcomes(&visit->side->terms, visit->column->solver, &visit->trial, visit->ends,
                         &outcomes);
    for (int points = 1; points <= VISIT_MOST_POINTS; points++) {
        policy->ends_on[VISIT_MOST_POINTS - points] = (float)outcomes.scored[points];
    }
    policy->opens_on_start = visit->trial.opened ? 0 : (float)outcomes.scored[0];
    policy->unmoved = (float)(visit->trial.opened ? outcomes.scored[0] : outcomes.unopened);
}

/* For the aims in hand, each player's end is the other's chance to win, and so linear in the
 * other's end. Returns the chance that the pair of visits moves a score. */
static double solve_ends(const pair_visit visits[2], double ends[2])
{
    double moving = 1 - visits[0].unmoved * visits[1].unmoved;
    if (moving < 1e-6) { /* both miss on purpose, so both guesses were too hopeful */
        ends[0] = (1 + visits[0].trial.guess) / 2;
        ends[1] = (1 + visits[1].trial.guess) / 2;
        return 1;
    }
    for (int who = 0; who < 2; who++) {
        const pair_visit *other = &visits[1 - who];
        ends[who] =
            clamp_chance((1 - other->fixed - other->unmoved * (1 - visits[who].fixed)) / moving);
    }
    return moving;
}

static void begin_visit(const duel_work *work, int who, int own, int other, pair_visit *visit)
{
    const duel_side *side = &work->sides[who];
    bool opened = own <= side->highest;
    visit->side = side;
    visit->column = &work->columns[who][other];
    visit->ends = ends_against(side, other);
    visit->trial.score = opened ? own : side->unopened_score;
    visit->trial.opened = opened;
    visit->trial.guess = guess_end(side, work->least, own, other);
    visit->trial.earlier = work->earlier[who] + own * VISIT_DARTS;
    if (visit->column->solver) {
        choose_aims(visit, visit->trial.guess);
    } else {
        follow_aims(visit, &work->columns[who][visit->column->leader].policies[own]);
    }
}

static void end_visit(pair_visit *visit, int own, double end)
{
    visit_solver *solver = visit->column->solver;
    visit->ends[own] = end;
    if (!solver) {
        return;
    }
    visit_settle(solver, &visit->trial, end);
    if (visit->column->policies) {
        keep_aims(visit, &visit->column->policies[own]);
    }
    if (!visit_can_bust(own, VISIT_DARTS) && visit_can_bust(own - 1, VISIT_DARTS)) {
        visit_solver_trim(solver);
    }
}

static void solve_pair(const duel_work *work, int first, int second)
{
    pair_visit visits[2];
    double ends[2];
    begin_visit(work, 0, first, second, &visits[0]);
    begin_visit(work, 1, second, first, &visits[1]);
    /* One player at a time answers the other's play, which can't cycle as both at once could. */
    for (int round = 0, who = 0, content = 0; content < 2 && round < MOST_ROUNDS; who = 1 - who) {
        pair_visit *visit = &visits[who];
        double moving = solve_ends(visits, ends);
        content++;
        if (visit->column->solver &&
            fabs(ends[who] - visit->trial.guess) * visit_sensitivity(&visit->trial) * moving >
                3 * visit->side->terms.tolerance) {
            choose_aims(visit, ends[who]);
            content = 0;
            round++;
        }
    }
    end_visit(&visits[0], first, ends[0]);
    end_visit(&visits[1], second, ends[1]);
}

static void solve_tile(const duel_work *work, int first_tile, int second_tile)
{
    for (int second = second_tile * TILE; second < (second_tile + 1) * TILE; second++) {
        for (int first = first_tile * TILE; first < (first_tile + 1) * TILE; first++) {
            if (first >= work->least && first < work->sides[0].positions && second >= work->least &&
                second < work->sides[1].positions) {
                solve_pair(work, first, second);
            }
        }
    }
}

static void solve_diagonal(void *context, uint32_t worker)
{
    duel_work *work = context;
    for (;;) {
        int tile = atomic_fetch_add(&work->next_tile, 1);
        if (tile >= work->tiles[0] || tile > work->diagonal || work->cancelled) {
            return;
        }
        solve_tile(work, tile, work->diagonal - tile);
        double done = atomic_fetch_add(&work->tiles_done, 1) + 1;
        if (worker == 0) {
            watch_report(work->watcher,
                         &(outs_progress){.seconds = clock_seconds() - work->began,
                                          .done = done / (work->tiles[0] * work->tiles[1])});
            work->cancelled = watch_cancelled(work->watcher);
        }
    }
}

/* Under 1 if they threaten alike. */
static double threat_distance(const duel_side *side, int first, int second)
{
    const double *visits = strategy_visit(side->alone, first)->ends;
    double finish = (first <= VISIT_MOST_POINTS ? side->finish[first] : 0) -
                    (second <= VISIT_MOST_POINTS ? side->finish[second] : 0);
    return hypot(finish / finish_gap, log(visits[first] / visits[second]) / visits_gap);
}

static int find_leader(const duel_work *work, int who, int position)
{
    const duel_side *other = &work->sides[1 - who];
    int leader = position;
    double nearest = 1;
    for (int tried = work->least; tried < position && position <= other->highest; tried++) {
        double distance =
            work->columns[who][tried].solver ? threat_distance(other, tried, position) : 1;
        leader = distance < nearest ? tried : leader;
        nearest = fmin(nearest, distance);
    }
    return leader;
}

static bool start_columns(duel_work *work, int who, bool share_aims)
{
    const duel_side *side = &work->sides[who];
    int count = work->sides[1 - who].positions;
    work->tiles[who] = (side->positions + TILE - 1) / TILE;
    duel_column *columns = work->columns[who] = calloc((size_t)count, sizeof *columns);
    size_t size = (size_t)side->positions * VISIT_DARTS * sizeof(aim_memory);
    work->earlier[who] = aligned_alloc(_Alignof(aim_memory), size);
    bool ok = columns && work->earlier[who];
    if (ok) {
        memset(work->earlier[who], 0, size);
    }
    for (int other = work->least; ok && other < count; other++) {
        columns[other].leader = share_aims ? find_leader(work, who, other) : other;
        duel_column *leader = &columns[columns[other].leader];
        if (leader == &columns[other]) {
            leader->solver =
                visit_solver_new(&side->terms, ends_against(side, other), side->highest);
            ok = leader->solver != NULL;
        } else if (!leader->policies) {
            leader->policies = malloc((size_t)side->positions * sizeof *leader->policies);
            ok = leader->policies != NULL;
        }
    }
    return ok;
}

bool duel_sweep(const duel_side sides[2], bool share_aims, const watch *watcher, double began,
                failure *why)
{
    duel_work work = {.sides = sides,
                      .watcher = watcher,
                      .began = began,
                      .least = rules_least_score(&sides->terms.rules)};
    bool ok = (start_columns(&work, 0, share_aims) && start_columns(&work, 1, share_aims)) ||
              fail_memory(why);
    uint32_t threads = watch_threads(watcher);
    for (; ok && work.diagonal < work.tiles[0] + work.tiles[1] - 1; work.diagonal++) {
        int first = work.diagonal < work.tiles[1] ? 0 : work.diagonal - work.tiles[1] + 1;
        int last = work.diagonal < work.tiles[0] ? work.diagonal : work.tiles[0] - 1;
        uint32_t tiles = (uint32_t)(last - first + 1);
        work.next_tile = first;
        parallel_run(threads < tiles ? threads : tiles, solve_diagonal, &work);
        ok = !work.cancelled || fail_limit(why, "cancelled before it was solved");
    }
    for (int who = 0; who < 2; who++) {
        for (int other = 0; work.columns[who] && other < sides[1 - who].positions; other++) {
            visit_solver_free(work.columns[who][other].solver);
            free(work.columns[who][other].policies);
        }
        free(work.columns[who]);
        free(work.earlier[who]);
    }
    return ok;
}
