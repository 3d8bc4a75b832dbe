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
static bool try_move(board_solver *work, const board_state *state, const board_move *move,
                     mpq_srcptr wanted, uint64_t states, verdict_so_far *found)
{
    odds_range odds;
    odds_range_init(&odds);
    board_goal from = {.state = state, .move = move, .seen = work->seen};
    search_goal goal = {&from, NODE_CHOICE, &odds, wanted};
    work->recalls += states == 0;
    bool done = states > 0 ? search_try(work->run, &goal, states) : search_recall(work->run, &goal);
    *found = mpq_cmp(odds.lower, wanted) >= 0  ? PROVED
             : mpq_cmp(odds.upper, wanted) < 0 ? REFUTED
                                               : OPEN;
    odds_range_clear(&odds);
    return done;
}

/* The same after a short search, for what would only make a line read better. */
static bool soon_reaches(board_solver *work, const board_state *state, const board_move *move,
                         mpq_srcptr wanted, bool *reached)
{
    verdict_so_far verdict = OPEN;
    bool done =
        try_move(work, state, move, wanted, SHORT_TRY + work->solved->states / 16, &verdict);
    *reached = verdict == PROVED;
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

typedef struct ranked_move {
    int32_t appeal;
    uint32_t place;
    verdict_so_far verdict;
} ranked_move;

static int compare_appeal(const void *first, const void *second)
{
    const ranked_move *one = first;
    const ranked_move *other = second;
    return one->appeal != other->appeal ? (one->appeal < other->appeal ? 1 : -1)
                                        : (int)one->place - (int)other->place;
}

/* Refuting a choice may take far longer than proving another, so all get ever longer turns. */
static uint64_t longer_try(uint64_t states)
{
    return states > 0 ? states * TRY_GROWTH : FIRST_TRY;
}

static bool choose_move(board_solver *work, board_state *state, mpq_srcptr wanted,
                        board_move *chosen, bool *found)
{
    /* The memo knows the moves as the search told them apart, which may be more finely. */
    sight seen =
        appraise_moves(&work->known, &work->notes, state) ? work->known.seen : SEES_EVERYTHING;
    uint32_t count = distinct_moves(work->game, state, seen & work->seen, work->moves);
    ranked_move *ranked = malloc(count * sizeof *ranked);
    bool done = ranked != NULL;
    for (uint32_t i = 0; done && i < count; i++) {
        ranked[i] = (ranked_move){line_appeal(work, state, work->moves[i]), i, OPEN};
    }
    if (done) {
        qsort(ranked, count, sizeof *ranked, compare_appeal);
    }
    *found = false;
    bool is_sure = mpq_cmp_ui(wanted, 1, 1) == 0;
    bool goes_on = true;
    for (uint64_t states = 0; done && goes_on && !*found; states = longer_try(states)) {
        goes_on = false;
        for (uint32_t i = 0; done && !*found && i < count; i++) {
            *chosen = work->moves[ranked[i].place];
            done = ranked[i].verdict == REFUTED ||
                   try_move(work, state, chosen, wanted, states, &ranked[i].verdict);
            if (done && states == 0 && is_sure && i < FAVOURED_MOVES && ranked[i].verdict == OPEN) {
                done = try_move(work, state, chosen, wanted, FAVOURED_TRY, &ranked[i].verdict);
            }
            *found = ranked[i].verdict == PROVED;
            goes_on |= ranked[i].verdict == OPEN && search_stopped(work->run) == SEARCH_FINISHED;
        }
    }
    free(ranked);
    return done;
}

bool line_find_pick(board_solver *work, const board_state *waiting, uint32_t count,
                    mpq_srcptr wanted, uint32_t *branch)
{
    bool goes_on = true;
    for (uint64_t states = 0; goes_on; states = longer_try(states)) {
        goes_on = false;
        for (*branch = 0; *branch < count; ++*branch) {
            verdict_so_far verdict = OPEN;
            board_state_copy(&work->trial, waiting);
            board_answer(&work->trial, *branch);
            bool done = try_move(work, &work->trial, NULL, wanted, states, &verdict);
            if (!done || verdict == PROVED) {
                return done;
            }
            goes_on |= verdict == OPEN && search_stopped(work->run) == SEARCH_FINISHED;
        }
    }
    return true;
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
static bool try_without(board_solver *work, const board_state *from, mpq_srcptr wanted,
                        move_line *line, uint32_t left_out)
{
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
    bool shortened = false;
    bool done = soon_reaches(work, state, &shorter.moves[shorter.count - 1], wanted, &shortened);
    *line = shortened ? shorter : *line;
    return done;
}

static bool drop_needless_moves(board_solver *work, const board_state *from, mpq_srcptr wanted,
                                move_line *line)
{
    bool done = true;
    for (uint32_t end = line->count; done && end > 1 && !search_stopped(work->run); end--) {
        done = try_without(work, from, wanted, line, end - 2);
    }
    return done;
}

static bool search_for_line(board_solver *work, const board_state *from, mpq_srcptr wanted,
                            move_line *found)
{
    board_state *state = malloc(sizeof *state);
    bool done = state != NULL;
    bool goes_on = done;
    found->count = 0;
    if (done) {
        board_state_copy(state, from);
    }
    while (done && goes_on && found->count < LINE_MOST_MOVES) {
        done = choose_move(work, state, wanted, &found->moves[found->count], &goes_on);
        goes_on = goes_on && make_quiet_move(work, state, found->moves[found->count++]);
    }
    free(state);
    return done && drop_needless_moves(work, from, wanted, found);
}

bool line_find(board_solver *work, const board_state *from, mpq_srcptr wanted, move_line *found)
{
    found->count = 0;
    found->for_any_draw = false;
    return (mpq_cmp_ui(wanted, 1, 1) < 0 || sure_line_find(work, from, found)) &&
           (found->count > 0 || search_for_line(work, from, wanted, found));
}
