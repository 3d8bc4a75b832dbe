/* What a player did or could do, as the moves that cards.play takes. */
#ifndef OUTS_FORMATS_LOGS_MOVES_H
#define OUTS_FORMATS_LOGS_MOVES_H

#include <jansson.h>

#include "formats/logs/scene.h"

/* The game names a move by the entity that acts. */
typedef struct log_action {
    int32_t entity;
    int32_t option; /* of a Choose One, from 1; or 0 */
    int32_t target; /* or 0 */
} log_action;

/* A card in hand that targets itself is traded or forged. NULL if memory ran out; JSON's null for
 * an action that no move names. */
json_t *log_move(const log_scene *scene, log_action action);

#endif
