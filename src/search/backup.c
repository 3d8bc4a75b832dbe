/* A node's bounds from its children's, with alpha cut-offs at choices and Star1 cut-offs at
 * chances. */
#include "search/node.h"
#include "search/offer.h"

/* Threads take the chances in different orders, and so share the work through the memo. */
static uint32_t turn_of(const walker *self, const node *at, uint32_t turn, uint32_t count)
{
    uint32_t start =
        self->number < 2 ? 0 : (uint32_t)(at->hash * (2 * self->number + 1) >> 40) % count;
    uint32_t place =
        start + (self->number % 2 != self->run->round.seeks_wins ? count - 1 - turn : turn);
    return place < count ? place : place - count;
}

/* Where most choices must be refuted, threads take those after the first in different orders too.
 */
static uint32_t choice_of(const walker *self, const node *at, uint32_t turn, uint32_t count)
{
    const searcher *run = self->run;
    if (self->number == 0 || turn == 0 || !run->game.trusts_priority ||
        run->round.kind == ROUND_NARROW) {
        return turn;
    }
    uint32_t start = (uint32_t)(at->hash * (2 * self->number + 1) >> 40) % (count - 1);
    return 1 + (start + count - turn) % (count - 1);
}

/* A hopeful sweep is after the highest upper bound, so a child that keeps one is its rivals' alpha.
 */
static void back_up_choice(walker *self, node *at, node **children, uint32_t count,
                           const limb *alpha, int32_t effort)
{
    const searcher *run = self->run;
    uint32_t width = run->width;
    bool is_hopeful = run->round.kind == ROUND_HOPEFUL;
    limb *best = walker_take_numerator(self);
    limb *upper = walker_take_numerator(self);
    numerator_copy(best, alpha, width);
    for (uint32_t i = 0; i < count; i++) {
        numerator_raise(at->lower, children[i]->lower, width);
        if (is_hopeful && !node_is_open(run, children[i], best, effort)) {
            numerator_raise(best, children[i]->upper, width);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        node *child = children[choice_of(self, at, i, count)];
        numerator_raise(best, at->lower, width);
        if (is_hopeful) {
            numerator_raise(best, upper, width);
        }
        if (numerator_compare(best, at->upper, width) < 0) {
            bool may_be_better = numerator_compare(child->upper, best, width) > 0;
            node_visit(self, child, best, effort);
            effort -= run->round.kind == ROUND_NARROW && may_be_better ? BREADTH_OF_A_CHOICE : 0;
        }
        numerator_raise(at->lower, child->lower, width);
        numerator_raise(upper, child->upper, width);
    }
    numerator_lower(at->upper, upper, width);
}

static void back_up_worst(walker *self, node *at, node **children, uint32_t count,
                          const limb *alpha, int32_t effort)
{
    uint32_t width = self->run->width;
    limb *lower = walker_take_numerator(self);
    numerator_copy(lower, self->run->whole, width);
    for (uint32_t i = 0; i < count; i++) {
        if (numerator_compare(at->upper, alpha, width) > 0) {
            node_visit(self, children[i], alpha, effort);
        }
        numerator_lower(lower, children[i]->lower, width);
        numerator_lower(at->upper, children[i]->upper, width);
    }
    numerator_raise(at->lower, lower, width);
}

/* The likeliest chance keeps all the effort, so that even the least effort reaches an end. */
static int32_t effort_for(const searcher *run, int32_t effort, const node *likeliest,
                          const node *child)
{
    if (run->round.kind != ROUND_LIKELY || child == likeliest) {
        return effort;
    }
    return effort - 1 - whole_log((uint32_t)(likeliest->game.weight / child->game.weight));
}

static uint32_t common_factor(uint32_t first, uint32_t second)
{
    return second == 0 ? first : common_factor(second, first % second);
}

OFF_THE_LINE static void settle_chance(walker *self, node *at, limb *lower, limb *upper,
                                       uint32_t total)
{
    uint32_t width = self->run->width;
    bool exact = numerator_compare(lower, upper, width) == 0;
    uint32_t rest = numerator_divide(lower, total, width);
    if (exact && rest > 0 && !self->run->whole_is_fixed) {
        self->missing_factor = total / common_factor(total, rest);
        walker_end_round(self);
    }
    if (exact && rest == 0) {
        upper = lower;
    } else {
        numerator_divide_up(upper, total, width);
    }
    numerator_raise(at->lower, lower, width);
    numerator_lower(at->upper, upper, width);
}

static void back_up_chance(walker *self, node *at, node **children, uint32_t count,
                           const limb *alpha, int32_t effort)
{
    uint32_t width = self->run->width;
    limb *lower = walker_take_numerator(self);
    limb *upper = walker_take_numerator(self);
    limb *excess = walker_take_numerator(self);
    limb *child_alpha = walker_take_numerator(self);
    int32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        total += children[i]->game.weight;
        numerator_add(upper, children[i]->upper, children[i]->game.weight, width);
    }
    if (total >> self->run->game.weight_bits) {
        return;
    }
    for (uint32_t turn = 0; turn < count; turn++) {
        node *child = children[turn_of(self, at, turn, count)];
        int32_t child_effort = effort_for(self->run, effort, children[0], child);
        numerator_copy(excess, upper, width);
        if (node_is_open(self->run, child, child->lower, child_effort) &&
            numerator_add(excess, alpha, -total, width)) {
            /* If the child falls to this alpha, it alone brings the sum down to ours. */
            numerator_divide_up(excess, (uint32_t)child->game.weight, width);
            numerator_copy(child_alpha, child->upper, width);
            if (!numerator_add(child_alpha, excess, -1, width)) {
                numerator_zero(child_alpha, width);
            }
            numerator_add(upper, child->upper, -child->game.weight, width);
            node_visit(self, child, child_alpha, child_effort);
            numerator_add(upper, child->upper, child->game.weight, width);
        }
        numerator_add(lower, child->lower, child->game.weight, width);
    }
    settle_chance(self, at, lower, upper, (uint32_t)total);
}

