/* Names as people type them: in any case, without accents or punctuation, or only begun. */
#ifndef OUTS_CATALOG_NAMES_H
#define OUTS_CATALOG_NAMES_H

#include "core/text.h"

enum { NAME_KEY_SIZE = 256, NAME_SHORTEST_START = 3, NAME_MOST_MATCHES = 5 };

/* What all spellings of a name share: "Al’Akir, the Windlord" gives "alakirthewindlord". */
typedef struct name_key {
    char letters[NAME_KEY_SIZE];
} name_key;

/* Returns the key's length. */
size_t name_fold(const char *name, name_key *key);

/* Parts "Name (SET)" into the name's key and the set; false if it has another shape. */
bool name_split_version(const char *typed, name_key *name, char set[NAME_KEY_SIZE]);

/* Whether it has the shape of the game's own ids, such as "CS2_029" or "HERO_08bp". */
bool name_is_game_id(const char *name);

/* Folding drops commas, but "A, B" must not pass for a card called "AB". */
bool name_has_commas_of(const char *name, const char *typed);

/* Whether `name` is all digits, as an id is. `*id` is 0 if it is too large to be one. */
bool name_is_number(const char *name, uint32_t *id);

typedef struct indexed_name {
    const char *name; /* borrowed */
    char *key;
    uint32_t value;
} indexed_name;

/* Start it as {0}, add names, and sort it before looking anything up. */
typedef struct name_index {
    indexed_name *items;
    size_t count;
    size_t capacity;
} name_index;

bool name_index_add(name_index *index, const char *name, uint32_t value, failure *why);

/* By key, and then by value. */
void name_index_sort(name_index *index);
void name_index_clear(name_index *index);

typedef struct name_range {
    const indexed_name *first;
    size_t count;
} name_range;

name_range name_index_equal(const name_index *index, const name_key *typed);

/* The names that start with `typed`; none if that is too short to mean one. */
name_range name_index_starting(const name_index *index, const name_key *typed);

/* The few different names that are most like what was typed, nearest first. Start it as {0}. */
typedef struct name_matches {
    const indexed_name *names[NAME_MOST_MATCHES];
    size_t distances[NAME_MOST_MATCHES];
    size_t count;
    bool more;
} name_matches;

void name_matches_offer(name_matches *matches, const indexed_name *offered, size_t distance);
void name_matches_add_range(name_matches *matches, name_range range);

/* Whether `key` holds `typed`, or `typed` could be a slip for it. */
bool name_is_near(const name_key *typed, const char *key, size_t *distance);

/* Offers the names that are near. */
void name_matches_add_near(name_matches *matches, const name_index *index, const name_key *typed);

/* Adds "A", "B" or "C". */
void name_matches_write(const name_matches *matches, text *out);

/* Fails, saying that `typed` could be any of them. */
bool name_matches_refuse(const name_matches *matches, const char *typed, failure *why);

#endif
