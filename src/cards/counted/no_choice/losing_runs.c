#include "cards/counted/no_choice/losing_runs.h"

#include <stdlib.h>

#include "cards/counted/no_choice/subset_halves.h"

/* A job of fewer steps takes a few milliseconds, and is finished whatever the clock says. */
#define QUICK_STEPS 1e7

typedef struct pairing {
    const watch *watcher;
    no_choice_budget *budget;
    bool quick;
    const sorted_deck *deck;
    uint32_t least_health;
    uint32_t health;
    subset_table drawers;
    subset_table stoppers;
    bool by_halves;
    uint64_t short_by_halves[HALVES_MOST_CARDS + 1];
    mpz_t denominator;
    mpz_t *weights;   /* [t]: the chance of a run of t given cards, times `denominator` */
    mpz_t *by_damage; /* the weights of the drawers' subsets with one `extra`, by their damage */
    uint32_t damage_span;
} pairing;

typedef struct sum_range {
    uint32_t low;
    uint32_t high;
} sum_range;

static uint64_t least(uint64_t first, uint64_t second)
{
    return first < second ? first : second;
}

static void shape_tables(pairing *pairs)
{
    const sorted_deck *deck = pairs->deck;
    uint64_t extra = 0;
    uint64_t damage = 0;
    for (uint32_t i = 0; i < deck->drawer_count; i++) {
        extra += deck->drawers[i].extra;
        damage += deck->drawers[i].damage;
    }
    uint32_t most_extra = (uint32_t)least(extra, deck->stopper_count - deck->draws);
    pairs->drawers = (subset_table){.cards = deck->drawers,
                                    .card_count = deck->drawer_count,
                                    .most_size = deck->drawer_count,
                                    .most_extra = most_extra,
                                    .health = pairs->health};
    pairs->stoppers = (subset_table){.cards = deck->stoppers,
                                     .card_count = deck->stopper_count,
                                     .most_size = deck->draws + most_extra,
                                     .health = pairs->health,
                                     .least_health = pairs->least_health -
                                                     (uint32_t)least(damage, pairs->least_health)};
}

/* The damages that drawers with this many extra draws can deal; empty if there are none. */
static sum_range damage_range(const subset_table *drawers, uint32_t extra)
{
    sum_range range = {UINT32_MAX, 0};
    for (uint32_t size = 0; size <= drawers->most_size; size++) {
        const subset_row *row = subset_table_row(drawers, size, extra);
        if (row->low < row->high) {
            range.low = row->low < range.low ? row->low : range.low;
            range.high = row->high > range.high ? row->high : range.high;
        }
    }
    return range.low < range.high ? range : (sum_range){0, 0};
}

/* The multiplications that pair the tables, and the fractions that come of them. */
static job_size pairing_size(pairing *pairs)
{
    double weight_words = 2 + pairs->deck->deck_size * 1.5 / 64;
    double product_steps = 40 + weight_words * (1 + pairs->deck->deck_size / 64.0);
    double healths = 1.0 + pairs->health - pairs->least_health;
    double products =
        pairs->drawers.size.bytes / (double)(pairs->drawers.limbs * sizeof(mp_limb_t));
    for (uint32_t extra = 0; extra <= pairs->drawers.most_extra; extra++) {
        sum_range range = damage_range(&pairs->drawers, extra);
        uint32_t span = range.high - range.low;
        pairs->damage_span = span > pairs->damage_span ? span : pairs->damage_span;
        products += healths * span;
    }
    return (job_size){products * product_steps + healths * weight_words * 1000,
                      (2 * healths + pairs->damage_span) * (32 + 8 * weight_words)};
}

static bool plan(pairing *pairs, failure *why)
{
    shape_tables(pairs);
    if (!subset_table_plan(&pairs->drawers, why) || !subset_table_plan(&pairs->stoppers, why)) {
        return false;
    }
    bool own_limit = pairs->budget && pairs->budget->most_bytes < JOB_MOST_BYTES;
    double most_bytes = own_limit ? pairs->budget->most_bytes : JOB_MOST_BYTES;
    job_size stoppers = pairs->stoppers.size;
    if (pairs->stoppers.least_health == pairs->health &&
        pairs->deck->stopper_count <= HALVES_MOST_CARDS) {
        job_size halves = subset_halves_size(pairs->deck->stopper_count);
        pairs->by_halves = stoppers.bytes > most_bytes ||
                           (halves.steps < stoppers.steps && halves.bytes <= most_bytes);
        stoppers = pairs->by_halves ? halves : stoppers;
    }
    job_size size = pairing_size(pairs);
    size.steps += pairs->drawers.size.steps + stoppers.steps;
    size.bytes += pairs->drawers.size.bytes + stoppers.bytes;
    pairs->quick = size.steps < QUICK_STEPS;
    if (!job_size_check(size, "a lower health or fewer cards would do", why)) {
        return false;
    }
    if (own_limit && size.bytes > most_bytes) {
        pairs->budget->out_of_memory = true;
        return fail_limit(why, "the exact answer needs more memory than is allowed");
    }
    return true;
}

static int must_stop(void *context)
{
    const pairing *pairs = context;
    pairs->budget->out_of_time = !pairs->quick && clock_seconds() > pairs->budget->deadline;
    return pairs->budget->out_of_time || watch_cancelled(pairs->watcher);
}

