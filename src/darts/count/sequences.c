/* Ways in which every dart's place counts. Such a way is one dart that opens and finishes, or an
 * opening dart, a middle of any darts, and a finishing dart.
 *
 * With B(x) the beds by their points, middles of fewer than m darts are (1 - B^m) / (1 - B). With
 * no limit they are 1 / (1 - B), a recurrence of order 60, which jumps to any score by squaring. */
#include "darts/count/methods.h"

enum {
    ORDER = BED_MOST_POINTS,
    BOTH_ENDS = 2 * BED_MOST_POINTS,
    RECENT = 256, /* terms kept: enough to start a jump from */
    MOST_WALKED_SCORE = 50000,
    MOST_EXACT_SCORE = 1000000
};

typedef struct sequence_count {
    uint32_t beds[ORDER + 1];     /* each by points */
    uint32_t ends[BOTH_ENDS + 1]; /* an opening and a finishing dart together */
    uint32_t lone[ORDER + 1];
    mpz_t *middles;  /* [total % RECENT] */
    mpz_t *too_long; /* B^m likewise, from its lowest term; then the two polynomials of a jump */
    mpz_t modulus;
    const watch *watcher;
    double start;
} sequence_count;

static void tally_beds(sequence_count *job, const dart_rules *rules)
{
    dart_bed beds[BED_COUNT];
    size_t count = rules_scoring_beds(rules, beds);
    for (size_t i = 0; i < count; i++) {
        int points = bed_points(beds[i]);
        bool opens = rules_may_open(rules, beds[i]);
        job->beds[points]++;
        job->lone[points] += opens && rules_may_finish(rules, beds[i]);
        for (size_t last = 0; opens && last < count; last++) {
            job->ends[points + bed_points(beds[last])] += rules_may_finish(rules, beds[last]);
        }
    }
}

/* The coefficient of x^n in P = (B / x)^m, from those before it: P' (B / x) = m P (B / x)', and
 * B / x starts with 1, the single 1. */
static mpz_srcptr next_power_term(sequence_count *job, uint32_t m, uint32_t n)
{
    mpz_ptr term = job->too_long[n % RECENT];
    mpz_set_ui(term, n == 0);
    for (uint32_t back = 1; back < ORDER && back <= n; back++) {
        int64_t times = ((int64_t)(m + 1) * back - n) * job->beds[back + 1];
        mpz_srcptr earlier = job->too_long[(n - back) % RECENT];
        if (times > 0) {
            mpz_addmul_ui(term, earlier, (uint32_t)times);
        } else if (times < 0) {
            mpz_submul_ui(term, earlier, (uint32_t)-times);
        }
    }
    if (n > 0) {
        mpz_divexact_ui(term, term, n);
    }
    return term;
}

/* Counts the middles of fewer than `too_many` darts, total by total up to `last`. */
static bool walk_middles(sequence_count *job, uint32_t last, uint64_t too_many, failure *why)
{
    for (uint32_t total = 0; total <= last; total++) {
        if (total % 512 == 511 &&
            !watch_step(job->watcher, job->start, (double)total / last, why)) {
            return false;
        }
        mpz_ptr middles = job->middles[total % RECENT];
        mpz_set_ui(middles, total == 0);
        for (uint32_t points = 1; points <= ORDER && points <= total; points++) {
            mpz_addmul_ui(middles, job->middles[(total - points) % RECENT], job->beds[points]);
        }
        if (total >= too_many) {
            mpz_sub(middles, middles,
                    next_power_term(job, (uint32_t)too_many, total - (uint32_t)too_many));
        }
    }
    return true;
}

/* For a score that the walk has just passed. */
static void ways_from(const sequence_count *job, uint32_t score, mpz_t ways)
{
    mpz_set_ui(ways, score <= ORDER ? job->lone[score] : 0);
    for (uint32_t points = 0; points <= BOTH_ENDS && points <= score; points++) {
        mpz_addmul_ui(ways, job->middles[(score - points) % RECENT], job->ends[points]);
    }
}

