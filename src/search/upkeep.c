#include "search/upkeep.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256, FIRST_KEY_WORDS = 32 };

/* Where keys differ in length, it plans for a little more than their mean so far. */
static memo_form form_wanted(const searcher *run)
{
    const memo *known = &run->known;
    uint32_t value_words = 1 + run->width;
    if (!run->game.write_key) {
        return memo_fixed_form(run->form.words, value_words);
    }
    uint32_t count = memo_count(known);
    uint32_t mean =
        count > 0 ? memo_used_words(known) / count - known->form.value_words : FIRST_KEY_WORDS;
    return (memo_form){MEMO_OWN_LENGTHS, value_words, mean + mean / 16 + 1 + value_words};
}

static uint32_t least_count(uint64_t first, uint64_t second)
{
    return (uint32_t)(first < second ? first : second);
}

bool upkeep_start(searcher *run)
{
    run->width = 2;
    run->whole[0] = (limb)run->game.first_denominator;
    run->whole[1] = (limb)(run->game.first_denominator >> 32);
    return (run->game.write_key ||
            packing_init(&run->form, run->game.state_size, run->game.usual_most)) &&
           memo_shape(&run->known, form_wanted(run), FIRST_CAPACITY, NULL, NULL);
}

typedef struct sifting {
    const memo *known;
    uint32_t least_work;
    uint32_t to_drop; /* of those with just that much work, oldest first */
} sifting;

static uint32_t work_of(const memo *known, const uint64_t *entry)
{
    return ((const entry_notes *)(entry + memo_key_words(known, entry)))->work;
}

static bool is_worth_keeping(void *context, const uint64_t *entry)
{
    sifting *sieve = context;
    uint32_t work = work_of(sieve->known, entry);
    if (work == sieve->least_work && sieve->to_drop > 0) {
        sieve->to_drop--;
        return false;
    }
    return work >= sieve->least_work;
}

static void keep_costliest(memo *known, uint32_t kept)
{
    uint32_t count = memo_count(known);
    if (count <= kept) {
        return;
    }
    uint32_t with_work[WALK_MOST_WORK + 1] = {0};
    MEMO_FOR_EACH(entry, known)
    {
        with_work[work_of(known, entry)]++;
    }
    sifting sieve = {.known = known, .to_drop = count - kept};
    while (with_work[sieve.least_work] < sieve.to_drop) {
        sieve.to_drop -= with_work[sieve.least_work++];
    }
    memo_sift(known, is_worth_keeping, &sieve);
}

bool upkeep_make_room(searcher *run, uint64_t *states)
{
    memo *known = &run->known;
    bool made = true;
    if (memo_room(known) < *states) {
        memo_form form = form_wanted(run);
        uint32_t most = memo_fitting(run->memo_bytes, form.entry_words);
        uint32_t wanted = least_count(2 * (memo_count(known) + *states), most);
        if (wanted > known->capacity) {
            made = memo_shape(known, form, wanted, NULL, NULL);
        } else if (memo_room(known) <= known->capacity / 16) {
            uint32_t capacity = least_count(known->capacity, most);
            keep_costliest(known, capacity / 2);
            made = memo_shape(known, form, capacity, NULL, NULL);
        }
    }
    *states = least_count(*states, memo_room(known));
    return made;
}

typedef struct reform {
    const searcher *run;
    uint32_t old_width;
    const packing *old_form; /* or NULL, if the keys stay */
    void *unpacked;
} reform;

static void rewrite_entry(void *context, const uint64_t *entry, uint64_t *rewritten)
{
    const reform *change = context;
    const searcher *run = change->run;
    uint32_t old_key_words = memo_key_words(&run->known, entry);
    uint32_t key_words = change->old_form ? run->form.words : old_key_words;
    if (change->old_form) {
        packing_unpack(change->old_form, entry, change->unpacked);
        packing_pack(&run->form, change->unpacked, rewritten);
    } else {
        memcpy(rewritten, entry, key_words * sizeof *entry);
    }
    entry += old_key_words;
    rewritten += key_words;
    memset(rewritten, 0, (1 + run->width) * sizeof *entry);
    memcpy(rewritten, entry, (1 + change->old_width / 2) * sizeof *entry);
    memcpy(rewritten + 1 + run->width / 2, entry + 1 + change->old_width / 2,
           change->old_width / 2 * sizeof *entry);
}

static bool reform_memo(searcher *run, reform *change)
{
    memo_form form = form_wanted(run);
    uint32_t capacity =
        least_count(run->known.capacity, memo_fitting(run->memo_bytes, form.entry_words));
    keep_costliest(&run->known, capacity);
    return memo_shape(&run->known, form, capacity, rewrite_entry, change);
}

static bool widen_keys(searcher *run, void *too_wide)
{
    packing old_form = run->form;
    reform change = {run, run->width, &old_form, too_wide};
    bool widened = packing_init(&run->form, run->game.state_size, old_form.masks);
    if (widened) {
        packing_widen(&run->form, too_wide);
        widened = reform_memo(run, &change);
    }
    packing_clear(&old_form);
    return widened;
}

static bool grow_denominator(searcher *run, uint32_t factor)
{
    limb grown[NUMERATOR_MOST_WIDTH + 2];
    memcpy(grown, run->whole, sizeof grown);
    numerator_multiply(grown, factor, run->width + 2);
    if (grown[run->width] || grown[run->width - 1] >> (32 - run->game.weight_bits)) {
        run->whole_is_fixed = run->width == NUMERATOR_MOST_WIDTH;
        if (run->whole_is_fixed) {
            return true;
        }
        reform change = {.run = run, .old_width = run->width};
        run->width += 2;
        if (!reform_memo(run, &change)) {
            return false;
        }
    }
    memcpy(run->whole, grown, sizeof grown);
    MEMO_FOR_EACH(entry, &run->known)
    {
        limb *lower = (limb *)(entry + memo_key_words(&run->known, entry) + 1);
        numerator_multiply(lower, factor, run->width);
        numerator_multiply(lower + run->width, factor, run->width);
    }
    return true;
}

bool upkeep_serve(searcher *run, walker *asking)
{
    bool served = (!asking->overflowed || widen_keys(run, asking->too_wide)) &&
                  (asking->missing_factor == 0 || grow_denominator(run, asking->missing_factor));
    asking->overflowed = false;
    asking->missing_factor = 0;
    return served;
}
