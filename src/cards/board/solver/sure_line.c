/* The line of a win that needs no luck. It is read out of a restriction, and is then tidied by
 * the rules alone, which is far quicker than asking the search about each change. */
#include <stdlib.h>
#include <string.h>

#include "cards/board/solver/solver.h"

enum { LEAST_TRY = 200, MOST_FORKS = 64, MOST_REPLAYS = 2000 };

typedef struct reader {
    board_solver *work;
    board_goal root;
    bool is_out_of_memory;
    board_state start, now;
} reader;

/* The likeliest card of the deck is mostly a blank. */
static uint32_t likeliest_branch(const board_wait *wait)
{
    uint32_t likeliest = 0;
    for (uint32_t i = 1; i < wait->count; i++) {
        likeliest = wait_weight(wait, i) > wait_weight(wait, likeliest) ? i : likeliest;
    }
    return likeliest;
}

/* The search may follow other forks too, but a single line can't. */
static bool is_followed(reader *self)
{
    const board_wait *wait = &self->work->wait;
    return self->root.kept == RESTRICTION_BLANKS &&
           restriction_follows(RESTRICTION_BLANKS, &self->now, wait) &&
           (!wait->pool || restriction_gets_blank(&self->work->notes, wait, &(harmful_cards){0}));
}

/* False if it stops at a fork. Before the last blow, one that the restriction follows only brings a
 * card, and the move goes on through it. */
static bool make_move(reader *self, board_move move)
{
    const board_wait *wait = &self->work->wait;
    board_start_move(&self->now, move);
    while (board_advance(self->work->game, &self->now, &self->work->wait)) {
        if (board_is_decided(&self->now) || !is_followed(self)) {
            return false;
        }
        restriction_answer(self->root.kept, &self->now, wait, likeliest_branch(wait));
    }
    return true;
}

/* With no `states` it asks only the memo. */
static bool is_proved(board_solver *work, const board_goal *from, uint64_t states, bool *proved)
{
    odds_range odds;
    odds_range_init(&odds);
    search_goal goal = {from, NODE_CHOICE, &odds, NULL};
    bool done = search_try(work->run, &goal, states);
    *proved = mpq_cmp_ui(odds.lower, 1, 1) == 0;
    odds_range_clear(&odds);
    return done;
}

/* Adds the move that reads best of those that the search has proved. */
static bool add_proved_move(reader *self, move_line *line, bool *added)
{
    board_solver *work = self->work;
    uint32_t count = distinct_moves(work->game, &self->now, self->root.seen, work->moves);
    int32_t best = INT32_MIN;
    bool done = true;
    *added = false;
    for (uint32_t i = 0; done && i < count; i++) {
        board_goal after = self->root;
        after.state = &self->now;
        after.move = &work->moves[i];
        int32_t appeal = line_appeal(work, &self->now, work->moves[i]);
        bool wins = false;
        done = appeal <= best || is_proved(work, &after, 0, &wins);
        if (wins) {
            best = appeal;
            line->moves[line->count] = work->moves[i];
            *added = true;
        }
    }
    line->count += *added;
    return done;
}

/* Leaves `line` empty unless it wins. It may fork after its last blow, as a Discover does. */
static bool read_line(reader *self, move_line *line)
{
    uint64_t states = LEAST_TRY + self->work->solved->states / 4;
    bool is_sure = false;
    bool done = is_proved(self->work, &self->root, states, &is_sure);
    board_state_copy(&self->now, &self->start);
    line->count = 0;
    while (done && is_sure && self->now.result == RESULT_OPEN && self->now.frame_count == 0 &&
           line->count < LINE_MOST_MOVES) {
        done = add_proved_move(self, line, &is_sure);
        if (is_sure) {
            make_move(self, line->moves[line->count - 1]);
        }
    }
    line->count =
        is_sure && (board_is_won(&self->now) || self->now.frame_count > 0) ? line->count : 0;
    return done;
}

/* Cuts the line off at its win or its fork. */
static bool still_wins(reader *self, move_line *line)
{
    board_state_copy(&self->now, &self->start);
    for (uint32_t i = 0; i < line->count; i++) {
        if (self->is_out_of_memory || !line_is_legal(self->work, &self->now, &line->moves[i])) {
            return false;
        }
        bool goes_on = make_move(self, line->moves[i]);
        line->count = goes_on && self->now.result == RESULT_OPEN ? line->count : i + 1;
    }
    board_goal forked = self->root;
    forked.state = &self->now;
    bool wins = board_is_won(&self->now);
    if (self->now.frame_count > 0 && !self->now.unknown_card) {
        /* A line that has lost a move must be proved again in each branch. */
        bool is_wide = self->root.kept == RESTRICTION_FEW_FORKS;
        uint64_t states = LEAST_TRY + (is_wide ? 2 * self->work->solved->states : 0);
        self->is_out_of_memory |= !is_proved(self->work, &forked, states, &wins);
    }
    return wins;
}

