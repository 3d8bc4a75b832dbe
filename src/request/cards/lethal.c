/* cards.lethal: the chance to win this turn on a Hearthstone board, and the line that has it. */
#include "request/cards/lethal.h"

#include <stdlib.h>

#include "cards/board/wording.h"
#include "render/hearthstone.h"
#include "request/cards/board/arrows.h"
#include "request/cards/board/move_json.h"
#include "request/cards/board/plan_json.h"
#include "request/cards/search_json.h"

static bool read_options(asking *ask, lethal_options *options)
{
    const field *request = ask->request;
    bool ok = field_flag(FIELD_KEY(request, "moves"), &options->moves) &&
              field_flag(FIELD_KEY(request, "outs"), &options->outs) &&
              field_flag(FIELD_KEY(request, "curve"), &options->curve) &&
              field_flag(FIELD_KEY(request, "damage"), &options->damage) &&
              field_flag(FIELD_KEY(request, "plan"), &options->plan) &&
              plan_limits_from_json(ask, &options->plan_depth, &options->plan_least_chance) &&
              budget_from_json(ask, &options->budget);
    options->plan |= ask->render == RENDER_SVG;
    return ok;
}

static json_t *words_of(const board_position *position, board_move move)
{
    text words = {0};
    wording_add_move(&words, &position->game, position->state, move);
    return json_from_text(&words);
}

static void answer_moves(const board_position *position, const lethal_solution *solved, bool exact)
{
    asking *ask = position->ask;
    json_t *moves = json_array();
    for (uint32_t i = 0; i < solved->move_count; i++) {
        const move_odds *first = &solved->moves[i];
        json_t *row = json_pack("{soso}", "move", move_json_write(position->state, first->move),
                                "words", words_of(position, first->move));
        answer_put(ask, row, exact ? "odds" : "lower", json_from_fraction(first->odds.lower));
        if (!exact) {
            answer_put(ask, row, "upper", json_from_fraction(first->odds.upper));
        }
        answer_append(ask, moves, row);
    }
    answer_set(ask, "moves", moves);
}

static void answer_extras(const board_position *position, const lethal_options *options,
                          const lethal_solution *solved)
{
    asking *ask = position->ask;
    bool exact = solved->stop == SEARCH_FINISHED;
    if (options->moves) {
        answer_moves(position, solved, exact);
    }
    if (options->outs) {
        json_t *outs = json_object();
        for (uint32_t i = 0; i < solved->out_count; i++) {
            answer_put(ask, outs, solved->outs[i].card->name,
                       odds_range_to_json(&solved->outs[i].odds, exact));
        }
        answer_set(ask, exact ? "outs" : "out_bounds", outs);
    }
    if (options->curve) {
        answer_curve(ask, solved->curve, solved->curve_count, exact);
    }
    if (options->damage) {
        json_t *damage = json_pack("{sisisb}", "sure", solved->sure_damage, "possible",
                                   solved->possible_damage, "exact", solved->damage_is_exact);
        if (solved->damage_plan) {
            answer_put(ask, damage, "plan",
                       board_plan_to_json(position, solved->damage_plan, NULL));
        }
        answer_set(ask, "damage", damage);
        ask->stopped_early |= !solved->damage_is_exact;
    }
    if (solved->plan) {
        answer_set(ask, "plan", board_plan_to_json(position, solved->plan, "Lethal."));
    }
}

static json_t *names_to_json(asking *ask, const card_names *names)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < names->count; i++) {
        answer_append(ask, list, json_string(names->cards[i]->name));
    }
    return list;
}

/* "A, B and C", or "A, B, C and others". */
static void add_names(text *out, const card_names *names)
{
    enum { MOST_NAMED = 3 };
    for (uint32_t i = 0; i < names->count && i <= MOST_NAMED; i++) {
        text_add(out, i == 0 ? "" : i + 1 == names->count || i == MOST_NAMED ? " and " : ", ");
        text_add(out, i < MOST_NAMED || i + 1 == names->count ? names->cards[i]->name : "others");
    }
}

static bool may_have_odds_below_1(const lethal_options *options, const lethal_solution *solved)
{
    return mpq_cmp_ui(solved->odds.lower, 1, 1) < 0 || options->moves || options->outs ||
           options->curve || options->damage;
}

