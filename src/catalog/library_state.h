/* The inside of a card_library, for its own files, and for the tools and tests of card data. */
#ifndef OUTS_CATALOG_LIBRARY_STATE_H
#define OUTS_CATALOG_LIBRARY_STATE_H

#include <stdatomic.h>

#include "catalog/card_entries.h"
#include "catalog/library.h"
#include "catalog/names.h"
#include "catalog/text/grammar.h"
#include "core/parallel.h"

enum { LIBRARY_MOST_VERSIONS = 256 };

/* What finds a card. All are filled in at the start, so it holds as little as it can. */
typedef struct card_link {
    const char *id;        /* for a built-in card, also its row of the table */
    uint32_t next_by_name; /* the next card in this one's bucket, plus 1; 0 at the end */
    uint32_t next_by_dbf_id;
} card_link;

/* What tells the versions of a name apart. */
typedef struct listing {
    indexed_name name; /* its value is the dbfId */
    const char *set;
    bool collectible;
    bool overridden; /* the file has a card with this dbfId */
} listing;

/* What is read of a card on first use. Until then its memory is not touched. */
typedef struct card_cache {
    listing listed;
    printed_card facts;
    _Atomic(const board_card *) card;
    atomic_bool has_listing;
    atomic_bool has_facts;
} card_cache;

/* All that changes after the start. Who holds `cards_guard` may take `facts_guard`. */
typedef struct library_cache {
    lock facts_guard; /* for listings too */
    char *next_key;   /* in room that was set aside for every built-in name's */
    lock cards_guard; /* for all below */
    arena memory;
    const grammar *rules;
    card_list pools[2];
    card_cache cards[];
} library_cache;

struct card_library {
    card_link *links; /* the built-in cards, and then the file's, each part in the order of ids */
    uint32_t count;
    uint32_t built_in_count;
    uint32_t *name_buckets;
    uint32_t *dbf_id_buckets;
    json_t *file;
    const json_t **records; /* for the file's cards */
    card_entries entries;
    card_source source;
    char *keys;
    arena memory;
    library_cache *cache;
};

/* While a library is made. The first returns the length of the name's key. */
size_t library_add_link(card_library *cards, const char *id, const char *name, uint32_t dbf_id,
                        name_key *key);
bool library_add_file(card_library *cards, failure *why);

const listing *library_listing(const card_library *cards, uint32_t index);

/* These two are quicker than a listing, for passing over most cards. */
const char *library_name(const card_library *cards, uint32_t index);
const char *library_set(const card_library *cards, uint32_t index);

/* The file's record of a card; NULL for a built-in one. */
const json_t *library_record(const card_library *cards, uint32_t index);

/* The indexes of the cards of one name, the one that the name means first. Returns their count. */
uint32_t library_versions(const card_library *cards, const char *name_key_letters,
                          uint32_t found[LIBRARY_MOST_VERSIONS]);

/* At most `most` of the cards whose id starts so, the file's first. Returns their count. */
uint32_t library_with_id_prefix(const card_library *cards, const char *prefix, uint32_t *found,
                                uint32_t most);

/* As library_lookup, but only for a whole name or an id; CARD_NOT_FOUND if there is none. */
uint32_t library_find_exactly(const card_library *cards, const char *typed, card_preference wanted);

/* Whether the card is of one of `types`, and is one that a part of a name may mean. */
bool library_may_mean(const card_library *cards, uint32_t index, uint32_t types);

name_matches library_names_starting(const card_library *cards, const name_key *key,
                                    card_preference wanted);
void library_add_names_near(const card_library *cards, const name_key *key, uint32_t types,
                            name_matches *matches);

/* Adds "; that card's sets are CORE, LEGACY", or nothing if no card has the name. */
void library_write_sets(const card_library *cards, const name_key *name, text *out);

/* As library_write_key. With `name_taken`, not the name alone. */
void library_write_version(const card_library *cards, uint32_t index, card_preference wanted,
                           bool name_taken, text *out);

/* The index of the card that `[reference]` means in the notation, or CARD_NOT_FOUND. */
uint32_t library_find_reference(const card_library *cards, const char *reference);

uint32_t library_wording(const card_library *cards, uint32_t index);

/* The card's entry of card data, or NULL. */
const card_entry *library_entry(const card_library *cards, uint32_t index);

/* For a text that is no card's of the library. NULL if memory ran out. */
const grammar *library_grammar(const card_library *cards);
card_oracle library_oracle(const card_library *cards);

/* What the grammar makes of the card, whether or not it has an entry. NULL if memory ran out. */
ability_node *library_parsed_tree(const card_library *cards, uint32_t index, arena *memory);

#endif
