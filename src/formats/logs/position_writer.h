/* What position.c, which writes the sides, shares with position_cards.c, which writes each card. */
#ifndef OUTS_FORMATS_LOGS_POSITION_WRITER_H
#define OUTS_FORMATS_LOGS_POSITION_WRITER_H

#include "formats/logs/position.h"

/* Collects failures, so that a position is written in one piece and checked once. */
typedef struct writer {
    const log_scene *scene;
    bool failed;
} writer;

static inline void put(writer *out, json_t *object, const char *key, json_t *value)
{
    out->failed |= json_object_set_new_nocheck(object, key, value) != 0;
}

static inline void put_number(writer *out, json_t *object, const char *key, int64_t number)
{
    put(out, object, key, json_integer(number));
}

static inline void put_unless_0(writer *out, json_t *object, const char *key, int64_t number)
{
    if (number > 0) {
        put_number(out, object, key, number);
    }
}

static inline void append(writer *out, json_t *list, json_t *value)
{
    out->failed |= json_array_append_new(list, value) != 0;
}

static inline int64_t tag(const log_entity *entity, log_tag which)
{
    return entity->tags[which];
}

static inline int64_t at_least_0(int64_t number)
{
    return number > 0 ? number : 0;
}

json_t *log_write_board_card(writer *out, const log_entity *minion, bool yours);
json_t *log_write_hand_card(writer *out, const log_entity *card);
json_t *log_write_weapon(writer *out, const log_entity *weapon);
json_t *log_write_power(writer *out, const log_side *side);
json_t *log_write_secrets(writer *out, const log_row *secrets);

/* Leaves out those that `lender`, which may be NULL, has. */
json_t *log_write_keywords(writer *out, const log_entity *entity, const log_entity *lender);

/* Adds to the entry's list those that are on `holder` and, unless it is 0, belong to `player`. */
void log_put_enchantments(writer *out, json_t *entry, int32_t holder, int32_t player);

/* Those that it has made this turn, less those that it was given back. */
int64_t log_attacks_of(const log_entity *character);

#endif
