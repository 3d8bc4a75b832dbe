#include "cards/counted/dig/dig_exact.h"

#include <stdlib.h>

enum { ZERO, FIRST_WHOLE, FIRST_CAPACITY = 64, ALLOCATION_BYTES = 24 };

#define NO_PLACE UINT32_MAX

static uint64_t bytes_for(const dig_exact *sums, uint64_t capacity)
{
    uint64_t digits =
        sums->count > sums->whole ? mpz_sizeinbase(sums->numbers[sums->whole].value, 2) / 8 : 0;
    return capacity * ((DIG_KEY_WORDS + 3) * sizeof(uint64_t) + sizeof(dig_numerator) +
                       ALLOCATION_BYTES + digits);
}

uint64_t dig_exact_bytes(const dig_exact *sums)
{
    return bytes_for(sums, sums->capacity);
}

static bool grow(dig_exact *sums, uint32_t capacity)
{
    dig_numerator *numbers = realloc(sums->numbers, capacity * sizeof *numbers);
    sums->numbers = numbers ? numbers : sums->numbers;
    sums->capacity = numbers ? capacity : sums->capacity;
    sums->out_of_memory = !numbers || !memo_shape(&sums->places, memo_fixed_form(DIG_KEY_WORDS, 1),
                                                  capacity, NULL, NULL);
    return !sums->out_of_memory;
}

static uint32_t add_number(dig_exact *sums)
{
    uint64_t doubled = 2 * (uint64_t)sums->capacity;
    if (sums->count == sums->capacity &&
        (bytes_for(sums, doubled) > sums->most_bytes ||
         doubled > memo_fitting(sums->most_bytes, DIG_KEY_WORDS + 1) ||
         !grow(sums, (uint32_t)doubled))) {
        return NO_PLACE;
    }
    mpz_init(sums->numbers[sums->count].value);
    sums->numbers[sums->count].over = sums->whole;
    return sums->count++;
}

bool dig_exact_init(dig_exact *made)
{
    *made = (dig_exact){.whole = FIRST_WHOLE};
    mpz_init(made->scratch);
    if (!grow(made, FIRST_CAPACITY)) {
        return false;
    }
    add_number(made);
    mpz_set_ui(made->numbers[add_number(made)].value, 1);
    return true;
}

void dig_exact_clear(dig_exact *gone)
{
    for (uint32_t i = 0; i < gone->count; i++) {
        mpz_clear(gone->numbers[i].value);
    }
    mpz_clear(gone->scratch);
    free(gone->numbers);
    memo_clear(&gone->places);
}

/* A denominator stands for odds of 1, and never changes. */
static mpz_srcptr up_to_date(dig_exact *sums, uint32_t place)
{
    dig_numerator *read = &sums->numbers[place];
    if (read->over == place) {
        return sums->numbers[sums->whole].value;
    }
    if (read->over != sums->whole) {
        mpz_divexact(sums->scratch, sums->numbers[sums->whole].value,
                     sums->numbers[read->over].value);
        mpz_mul(read->value, read->value, sums->scratch);
        read->over = sums->whole;
    }
    return read->value;
}

static uint32_t mean_of(dig_exact *sums, const dig_branch *children, const uint32_t *places,
                        uint32_t count)
{
    uint32_t mean = add_number(sums);
    if (mean == NO_PLACE) {
        return NO_PLACE;
    }
    unsigned long total = 0;
    for (uint32_t i = 0; i < count; i++) {
        total += (unsigned long)children[i].node.weight;
        mpz_addmul_ui(sums->numbers[mean].value, up_to_date(sums, places[i]),
                      (unsigned long)children[i].node.weight);
    }
    unsigned long common = mpz_gcd_ui(NULL, sums->numbers[mean].value, total);
    if (common < total) {
        uint32_t whole = add_number(sums);
        if (whole == NO_PLACE) {
            return NO_PLACE;
        }
        mpz_mul_ui(sums->numbers[whole].value, sums->numbers[sums->whole].value, total / common);
        sums->whole = sums->numbers[whole].over = sums->numbers[mean].over = whole;
    }
    mpz_divexact_ui(sums->numbers[mean].value, sums->numbers[mean].value, common);
    return mean;
}

static uint32_t solve(dig_exact *sums, dig_walker *walker, const dig_branch *at);

static uint32_t solve_chance(dig_exact *sums, dig_walker *walker, const dig_branch *children,
                             uint32_t count)
{
    uint32_t places[DIG_MOST_KINDS + 1];
    for (uint32_t i = 0; i < count; i++) {
        places[i] = solve(sums, walker, &children[i]);
        if (places[i] == NO_PLACE) {
            return NO_PLACE;
        }
    }
    return mean_of(sums, children, places, count);
}

/* Only a choice whose upper bound is above the best lower bound can beat the one that has it. */
static uint32_t solve_choice(dig_exact *sums, dig_walker *walker, const dig_branch *children,
                             uint32_t count)
{
    const dig_branch *surest = children;
    for (uint32_t i = 1; i < count; i++) {
        surest = children[i].bounds.lower > surest->bounds.lower ? &children[i] : surest;
    }
    uint32_t best = ZERO;
    for (const dig_branch *child = children; child < children + count; child++) {
        if (child == surest || dig_may_beat(walker, child, surest->bounds.lower)) {
            uint32_t place = solve(sums, walker, child);
            if (place == NO_PLACE) {
                return NO_PLACE;
            }
            best = mpz_cmp(up_to_date(sums, place), up_to_date(sums, best)) > 0 ? place : best;
        }
    }
    return best;
}

static uint32_t solve(dig_exact *sums, dig_walker *walker, const dig_branch *at)
{
    if (at->bounds.upper == 0 || at->bounds.lower == DIG_SURE) {
        return at->bounds.upper == 0 ? ZERO : FIRST_WHOLE;
    }
    uint64_t entry[DIG_KEY_WORDS + 1];
    memcpy(entry, &at->node.state, sizeof at->node.state);
    const uint64_t *known = memo_find(&sums->places, entry, at->hash);
    if (known || !walker->may_go_on(walker)) {
        return known ? (uint32_t)known[DIG_KEY_WORDS] : NO_PLACE;
    }
    dig_branch *children = walker->top;
    uint32_t count =
        dig_push_children(walker, &at->node, at->node.kind == NODE_CHOICE ? NULL : &sums->places);
    uint32_t place = at->node.kind == NODE_CHOICE ? solve_choice(sums, walker, children, count)
                                                  : solve_chance(sums, walker, children, count);
    walker->top = children;
    /* A choice takes up a number too, so that the memo is never the first to fill. */
    if (place == NO_PLACE || (at->node.kind == NODE_CHOICE && add_number(sums) == NO_PLACE)) {
        return NO_PLACE;
    }
    entry[DIG_KEY_WORDS] = place;
    memo_add(&sums->places, entry, at->hash);
    return place;
}

bool dig_exact_odds(dig_exact *sums, dig_walker *walker, const dig_branch *of, mpq_t odds)
{
    uint32_t place = solve(sums, walker, of);
    if (place != NO_PLACE) {
        mpq_set_num(odds, up_to_date(sums, place));
        mpq_set_den(odds, sums->numbers[sums->whole].value);
        mpq_canonicalize(odds);
    }
    return place != NO_PLACE;
}
