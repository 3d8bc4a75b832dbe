/* Expectimax over bounds. Each visit has a bar: once the upper bound is down to it, the caller has
 * something as good, and the exact odds don't matter. */
#include "cards/search/walk.h"

#include "cards/rules/rules.h"
#include "cards/search/dominance.h"
#include "cards/search/simplify.h"

enum { STATES_PER_CLAIM = 256, STEPS_PER_STATE = 1024, HOPE_PER_STATE = 12 };

typedef struct node {
    uint64_t *entry; /* as in the memo */
    entry_notes *notes;
    limb *lower, *upper;
    turn_state *now;
    uint64_t hash;
    verdict hoped;
    flow waits;
    int32_t weight;
    int32_t promise; /* the higher, the sooner it is tried */
} node;

static void *take_stack(walker *self, size_t bytes)
{
    self->top += bytes;
    return self->top - bytes;
}

static limb *new_share(walker *self)
{
    limb *share = take_stack(self, self->run->width * sizeof(limb));
    share_zero(share, self->run->width);
    return share;
}

static size_t node_size(const search *run)
{
    return (sizeof(node) + 7) / 8 * 8 + run->known.entry_words * sizeof(uint64_t) +
           run->rules.state_size;
}

static node *new_node(walker *self)
{
    const search *run = self->run;
    node *made = take_stack(self, node_size(run));
    made->entry = (uint64_t *)made + (sizeof(node) + 7) / 8;
    made->notes = (entry_notes *)(made->entry + run->form.words);
    made->lower = (limb *)(made->entry + run->form.words + 1);
    made->upper = made->lower + run->width;
    made->now = (turn_state *)(made->upper + run->width);
    return made;
}

static bool is_over(const walker *self)
{
    return atomic_load_explicit(&self->run->round_over, memory_order_relaxed);
}

static void end_round(walker *self)
{
    atomic_store_explicit(&self->run->round_over, true, memory_order_relaxed);
}

/* Counts one state, and more for a long chain of effects. False if the round is over. */
static bool claim_state(walker *self)
{
    while (self->claimed <= 0 && !is_over(self)) {
        if (self->number == 0) {
            search_look_up(self->run);
        }
        int64_t left = atomic_fetch_sub(&self->run->budget, STATES_PER_CLAIM);
        if (left <= 0) {
            end_round(self);
        } else {
            self->claimed += left < STATES_PER_CLAIM ? left : STATES_PER_CLAIM;
        }
    }
    if (is_over(self)) {
        return false;
    }
    uint64_t states = 1 + self->steps / STEPS_PER_STATE;
    self->steps = 0;
    self->states += states;
    self->claimed -= (int64_t)states;
    self->hoping.allowance += HOPE_PER_STATE;
    return true;
}

static bool is_keyed(const node *at)
{
    return at->waits == FLOW_CHOICE || at->waits == FLOW_CHANCE || at->waits == FLOW_WORST;
}

/* Gives a node, whose state the rules left at `waits`, its key and its first bounds. */
static void prepare(walker *self, node *made, flow waits, const verdict *before_draw)
{
    const search *run = self->run;
    made->waits = waits;
    made->hoped.spare = 0;
    if (is_keyed(made) && !simplify(&self->hoping, made->now, before_draw, &made->hoped)) {
        made->waits = FLOW_LOST;
    }
    if (is_keyed(made) && !packing_pack(&run->form, made->now, made->entry)) {
        state_copy(&run->rules, self->too_wide, made->now);
        self->overflowed = true;
        made->waits = FLOW_BEYOND;
        end_round(self);
    }
    made->entry[run->form.words] = 0;
    share_zero(made->lower, 2 * run->width);
    if (made->waits != FLOW_LOST) {
        share_copy(made->upper, run->whole, run->width);
    }
    if (made->waits == FLOW_WON) {
        share_copy(made->lower, run->whole, run->width);
    }
    if (is_keyed(made)) {
        made->hash = memo_hash(made->entry, run->form.words);
        __builtin_prefetch((void *)&run->known.slots[memo_first_slot(&run->known, made->hash)]);
    } else {
        made->notes->effort = WALK_FULL_EFFORT;
    }
}

static uint64_t *recall(const search *run, node *at)
{
    uint64_t *entry = memo_find(&run->known, at->entry, at->hash);
    if (entry) {
        const entry_notes *notes = (const entry_notes *)(entry + run->form.words);
        const limb *lower = (const limb *)(entry + run->form.words + 1);
        share_raise(at->lower, lower, run->width);
        share_lower(at->upper, lower + run->width, run->width);
        at->notes->effort = (uint8_t)most_of(at->notes->effort, notes->effort);
        at->notes->work = (uint8_t)most_of(at->notes->work, notes->work);
    }
    return entry;
}

