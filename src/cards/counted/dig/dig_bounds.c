/* Expectimax with alpha and Star1 cut-offs, which goes only as deep as a line is likely. Inside it,
 * effort is counted in quarters of a bit. */
#include "cards/counted/dig/dig_bounds.h"

#include "cards/counted/dig/dig_sketch.h"

enum { QUARTERS = 4, VALUE_BITS = DIG_ODDS_BITS + 1, VALUE_MASK = (1 << VALUE_BITS) - 1 };

/* In bits. A sketch can come only so near to the turn; and a state that gets ample effort of its
 * own needs a sketch only to cut it off. */
enum { MOST_SKETCH_EFFORT = 26, AMPLE_EFFORT = 12 };

/* In bits. One good line is enough for a lower bound, so in a long dig the bare sketch goes further
 * along its best choice, and much less far along the others. */
enum { BEST_LINE_LEAD = 2, OTHER_LINE_LAG = 9 };

/* The cards that chance has brought in a row. Their orders all meet in one state, which is that
 * much likelier than any one of them. */
typedef struct trail {
    pile cards;
    int32_t count;
} trail;

/* About 4 log2 of a number above 0. */
static int32_t quarters_of(uint32_t number)
{
    int32_t zeros = __builtin_clz(number);
    static const uint8_t fraction[] = {0, 1, 1, 2, 2, 3, 3, 4};
    return QUARTERS * (31 - zeros) + fraction[number << zeros >> 28 & 7];
}

static void tighten(dig_bounds *bounds, uint32_t lower, uint32_t upper)
{
    bounds->lower = lower > bounds->lower ? lower : bounds->lower;
    bounds->upper = upper < bounds->upper ? upper : bounds->upper;
}

static void read_value(_Atomic uint64_t *entry, dig_bounds *bounds, bool with_effort)
{
    uint64_t value = atomic_load_explicit(entry, memory_order_relaxed);
    uint8_t effort = with_effort ? (uint8_t)(value >> 2 * VALUE_BITS) : 0;
    tighten(bounds, value & VALUE_MASK, value >> VALUE_BITS & VALUE_MASK);
    bounds->effort = effort > bounds->effort ? effort : bounds->effort;
}

static uint64_t hash_of(const dig_state *hashed)
{
    uint64_t key[DIG_KEY_WORDS];
    memcpy(key, hashed, sizeof key);
    return memo_hash(key, DIG_KEY_WORDS);
}

static _Atomic uint64_t *find_value(const memo *known, const dig_state *wanted, uint64_t hash)
{
    uint64_t key[DIG_KEY_WORDS];
    memcpy(key, wanted, sizeof key);
    uint64_t *entry = memo_find(known, key, hash);
    return entry ? (_Atomic uint64_t *)(entry + DIG_KEY_WORDS) : NULL;
}

static void recall(const dig_walker *self, dig_branch *at)
{
    if (!at->entry && !node_is_end(at->node.kind)) {
        at->entry = find_value(&self->known[self->focus], &at->node.state, at->hash);
    }
    if (at->entry) {
        read_value(at->entry, &at->bounds, true);
    }
}

/* Threads may overwrite one another's work, which loses time but leaves true bounds. */
static void remember(dig_walker *self, dig_branch *at)
{
    recall(self, at);
    uint64_t entry[DIG_KEY_WORDS + 1];
    entry[DIG_KEY_WORDS] = at->bounds.lower | (uint64_t)at->bounds.upper << VALUE_BITS |
                           (uint64_t)at->bounds.effort << 2 * VALUE_BITS;
    if (at->entry) {
        atomic_store_explicit(at->entry, entry[DIG_KEY_WORDS], memory_order_relaxed);
        return;
    }
    memcpy(entry, &at->node.state, sizeof at->node.state);
    if (!memo_add(&self->known[self->focus], entry, at->hash)) {
        self->ended = true;
    }
}

static void start_branch(dig_walker *self, const memo *known, dig_branch *made,
                         const dig_node *from)
{
    made->node = *from;
    made->entry = NULL;
    made->bounds =
        (dig_bounds){from->kind == NODE_WON ? DIG_SURE : 0, from->kind == NODE_LOST ? 0 : DIG_SURE,
                     node_is_end(from->kind) ? DIG_FULL_EFFORT : 0};
    if (!node_is_end(from->kind)) {
        made->hash = hash_of(&from->state);
        __builtin_prefetch((void *)&known->slots[memo_first_slot(known, made->hash)]);
        if (self->focus == DIG_HOPEFUL) {
            made->bounds.upper =
                dig_ceiling_of(self->ceiling, self->goal.dig, &from->state,
                               dig_goal_need(&self->goal, from->state.hand).shortfall);
        }
    }
}

