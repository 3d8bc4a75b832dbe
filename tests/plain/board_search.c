#include "plain/board_search.h"

#include <stdlib.h>

#include "cards/board/key.h"

enum { MOST_DEPTH = 300 };

typedef struct frame {
    board_state state, child;
    board_wait wait;
    board_move moves[BOARD_MOST_MOVES];
} frame;

typedef struct option {
    mpq_t odds;
    uint32_t weight;
} option;

void plain_board_init(plain_board_search *search, const board_game *game, uint64_t most_states)
{
    *search =
        (plain_board_search){.game = *game, .memo = json_object(), .most_states = most_states};
    search->game.stops_at_unknown = true;
}

void plain_board_clear(plain_board_search *search)
{
    json_decref(search->memo);
}

static void best_move(plain_board_search *search, frame *at, mpq_t odds)
{
    uint32_t count = board_legal_moves(&search->game, &at->state, true, at->moves);
    mpq_t after;
    mpq_init(after);
    for (uint32_t i = 0; i < count && mpq_cmp_ui(odds, 1, 1) < 0; i++) {
        board_state_copy(&at->child, &at->state);
        board_start_move(&at->child, at->moves[i]);
        plain_board_odds(search, &at->child, after);
        if (mpq_cmp(after, odds) > 0) {
            mpq_swap(after, odds);
        }
    }
    mpq_clear(after);
}

/* Shows `left` more options, in every order, and takes the best. */
static void list_offers(option *options, uint32_t count, uint32_t left, mpq_srcptr best, mpq_t odds)
{
    mpq_set(odds, best);
    if (left == 0) {
        return;
    }
    unsigned long total = 0;
    mpq_t term;
    mpq_init(term);
    mpq_set_ui(odds, 0, 1);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t weight = options[i].weight;
        if (weight > 0) {
            options[i].weight = 0;
            list_offers(options, count, left - 1,
                        mpq_cmp(options[i].odds, best) > 0 ? options[i].odds : best, term);
            options[i].weight = weight;
            mpz_mul_ui(mpq_numref(term), mpq_numref(term), weight);
            mpq_canonicalize(term);
            mpq_add(odds, odds, term);
            total += weight;
        }
    }
    mpz_mul_ui(mpq_denref(odds), mpq_denref(odds), total);
    mpq_canonicalize(odds);
    mpq_clear(term);
}

static int compare_options(const void *first, const void *second)
{
    return mpq_cmp(((const option *)second)->odds, ((const option *)first)->odds);
}

/* The i-th best of N is the best of k with chance C(N-i, k-1) / C(N, k). */
static void rank_offers(option *options, uint32_t count, uint32_t shown, mpq_t odds)
{
    mpq_t term;
    mpq_init(term);
    qsort(options, count, sizeof *options, compare_options);
    for (uint32_t i = 1; i <= count; i++) {
        mpz_bin_uiui(mpq_numref(term), count - i, shown - 1);
        mpz_bin_uiui(mpq_denref(term), count, shown);
        mpq_canonicalize(term);
        mpq_mul(term, term, options[i - 1].odds);
        mpq_add(odds, odds, term);
    }
    mpq_clear(term);
}

static void follow_wait(plain_board_search *search, frame *at, mpq_t odds)
{
    uint32_t count = at->wait.count;
    uint32_t shown = at->wait.kind == WAIT_OFFER ? at->wait.shown : 1;
    option *options = malloc(count * sizeof *options);
    for (uint32_t i = 0; i < count; i++) {
        options[i].weight = wait_weight(&at->wait, i);
        mpq_init(options[i].odds);
        board_state_copy(&at->child, &at->state);
        board_answer(&at->child, i);
        plain_board_odds(search, &at->child, options[i].odds);
    }
    if (at->wait.even || shown == count) {
        rank_offers(options, count, shown, odds);
    } else {
        mpq_t none;
        mpq_init(none);
        list_offers(options, count, shown, none, odds);
        mpq_clear(none);
    }
    for (uint32_t i = 0; i < count; i++) {
        mpq_clear(options[i].odds);
    }
    free(options);
}

static void solve_open(plain_board_search *search, frame *at, mpq_t odds)
{
    text key = {0};
    board_add_whole_key(&at->state, &key);
    const json_t *known = json_object_getn(search->memo, key.bytes, key.length);
    if (known) {
        mpq_set_str(odds, json_string_value(known), 10);
    } else {
        search->gave_up |= ++search->states > search->most_states || search->depth == MOST_DEPTH;
        search->depth++;
        (at->state.frame_count > 0 ? follow_wait : best_move)(search, at, odds);
        search->depth--;
        text written = {0};
        text_add_fraction(&written, odds);
        json_object_setn_new_nocheck(search->memo, key.bytes, key.length,
                                     json_string(text_string(&written)));
        text_clear(&written);
    }
    text_clear(&key);
}

void plain_board_odds(plain_board_search *search, const board_state *state, mpq_t odds)
{
    mpq_set_ui(odds, 0, 1);
    if (search->gave_up) {
        return;
    }
    frame *at = malloc(sizeof *at);
    board_state_copy(&at->state, state);
    board_advance(&search->game, &at->state, &at->wait);
    search->gave_up |= at->state.result == RESULT_CUT_OFF;
    if (at->state.result == RESULT_OPEN) {
        solve_open(search, at, odds);
    } else {
        mpq_set_ui(odds, at->state.result == RESULT_WIN, 1);
    }
    free(at);
}
