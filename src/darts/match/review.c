#include "darts/match/review.h"

#include <stdlib.h>

#include "darts/match/usual_aims.h"

/* An aim is told only when it is this likely, since a player resents blame for a stray dart. */
static const double sure_enough = 0.9;
static const double unusual_aims = 0.002; /* the chance of a hit, from all aims left out */

/* Below this, a cost is within the duel's own error. */
static const double least_cost = 0.003;

typedef struct reviewing {
    const match_record *match;
    const dart_duel *duel;
    int side;
    duellist players[3]; /* the first is repeated, so that either may lead a pair */
    match_review *review;
    size_t leg;
} reviewing;

static void move_player(reviewing *job, int who, int score, bool opened)
{
    for (int place = who; place < 3; place += 2) {
        job->players[place].score = score;
        job->players[place].opened = opened;
    }
}

static double for_first_player(int who, double chance)
{
    return who == 0 ? chance : 1 - chance;
}

static double chance_with_throw(const reviewing *job, int who)
{
    return for_first_player(who, duel_win(job->duel, job->side ^ who, job->players + who));
}

/* By Bayes' rule over the usual aims; a miss if no bed is likely enough. Far from a finish, the
 * choice between trebles is too slight to matter. */
static dart_bed told_aim(const visit_terms *terms, dart_state state, const recorded_dart *dart)
{
    if (dart->target != BED_MISS || dart->bounced || state.score > VISIT_MOST_POINTS) {
        return rules_count_as(&terms->rules, dart->target);
    }
    aim_mixture usual = usual_aims(&terms->rules, state);
    double shares[BED_COUNT] = {0};
    double sigma = scatter_mean_sigma(&terms->grid->skill.usual);
    double sum = unusual_aims;
    dart_bed likeliest = BED_MISS;
    for (int i = 0; i < usual.count; i++) {
        dart_bed bed = usual_aim_bed(usual.aims[i]);
        aim_node aim = aim_grid_landing_on(
            terms->grid, usual_aim_point(&terms->grid->radii, sigma, usual.aims[i]));
        bed_floats spare;
        double share = usual.weights[i] * aim_grid_chances(terms->grid, aim, &spare)->of[dart->bed];
        shares[bed] += share;
        sum += share;
        likeliest = shares[bed] > shares[likeliest] ? bed : likeliest;
    }
    return shares[likeliest] >= sure_enough * sum ? likeliest : (dart_bed)BED_MISS;
}

static void keep_choice(match_review *review, const costly_choice *choice)
{
    size_t place = review->choice_count;
    review->choice_count += place < REVIEW_MOST_CHOICES;
    for (; place > 0 && review->choices[place - 1].cost < choice->cost; place--) {
        if (place < REVIEW_MOST_CHOICES) {
            review->choices[place] = review->choices[place - 1];
        }
    }
    if (place < REVIEW_MOST_CHOICES) {
        review->choices[place] = *choice;
    }
}

static void price_choice(reviewing *job, const visit_table *table, const recorded_dart *dart,
                         costly_choice choice)
{
    choice.bed = told_aim(table->terms, choice.state, dart);
    if (choice.bed == BED_MISS) {
        return;
    }
    dart_outlook outlook;
    outlook_of_state(table, choice.state, &outlook);
    aim_node best = visit_table_entry(table, choice.state)->aim;
    choice.best = outlook_bed(&outlook, best);
    choice.cost = outlook_going_for(&outlook, best, bed_set_of(choice.bed)).cost;
    if (choice.cost >= least_cost) {
        keep_choice(job->review, &choice);
    }
}

/* `*end` becomes the state after the visit's darts. */
static bool weigh_darts(reviewing *job, const recorded_visit *visit, size_t place, dart_state *end)
{
    int who = visit->player;
    dart_result result = {.next = state_at_visit_start(visit->score, visit->opened)};
    duel_turn *turn = NULL;
    for (int i = 0; i < visit->thrown && !result.visit_over; i++) {
        const recorded_dart *dart = &visit->darts[i];
        if (result.next.score <= VISIT_MOST_POINTS || dart->target != BED_MISS) {
            turn = turn
                       ? turn
                       : duel_turn_new(job->duel, job->side ^ who, job->players + who, result.next);
            if (!turn) {
                return false;
            }
            price_choice(job, &turn->table, dart,
                         (costly_choice){job->leg, place, who, result.next,
                                         .against = job->players[who + 1].score});
        }
        result = state_after(&job->match->game.rules, result.next, dart->bed);
    }
    free(turn);
    *end = result.next;
    return true;
}

static bool weigh_visit(reviewing *job, const recorded_visit *visit, size_t place,
                        visit_chances *chances)
{
    int who = visit->player;
    int left = visit->score - visit->points;
    dart_state end = {.opened = visit->opened || visit->points > 0 || visit->outcome == DART_BUSTS};
    chances->before = chance_with_throw(job, who);
    if (!visit->is_total && !weigh_darts(job, visit, place, &end)) {
        return false;
    }
    if (visit->outcome == DART_FINISHES) {
        chances->after = for_first_player(who, 1);
    } else if (visit->counted == VISIT_DARTS) {
        move_player(job, who, left, end.opened);
        chances->after = chance_with_throw(job, 1 - who);
    } else {
        dart_state now = {left, VISIT_DARTS - visit->counted, visit->score, end.opened};
        duel_turn *turn = duel_turn_new(job->duel, job->side ^ who, job->players + who, now);
        if (!turn) {
            return false;
        }
        chances->after = for_first_player(who, turn->win);
        free(turn);
    }
    return true;
}

bool review_match(const match_record *match, const duellist players[2], const dart_duel *duel,
                  int side, const watch *watcher, match_review *review, failure *why)
{
    *review = (match_review){.chances = calloc(match->visit_count + 1, sizeof *review->chances)};
    reviewing job = {match, duel, side, {players[0], players[1], players[0]}, review, 0};
    double began = clock_seconds();
    bool ok = review->chances || fail_memory(why);
    for (; ok && job.leg < match->leg_count; job.leg++) {
        const recorded_leg *leg = &match->legs[job.leg];
        for (int who = 0; who < 2; who++) {
            move_player(&job, who, players[who].score, players[who].opened);
        }
        for (size_t i = 0; ok && i < leg->visit_count && !*leg->fault; i++) {
            size_t visit = leg->first_visit + i;
            ok = weigh_visit(&job, &match->visits[visit], i, &review->chances[visit]) ||
                 fail_memory(why);
        }
        ok =
            ok && watch_step(watcher, began, ((double)job.leg + 1) / (double)match->leg_count, why);
    }
    return ok;
}
