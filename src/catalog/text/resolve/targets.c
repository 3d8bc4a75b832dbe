#include "catalog/text/resolve/passes.h"

/* Nobody is asked to aim at a card in a hand, a deck or the past, or at a Secret. */
static bool is_out_of_reach(const ability_node *selector)
{
    return draft_find(selector, "hand deck graveyard played discarded adjacent") ||
           has_label(selector, LABEL_SECRET);
}

static void make_random(draft *work, ability_node *node)
{
    if (node_is(node, "chosen")) {
        draft_become(work, node, "random($1)", BLANKS(node->parts[0]));
    }
}

static void make_random_if_out_of_reach(draft *work, ability_node *node)
{
    if (node_is(node, "chosen") && is_out_of_reach(node)) {
        make_random(work, node);
    } else if (node_is(node, "anyone")) {
        draft_become(work, node, "chosen(character)", BLANKS(NULL));
    }
}

static void substitute_others(draft *work, ability_node *node, const char *line)
{
    const ability_node *filter =
        draft_find(node, "others") ? draft_read(work, SORT_SELECTOR, line, BLANKS(NULL)) : NULL;
    if (filter) {
        draft_substitute(work, node, "others", filter);
    }
}

/* "Another minion from your deck" has another name. Elsewhere, "other" sets apart a spell's target,
 * or else the card itself. Where it could be either, or no enemy is set apart by it, the text means
 * something that is not known here. */
static void resolve_others(draft *work, ability_node *node, bool after_target)
{
    if (node->word->sort == SORT_ABILITY) {
        return;
    }
    if (node_is(node, "random") && draft_find(node, "deck graveyard") &&
        !draft_find(node, "hand")) {
        substitute_others(work, node, "not(named(self))");
    } else if (node_is(node, "all") && has_filter(node, "others")) {
        bool is_minion = work->card->type == LABEL_MINION;
        bool is_elsewhere = is_out_of_reach(node) || draft_find(node, "pool");
        bool is_enemy = has_filter(node, "enemy");
        bool means_target = after_target && !is_elsewhere && (!is_minion || is_enemy);
        bool means_self = is_elsewhere || (is_minion && !is_enemy && !after_target);
        work->is_stuck |= !means_target && !means_self;
        substitute_others(work, node, means_target ? "not(target)" : "other");
    }
    for (uint32_t i = 0; i < node->count; i++) {
        resolve_others(work, node->parts[i], after_target);
    }
}

/* A minion's Battlecry never picks the minion itself. */
static void spare_self(draft *work, ability_node *node)
{
    if (node->word->sort == SORT_SELECTOR && node_is(node, "random")) {
        ability_node *among = node->parts[0];
        bool may_be_self = !is_out_of_reach(among) && !draft_find(among, "pool card enemy them");
        if (may_be_self) {
            draft_become(work, among, "$1 other", BLANKS(among));
        }
    }
}

/* When the action takes its target: NULL for always. */
static ability_node *target_condition(draft *work, const ability_node *action)
{
    const ability_node *only = NULL;
    for (uint32_t i = 0; i < action->count; i++) {
        if (draft_find(action->parts[i], "target")) {
            if (only || action->parts[i]->word->sort != SORT_ACTION) {
                return NULL;
            }
            only = action->parts[i];
        }
    }
    ability_node *inner = only ? target_condition(work, only) : NULL;
    if (!only || !is_among(action, "if spend_corpses") || only != action->parts[1] ||
        draft_find(action->parts[0], "pronoun pronouns newcomer victim so_many")) {
        return inner;
    }
    const char *line = node_is(action, "if") ? "$1 and $2" : "counter(corpses) >= $1 and $2";
    const char *alone = node_is(action, "if") ? "$1" : "counter(corpses) >= $1";
    return draft_read(work, SORT_CONDITION, inner ? line : alone, BLANKS(action->parts[0], inner));
}

static void refuse_enemy_choice(draft *work, ability_node *node)
{
    work->is_stuck |= is_action(node, "as_enemy") && draft_find(node, "chosen");
}

/* A Deathrattle is sought only among those that have one. */
static void ask_for_deathrattle(draft *work, ability_node *node)
{
    ability_node *whose = is_action(node, "trigger_deathrattle") ? node->parts[0] : NULL;
    if (whose && is_among(whose, "chosen random")) {
        draft_become(work, whose->parts[0], "$1 deathrattle", BLANKS(whose->parts[0]));
    }
}

ability_node *resolve_target(draft *work, ability_node *action)
{
    draft_visit(work, action, ask_for_deathrattle);
    draft_visit(work, action, make_random_if_out_of_reach);
    draft_visit(work, action, refuse_enemy_choice);
    ability_node *among = NULL;
    for (ability_node *use; !work->is_stuck && (use = draft_find(action, "chosen")) != NULL;) {
        resolve_others(work, use, false);
        work->is_stuck |= among && !nodes_equal(among, use->parts[0]);
        among = use->parts[0];
        draft_become(work, use, "target", BLANKS(NULL));
    }
    resolve_others(work, action, among != NULL);
    if (work->card->type == LABEL_MINION) {
        draft_visit(work, action, spare_self);
    }
    if (!among) {
        return NULL;
    }
    const ability_node *condition = target_condition(work, action);
    return draft_read(work, SORT_ABILITY, "target($1, $2)", BLANKS(among, condition));
}

/* A user's own card may leave out whom a trigger damages. */
static void aim_at_enemy_hero(draft *work, ability_node *node)
{
    if (is_action(node, "damage") && node_is(node->parts[0], "anyone") && work->card->dbf_id == 0) {
        draft_become(work, node->parts[0], "enemy hero", BLANKS(NULL));
    }
}

void resolve_without_target(draft *work, ability_node *part)
{
    draft_visit(work, part, aim_at_enemy_hero);
    draft_visit(work, part, ask_for_deathrattle);
    draft_visit(work, part, make_random);
    resolve_others(work, part, false);
}
