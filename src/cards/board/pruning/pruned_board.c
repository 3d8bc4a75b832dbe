#include "cards/board/pruning/pruned_board.h"

#include <stdlib.h>

#include "cards/board/pruning/ordering.h"
#include "cards/board/pruning/state_key.h"

enum { WEIGHT_BITS = 17 };

/* A card of a pool that ends the line or forks again is not assessed, yet there may be thousands.
 */
enum { STEPS_FOR_AN_END = 64, STEPS_FOR_A_KEY = 256 };

/* What a node remembers. */
enum { MEMORY_SIGHT, MEMORY_HINTS };

enum {
    HINTS_OF_THE_RESTRICTION = 15, /* these hold the one that it is in */
    HINT_HAND_MAY_WIN = 16,
    HINT_IS_FRESH = 32,   /* it is a goal, or chance has just spoken */
    HINT_IS_BOUNDED = 64, /* the move that is under way had a bound when it started */
    HINT_IS_LOOSE = 128,  /* its bound was given up, so only a guess can prune below it */
    HINT_IS_ASKED = 256   /* as in board_goal */
};

_Static_assert((int)RESTRICTION_FEW_FORKS <= HINTS_OF_THE_RESTRICTION, "each fits in the hints");

typedef struct board_thread {
    const pruned_board *board;
    key_writer keys;
    turn_notes notes;
    board_state parent; /* of the node that is being expanded */
    board_state child;  /* of the node that was last made */
    board_wait wait, child_wait;
    appraisal known, known_of_parent;
    sight seen; /* from the parent on */
    findings_writer found;
    board_move moves[BOARD_MOST_MOVES];
} board_thread;

static void *open_thread(const void *rules, uint64_t bytes)
{
    (void)bytes;
    board_thread *made = malloc(sizeof *made);
    if (made) {
        made->board = rules;
        key_writer_init(&made->keys, made->board->start);
        made->found = (findings_writer){.all = made->board->findings};
        made->notes = (turn_notes){.game = &made->board->game, .start = made->board->start};
    }
    return made;
}

static void close_thread(void *thread)
{
    notes_clear(&((board_thread *)thread)->notes);
    free(thread);
}

static node_kind kind_of_result(board_result result)
{
    return result == RESULT_WIN ? NODE_WON : result == RESULT_CUT_OFF ? NODE_UNKNOWN : NODE_LOST;
}

static restriction restriction_of(const search_node *node)
{
    return (restriction)(node->memory[MEMORY_HINTS] & HINTS_OF_THE_RESTRICTION);
}

/* Where new cards are blanks, a pool has one child or none, and only a win whatever comes is of
 * use. */
static node_kind kind_of_wait(const board_wait *wait, restriction kept)
{
    if (kept == RESTRICTION_BLANKS) {
        return wait->pool ? NODE_CHOICE : NODE_WORST;
    }
    if (wait->kind == WAIT_OFFER && wait->shown == wait->count) {
        return NODE_CHOICE;
    }
    if (restriction_after(kept, wait) != kept) {
        return NODE_WORST;
    }
    return wait->kind == WAIT_CHANCE ? NODE_CHANCE : NODE_OFFER;
}

/* Sets the priority of `child`'s node, or calls it lost. After a move that had no bound, one is
 * looked for only when the node is expanded, unless chance has had a say. */
static void appraise_child(board_thread *self, search_node *made)
{
    uint64_t hints = made->memory[MEMORY_HINTS];
    bool may_win = true;
    if (restriction_of(made) != RESTRICTION_NONE) {
        may_win = appraise_hand(&self->known, &self->notes, &self->child);
    } else if (hints & (HINT_IS_BOUNDED | HINT_IS_FRESH)) {
        may_win = appraise_state(&self->known, &self->notes, &self->child);
    } else if (self->child.frame_count == 0) {
        appraise_order(&self->known, &self->notes, &self->child);
    } else {
        made->priority = priority_of_fork(&self->board->game, &self->child, &self->notes,
                                          &self->known, &self->child_wait);
        return;
    }
    if (may_win) {
        made->priority = priority_of_state(&self->known);
    } else {
        made->kind = NODE_LOST;
    }
}

static void assess(void *thread, search_node *child)
{
    board_thread *self = thread;
    board_unpack(child->state, &self->child);
    appraise_child(self, child);
}

/* Many cards of a pool differ only as dead cards do, so they are made to meet in the memo. */
static void simplify_child(board_thread *self, search_node *made)
{
    appraise_child(self, made);
    made->memory[MEMORY_HINTS] |= made->priority >= PRIORITY_HAND_MAY_WIN ? HINT_HAND_MAY_WIN : 0;
    if (made->kind != NODE_LOST && restriction_of(made) == RESTRICTION_NONE) {
        made->memory[MEMORY_HINTS] |= self->known.reach.gave_up ? HINT_IS_LOOSE : 0;
        self->known.seen &= made->memory[MEMORY_SIGHT];
        made->memory[MEMORY_SIGHT] = self->known.seen;
        blank_dead_cards(&self->child, &self->known);
    }
}

