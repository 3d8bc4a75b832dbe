#include "catalog/text/resolve/passes.h"

/* The actions before the one at hand, in its own list. */
typedef struct earlier {
    ability_node **actions;
    uint32_t count;
} earlier;

static const char dittos[] = "ditto_by ditto_on";

static ability_node *last_action(draft *work, earlier before)
{
    while (before.count > 0 && is_action(before.actions[before.count - 1], "nothing")) {
        before.count--;
    }
    ability_node *last = before.count > 0 ? before.actions[before.count - 1] : NULL;
    work->is_stuck |= !last || draft_find(last, "unknown");
    return work->is_stuck ? NULL : last;
}

static const ability_node *object_of(const ability_node *action)
{
    const ability_node *first = node_part(action, 0);
    return first && first->word->sort == SORT_SELECTOR ? first : NULL;
}

static ability_node *number_of(ability_node *action)
{
    for (uint32_t i = 0; i < action->count && !is_among(action, "if repeat for_every let"); i++) {
        if (action->parts[i]->word->sort == SORT_AMOUNT) {
            return action->parts[i];
        }
    }
    return NULL;
}

static void vary(draft *work, ability_node *ditto, const ability_node *model)
{
    ability_node *copy = draft_copy(work, model);
    ability_node *varied = NULL;
    if (copy && node_is(ditto, "ditto_by")) {
        varied = number_of(copy);
    } else if (copy && object_of(copy)) {
        varied = copy->parts[0];
    }
    work->is_stuck |= !varied;
    if (varied) {
        *varied = *ditto->parts[0];
        *ditto = *copy;
    }
}

static const ability_node *model_for(const ability_node *ditto, earlier before)
{
    for (uint32_t i = before.count; i > 0; i--) {
        const ability_node *action = before.actions[i - 1];
        if (is_among(action, ditto->text ? ditto->text : "damage give destroy transform silence")) {
            return action;
        }
    }
    return NULL;
}

/* One that finds no model in its own list is left for the list around that. */
static void fill_dittos(draft *work, ability_node *action, earlier before)
{
    const ability_node *model = is_among(action, dittos) ? model_for(action, before) : NULL;
    if (model) {
        vary(work, action, model);
    } else {
        for (uint32_t i = 0; action->word->sort == SORT_ACTION && i < action->count; i++) {
            fill_dittos(work, action->parts[i], before);
        }
    }
}

/* The first thing that it does to somebody. */
static ability_node *leading_action(ability_node *action)
{
    if (is_among(action, "spend_corpses repeat each for_every")) {
        return leading_action(action->parts[1]);
    }
    return is_action(action, "all") ? leading_action(action->parts[0]) : action;
}

static bool are_alike(const ability_node *one, const ability_node *other)
{
    static const char *const families[] = {"give give_this_turn", "damage missiles"};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (is_among(one, families[i]) && is_among(other, families[i])) {
            return true;
        }
    }
    return one->word == other->word;
}

/* "Instead" replaces the last action of the same sort, or the only one. */
static ability_node *replaced_by(draft *work, ability_node *action, earlier before)
{
    for (uint32_t i = before.count; i > 0; i--) {
        if (are_alike(leading_action(before.actions[i - 1]), leading_action(action))) {
            return before.actions[i - 1];
        }
    }
    work->is_stuck |= before.count != 1;
    return last_action(work, before);
}

/* What was said of the replaced action's object is said before that action happens. */
static void share_object(draft *work, ability_node *clause, const ability_node *object)
{
    if (!object) {
        work->is_stuck |= draft_find(clause, "anyone pronoun pronouns newcomer") != NULL;
        return;
    }
    bool is_fixed = is_among(object, "chosen anyone self pronoun pronouns newcomer") ||
                    !draft_find(object, "random chosen made card copy fresh");
    if (!is_fixed) {
        work->is_stuck |= draft_find(clause->parts[0], "pronoun pronouns newcomer") != NULL ||
                          node_is(clause, "beforehand");
    }
    draft_substitute(work, clause, "anyone", object);
    draft_substitute(work, clause, "pronoun", object);
    draft_substitute(work, clause, "pronouns", object);
    draft_substitute(work, clause, "newcomer", object);
}

