#include <stdlib.h>

#include "darts/x01/match_odds.h"
#include "render/advice.h"
#include "render/heat_map.h"
#include "request/darts/advice.h"
#include "request/darts/duels.h"

typedef struct duel_request {
    dart_game game;
    duellist players[2];
    dart_state state; /* the first player's */
    uint32_t legs;    /* 0 if this leg is all */
    uint32_t won[2];
    uint32_t starts[2]; /* of later legs */
    uint32_t starter;
    bool fair;
} duel_request;

static bool read_start(const field *at, const duel_request *asked, uint32_t *start)
{
    return field_whole32(at, (uint32_t)rules_least_score(&asked->game.rules), DUEL_HIGHEST_SCORE,
                         start);
}

/* A player with a start and no score is about to begin a leg. */
static bool read_player(const asking *ask, const field *player, int who, duel_request *asked)
{
    const field *won = FIELD_KEY(player, "won");
    if (!field_object(player, WORDS("skill", "score", "opened", "won", "start")) ||
        !field_skill(FIELD_KEY(player, "skill"), &(stated_skill){0}) ||
        !read_start(FIELD_KEY(player, "start"), asked, &asked->starts[who])) {
        return false;
    }
    dart_state state = state_at_visit_start((int)asked->starts[who], false);
    if (!darts_amend_state(player, who == 0 ? ask->request : NULL, &asked->game.rules,
                           DUEL_HIGHEST_SCORE, &state) ||
        !field_whole32(won, 0, MATCH_MOST_LEGS, &asked->won[who])) {
        return false;
    }
    asked->players[who].score = state.visit_start;
    asked->players[who].opened = state.opened;
    asked->state = who == 0 ? state : asked->state;
    return !won->value || asked->won[who] < asked->legs ||
           field_invalid(won, "must be less than \"legs\", the legs that win the match");
}

/* Equal scores of 301, say, are plainly the start of a leg. */
static uint32_t likely_start(const duellist players[2])
{
    int higher = players[0].score > players[1].score ? players[0].score : players[1].score;
    bool fresh = players[0].score == players[1].score && higher % 100 == 1 && higher > 200;
    return (uint32_t)(fresh || higher > 501 ? (higher + 98) / 100 * 100 + 1 : 501);
}

static bool read_match(const field *request, duel_request *asked)
{
    const field *start = FIELD_KEY(request, "start");
    const field *starter = FIELD_KEY(request, "starter");
    uint64_t who = 0;
    uint32_t shared = likely_start(asked->players);
    if (!read_start(start, asked, &shared) || !field_whole(starter, 0, UINT64_MAX, &who) ||
        !field_flag(FIELD_KEY(request, "fair"), &asked->fair)) {
        return false;
    }
    if (asked->legs == 0 && ((start->value && !asked->fair) || starter->value)) {
        return field_invalid(starter->value ? starter : start,
                             "is for a match, so it needs \"legs\"");
    }
    for (int player = 0; player < 2; player++) {
        asked->starts[player] = asked->starts[player] > 0 ? asked->starts[player] : shared;
    }
    asked->starter = (uint32_t)who;
    return who <= 1 || field_invalid(starter, "must be 0 or 1: the player who began this leg");
}

static bool take_skills(asking *ask, const field *players, duel_request *asked)
{
    found_skill found[2];
    for (size_t who = 0; who < 2; who++) {
        const field *player = FIELD_ITEM(players, who);
        if (!darts_find_skill(ask->engine, FIELD_KEY(player, "skill"), &asked->game, &found[who])) {
            return false;
        }
        asked->players[who].skill = found[who].skill;
    }
    if (!skill_is_derived(&found[0].stated) && !skill_is_derived(&found[1].stated)) {
        return true;
    }
    json_t *averages = json_pack("[{}{}]");
    for (size_t who = 0; who < 2; who++) {
        answer_put_averages(ask, json_array_get(averages, who), &found[who].figures);
        answer_skill_warnings(ask, &found[who], who == 0 ? "The" : "The opponent's");
    }
    answer_set(
        ask, "skills",
        json_pack("[oo]", json_from_skill(&found[0].skill), json_from_skill(&found[1].skill)));
    answer_set(ask, "averages", averages);
    return true;
}

