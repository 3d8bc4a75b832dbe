/* What is known of states, by whole keys. An entry is a key and then its value, in 64-bit words.
 * Keys have one length, or else each holds its own, in words, in the lowest bits of its first word.
 * Threads may find and add at once, with no lock; all else needs the memo to itself. */
#ifndef OUTS_SEARCH_MEMO_H
#define OUTS_SEARCH_MEMO_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MEMO_OWN_LENGTHS = 0,
    MEMO_LENGTH_BITS = 13,
    MEMO_LENGTH_MASK = (1 << MEMO_LENGTH_BITS) - 1
};

typedef struct memo_form {
    uint32_t key_words; /* or MEMO_OWN_LENGTHS */
    uint32_t value_words;
    uint32_t entry_words; /* the room that is planned for each, on average if lengths differ */
} memo_form;

/* Start it as {0}, and shape it. */
typedef struct memo {
    uint64_t *words;
    _Atomic uint64_t *slots; /* half of a hash, and an entry's first word, counted from 1; or 0 */
    memo_form form;
    uint32_t capacity, word_capacity, slot_count;
    char apart[64];        /* threads write the next, and only read the rest */
    _Atomic uint64_t used; /* the entries in its high half, and their words in its low half */
} memo;

void memo_clear(memo *gone);

static inline memo_form memo_fixed_form(uint32_t key_words, uint32_t value_words)
{
    return (memo_form){key_words, value_words, key_words + value_words};
}

/* The most entries of this size that fit in so many bytes. */
uint32_t memo_fitting(uint64_t bytes, uint32_t entry_words);

static inline uint32_t memo_count(const memo *known)
{
    return (uint32_t)(known->used >> 32);
}

static inline uint32_t memo_used_words(const memo *known)
{
    return (uint32_t)known->used;
}

/* How many more entries of the planned size it can take. */
uint32_t memo_room(const memo *known);

/* Rewrites `entry` as `rewritten`; they don't overlap. */
typedef void memo_rewriter(void *context, const uint64_t *entry, uint64_t *rewritten);

/* Changes its capacity, which must hold the entries that it has, and their keys and values, which
 * may only grow. `rewrite` may be NULL if they stay as they are. False if memory ran out, and then
 * the memo can only be cleared. */
bool memo_shape(memo *known, memo_form form, uint32_t capacity, memo_rewriter *rewrite,
                void *context);

/* Drops the entries that `keep` refuses. Shape the memo before using it again. */
typedef bool memo_filter(void *context, const uint64_t *entry);
void memo_sift(memo *known, memo_filter *keep, void *context);

static inline uint32_t memo_key_words(const memo *known, const uint64_t *key)
{
    return known->form.key_words ? known->form.key_words : (uint32_t)(key[0] & MEMO_LENGTH_MASK);
}

static inline uint32_t memo_entry_words(const memo *known, const uint64_t *entry)
{
    return memo_key_words(known, entry) + known->form.value_words;
}

/* Oldest first. An entry that another has replaced is among them. */
#define MEMO_FOR_EACH(entry, known)                                                                \
    for (uint64_t * (entry) = (known)->words, *end_ = (entry) + memo_used_words(known);            \
         (entry) < end_; (entry) += memo_entry_words(known, entry))

static inline uint64_t memo_hash(const uint64_t *key, uint32_t words)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < words; i++) {
        hash = (hash ^ key[i]) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    hash *= UINT64_C(0xD6E8FEB86659FD93);
    return hash ^ hash >> 32;
}

static inline uint32_t memo_first_slot(const memo *known, uint64_t hash)
{
    return (uint32_t)((uint64_t)(uint32_t)hash * known->slot_count >> 32);
}

/* The entry that a slot holds, if it has this key. */
static inline uint64_t *memo_match(const memo *known, uint64_t slot, const uint64_t *key,
                                   uint64_t hash)
{
    if ((slot ^ hash) >> 32 || !known->words) {
        return NULL;
    }
    uint64_t *entry = known->words + ((uint32_t)slot - 1);
    for (uint32_t i = 0, words = memo_key_words(known, key); i < words; i++) {
        if (entry[i] != key[i]) {
            return NULL;
        }
    }
    return entry;
}

static inline uint64_t *memo_find(const memo *known, const uint64_t *key, uint64_t hash)
{
    for (uint32_t at = memo_first_slot(known, hash);;
         at = at + 1 < known->slot_count ? at + 1 : 0) {
        uint64_t slot = atomic_load_explicit(&known->slots[at], memory_order_acquire);
        uint64_t *entry = slot ? memo_match(known, slot, key, hash) : NULL;
        if (!slot || entry) {
            return entry;
        }
    }
}

/* Copies an entry in, in place of any with its key, and returns the copy. NULL if it is full. */
const uint64_t *memo_add(memo *known, const uint64_t *entry, uint64_t hash);

#endif
