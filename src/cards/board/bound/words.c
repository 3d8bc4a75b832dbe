/* From a node to the row for its word. */
#include <string.h>

#include "cards/board/bound/scope.h"

const selection nothing_selected = {0};

static const word_row *row_named(const word_row *row, const char *name)
{
    while (row->name && strcmp(row->name, name) != 0) {
        row++;
    }
    return row;
}

static const word_row *find_row(const ability_word *word)
{
    static const word_row *const tables[][4] = {
        [SORT_ACTION] = {flow_rows, action_rows, hand_rows, arrival_rows},
        [SORT_AMOUNT] = {amount_rows},
        [SORT_CONDITION] = {condition_rows},
        [SORT_MODIFIER] = {modifier_rows},
        [SORT_SELECTOR] = {source_rows, filter_rows}};
    const word_row *row = row_named(tables[word->sort][0], word->name);
    for (size_t i = 1; !row->name && i < COUNT_OF(*tables) && tables[word->sort][i]; i++) {
        row = row_named(tables[word->sort][i], word->name);
    }
    return row;
}

static const word_row *row_of(const scope *at, const ability_node *node)
{
    struct known_word *words = at->reach->notes->words;
    uint32_t place = ((uint32_t)(uintptr_t)node->word * 0x9E3779B1U >> 16) % WORD_BUCKETS;
    while (words[place].word != node->word) {
        if (words[place].word) {
            place = (place + 1) % WORD_BUCKETS;
        } else {
            words[place] = (struct known_word){node->word, find_row(node->word)};
        }
    }
    return words[place].row;
}

uint32_t variant_of(const scope *at, const ability_node *node)
{
    return row_of(at, node)->variant;
}

yield may_do(const scope *at, const ability_node *action)
{
    if (!action || at->times == 0) {
        return (yield){0};
    }
    const word_row *row = row_of(at, action);
    turn_reach *reach = at->reach;
    bool was_blind = reach->is_blind;
    reach->is_blind = false;
    yield found = row->act && reach->steps_left-- > 0 ? row->act(at, action) : give_up(at);
    if (reach->is_blind && !(action->word->traits & TRAIT_BLIND_SAFE)) {
        set_add(&reach->blind, at->origin);
    }
    reach->is_blind = was_blind;
    return found;
}

yield may_do_times(const scope *at, const ability_node *node, uint32_t place, action_range *once)
{
    yield sum = {0};
    int32_t times = at->left > 0 ? at->left : may_measure(at, node_part(node, place)).most;
    scope each = repeated(at, larger_of(times, 0));
    each.left = 0;
    yield_add(&sum, times > 0 ? once(&each, node) : sum, times);
    return sum;
}

yield may_do_for_each(const scope *at, const ability_node *action, selection cards)
{
    yield sum = {0};
    int32_t count = action ? selection_count(at, &cards) : 0;
    scope inner = repeated(at, count);
    cards.most = 1;
    inner.it = &cards;
    yield_add(&sum, may_do(&inner, action), count);
    return sum;
}

interval may_measure(const scope *at, const ability_node *amount)
{
    if (!amount) {
        return (interval){1, 1};
    }
    const word_row *row = row_of(at, amount);
    if (row->measure) {
        return row->measure(at, amount);
    }
    return amount->word->sort == SORT_CONDITION ? up_to(1) : ANY_AMOUNT;
}

void may_modify(const scope *at, const ability_node *given, change_range *change)
{
    const word_row *row = row_of(at, given);
    if (row->modify) {
        row->modify(at, given, change);
    } else {
        give_up(at);
    }
}

verdict may_fit(const scope *at, const ability_node *filter, uint32_t slot)
{
    const word_row *row = row_of(at, filter);
    return row->fits ? row->fits(at, filter, slot) : MAYBE;
}

void may_narrow(const scope *at, const ability_node *selector, selection *chosen)
{
    const word_row *row = row_of(at, selector);
    if (row->narrow) {
        row->narrow(at, selector, chosen);
    } else if (row->fits) {
        FOR_EACH_SLOT(slot, chosen->among)
        {
            if (row->fits(at, selector, slot) == NEVER) {
                set_remove(&chosen->among, slot);
            }
        }
    } else if (selector->word->traits & TRAIT_SOURCE) {
        give_up(at);
        *chosen = nothing_selected;
    }
}

/* A source starts from every slot, described or not, and leaves only described ones. */
selection may_select(const scope *at, const ability_node *selector)
{
    selection chosen = {.most = ENDLESS, .zones = FROM_PLAY};
    if (selector->traits & TRAIT_SOURCE) {
        memset(&chosen.among, 0xFF, sizeof chosen.among);
    } else {
        chosen.among =
            selector->traits & TRAIT_NOT_CHARACTER ? in_zone(at, IN_PLAY) : characters_in_play(at);
    }
    may_narrow(at, selector, &chosen);
    return chosen;
}

static int32_t copies_among(const scope *at, entity_set among)
{
    int32_t count = 0;
    FOR_EACH_SLOT(slot, among)
    {
        count += most_of(at, &prospect_at(at, slot)->copies);
    }
    return count;
}

int32_t selection_count(const scope *at, const selection *chosen)
{
    if (set_is_empty(chosen->among) || chosen->most == 0) {
        return 0;
    }
    if (chosen->most == 1 || (chosen->zones & FROM_NOWHERE)) {
        return chosen->most;
    }
    entity_set minions = chosen->zones == FROM_PLAY ? set_both(chosen->among, at->reach->minions)
                                                    : (entity_set){{0}};
    int32_t count = copies_among(at, set_without(chosen->among, minions));
    for (uint32_t side = YOU; side <= ENEMY; side++) {
        int32_t copies = copies_among(at, of_side(at, side, minions));
        int32_t standing = at->reach->state->sides[side].row_count;
        /* Those that have just died may be selected beside the living. */
        bool may_be_dead = chosen->most < ENDLESS;
        if (copies > standing && !may_be_dead) {
            copies = smaller_of(smaller_of(copies, BOARD_PLACES),
                                standing + most_of(at, &side_of(at, side)->arrivals));
        }
        count += copies;
    }
    return smaller_of(count, chosen->most);
}
