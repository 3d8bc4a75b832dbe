/* cards.odds: the chance to win this turn with the best play. */
#include "cards/counted/solve.h"
#include "render/card_odds.h"
#include "request/cards/plan_json.h"
#include "request/cards/position_json.h"
#include "request/cards/search_json.h"

static bool read_options(asking *ask, solve_options *options)
{
    const field *request = ask->request;
    return field_flag(FIELD_KEY(request, "curve"), &options->curve) &&
           field_flag(FIELD_KEY(request, "outs"), &options->outs) &&
           field_flag(FIELD_KEY(request, "plan"), &options->plan) &&
           plan_limits_from_json(ask, &options->plan_depth, &options->plan_least_chance) &&
           budget_from_json(ask, &options->budget);
}

static bool read_picture(asking *ask, solve_options *options)
{
    enum { PLAYS, OUTS, CURVE, ALL };
    const char *const *parts = WORDS("plays", "outs", "curve");
    int part = ALL;
    if (!field_choice(FIELD_KEY(ask->request, "picture"), parts, &part)) {
        return false;
    }
    options->outs |= part == OUTS;
    options->curve |= part == CURVE;
    if (part != ALL) {
        answer_set(ask, "picture", json_string(parts[part]));
    }
    return true;
}

static void write_play_name(const named_odds *play, text *out)
{
    text_printf(out, "%s%s", play->trade ? "trade " : "", play->name);
}

static json_t *named_to_json(asking *ask, const named_odds *items, uint32_t count, bool exact)
{
    json_t *object = json_object();
    for (uint32_t i = 0; i < count; i++) {
        text name = {0};
        write_play_name(&items[i], &name);
        answer_put(ask, object, text_string(&name), odds_range_to_json(&items[i].odds, exact));
        ask->out_of_memory |= name.failed;
        text_clear(&name);
    }
    return object;
}

static void answer_plays(asking *ask, const solution *solved, bool exact)
{
    if (solved->play_count > 0) {
        answer_set(ask, exact ? "plays" : "play_bounds",
                   named_to_json(ask, solved->plays, solved->play_count, exact));
        text best = {0};
        write_play_name(solved->plays, &best);
        answer_set(ask, "best", json_from_text(&best));
    }
}

static void answer_extras(asking *ask, const solve_options *options, const solution *solved,
                          bool exact)
{
    if (options->outs) {
        answer_set(ask, exact ? "outs" : "out_bounds",
                   named_to_json(ask, solved->outs, solved->out_count, exact));
    }
    if (options->curve) {
        answer_curve(ask, solved->curve, solved->curve_count, exact);
    }
    if (solved->plan) {
        bool finds = json_object_get(ask->request->value, "find") != NULL;
        answer_set(ask, "plan", plan_to_json(ask, solved->plan, finds ? "win" : "lethal"));
    }
    answer_set(ask, "states", json_integer((json_int_t)solved->states));
}

/* The goal and the deck as they were understood, so that the answer can be shown alone. */
static void answer_position(asking *ask, const position *turn)
{
    if (turn->health != POSITION_NO_LIMIT) {
        answer_set(ask, "health", json_integer(turn->health));
    }
    if (turn->find_count > 0) {
        json_t *hands = json_array();
        for (uint32_t i = 0; i < turn->find_count; i++) {
            json_t *hand = json_object();
            for (uint32_t j = 0; j < turn->finds[i].count; j++) {
                const named_count *wanted = &turn->finds[i].items[j];
                answer_put(ask, hand, wanted->name, json_integer(wanted->count));
            }
            answer_append(ask, hands, hand);
        }
        answer_set(ask, "find", hands);
    }
    json_int_t size = (json_int_t)turn->top.count + turn->bottom.count;
    for (uint32_t place = 0; place < turn->card_count; place++) {
        size += turn->cards[place].in_deck;
    }
    answer_set(ask, "deck_size", json_integer(size));
}

static bool answer(asking *ask)
{
    asked_position asked = {0};
    solve_options options = SOLVE_DEFAULTS;
    bool ok = card_asking_init(&asked.cards, ask) && read_options(ask, &options) &&
              read_picture(ask, &options) && position_from_json(&asked);
    if (ok) {
        solution solved;
        ok = cards_solve(&asked.cards.pool.turn, &options, &solved, ask->why);
        if (ok) {
            answer_searched_odds(ask, &solved.odds, solved.stop);
            answer_plays(ask, &solved, !ask->stopped_early);
            answer_extras(ask, &options, &solved, !ask->stopped_early);
            answer_position(ask, &asked.cards.pool.turn);
            position_answer_caveats(&asked);
        }
        solution_clear(&solved);
    }
    card_asking_clear(&asked.cards);
    return ok;
}

const question cards_odds_question = {
    .name = "cards.odds",
    .keys =
        WORDS(COMMON_KEYS, "health", "find", "cards", "tags", "hand", "deck", "list", "list_format",
              "gone", "top", "bottom", "draw", "mana", "board", "attack", "taunt", "powers",
              "counters", "enemy_minions", "hand_limit", "board_limit", "max_mana", "own_health",
              "fatigue", "game", "curve", "outs", PLAN_KEYS, "picture", BUDGET_KEYS),
    .answer = answer,
    .render = {[RENDER_TEXT] = card_odds_text, [RENDER_SVG] = card_odds_svg},
};