/* Runs `child` on, and makes its node, in which cards are taken to see all that they saw before.
 * Returns the steps that it took. */
static uint64_t finish_child(board_thread *self, search_node *made, sight seen_before,
                             bool is_simplified)
{
    board_state *state = &self->child;
    const board_wait *wait = &self->child_wait;
    uint32_t steps = state->steps;
    bool waits = board_advance(&self->board->game, state, &self->child_wait);
    if (state->result != RESULT_OPEN) {
        made->kind = kind_of_result(state->result);
        if (state->result == RESULT_UNKNOWN) {
            findings_add_unknown(&self->found, state->unknown_card);
        }
        return state->result == RESULT_CUT_OFF ? BOARD_MOST_STEPS
               : is_simplified                 ? STEPS_FOR_AN_END
                                               : 0;
    }
    made->memory[MEMORY_SIGHT] = seen_before;
    bool is_decided = board_is_decided(state);
    uint64_t hints = made->memory[MEMORY_HINTS];
    if (waits && !restriction_follows(restriction_of(made), state, wait)) {
        made->kind = NODE_LOST;
    } else if (waits) {
        made->kind = kind_of_wait(wait, restriction_of(made));
        made->shown = (int32_t)wait->shown;
        made->branches = made->kind == NODE_CHOICE ? 0 : wait->count;
        made->priority = is_decided ? priority_of_aftermath(wait) : made->priority;
        /* A move with no bound is looked at where it first forks, and then not until it is over. */
        made->is_unassessed =
            !is_decided && (hints & (HINT_IS_BOUNDED | HINT_IS_FRESH)) != HINT_IS_FRESH;
    } else {
        made->kind = NODE_CHOICE;
        made->is_unassessed = !is_simplified;
        made->was_assessed = is_simplified;
        if (is_simplified) {
            simplify_child(self, made);
        }
    }
    if (made->kind != NODE_LOST) {
        board_pack(state, made->state);
        made->state_bytes = (uint32_t)board_packed_size(state);
    }
    return waits ? state->steps - steps + (is_simplified ? STEPS_FOR_A_KEY : 0) : 0;
}

/* Each restriction is in turn first searched in the next. Only what `is_asked` starts with the
 * first. */
static bool begin(void *thread, const search_node *at, search_node *made)
{
    board_thread *self = thread;
    uint64_t hints = at->memory[MEMORY_HINTS];
    restriction kept = restriction_of(at);
    bool hand_may_win =
        (hints & HINT_HAND_MAY_WIN) || (at->is_unassessed && at->priority >= PRIORITY_HAND_MAY_WIN);
    bool may_be_slow = (at->memory[MEMORY_SIGHT] & SEES_DECK) || (hints & HINT_IS_LOOSE);
    if (!(hints & HINT_IS_FRESH) || kept == RESTRICTION_BLANKS || !may_be_slow || !hand_may_win ||
        ((const board_state *)at->state)->frame_count > 0) {
        return false;
    }
    board_unpack(at->state, &self->child);
    sight seen = SEES_EVERYTHING;
    if (hints & HINT_IS_ASKED) {
        made->memory[MEMORY_HINTS] = (uint64_t)RESTRICTION_FEW_FORKS | HINT_IS_FRESH;
        finish_child(self, made, seen, true);
        return true;
    }
    if (kept != RESTRICTION_NO_LUCK) {
        made->memory[MEMORY_HINTS] = RESTRICTION_NO_LUCK;
        finish_child(self, made, seen, true);
        made->memory[MEMORY_HINTS] |= reach_brings_cards(&self->known.reach) ? HINT_IS_FRESH : 0;
        return true;
    }
    if (!restriction_blank_new_cards(&self->child, &self->notes, &self->known.reach, &seen)) {
        return false;
    }
    made->memory[MEMORY_HINTS] = RESTRICTION_BLANKS;
    finish_child(self, made, seen, true);
    return true;
}

/* Appraises the `parent`, which is between moves. False if it can't be won. */
static bool prepare_parent(board_thread *self, const search_node *at)
{
    appraisal *known = &self->known_of_parent;
    self->seen = at->memory[MEMORY_SIGHT];
    if (restriction_of(at) != RESTRICTION_NONE) {
        return appraise_hand(known, &self->notes, &self->parent);
    }
    if (!appraise_moves(known, &self->notes, &self->parent)) {
        return false;
    }
    known->seen &= self->seen;
    self->seen = known->seen;
    blank_dead_cards(&self->parent, known);
    return true;
}

