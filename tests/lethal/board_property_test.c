/* The tuned search beside the plain one, on random boards of real cards. OUTS_TEST_TIMES multiplies
 * the number of boards, and OUTS_TEST_SEED changes them. */
#include <stdlib.h>

#include "cards/board/solver/lethal.h"
#include "plain/board_search.h"
#include "support/boards.h"
#include "support/testing.h"

enum { PLAIN_MOST_STATES = 1500, MOST_HEALTH = 30, POOL_CARDS = 24 };

static outs_engine *engine;
static card_box all_cards;

typedef struct comparison_counts {
    int compared, by_luck, differing;
} comparison_counts;

static void expect(test_board *board, const char *what, const odds_range *found, const mpq_t truth,
                   bool exact, comparison_counts *counts)
{
    if (mpq_cmp(found->lower, truth) > 0 || mpq_cmp(found->upper, truth) < 0 ||
        (exact && !odds_range_is_exact(found))) {
        char *request = json_dumps(board->request.value, JSON_COMPACT);
        print_error("%s at health %d: %g to %g, but the plain search gives %g\n%s\n", what,
                    entity_health(&board->position.state->entities[ENEMY]), mpq_get_d(found->lower),
                    mpq_get_d(found->upper), mpq_get_d(truth), request);
        free(request);
        counts->differing++;
    }
}

static void compare_moves(test_board *board, plain_board_search *plain,
                          const lethal_solution *solved, comparison_counts *counts)
{
    static board_state after;
    mpq_t truth;
    mpq_init(truth);
    for (uint32_t i = 0; i < solved->move_count + solved->has_best; i++) {
        bool is_best = i == solved->move_count;
        board_state_copy(&after, board->position.state);
        board_start_move(&after, is_best ? solved->best : solved->moves[i].move);
        plain_board_odds(plain, &after, truth);
        if (!plain->gave_up) {
            expect(board, is_best ? "the best move" : "a move",
                   is_best ? &solved->odds : &solved->moves[i].odds, truth,
                   solved->stop == SEARCH_FINISHED, counts);
        }
    }
    mpq_clear(truth);
}

/* Pruning bites hardest at the edge of what is possible, so the health rises until no win is left.
 */
static void compare(test_board *board, lethal_options options, comparison_counts *counts)
{
    board_state *state = board->position.state;
    const board_game *game = &board->position.game;
    plain_board_search plain;
    plain_board_init(&plain, game, PLAIN_MOST_STATES);
    mpq_t truth;
    mpq_init(truth);
    mpq_set_ui(truth, 1, 1);
    for (int32_t health = 1; health <= MOST_HEALTH && mpq_sgn(truth) > 0; health++) {
        state->entities[ENEMY].damage =
            (int16_t)(entity_max_health(&state->entities[ENEMY]) - health);
        board_refresh(game, state);
        plain_board_odds(&plain, state, truth);
        if (plain.gave_up) {
            break;
        }
        lethal_solution solved;
        assert_true(lethal_solve(game, state, &options, &solved, &board->why));
        if (solved.stop != SEARCH_TOO_DEEP) {
            expect(board, "the odds", &solved.odds, truth, options.budget.max_states == UINT64_MAX,
                   counts);
            compare_moves(board, &plain, &solved, counts);
        }
        counts->compared++;
        counts->by_luck += mpz_cmp_ui(mpq_denref(truth), 1) > 0;
        lethal_solution_clear(&solved);
    }
    mpq_clear(truth);
    plain_board_clear(&plain);
}

static bool list_pool(void *pool, bool wild, card_row *cards)
{
    (void)wild;
    *cards = (card_row){pool, POOL_CARDS};
    return true;
}

static bool is_standard(void *pool, const printed_card *card)
{
    (void)pool;
    return card->index % 2;
}

/* Random cards come from a few, or the plain search could not follow them. */
static void compare_boards(uint64_t seed, int boards, lethal_options options)
{
    dice roll = {seed + 100 * test_setting("OUTS_TEST_SEED")};
    comparison_counts counts = {0};
    bool stops_early = options.budget.max_states < UINT64_MAX;
    options.budget.max_megabytes = 4;
    options.budget.watcher.threads = 1;
    for (int i = 0; i < boards * (int)test_setting("OUTS_TEST_TIMES") ||
                    (counts.by_luck == 0 && i < 10 * boards);
         i++) {
        card_box few = card_box_sample(&roll, &all_cards, POOL_CARDS);
        const printed_card *pool[POOL_CARDS];
        for (uint32_t j = 0; j < POOL_CARDS; j++) {
            pool[j] = library_facts(few.cards, few.indexes[j]);
        }
        few.count = 6;
        json_t *request = random_board(&roll, i % 3 == 0 ? &few : &all_cards);
        test_board *board = test_board_new(engine, request);
        options.budget.max_states = stops_early ? dice_between(&roll, 0, 12) : UINT64_MAX;
        if (board) {
            board->position.game.formats = (card_formats){pool, list_pool, is_standard};
            compare(board, options, &counts);
            test_board_free(board);
        }
        json_decref(request);
        free(few.indexes);
    }
    assert_int_equal(counts.differing, 0);
    assert_true(counts.compared > boards / 2 && counts.by_luck > 0);
}

TEST(the_odds_are_those_of_the_plain_search)
{
    compare_boards(1, 150, LETHAL_DEFAULTS);
}

TEST(so_are_those_of_each_first_move)
{
    lethal_options options = LETHAL_DEFAULTS;
    options.moves = true;
    compare_boards(2, 40, options);
}

TEST(an_early_stop_leaves_true_bounds)
{
    lethal_options options = LETHAL_DEFAULTS;
    options.budget.max_states = 0;
    compare_boards(3, 40, options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_odds_are_those_of_the_plain_search),
        cmocka_unit_test(so_are_those_of_each_first_move),
        cmocka_unit_test(an_early_stop_leaves_true_bounds),
    };
    engine = outs_engine_new();
    all_cards = card_box_new(engine, true);
    card_box_favour_rare_words(&(dice){test_setting("OUTS_TEST_SEED")}, &all_cards, 10);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free(all_cards.indexes);
    outs_engine_free(engine);
    return failed;
}
