#include "catalog/text/resolve/resolve.h"

#include "catalog/text/resolve/passes.h"

static void resolve_action(draft *work, ability_node *ability, ability_node *action)
{
    bool is_played = is_among(ability, "play battlecry");
    ability_node *target = NULL;
    resolve_lists(work, action);
    draft_flatten(work, action);
    resolve_ellipses(work, action);
    if (is_played) {
        target = resolve_target(work, action);
    } else {
        resolve_without_target(work, action);
    }
    resolve_tokens(work, action);
    resolve_amounts(work, action);
    draft_flatten(work, action);
    const ability_node *first = ability->parts[0];
    resolve_pronouns(work, action, first->word->sort == SORT_EVENT ? first : NULL);
    resolve_groups(work, action);
    infer_deaths(work, action);
    if (node_is(ability, "secret")) {
        infer_secret_condition(work, action);
    }
    bool is_cast = work->card->type == LABEL_SPELL || work->card->type == LABEL_POWER ||
                   work->card->type == LABEL_LOCATION;
    const ability_node *tidy = is_played && is_cast ? draft_tidy(work, action) : NULL;
    const ability_node *needs = tidy ? infer_requirement(work, tidy) : NULL;
    if (target || needs) {
        draft_become(work, ability, "$1. $2. $3", BLANKS(target, needs, ability));
    }
}

/* The card keeps count by a trigger that works in the hand. */
static void resolve_while_held(draft *work, ability_node *node, const ability_node **counting)
{
    for (uint32_t i = 0; i < node->count; i++) {
        resolve_while_held(work, node->parts[i], counting);
    }
    if (node_is(node, "while_held")) {
        work->is_stuck |= *counting && !nodes_equal(*counting, node->parts[0]);
        *counting = node->parts[0];
        draft_become(work, node, "progress", BLANKS(NULL));
    }
}

/* Abilities within abilities go first, as the words in them mean nothing outside. */
static void resolve_node(draft *work, ability_node *node)
{
    for (uint32_t i = 0; i < node->count && !work->is_stuck; i++) {
        resolve_node(work, node->parts[i]);
    }
    if (node->word->sort != SORT_ABILITY || work->is_stuck) {
        return;
    }
    for (uint32_t i = 0; i < node->count; i++) {
        ability_node *part = node->parts[i];
        if (part->word->sort == SORT_ACTION) {
            resolve_action(work, node, part);
            return;
        }
        resolve_without_target(work, part);
        resolve_amounts(work, part);
    }
}

static bool has_placeholder(const ability_node *node)
{
    bool found = is_placeholder(node);
    for (uint32_t i = 0; !found && i < node->count; i++) {
        found = has_placeholder(node->parts[i]);
    }
    return found;
}

ability_node *resolve_line(draft *work, const char *line)
{
    work->is_stuck = false;
    ability_node *tree = draft_read(work, SORT_ABILITY, line, BLANKS(NULL));
    if (!tree) {
        return NULL;
    }
    const ability_node *counting = NULL;
    resolve_while_held(work, tree, &counting);
    if (counting) {
        draft_become(work, tree, "$1. in_hand($2)", BLANKS(tree, counting));
    }
    resolve_node(work, tree);
    check_sense(work, tree);
    tree = draft_tidy(work, tree);
    return tree && !has_placeholder(tree) ? tree : NULL;
}
