/* HearthstoneJSON's files, and the facts in their records. */
#ifndef OUTS_CATALOG_CARD_RECORD_H
#define OUTS_CATALOG_CARD_RECORD_H

#include <jansson.h>

#include "cards/ability/printed_card.h"
#include "core/failure.h"

enum { CATALOG_MOST_BYTES = 32 << 20, CATALOG_MOST_CARDS = 100000, CATALOG_LONGEST_NAME = 190 };

/* A new list of records, each an object with a dbfId whose name, set and text are strings if they
 * are there. NULL on failure. */
json_t *catalog_file_read(const char *bytes, size_t length, failure *why);

/* False for a file that says of no card whether it is collectible, so that all are. */
bool catalog_file_marks_collectible(const json_t *file);

/* NULL if the key is absent or holds no string. */
const char *record_string(const json_t *record, const char *key);

/* 0 if the key is absent or holds no such number. */
uint32_t record_whole(const json_t *record, const char *key);

/* Fills in the numbers, the type, the labels and the keywords. */
void record_read_facts(const json_t *record, printed_card *facts);

/* HearthstoneJSON leaves out some of the game's tags. Adds those that `known` has. */
void record_add_unlisted_labels(const printed_card *known, printed_card *facts);

/* Of the versions of a name, the one of the lowest rank is meant. */
typedef enum set_rank {
    RANK_CORE,
    RANK_OWN_SET,
    RANK_REPRINT,
    RANK_PLACEHOLDER,
    RANK_VANILLA,
    RANK_HERO_SKIN,
    SET_RANKS
} set_rank;

set_rank rank_of_set(const char *set);

#endif