static void remember(search *run, node *at)
{
    uint64_t *entry = recall(run, at);
    if (entry && run->threads == 1) {
        memcpy(entry, at->entry, run->known.entry_words * sizeof *entry);
    } else {
        memo_add(&run->known, at->entry, at->hash);
    }
}

static bool is_open(const search *run, const node *at, const limb *bar, int32_t effort)
{
    return at->notes->effort < effort && share_compare(at->upper, at->lower, run->width) > 0 &&
           share_compare(at->upper, bar, run->width) > 0;
}

static void visit(walker *self, node *at, const limb *bar, int32_t effort);

/* Fills `children`, likeliest and most promising first. A choice that wins is the only child. */
static uint32_t make_children(walker *self, const node *at, node **children, branch *ways)
{
    const game *rules = &self->run->rules;
    uint32_t count = rules_offer(rules, at->now, ways);
    bool between_plays = at->now->at == AT_CHOICE;
    bool only_draws = at->now->at == AT_CHECK && at->now->hand_size < rules->hand_limit;
    count = between_plays ? dominance_thin(rules, at->now, ways, count) : count;
    for (uint32_t i = 0; i < count; i++) {
        node *child = new_node(self);
        state_copy(rules, child->now, at->now);
        child->weight = ways[i].weight;
        flow waits = rules_take(rules, child->now, &ways[i], &self->steps);
        if (between_plays && ways[i].number == DOMINANCE_FINISHER) {
            simplify_to_finish(rules, child->now);
        }
        prepare(self, child, waits, only_draws ? &at->hoped : NULL);
        if (child->waits == FLOW_WON && at->waits == FLOW_CHOICE) {
            children[0] = child;
            return 1;
        }
        child->promise = at->waits == FLOW_CHANCE
                             ? child->weight
                             : 2 * child->hoped.spare + (child->waits == FLOW_CHOICE);
        uint32_t place = i;
        for (; place > 0 && children[place - 1]->promise < child->promise; place--) {
            children[place] = children[place - 1];
        }
        children[place] = child;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (is_keyed(children[i])) {
            recall(self->run, children[i]);
        }
    }
    return count;
}

/* Whether the hand wins whatever is drawn. Proving that takes one line, not a tree of them. */
static bool wins_from_hand(walker *self, node *at, int32_t effort)
{
    const search *run = self->run;
    node *bare = new_node(self);
    if (!simplify_to_hand(&self->hoping, at->now, bare->now)) {
        return false;
    }
    prepare(self, bare, FLOW_CHOICE, NULL);
    limb *bar = new_share(self);
    visit(self, bare, bar, effort);
    share_raise(at->lower, bare->lower, run->width);
    return share_compare(at->lower, run->whole, run->width) == 0;
}

static void weigh_choice(walker *self, node *at, node **children, uint32_t count, const limb *bar,
                         int32_t effort)
{
    uint32_t width = self->run->width;
    limb *best = new_share(self);
    limb *upper = new_share(self);
    for (uint32_t i = 0; i < count; i++) {
        share_raise(at->lower, children[i]->lower, width);
    }
    share_copy(best, bar, width);
    for (uint32_t i = 0; i < count; i++) {
        share_raise(best, at->lower, width);
        if (share_compare(best, at->upper, width) < 0) {
            visit(self, children[i], best, effort);
        }
        share_raise(at->lower, children[i]->lower, width);
        share_raise(upper, children[i]->upper, width);
    }
    share_lower(at->upper, upper, width);
}

static void weigh_worst(walker *self, node *at, node **children, uint32_t count, const limb *bar,
                        int32_t effort)
{
    uint32_t width = self->run->width;
    limb *lower = new_share(self);
    share_copy(lower, self->run->whole, width);
    for (uint32_t i = 0; i < count; i++) {
        if (share_compare(at->upper, bar, width) > 0) {
            visit(self, children[i], bar, effort);
        }
        share_lower(lower, children[i]->lower, width);
        share_lower(at->upper, children[i]->upper, width);
    }
    share_raise(at->lower, lower, width);
}

/* Threads take the chances in different orders, and so share the work through the memo. */
static uint32_t turn_of(const walker *self, const node *at, uint32_t turn, uint32_t count)
{
    uint32_t start =
        self->number < 2 ? 0 : (uint32_t)(at->hash * (2 * self->number + 1) >> 40) % count;
    uint32_t place = start + (self->number % 2 != self->run->seeks_wins ? count - 1 - turn : turn);
    return place < count ? place : place - count;
}

/* The likeliest chance keeps all the effort, so that even the least effort reaches an end. */
static int32_t effort_for(int32_t effort, const node *likeliest, const node *child)
{
    if (effort == WALK_FULL_EFFORT || child == likeliest) {
        return effort;
    }
    return effort - 1 - (31 - __builtin_clz((uint32_t)(likeliest->weight / child->weight)));
}

