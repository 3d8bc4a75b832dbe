#include "cards/counted/no_choice/subset_halves.h"

#include <stdlib.h>
#include <string.h>

/* A subset is its sum above its size, so that one addition puts a card in it. */
enum { SIZE_BITS = 5, SIZE_MASK = (1 << SIZE_BITS) - 1 };

job_size subset_halves_size(uint32_t card_count)
{
    double subsets = (double)(UINT32_C(1) << (card_count + 1) / 2);
    return (job_size){subsets * (30 + card_count), subsets * 2 * sizeof(uint64_t)};
}

/* Each card merges the list with itself plus that card, from the top down and so in place. */
static uint64_t *list_subsets(const subset_card *cards, uint32_t card_count)
{
    uint64_t *subsets = calloc((size_t)1 << card_count, sizeof *subsets);
    for (uint32_t place = 0; subsets && place < card_count; place++) {
        uint64_t card = (uint64_t)cards[place].damage << SIZE_BITS | 1;
        size_t without = (size_t)1 << place;
        for (size_t with = without; with > 0;) {
            size_t next = with + without - 1;
            if (without > 0 && subsets[without - 1] > subsets[with - 1] + card) {
                subsets[next] = subsets[--without];
            } else {
                subsets[next] = subsets[--with] + card;
            }
        }
    }
    return subsets;
}

bool subset_halves_count(const subset_card *cards, uint32_t card_count, uint32_t health,
                         uint64_t short_of[HALVES_MOST_CARDS + 1], failure *why)
{
    uint32_t left_cards = card_count / 2;
    uint32_t right_cards = card_count - left_cards;
    uint64_t *left = list_subsets(cards, left_cards);
    uint64_t *right = list_subsets(cards + left_cards, right_cards);
    bool ok = (left && right) || fail_memory(why);
    uint64_t partners[SIZE_MASK + 1] = {0}; /* by size, the right subsets that keep it short */
    size_t taken = 0;
    memset(short_of, 0, (HALVES_MOST_CARDS + 1) * sizeof *short_of);
    for (size_t i = (size_t)1 << left_cards; ok && i-- > 0;) {
        while (taken < (size_t)1 << right_cards &&
               (left[i] >> SIZE_BITS) + (right[taken] >> SIZE_BITS) < health) {
            partners[right[taken++] & SIZE_MASK]++;
        }
        for (uint32_t size = 0; size <= right_cards; size++) {
            short_of[(left[i] & SIZE_MASK) + size] += partners[size];
        }
    }
    free(left);
    free(right);
    return ok;
}