uint32_t dig_push_children(dig_walker *self, const dig_node *parent, const memo *other)
{
    uint32_t count = self->focus == DIG_HOPEFUL
                         ? dig_hopeful_children(&self->goal, parent, self->listed)
                         : dig_children(&self->goal, parent, self->focus, self->listed);
    for (uint32_t i = 0; i < count; i++) {
        start_branch(self, other ? other : &self->known[self->focus], &self->top[i],
                     &self->listed[i]);
    }
    for (uint32_t i = 0; i < count && !other; i++) {
        recall(self, &self->top[i]);
    }
    self->top += count;
    return count;
}

static bool is_finished(const dig_bounds *bounds)
{
    return bounds->effort == DIG_FULL_EFFORT || bounds->lower >= bounds->upper;
}

static bool is_open(const dig_bounds *bounds, uint32_t alpha, int32_t effort)
{
    uint32_t floor = alpha > bounds->lower ? alpha : bounds->lower;
    return bounds->upper > floor && bounds->effort < least_of(effort / QUARTERS, DIG_FULL_EFFORT) &&
           effort + quarters_of(bounds->upper - bounds->lower) > QUARTERS * DIG_ODDS_BITS;
}

static void visit(dig_walker *self, dig_branch *at, uint32_t alpha, int32_t effort, trail dealt);

static dig_bounds walk_sketch(dig_walker *self, dig_focus focus, dig_node from, uint32_t alpha,
                              int32_t effort)
{
    dig_branch root;
    self->focus = focus;
    start_branch(self, &self->known[self->focus], &root, &from);
    recall(self, &root);
    visit(self, &root, alpha,
          least_of(effort + QUARTERS * self->sketch_lead, QUARTERS * MOST_SKETCH_EFFORT),
          (trail){0});
    self->focus = DIG_TURN;
    return root.bounds;
}

static void consult_sketches(dig_walker *self, dig_branch *at, uint32_t alpha, int32_t effort)
{
    dig_goal *goal = &self->goal;
    const dig_state *now = &at->node.state;
    bool has_had_effort = at->entry && effort / QUARTERS <= at->bounds.effort;
    if (self->focus != DIG_TURN || is_finished(&at->bounds) || at->bounds.upper <= alpha ||
        has_had_effort) {
        return;
    }
    if (!goal->dig->has_top) {
        tighten(&at->bounds, 0,
                walk_sketch(self, DIG_HOPEFUL, dig_hopeful_sketch(goal, now), alpha, effort).upper);
    }
    if (at->bounds.upper > alpha && effort < QUARTERS * AMPLE_EFFORT) {
        effort += self->is_long ? QUARTERS * BEST_LINE_LEAD : 0;
        tighten(&at->bounds,
                walk_sketch(self, DIG_BARE, dig_bare_sketch(goal, now), 0, effort).lower, DIG_SURE);
    }
}

bool dig_may_beat(dig_walker *self, const dig_branch *choice, uint32_t alpha)
{
    if (choice->bounds.upper <= alpha || is_finished(&choice->bounds) || self->goal.dig->has_top) {
        return choice->bounds.upper > alpha;
    }
    dig_node hopeful = dig_hopeful_sketch(&self->goal, &choice->node.state);
    return walk_sketch(self, DIG_HOPEFUL, hopeful, alpha, 0).upper > alpha;
}

uint32_t dig_hope(dig_walker *self, const dig_node *of, uint32_t alpha, int32_t effort)
{
    return walk_sketch(self, DIG_HOPEFUL, dig_hopeful_sketch(&self->goal, &of->state), alpha,
                       QUARTERS * (effort - self->sketch_lead))
        .upper;
}

static bool lowers_upper_only(const dig_walker *self)
{
    return self->is_long && self->focus == DIG_HOPEFUL;
}

static bool is_more_promising(const dig_walker *self, const dig_bounds *first,
                              const dig_bounds *second)
{
    return first->lower != second->lower && !lowers_upper_only(self) ? first->lower > second->lower
                                                                     : first->upper > second->upper;
}

