/* The best moves up to the next fork. The search gives only odds, and among moves that are equally
 * good it may well have tried a pointless one first. */
#include <stdlib.h>
#include <string.h>

#include "cards/board/solver/solver.h"

enum { FIRST_TRY = 64, TRY_GROWTH = 4, SHORT_TRY = 100 };

/* A sure win can often be had in many ways. Proving one of the moves that read best is then quicker
 * than asking the memo about all the others. */
enum { FAVOURED_MOVES = 3, FAVOURED_TRY = 200 };

typedef enum verdict_so_far { OPEN, PROVED, REFUTED } verdict_so_far;

/* With no `states` it asks only the memo. */
static bool try_move(const line_finder *finder, const board_state *state, const board_move *move,
                     uint64_t states, verdict_so_far *found)
{
    board_solver *work = finder->work;
    odds_range odds;
    odds_range_init(&odds);
    board_goal from = {.state = state, .move = move, .seen = finder->seen};
    search_goal goal = {&from, NODE_CHOICE, &odds, finder->wanted};
    work->recalls += states == 0;
    bool done = states > 0 ? search_try(work->run, &goal, states) : search_recall(work->run, &goal);
    *found = mpq_cmp(odds.lower, finder->wanted) >= 0  ? PROVED
             : mpq_cmp(odds.upper, finder->wanted) < 0 ? REFUTED
                                                       : OPEN;
    odds_range_clear(&odds);
    return done;
}

/* Whether the move is made with no say for chance, and leaves the player to move again. The
 * search's own game may keep no history, and so would give new cards other slots. */
static bool make_quiet_move(board_solver *work, board_state *state, board_move move)
{
    board_start_move(state, move);
    return !board_advance(work->game, state, &work->wait) && state->result == RESULT_OPEN &&
           !state->unknown_card;
}

int32_t line_appeal(board_solver *work, const board_state *state, board_move move)
{
    board_state *after = &work->trial;
    board_state_copy(after, state);
    bool is_quiet = make_quiet_move(work, after, move);
    if (board_is_won(after)) {
        return INT32_MAX;
    }
    int32_t left = board_enemy_left(after);
    return (is_quiet ? 0 : -8 * LARGEST_STAT * BOARD_PLACES) - left * (BOARD_PLACES + 1) +
           (move.kind == MOVE_PLAY && entity_type(&state->entities[move.actor]) == LABEL_MINION
                ? move.place - state->sides[YOU].row_count
                : 0);
}

/* One of the solver's `moves`, or a pick if the state waits for one. */
typedef struct choice {
    int32_t appeal;
    uint32_t number;
    verdict_so_far verdict;
} choice;

static int compare_appeal(const void *first, const void *second)
{
    const choice *one = first;
    const choice *other = second;
    return one->appeal != other->appeal ? (one->appeal < other->appeal ? 1 : -1)
                                        : (int)one->number - (int)other->number;
}

static bool try_choice(const line_finder *finder, const board_state *state, choice *tried,
                       uint64_t states)
{
    board_solver *work = finder->work;
    if (tried->verdict != OPEN) {
        return true;
    }
    if (state->frame_count == 0) {
        return try_move(finder, state, &work->moves[tried->number], states, &tried->verdict);
    }
    board_state_copy(&work->trial, state);
    board_answer(&work->trial, tried->number);
    return try_move(finder, &work->trial, NULL, states, &tried->verdict);
}

/* Refuting a choice may take far longer than proving another, so all get ever longer turns. */
bool line_choose(const line_finder *finder, const board_state *state, uint32_t count,
                 uint32_t *chosen)
{
    board_solver *work = finder->work;
    choice *ranked = malloc(count * sizeof *ranked);
    *chosen = count;
    if (!ranked) {
        return false;
    }
    bool are_moves = state->frame_count == 0;
    for (uint32_t i = 0; i < count; i++) {
        ranked[i] = (choice){are_moves ? line_appeal(work, state, work->moves[i]) : 0, i, OPEN};
    }
    qsort(ranked, count, sizeof *ranked, compare_appeal);
    uint32_t favoured = are_moves && mpq_cmp_ui(finder->wanted, 1, 1) == 0 ? FAVOURED_MOVES : 0;
    bool done = true;
    bool goes_on = true;
    for (uint64_t states = 0; done && goes_on && *chosen == count;
         states = states > 0 ? states * TRY_GROWTH : FIRST_TRY) {
        goes_on = false;
        for (uint32_t i = 0; done && *chosen == count && i < count; i++) {
            done = try_choice(finder, state, &ranked[i], states) &&
                   (states > 0 || i >= favoured ||
                    try_choice(finder, state, &ranked[i], FAVOURED_TRY));
            *chosen = ranked[i].verdict == PROVED ? ranked[i].number : count;
            goes_on |= ranked[i].verdict == OPEN && search_stopped(work->run) == SEARCH_FINISHED;
        }
    }
    free(ranked);
    return done;
}