/* Squares `power`, times x if `step`, and lowers its degree by x^60 = sum of beds[k] x^(60 - k). */
static void square_power(const sequence_count *job, mpz_t *power, mpz_t *product, uint32_t step)
{
    for (uint32_t degree = 0; degree < 2 * ORDER; degree++) {
        mpz_set_ui(product[degree], 0);
    }
    for (uint32_t degree = 0; degree < 2 * ORDER - 1; degree++) {
        mpz_ptr term = product[degree + step];
        for (uint32_t low = degree < ORDER ? 0 : degree - ORDER + 1; 2 * low < degree; low++) {
            mpz_addmul(term, power[low], power[degree - low]);
        }
        mpz_mul_2exp(term, term, 1);
        if (degree % 2 == 0) {
            mpz_addmul(term, power[degree / 2], power[degree / 2]);
        }
    }
    for (uint32_t degree = 2 * ORDER; degree-- > 0;) {
        if (mpz_sgn(job->modulus) > 0) {
            mpz_mod(product[degree], product[degree], job->modulus);
        }
        for (uint32_t points = 1; degree >= ORDER && points <= ORDER; points++) {
            mpz_addmul_ui(product[degree - points], product[degree], job->beds[points]);
        }
        if (degree < ORDER) {
            mpz_swap(power[degree], product[degree]);
        }
    }
}

/* x^n, so lowered, says how much of each of 60 neighbouring terms is in the term n further on. */
static bool jump_to(sequence_count *job, uint64_t score, mpz_t count, failure *why)
{
    if (!walk_middles(job, BOTH_ENDS + ORDER, ANY_DARTS, why)) {
        return false;
    }
    mpz_t *power = job->too_long;
    mpz_t *product = job->too_long + ORDER;
    uint64_t distance = score - BOTH_ENDS;
    mpz_set_ui(power[0], 1);
    for (int bit = 63 - __builtin_clzll(distance); bit >= 0; bit--) {
        double done = (double)(distance >> bit >> 1) / (double)distance;
        if (!watch_step(job->watcher, job->start, done, why)) {
            return false;
        }
        square_power(job, power, product, distance >> bit & 1);
    }
    mpz_set_ui(count, 0);
    for (uint32_t i = 0; i < ORDER; i++) {
        ways_from(job, BOTH_ENDS + i, product[0]);
        mpz_addmul(count, power[i], product[0]);
    }
    return true;
}

static bool count_with(sequence_count *job, const way_question *asked, mpz_t count, failure *why)
{
    tally_beds(job, &asked->rules);
    if (asked->darts == ANY_DARTS && asked->score > BOTH_ENDS + ORDER) {
        return jump_to(job, asked->score, count, why);
    }
    if (!walk_middles(job, (uint32_t)asked->score, asked->darts - 1, why)) {
        return false;
    }
    ways_from(job, (uint32_t)asked->score, count);
    return true;
}

bool count_sequences(const way_question *asked, const watch *watcher, mpz_t count, failure *why)
{
    if (asked->darts != ANY_DARTS && asked->score > MOST_WALKED_SCORE) {
        return fail_limit_key(why, "score", "with order \"all\" and `darts`, the limit is %d",
                              MOST_WALKED_SCORE);
    }
    if (asked->modulus == 0 && asked->score > MOST_EXACT_SCORE) {
        return fail_limit_key(why, "score",
                              "with order \"all\" the count has about %.2g digits; the limit is "
                              "a score of %d, or give a modulus",
                              0.38 * (double)asked->score, MOST_EXACT_SCORE);
    }
    sequence_count job = {.middles = integers_new(RECENT),
                          .too_long = integers_new(RECENT),
                          .watcher = watcher,
                          .start = clock_seconds()};
    mpz_init(job.modulus);
    exact_set_u64(job.modulus, asked->modulus);
    bool ok = job.middles && job.too_long ? count_with(&job, asked, count, why) : fail_memory(why);
    mpz_clear(job.modulus);
    integers_free(job.middles, RECENT);
    integers_free(job.too_long, RECENT);
    return ok;
}
