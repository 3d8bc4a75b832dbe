/* What is known of states, by whole keys. An entry is a key and then its value, in 64-bit words.
 * Threads may find and add at once, with no lock; all else needs the memo to itself. */
#ifndef OUTS_CARDS_SEARCH_MEMO_H
#define OUTS_CARDS_SEARCH_MEMO_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start it as {0}, and shape it. */
typedef struct memo {
    uint64_t *entries;
    _Atomic uint64_t *slots; /* half of a hash, and an entry's number from 1; or 0 */
    uint32_t key_words, entry_words;
    uint32_t capacity, slot_count;
    char apart[64]; /* threads write the count, and only read the rest */
    _Atomic uint32_t count;
} memo;

void memo_clear(memo *gone);

/* The most entries of this size that fit in so many bytes. */
uint32_t memo_fitting(uint64_t bytes, uint32_t entry_words);

/* Rewrites `entry` as `rewritten`; they don't overlap. */
typedef void memo_rewriter(void *context, const uint64_t *entry, uint64_t *rewritten);

/* Changes its capacity, which must hold the entries that it has, and their size, which may only
 * grow. `rewrite` may be NULL if they stay as they are. False if memory ran out, and then the memo
 * can only be cleared. */
bool memo_shape(memo *known, uint32_t key_words, uint32_t entry_words, uint32_t capacity,
                memo_rewriter *rewrite, void *context);

/* Drops the entries that `keep` refuses. Shape the memo before using it again. */
typedef bool memo_filter(void *context, const uint64_t *entry);
void memo_sift(memo *known, memo_filter *keep, void *context);

static inline uint64_t *memo_entry(const memo *known, uint32_t number)
{
    return known->entries + (size_t)number * known->entry_words;
}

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
    if ((slot ^ hash) >> 32) {
        return NULL;
    }
    uint64_t *entry = memo_entry(known, (uint32_t)slot - 1);
    for (uint32_t i = 0; i < known->key_words; i++) {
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

/* Copies an entry in, in place of any with its key, and returns the copy. There must be room. */
const uint64_t *memo_add(memo *known, const uint64_t *entry, uint64_t hash);

#endif
