/* The London mulligan, by backward induction: the last hand must be kept, and an earlier one is
 * kept if its best cards are worth at least the average of the next. */
#include "cards/opening/deals.h"
#include "cards/opening/mulligans.h"

/* Sets `count->best`, each turn by its own best cards to put on the bottom. */
static bool value_keeping(opening_count *count, const uint32_t *dealt, uint32_t taken, bool rank)
{
    const opening *asked = count->asked;
    uint32_t groups = asked->goal->group_count;
    for (uint32_t turn = 0; turn < asked->turns; turn++) {
        mpz_set_ui(count->best[turn], 0);
    }
    deal bottom;
    for (bool more = deal_first(&bottom, dealt, groups, opening_bottomed(asked, taken)); more;
         more = deal_next(&bottom)) {
        uint32_t kept[GOAL_MOST_GROUPS];
        for (uint32_t group = 0; group < groups; group++) {
            kept[group] = dealt[group] - bottom.counts[group];
        }
        const mp_limb_t *row = draws_count(&count->draws, kept, bottom.counts);
        if (!row) {
            return false;
        }
        mpz_t view;
        for (uint32_t turn = 0; turn < asked->turns; turn++) {
            if (mpz_cmp(draws_at(&count->draws, row, turn, view), count->best[turn]) > 0) {
                mpz_set(count->best[turn], view);
            }
        }
        if (rank) {
            opening_add_choice(count, kept, draws_at(&count->draws, row, asked->turns - 1, view),
                               count->draws.orders);
        }
    }
    return true;
}

/* Adds `ways` times the better of keeping and of the next hand, whose odds are in `by_turn`. The
 * sum is over `orders` times the denominator of those odds. Returns whether the hand is kept. */
static bool add_better(opening_count *count, uint32_t turn, const mpz_t ways, mpz_t scratch)
{
    mpq_srcptr next = count->result->by_turn[turn];
    mpz_ptr keeping = count->best[turn];
    mpz_mul(keeping, keeping, mpq_denref(next));
    mpz_mul(scratch, mpq_numref(next), count->draws.orders);
    bool kept = mpz_cmp(keeping, scratch) >= 0;
    mpz_addmul(count->sums[turn], kept ? keeping : scratch, ways);
    return kept;
}

/* Turns the odds after `taken + 1` mulligans into those after `taken`. With a `hand`, that is the
 * only deal. */
static bool step_back(opening_count *count, uint32_t taken, const uint32_t *hand)
{
    const opening *asked = count->asked;
    opening_result *result = count->result;
    mpz_t ways;
    mpz_t scratch;
    mpz_init(ways);
    mpz_init(scratch);
    uint64_t all_ways = 0;
    size_t index = 0;
    bool ok = true;
    deal dealt;
    for (bool more = deal_first(&dealt, hand ? hand : asked->goal->copies, asked->goal->group_count,
                                asked->dealt);
         ok && more; more = deal_next(&dealt), index++) {
        ok = value_keeping(count, dealt.counts, taken, hand) && opening_goes_on(count, index);
        uint64_t its_ways = deal_ways(&dealt);
        exact_set_u64(ways, its_ways);
        all_ways += its_ways;
        bool kept = false;
        for (uint32_t turn = 0; turn < asked->turns; turn++) {
            kept = add_better(count, turn, ways, scratch);
        }
        if (result->verdict_count > 0) {
            result->verdicts[index].ways = (double)its_ways;
            result->verdicts[index].best |= (uint32_t)kept << taken;
        }
    }
    if (ok && hand && taken < asked->mulligans) {
        mpq_srcptr next = result->by_turn[asked->turns - 1];
        opening_add_choice(count, NULL, mpq_numref(next), mpq_denref(next));
    }
    exact_set_u64(ways, all_ways);
    mpz_mul(ways, ways, count->draws.orders);
    for (uint32_t turn = 0; ok && turn < asked->turns; turn++) {
        mpq_ptr odds = result->by_turn[turn];
        mpz_mul(mpq_denref(odds), mpq_denref(odds), ways);
        mpq_set_num(odds, count->sums[turn]);
        mpq_canonicalize(odds);
        mpz_set_ui(count->sums[turn], 0);
    }
    mpz_clear(ways);
    mpz_clear(scratch);
    return ok;
}

bool london_solve(opening_count *count)
{
    const opening *asked = count->asked;
    bool ok = true;
    for (uint32_t taken = asked->mulligans; ok && taken > asked->taken; taken--) {
        ok = step_back(count, taken, NULL);
    }
    return ok && step_back(count, asked->taken, asked->hand);
}