static const limb *bound_of(const node *of, bool upper)
{
    return upper ? of->upper : of->lower;
}

static void sort_by_bound(node **children, uint32_t count, bool upper, uint32_t width)
{
    for (uint32_t i = 1; i < count; i++) {
        node *moved = children[i];
        uint32_t place = i;
        for (; place > 0 && numerator_compare(bound_of(children[place - 1], upper),
                                              bound_of(moved, upper), width) < 0;
             place--) {
            children[place] = children[place - 1];
        }
        children[place] = moved;
    }
}

/* The mean of the best bound on offer, in units of one over the denominator. Sorts `ranked`. */
static void mean_of_best(offer options, node **ranked, uint32_t count, bool upper, uint32_t width,
                         mpq_t mean)
{
    mpq_t before;
    mpq_t after;
    mpq_t bound;
    mpq_init(before);
    mpq_init(after);
    mpq_init(bound);
    mpq_set_ui(before, 1, 1);
    mpq_set_ui(mean, 0, 1);
    sort_by_bound(ranked, count, upper, width);
    for (uint32_t i = 0; i < count; i++) {
        const limb *own = bound_of(ranked[i], upper);
        offer_strike_out(&options, (uint32_t)ranked[i]->game.weight);
        if (i + 1 == count || numerator_compare(own, bound_of(ranked[i + 1], upper), width) != 0) {
            offer_chance_of_rest(&options, after);
            numerator_to_integer(mpq_numref(bound), own, width);
            mpq_sub(before, before, after);
            mpq_mul(before, before, bound);
            mpq_add(mean, mean, before);
            mpq_swap(before, after);
        }
    }
    mpq_clear(before);
    mpq_clear(after);
    mpq_clear(bound);
}

/* As much of a product of small numbers as fits in 32 bits. Uses the product up. */
static uint32_t small_factor(mpz_t product)
{
    uint64_t factor = 1;
    for (uint32_t prime = 2; mpz_cmp_ui(product, 1) > 0 && factor * prime <= UINT32_MAX;) {
        if (mpz_divisible_ui_p(product, prime)) {
            mpz_divexact_ui(product, product, prime);
            factor *= prime;
        } else {
            prime++;
        }
    }
    return (uint32_t)factor;
}

OFF_THE_LINE static void settle_offer(walker *self, node *at, const offer *options, node **ranked,
                                      uint32_t count, limb *scratch)
{
    uint32_t width = self->run->width;
    mpq_t lower;
    mpq_t upper;
    mpq_init(lower);
    mpq_init(upper);
    mean_of_best(*options, ranked, count, false, width, lower);
    mean_of_best(*options, ranked, count, true, width, upper);
    bool exact = mpq_equal(lower, upper);
    mpz_fdiv_q(mpq_numref(lower), mpq_numref(lower), mpq_denref(lower));
    numerator_from_integer(scratch, mpq_numref(lower), width);
    numerator_raise(at->lower, scratch, width);
    mpz_cdiv_q(mpq_numref(upper), mpq_numref(upper), mpq_denref(upper));
    numerator_from_integer(scratch, mpq_numref(upper), width);
    numerator_lower(at->upper, scratch, width);
    if (exact && mpz_cmp_ui(mpq_denref(lower), 1) > 0 && !self->run->whole_is_fixed) {
        self->missing_factor = small_factor(mpq_denref(lower));
        walker_end_round(self);
    }
    mpq_clear(lower);
    mpq_clear(upper);
}

/* Settling is dear, so it looks for a cut-off only after 1, 2, 4 ... visits. */
OFF_THE_LINE static void back_up_offer(walker *self, node *at, node **children, uint32_t count,
                                       const limb *alpha, int32_t effort)
{
    const searcher *run = self->run;
    limb *zero = walker_take_numerator(self);
    limb *scratch = walker_take_numerator(self);
    node **ranked = walker_take(self, count * sizeof(uint64_t));
    offer options = {.shown = (uint32_t)at->game.shown};
    for (uint32_t i = 0; i < count; i++) {
        ranked[i] = children[i];
        if (!offer_add(&options, (uint32_t)ranked[i]->game.weight)) {
            return;
        }
    }
    bool may_cut = numerator_compare(alpha, zero, run->width) > 0;
    for (uint32_t turn = 0, visits = 0; turn < count; turn++) {
        node *child = children[turn_of(self, at, turn, count)];
        int32_t child_effort = effort - (run->round.kind == ROUND_LIKELY && child != children[0]);
        if (!node_is_open(run, child, zero, child_effort)) {
            continue;
        }
        if (may_cut && (visits & (visits - 1)) == 0) {
            settle_offer(self, at, &options, ranked, count, scratch);
            if (!node_may_matter(run, at, alpha)) {
                return;
            }
        }
        node_visit(self, child, zero, child_effort);
        visits++;
    }
    settle_offer(self, at, &options, ranked, count, scratch);
}

void node_back_up(walker *self, node *at, node **children, uint32_t count, const limb *alpha,
                  int32_t effort)
{
    switch (at->game.kind) {
    case NODE_CHOICE:
        back_up_choice(self, at, children, count, alpha, effort);
        break;
    case NODE_CHANCE:
        back_up_chance(self, at, children, count, alpha, effort);
        break;
    case NODE_OFFER:
        back_up_offer(self, at, children, count, alpha, effort);
        break;
    default:
        back_up_worst(self, at, children, count, alpha, effort);
    }
}