static void drop_needless_moves(reader *self, move_line *line)
{
    for (uint32_t end = line->count; end > 0; end = end <= line->count ? end - 1 : line->count) {
        move_line shorter = *line;
        memmove(shorter.moves + end - 1, shorter.moves + end,
                (shorter.count-- - end) * sizeof *shorter.moves);
        *line = still_wins(self, &shorter) ? shorter : *line;
    }
}

static void swap_moves(move_line *line, uint32_t later)
{
    board_move moved = line->moves[later];
    line->moves[later] = line->moves[later - 1];
    line->moves[later - 1] = moved;
}

/* A player clears the way first, and ends on the largest blow. This is an insertion sort by damage,
 * as far as the line still wins. */
static void save_damage_for_last(reader *self, move_line *line)
{
    int32_t damage[LINE_MOST_MOVES];
    board_state_copy(&self->now, &self->start);
    for (uint32_t i = 0; i < line->count; i++) {
        damage[i] = board_enemy_left(&self->now);
        make_move(self, line->moves[i]);
        damage[i] -= board_enemy_left(&self->now);
    }
    uint32_t count = line->count;
    for (uint32_t next = 1; next < count; next++) {
        int32_t own = damage[next];
        uint32_t place = next;
        for (; place > 0 && damage[place - 1] > own; place--) {
            move_line tried = *line;
            swap_moves(&tried, place);
            if (!still_wins(self, &tried) || tried.count < count) {
                break;
            }
            *line = tried;
            damage[place] = damage[place - 1];
        }
        damage[place] = own;
    }
}

/* Plays the line with these answers to its forks, and notes how many each has. Each move must read
 * as it does in `numbers`, or is put there. Returns the forks, or -1 unless the last move wins. */
static int32_t replay(reader *self, const move_line *line, const uint32_t *answers,
                      uint32_t *counts, uint32_t *numbers)
{
    board_solver *work = self->work;
    int32_t forks = 0;
    board_state_copy(&self->now, &self->start);
    for (uint32_t i = 0; i < line->count; i++) {
        board_move move = line->moves[i];
        if (self->now.result != RESULT_OPEN || !line_is_legal(work, &self->now, &move)) {
            return -1;
        }
        numbers[i] = numbers[i] ? numbers[i] : 1 + line_move_number(&self->now, move);
        if (numbers[i] != 1 + line_move_number(&self->now, line->moves[i])) {
            return -1;
        }
        board_start_move(&self->now, move);
        while (board_advance(work->game, &self->now, &work->wait)) {
            if (forks == MOST_FORKS || !is_followed(self)) {
                return -1;
            }
            counts[forks] = work->wait.pool ? 1 : work->wait.count;
            restriction_answer(self->root.kept, &self->now, &work->wait, answers[forks]);
            forks++;
        }
    }
    return board_is_won(&self->now) ? forks : -1;
}

/* The cards that are not taken for blanks may each need a line of their own. */
static bool wins_whatever_comes(reader *self, const move_line *line)
{
    uint32_t answers[MOST_FORKS] = {0};
    uint32_t counts[MOST_FORKS];
    uint32_t numbers[LINE_MOST_MOVES] = {0};
    int32_t forks = 1;
    for (uint32_t replays = 0; forks > 0 && replays < MOST_REPLAYS; replays++) {
        forks = replay(self, line, answers, counts, numbers);
        while (forks > 0 && ++answers[forks - 1] == counts[forks - 1]) {
            answers[--forks] = 0;
        }
    }
    return forks == 0;
}

static bool find_in_restriction(reader *self, move_line *line)
{
    bool done = read_line(self, line);
    drop_needless_moves(self, line);
    save_damage_for_last(self, line);
    return done && !self->is_out_of_memory;
}

bool sure_line_find(board_solver *work, const board_state *from, move_line *found)
{
    reader *self = malloc(sizeof *self);
    if (!self) {
        return false;
    }
    self->work = work;
    self->is_out_of_memory = false;
    self->root = (board_goal){.state = &self->start, .kept = RESTRICTION_BLANKS};
    found->count = 0;
    board_state_copy(&self->start, from);
    bool done = !restriction_blank_new_cards(&self->start, &work->notes, &work->known.reach,
                                             &self->root.seen) ||
                find_in_restriction(self, found);
    found->for_any_cards = found->count > 0 && wins_whatever_comes(self, found);
    found->count = found->for_any_cards ? found->count : 0;
    static const restriction wider[] = {RESTRICTION_NO_LUCK, RESTRICTION_FEW_FORKS};
    for (size_t i = 0; done && found->count == 0 && i < COUNT_OF(wider); i++) {
        self->root.kept = wider[i];
        self->root.seen = SEES_EVERYTHING;
        board_state_copy(&self->start, from);
        done = find_in_restriction(self, found);
    }
    free(self);
    return done;
}
