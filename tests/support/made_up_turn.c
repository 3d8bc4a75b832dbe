#include "support/made_up_turn.h"

#include <string.h>

#include "cards/ability/notation.h"
#include "cards/board/solver/lethal.h"
#include "plain/board_search.h"

void give_text(board_position *position, const char *name, const char *notation)
{
    board_state *state = position->state;
    failure why;
    const board_card *card = NULL;
    const ability_node *tree =
        notation_read(&position->memory, SORT_ABILITY, notation, (notation_blanks){0}, &why);
    if (!tree) {
        fail_msg("%s: %s", notation, why.message);
    }
    FOR_EACH_SLOT(slot, state->used)
    {
        entity *one = &state->entities[slot];
        if (strcmp(one->card->printed->name, name) == 0) {
            card = card ? card
                        : board_card_lower(&position->memory, one->card->printed, tree,
                                           &position->game.source);
            one->keywords = (one->keywords & ~one->card->keywords) | card->keywords;
            one->card = card;
            board_index(state, slot);
        }
    }
    assert_non_null(card);
    board_refresh(&position->game, state);
}

static void assert_exactly(const odds_range *found, const mpq_t truth)
{
    assert_true(mpq_equal(found->lower, truth) && mpq_equal(found->upper, truth));
}

uint64_t solve_made_up_turn(outs_engine *engine, const char *you, const char *enemy,
                            const char *const *texts, const char *odds)
{
    static board_state after;
    json_t *request = test_json("{'you':{%s},'enemy':{%s}}", you, enemy);
    test_board *board = test_board_new(engine, request);
    if (!board) {
        fail_msg("refused: %s; %s", you, enemy);
        return 0;
    }
    board_position *position = &board->position;
    for (; texts && *texts; texts += 2) {
        give_text(position, texts[0], texts[1]);
    }
    plain_board_search plain;
    plain_board_init(&plain, &position->game, 20000);
    mpq_t truth;
    mpq_init(truth);
    mpq_set_str(truth, odds, 10);
    lethal_options options = LETHAL_DEFAULTS;
    options.budget.max_megabytes = 16;
    options.moves = true;
    lethal_solution solved;
    assert_true(lethal_solve(&position->game, position->state, &options, &solved, &board->why));
    assert_exactly(&solved.odds, truth);
    for (uint32_t i = 0; i <= solved.move_count; i++) {
        board_state_copy(&after, position->state);
        if (i < solved.move_count) {
            board_start_move(&after, solved.moves[i].move);
        }
        plain_board_odds(&plain, &after, truth);
        assert_exactly(i < solved.move_count ? &solved.moves[i].odds : &solved.odds, truth);
    }
    if (solved.has_best) {
        board_state_copy(&after, position->state);
        board_start_move(&after, solved.best);
        plain_board_odds(&plain, &after, truth);
        assert_exactly(&solved.odds, truth);
    }
    uint64_t states = solved.states;
    lethal_solution_clear(&solved);
    mpq_clear(truth);
    plain_board_clear(&plain);
    test_board_free(board);
    json_decref(request);
    return states;
}
