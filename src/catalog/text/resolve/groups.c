#include "catalog/text/resolve/groups.h"

#include "catalog/text/resolve/passes.h"

bool is_own_thing(const ability_node *selector, int32_t label)
{
    return has_label(selector, label) &&
           (has_filter(selector, "friendly") || has_filter(selector, "enemy")) &&
           !draft_find(selector, "hand deck graveyard played");
}

bool is_fixed(const ability_node *selector)
{
    return is_among(selector, "target self it source them") ||
           is_own_thing(selector, LABEL_WEAPON) || is_own_thing(selector, LABEL_HERO) ||
           is_own_thing(selector, LABEL_POWER);
}

bool is_single(const ability_node *selector)
{
    if (is_among(selector, "copy fresh")) {
        return is_single(selector->parts[0]);
    }
    if (is_among(selector, "random leftmost rightmost")) {
        return selector->count == 1 || is_number(selector->parts[1], 1);
    }
    if (is_among(selector, "top bottom")) {
        return is_number(selector->parts[0], 1);
    }
    return is_among(selector, "card token pronoun member") ||
           (is_fixed(selector) && !node_is(selector, "them"));
}

static void resolve_group(draft *work, ability_node *node)
{
    if (is_action(node, "each")) {
        const ability_node *group = node->parts[0];
        bool is_one = is_fixed(group) && is_single(group);
        work->is_stuck |= !is_one && draft_uses(node->parts[1], "it");
        const ability_node *each =
            is_one ? group : draft_read(work, SORT_SELECTOR, "it", BLANKS(NULL));
        if (each) {
            draft_substitute(work, node->parts[1], "member", each);
            draft_become(work, node, is_one ? "$2" : "for_each($1, $2)",
                         BLANKS(group, node->parts[1]));
        }
    } else if (is_action(node, "keep")) {
        *node = *node->parts[0];
    } else if (is_action(node, "discover") && is_action(node->parts[1], "awaited") &&
               has_filter(node->parts[0], "deck")) {
        draft_become(work, node->parts[1], "draw_card(it)", BLANKS(NULL));
    } else if (is_action(node, "choose")) {
        draft_become(work, node, "nothing", BLANKS(NULL));
    } else if (node_is(node, "and_adjacent") && is_fixed(node->parts[0])) {
        draft_become(work, node, "$1 | adjacent($1)", BLANKS(node->parts[0]));
    } else if (node->word->sort == SORT_ACTION && node_is(node_part(node, 0), "and_adjacent")) {
        const ability_node *middle = node->parts[0]->parts[0];
        work->is_stuck |= draft_find(node, "them") && !node_is(node, "with");
        draft_become(work, node->parts[0], "them | adjacent(them)", BLANKS(NULL));
        draft_become(work, node, "with($1, $2)", BLANKS(middle, node));
    }
}

void resolve_groups(draft *work, ability_node *action)
{
    draft_visit(work, action, resolve_group);
}
