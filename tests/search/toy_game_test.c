/* The search on made-up games with every kind of node and keys of many lengths, beside a plain
 * evaluation that lists every set that an offer may show. */
#include <stdlib.h>
#include <string.h>

#include "search/search.h"
#include "support/random.h"
#include "support/testing.h"

enum { MOST_CHILDREN = 5, MOST_KEY_BYTES = 300 };

typedef struct toy_node {
    node_kind kind;
    uint32_t count;
    int32_t shown;
    struct {
        uint64_t node;
        int32_t weight;
    } children[MOST_CHILDREN];
    mpq_t odds;
} toy_node;

/* Layers of equal width; a node's children are in the next. A state is a node's number. */
typedef struct toy {
    toy_node *nodes;
    uint32_t count;
    bool trusts_priority;
} toy;

static const toy_node *node_of(void *thread, const search_node *at)
{
    return &((const toy *)thread)->nodes[*(const uint64_t *)at->state];
}

static void *open_thread(const void *rules, uint64_t bytes)
{
    (void)bytes;
    return (void *)rules;
}

static void close_thread(void *thread)
{
    (void)thread;
}

static void enter(void *thread, const void *goal, search_node *root)
{
    *(uint64_t *)root->state = *(const uint64_t *)goal;
    root->kind = node_of(thread, root)->kind;
    root->shown = node_of(thread, root)->shown;
    bool forks = root->kind == NODE_CHANCE || root->kind == NODE_OFFER;
    root->branches = forks ? node_of(thread, root)->count : 0;
}

static bool begin(void *thread, const search_node *at, search_node *restriction)
{
    (void)thread;
    (void)at;
    (void)restriction;
    return false;
}

static uint32_t list(void *thread, const search_node *at)
{
    return node_of(thread, at)->count;
}

static uint64_t take(void *thread, const search_node *at, uint32_t number, search_node *child)
{
    const toy_node *parent = node_of(thread, at);
    child->weight = parent->children[number].weight;
    enter(thread, &parent->children[number].node, child);
    return 1;
}

/* Many keys differ only in how many zeros they end with. */
static uint32_t write_key(void *thread, const search_node *keyed, uint8_t *key)
{
    (void)thread;
    uint32_t number = (uint32_t) * (const uint64_t *)keyed->state;
    uint32_t zeros = number % (MOST_KEY_BYTES - sizeof number);
    number -= zeros;
    memcpy(key, &number, sizeof number);
    memset(key + sizeof number, 0, zeros);
    return (uint32_t)sizeof number + zeros;
}

/* Bit i of `seen` is for child i. */
static void list_offers(const toy *game, const toy_node *at, int32_t left, uint32_t seen,
                        mpq_srcptr best, mpq_t odds)
{
    unsigned long total = 0;
    mpq_t term;
    mpq_t weight;
    mpq_inits(term, weight, NULL);
    mpq_set_ui(odds, 0, 1);
    for (uint32_t i = 0; left > 0 && i < at->count; i++) {
        if (!(seen >> i & 1)) {
            mpq_srcptr own = game->nodes[at->children[i].node].odds;
            list_offers(game, at, left - 1, seen | 1U << i,
                        !best || mpq_cmp(own, best) > 0 ? own : best, term);
            mpq_set_si(weight, at->children[i].weight, 1);
            mpq_mul(term, term, weight);
            mpq_add(odds, odds, term);
            total += (unsigned long)at->children[i].weight;
        }
    }
    if (total > 0) {
        mpq_set_ui(weight, total, 1);
        mpq_div(odds, odds, weight);
    } else if (best) {
        mpq_set(odds, best);
    }
    mpq_clears(term, weight, NULL);
}

static void evaluate(const toy *game, toy_node *at)
{
    mpq_set_ui(at->odds, at->kind == NODE_WON || at->kind == NODE_WORST, 1);
    if (at->kind == NODE_CHANCE || at->kind == NODE_OFFER) {
        list_offers(game, at, at->kind == NODE_OFFER ? at->shown : 1, 0, NULL, at->odds);
        return;
    }
    for (uint32_t i = 0; i < at->count; i++) {
        mpq_srcptr own = game->nodes[at->children[i].node].odds;
        if ((mpq_cmp(own, at->odds) > 0) == (at->kind == NODE_CHOICE)) {
            mpq_set(at->odds, own);
        }
    }
}

