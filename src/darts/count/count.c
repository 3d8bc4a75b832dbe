#include "darts/count/methods.h"

bed_values bed_values_where(const dart_rules *rules, bed_rule rule, bool allowed)
{
    dart_bed beds[BED_COUNT];
    size_t count = rules_scoring_beds(rules, beds);
    bed_values values = {0};
    for (size_t i = 0; i < count; i++) {
        if (bed_rule_allows(rule, beds[i]) == allowed) {
            values.points[values.count++] = (uint8_t)bed_points(beds[i]);
        }
    }
    return values;
}

static bool count_unreduced(way_question asked, const watch *watcher, mpz_t count, failure *why)
{
    if (asked.score == 0 || (asked.score - 1) / BED_MOST_POINTS >= asked.darts) {
        mpz_set_ui(count, 0);
        return true;
    }
    if (asked.darts >= asked.score) {
        asked.darts = ANY_DARTS; /* each dart scores at least 1 */
    }
    if (asked.order == ORDER_ALL) {
        return count_sequences(&asked, watcher, count, why);
    }
    return asked.darts == ANY_DARTS ? count_any_multisets(&asked, count, why)
                                    : count_short_multisets(&asked, watcher, count, why);
}

bool count_ways(const way_question *asked, const watch *watcher, mpz_t count, failure *why)
{
    if (!count_unreduced(*asked, watcher, count, why)) {
        return false;
    }
    if (asked->modulus > 0) {
        mpz_t modulus;
        mpz_init(modulus);
        exact_set_u64(modulus, asked->modulus);
        mpz_mod(count, count, modulus);
        mpz_clear(modulus);
    }
    return true;
}
