/* What has happened in a game that no tag keeps, but that some cards ask about. */
#ifndef OUTS_FORMATS_LOGS_DEEDS_H
#define OUTS_FORMATS_LOGS_DEEDS_H

#include <jansson.h>

#include "formats/logs/entities.h"

enum { LOG_MOST_DEEDS = 5000 };

typedef enum deed_kind { DEED_PLAYED, DEED_DIED, DEED_DISCARDED } deed_kind;

typedef struct log_deed {
    deed_kind kind;
    int32_t entity, player, turn;
    bool created;
    json_t *card; /* NULL while it is face down */
} log_deed;

typedef struct log_tally {
    int64_t hero_attacks, minion_attacks, forges, weapons_equipped, health_changes;
    int64_t earlier_self_damage, self_damage; /* in their turns before this one, and in it */
    int64_t elemental_turns;
    bool played_elemental;        /* in their latest turn */
    int32_t armor_turn;           /* the last in which their Armor changed */
    int32_t this_turn, last_turn; /* the numbers of their latest two turns */
} log_tally;

/* Start it as {0}. */
typedef struct log_deeds {
    log_deed *items;
    size_t count, capacity;
    log_tally tallies[2]; /* by player number less 1 */
    int32_t in_play;      /* the card that was last played */
} log_deeds;

void log_deeds_clear(log_deeds *deeds);
void log_deeds_begin_turn(log_deeds *deeds, const log_table *table);

/* A block of this type begins, in which the entity acts. */
bool log_deeds_note_block(log_deeds *deeds, const log_table *table, int32_t type, int32_t id,
                          failure *why);

/* The entity's tag is about to take this value. */
bool log_deeds_note_change(log_deeds *deeds, const log_table *table, const log_entity *entity,
                           log_tag tag, int32_t value, failure *why);

/* A Rewind undoes all that the last card did. */
void log_deeds_rewind(log_deeds *deeds);

/* One player's deeds of one kind, as a position lists them. NULL if memory ran out. */
json_t *log_deeds_list(const log_deeds *deeds, const log_table *table, deed_kind kind,
                       int32_t player);

#endif
