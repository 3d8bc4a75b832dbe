#include "cards/opening/opening.h"

#include <stdlib.h>

#include "cards/opening/deals.h"
#include "cards/opening/mulligans.h"
#include "core/job_size.h"

/* Three of seven cards can be chosen in 35 ways, and a mulligan is one more choice. */
enum { MOST_CHOICES = 36, DEALS_BETWEEN_POLLS = 64, MOST_TABLE_BYTES = 512 << 20 };

uint32_t opening_deck_size(const opening *asked)
{
    uint32_t size = 0;
    for (uint32_t group = 0; group < asked->goal->group_count; group++) {
        size += asked->goal->copies[group];
    }
    return size;
}

uint32_t opening_bottomed(const opening *asked, uint32_t taken)
{
    return asked->rule == MULLIGAN_LONDON && taken > asked->free_mulligans
               ? taken - asked->free_mulligans
               : 0;
}

uint32_t opening_kept_set(const uint32_t *dealt, const uint32_t *keep, uint32_t group_count)
{
    uint32_t set = 0;
    for (uint32_t group = 0; group < group_count; group++) {
        set = set << dealt[group] | ((1U << keep[group]) - 1);
    }
    return set;
}

void opening_add_choice(opening_count *count, const uint32_t *keep, const mpz_t hits,
                        const mpz_t out_of)
{
    opening_choice added = {.new_hand = !keep};
    for (uint32_t group = 0; keep && group < count->asked->goal->group_count; group++) {
        added.keep[group] = (uint8_t)keep[group];
    }
    mpq_init(added.odds);
    mpq_set_num(added.odds, hits);
    mpq_set_den(added.odds, out_of);
    mpq_canonicalize(added.odds);
    opening_choice *choices = count->result->choices;
    size_t place = count->result->choice_count++;
    for (; place > 0 && mpq_cmp(choices[place - 1].odds, added.odds) < 0; place--) {
        choices[place] = choices[place - 1];
    }
    choices[place] = added;
}

bool opening_goes_on(opening_count *count, size_t deals)
{
    return (deals + 1) % DEALS_BETWEEN_POLLS != 0 || !watch_cancelled(count->asked->watcher) ||
           fail_limit(count->why, "cancelled");
}

/* The hands that the mulligans look up, from above: a deal's cards all count as different. */
static double hands_looked_up(const opening *asked, double deals)
{
    static const uint32_t singles[] = {1, 1, 1, 1, 1, 1, 1};
    const hand_goal *goal = asked->goal;
    double hands = 0;
    if (asked->rule == MULLIGAN_PARTIAL && asked->taken < asked->mulligans) {
        for (uint32_t replaced = 0; replaced <= asked->dealt; replaced++) {
            hands += (asked->hand ? 1 : deals) * deal_variety(singles, asked->dealt, replaced) *
                     deal_variety(goal->copies, goal->group_count, replaced);
        }
        return hands;
    }
    for (uint32_t taken = asked->taken; taken <= asked->mulligans; taken++) {
        hands += (asked->hand && taken == asked->taken ? 1 : deals) *
                 deal_variety(singles, asked->dealt, opening_bottomed(asked, taken));
    }
    return hands;
}

static bool make_result(const opening *asked, opening_result *result, failure *why)
{
    enum { STEPS_A_PART = 8 };
    const hand_goal *goal = asked->goal;
    double deals = deal_variety(goal->copies, goal->group_count, asked->dealt);
    double verdicts = !asked->hand && asked->taken < asked->mulligans ? deals : 0;
    double parts = (double)goal->group_count + (double)goal->place_count + 4.0 * asked->turns;
    job_size size = {.steps = hands_looked_up(asked, deals) * parts * STEPS_A_PART,
                     .bytes = verdicts * sizeof(deal_verdict)};
    if (!job_size_check(size, "join cards that serve alike under one tag, or allow fewer mulligans",
                        why)) {
        return false;
    }
    result->by_turn = calloc(asked->turns, sizeof *result->by_turn);
    result->choices = calloc(MOST_CHOICES, sizeof *result->choices);
    result->verdicts = calloc((size_t)verdicts + 1, sizeof *result->verdicts);
    if (!result->by_turn || !result->choices || !result->verdicts) {
        return fail_memory(why);
    }
    result->verdict_count = (size_t)verdicts;
    for (; result->turns < asked->turns; result->turns++) {
        mpq_init(result->by_turn[result->turns]);
    }
    return true;
}

bool opening_solve(const opening *asked, opening_result *result, failure *why)
{
    *result = (opening_result){0};
    if (!make_result(asked, result, why)) {
        return false;
    }
    opening_count count = {.asked = asked,
                           .result = result,
                           .best = integers_new(asked->turns),
                           .sums = integers_new(asked->turns),
                           .why = why};
    draw_setting setting = {.library = opening_deck_size(asked) - asked->dealt,
                            .first = asked->first_draws,
                            .last = asked->first_draws + asked->turns - 1,
                            .most_aside = opening_bottomed(asked, asked->mulligans),
                            .most_bytes = MOST_TABLE_BYTES,
                            .watcher = asked->watcher};
    /* With no mulligan left the rules agree: the hand is kept whole. */
    bool partial = asked->rule == MULLIGAN_PARTIAL && asked->taken < asked->mulligans;
    bool ok = draws_init(&count.draws, asked->goal, setting, why) &&
              ((count.best && count.sums) || fail_memory(why)) &&
              (partial ? partial_solve(&count) : london_solve(&count));
    draws_clear(&count.draws);
    integers_free(count.best, asked->turns);
    integers_free(count.sums, asked->turns);
    return ok;
}

void opening_result_clear(opening_result *result)
{
    for (uint32_t turn = 0; turn < result->turns; turn++) {
        mpq_clear(result->by_turn[turn]);
    }
    for (size_t i = 0; i < result->choice_count; i++) {
        mpq_clear(result->choices[i].odds);
    }
    free(result->by_turn);
    free(result->choices);
    free(result->verdicts);
    *result = (opening_result){0};
}