static uint32_t common_factor(uint32_t first, uint32_t second)
{
    return second == 0 ? first : common_factor(second, first % second);
}

static void settle_chance(walker *self, node *at, limb *lower, limb *upper, uint32_t total)
{
    uint32_t width = self->run->width;
    bool exact = share_compare(lower, upper, width) == 0;
    uint32_t rest = share_divide(lower, total, width);
    if (exact && rest > 0 && !self->run->whole_is_fixed) {
        self->missing_factor = total / common_factor(total, rest);
        end_round(self);
    }
    if (exact && rest == 0) {
        upper = lower;
    } else {
        share_divide_up(upper, total, width);
    }
    share_raise(at->lower, lower, width);
    share_lower(at->upper, upper, width);
}

static void weigh_chance(walker *self, node *at, node **children, uint32_t count, const limb *bar,
                         int32_t effort)
{
    uint32_t width = self->run->width;
    limb *lower = new_share(self);
    limb *upper = new_share(self);
    limb *excess = new_share(self);
    limb *child_bar = new_share(self);
    int32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        total += children[i]->weight;
        share_add(upper, children[i]->upper, children[i]->weight, width);
    }
    if (total > SHARE_MOST_WEIGHT) {
        return;
    }
    for (uint32_t turn = 0; turn < count; turn++) {
        node *child = children[turn_of(self, at, turn, count)];
        int32_t child_effort = effort_for(effort, children[0], child);
        share_copy(excess, upper, width);
        if (is_open(self->run, child, child->lower, child_effort) &&
            share_add(excess, bar, -total, width)) {
            /* If the child falls to this bar, it alone brings the sum down to ours. */
            share_divide_up(excess, (uint32_t)child->weight, width);
            share_copy(child_bar, child->upper, width);
            if (!share_add(child_bar, excess, -1, width)) {
                share_zero(child_bar, width);
            }
            share_add(upper, child->upper, -child->weight, width);
            visit(self, child, child_bar, child_effort);
            share_add(upper, child->upper, child->weight, width);
        }
        share_add(lower, child->lower, child->weight, width);
    }
    settle_chance(self, at, lower, upper, (uint32_t)total);
}

static void expand(walker *self, node *at, const limb *bar, int32_t effort)
{
    if (at->waits == FLOW_CHOICE && wins_from_hand(self, at, effort)) {
        return;
    }
    uint32_t most = self->run->rules.most_branches;
    node **children = take_stack(self, most * sizeof(uint64_t));
    branch *ways = take_stack(self, (most * sizeof(branch) + 7) / 8 * 8);
    uint32_t count = make_children(self, at, children, ways);
    if (at->waits == FLOW_CHOICE) {
        weigh_choice(self, at, children, count, bar, effort);
    } else if (at->waits == FLOW_CHANCE) {
        weigh_chance(self, at, children, count, bar, effort);
    } else {
        weigh_worst(self, at, children, count, bar, effort);
    }
}

static bool has_room(const walker *self)
{
    const search *run = self->run;
    size_t each = node_size(run) + sizeof(branch) + sizeof(uint64_t);
    return self->depth < WALK_MOST_DEPTH &&
           (size_t)(self->end - self->top) > (run->rules.most_branches + 4) * each;
}

static void visit(walker *self, node *at, const limb *bar, int32_t effort)
{
    search *run = self->run;
    if (!is_open(run, at, bar, effort) || is_over(self)) {
        return;
    }
    recall(run, at);
    if (!is_open(run, at, bar, effort) || !has_room(self) || !claim_state(self)) {
        return;
    }
    char *top = self->top;
    uint64_t states_before = self->states;
    self->depth++;
    expand(self, at, bar, effort);
    self->depth--;
    self->top = top;
    if (!is_over(self) && share_compare(at->upper, bar, run->width) > 0) {
        at->notes->effort = (uint8_t)effort;
    }
    int32_t work = 63 - __builtin_clzll(self->states - states_before + 1);
    at->notes->work = (uint8_t)least_of(most_of(at->notes->work, work), WALK_MOST_WORK);
    remember(run, at);
}

void walk_goals(walker *self)
{
    const search *run = self->run;
    for (uint32_t turn = 0; turn < run->goal_count; turn++) {
        uint32_t i = (run->first_goal + turn) % run->goal_count;
        self->top = self->stack;
        node *root = new_node(self);
        state_copy(&run->rules, root->now, run->goals[i].from);
        simplify_twins(&run->rules, root->now);
        prepare(self, root, run->goals[i].waits, NULL);
        if (is_keyed(root)) {
            recall(run, root);
        }
        visit(self, root, new_share(self), run->effort);
        share_copy(self->results + 2 * (size_t)i * run->width, root->lower, 2 * run->width);
    }
    self->finished = !is_over(self);
    end_round(self);
}