static bool read_request(asking *ask, duel_request *asked)
{
    const field *players = FIELD_KEY(ask->request, "players");
    if (!field_dart_game(ask->request, &asked->game) ||
        !field_whole32(FIELD_KEY(ask->request, "legs"), 1, MATCH_MOST_LEGS, &asked->legs)) {
        return false;
    }
    if (json_array_size(players->value) != 2) {
        return field_invalid(players, "must be a list of two {\"skill\", \"score\"}, the player "
                                      "who is to throw first");
    }
    return read_player(ask, FIELD_ITEM(players, 0), 0, asked) &&
           read_player(ask, FIELD_ITEM(players, 1), 1, asked) && read_match(ask->request, asked) &&
           take_skills(ask, players, asked);
}

/* The first player's chances in legs from these starts. Their duel usually holds the leg in play
 * too, so it is solved first. */
static bool weigh_fresh_legs(asking *ask, const duel_request *asked, const uint32_t starts[2],
                             match_prospect *match)
{
    duellist fresh[3];
    for (int who = 0; who < 2; who++) {
        fresh[who] = (duellist){asked->players[who].skill, (int)starts[who],
                                asked->game.rules.in == RULE_STRAIGHT};
    }
    fresh[2] = fresh[0];
    int side = 0;
    shelf_loan *loan = darts_duel_take(ask, fresh, &asked->game, &side);
    if (!loan) {
        return false;
    }
    match->throwing_first = duel_win(loan->value, side, fresh);
    match->throwing_second = 1 - duel_win(loan->value, 1 - side, fresh + 1);
    shelf_return(ask->engine, loan);
    return true;
}

static bool weigh_later_legs(asking *ask, const duel_request *asked, match_prospect *match)
{
    *match = (match_prospect){
        .legs_needed = {(int)(asked->legs - asked->won[0]), (int)(asked->legs - asked->won[1])},
        .began_this_leg = asked->starter == 0};
    return match->legs_needed[0] + match->legs_needed[1] <= 2 ||
           weigh_fresh_legs(ask, asked, asked->starts, match);
}

/* The first player's chance in a whole match from these starts, or with no `legs`, their share of
 * legs when the first throw alternates. */
static bool weigh_starts(asking *ask, const duel_request *asked, const uint32_t starts[2],
                         double *win)
{
    match_prospect match = {.legs_needed = {(int)asked->legs, (int)asked->legs},
                            .began_this_leg = asked->starter == 0};
    if (!weigh_fresh_legs(ask, asked, starts, &match)) {
        return false;
    }
    match.this_leg = match.began_this_leg ? match.throwing_first : match.throwing_second;
    *win = asked->legs > 0 ? match_win(&match) : (match.throwing_first + match.throwing_second) / 2;
    return true;
}

typedef struct fair_search {
    int weaker;
    uint32_t starts[2]; /* the fairest so far */
    double win;
} fair_search;

static bool try_start(asking *ask, const duel_request *asked, uint32_t start, fair_search *best,
                      double *win)
{
    uint32_t starts[2] = {best->starts[0], best->starts[1]};
    starts[best->weaker] = start;
    if (!weigh_starts(ask, asked, starts, win)) {
        return false;
    }
    if (fabs(*win - 0.5) < fabs(best->win - 0.5)) {
        best->win = *win;
        best->starts[best->weaker] = start;
    }
    return true;
}

/* The favourite stays on the higher of the starts, and the other's is found by bisection. Some
 * scores are handier than their neighbours, so those are tried too, unless each would need a duel
 * of its own, as it does before an opening. */
