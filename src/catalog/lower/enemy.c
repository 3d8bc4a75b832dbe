/* Actions that the opponent does. Little of it can matter before their turn. */
#include "catalog/lower/tokens.h"

/* What is done with the cards must come to nothing. */
static effect_list lower_their_cards(lowering *in, const ability_node *node)
{
    effect_list effects = NO_EFFECTS;
    for (uint32_t i = 0; i < node->count; i++) {
        const ability_node *part = node->parts[i];
        if (part->word->sort == SORT_SELECTOR) {
            group moved = group_or_unnamed(in, part);
            if (moved.may & ~(uint32_t)(NEW_CARDS | ENEMY_CARDS | ENEMY_MINIONS | LOST_CARDS)) {
                return cannot_follow(in, "giving your cards to the enemy");
            }
            effects = harm_minions(in, &moved, true);
        } else if (part->word->sort == SORT_ACTION &&
                   lower_for(in, one_among(ENEMY_CARDS), part).count > 0) {
            return cannot_follow(in, "what the enemy does with their cards");
        }
    }
    in->found.may_deal |= node_is(node, "draw");
    if (word_is_among(node, "draw discard shuffle")) {
        leave_out(in,
                  node_is(node, "draw") ? "the enemy's fatigue" : "changes to the enemy's cards");
    }
    return effects;
}

static effect_list lower_their_summon(lowering *in, const ability_node *node)
{
    arrival token = arrival_of(in, node->parts[0], node_part(node, 2));
    range times = measure_times(in, node_part(node, 1));
    if (!token.is_known || !token.is_passive || token.keywords & KEYWORD_TAUNT ||
        lower_arrival_rest(in, &token, ENEMY_MINIONS).count > 0) {
        return cannot_follow(in, "a minion for the enemy that may hinder");
    }
    leave_out(in, "random damage after it, which the enemy's new minions could catch");
    return make_add(in->make, "enemy:summons",
                    times.most < EVERY_MINION ? times.most : EVERY_MINION);
}

static effect_list lower_their_resources(lowering *in, const ability_node *node)
{
    (void)in;
    (void)node;
    return NO_EFFECTS;
}

static effect_list lower_their_gift(lowering *in, const ability_node *node)
{
    group takers = group_of(in, node->parts[0]);
    boon given = boon_of(in, node->parts[1]);
    return give_boon(in, &takers, &given);
}

static effect_list lower_their_rules(lowering *in, const ability_node *node)
{
    const ability_node *abilities = node->parts[0];
    bool waits = !find_word_among(abilities, "when once deathrattle unknown") ||
                 (word_is_among(abilities, "when once") &&
                  word_is_among(abilities->parts[0], "turn_start play after_play"));
    bool only_prices =
        !find_word_among(abilities, "keyword rule stats health set_health enemy enemy_hand");
    return waits && only_prices ? NO_EFFECTS : cannot_follow(in, "a rule for the enemy");
}

const lowering_row enemy_rows[] = {
    {"draw draw_card discard to_hand shuffle to_top to_bottom", lower_their_cards, NULL},
    {"summon", lower_their_summon, NULL},
    {"mana crystals empty_crystals refresh_mana max_mana overload add", lower_their_resources,
     NULL},
    {"give give_this_turn", lower_their_gift, NULL},
    {"this_turn this_game", lower_their_rules, NULL},
    {"armor", NULL, "Armor for the enemy"},
    {0},
};
