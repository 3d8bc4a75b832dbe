#include "cards/search/memo.h"

#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

enum { SLOTS_PER_ENTRY = 2, MOST_ENTRIES = 1 << 30, LOOK_AHEAD = 16 };

void memo_clear(memo *gone)
{
    free(gone->entries);
    free((void *)gone->slots);
    *gone = (memo){0};
}

uint32_t memo_fitting(uint64_t bytes, uint32_t entry_words)
{
    bytes = bytes < SIZE_MAX / 4 ? bytes : SIZE_MAX / 4;
    uint64_t entries = bytes / ((entry_words + SLOTS_PER_ENTRY) * sizeof(uint64_t));
    return entries < MOST_ENTRIES ? (uint32_t)entries : MOST_ENTRIES;
}

/* A reader that meets the slot sees the whole entry, and one that holds the old entry keeps it. */
static void publish(memo *known, uint32_t number, uint64_t hash)
{
    const uint64_t *key = memo_entry(known, number);
    uint64_t filled = hash >> 32 << 32 | (number + 1);
    uint32_t at = memo_first_slot(known, hash);
    for (;;) {
        uint64_t slot = atomic_load_explicit(&known->slots[at], memory_order_acquire);
        if (slot && !memo_match(known, slot, key, hash)) {
            at = at + 1 < known->slot_count ? at + 1 : 0;
        } else if (atomic_compare_exchange_weak(&known->slots[at], &slot, filled)) {
            return;
        }
    }
}

const uint64_t *memo_add(memo *known, const uint64_t *entry, uint64_t hash)
{
    uint32_t number = atomic_fetch_add_explicit(&known->count, 1, memory_order_relaxed);
    memcpy(memo_entry(known, number), entry, known->entry_words * sizeof *entry);
    publish(known, number, hash);
    return memo_entry(known, number);
}

void memo_sift(memo *known, memo_filter *keep, void *context)
{
    uint32_t kept = 0;
    for (uint32_t number = 0, count = known->count; number < count; number++) {
        if (keep(context, memo_entry(known, number))) {
            memmove(memo_entry(known, kept++), memo_entry(known, number),
                    known->entry_words * sizeof(uint64_t));
        }
    }
    known->count = kept;
}

/* A large memo is read at random, so most of a look-up would go on finding the page. */
static void ask_for_large_pages(void *memory, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    enum { SMALL_PAGE = 1 << 12, WORTH_ASKING = 1 << 22 };
    size_t before = (uintptr_t)memory % SMALL_PAGE;
    if (bytes >= WORTH_ASKING) {
        madvise((char *)memory - before, bytes + before, MADV_HUGEPAGE);
    }
#else
    (void)memory;
    (void)bytes;
#endif
}

static bool index_entries(memo *known)
{
    known->slot_count = known->capacity * SLOTS_PER_ENTRY + 1;
    known->slots = calloc(known->slot_count, sizeof *known->slots);
    if (!known->slots) {
        return false;
    }
    ask_for_large_pages((void *)known->slots, known->slot_count * sizeof *known->slots);
    for (uint32_t number = 0, count = known->count; number < count; number++) {
        if (number + LOOK_AHEAD < count) {
            uint64_t later = memo_hash(memo_entry(known, number + LOOK_AHEAD), known->key_words);
            __builtin_prefetch((void *)&known->slots[memo_first_slot(known, later)]);
        }
        publish(known, number, memo_hash(memo_entry(known, number), known->key_words));
    }
    return true;
}

bool memo_shape(memo *known, uint32_t key_words, uint32_t entry_words, uint32_t capacity,
                memo_rewriter *rewrite, void *context)
{
    free((void *)known->slots);
    known->slots = NULL;
    /* One more entry than the capacity, to hold each while it is rewritten. */
    uint64_t *entries =
        realloc(known->entries, ((size_t)capacity + 1) * entry_words * sizeof *entries);
    if (!entries) {
        return false;
    }
    known->entries = entries;
    ask_for_large_pages(entries, (size_t)capacity * entry_words * sizeof *entries);
    uint64_t *spare = entries + (size_t)capacity * entry_words;
    for (uint32_t number = known->count; rewrite && number > 0; number--) {
        memcpy(spare, memo_entry(known, number - 1), known->entry_words * sizeof *entries);
        rewrite(context, spare, entries + (size_t)(number - 1) * entry_words);
    }
    known->key_words = key_words;
    known->entry_words = entry_words;
    known->capacity = capacity;
    return index_entries(known);
}
