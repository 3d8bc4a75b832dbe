/* A board's plan as JSON: a tree of lines, each of which runs until it ends or chance forks. */
#ifndef OUTS_REQUEST_CARDS_BOARD_PLAN_JSON_H
#define OUTS_REQUEST_CARDS_BOARD_PLAN_JSON_H

#include "cards/board/solver/lethal.h"
#include "request/cards/board/position.h"

/* `win` is the sentence that ends a line which wins, or NULL for none. */
json_t *board_plan_to_json(const board_position *position, const plan_step *root, const char *win);

#endif