/* Each of these returns whether more effort would be of no use. */
static bool back_up_choice(dig_walker *self, dig_branch *at, dig_branch *children, uint32_t count,
                           uint32_t alpha, int32_t effort)
{
    uint32_t upper = 0;
    uint32_t unfinished = 0; /* the highest upper bound that may yet fall */
    uint8_t order[DIG_MOST_KINDS + 1];
    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = i;
        consult_sketches(self, &children[i], alpha, effort);
        for (; place > 0 &&
               is_more_promising(self, &children[i].bounds, &children[order[place - 1]].bounds);
             place--) {
            order[place] = order[place - 1];
        }
        order[place] = (uint8_t)i;
    }
    for (uint32_t i = 0; i < count; i++) {
        dig_branch *child = &children[order[i]];
        uint32_t rival =
            lowers_upper_only(self) && upper > at->bounds.lower ? upper : at->bounds.lower;
        int32_t lag = self->is_long && self->focus == DIG_BARE && i > 0 ? OTHER_LINE_LAG : 0;
        visit(self, child, alpha > rival ? alpha : rival, effort - QUARTERS * lag, (trail){0});
        tighten(&at->bounds, child->bounds.lower, DIG_SURE);
        upper = child->bounds.upper > upper ? child->bounds.upper : upper;
        if (!is_finished(&child->bounds) && child->bounds.upper > unfinished) {
            unfinished = child->bounds.upper;
        }
    }
    tighten(&at->bounds, 0, upper);
    return unfinished <= alpha || unfinished <= at->bounds.lower;
}

/* A mean is at its extremes when each doubtful weight is at one of its own. There are at most two.
 */
static void tighten_to_mean(dig_branch *at, const dig_branch *children, uint32_t count, bool doubts)
{
    uint32_t least = DIG_SURE;
    uint32_t most = 0;
    for (uint32_t corner = 0; corner < (doubts ? 4U : 1U); corner++) {
        uint64_t lower = 0;
        uint64_t upper = 0;
        uint64_t total = 0;
        for (uint32_t i = 0, lowered = corner; i < count; i++) {
            const dig_node *child = &children[i].node;
            uint64_t weight = (uint64_t)(child->weight - (lowered & 1 ? child->doubt : 0));
            lowered >>= child->doubt > 0;
            lower += weight * children[i].bounds.lower;
            upper += weight * children[i].bounds.upper;
            total += weight;
        }
        if (total == 0) {
            return; /* some sharp state may have nothing more to show */
        }
        least = lower / total < least ? (uint32_t)(lower / total) : least;
        most = (upper + total - 1) / total > most ? (uint32_t)((upper + total - 1) / total) : most;
    }
    tighten(&at->bounds, least, most);
}

static int32_t effort_for(const dig_walker *self, const dig_node *child, int32_t effort,
                          trail *dealt)
{
    const field *copies = &self->goal.dig->kinds[child->arrival].copies;
    dealt->cards += copies->one;
    dealt->count++;
    return effort + quarters_of((uint32_t)(child->weight * dealt->count)) -
           quarters_of((uint32_t)most_of(field_read(copies, dealt->cards), 1));
}

static bool back_up_chance(dig_walker *self, dig_branch *at, dig_branch *children, uint32_t count,
                           uint32_t alpha, int32_t effort, trail dealt)
{
    int64_t excess = 0; /* of the upper bounds over alpha, by weight */
    int32_t total = 0;
    bool doubts = false;
    bool finished = true;
    for (uint32_t i = 0; i < count; i++) {
        total += children[i].node.weight;
        doubts |= children[i].node.doubt > 0;
    }
    effort -= quarters_of((uint32_t)total);
    for (uint32_t i = 0; i < count; i++) {
        trail longer = dealt;
        if (self->focus == DIG_TURN && (alpha > 0 || effort < QUARTERS * AMPLE_EFFORT)) {
            consult_sketches(self, &children[i], 0,
                             effort_for(self, &children[i].node, effort, &longer));
        }
        excess += children[i].node.weight * ((int64_t)children[i].bounds.upper - alpha);
    }
    /* Threads take the chances in different orders, and so share the work through the memo. */
    uint32_t first = (uint32_t)((at->hash * self->number >> 40) * count >> 24);
    for (uint32_t turn = 0; turn < count; turn++) {
        uint32_t place = first + (self->number % 2 ? turn : count - 1 - turn);
        dig_branch *child = &children[place < count ? place : place - count];
        if (!is_finished(&child->bounds) && (doubts || excess > 0)) {
            int64_t weight = child->node.weight;
            int64_t before = child->bounds.upper;
            bool may_cut = !doubts && excess < before * weight;
            trail longer = dealt;
            int32_t child_effort = effort_for(self, &child->node, effort, &longer);
            visit(self, child, may_cut ? (uint32_t)(before - (excess + weight - 1) / weight) : 0,
                  child_effort, longer);
            excess -= weight * (before - child->bounds.upper);
        }
        finished &= is_finished(&child->bounds);
    }
    tighten_to_mean(at, children, count, doubts);
    return finished;
}

