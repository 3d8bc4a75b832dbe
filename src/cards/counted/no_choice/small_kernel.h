/* Counts, by size, the subsets of a few cards that deal less than the health. small_deck.c
 * includes this once for each width of vector, with LANES, KERNEL_TARGET and KERNEL_NAME set.
 *
 * The sums of all cards but the first four are listed by size. Each vector of those is compared
 * with the 16 amounts of health that the subsets of the first four leave. */
KERNEL_TARGET static void KERNEL_NAME(const small_count *job, uint32_t *short_of)
{
    typedef int16_t lanes __attribute__((vector_size(2 * LANES)));
    typedef uint16_t stored __attribute__((vector_size(2 * LANES), aligned(2), may_alias));

    uint16_t sums[LISTED_SUMS];
    uint32_t listed = job->card_count - FIRST_CARDS;
    uint32_t sizes = (listed < job->most_size ? listed : job->most_size) + 1;
    uint16_t *lists[SMALL_MOST_STOPPERS + 2] = {sums};
    for (uint32_t size = 0; size < sizes; size++) {
        lists[size + 1] = lists[size] + choose[listed][size] + LANES;
    }
    *(stored *)sums = (stored){0};
    for (uint32_t taken = 0; taken < listed; taken++) {
        uint16_t damage = job->damages[FIRST_CARDS + taken];
        for (uint32_t size = taken + 1 < sizes ? taken + 1 : sizes - 1; size > 0; size--) {
            uint16_t *end = lists[size] + choose[taken][size];
            for (uint32_t i = 0; i < choose[taken][size - 1]; i += LANES) {
                *(stored *)(end + i) = *(const stored *)(lists[size - 1] + i) + damage;
            }
        }
    }
    for (uint32_t size = 0; size < sizes; size++) {
        *(stored *)(lists[size + 1] - LANES) = (stored){0} + INT16_MAX;
    }

    lanes left[1 << FIRST_CARDS] = {(lanes){0} + job->health};
    UNROLLED
    for (uint32_t subset = 1; subset < 1 << FIRST_CARDS; subset++) {
        left[subset] = left[subset & (subset - 1)] - (int16_t)job->damages[__builtin_ctz(subset)];
    }
    /* [n] counts the subsets with n cards more than those of the list in hand. */
    lanes counts[FIRST_CARDS + 1] = {{0}};
    for (uint32_t size = 0; size <= job->most_size; size++) {
        uint32_t length = size < sizes ? choose[listed][size] : 0;
        if (size + 1 < job->most_size) {
            for (uint32_t i = 0; i < length; i += LANES) {
                lanes sum = (lanes) * (const stored *)(lists[size] + i);
                UNROLLED
                for (uint32_t subset = 0; subset < 1 << FIRST_CARDS; subset++) {
                    counts[__builtin_popcount(subset)] -= sum < left[subset];
                }
            }
        } else { /* the longest lists, and at most one more card fits */
            for (uint32_t i = 0; i < length; i += LANES) {
                lanes sum = (lanes) * (const stored *)(lists[size] + i);
                counts[0] -= sum < left[0];
                counts[1] -= (sum < left[1]) + (sum < left[2]) + (sum < left[4]) + (sum < left[8]);
            }
        }
        uint16_t total = 0;
        for (uint32_t lane = 0; lane < LANES; lane++) {
            total += (uint16_t)counts[0][lane];
        }
        short_of[size] = total;
        UNROLLED
        for (uint32_t more = 0; more < FIRST_CARDS; more++) {
            counts[more] = counts[more + 1];
        }
        counts[FIRST_CARDS] = (lanes){0};
    }
}

#undef LANES
#undef KERNEL_TARGET
#undef KERNEL_NAME
