/* darts.review: a match's chances visit by visit, what decided it, and what to practise. */
#include <stdlib.h>

#include "darts/fit/match_fit.h"
#include "darts/match/improvement.h"
#include "darts/match/review.h"
#include "render/match_text.h"
#include "request/darts/duels.h"
#include "request/darts/played.h"
#include "request/darts/skills.h"

enum { MOST_VISITS = 10000, FEW_DARTS = 45 };

static json_t *answer_item(const asking *ask, const char *key, size_t place)
{
    return json_array_get(json_object_get(ask->answer, key), place);
}

static bool fit_skill_from_match(asking *ask, const match_record *match, int who, dart_skill *skill)
{
    match_sample *sample = match_sample_new(&match->game);
    fit_result fit;
    bool ok = (sample || fail_memory(ask->why)) && match_sample_add(sample, match, who, ask->why) &&
              match_fit_skill(sample, FIT_AUTO, ask->watcher, &fit, ask->why);
    if (ok && sample->darts < FEW_DARTS) {
        text sentence = {0};
        text_printf(&sentence,
                    "The %s player's skill rests on %.0f darts, so the chances are rough.",
                    who == 0 ? "first" : "second", sample->darts);
        answer_warning(ask, &sentence);
    }
    if (ok) {
        *skill = fit.skill;
    }
    match_sample_free(sample);
    return ok;
}

/* From `skills`, or from the match's own players, or else from their darts. */
static bool take_skill(asking *ask, const match_record *match, size_t who, dart_skill *skill)
{
    const field *skills = FIELD_KEY(ask->request, "skills");
    const field *given_match = FIELD_KEY(ask->request, "match");
    const field *players = FIELD_KEY(given_match, "players");
    const field *player = FIELD_ITEM(players, who);
    const field *listed = FIELD_ITEM(skills, who);
    const field *own = FIELD_KEY(player, "skill");
    const field *at = listed->value && !json_is_null(listed->value) ? listed : own;
    found_skill found;
    if (!field_list(skills, 2) ||
        !(at->value ? darts_find_skill(ask->engine, at, &match->game, &found)
                    : fit_skill_from_match(ask, match, (int)who, &found.skill))) {
        return false;
    }
    if (at->value) {
        answer_skill_warnings(ask, &found, who == 0 ? "The first player's" : "The second player's");
    }
    *skill = found.skill;
    answer_put(ask, answer_item(ask, "players", who), "skill", json_from_skill(skill));
    answer_put(ask, answer_item(ask, "players", who), "fitted", json_boolean(!at->value));
    return true;
}

static bool check_reviewable(const field *at, const match_record *match)
{
    if (match->player_count != 2) {
        return field_invalid(at, "a review needs two players, and this has %d",
                             match->player_count);
    }
    if (record_start(match, 0) > DUEL_HIGHEST_SCORE ||
        record_start(match, 1) > DUEL_HIGHEST_SCORE) {
        return field_limit(at, "a review's legs may start on %d at most", DUEL_HIGHEST_SCORE);
    }
    return match->visit_count <= MOST_VISITS ||
           field_limit(at, "a review may have %d visits at most", MOST_VISITS);
}

static double change_for_thrower(const recorded_visit *visit, const visit_chances *chances)
{
    return (chances->after - chances->before) * (visit->player == 0 ? 1 : -1);
}

/* Returns the place of the visit that moved the chance most. */
static size_t answer_leg(asking *ask, const match_record *match, const match_review *review,
                         size_t number)
{
    const recorded_leg *leg = &match->legs[number];
    const json_t *visits = json_object_get(answer_item(ask, "legs", number), "visits");
    const visit_chances *chances = &review->chances[leg->first_visit];
    size_t swing = 0;
    for (size_t i = 0; i < leg->visit_count; i++) {
        answer_put(ask, json_array_get(visits, i), "win", json_from_rounded(chances[i].before, 4));
        answer_put(ask, json_array_get(visits, i), "win_after",
                   json_from_rounded(chances[i].after, 4));
        if (fabs(chances[i].after - chances[i].before) >
            fabs(chances[swing].after - chances[swing].before)) {
            swing = i;
        }
    }
    return swing;
}

