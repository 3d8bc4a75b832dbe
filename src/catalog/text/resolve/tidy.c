#include "cards/ability/notation.h"
#include "catalog/text/resolve/passes.h"

typedef struct part_list {
    ability_node *parts[NOTATION_MOST_PARTS];
    uint32_t count;
} part_list;

static bool is_list(const ability_node *node)
{
    return is_among(node, "all either and or product sum");
}

static bool adds_nothing(const ability_node *list, const part_list *kept, const ability_node *item)
{
    for (uint32_t i = 0; list->word->sort == SORT_SELECTOR && i < kept->count; i++) {
        if (nodes_equal(kept->parts[i], item)) {
            return true;
        }
    }
    return (node_is(list, "all") && is_among(item, "plain any_card nothing")) ||
           (node_is(list, "product") && is_number(item, 1));
}

static void add_item(draft *work, const ability_node *list, part_list *kept, ability_node *item)
{
    if (item->word == list->word) {
        for (uint32_t i = 0; i < item->count; i++) {
            add_item(work, list, kept, item->parts[i]);
        }
    } else if (kept->count == NOTATION_MOST_PARTS) {
        work->is_stuck = true;
    } else if (!adds_nothing(list, kept, item)) {
        kept->parts[kept->count++] = item;
    }
}

static ability_node *tidy_list(draft *work, const ability_node *list, const part_list *given)
{
    part_list kept = {.count = 0};
    for (uint32_t i = 0; i < given->count; i++) {
        add_item(work, list, &kept, given->parts[i]);
    }
    if (kept.count == 0 && list->word->sort != SORT_ABILITY) {
        return given->parts[0];
    }
    return kept.count == 1 ? kept.parts[0] : draft_with_parts(work, list, kept.parts, kept.count);
}

static bool is_default(const ability_node *node, uint32_t place, const ability_node *part)
{
    uint8_t taken = place < WORD_MOST_PARTS ? node->word->takes[place] : 0;
    bool counts = (taken & PART_TIMES) || is_among(node, "random leftmost rightmost");
    return (taken & PART_OPTIONAL) &&
           ((counts && is_number(part, 1)) || is_among(part, "plain any_card nothing"));
}

ability_node *draft_tidy(draft *work, const ability_node *node)
{
    part_list given = {.count = node->count};
    for (uint32_t i = 0; i < node->count; i++) {
        given.parts[i] = draft_tidy(work, node->parts[i]);
    }
    if (work->is_stuck) {
        return NULL;
    }
    if (given.count > 0 && is_list(node)) {
        return tidy_list(work, node, &given);
    }
    while (given.count > 0 && is_default(node, given.count - 1, given.parts[given.count - 1])) {
        given.count--;
    }
    if (given.count == 2 && is_action(node, "repeat") && is_number(given.parts[0], 1)) {
        return given.parts[1];
    }
    if (given.count == 1 && node_is(node, "any") && node_is(given.parts[0], "random")) {
        given.parts[0] = given.parts[0]->parts[0];
    }
    if (given.count == 1 && node_is(node, "negative") && node_is(given.parts[0], "number")) {
        given.parts[0]->value = -given.parts[0]->value;
        return given.parts[0];
    }
    return draft_with_parts(work, node, given.parts, given.count);
}

static void flatten(draft *work, ability_node *node)
{
    if (is_action(node, "all")) {
        part_list given = {.count = node->count};
        for (uint32_t i = 0; i < node->count; i++) {
            given.parts[i] = node->parts[i];
        }
        const ability_node *flat = node->count > 0 ? tidy_list(work, node, &given) : NULL;
        *node = flat ? *flat : *node;
    }
}

void draft_flatten(draft *work, ability_node *action)
{
    draft_visit(work, action, flatten);
}
