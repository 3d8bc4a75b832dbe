/* The entities that are in the game at one moment, sorted into their places. */
#ifndef OUTS_FORMATS_LOGS_SCENE_H
#define OUTS_FORMATS_LOGS_SCENE_H

#include "formats/logs/deeds.h"

enum { LOG_MOST_IN_ROW = 20, LOG_MOST_IN_DECK = 250, LOG_MOST_ENCHANTMENTS = 1000 };

typedef struct log_row {
    const log_entity *items[LOG_MOST_IN_ROW];
    size_t count;
} log_row;

typedef struct log_side {
    int32_t number;                                   /* of the player */
    const log_entity *player, *hero, *weapon, *power; /* the last two may be NULL */
    log_row hand, board, secrets;                     /* from the left */
    const log_entity *deck[LOG_MOST_IN_DECK];
    size_t deck_count;
} log_side;

typedef struct log_scene {
    const log_table *table;
    const log_deeds *deeds;
    log_side you, enemy;
    const log_entity *enchantments[LOG_MOST_ENCHANTMENTS];
    size_t enchantment_count;
} log_scene;

/* `you` is the player whose turn it is. Fails if a zone is past its limit. */
bool log_scene_read(log_scene *scene, const log_table *table, const log_deeds *deeds, failure *why);

bool log_scene_shows_hand(const log_scene *scene);

/* From 1; 0 if the entity is not in the row. */
size_t log_row_place(const log_row *row, int32_t id);

#endif