static bool answer_fair_starts(asking *ask, const duel_request *asked)
{
    enum { NEIGHBOURS = 5 };
    uint32_t top = asked->starts[0] > asked->starts[1] ? asked->starts[0] : asked->starts[1];
    uint32_t least = (uint32_t)rules_least_score(&asked->game.rules);
    fair_search best = {.starts = {top, top}};
    bool ok = weigh_starts(ask, asked, best.starts, &best.win);
    best.weaker = best.win > 0.5;
    uint32_t low = least - 1;
    double win = 0;
    for (uint32_t high = top; ok && high - low > 1 && fabs(best.win - 0.5) > 5e-4;) {
        uint32_t middle = (low + high) / 2;
        ok = try_start(ask, asked, middle, &best, &win);
        *((win > 0.5) == best.weaker ? &high : &low) = middle;
    }
    for (uint32_t start = low > least + NEIGHBOURS ? low - NEIGHBOURS : least;
         ok && asked->game.rules.in == RULE_STRAIGHT && start <= top && start <= low + NEIGHBOURS;
         start++) {
        ok = try_start(ask, asked, start, &best, &win);
    }
    if (!ok) {
        return false;
    }
    answer_set(ask, "fair",
               json_pack("{s:[ii],s:o}", "starts", (int)best.starts[0], (int)best.starts[1], "win",
                         json_from_rounded(best.win, 5)));
    return true;
}

static void answer_turn(asking *ask, const duel_request *asked, const advice_extras *extras,
                        const duel_turn *turn)
{
    const visit_entry *entry = visit_table_entry(&turn->table, asked->state);
    advised_dart dart = {.best = entry->aim,
                         .chosen = entry->aim,
                         .unit = "win",
                         .best_worth = turn->win,
                         .more_is_better = true};
    outlook_of_state(&turn->table, asked->state, &dart.outlook);
    answer_state(ask, asked->state);
    answer_set(ask, "against", json_integer(asked->players[1].score));
    answer_set(ask, "win", json_from_rounded(turn->win, 5));
    answer_chosen_aim(ask, &dart);
    answer_set(ask, "finish", json_from_rounded(entry->finish, 5));
    darts_answer_game(ask, &asked->game);
    if (extras->details) {
        answer_sequel(ask, &(later_advice){.table = &turn->table}, asked->state, entry->aim);
    }
    answer_extras(ask, extras, &dart);
}

static bool answer(asking *ask)
{
    duel_request asked = {0};
    advice_extras extras;
    match_prospect match;
    if (!darts_read_extras(ask, &extras) || !read_request(ask, &asked) ||
        !weigh_later_legs(ask, &asked, &match)) {
        return false;
    }
    int side = 0;
    shelf_loan *loan = darts_duel_take(ask, asked.players, &asked.game, &side);
    if (!loan) {
        return false;
    }
    duel_turn *turn = duel_turn_new(loan->value, side, asked.players, asked.state);
    bool ok = turn || fail_memory(ask->why);
    if (ok) {
        answer_turn(ask, &asked, &extras, turn);
    }
    if (ok && asked.legs > 0) {
        match.this_leg = turn->win;
        answer_set(ask, "legs", json_integer(asked.legs));
        answer_set(ask, "start", json_integer(asked.starts[0]));
        if (asked.starts[1] != asked.starts[0]) {
            answer_set(ask, "against_start", json_integer(asked.starts[1]));
        }
        answer_set(ask, "match", json_from_rounded(match_win(&match), 5));
    }
    free(turn);
    shelf_return(ask->engine, loan);
    return ok && (!asked.fair || answer_fair_starts(ask, &asked));
}

const question darts_duel_question = {
    .name = "darts.duel",
    .keys = WORDS(COMMON_KEYS, "players", "darts_left", "visit_start", DART_GAME_KEYS, "legs",
                  "start", "starter", "fair", DART_EXTRA_KEYS),
    .answer = answer,
    .render = {[RENDER_TEXT] = duel_render, [RENDER_SVG] = heat_map_render},
};