static void answer_chances(asking *ask, const match_record *match, const match_review *review)
{
    json_t *swings = json_array();
    for (size_t number = 0; number < match->leg_count; number++) {
        const recorded_leg *leg = &match->legs[number];
        if (*leg->fault || leg->visit_count == 0) {
            continue;
        }
        size_t place = answer_leg(ask, match, review, number);
        const recorded_visit *visit = &match->visits[leg->first_visit + place];
        double change = change_for_thrower(visit, &review->chances[leg->first_visit + place]);
        answer_append(ask, swings,
                      json_pack("{s:i,s:i,s:i,s:i,s:i,s:o}", "leg", (int)number + 1, "visit",
                                (int)place + 1, "player", visit->player, "score", visit->score,
                                "points", visit->points, "change", json_from_rounded(change, 4)));
    }
    answer_set(ask, "swings", swings);
}

static void answer_choices(asking *ask, const match_review *review)
{
    json_t *choices = json_array();
    for (size_t i = 0; i < review->choice_count; i++) {
        const costly_choice *choice = &review->choices[i];
        answer_append(ask, choices,
                      json_pack("{s:i,s:i,s:i,s:i,s:i,s:i,s:i,s:s,s:s,s:o}", "leg",
                                (int)choice->leg + 1, "visit", (int)choice->visit + 1, "dart",
                                VISIT_DARTS + 1 - choice->state.darts_left, "player",
                                choice->player, "score", choice->state.score, "darts_left",
                                choice->state.darts_left, "against", choice->against, "bed",
                                bed_name(choice->bed), "best", bed_name(choice->best), "cost",
                                json_from_rounded(choice->cost, 4)));
    }
    answer_set(ask, "choices", choices);
}

static json_t *json_from_improvement(const player_prospects *prospects, improvement kind, int legs)
{
    return json_pack(
        "{s:o,s:o,s:o}", "win", json_from_rounded(prospects->win[kind], 4), "legs",
        json_from_rounded(legs * (prospects->win[kind] - prospects->win[AS_PLAYED]), 2),
        "match_average", json_from_rounded(prospects->match_average[kind], 1));
}

static bool answer_practice(asking *ask, const played_matches *played, const duellist players[2])
{
    const player_standing *standing = played->standings->players;
    int legs = standing[0].legs_won + standing[1].legs_won;
    player_prospects prospects[2];
    if (!weigh_improvements(players, &played_match(played, 0)->game, ask->watcher, prospects,
                            ask->why)) {
        return false;
    }
    for (size_t who = 0; who < 2; who++) {
        json_t *player = answer_item(ask, "players", who);
        const player_prospects *own = &prospects[who];
        answer_put(ask, player, "match_average",
                   json_from_rounded(own->match_average[AS_PLAYED], 1));
        answer_put(ask, player, "practice",
                   json_pack("{s:o,s:o,s:o}", "win", json_from_rounded(own->win[AS_PLAYED], 4),
                             "scoring", json_from_improvement(own, TIGHTER_SCORING, legs),
                             "doubles", json_from_improvement(own, TIGHTER_DOUBLES, legs)));
    }
    return true;
}

static bool review_played(asking *ask, const played_matches *played)
{
    const match_record *match = played_match(played, 0);
    duellist players[2];
    if (!check_reviewable(FIELD_KEY(ask->request, played->key), match)) {
        return false;
    }
    answer_match(ask, played);
    answer_set(ask, "warnings", json_array());
    for (int who = 0; who < 2; who++) {
        players[who].score = record_start(match, who);
        players[who].opened = match->game.rules.in == RULE_STRAIGHT;
        if (!take_skill(ask, match, (size_t)who, &players[who].skill)) {
            return false;
        }
    }
    int side = 0;
    match_review review = {0};
    shelf_loan *loan = darts_duel_take(ask, players, &match->game, &side);
    bool ok = loan &&
              review_match(match, players, loan->value, side, ask->watcher, &review, ask->why) &&
              answer_practice(ask, played, players);
    if (ok) {
        answer_chances(ask, match, &review);
        answer_choices(ask, &review);
        answer_set(ask, "exact", json_false());
    }
    free(review.chances);
    shelf_return(ask->engine, loan);
    return ok;
}

static bool answer(asking *ask)
{
    played_matches played = {0};
    bool ok = darts_read_match(ask->request, &played) && review_played(ask, &played);
    played_matches_clear(&played);
    return ok;
}

const question darts_review_question = {
    .name = "darts.review",
    .keys = WORDS(COMMON_KEYS, DART_MATCH_KEYS, "skills"),
    .answer = answer,
    .render = {[RENDER_TEXT] = review_text_render, [RENDER_SVG] = review_graph_render},
};
