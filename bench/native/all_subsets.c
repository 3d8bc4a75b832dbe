#include "all_subsets.h"

#include "core/exact.h"

enum { MOST_CARDS = 20 };

static uint64_t factorial(uint32_t n)
{
    return n < 2 ? 1 : n * factorial(n - 1);
}

/* Each sum costs one addition, to that of the subset without its last card. */
static void count_winning(uint32_t health, const uint32_t *damages, uint32_t cards,
                          uint32_t *winning)
{
    static uint32_t sums[1 << MOST_CARDS];
    for (uint32_t card = 0; card < cards; card++) {
        uint32_t *with = sums + (UINT32_C(1) << card);
        uint32_t damage = damages[card];
        for (uint32_t subset = 0; subset < UINT32_C(1) << card; subset++) {
            with[subset] = sums[subset] + damage;
            winning[__builtin_popcount(subset) + 1] += with[subset] >= health;
        }
    }
}

void all_subsets_odds(uint32_t health, uint32_t draw_cards, const uint32_t *damages,
                      uint32_t damage_cards, text *out)
{
    uint32_t winning[MOST_CARDS + 1] = {0};
    count_winning(health, damages, damage_cards, winning);
    uint32_t cards = draw_cards + damage_cards;
    uint64_t orders = factorial(cards);
    uint64_t losing = winning[damage_cards] ? 0 : orders;
    for (uint32_t size = 1; winning[damage_cards] && size <= draw_cards + 1 && size < damage_cards;
         size++) {
        uint64_t subsets =
            factorial(damage_cards) / factorial(size) / factorial(damage_cards - size);
        uint64_t drawn =
            factorial(draw_cards) / factorial(size - 1) / factorial(draw_cards - size + 1);
        losing += (subsets - winning[size]) * drawn * factorial(2 * size - 2) *
                  factorial(cards - 2 * size + 1);
    }
    mpq_t odds;
    mpq_init(odds);
    exact_set_u64(mpq_numref(odds), orders - losing);
    exact_set_u64(mpq_denref(odds), orders);
    mpq_canonicalize(odds);
    text_add_fraction(out, odds);
    mpq_clear(odds);
}