static bool choose_move(const line_finder *finder, board_state *state, board_move *move,
                        bool *found)
{
    board_solver *work = finder->work;
    /* The memo knows the moves as the search told them apart, which may be more finely. */
    sight seen =
        appraise_moves(&work->known, &work->notes, state) ? work->known.seen : SEES_EVERYTHING;
    uint32_t count = distinct_moves(work->game, state, seen & finder->seen, work->moves);
    uint32_t chosen = count;
    bool done = line_choose(finder, state, count, &chosen);
    *found = chosen < count;
    if (*found) {
        *move = work->moves[chosen];
    }
    return done;
}

/* A character or a card as a move names it, in five bits. */
static uint32_t place_of(const board_state *state, uint32_t slot)
{
    if (slot == NO_SLOT || slot <= ENEMY) {
        return slot == NO_SLOT ? 0 : 1 + slot;
    }
    const entity *one = &state->entities[slot];
    return 3 + (one->zone == IN_HAND
                    ? (uint32_t)board_place_in_hand(state, slot)
                    : (uint32_t)(BOARD_HAND_LIMIT + one->side * BOARD_PLACES + one->place));
}

uint32_t line_move_number(const board_state *state, board_move move)
{
    return (uint32_t)move.kind << 16 | (uint32_t)move.option << 13 | (uint32_t)move.place << 10 |
           place_of(state, move.actor) << 5 | place_of(state, move.target);
}

bool line_is_legal(board_solver *work, board_state *state, board_move *move)
{
    uint32_t count = board_legal_moves(work->game, state, true, work->moves);
    move->place = (uint8_t)smaller_of(move->place, state->sides[YOU].row_count);
    for (uint32_t i = 0; i < count; i++) {
        if (memcmp(&work->moves[i], move, sizeof *move) == 0) {
            return true;
        }
    }
    return false;
}

/* The line loses a move before its last, if a short search shows that it is as good without. */
static bool try_without(const line_finder *finder, const board_state *from, move_line *line,
                        uint32_t left_out)
{
    board_solver *work = finder->work;
    board_state *state = &work->trial;
    move_line shorter = {0};
    board_state_copy(state, from);
    for (uint32_t i = 0; i < line->count; i++) {
        board_move move = line->moves[i];
        if (i == left_out) {
            continue;
        }
        if (!line_is_legal(work, state, &move) ||
            (i + 1 < line->count && !make_quiet_move(work, state, move))) {
            return true;
        }
        shorter.moves[shorter.count++] = move;
    }
    verdict_so_far verdict = OPEN;
    bool done = try_move(finder, state, &shorter.moves[shorter.count - 1],
                         SHORT_TRY + work->solved->states / 16, &verdict);
    *line = verdict == PROVED ? shorter : *line;
    return done;
}

static bool drop_needless_moves(const line_finder *finder, const board_state *from, move_line *line)
{
    bool done = true;
    for (uint32_t end = line->count; done && end > 1 && !search_stopped(finder->work->run); end--) {
        done = try_without(finder, from, line, end - 2);
    }
    return done;
}

static bool search_for_line(const line_finder *finder, const board_state *from, move_line *found)
{
    board_state *state = malloc(sizeof *state);
    bool done = state != NULL;
    bool goes_on = done;
    found->count = 0;
    if (done) {
        board_state_copy(state, from);
    }
    while (done && goes_on && found->count < LINE_MOST_MOVES) {
        done = choose_move(finder, state, &found->moves[found->count], &goes_on);
        goes_on = goes_on && make_quiet_move(finder->work, state, found->moves[found->count++]);
    }
    free(state);
    return done && drop_needless_moves(finder, from, found);
}

bool line_find(const line_finder *finder, const board_state *from, move_line *found)
{
    found->count = 0;
    found->for_any_cards = false;
    return (mpq_cmp_ui(finder->wanted, 1, 1) < 0 || sure_line_find(finder->work, from, found)) &&
           (found->count > 0 || search_for_line(finder, from, found));
}