static bool count_subsets(pairing *pairs, const watch *watcher, failure *why)
{
    if (!subset_table_fill(&pairs->drawers, watcher, why)) {
        return false;
    }
    if (pairs->by_halves) {
        return subset_halves_count(pairs->deck->stoppers, pairs->deck->stopper_count, pairs->health,
                                   pairs->short_by_halves, why);
    }
    if (!subset_table_fill(&pairs->stoppers, watcher, why)) {
        return false;
    }
    subset_table_accumulate(&pairs->stoppers);
    return true;
}

/* A given t cards come first with chance 1 / C(n, t), and draws / t of their orders last to the
 * end. t C(n, t) divides lcm(1..n). A run of the whole deck keeps the weight 0. */
static void set_weights(pairing *pairs)
{
    uint32_t cards = pairs->deck->deck_size;
    mpz_set_ui(pairs->denominator, 1);
    for (uint32_t n = 2; n <= cards; n++) {
        mpz_lcm_ui(pairs->denominator, pairs->denominator, n);
    }
    for (uint32_t length = 1; length < cards; length++) {
        mpz_ptr weight = pairs->weights[length];
        if (length == 1) {
            mpz_mul_ui(weight, pairs->denominator, pairs->deck->draws);
        } else {
            mpz_mul_ui(weight, pairs->weights[length - 1], length - 1);
        }
        mpz_divexact_ui(weight, weight, cards - length + 1);
    }
}

static void weigh_drawers(pairing *pairs, uint32_t extra, sum_range range)
{
    const subset_table *drawers = &pairs->drawers;
    for (uint32_t sum = range.low; sum < range.high; sum++) {
        mpz_set_ui(pairs->by_damage[sum - range.low], 0);
    }
    for (uint32_t size = 0; size <= drawers->most_size; size++) {
        const subset_row *row = subset_table_row(drawers, size, extra);
        for (uint32_t sum = row->low; sum < row->high; sum++) {
            mpz_t view;
            mpz_addmul(pairs->by_damage[sum - range.low],
                       pairs->weights[size + pairs->deck->draws + extra],
                       cell_view(view, subset_table_cell(drawers, row, sum), drawers->limbs));
        }
    }
}

static void add_runs(pairing *pairs, uint32_t extra, mpq_t *chances)
{
    sum_range range = damage_range(&pairs->drawers, extra);
    uint32_t stoppers = pairs->deck->draws + extra;
    weigh_drawers(pairs, extra, range);
    mpz_t subsets;
    mpz_t short_of;
    mpz_init(subsets);
    mpz_init(short_of);
    mpz_bin_uiui(subsets, pairs->deck->stopper_count, stoppers);
    for (uint32_t sum = range.low; sum < range.high; sum++) {
        mpz_srcptr weight = pairs->by_damage[sum - range.low];
        for (uint32_t health = pairs->health;
             health >= pairs->least_health && health > sum && mpz_sgn(weight) != 0; health--) {
            mpz_t view;
            if (pairs->by_halves) {
                exact_set_u64(short_of, pairs->short_by_halves[stoppers]);
            } else {
                mpz_sub(short_of, subsets,
                        subset_table_reaching(&pairs->stoppers, stoppers, health - sum, view));
            }
            mpz_addmul(mpq_numref(chances[health - pairs->least_health]), weight, short_of);
        }
    }
    mpz_clear(subsets);
    mpz_clear(short_of);
}

static bool pair_tables(pairing *pairs, mpq_t *chances, const watch *watcher, failure *why)
{
    size_t healths = (size_t)(pairs->health - pairs->least_health) + 1;
    for (size_t i = 0; i < healths; i++) {
        mpq_set_ui(chances[i], 0, 1);
    }
    set_weights(pairs);
    double start = watcher ? clock_seconds() : 0;
    for (uint32_t extra = 0; extra <= pairs->drawers.most_extra; extra++) {
        if (watcher &&
            !watch_step(watcher, start, extra / (pairs->drawers.most_extra + 1.0), why)) {
            return false;
        }
        add_runs(pairs, extra, chances);
    }
    for (size_t i = 0; i < healths; i++) {
        mpz_set(mpq_denref(chances[i]), pairs->denominator);
        mpq_canonicalize(chances[i]);
    }
    return true;
}

bool losing_runs_chances(const sorted_deck *deck, uint32_t least_health, uint32_t health,
                         mpq_t *chances, const watch *watcher, no_choice_budget *budget,
                         failure *why)
{
    pairing pairs = {.watcher = watcher,
                     .budget = budget,
                     .deck = deck,
                     .least_health = least_health,
                     .health = health};
    watch timed;
    if (budget) {
        timed = *watcher;
        timed.cancel = must_stop;
        timed.cancel_context = &pairs;
        watcher = &timed;
    }
    mpz_init(pairs.denominator);
    bool ok = plan(&pairs, why) && count_subsets(&pairs, watcher, why);
    if (ok) {
        pairs.weights = integers_new(deck->deck_size + 1);
        pairs.by_damage = integers_new(pairs.damage_span);
        ok = pairs.weights && pairs.by_damage ? pair_tables(&pairs, chances, watcher, why)
                                              : fail_memory(why);
    }
    integers_free(pairs.weights, deck->deck_size + 1);
    integers_free(pairs.by_damage, pairs.damage_span);
    mpz_clear(pairs.denominator);
    subset_table_clear(&pairs.drawers);
    subset_table_clear(&pairs.stoppers);
    return ok;
}
