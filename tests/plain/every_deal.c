#include "plain/every_deal.h"

static int size_of(uint32_t cards)
{
    return __builtin_popcount(cards);
}

/* Tries each card in each seat of the plain places. */
static bool seats(const plain_goal_hand *wanted, int place, int seated, uint32_t free_cards)
{
    if (place == wanted->count) {
        return true;
    }
    const plain_place *next = &wanted->places[place];
    if (next->most >= 0 || seated == next->least) {
        return seats(wanted, place + 1, 0, free_cards);
    }
    for (uint32_t card = 1; card <= free_cards; card <<= 1) {
        if (card & free_cards & next->cards &&
            seats(wanted, place, seated + 1, free_cards - card)) {
            return true;
        }
    }
    return false;
}

static bool meets_goal(const plain_opening *asked, uint32_t hand)
{
    for (const plain_goal_hand *one = asked->hands; one < asked->hands + asked->hand_count; one++) {
        bool in_range = true;
        for (const plain_place *place = one->places; place < one->places + one->count; place++) {
            int held = size_of(hand & place->cards);
            in_range &= place->most < 0 || (held >= place->least && held <= place->most);
        }
        if (in_range && seats(one, 0, 0, hand)) {
            return true;
        }
    }
    return false;
}

/* Adds the orders of the draws that meet the goal, and all of them. */
static void walk_draws(const plain_opening *asked, uint32_t hand, uint32_t library, int draws,
                       bool met, unsigned long counts[2])
{
    met = met || meets_goal(asked, hand);
    counts[0] += draws == 0 && met;
    counts[1] += draws == 0;
    for (uint32_t card = 1; draws > 0 && card <= library; card <<= 1) {
        if (card & library) {
            walk_draws(asked, hand | card, library - card, draws - 1, met, counts);
        }
    }
}

void every_deal_keep_odds(const plain_opening *asked, uint32_t hand, uint32_t kept, mpq_t odds)
{
    uint32_t deck = (1U << asked->size) - 1;
    uint32_t rest = deck - hand;
    unsigned long counts[2] = {0, 0};
    if (!asked->replaces) {
        walk_draws(asked, kept, rest, asked->draws, false, counts);
    }
    for (uint32_t fresh = rest; asked->replaces; fresh = (fresh - 1) & rest) {
        if (size_of(fresh) == size_of(hand - kept)) {
            walk_draws(asked, kept | fresh, deck - kept - fresh, asked->draws, false, counts);
        }
        if (fresh == 0) {
            break;
        }
    }
    mpq_set_ui(odds, counts[0], counts[1] > 0 ? counts[1] : 1);
    mpq_canonicalize(odds);
}

/* `best` starts as the odds of a new hand. */
static void take_best_keep(const plain_opening *asked, uint32_t hand, int taken, mpq_t best)
{
    int bottomed = taken > asked->free_mulligans ? taken - asked->free_mulligans : 0;
    mpq_t odds;
    mpq_init(odds);
    for (uint32_t kept = hand;; kept = (kept - 1) & hand) {
        if (asked->replaces ? kept == hand || taken < asked->mulligans
                            : size_of(hand - kept) == bottomed) {
            every_deal_keep_odds(asked, hand, kept, odds);
            mpq_set(best, mpq_cmp(odds, best) > 0 ? odds : best);
        }
        if (kept == 0) {
            break;
        }
    }
    mpq_clear(odds);
}

static void new_hand_odds(const plain_opening *asked, int taken, mpq_t odds)
{
    mpq_set_ui(odds, 0, 1);
    if (!asked->replaces && taken < asked->mulligans) {
        every_deal_odds(asked, taken + 1, odds);
    }
}

void every_deal_hand_odds(const plain_opening *asked, uint32_t hand, int taken, mpq_t odds)
{
    new_hand_odds(asked, taken, odds);
    take_best_keep(asked, hand, taken, odds);
}

void every_deal_odds(const plain_opening *asked, int taken, mpq_t odds)
{
    mpq_t next;
    mpq_t best;
    mpq_init(next);
    mpq_init(best);
    new_hand_odds(asked, taken, next);
    mpq_set_ui(odds, 0, 1);
    unsigned long deals = 0;
    for (uint32_t hand = 0; hand < 1U << asked->size; hand++) {
        if (size_of(hand) == asked->dealt) {
            mpq_set(best, next);
            take_best_keep(asked, hand, taken, best);
            mpq_add(odds, odds, best);
            deals++;
        }
    }
    mpq_set_ui(best, 1, deals);
    mpq_mul(odds, odds, best);
    mpq_clear(next);
    mpq_clear(best);
}
