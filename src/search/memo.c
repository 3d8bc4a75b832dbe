#include "search/memo.h"

#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

enum { SLOTS_PER_ENTRY = 2, MOST_WORDS = INT32_MAX, LOOK_AHEAD = 16 };

void memo_clear(memo *gone)
{
    free(gone->words);
    free((void *)gone->slots);
    *gone = (memo){0};
}

uint32_t memo_fitting(uint64_t bytes, uint32_t entry_words)
{
    bytes = bytes < SIZE_MAX / 4 ? bytes : SIZE_MAX / 4;
    uint64_t entries = bytes / ((entry_words + SLOTS_PER_ENTRY) * sizeof(uint64_t));
    return entries < MOST_WORDS / entry_words ? (uint32_t)entries : MOST_WORDS / entry_words;
}

uint32_t memo_room(const memo *known)
{
    uint32_t by_slots = known->capacity - memo_count(known);
    uint32_t by_words = (known->word_capacity - memo_used_words(known)) / known->form.entry_words;
    return by_slots < by_words ? by_slots : by_words;
}

static uint64_t usage(uint64_t entries, uint64_t words)
{
    return entries << 32 | words;
}

/* A reader that meets the slot sees the whole entry, and one that holds the old entry keeps it. */
static void publish(memo *known, const uint64_t *key, uint64_t hash)
{
    uint64_t filled = hash >> 32 << 32 | (uint64_t)(key - known->words + 1);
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
    uint32_t words = memo_entry_words(known, entry);
    uint64_t used = atomic_load_explicit(&known->used, memory_order_relaxed);
    do {
        if (used >> 32 == known->capacity || known->word_capacity - (uint32_t)used < words) {
            return NULL;
        }
    } while (!atomic_compare_exchange_weak(&known->used, &used, used + usage(1, words)));
    uint64_t *copy = known->words + (uint32_t)used;
    memcpy(copy, entry, words * sizeof *entry);
    publish(known, copy, hash);
    return copy;
}

void memo_sift(memo *known, memo_filter *keep, void *context)
{
    uint64_t kept = 0;
    for (uint32_t at = 0, end = memo_used_words(known); at < end;) {
        const uint64_t *entry = known->words + at;
        uint32_t words = memo_entry_words(known, entry);
        if (keep(context, entry)) {
            memmove(known->words + (uint32_t)kept, entry, words * sizeof *entry);
            kept += usage(1, words);
        }
        at += words;
    }
    known->used = kept;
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
    uint64_t hashes[LOOK_AHEAD];
    const uint64_t *hashed = known->words;
    const uint64_t *published = known->words;
    for (uint32_t number = 0, count = memo_count(known); number < count + LOOK_AHEAD; number++) {
        uint64_t *hash = &hashes[number % LOOK_AHEAD];
        if (number >= LOOK_AHEAD) {
            publish(known, published, *hash);
            published += memo_entry_words(known, published);
        }
        if (number < count) {
            *hash = memo_hash(hashed, memo_key_words(known, hashed));
            __builtin_prefetch((void *)&known->slots[memo_first_slot(known, *hash)]);
            hashed += memo_entry_words(known, hashed);
        }
    }
    return true;
}

/* The entries move up by all that they will grow, so that rewriting them never overtakes reading.
 */
static bool rewrite_entries(memo *known, uint32_t growth, memo_rewriter *rewrite, void *context)
{
    uint32_t count = memo_count(known);
    uint32_t longest = known->form.key_words ? known->form.key_words : MEMO_LENGTH_MASK;
    uint64_t *spare = malloc((longest + known->form.value_words) * sizeof *spare);
    if (!spare) {
        return false;
    }
    uint64_t *to = known->words;
    uint64_t *from = memmove(to + count * growth, to, memo_used_words(known) * sizeof *to);
    for (uint32_t number = 0; number < count; number++) {
        uint32_t words = memo_entry_words(known, from);
        memcpy(spare, from, words * sizeof *spare);
        rewrite(context, spare, to);
        from += words;
        to += words + growth;
    }
    known->used += count * growth;
    free(spare);
    return true;
}

bool memo_shape(memo *known, memo_form form, uint32_t capacity, memo_rewriter *rewrite,
                void *context)
{
    free((void *)known->slots);
    known->slots = NULL;
    uint32_t growth =
        form.key_words + form.value_words - known->form.key_words - known->form.value_words;
    uint32_t needed = memo_used_words(known) + memo_count(known) * growth;
    uint32_t planned = capacity * form.entry_words;
    uint32_t word_capacity = planned > needed ? planned : needed;
    uint64_t *words = realloc(known->words, ((size_t)word_capacity + 1) * sizeof *words);
    if (!words) {
        return false;
    }
    known->words = words;
    ask_for_large_pages(words, word_capacity * sizeof *words);
    if (rewrite && !rewrite_entries(known, growth, rewrite, context)) {
        return false;
    }
    known->form = form;
    known->capacity = capacity;
    known->word_capacity = word_capacity;
    return index_entries(known);
}