static void resolve_instead(draft *work, ability_node *clause, earlier before)
{
    ability_node *replaced = replaced_by(work, clause->parts[1], before);
    if (!replaced) {
        return;
    }
    const ability_node *old = leading_action(replaced);
    ability_node *lead = leading_action(clause->parts[1]);
    if (is_action(old, "give_this_turn") && is_action(lead, "give")) {
        lead->word = old->word;
    }
    if (is_action(old, "missiles") && is_action(lead, "damage") &&
        node_is(lead->parts[0], "anyone")) {
        lead->word = old->word;
    }
    work->is_stuck |= is_action(old, "if");
    share_object(work, clause, object_of(old));
    draft_become(work, replaced, "if($1, $2, $3)",
                 BLANKS(clause->parts[0], clause->parts[1], replaced));
}

static void resolve_beforehand(draft *work, ability_node *clause, earlier before)
{
    ability_node *last = last_action(work, before);
    if (last) {
        share_object(work, clause, object_of(last));
        draft_become(work, last, "if($1, $3; $2, $3)",
                     BLANKS(clause->parts[0], clause->parts[1], last));
    }
}

static void resolve_otherwise(draft *work, const ability_node *clause, earlier before)
{
    ability_node *last = last_action(work, before);
    work->is_stuck |= !is_among(last, "if spend_corpses") || last->count != 2;
    if (!work->is_stuck) {
        ability_node *parts[] = {last->parts[0], last->parts[1], clause->parts[0]};
        const ability_node *longer = draft_with_parts(work, last, parts, COUNT_OF(parts));
        *last = longer ? *longer : *last;
    }
}

static void resolve_list(draft *work, ability_node *list)
{
    for (uint32_t i = 1; is_action(list, "all") && i < list->count && !work->is_stuck; i++) {
        ability_node *clause = list->parts[i];
        earlier before = {list->parts, i};
        fill_dittos(work, clause, before);
        if (is_action(clause, "instead")) {
            resolve_instead(work, clause, before);
        } else if (is_action(clause, "beforehand")) {
            resolve_beforehand(work, clause, before);
        } else if (is_action(clause, "otherwise")) {
            resolve_otherwise(work, clause, before);
        } else {
            continue;
        }
        draft_become(work, clause, "nothing", BLANKS(NULL));
    }
}

void resolve_ellipses(draft *work, ability_node *action)
{
    draft_visit(work, action, resolve_list);
    for (uint32_t i = 1; is_action(action, "all") && i < action->count; i++) {
        const ability_node *so_far = draft_find(action->parts[i], "ditto")
                                         ? draft_with_parts(work, action, action->parts, i)
                                         : NULL;
        if (so_far) {
            draft_substitute(work, action->parts[i], "ditto", so_far);
        }
    }
}

static void spell_out(draft *work, ability_node *node)
{
    if (!node_is(node, "for_kinds")) {
        return;
    }
    /* The choices may be followed by filters that they share. */
    const ability_node *filters = node->parts[0];
    const ability_node *kinds = node_is(filters, "all") ? filters->parts[0] : filters;
    const ability_node *model = node->parts[1];
    work->is_stuck |= !node_is(kinds, "either") || draft_find(model, "chosen anyone");
    draft_become(work, node, "nothing", BLANKS(NULL));
    for (uint32_t i = 0; i < kinds->count && !work->is_stuck; i++) {
        ability_node *action = draft_copy(work, model);
        ability_node *kind = draft_copy(work, filters);
        if (action && kind) {
            *(kinds == filters ? kind : kind->parts[0]) = *kinds->parts[i];
            draft_substitute(work, action, "listed", kind);
            draft_become(work, node, "$1; $2", BLANKS(node, action));
        }
    }
}

void resolve_lists(draft *work, ability_node *action)
{
    draft_visit(work, action, spell_out);
}