static uint32_t list(void *thread, const search_node *at)
{
    board_thread *self = thread;
    const board_game *game = &self->board->game;
    board_unpack(at->state, &self->parent);
    if (self->parent.frame_count > 0) {
        board_advance(game, &self->parent, &self->wait);
        self->seen = at->memory[MEMORY_SIGHT];
        if (self->wait.pool && restriction_of(at) == RESTRICTION_BLANKS) {
            return restriction_gets_blank(&self->notes, &self->wait, &(harmful_cards){0});
        }
        findings_add_fork(&self->found, &game->source, &self->wait);
        return self->wait.count;
    }
    return prepare_parent(self, at)
               ? thinned_moves(game, &self->parent, &self->known_of_parent, self->moves)
               : 0;
}

static uint64_t take_move(board_thread *self, board_move move, search_node *child)
{
    const appraisal *known = &self->known_of_parent;
    bool is_bounded = damage_bound_after(&known->bound, &known->reach, move) != NO_BOUND;
    child->memory[MEMORY_HINTS] |= is_bounded ? HINT_IS_BOUNDED : 0;
    board_state_copy(&self->child, &self->parent);
    board_start_move(&self->child, move);
    return finish_child(self, child, self->seen, false);
}

static uint64_t take(void *thread, const search_node *at, uint32_t number, search_node *child)
{
    board_thread *self = thread;
    restriction kept = restriction_of(at);
    if (self->parent.frame_count == 0) {
        child->memory[MEMORY_HINTS] = kept;
        return take_move(self, self->moves[number], child);
    }
    child->weight = (int32_t)wait_weight(&self->wait, number);
    child->priority = at->priority;
    child->memory[MEMORY_HINTS] = (uint64_t)restriction_after(kept, &self->wait) | HINT_IS_FRESH |
                                  (at->memory[MEMORY_HINTS] & HINT_IS_BOUNDED);
    board_state_copy(&self->child, &self->parent);
    restriction_answer(kept, &self->child, &self->wait, number);
    return finish_child(self, child, self->seen, self->wait.pool != NULL);
}

/* A goal's move is made as the search would make it, so that the two meet in the memo. */
static void enter(void *thread, const void *from, search_node *root)
{
    board_thread *self = thread;
    const board_goal *goal = from;
    board_state_copy(&self->child, goal->state);
    if (goal->kept != RESTRICTION_NONE) {
        root->memory[MEMORY_HINTS] = goal->kept;
        if (goal->move) {
            board_start_move(&self->child, *goal->move);
        }
        finish_child(self, root, goal->seen, false);
        return;
    }
    root->memory[MEMORY_HINTS] = HINT_IS_FRESH | (goal->is_asked ? HINT_IS_ASKED : 0) |
                                 (goal->is_as_drawn ? HINT_HAND_MAY_WIN : 0);
    finish_child(self, root, goal->seen, !goal->is_as_drawn);
    if (!goal->move || node_is_end(root->kind)) {
        return;
    }
    board_state_copy(&self->parent, &self->child);
    root->memory[MEMORY_HINTS] = HINT_IS_FRESH;
    if (!prepare_parent(self, root) ||
        (goal->move->kind != MOVE_END &&
         self->parent.entities[goal->move->actor].card == &blank_card)) {
        root->kind = NODE_LOST;
        return;
    }
    take_move(self, *goal->move, root);
    if (!node_is_end(root->kind) && root->is_unassessed) {
        appraise_child(self, root);
    }
    /* The search may have made this move in a restriction, which guesses in its own way. */
    root->memory[MEMORY_HINTS] |= HINT_HAND_MAY_WIN;
}

static uint32_t write_key(void *thread, const search_node *keyed, uint8_t *key)
{
    board_thread *self = thread;
    key[0] = (uint8_t)restriction_of(keyed);
    /* A goal may come with history that the search's own game would not have kept. */
    sight unseen = self->board->game.forgets_history ? SEES_HISTORY | SEES_HISTORY_ORDER : 0;
    return 1 + state_key_write(&self->keys, &self->child, keyed->memory[MEMORY_SIGHT] & ~unseen,
                               key + 1);
}

void pruned_board_init(pruned_board *made, const board_game *game, const board_state *start,
                       board_findings *findings)
{
    made->findings = findings;
    made->game = *game;
    made->game.stops_at_unknown = true;
    turn_notes notes = {.game = game, .start = start};
    bool is_read = false;
    FOR_EACH_SLOT(slot, start->used)
    {
        is_read = is_read || notes_may_read_history(&notes, start->entities[slot].card);
    }
    notes_clear(&notes);
    made->game.forgets_history = !is_read;
    made->start = start;
}

search_game pruned_board_game(const pruned_board *board)
{
    /* A multiple of every number up to 28, and of most that two or three draws divide by. */
    const uint64_t first_denominator = UINT64_C(80313433200) * 720;
    return (search_game){.rules = board,
                         .state_size = sizeof(board_state),
                         .weight_bits = WEIGHT_BITS,
                         .first_denominator = first_denominator,
                         .trusts_priority = true,
                         .open = open_thread,
                         .close = close_thread,
                         .enter = enter,
                         .begin = begin,
                         .list = list,
                         .take = take,
                         .assess = assess,
                         .write_key = write_key,
                         .most_key_bytes = 1 + KEY_MOST_BYTES};
}
