/* Hearthstone's mulligan. The new cards come from the deck without the old ones, which are shuffled
 * back afterwards. Every choice is counted over the orders of as many new cards as were dealt, so
 * that all have one denominator. */
#include "cards/opening/deals.h"
#include "cards/opening/mulligans.h"

typedef struct partial_count {
    opening_count *count;
    mpz_t *hits;   /* for each turn, of the choice in hand */
    mpz_t refills; /* the orders of `dealt` new cards */
    mpz_t scale;
    mpz_t ways;
} partial_count;

/* Sets `scale` to the orders that begin with one given set of `replaced` cards. */
static void set_scale(mpz_t scale, const opening_count *count, uint32_t replaced)
{
    uint32_t library = count->draws.setting.library;
    mpz_fac_ui(scale, replaced);
    for (uint32_t card = replaced; card < count->asked->dealt && card < library; card++) {
        mpz_mul_ui(scale, scale, library - card);
    }
}

static bool value_choice(partial_count *partial, const deal *keep, uint32_t replaced)
{
    opening_count *count = partial->count;
    const opening *asked = count->asked;
    uint32_t groups = asked->goal->group_count;
    uint32_t library[GOAL_MOST_GROUPS];
    for (uint32_t group = 0; group < groups; group++) {
        library[group] = asked->goal->copies[group] - keep->from[group];
    }
    for (uint32_t turn = 0; turn < asked->turns; turn++) {
        mpz_set_ui(partial->hits[turn], 0);
    }
    deal fresh;
    for (bool more = deal_first(&fresh, library, groups, replaced); more;
         more = deal_next(&fresh)) {
        uint32_t held[GOAL_MOST_GROUPS];
        for (uint32_t group = 0; group < groups; group++) {
            held[group] = keep->counts[group] + fresh.counts[group];
        }
        const mp_limb_t *row = draws_count(&count->draws, held, NULL);
        if (!row) {
            return false;
        }
        exact_set_u64(partial->ways, deal_ways(&fresh));
        for (uint32_t turn = 0; turn < asked->turns; turn++) {
            mpz_t view;
            mpz_addmul(partial->hits[turn], draws_at(&count->draws, row, turn, view),
                       partial->ways);
        }
    }
    for (uint32_t turn = 0; turn < asked->turns; turn++) {
        mpz_mul(partial->hits[turn], partial->hits[turn], partial->scale);
    }
    return true;
}

/* Takes the choice in hand into `count->best`, and into the set of the best choices. */
static void weigh_choice(partial_count *partial, const deal *keep, uint32_t *best_choices)
{
    opening_count *count = partial->count;
    uint32_t last = count->asked->turns - 1;
    int order = mpz_cmp(partial->hits[last], count->best[last]);
    if (order >= 0) {
        *best_choices = (order > 0 ? 0 : *best_choices) |
                        1U << opening_kept_set(keep->from, keep->counts, keep->group_count);
    }
    for (uint32_t turn = 0; turn <= last; turn++) {
        if (mpz_cmp(partial->hits[turn], count->best[turn]) > 0) {
            mpz_set(count->best[turn], partial->hits[turn]);
        }
    }
    if (count->asked->hand) {
        mpz_mul(partial->ways, partial->refills, count->draws.orders);
        opening_add_choice(count, keep->counts, partial->hits[last], partial->ways);
    }
}

static bool add_deal(partial_count *partial, const deal *dealt, deal_verdict *verdict)
{
    opening_count *count = partial->count;
    const opening *asked = count->asked;
    for (uint32_t replaced = 0;
         replaced <= asked->dealt && replaced <= count->draws.setting.library; replaced++) {
        set_scale(partial->scale, count, replaced);
        deal keep;
        for (bool more =
                 deal_first(&keep, dealt->counts, dealt->group_count, asked->dealt - replaced);
             more; more = deal_next(&keep)) {
            if (!value_choice(partial, &keep, replaced)) {
                return false;
            }
            weigh_choice(partial, &keep, &verdict->best);
        }
    }
    verdict->ways = (double)deal_ways(dealt);
    exact_set_u64(partial->ways, deal_ways(dealt));
    for (uint32_t turn = 0; turn < asked->turns; turn++) {
        mpz_addmul(count->sums[turn], count->best[turn], partial->ways);
        mpz_set_ui(count->best[turn], 0);
    }
    return true;
}

bool partial_solve(opening_count *count)
{
    const opening *asked = count->asked;
    partial_count partial = {.count = count, .hits = integers_new(asked->turns)};
    mpz_init(partial.refills);
    mpz_init(partial.scale);
    mpz_init(partial.ways);
    set_scale(partial.refills, count, 0);
    uint64_t all_ways = 0;
    size_t index = 0;
    bool ok = partial.hits || fail_memory(count->why);
    deal dealt;
    for (bool more = deal_first(&dealt, asked->hand ? asked->hand : asked->goal->copies,
                                asked->goal->group_count, asked->dealt);
         ok && more; more = deal_next(&dealt), index++) {
        ok = add_deal(&partial, &dealt, &count->result->verdicts[index]) &&
             opening_goes_on(count, index);
        all_ways += deal_ways(&dealt);
    }
    exact_set_u64(partial.ways, all_ways);
    mpz_mul(partial.ways, partial.ways, partial.refills);
    for (uint32_t turn = 0; ok && turn < asked->turns; turn++) {
        mpq_ptr odds = count->result->by_turn[turn];
        mpq_set_num(odds, count->sums[turn]);
        mpz_mul(mpq_denref(odds), partial.ways, count->draws.orders);
        mpq_canonicalize(odds);
    }
    mpz_clear(partial.refills);
    mpz_clear(partial.scale);
    mpz_clear(partial.ways);
    integers_free(partial.hits, asked->turns);
    return ok;
}
