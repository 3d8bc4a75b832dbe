/* One game's entities as they stand now, and the little of their past that a position needs. */
#ifndef OUTS_FORMATS_LOGS_ENTITIES_H
#define OUTS_FORMATS_LOGS_ENTITIES_H

#include "core/failure.h"
#include "formats/logs/tags.h"

enum { LOG_MOST_ENTITIES = 50000, LOG_CARD_SIZE = 80, LOG_GAME_ENTITY = 1 };

/* What a reconnect or a rewind, which restate every tag, must not lose. */
typedef struct entity_past {
    char first_card[LOG_CARD_SIZE]; /* what it was when the log first showed it */
    int32_t deck_owner;             /* the player whose starting deck held it, or 0 */
    bool left_deck;
    uint32_t order;  /* when it last came into play, counted in arrivals */
    int32_t arrived; /* the turn in which it came into its zone, or changed sides */
    bool spent;      /* its Spellburst or Frenzy */
} entity_past;

typedef struct log_entity {
    int32_t id;
    bool hidden;              /* shown once, and then turned face down */
    char card[LOG_CARD_SIZE]; /* empty until it is shown */
    int32_t tags[TAG_DROPPED];
    entity_past past;
} log_entity;

/* Start it as {0}. */
typedef struct log_table {
    log_entity **by_id;
    size_t size;
    int32_t players[2]; /* their entities, by player number less 1; 0 until they are named */
    uint32_t arrivals;
} log_table;

void log_table_clear(log_table *table);

/* An entity that the log has not named reads as one with no card and no tags. */
const log_entity *log_table_get(const log_table *table, int32_t id);

/* The entity, which is made if it is new. NULL on failure. */
log_entity *log_table_touch(log_table *table, int32_t id, failure *why);

/* `number` is 1 or 2. */
const log_entity *log_table_player(const log_table *table, int32_t number);
const log_entity *log_table_hero(const log_table *table, int32_t player);

/* The player whose turn it is. */
int32_t log_table_mover(const log_table *table);
int32_t log_table_turn(const log_table *table);

void log_table_set(log_table *table, log_entity *entity, log_tag tag, int32_t value);

/* An empty `card` changes nothing. */
bool log_entity_show(log_entity *entity, log_span card, failure *why);

static inline bool log_entity_in_view(const log_entity *entity)
{
    return entity->card[0] != '\0' && !entity->hidden;
}

/* Whether it did not start in the deck of the player who has it. */
static inline bool log_entity_is_created(const log_entity *entity)
{
    return entity->past.deck_owner != entity->tags[TAG_CONTROLLER];
}

#endif
