#include "darts/x01/leg_profile.h"

#include <stdlib.h>

#include "darts/x01/visit_outcomes.h"

static const double negligible = 1e-10;

/* Place 0 holds the start while the player has yet to open; any other is a score. */
typedef struct score_chances {
    const dart_strategy *strategy;
    int start;
    double *now;
    double *next;
    visit_outcomes *outcomes;
    bool *known;
} score_chances;

static void throw_visit(score_chances *leg, int place, int visit, leg_profile *profile)
{
    int score = place > 0 ? place : leg->start;
    double chance = leg->now[place];
    visit_outcomes *outcomes = &leg->outcomes[place];
    if (!leg->known[place]) {
        visit_table_outcomes(strategy_visit(leg->strategy, score),
                             state_at_visit_start(score, place > 0), outcomes);
        leg->known[place] = true;
    }
    leg->next[0] += chance * outcomes->unopened;
    double points = 0;
    for (int scored = 0; scored <= VISIT_MOST_POINTS && scored < score; scored++) {
        leg->next[score - scored] += chance * outcomes->scored[scored];
        points += scored * outcomes->scored[scored];
    }
    double darts = VISIT_DARTS;
    for (int left = 0; left < VISIT_DARTS; left++) {
        points += score * outcomes->finished[left];
        darts -= left * outcomes->finished[left];
    }
    profile->points[visit] += chance * points;
    profile->darts[visit] += chance * darts;
}

static void follow_leg(score_chances *leg, leg_profile *profile)
{
    profile->unfinished[0] = 1;
    for (int visit = 0; visit < PROFILE_VISITS && profile->unfinished[visit] > 1e-7; visit++) {
        for (int place = 0; place <= leg->start; place++) {
            if (leg->now[place] > negligible) {
                throw_visit(leg, place, visit, profile);
            }
        }
        for (int place = 0; place <= leg->start; place++) {
            profile->unfinished[visit + 1] += leg->now[place] = leg->next[place];
            leg->next[place] = 0;
        }
    }
}

bool leg_profile_of(const dart_skill *skill, const dart_game *game, int start, const watch *watcher,
                    leg_profile *profile, failure *why)
{
    dart_strategy *strategy = strategy_solve(skill, game, OBJECTIVE_DARTS, start, watcher, why);
    size_t places = (size_t)start + 1;
    score_chances leg = {strategy,
                         start,
                         calloc(places, sizeof(double)),
                         calloc(places, sizeof(double)),
                         calloc(places, sizeof(visit_outcomes)),
                         calloc(places, sizeof(bool))};
    bool ok = strategy && ((leg.now && leg.next && leg.outcomes && leg.known) || fail_memory(why));
    if (ok) {
        *profile = (leg_profile){.expected_darts = strategy_visit(strategy, start)->ends[start]};
        leg.now[game->rules.in == RULE_STRAIGHT ? start : 0] = 1;
        follow_leg(&leg, profile);
    }
    free(leg.now);
    free(leg.next);
    free(leg.outcomes);
    free(leg.known);
    strategy_free(strategy);
    return ok;
}

/* The chance that a player gets to throw a visit, as far as the other's play goes. */
static double gets_to_throw(const leg_profile *other, int visit)
{
    return (other->unfinished[visit] + other->unfinished[visit + 1]) / 2;
}

double profile_average(const leg_profile *profile, int visits)
{
    double points = 0;
    double darts = 0;
    for (int visit = 0; visit < visits; visit++) {
        points += gets_to_throw(profile, visit) * profile->points[visit];
        darts += gets_to_throw(profile, visit) * profile->darts[visit];
    }
    return VISIT_DARTS * points / darts;
}

double profile_win(const leg_profile *own, const leg_profile *other)
{
    double win = own->unfinished[PROFILE_VISITS] * other->unfinished[PROFILE_VISITS] / 2;
    for (int visit = 0; visit < PROFILE_VISITS; visit++) {
        win += (own->unfinished[visit] - own->unfinished[visit + 1]) * gets_to_throw(other, visit);
    }
    return win;
}
