#include "cards/search/upkeep.h"

#include <stdlib.h>

#include "cards/rules/zones.h"

enum { FIRST_CAPACITY = 256 };

static uint32_t entry_words(uint32_t key_words, uint32_t width)
{
    return key_words + 1 + width;
}

static uint32_t least_count(uint64_t first, uint64_t second)
{
    return (uint32_t)(first < second ? first : second);
}

bool upkeep_start(search *run)
{
    /* Any denominator would do, since it grows on demand. This one is fine enough for bounds, and
     * meets the first few draws. */
    uint64_t whole = 720720;
    for (int32_t left = deck_left(run->rules.start); left > 1 && whole < UINT64_C(1) << 36;
         left--) {
        whole *= (uint32_t)left;
    }
    run->width = 2;
    run->whole[0] = (limb)whole;
    run->whole[1] = (limb)(whole >> 32);
    return packing_init(&run->form, run->rules.state_size, run->rules.usual_most) &&
           memo_shape(&run->known, run->form.words, entry_words(run->form.words, run->width),
                      FIRST_CAPACITY, NULL, NULL);
}

typedef struct sifting {
    uint32_t key_words;
    uint32_t least_work;
    uint32_t to_drop; /* of those with just that much work, oldest first */
} sifting;

static uint32_t work_of(const uint64_t *entry, uint32_t key_words)
{
    return ((const entry_notes *)(entry + key_words))->work;
}

static bool is_worth_keeping(void *context, const uint64_t *entry)
{
    sifting *sieve = context;
    uint32_t work = work_of(entry, sieve->key_words);
    if (work == sieve->least_work && sieve->to_drop > 0) {
        sieve->to_drop--;
        return false;
    }
    return work >= sieve->least_work;
}

static void keep_costliest(memo *known, uint32_t kept)
{
    uint32_t count = known->count;
    if (count <= kept) {
        return;
    }
    uint32_t with_work[WALK_MOST_WORK + 1] = {0};
    for (uint32_t number = 0; number < count; number++) {
        with_work[work_of(memo_entry(known, number), known->key_words)]++;
    }
    sifting sieve = {.key_words = known->key_words, .to_drop = count - kept};
    while (with_work[sieve.least_work] < sieve.to_drop) {
        sieve.to_drop -= with_work[sieve.least_work++];
    }
    memo_sift(known, is_worth_keeping, &sieve);
}

bool upkeep_make_room(search *run, uint64_t *states)
{
    memo *known = &run->known;
    bool made = true;
    if (known->capacity - known->count < *states) {
        uint32_t most = memo_fitting(run->memo_bytes, known->entry_words);
        uint32_t wanted = least_count(2 * (known->count + *states), most);
        if (wanted > known->capacity) {
            made = memo_shape(known, known->key_words, known->entry_words, wanted, NULL, NULL);
        } else if (known->capacity - known->count <= known->capacity / 16) {
            keep_costliest(known, known->capacity / 2);
            made = memo_shape(known, known->key_words, known->entry_words, known->capacity, NULL,
                              NULL);
        }
    }
    *states = least_count(*states, known->capacity - known->count);
    return made;
}

typedef struct reform {
    const search *run;
    uint32_t old_key_words, old_width;
    const packing *old_form; /* or NULL, if the keys stay */
    turn_state *unpacked;
} reform;

static void rewrite_entry(void *context, const uint64_t *entry, uint64_t *rewritten)
{
    const reform *change = context;
    const search *run = change->run;
    memset(rewritten, 0, entry_words(run->form.words, run->width) * sizeof *entry);
    if (change->old_form) {
        packing_unpack(change->old_form, entry, change->unpacked);
        packing_pack(&run->form, change->unpacked, rewritten);
    } else {
        memcpy(rewritten, entry, run->form.words * sizeof *entry);
    }
    entry += change->old_key_words;
    rewritten += run->form.words;
    memcpy(rewritten, entry, (1 + change->old_width / 2) * sizeof *entry);
    memcpy(rewritten + 1 + run->width / 2, entry + 1 + change->old_width / 2,
           change->old_width / 2 * sizeof *entry);
}

static bool reform_memo(search *run, reform *change)
{
    uint32_t words = entry_words(run->form.words, run->width);
    uint32_t capacity = least_count(run->known.capacity, memo_fitting(run->memo_bytes, words));
    keep_costliest(&run->known, capacity);
    return memo_shape(&run->known, run->form.words, words, capacity, rewrite_entry, change);
}

static bool widen_keys(search *run, turn_state *too_wide)
{
    packing old_form = run->form;
    reform change = {run, old_form.words, run->width, &old_form, too_wide};
    bool widened =
        packing_init(&run->form, run->rules.state_size, (const turn_state *)old_form.masks);
    if (widened) {
        packing_widen(&run->form, too_wide);
        widened = reform_memo(run, &change);
    }
    packing_clear(&old_form);
    return widened;
}

static bool grow_denominator(search *run, uint32_t factor)
{
    limb grown[SHARE_MOST_WIDTH + 2];
    memcpy(grown, run->whole, sizeof grown);
    share_multiply(grown, factor, run->width);
    if (grown[run->width - 1] >> (32 - SHARE_SPARE_BITS)) {
        run->whole_is_fixed = run->width == SHARE_MOST_WIDTH;
        if (run->whole_is_fixed) {
            return true;
        }
        reform change = {.run = run, .old_key_words = run->form.words, .old_width = run->width};
        run->width += 2;
        if (!reform_memo(run, &change)) {
            return false;
        }
    }
    memcpy(run->whole, grown, sizeof grown);
    for (uint32_t number = 0, count = run->known.count; number < count; number++) {
        limb *lower = (limb *)(memo_entry(&run->known, number) + run->form.words + 1);
        share_multiply(lower, factor, run->width);
        share_multiply(lower + run->width, factor, run->width);
    }
    return true;
}

bool upkeep_serve(search *run, walker *asking)
{
    bool served = (!asking->overflowed || widen_keys(run, asking->too_wide)) &&
                  (asking->missing_factor == 0 || grow_denominator(run, asking->missing_factor));
    asking->overflowed = false;
    asking->missing_factor = 0;
    return served;
}
