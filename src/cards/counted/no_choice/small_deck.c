/* A losing run holds k damage cards and k - 1 draw cards, so only subsets of up to N + 1 damage
 * cards matter: at most 9,949 of them, which vectors test faster than any table can be filled. */
#include "cards/counted/no_choice/small_deck.h"

#include "core/cpu.h"

enum {
    FIRST_CARDS = 4,
    /* The most is 1,586 sums, for 4 draw cards and 16 others, and each list is padded. */
    LISTED_SUMS = 1586 + 16 * (SMALL_MOST_STOPPERS + 2),
    DENOMINATOR = 16 * 9 * 5 * 7 * 11 * 13 * 17 * 19 /* lcm(1..20), which serves every deck */
};

static const uint16_t choose[SMALL_MOST_CARDS - FIRST_CARDS + 1][SMALL_MOST_STOPPERS + 1] = {
    {1},
    {1, 1},
    {1, 2, 1},
    {1, 3, 3, 1},
    {1, 4, 6, 4, 1},
    {1, 5, 10, 10, 5, 1},
    {1, 6, 15, 20, 15, 6, 1},
    {1, 7, 21, 35, 35, 21, 7, 1},
    {1, 8, 28, 56, 70, 56, 28, 8, 1},
    {1, 9, 36, 84, 126, 126, 84, 36, 9, 1},
    {1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1},
    {1, 11, 55, 165, 330, 462, 462, 330, 165, 55, 11},
    {1, 12, 66, 220, 495, 792, 924, 792, 495, 220, 66},
    {1, 13, 78, 286, 715, 1287, 1716, 1716, 1287, 715, 286},
    {1, 14, 91, 364, 1001, 2002, 3003, 3432, 3003, 2002, 1001},
    {1, 15, 105, 455, 1365, 3003, 5005, 6435, 6435, 5005, 3003},
    {1, 16, 120, 560, 1820, 4368, 8008, 11440, 12870, 11440, 8008},
};

typedef struct small_count {
    uint16_t damages[SMALL_MOST_CARDS + FIRST_CARDS];
    uint32_t card_count; /* at least FIRST_CARDS */
    uint32_t most_size;
    int16_t health;
} small_count;

#define UNROLLED _Pragma("GCC unroll 16")

#define LANES 8
#define KERNEL_TARGET
#define KERNEL_NAME count_narrow
#include "cards/counted/no_choice/small_kernel.h"

#define LANES 16
#define KERNEL_TARGET TARGET_AVX2
#define KERNEL_NAME count_wide
#include "cards/counted/no_choice/small_kernel.h"

static uint64_t binomial(uint32_t pool, uint32_t chosen)
{
    uint64_t ways = 1;
    for (uint32_t i = 0; i < chosen; i++) {
        ways = ways * (pool - i) / (i + 1);
    }
    return ways;
}

/* The chance of a run of k given damage cards and any k - 1 draw cards, times DENOMINATOR. */
static const uint32_t *run_weights(small_decks *kept, uint32_t draw_cards, uint32_t damage_cards,
                                   uint32_t most_size)
{
    uint32_t *weights = kept->weights[draw_cards][damage_cards];
    for (uint32_t size = 1; weights[0] == 0 && size <= most_size; size++) {
        uint32_t length = 2 * size - 1;
        weights[size] =
            (uint32_t)(DENOMINATOR / length / binomial(draw_cards + damage_cards, length) *
                       binomial(draw_cards, size - 1));
    }
    weights[0] = 1;
    return weights;
}

/* The denominator's primes are known, which is quicker than Euclid's algorithm. */
static small_fraction reduce(uint32_t numerator)
{
    static const uint32_t powers[][2] = {{3, 3},   {9, 3},   {5, 5},   {7, 7},
                                         {11, 11}, {13, 13}, {17, 17}, {19, 19}};
    uint32_t common = UINT32_C(1) << __builtin_ctz(numerator | 16);
    UNROLLED
    for (uint32_t i = 0; i < sizeof powers / sizeof powers[0]; i++) {
        common *= 1 + (numerator % powers[i][0] == 0) * (powers[i][1] - 1);
    }
    return (small_fraction){numerator / common, DENOMINATOR / common};
}

small_fraction small_deck_odds(small_decks *kept, uint32_t health, uint32_t draw_cards,
                               const uint32_t *damages, uint32_t damage_cards)
{
    small_count job = {.health = (int16_t)health};
    uint64_t total = 0;
    for (uint32_t i = 0; i < damage_cards; i++) {
        total += damages[i];
        job.damages[job.card_count] = (uint16_t)damages[i];
        job.card_count += damages[i] < health; /* a card that wins alone is in no losing run */
    }
    if (total < health || job.card_count == 0) {
        return (small_fraction){total >= health, 1};
    }
    for (; job.card_count < FIRST_CARDS; job.card_count++) {
        job.damages[job.card_count] = (uint16_t)health;
    }
    /* A run with every damage card wins, so a losing one leaves a card in the deck. */
    uint32_t most_size = draw_cards + 1 < damage_cards ? draw_cards + 1 : damage_cards - 1;
    job.most_size = most_size < job.card_count ? most_size : job.card_count;
    uint32_t short_of[SMALL_MOST_STOPPERS + 1];
    if (cpu_has_avx2() && !kept->narrow_vectors) {
        count_wide(&job, short_of);
    } else {
        count_narrow(&job, short_of);
    }
    const uint32_t *weights = run_weights(kept, draw_cards, damage_cards, most_size);
    uint32_t losing = 0;
    for (uint32_t size = 1; size <= job.most_size; size++) {
        losing += weights[size] * short_of[size];
    }
    return reduce(DENOMINATOR - losing);
}
