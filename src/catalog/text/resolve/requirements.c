/* The game refuses a spell or a hero power that could do nothing for want of room, a weapon or
 * enemy minions. No text says so, but it follows from what the card does. Likewise a
 * card that destroys minions and then summons lets them leave first. */
#include "catalog/text/resolve/passes.h"

static bool is_enemy_minion(const ability_node *selector)
{
    return has_filter(selector, "enemy") && has_label(selector, LABEL_MINION) &&
           !draft_find(selector, "hand deck graveyard");
}

static bool only_summons(const ability_node *action)
{
    if (is_among(action, "all one_of if repeat for_each with")) {
        bool only = !node_is(action, "if") || action->count == 3;
        for (uint32_t i = 0; only && i < action->count; i++) {
            const ability_node *part = action->parts[i];
            bool is_extra = node_is(action, "all") && i > 0 && node_is(part, "if");
            only = part->word->sort != SORT_ACTION || is_extra || only_summons(part);
        }
        return only;
    }
    return node_is(action, "summon");
}

static void make_room(draft *work, ability_node *list)
{
    bool is_dying = false;
    for (uint32_t i = 0; is_action(list, "all") && i < list->count; i++) {
        ability_node *action = list->parts[i];
        if (is_dying && draft_find(action, "summon")) {
            draft_become(work, action, "deaths; $1", BLANKS(action));
        }
        is_dying = (is_dying && !draft_find(action, "deaths")) ||
                   (is_action(action, "destroy") &&
                    !draft_find(action->parts[0], "enemy hand deck top bottom random"));
    }
}

void infer_secret_condition(draft *work, ability_node *action)
{
    if (only_summons(action)) {
        draft_become(work, action, "if(room, $1)", BLANKS(action));
    }
}

void infer_deaths(draft *work, ability_node *action)
{
    draft_visit(work, action, make_room);
}

/* The enemy minions without which the action does nothing, or NULL. */
static const ability_node *needed_enemies(const ability_node *action)
{
    const ability_node *first = node_part(action, 0);
    if (node_is(action, "summon") && node_is(node_part(action, 1), "count")) {
        first = action->parts[1];
    }
    bool depends = is_among(first, "random count") && is_enemy_minion(first->parts[0]);
    return depends ? first->parts[0] : NULL;
}

ability_node *infer_requirement(draft *work, const ability_node *action)
{
    const ability_node *first = action;
    while (is_among(first, "all let")) {
        first = first->parts[node_is(first, "let")];
    }
    const ability_node *object = node_part(first, 0);
    if (draft_find(action, "unknown")) {
        return NULL;
    }
    const ability_node *needs[3] = {NULL};
    if (only_summons(action) || (node_is(action, "take_control") || node_is(action, "borrow"))) {
        needs[0] = draft_read(work, SORT_CONDITION, "room", BLANKS(NULL));
    }
    if (needed_enemies(action)) {
        needs[1] = draft_read(work, SORT_CONDITION, "any(enemy minion)", BLANKS(NULL));
    }
    if (has_filter(object, "friendly") && has_label(object, LABEL_WEAPON) &&
        !draft_find(object, "hand deck graveyard")) {
        needs[2] = draft_read(work, SORT_CONDITION, "any(friendly weapon)", BLANKS(NULL));
    }
    const ability_node *all = NULL;
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        if (needs[i]) {
            all = all ? draft_read(work, SORT_CONDITION, "$1 and $2", BLANKS(all, needs[i]))
                      : needs[i];
        }
    }
    return all ? draft_read(work, SORT_ABILITY, "needs($1)", BLANKS(all)) : NULL;
}
