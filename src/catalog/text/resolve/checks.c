/* Rules compose freely, so some sentences parse into trees that the board would run to no effect,
 * or to the wrong one. Such a card must not pass for modelled. */
#include "catalog/text/resolve/passes.h"

static const char places[] =
    "hand deck enemy_hand graveyard played discarded top bottom pool card copy fresh "
    "token self target it source them";

static bool says_where(const ability_node *selector)
{
    bool says = is_among(selector, places);
    for (uint32_t i = 0;
         !says && is_among(selector, "all either random highest lowest leftmost rightmost") &&
         i < selector->count;
         i++) {
        says = says_where(selector->parts[i]);
    }
    return says;
}

/* With no place given, filters range over what is in play, where there are no spells or "cards". */
static bool finds_nothing(const ability_node *selector)
{
    if (is_among(selector, "either random highest lowest leftmost rightmost copy fresh")) {
        bool nothing = false;
        for (uint32_t i = 0; i < selector->count; i++) {
            nothing |= finds_nothing(selector->parts[i]);
        }
        return nothing;
    }
    bool is_card = has_label(selector, LABEL_SPELL) || has_filter(selector, "any_card");
    return is_card && !says_where(selector);
}

static bool looks_at_enemy_cards(const ability_node *node)
{
    return node_is(node, "all") && has_filter(node, "enemy") &&
           (has_filter(node, "hand") || has_filter(node, "deck"));
}

static bool changes_cost_in_play(const ability_node *node)
{
    if (!is_among(node, "give give_this_turn aura")) {
        return false;
    }
    const ability_node *whom = node->parts[0];
    return draft_find(node->parts[1], "cost set_cost least_cost") &&
           node->parts[1]->word->sort == SORT_MODIFIER && !says_where(whom) &&
           !has_label(whom, LABEL_POWER) && !draft_find(node->parts[1], "set_attack stats attack");
}

/* In what the hero is given, `self` would be the hero and not the card that speaks. */
static bool mentions_self(const ability_node *node)
{
    bool mentions = node_is(node, "self") || (node_is(node, "adjacent") && node->count == 0);
    for (uint32_t i = 0; !mentions && i < node->count && !is_among(node, "grant grant_this_turn");
         i++) {
        mentions = mentions_self(node->parts[i]);
    }
    return mentions;
}

static bool has_label_from(const ability_node *selector, int32_t first, int32_t last)
{
    bool found = false;
    for (int32_t label = first; !found && label <= last; label++) {
        found = has_label(selector, label);
    }
    return found;
}

/* A minion is no spell, weapon or Secret, and has no school: "a Fel Beast" is a name. */
static bool contradicts_itself(const ability_node *node)
{
    return node->word->sort == SORT_SELECTOR && node_is(node, "all") &&
           (has_label(node, LABEL_MINION) ||
            has_label_from(node, LABEL_FIRST_TRIBE, LABEL_LAST_TRIBE)) &&
           (has_label_from(node, LABEL_SPELL, LABEL_LOCATION) || has_label(node, LABEL_SECRET) ||
            has_label_from(node, LABEL_FIRST_SCHOOL, LABEL_LAST_SCHOOL));
}

/* A pool holds collectible cards as printed, on nobody's side. */
static bool suits_no_pool(const ability_node *filter)
{
    bool is_token = is_label(filter, LABEL_LACKEY) || is_label(filter, LABEL_JADE_GOLEM) ||
                    is_label(filter, LABEL_SPARE_PART) || is_label(filter, LABEL_CORRUPTED);
    bool found =
        is_token || is_among(filter, "friendly enemy damaged created named") ||
        (node_is(filter, "keyword") && (filter->value & (KEYWORD_TEMPORARY | KEYWORD_DORMANT)));
    for (uint32_t i = 0; !found && is_among(filter, "pool all either") && i < filter->count; i++) {
        found = suits_no_pool(filter->parts[i]);
    }
    return found;
}

/* "+3/+3, +2/+2, and +1/+1" are for three minions. */
static bool repeats_stats(const ability_node *node)
{
    uint32_t count = 0;
    for (uint32_t i = 0; node_is(node, "all") && i < node->count; i++) {
        count += node_is(node->parts[i], "stats");
    }
    return count > 1;
}

static bool is_senseless_action(const ability_node *node)
{
    const ability_node *object = node_part(node, 0);
    if (node_is(node, "transform")) {
        return has_label_from(object, LABEL_SPELL, LABEL_WEAPON) &&
               draft_find(node->parts[1], "it");
    }
    return (is_among(node, "this_turn this_game") && mentions_self(node)) ||
           (node_is(node, "equip") && node_is(object, "self"));
}

/* Only an attack can be turned aside. */
static bool redirects_no_attack(const ability_node *node)
{
    return is_among(node, "when once secret") && node->count == 2 &&
           !node_is(node->parts[0], "attack") && draft_find(node->parts[1], "redirect");
}

void check_sense(draft *work, const ability_node *node)
{
    word_sort sort = node->word->sort;
    bool takes_filters = sort == SORT_EVENT || sort == SORT_SELECTOR || is_ability(node, "next");
    work->is_stuck |= looks_at_enemy_cards(node) || changes_cost_in_play(node) ||
                      contradicts_itself(node) || (node_is(node, "pool") && suits_no_pool(node)) ||
                      repeats_stats(node) || (sort == SORT_ACTION && is_senseless_action(node)) ||
                      redirects_no_attack(node);
    for (uint32_t i = 0; i < node->count; i++) {
        const ability_node *part = node->parts[i];
        work->is_stuck |=
            !takes_filters && part->word->sort == SORT_SELECTOR && finds_nothing(part);
        check_sense(work, part);
    }
}