static toy toy_new(dice *roll, uint32_t layers, uint32_t width, int32_t most_weight)
{
    toy made = {calloc((size_t)layers * width, sizeof(toy_node)), layers * width, false};
    for (uint32_t number = made.count; number-- > 0;) {
        toy_node *at = &made.nodes[number];
        bool ends = number / width + 1 == layers || (number > 0 && dice_between(roll, 0, 15) == 0);
        at->kind =
            ends ? dice_between(roll, NODE_WON, NODE_LOST) : dice_between(roll, 0, NODE_OFFER);
        at->count = ends ? 0 : dice_between(roll, 2, MOST_CHILDREN);
        at->shown = (int32_t)dice_between(roll, 1, 3);
        for (uint32_t i = 0; i < at->count; i++) {
            at->children[i].node = (number / width + 1) * width + dice_between(roll, 0, width - 1);
            at->children[i].weight = (int32_t)dice_between(roll, 1, most_weight);
        }
        mpq_init(at->odds);
        evaluate(&made, at);
    }
    return made;
}

static void toy_clear(toy *gone)
{
    for (uint32_t i = 0; i < gone->count; i++) {
        mpq_clear(gone->nodes[i].odds);
    }
    free(gone->nodes);
}

/* Checks the bounds that a search gives, and returns its states. */
static uint64_t solve(const toy *game, search_budget budget)
{
    search_game played = {.rules = game,
                          .state_size = sizeof(uint64_t),
                          .weight_bits = 20,
                          .first_denominator = 1,
                          .trusts_priority = game->trusts_priority,
                          .open = open_thread,
                          .close = close_thread,
                          .enter = enter,
                          .begin = begin,
                          .list = list,
                          .take = take,
                          .write_key = write_key,
                          .most_key_bytes = MOST_KEY_BYTES};
    odds_range odds;
    odds_range_init(&odds);
    searcher *run = search_new(&played, &budget, &odds);
    assert_true(
        search_solve(run, &(search_goal){&(uint64_t){0}, NODE_CHOICE, &odds, NULL}, 1, NULL));
    assert_true(mpq_cmp(odds.lower, game->nodes->odds) <= 0);
    assert_true(mpq_cmp(odds.upper, game->nodes->odds) >= 0);
    uint64_t states = search_states(run);
    assert_true(odds_range_is_exact(&odds) || states >= budget.max_states);
    search_free(run);
    odds_range_clear(&odds);
    return states;
}

static search_budget on_threads(uint32_t threads)
{
    search_budget budget = SEARCH_USUAL_BUDGET;
    budget.watcher.threads = threads;
    budget.max_megabytes = threads > 1 ? 160 : 16; /* ASan pays for each byte that is reserved */
    return budget;
}

TEST(small_games_are_exact_and_stopped_ones_bounded)
{
    dice roll = {1};
    for (int i = 0; i < 150; i++) {
        toy game = toy_new(&roll, 5, 6, i % 4 ? 3 : 5000);
        search_budget budget = on_threads(1);
        budget.max_megabytes = 1;
        budget.max_states = dice_between(&roll, 0, (int32_t)solve(&game, budget));
        solve(&game, budget);
        toy_clear(&game);
    }
}

/* Hopeful sweeps start only after some thousands of states. */
TEST(narrow_and_hopeful_sweeps_leave_true_bounds)
{
    dice roll = {3};
    int long_games = 0;
    for (int i = 0; i < 4; i++) {
        toy game = toy_new(&roll, 14, 1500, i % 2 ? 1 : 3);
        search_budget budget = on_threads(i < 3 ? 1 : 3);
        game.trusts_priority = true;
        uint64_t states = solve(&game, budget);
        for (budget.max_states = 1000; budget.max_states < states; budget.max_states *= 3) {
            solve(&game, budget);
        }
        long_games += states > 10000;
        toy_clear(&game);
    }
    assert_true(long_games > 1);
}

TEST(a_full_memo_costs_only_states)
{
    dice roll = {2};
    toy game = toy_new(&roll, 16, 1000, 1);
    search_budget budget = on_threads(1);
    uint64_t states = solve(&game, budget);
    budget.max_megabytes = 2;
    assert_true(solve(&game, budget) > states);
    toy_clear(&game);
}

TEST(threads_agree_on_keys_of_many_lengths)
{
    dice roll = {2};
    toy game = toy_new(&roll, 20, 500, 1);
    solve(&game, on_threads(3));
    toy_clear(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_games_are_exact_and_stopped_ones_bounded),
        cmocka_unit_test(narrow_and_hopeful_sweeps_leave_true_bounds),
        cmocka_unit_test(a_full_memo_costs_only_states),
        cmocka_unit_test(threads_agree_on_keys_of_many_lengths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
