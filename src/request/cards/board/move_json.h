/* A move as JSON: {"play": 2, "target": "enemy:1"}. */
#ifndef OUTS_REQUEST_CARDS_BOARD_MOVE_JSON_H
#define OUTS_REQUEST_CARDS_BOARD_MOVE_JSON_H

#include "request/cards/board/position.h"

/* Checks a move's keys, and that it has one verb. */
bool move_json_check(const field *at);

/* A legal move of a state that is between moves. */
bool move_json_read(const field *at, const board_game *game, board_state *state, board_move *move);
json_t *move_json_write(const board_state *state, board_move move);

/* The same for a branch of an offer: {"pick": "Fireball"}. */
bool pick_json_read(const field *at, const board_position *position, const board_wait *offer,
                    uint32_t *branch);
json_t *pick_json_write(const board_wait *offer, uint32_t branch);

#endif
