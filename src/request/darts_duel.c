#include <stdlib.h>

#include "darts/play/duel.h"
#include "darts/play/match.h"
#include "render/advice.h"
#include "render/heat_map.h"
#include "request/darts_advice.h"

typedef struct duel_request {
    dart_game game;
    duellist players[2];
    dart_state state; /* the first player's */
    uint32_t legs;    /* 0 if this leg is all */
    uint32_t won[2];
    uint32_t start;
    uint32_t starter;
} duel_request;

static bool read_player(const asking *ask, const field *player, int who, duel_request *asked,
                        stated_skill *stated)
{
    const field *won = FIELD_KEY(player, "won");
    dart_state state;
    if (!field_object(player, WORDS("skill", "score", "opened", "won")) ||
        !field_skill(FIELD_KEY(player, "skill"), stated) ||
        !darts_read_state(player, who == 0 ? ask->request : NULL, &asked->game.rules,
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
    asked->start = likely_start(asked->players);
    if (!field_whole32(start, 2, DUEL_HIGHEST_SCORE, &asked->start) ||
        !field_whole(starter, 0, UINT64_MAX, &who)) {
        return false;
    }
    if (asked->legs == 0 && (start->value || starter->value)) {
        return field_invalid(start->value ? start : starter,
                             "is for a match, so it needs \"legs\"");
    }
    asked->starter = (uint32_t)who;
    return who <= 1 || field_invalid(starter, "must be 0 or 1: the player who began this leg");
}

static bool read_request(asking *ask, duel_request *asked)
{
    const field *players = FIELD_KEY(ask->request, "players");
    stated_skill stated[2];
    if (!darts_read_game(ask->request, &asked->game) ||
        !field_whole32(FIELD_KEY(ask->request, "legs"), 1, MATCH_MOST_LEGS, &asked->legs)) {
        return false;
    }
    if (json_array_size(players->value) != 2) {
        return field_invalid(players, "must be a list of two {\"skill\", \"score\"}, the player "
                                      "who is to throw first");
    }
    if (!read_player(ask, FIELD_ITEM(players, 0), 0, asked, &stated[0]) ||
        !read_player(ask, FIELD_ITEM(players, 1), 1, asked, &stated[1]) ||
        !read_match(ask->request, asked)) {
        return false;
    }
    for (size_t who = 0; who < 2; who++) {
        const field *player = FIELD_ITEM(players, who);
        if (!darts_find_skill(ask->engine, FIELD_KEY(player, "skill"), &stated[who])) {
            return false;
        }
        asked->players[who].skill = stated[who].skill;
    }
    if (skill_is_derived(&stated[0]) || skill_is_derived(&stated[1])) {
        answer_set(ask, "skills",
                   json_pack("[oo]", json_from_skill(&stated[0].skill),
                             json_from_skill(&stated[1].skill)));
    }
    return true;
}

typedef struct duel_wish {
    const duellist *players;
    const dart_game *game;
} duel_wish;

static bool duel_fits(const void *value, const void *wanted)
{
    const duel_wish *wish = wanted;
    return duel_covers(value, wish->players, wish->game, 0) ||
           duel_covers(value, wish->players, wish->game, 1);
}

static void release_duel(void *value)
{
    duel_free(value);
}

/* `*side` becomes the duel's number for the first player. NULL on failure. */
static shelf_loan *take_duel(asking *ask, const duellist players[2], const dart_game *game,
                             int *side)
{
    shelf_loan *loan =
        shelf_borrow(ask->engine, SHELF_DUELS, duel_fits, &(duel_wish){players, game});
    if (!loan) {
        dart_duel *duel = duel_solve(players, game, ask->watcher, ask->why);
        if (!duel) {
            return NULL;
        }
        loan = shelf_add(ask->engine, SHELF_DUELS, duel, release_duel);
    }
    if (!loan) {
        (void)fail_memory(ask->why);
        return NULL;
    }
    *side = duel_covers(loan->value, players, game, 0) ? 0 : 1;
    return loan;
}

/* The legs to come. Their duel usually holds the leg in play too, so it is solved first. */
static bool weigh_later_legs(asking *ask, const duel_request *asked, dart_match *match)
{
    *match = (dart_match){.began_this_leg = asked->starter == 0};
    duellist fresh[3];
    for (int who = 0; who < 2; who++) {
        match->legs_needed[who] = (int)(asked->legs - asked->won[who]);
        fresh[who] = (duellist){asked->players[who].skill, (int)asked->start,
                                asked->game.rules.in == RULE_STRAIGHT};
    }
    if (match->legs_needed[0] + match->legs_needed[1] <= 2) {
        return true;
    }
    fresh[2] = fresh[0];
    int side = 0;
    shelf_loan *loan = take_duel(ask, fresh, &asked->game, &side);
    if (!loan) {
        return false;
    }
    match->throwing_first = duel_win(loan->value, side, fresh);
    match->throwing_second = 1 - duel_win(loan->value, 1 - side, fresh + 1);
    shelf_return(ask->engine, loan);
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
    dart_match match;
    if (!darts_read_extras(ask, &extras) || !read_request(ask, &asked) ||
        !weigh_later_legs(ask, &asked, &match)) {
        return false;
    }
    int side = 0;
    shelf_loan *loan = take_duel(ask, asked.players, &asked.game, &side);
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
        answer_set(ask, "start", json_integer(asked.start));
        answer_set(ask, "match", json_from_rounded(match_win(&match), 5));
    }
    free(turn);
    shelf_return(ask->engine, loan);
    return ok;
}

const question darts_duel_question = {
    .name = "darts.duel",
    .keys = WORDS(COMMON_KEYS, "players", "darts_left", "visit_start", DART_RULE_KEYS, "radii",
                  "legs", "start", "starter", DART_EXTRA_KEYS),
    .answer = answer,
    .render = {[RENDER_TEXT] = duel_render, [RENDER_SVG] = heat_map_render},
};
