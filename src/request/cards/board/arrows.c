#include "request/cards/board/arrows.h"

#include <stdlib.h>

#include "request/cards/board/move_json.h"

typedef struct tracer {
    board_state state;
    board_wait wait;
    entity_set original; /* the slots that still hold what the first position had there */
} tracer;

static void put_place(const board_position *position, const tracer *trace, json_t *arrow,
                      const char *key, uint32_t slot)
{
    const board_state *first = position->state;
    if (!set_has(&trace->original, slot) || first->entities[slot].zone > IN_HAND) {
        return;
    }
    const entity *one = &first->entities[slot];
    const char *side = one->side == YOU ? "you" : "enemy";
    json_t *place = NULL;
    if (one->zone == IN_HAND) {
        place = json_sprintf("hand:%d", (int)board_place_in_hand(first, slot) + 1);
    } else if (slot <= ENEMY || entity_type(one) == LABEL_POWER) {
        place = json_string(slot <= ENEMY ? side : "power");
    } else {
        place = json_sprintf("%s:%d", side, one->place + 1);
    }
    answer_put(position->ask, arrow, key, place);
}

bool answer_arrows(const board_position *position)
{
    asking *ask = position->ask;
    tracer *trace = malloc(sizeof *trace);
    if (!trace) {
        return fail_memory(ask->why);
    }
    json_t *shown = json_object();
    json_t *arrows = json_array();
    board_position_write(position, position->state, shown);
    board_state_copy(&trace->state, position->state);
    trace->original = position->state->used;
    failure unused;
    const field *steps =
        FIELD_ROOT(json_object_get(json_object_get(ask->answer, "plan"), "steps"), &unused);
    bool settled = true;
    for (size_t i = 0; i < json_array_size(steps->value); i++) {
        const field *step = FIELD_ITEM(steps, i);
        json_t *arrow = json_pack("{sO}", "words", json_object_get(step->value, "words"));
        board_move move;
        settled = settled && trace->state.result == RESULT_OPEN &&
                  move_json_read(FIELD_KEY(step, "move"), &position->game, &trace->state, &move);
        if (settled) {
            put_place(position, trace, arrow, "from", move.actor);
            put_place(position, trace, arrow, "to", move.target);
            board_start_move(&trace->state, move);
            settled = !board_advance(&position->game, &trace->state, &trace->wait);
            trace->original = set_both(trace->original, trace->state.used);
        }
        answer_append(ask, arrows, arrow);
    }
    answer_set(ask, "position", shown);
    answer_set(ask, "arrows", arrows);
    free(trace);
    return true;
}
