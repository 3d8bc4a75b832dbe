/* The depth-first walk: it makes a node's children, and keeps what it learns in the memo. */
#include <string.h>

#include "search/node.h"

enum {
    STATES_PER_CLAIM = 256,
    STEPS_PER_STATE = 1024,
    CHILDREN_PER_WATCH = 8192,
    LENGTH_BYTES = 2
};

static size_t words_for(size_t bytes)
{
    return (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t);
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a key's length is in its first bytes");

size_t walk_node_bytes(const searcher *run, uint32_t width)
{
    size_t key_words =
        run->game.write_key ? words_for(LENGTH_BYTES + run->game.most_key_bytes) : run->form.cells;
    return (words_for(sizeof(node)) + key_words + 1 + width) * sizeof(uint64_t) +
           run->game.state_size;
}

static bool has_room(walker *self, size_t bytes)
{
    bool fits = (size_t)(self->end - self->top) >= bytes;
    self->stack_ran_out |= !fits;
    return fits;
}

/* The game fills it in, and `finish_node` must follow before more of the stack is taken. */
static node *start_node(walker *self)
{
    node *made = walker_take(self, words_for(sizeof(node)) * sizeof(uint64_t));
    made->game = (search_node){.state = walker_take(self, self->run->game.state_size),
                               .state_bytes = self->run->game.state_size};
    return made;
}

static bool is_over(const walker *self)
{
    return atomic_load_explicit(&self->run->round_over, memory_order_relaxed);
}

/* Counts one state, and more for a long chain of effects. False if the round is over. */
OFF_THE_LINE static bool claim_state(walker *self)
{
    /* A few states may take long, if each has thousands of children. */
    if (self->children >= CHILDREN_PER_WATCH && self->number == 0) {
        self->children = 0;
        search_check_watch(self->run);
    }
    while (self->claimed <= 0 && !is_over(self)) {
        if (self->number == 0) {
            search_check_watch(self->run);
        }
        int64_t left = atomic_fetch_sub(&self->run->budget, STATES_PER_CLAIM);
        if (left <= 0) {
            walker_end_round(self);
        } else {
            self->claimed += left < STATES_PER_CLAIM ? left : STATES_PER_CLAIM;
        }
    }
    if (is_over(self)) {
        return false;
    }
    /* What the claim doesn't cover is left for the next, so that no budget is overrun. */
    uint64_t owed = 1 + self->steps / STEPS_PER_STATE;
    uint64_t states = owed < (uint64_t)self->claimed ? owed : (uint64_t)self->claimed;
    self->steps = (owed - states) * STEPS_PER_STATE;
    self->states += states;
    self->claimed -= (int64_t)states;
    return true;
}

/* Returns its length in words; 0 if the keys must first be widened. */
static uint32_t write_key(walker *self, const node *keyed, uint64_t *key)
{
    const searcher *run = self->run;
    if (run->game.write_key) {
        uint8_t *bytes = (uint8_t *)key;
        uint32_t length =
            LENGTH_BYTES + run->game.write_key(self->thread, &keyed->game, bytes + LENGTH_BYTES);
        uint32_t words = (uint32_t)words_for(length);
        /* The padding's size is kept too, so that a key that ends in zeros differs from a shorter.
         */
        uint32_t padding = words * (uint32_t)sizeof *key - length;
        memset(bytes + length, 0, sizeof *key);
        key[0] = (key[0] >> 16 << 16) | padding << MEMO_LENGTH_BITS | words;
        return words;
    }
    if (packing_pack(&run->form, keyed->game.state, key)) {
        return run->form.words;
    }
    memcpy(self->too_wide, keyed->game.state, run->game.state_size);
    self->overflowed = true;
    walker_end_round(self);
    return 0;
}

static bool has_key(const node *tested)
{
    return !node_is_end(tested->game.kind) && !tested->game.is_passing;
}

/* Gives a node its key and its first bounds. An end gives its state back to the stack. */
static void finish_node(walker *self, node *made)
{
    const searcher *run = self->run;
    uint32_t key_words = 0;
    self->top = (char *)made->game.state + words_for(made->game.state_bytes) * sizeof(uint64_t);
    if (has_key(made)) {
        key_words = write_key(self, made, (uint64_t *)self->top);
        made->game.kind = key_words > 0 ? made->game.kind : NODE_UNKNOWN;
    }
    self->top = node_is_end(made->game.kind) ? made->game.state : self->top;
    made->hash = 0;
    made->entry = walker_take(self, (key_words + 1 + run->width) * sizeof(uint64_t));
    made->notes = (entry_notes *)(made->entry + key_words);
    made->lower = (limb *)(made->entry + key_words + 1);
    made->upper = made->lower + run->width;
    made->entry[key_words] = 0;
    numerator_zero(made->lower, 2 * run->width);
    if (made->game.kind != NODE_LOST) {
        numerator_copy(made->upper, run->whole, run->width);
    }
    if (made->game.kind == NODE_WON) {
        numerator_copy(made->lower, run->whole, run->width);
    }
    if (key_words > 0) {
        made->hash = memo_hash(made->entry, key_words);
        __builtin_prefetch((void *)&run->known.slots[memo_first_slot(&run->known, made->hash)]);
    } else if (node_is_end(made->game.kind)) {
        made->notes->effort = FULL_EFFORT;
    }
}

static uint8_t higher(uint8_t first, uint8_t second)
{
    return first > second ? first : second;
}

/* Returns the value of the node's entry in the memo, if it has one. */
OFF_THE_LINE static uint64_t *recall(const searcher *run, node *at)
{
    uint64_t *entry = has_key(at) ? memo_find(&run->known, at->entry, at->hash) : NULL;
    if (!entry) {
        return NULL;
    }
    uint64_t *value = entry + ((uint64_t *)at->notes - at->entry);
    const entry_notes *notes = (const entry_notes *)value;
    const limb *lower = (const limb *)(value + 1);
    numerator_raise(at->lower, lower, run->width);
    numerator_lower(at->upper, lower + run->width, run->width);
    at->notes->effort = higher(at->notes->effort, notes->effort);
    at->notes->breadth = higher(at->notes->breadth, notes->breadth);
    at->notes->work = higher(at->notes->work, notes->work);
    if (notes->is_assessed) {
        at->notes->is_assessed = true;
        at->notes->priority = notes->priority;
    }
    return value;
}

OFF_THE_LINE static void remember(walker *self, node *at)
{
    searcher *run = self->run;
    uint64_t *value = recall(run, at);
    if (value && run->threads == 1) {
        memcpy(value, at->notes, run->known.form.value_words * sizeof *value);
    } else if (!memo_add(&run->known, at->entry, at->hash)) {
        walker_end_round(self);
    }
}

/* It counts as a state. */
static void assess(walker *self, node *child)
{
    const searcher *run = self->run;
    if (!child->notes->is_assessed &&
        numerator_compare(child->upper, child->lower, run->width) > 0 && claim_state(self)) {
        search_node assessed = child->game;
        run->game.assess(self->thread, &assessed);
        if (assessed.kind == NODE_LOST) {
            numerator_copy(child->upper, child->lower, run->width);
        }
        child->notes->is_assessed = true;
        child->notes->priority = assessed.priority;
        remember(self, child);
    }
    child->game.priority = child->notes->priority;
}

static int32_t rank_of(const node *child, bool by_weight)
{
    return by_weight ? child->game.weight : child->game.priority;
}

static void sort_children(node **children, uint32_t count, bool by_weight)
{
    for (uint32_t i = 1; i < count; i++) {
        node *moved = children[i];
        uint32_t place = i;
        for (; place > 0 && rank_of(children[place - 1], by_weight) < rank_of(moved, by_weight);
             place--) {
            children[place] = children[place - 1];
        }
        children[place] = moved;
    }
}

/* Fills `children`, likeliest and most promising first. A choice that wins is the only child.
 * False if the stack can't hold them, or the round is over. */
OFF_THE_LINE static bool make_children(walker *self, const node *at, node **children,
                                       uint32_t *count)
{
    const searcher *run = self->run;
    size_t each = walk_node_bytes(run, run->width);
    self->children += *count;
    size_t to_back_up =
        *count * sizeof(uint64_t) + BACKUP_MOST_NUMERATORS * run->width * sizeof(limb);
    for (uint32_t i = 0; i < *count; i++) {
        if (!has_room(self, each + to_back_up)) {
            return false;
        }
        node *child = start_node(self);
        self->steps += run->game.take(self->thread, &at->game, i, &child->game);
        finish_node(self, child);
        /* A child that the game has assessed by itself counts as a state too. */
        if (child->game.was_assessed && !claim_state(self)) {
            return false;
        }
        if (child->game.kind == NODE_WON && at->game.kind == NODE_CHOICE) {
            children[0] = child;
            *count = 1;
            return true;
        }
        children[i] = child;
    }
    for (uint32_t i = 0; i < *count; i++) {
        search_node *child = &children[i]->game;
        recall(run, children[i]);
        if (!node_is_end(child->kind) && child->is_unassessed) {
            assess(self, children[i]);
        }
    }
    sort_children(children, *count, at->game.kind == NODE_CHANCE);
    return true;
}

OFF_THE_LINE static bool restriction_wins(walker *self, node *at, int32_t effort)
{
    const searcher *run = self->run;
    char *top = self->top;
    node *restriction = start_node(self);
    bool wins = false;
    if (run->game.begin(self->thread, &at->game, &restriction->game)) {
        finish_node(self, restriction);
        if (run->only_recalls) {
            recall(run, restriction);
        }
        self->restrictions++;
        node_visit(self, restriction, walker_take_numerator(self),
                   run->round.kind == ROUND_NARROW && effort < FIRST_BREADTH ? FIRST_BREADTH
                                                                             : effort);
        self->restrictions--;
        numerator_raise(at->lower, restriction->lower, run->width);
        wins = numerator_compare(at->lower, run->whole, run->width) == 0;
    }
    self->top = top;
    return wins;
}

static int32_t effort_spent_on(const walker *self, const node *at)
{
    round_kind kind = self->run->round.kind;
    if (kind == ROUND_NARROW && self->restrictions == 0) {
        int32_t halvings = whole_log(at->game.branches);
        return halvings < BREADTH_OF_A_WIDE_FORK ? halvings : BREADTH_OF_A_WIDE_FORK;
    }
    return kind == ROUND_HOPEFUL ? node_bits(at) : 0;
}

/* A restriction's worst case must be won in every branch, so the others are not made until its
 * first is won. */
OFF_THE_LINE static bool first_child_wins(walker *self, node *at, const limb *alpha, int32_t effort)
{
    const searcher *run = self->run;
    node *first = NULL;
    uint32_t count = 1;
    run->game.list(self->thread, &at->game);
    if (!make_children(self, at, &first, &count)) {
        return false;
    }
    node_visit(self, first, alpha, effort);
    numerator_lower(at->upper, first->upper, run->width);
    return numerator_compare(first->lower, run->whole, run->width) == 0;
}

/* False if it was left unfinished. */
__attribute__((always_inline)) static inline bool expand(walker *self, node *at, const limb *alpha,
                                                         int32_t effort)
{
    const searcher *run = self->run;
    if (!has_room(self, 2 * walk_node_bytes(run, run->width))) {
        return false;
    }
    if (restriction_wins(self, at, effort)) {
        return true;
    }
    effort -= effort_spent_on(self, at);
    if (effort < 1) {
        return true;
    }
    if (at->game.kind == NODE_WORST && at->game.branches > 0 &&
        !first_child_wins(self, at, alpha, effort)) {
        return !self->stack_ran_out;
    }
    uint32_t count = run->game.list(self->thread, &at->game);
    if (!has_room(self, count * sizeof(uint64_t))) {
        return false;
    }
    node **children = walker_take(self, count * sizeof(uint64_t));
    if (!make_children(self, at, children, &count)) {
        return false;
    }
    node_back_up(self, at, children, count, alpha, effort);
    return true;
}

void node_visit(walker *self, node *at, const limb *alpha, int32_t effort)
{
    searcher *run = self->run;
    if (!node_is_open(run, at, alpha, effort) || is_over(self)) {
        return;
    }
    recall(run, at);
    if (!node_is_open(run, at, alpha, effort) || self->depth == WALK_MOST_DEPTH ||
        (has_key(at) && !claim_state(self))) {
        return;
    }
    char *top = self->top;
    uint64_t states_before = self->states;
    self->depth++;
    bool expanded = expand(self, at, alpha, effort);
    self->depth--;
    self->top = top;
    if (expanded && !is_over(self) && numerator_compare(at->upper, alpha, run->width) > 0) {
        *(run->round.kind == ROUND_NARROW ? &at->notes->breadth : &at->notes->effort) =
            (uint8_t)effort;
    }
    int32_t work = 63 - __builtin_clzll(self->states - states_before + 1);
    at->notes->work =
        higher(at->notes->work, (uint8_t)(work < WALK_MOST_WORK ? work : WALK_MOST_WORK));
    if (has_key(at)) {
        remember(self, at);
    }
}

/* A game that assesses its children keys each by the way to it, so a goal may be known only
 * through its own choices. */
static void recall_below(walker *self, node *goal)
{
    const searcher *run = self->run;
    if (run->game.assess && goal->game.kind == NODE_CHOICE) {
        expand(self, goal, walker_take_numerator(self), run->round.effort);
    } else {
        restriction_wins(self, goal, run->round.effort);
    }
}

void walk_goals(walker *self)
{
    const searcher *run = self->run;
    for (uint32_t turn = 0; turn < run->goal_count; turn++) {
        uint32_t i = (run->first_goal + turn) % run->goal_count;
        self->top = self->stack;
        node *root = start_node(self);
        root->game.kind = run->goals[i].kind;
        run->game.enter(self->thread, run->goals[i].from, &root->game);
        finish_node(self, root);
        recall(run, root);
        if (run->only_recalls && !node_is_end(root->game.kind)) {
            recall_below(self, root);
        }
        node_visit(self, root, run->alphas + (size_t)i * run->width, run->round.effort);
        numerator_copy(self->results + 2 * (size_t)i * run->width, root->lower, 2 * run->width);
    }
    self->finished = !is_over(self);
    walker_end_round(self);
}
