#include "catalog/text/resolve/passes.h"

static void multiply(draft *work, ability_node *amount, const ability_node *factor)
{
    /* A count of cards times "deal 1" is boosted like any amount that a spell works out. */
    const ability_node *base = node_is(amount, "unboosted") ? amount->parts[0] : amount;
    draft_become(work, amount, "$1 * $2", BLANKS(base, factor));
}

static void scale_modifier(draft *work, ability_node *modifier, const ability_node *factor)
{
    work->is_stuck |= !is_among(modifier, "all plain stats attack health cost spell_damage");
    for (uint32_t i = 0; i < modifier->count && !work->is_stuck; i++) {
        if (node_is(modifier, "all")) {
            scale_modifier(work, modifier->parts[i], factor);
        } else if (i == 0 || node_is(modifier, "stats")) {
            multiply(work, modifier->parts[i], factor);
        }
    }
}

static bool is_one_character(const ability_node *selector)
{
    return is_among(selector, "target self pronoun") || has_label(selector, LABEL_HERO);
}

/* "Gain 1 Armor for each" is one gain, but "deal 1 damage to a random enemy for each" is many. */
static void scale_action(draft *work, ability_node *action, const ability_node *factor)
{
    if (is_among(action, "give give_this_turn")) {
        scale_modifier(work, action->parts[1], factor);
    } else if (is_among(action, "armor mana crystals empty_crystals refresh_mana draw") &&
               action->count > 0) {
        multiply(work, action->parts[0], factor);
    } else if (is_among(action, "damage heal")
                   ? is_one_character(action->parts[0])
                   : is_among(action, "missiles summon to_hand") && action->count > 1) {
        multiply(work, action->parts[1], factor);
    } else {
        draft_become(work, action, "repeat($1, $2)", BLANKS(factor, action));
    }
}

static void resolve_scale(draft *work, ability_node *node)
{
    if (node_is(node, "scaled")) {
        scale_modifier(work, node->parts[1], node->parts[0]);
        *node = *node->parts[1];
    } else if (node_is(node, "for_every")) {
        scale_action(work, node->parts[1], node->parts[0]);
        *node = *node->parts[1];
    }
}

static void resolve_boost(draft *work, ability_node *node)
{
    if (is_action(node, "damage") && node_is(node->parts[1], "unboosted")) {
        draft_become(work, node, "plain_damage($1, $2)",
                     BLANKS(node->parts[0], node->parts[1]->parts[0]));
    } else if (is_action(node, "missiles") && node_is(node->parts[1], "unboosted")) {
        draft_become(work, node, "repeat($2, plain_damage(random($1), 1))",
                     BLANKS(node->parts[0], node->parts[1]->parts[0]));
    }
}

/* Where the number counts cards, as in "summon two more", nothing boosts it anyway. */
static void drop_mark(draft *work, ability_node *node)
{
    (void)work;
    if (node_is(node, "unboosted")) {
        *node = *node->parts[0];
    }
}

/* "Deal 2-3 damage to all minions" is rolled for each. */
static void roll_apart(draft *work, ability_node *node)
{
    if (is_action(node, "damage") && node_is(node->parts[1], "between") &&
        !is_one_character(node->parts[0]) &&
        !(node_is(node->parts[0], "random") && node->parts[0]->count == 1)) {
        draft_become(work, node, "each($1, damage(member, $2))",
                     BLANKS(node->parts[0], node->parts[1]));
    }
}

void resolve_amounts(draft *work, ability_node *part)
{
    draft_visit(work, part, roll_apart);
    if (draft_find(part, "scaled for_every unboosted")) {
        draft_visit(work, part, resolve_scale);
        draft_visit(work, part, resolve_boost);
        draft_visit(work, part, drop_mark);
    }
}
