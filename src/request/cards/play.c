/* cards.play: makes a line of moves on a Hearthstone board, by the rules alone. */
#include <stdlib.h>

#include "cards/board/outcomes.h"
#include "cards/board/wording.h"
#include "formats/move_text.h"
#include "render/hearthstone.h"
#include "request/cards/board/move_json.h"

enum { MOST_MOVES_IN_A_LINE = 1000, MOST_LISTED_MOVES = 300000 };

typedef struct replay {
    board_position position;
    board_state state;
    board_wait wait;
    outcome_list outcomes;
    json_t *words; /* of the line's moves */
    size_t listed;
    board_move moves[BOARD_MOST_MOVES];
} replay;

/* Starts the move, or answers the offer. */
static bool start(replay *line, const field *at)
{
    board_state *state = &line->state;
    const board_game *game = &line->position.game;
    text words = {0};
    if (state->result != RESULT_OPEN) {
        return field_invalid(at, "the %s is over", state->result == RESULT_OVER ? "turn" : "game");
    }
    if (board_advance(game, state, &line->wait)) {
        uint32_t branch = 0;
        if (!pick_json_read(at, &line->position, &line->wait, &branch)) {
            return false;
        }
        wording_add_branch(&words, state, &line->wait, branch);
        board_answer(state, branch);
    } else {
        board_move move;
        if (!move_json_read(at, game, state, &move)) {
            return false;
        }
        wording_add_move(&words, game, state, move);
        board_start_move(state, move);
    }
    answer_append(line->position.ask, line->words, json_from_text(&words));
    return true;
}

static bool make_move(replay *line, const field *at, bool is_last)
{
    const field *outcome = FIELD_KEY(at, "outcome");
    uint32_t chosen = 1;
    outcomes_clear(&line->outcomes);
    if (!move_json_check(at) || !field_whole32(outcome, 1, UINT32_MAX, &chosen) ||
        !start(line, at)) {
        return false;
    }
    if (!outcomes_find_or_pause(&line->position.game, &line->state, &line->outcomes, at->why)) {
        return field_fail(at);
    }
    size_t count = line->outcomes.count;
    if (chosen > count) {
        return field_invalid(outcome, "is %u, but the move has %zu", (unsigned)chosen, count);
    }
    if (!is_last && !outcome->value && count > 1) {
        return field_invalid(
            at, "chance forks here, so the move needs an \"outcome\" from 1 to %zu", count);
    }
    outcome_unpack(&line->outcomes.items[chosen - 1], &line->state);
    return true;
}

static void put_choices(replay *line, json_t *object)
{
    asking *ask = line->position.ask;
    const board_game *game = &line->position.game;
    board_state *state = &line->state;
    json_t *legal = json_array();
    json_t *legal_words = json_array();
    bool offers = state->result == RESULT_OPEN && board_advance(game, state, &line->wait);
    uint32_t count = offers ? line->wait.count
                     : state->result == RESULT_OPEN
                         ? board_legal_moves(game, state, true, line->moves)
                         : 0;
    json_t *offer = offers ? json_array() : NULL;
    for (uint32_t i = 0; i < count; i++) {
        text words = {0};
        if (offers) {
            answer_append(ask, offer, json_string(wait_card(&line->wait, i)->name));
            answer_append(ask, legal, pick_json_write(&line->wait, i));
            wording_add_branch(&words, state, &line->wait, i);
        } else {
            answer_append(ask, legal, move_json_write(state, line->moves[i]));
            wording_add_move(&words, game, state, line->moves[i]);
        }
        answer_append(ask, legal_words, json_from_text(&words));
    }
    line->listed += count;
    answer_put(ask, object, "legal", legal);
    answer_put(ask, object, "legal_words", legal_words);
    if (offers) {
        answer_put(ask, object, "offer", offer);
    }
    if (offers && line->wait.kind == WAIT_CHANCE) {
        answer_put(ask, object, "by_chance", json_true());
    }
}

static bool put_outcomes(replay *line, json_t *unmodelled)
{
    static const char *const results[] = {
        [RESULT_WIN] = "win", [RESULT_LOSS] = "loss", [RESULT_OVER] = "over"};
    asking *ask = line->position.ask;
    json_t *outcomes = json_array();
    answer_set(ask, "outcomes", outcomes);
    for (size_t i = 0; i < line->outcomes.count && !ask->out_of_memory; i++) {
        const board_outcome *outcome = &line->outcomes.items[i];
        outcome_unpack(outcome, &line->state);
        if (line->state.result == RESULT_CUT_OFF) {
            return fail_limit(ask->why, "the move sets off a loop, or makes more cards or larger "
                                        "numbers than a board can hold");
        }
        json_t *object = json_pack("{soss}", "chance", json_from_fraction(outcome->chance), "words",
                                   text_string(&outcome->words));
        if (line->state.result != RESULT_OPEN) {
            answer_put(ask, object, "result", json_string(results[line->state.result]));
        }
        board_position_write(&line->position, &line->state, object);
        put_choices(line, object);
        answer_append(ask, outcomes, object);
        if (line->state.unknown_card) {
            board_note_name(line->state.unknown_card, unmodelled);
        }
        if (line->listed > MOST_LISTED_MOVES) {
            return fail_limit(ask->why,
                              "the move's %zu outcomes have more than %d legal moves in all",
                              line->outcomes.count, MOST_LISTED_MOVES);
        }
    }
    return true;
}

static bool play_line(replay *line, const field *moves)
{
    asking *ask = line->position.ask;
    const board_state *first = line->position.state;
    size_t count = json_array_size(moves->value);
    board_state_copy(&line->state, first);
    bool ok = field_list(moves, MOST_MOVES_IN_A_LINE) &&
              outcomes_find(&line->position.game, first, MOST_OUTCOMES, &line->outcomes, ask->why);
    for (size_t i = 0; ok && i < count; i++) {
        ok = make_move(line, FIELD_ITEM(moves, i), i + 1 == count);
    }
    json_t *unmodelled = json_array();
    json_t *partial = json_array();
    FOR_EACH_SLOT(slot, first->used)
    {
        if (!entity_in_history(&first->entities[slot])) {
            board_note_status(first->entities[slot].card, unmodelled, partial);
        }
    }
    answer_set(ask, "format", json_string(line->position.wild ? "wild" : "standard"));
    answer_set(ask, "line_words", json_incref(line->words));
    ok = ok && put_outcomes(line, unmodelled);
    answer_set(ask, "unmodelled", unmodelled);
    answer_set(ask, "partial", partial);
    answer_set(ask, "warnings", json_incref(line->position.warnings));
    return ok;
}

static bool answer(asking *ask)
{
    replay *line = calloc(1, sizeof *line);
    if (!line) {
        return fail_memory(ask->why);
    }
    line->words = json_array();
    field moves = *FIELD_KEY(ask->request, "line");
    bool typed = json_is_string(moves.value);
    bool ok = board_position_read(&line->position, ask, ask->request);
    moves.value =
        ok && typed ? move_text_read(json_string_value(moves.value), MOST_MOVES_IN_A_LINE, ask->why)
                    : json_incref(moves.value);
    ok = ok && (!typed || moves.value || field_fail(&moves)) && play_line(line, &moves);
    json_decref(moves.value);
    outcomes_clear(&line->outcomes);
    board_position_clear(&line->position);
    json_decref(line->words);
    free(line);
    return ok;
}

const question cards_play_question = {
    .name = "cards.play",
    .keys = WORDS(COMMON_KEYS, BOARD_POSITION_KEYS, "line"),
    .answer = answer,
    .render = {[RENDER_TEXT] = play_text},
};
