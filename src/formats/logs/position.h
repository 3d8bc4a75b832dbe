/* A game's entities as a position, in the shape that cards.lethal and cards.play take. */
#ifndef OUTS_FORMATS_LOGS_POSITION_H
#define OUTS_FORMATS_LOGS_POSITION_H

#include <jansson.h>

#include "formats/logs/scene.h"

/* Until log_position_settle, `you.deck` is a list that holds an entity's number for each card that
 * is still face down. NULL if memory ran out. */
json_t *log_position(const log_scene *scene);

/* Names those cards by what the log has shown of them since. False if memory ran out. */
bool log_position_settle(json_t *position, const log_table *table);

json_t *log_card_in_hand(const log_scene *scene, const log_entity *card);

/* Adds to one count of a {card: count} object. False if memory ran out. */
bool log_count_card(json_t *counts, const char *card, json_int_t more);

#endif
