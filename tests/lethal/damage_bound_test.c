/* The bound beside turns that are really played, at random, on boards too large for a plain search.
 * OUTS_TEST_TIMES multiplies the number of boards, and OUTS_TEST_SEED changes them. */
#include <stdlib.h>

#include "cards/board/bound/damage_bound.h"
#include "cards/board/wording.h"
#include "support/boards.h"
#include "support/testing.h"

enum { BOARDS = 400, TURNS_PER_BOARD = 25, MOST_MOVES = 40, ENEMY_HEALTH = 900 };

typedef struct played_turn {
    const board_game *game;
    turn_notes notes;
    turn_reach reach, first_reach;
    damage_bound bound;
    board_state state;
    board_wait wait;
    board_move moves[BOARD_MOST_MOVES];
    int32_t least_left; /* of the enemy's health and armor, by the bounds so far */
    uint32_t bounded, tight, broken;
} played_turn;

/* Moves are mostly aimed where they do the most: at the enemy hero, or else at your own side. */
static board_move pick_move(played_turn *turn, dice *roll)
{
    uint32_t count = board_legal_moves(turn->game, &turn->state, true, turn->moves);
    board_move move = turn->moves[count - 1];
    for (int tries = 0; count > 1 && tries < 6; tries++) {
        move = turn->moves[dice_between(roll, 0, count - 2)];
        bool is_keen = move.target == NO_SLOT || move.target == ENEMY ||
                       (move.target != YOU && !set_has(&turn->state.enemies, move.target));
        if (is_keen && (move.kind != MOVE_ATTACK || tries > 2)) {
            break;
        }
    }
    return move;
}

static bool was_in_reach(const turn_reach *reach, const board_card *card)
{
    bool found = reach->gave_up || reach->has_pool;
    for (uint32_t i = 0; i < reach->count; i++) {
        found |= reach->prospects[reach->items[i].slot].card == card;
    }
    return found;
}

static bool covers(const prospect *known, const entity *one)
{
    enum { UNTRACKED = KEYWORD_FROZEN | KEYWORD_DORMANT };
    int32_t least_price =
        known->price - known->markdown.most - known->discount.most - known->rebate.most;
    int32_t health = known->health.most + known->more_health.most;
    return known->card == one->card && known->side == one->side &&
           capped(entity_attack(one)) <= known->attack.most + known->more_attack.most &&
           capped(entity_health(one)) <= health &&
           !(entity_keywords(one) & ~(known->keywords.bits | UNTRACKED)) &&
           (one->zone != IN_HAND || entity_cost(one) >= least_price);
}

/* The name of something in the state that the reach ruled out, or NULL. */
static const char *beyond_reach(const turn_reach *reach, const board_state *state)
{
    const char *found = state->sides[YOU].mana > reach->mana.most ? "mana" : NULL;
    for (uint32_t i = 0; i < 2 * BOARD_COUNTER_COUNT; i++) {
        int32_t more =
            state->sides[i % 2].counters[i / 2] - reach->state->sides[i % 2].counters[i / 2];
        found = capped(more) > reach->sides[i % 2].counters[i / 2].most ? board_counter_names[i / 2]
                                                                        : found;
    }
    FOR_EACH_SLOT(slot, set_either(state->zones[IN_PLAY], state->zones[IN_HAND]))
    {
        const entity *one = &state->entities[slot];
        bool is_covered = slot <= ENEMY || one->card == &blank_card;
        FOR_EACH_SLOT(known, reach->zones[one->zone].members)
        {
            is_covered = is_covered || set_has(&reach->pool_cards, known) ||
                         covers(&reach->prospects[known], one);
        }
        found = is_covered ? found : one->card->printed->name;
    }
    return reach->gave_up || reach->has_pool ? NULL : found;
}

