/* 1 / (1 - x^k) is (1 + x^k) / (1 - x^2k). With that done for each odd k the denominator is a
 * series in x^2, so a stretch of coefficients comes from a stretch half as far out, by additions
 * alone (Bostan and Mori's step). Sixty halvings reach 10^18. */
#include "darts/count/multisets.h"

#include <string.h>

enum { MOST_DEGREE = 1335 /* the points of all the beds together */ };

static bool count_from_zero(const bed_values *beds, uint64_t last, uint64_t modulus, series *totals)
{
    /* A multiset has at most `last` beds. */
    size_t limbs = cell_limbs_for_choices((uint32_t)last + beds->count, beds->count);
    if (!series_init(totals, 0, last, 64 * cell_words(limbs), modulus)) {
        return false;
    }
    totals->cells[0] = modulus != 1;
    for (uint32_t i = 0; i < beds->count; i++) {
        series_divide(totals, beds->points[i]);
    }
    return true;
}

/* Sets `totals` to the series `half` in x^2, with room for each bed to double it. */
static bool spread(const series *half, uint64_t first, uint64_t last, uint32_t beds, series *totals)
{
    if (!series_init(totals, first, last, series_bits(half) + beds, half->modulus)) {
        return false;
    }
    size_t limbs = half->limbs < totals->limbs ? half->limbs : totals->limbs;
    for (uint64_t power = first + first % 2; power <= last; power += 2) {
        memcpy(series_cell(totals, power), series_cell(half, power / 2), limbs * sizeof(mp_limb_t));
    }
    return true;
}

bool multisets_between(const bed_values *beds, uint64_t first, uint64_t last, uint64_t modulus,
                       series *totals)
{
    if (first <= MOST_DEGREE) {
        return count_from_zero(beds, last, modulus, totals);
    }
    bed_values halved = *beds;
    for (uint32_t i = 0; i < beds->count; i++) {
        if (beds->points[i] % 2 == 0) {
            halved.points[i] /= 2;
        } else {
            first -= beds->points[i];
        }
    }
    series half = {0};
    bool ok = multisets_between(&halved, first / 2, last / 2, modulus, &half) &&
              spread(&half, first, last, beds->count, totals);
    series_clear(&half);
    /* The largest first, since each shortens the stretch for the rest. */
    for (int points = BED_MOST_POINTS - 1; ok && points > 0; points -= 2) {
        for (uint32_t i = 0; i < beds->count; i++) {
            if (beds->points[i] == points) {
                series_multiply(totals, (uint32_t)points);
            }
        }
    }
    return ok;
}

/* The polynomial that turns all multisets into ways; returns its degree. With the last dart set
 * apart, it is the finishing beds. Otherwise it is 1 - prod(1 - x^k) over them, which takes away
 * the multisets that hold none. */
static uint32_t finishing_factor(const way_question *asked, int64_t factor[MOST_DEGREE + 1])
{
    bed_values finishes = bed_values_where(&asked->rules, asked->rules.out, true);
    if (asked->order == ORDER_LAST) {
        for (uint32_t i = 0; i < finishes.count; i++) {
            factor[finishes.points[i]]++;
        }
        return finishes.points[0];
    }
    uint32_t degree = 0;
    factor[0] = -1;
    for (uint32_t i = 0; i < finishes.count; i++) {
        degree += finishes.points[i];
        for (uint32_t power = degree; power >= finishes.points[i]; power--) {
            factor[power] -= factor[power - finishes.points[i]];
        }
    }
    factor[0] = 0;
    return degree;
}

bool count_any_multisets(const way_question *asked, mpz_t count, failure *why)
{
    int64_t factor[MOST_DEGREE + 1] = {0};
    uint64_t degree = finishing_factor(asked, factor);
    degree = degree < asked->score ? degree : asked->score;
    bed_values beds = bed_values_where(&asked->rules, RULE_STRAIGHT, true);
    series totals = {0};
    if (!multisets_between(&beds, asked->score - degree, asked->score,
                           asked->modulus <= SERIES_MOST_MODULUS ? asked->modulus : 0, &totals)) {
        return fail_memory(why);
    }
    mpz_t times;
    mpz_init(times);
    mpz_set_ui(count, 0);
    for (uint64_t power = 0; power <= degree; power++) {
        mpz_t view;
        exact_set_u64(times, (uint64_t)(factor[power] < 0 ? -factor[power] : factor[power]));
        if (factor[power] < 0) {
            mpz_neg(times, times);
        }
        mpz_addmul(count, times,
                   cell_view(view, series_cell(&totals, asked->score - power), totals.limbs));
    }
    mpz_clear(times);
    series_clear(&totals);
    return true;
}
