#include "plain/every_order.h"

typedef struct order_walk {
    const free_turn *turn;
    uint32_t left[64];
} order_walk;

/* The orders of the cards left, copies told apart, that go on to win. */
static uint64_t winning_orders(order_walk *walk, uint32_t cards, uint64_t draws, uint64_t damage)
{
    uint64_t orders = 0;
    if (cards == 0 || draws == 0) {
        for (orders = damage >= walk->turn->health; cards > 1; cards--) {
            orders *= cards;
        }
        return orders;
    }
    for (size_t kind = 0; kind < walk->turn->kinds; kind++) {
        const free_card *card = &walk->turn->deck[kind];
        if (walk->left[kind] > 0) {
            uint64_t copies = walk->left[kind]--;
            orders += copies * winning_orders(walk, cards - 1, draws - 1 + card->draw,
                                              damage + card->damage);
            walk->left[kind]++;
        }
    }
    return orders;
}

void plain_every_order(const free_turn *turn, mpq_t odds)
{
    order_walk walk = {.turn = turn};
    uint32_t cards = 0;
    for (size_t kind = 0; kind < turn->kinds; kind++) {
        walk.left[kind] = turn->deck[kind].copies;
        cards += turn->deck[kind].copies;
    }
    exact_set_u64(mpq_numref(odds), winning_orders(&walk, cards, turn->draws, 0));
    mpz_fac_ui(mpq_denref(odds), cards);
    mpq_canonicalize(odds);
}

/* [size * (health + 1) + sum], where the last sum stands for all that win. */
static mpz_t *count_subsets(uint32_t health, const uint32_t *damages, uint32_t damage_cards)
{
    size_t sums = (size_t)health + 1;
    mpz_t *subsets = integers_new((damage_cards + 1) * sums);
    mpz_set_ui(subsets[0], 1);
    for (uint32_t card = 0; card < damage_cards; card++) {
        for (uint32_t size = card + 1; size > 0; size--) {
            for (size_t sum = 0; sum < sums; sum++) {
                size_t grown = sum + damages[card] < health ? sum + damages[card] : health;
                mpz_ptr target = subsets[size * sums + grown];
                mpz_add(target, target, subsets[(size - 1) * sums + sum]);
            }
        }
    }
    return subsets;
}

void plain_hdu5816(uint32_t health, uint32_t draw_cards, const uint32_t *damages,
                   uint32_t damage_cards, mpq_t odds)
{
    size_t sums = (size_t)health + 1;
    mpz_t *subsets = count_subsets(health, damages, damage_cards);
    mpz_t *paths = integers_new(damage_cards + 1); /* [k]: to `drawn` draw cards and k others */
    mpq_t term;
    mpz_t factor;
    mpq_init(term);
    mpz_init(factor);
    mpq_set_ui(odds, 0, 1);
    mpz_set_ui(paths[0], 1);
    for (uint32_t drawn = 0; drawn <= draw_cards; drawn++) {
        for (uint32_t size = 0; size <= damage_cards && size <= drawn + 1; size++) {
            if (size > 0) {
                mpz_add(paths[size], paths[size], paths[size - 1]);
            }
            if (size == drawn + 1 || (drawn == draw_cards && size == damage_cards)) {
                mpz_bin_uiui(factor, draw_cards + damage_cards - drawn - size, damage_cards - size);
                mpz_mul(factor, factor, paths[size]);
                mpz_mul(mpq_numref(term), factor, subsets[size * sums + health]);
                mpz_bin_uiui(factor, damage_cards, size);
                mpz_bin_uiui(mpq_denref(term), draw_cards + damage_cards, damage_cards);
                mpz_mul(mpq_denref(term), mpq_denref(term), factor);
                mpq_canonicalize(term);
                mpq_add(odds, odds, term);
                mpz_set_ui(paths[size], 0); /* the run is over */
            }
        }
    }
    mpz_clear(factor);
    mpq_clear(term);
    integers_free(paths, damage_cards + 1);
    integers_free(subsets, (damage_cards + 1) * sums);
}