static void add_warnings(const board_position *position, const lethal_caveats *caveats,
                         bool may_be_higher)
{
    asking *ask = position->ask;
    text words = {0};
    if (position->state->sides[ENEMY].hidden_secrets > 0) {
        answer_append(ask, position->warnings,
                      json_string("the odds take no account of the enemy's unknown Secrets"));
    }
    if (may_be_higher && caveats->pool_askers.count > 0) {
        add_names(&words, &caveats->pool_askers);
        text_add(&words,
                 " may create cards that are not fully modelled, so the odds may be higher");
        answer_append(ask, position->warnings, json_from_text(&words));
    }
    if (may_be_higher && caveats->blind.count > 0) {
        text_add(&words, "the position does not tell all that is needed for ");
        add_names(&words, &caveats->blind);
        text_add(&words, ", so the odds may be higher");
        answer_append(ask, position->warnings, json_from_text(&words));
    }
    if (caveats->plan_is_short) {
        answer_append(
            ask, position->warnings,
            json_string("the budget ran out during the plan, so it may leave out some wins"));
    }
    if (caveats->deck_askers.count > 0) {
        text_add(&words,
                 "a card with more copies in the deck is taken to be likelier to show for ");
        add_names(&words, &caveats->deck_askers);
        text_add(&words, "; if each is as likely, the odds ");
        text_add(&words, caveats->other_rule_is_known ? "are " : "may differ");
        if (caveats->other_rule_is_known) {
            text_add_fraction(&words, caveats->by_other_rule);
        }
        answer_append(ask, position->warnings, json_from_text(&words));
    }
}

static void answer_caveats(const board_position *position, const lethal_caveats *caveats,
                           bool may_be_higher)
{
    asking *ask = position->ask;
    json_t *unmodelled = names_to_json(ask, &caveats->unmodelled);
    if (position->unknown_start) {
        board_note_name(position->unknown_start, unmodelled);
    }
    bool no_bound = caveats->in_force.count > 0 || position->unknown_start ||
                    position->state->sides[ENEMY].hidden_secrets > 0;
    bool at_least = caveats->unmodelled.count + caveats->partial.count +
                        caveats->pool_askers.count + caveats->blind.count >
                    0;
    answer_set(ask, "unmodelled", unmodelled);
    answer_set(ask, "partial", names_to_json(ask, &caveats->partial));
    answer_set(ask, "at_least", json_boolean(at_least));
    answer_set(ask, "no_bound", json_boolean(no_bound));
    add_warnings(position, caveats, may_be_higher);
    answer_set(ask, "warnings", json_incref(position->warnings));
}

/* The goal and the deck as they were understood, so that the answer can be shown alone. */
static void answer_position(const board_position *position)
{
    asking *ask = position->ask;
    const board_state *state = position->state;
    answer_set(ask, "health", json_integer(entity_health(&state->entities[ENEMY])));
    if (!json_object_get(json_object_get(ask->request->value, "enemy"), "health")) {
        answer_set(ask, "assumed_health", json_true());
    }
    answer_set(ask, "armor", json_integer(state->sides[ENEMY].armor));
    answer_set(ask, "deck_size", json_integer(board_deck_size(state, YOU)));
    answer_set(ask, "format", json_string(position->wild ? "wild" : "standard"));
}

static bool answer_solution(const board_position *position, const lethal_options *options,
                            const lethal_solution *solved)
{
    asking *ask = position->ask;
    answer_searched_odds(ask, &solved->odds, solved->stop);
    if (solved->has_best) {
        answer_set(ask, "best", move_json_write(position->state, solved->best));
        answer_set(ask, "best_words", words_of(position, solved->best));
    }
    answer_extras(position, options, solved);
    answer_set(ask, "states", json_integer((json_int_t)solved->states));
    answer_position(position);
    answer_caveats(position, &solved->caveats, may_have_odds_below_1(options, solved));
    return ask->render != RENDER_SVG || answer_arrows(position);
}

bool lethal_answer(asking *ask)
{
    board_position *position = calloc(1, sizeof *position);
    if (!position) {
        return fail_memory(ask->why);
    }
    lethal_options options = LETHAL_DEFAULTS;
    bool ok = board_position_read(position, ask, ask->request) && read_options(ask, &options);
    if (ok) {
        lethal_solution solved;
        ok = lethal_solve(&position->game, position->state, &options, &solved, ask->why) &&
             answer_solution(position, &options, &solved);
        lethal_solution_clear(&solved);
    }
    board_position_clear(position);
    free(position);
    return ok;
}

const question cards_lethal_question = {
    .name = "cards.lethal",
    .keys = WORDS(COMMON_KEYS, BOARD_POSITION_KEYS, "moves", "outs", "curve", "damage", PLAN_KEYS,
                  BUDGET_KEYS),
    .answer = lethal_answer,
    .render = {[RENDER_TEXT] = lethal_text, [RENDER_SVG] = lethal_svg},
};