static void play_turn(played_turn *turn, const board_state *start, dice *roll, text *words)
{
    board_state *state = &turn->state;
    board_state_copy(state, start);
    turn->least_left = INT32_MIN;
    for (int made = 0; made < MOST_MOVES && state->result == RESULT_OPEN; made++) {
        board_move move = pick_move(turn, roll);
        reach_find(&turn->reach, &turn->notes, state, REACH_ALL);
        damage_bound_find(&turn->bound, &turn->reach);
        int32_t most = damage_bound_after(&turn->bound, &turn->reach, move);
        turn->least_left = larger_of(turn->least_left, board_enemy_left(state) - most);
        turn->bounded += made == 0 && most != NO_BOUND;
        if (words) {
            text_printf(words, "\n%d left, bound %d: ", board_enemy_left(state), most);
            wording_add_move(words, turn->game, state, move);
        }
        /* A card that the first reach missed breaks the bound, whatever the damage. */
        bool is_paid_for = move.kind == MOVE_PLAY || move.kind == MOVE_POWER;
        if (is_paid_for && !was_in_reach(&turn->first_reach, state->entities[move.actor].card)) {
            turn->least_left = INT32_MAX;
        }
        board_start_move(state, move);
        while (board_advance(turn->game, state, &turn->wait)) {
            reach_find(&turn->reach, &turn->notes, state, REACH_ALL);
            damage_bound_find(&turn->bound, &turn->reach);
            turn->least_left =
                larger_of(turn->least_left, board_enemy_left(state) - turn->bound.most);
            if (words) {
                text_printf(words, "\n  chance, with %d left, bound %d", board_enemy_left(state),
                            turn->bound.most);
            }
            board_answer(state, dice_between(roll, 0, turn->wait.count - 1));
        }
        const char *beyond = beyond_reach(&turn->first_reach, state);
        turn->least_left = beyond ? INT32_MAX : turn->least_left;
        if (words && beyond) {
            text_printf(words, "\n  beyond the reach: %s", beyond);
        }
    }
}

static void play_board(played_turn *turn, test_board *board, dice *roll)
{
    board_state *start = board->position.state;
    board->position.game.stops_at_unknown = true;
    start->entities[ENEMY].max_health = ENEMY_HEALTH;
    turn->game = &board->position.game;
    turn->notes = (turn_notes){.game = turn->game, .start = start};
    reach_find(&turn->first_reach, &turn->notes, start, REACH_ALL);
    for (int i = 0; i < TURNS_PER_BOARD; i++) {
        dice again = *roll;
        play_turn(turn, start, roll, NULL);
        board_result result = turn->state.result;
        int32_t left = result == RESULT_WIN ? smaller_of(board_enemy_left(&turn->state), 0)
                                            : board_enemy_left(&turn->state);
        turn->tight += left == turn->least_left;
        if (left < turn->least_left && (result == RESULT_OVER || result == RESULT_WIN)) {
            text words = {0};
            char *request = json_dumps(board->request.value, JSON_COMPACT);
            play_turn(turn, start, &again, &words);
            print_error("%s\n", request);
            print_error("%s\nand %d is left\n", text_string(&words), left);
            text_clear(&words);
            free(request);
            turn->broken++;
            break;
        }
    }
    notes_clear(&turn->notes);
}

/* A full hand, with the mana to play much of it. */
static json_t *rich_board(dice *roll, const card_box *box)
{
    json_t *request = random_board(roll, box);
    json_t *other = random_board(roll, box);
    json_t *you = json_object_get(request, "you");
    json_array_extend(json_object_get(you, "hand"),
                      json_object_get(json_object_get(other, "you"), "hand"));
    json_object_set_new(you, "mana", json_integer(10));
    json_object_set_new(you, "health", json_integer(25));
    json_decref(other);
    return request;
}

TEST(no_turn_deals_more_than_its_bound)
{
    static played_turn turn;
    outs_engine *engine = outs_engine_new();
    card_box all = card_box_new(engine, true);
    dice roll = {test_setting("OUTS_TEST_SEED")};
    card_box_favour_rare_words(&roll, &all, 10);
    uint32_t boards = BOARDS * test_setting("OUTS_TEST_TIMES");
    for (uint32_t i = 0; i < boards; i++) {
        card_box few = card_box_sample(&roll, &all, 6);
        json_t *request = rich_board(&roll, i % 3 == 0 ? &few : &all);
        test_board *board = test_board_new(engine, request);
        if (board) {
            play_board(&turn, board, &roll);
            test_board_free(board);
        }
        json_decref(request);
        free(few.indexes);
    }
    free(all.indexes);
    outs_engine_free(engine);
    assert_int_equal(turn.broken, 0);
    assert_true(turn.bounded > boards * TURNS_PER_BOARD / 4 &&
                turn.tight > boards * TURNS_PER_BOARD / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_turn_deals_more_than_its_bound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