/* The best card on offer is one of the first so many by value, with the chance that any is shown.
 */
static uint32_t mean_of_best(const dig_game *dig, const dig_branch *at, const dig_branch *children,
                             uint32_t count, bool upper)
{
    uint64_t ranked[DIG_MOST_KINDS + 1];
    uint32_t floor = upper ? children->bounds.upper : children->bounds.lower;
    uint32_t better = 0;
    for (uint32_t i = 1; i < count; i++) {
        uint64_t value = upper ? children[i].bounds.upper : children[i].bounds.lower;
        uint32_t place = better;
        for (; value > floor && place > 0 && ranked[place - 1] >> 32 < value; place--) {
            ranked[place] = ranked[place - 1];
        }
        ranked[place] = value << 32 | (uint32_t)children[i].node.weight;
        better += value > floor;
    }
    ranked[better] = (uint64_t)floor << 32;
    uint64_t gain = 0;
    int32_t copies = 0;
    for (uint32_t i = 0; i < better; i++) {
        uint64_t step = (ranked[i] >> 32) - (ranked[i + 1] >> 32);
        copies += (int32_t)(uint32_t)ranked[i];
        gain += step > 0 ? step * dig_chance_to_show(dig, &at->node.state, copies) : 0;
    }
    return floor + (uint32_t)((gain + (upper ? DIG_SURE - 1 : 0)) / DIG_SURE);
}

static bool back_up_offer(dig_walker *self, dig_branch *at, dig_branch *children, uint32_t count,
                          int32_t effort, trail dealt)
{
    const dig_state *now = &at->node.state;
    bool finished = true;
    for (uint32_t turn = 0; turn < count; turn++) {
        dig_branch *child = &children[self->number % 2 && turn > 0 ? count - turn : turn];
        trail longer = now->owed > 0 ? dealt : (trail){0};
        int32_t child_effort =
            effort_for(self, &child->node, effort, &longer) - quarters_of(now->top);
        if (now->owed == 0) {
            child_effort =
                least_of(child_effort + quarters_of((uint32_t)dig_cards_to_show(now)), effort);
        }
        uint32_t rival = lowers_upper_only(self) ? children->bounds.upper : children->bounds.lower;
        visit(self, child, turn > 0 ? rival : 0, child_effort, now->owed > 0 ? longer : (trail){0});
        finished &= is_finished(&child->bounds) || child->bounds.upper <= children->bounds.lower;
    }
    tighten(&at->bounds, mean_of_best(self->goal.dig, at, children, count, false),
            mean_of_best(self->goal.dig, at, children, count, true));
    return finished;
}

static void visit(dig_walker *self, dig_branch *at, uint32_t alpha, int32_t effort, trail dealt)
{
    if (!is_open(&at->bounds, alpha, effort) || self->ended) {
        return;
    }
    recall(self, at);
    if (!is_open(&at->bounds, alpha, effort) || !self->may_go_on(self)) {
        return;
    }
    dig_branch *children = self->top;
    uint32_t count = dig_push_children(self, &at->node, NULL);
    bool finished = at->node.kind == NODE_CHOICE
                        ? back_up_choice(self, at, children, count, alpha, effort)
                    : at->node.kind == NODE_OFFER
                        ? back_up_offer(self, at, children, count, effort, dealt)
                        : back_up_chance(self, at, children, count, alpha, effort, dealt);
    self->top = children;
    if (!self->ended && at->bounds.upper > alpha) {
        at->bounds.effort =
            (uint8_t)(finished ? DIG_FULL_EFFORT : least_of(effort / QUARTERS, DIG_FULL_EFFORT));
    }
    remember(self, at);
}

dig_branch dig_walk(dig_walker *self, dig_state from, int32_t effort)
{
    dig_node settled = {.state = from};
    settled.kind = dig_settle(&self->goal, &settled.state, self->focus);
    dig_branch root;
    start_branch(self, &self->known[self->focus], &root, &settled);
    recall(self, &root);
    visit(self, &root, 0, QUARTERS * effort, (trail){0});
    root.bounds.effort = is_finished(&root.bounds) ? DIG_FULL_EFFORT : root.bounds.effort;
    return root;
}
