/* Mana, Armor, counters and the hero power. */
#include <string.h>

#include "catalog/lower/lowering.h"

/* The least that is gained, of an amount that must not be a loss. */
static int32_t least_gain(lowering *in, const ability_node *amount, const char *what)
{
    range gained = measure(in, amount);
    if (gained.least < 0) {
        cannot_follow(in, make_words(in->make, "losing ", what));
    } else if (gained.least < gained.most) {
        leave_out(in, make_words(in->make, what, " beyond the least that it gives"));
    }
    return gained.least;
}

static effect_list lower_gain(lowering *in, const ability_node *node)
{
    bool is_armor = node_is(node, "armor");
    int32_t gained = least_gain(in, node->parts[0], is_armor ? "Armor" : "mana");
    return gained > 0 ? make_amount(in->make, is_armor ? "armor" : "mana", gained) : NO_EFFECTS;
}

static effect_list lower_empty_crystals(lowering *in, const ability_node *node)
{
    if (measure(in, node->parts[0]).least < 0) {
        return cannot_follow(in, "losing Mana Crystals");
    }
    /* At ten crystals, a spell that does nothing else gives a card in their place. */
    const ability_node *tree = in->card->tree;
    bool is_all_it_does =
        card_is(in, LABEL_SPELL) && node_is(tree, "play") && tree->parts[0] == node;
    return is_all_it_does ? lower_either(in, make_give(in->make, "blank", 1), NO_EFFECTS,
                                         "the card that it gives at ten crystals")
                          : NO_EFFECTS;
}

/* Only empty crystals refresh, and the position doesn't tell how many there are. */
static effect_list lower_refresh(lowering *in, const ability_node *node)
{
    return leave_out(in, node_is(node, "refresh_mana") ? "the mana that it refreshes"
                         : node_is(node, "max_mana")   ? "the higher maximum of mana"
                                                       : "more from a hero power or a location");
}

static effect_list lower_overload(lowering *in, const ability_node *node)
{
    range owed = measure(in, node->parts[0]);
    if (owed.least < 0) {
        return make_both(in->make, make_set(in->make, "overload", 0),
                         leave_out(in, "the mana that it unlocks"));
    }
    return owed.least > 0 ? make_add(in->make, "overload", owed.least) : NO_EFFECTS;
}

static effect_list lose_power(lowering *in, const ability_node *node)
{
    (void)node;
    leave_out(in, "the new hero power");
    return make_set(in->make, "power:lost", 1);
}

static effect_list lower_add(lowering *in, const ability_node *node)
{
    const char *name = node->word->names[node->value];
    if (strcmp(name, "corpses") == 0) {
        int32_t gained = least_gain(in, node->parts[0], "Corpses");
        return gained > 0 ? make_add(in->make, "corpses", gained) : NO_EFFECTS;
    }
    if (strcmp(name, "imbues") == 0) {
        return lose_power(in, node);
    }
    /* Whatever reads one of the others takes it to be any number. */
    return strcmp(name, "played") == 0 ? not_understood(in, node) : NO_EFFECTS;
}

static effect_list lower_corpse_cost(lowering *in, const ability_node *node)
{
    range price = measure_times(in, node->parts[0]);
    range before = in->bound.that;
    in->bound.that = price;
    effect_list then = lower_action(in, node->parts[1]);
    in->bound.that = before;
    effect_list otherwise = lower_action(in, node_part(node, 2));
    if (price.least < price.most) {
        leave_out(in, "the Corpses that it leaves");
        return make_both(in->make, make_set(in->make, "corpses", 0),
                         lower_either(in, then, otherwise, "what its Corpses buy"));
    }
    then = make_both(in->make, make_add(in->make, "corpses", -price.most), then);
    return make_if(in->make, "corpses", price.most, then, otherwise);
}

static effect_list lower_fatigue(lowering *in, const ability_node *node)
{
    (void)node;
    in->found.suffered.unknown = true;
    return cannot_follow(in, "taking fatigue damage");
}

const lowering_row resource_rows[] = {
    {"armor mana crystals", lower_gain, NULL},
    {"empty_crystals", lower_empty_crystals, NULL},
    {"refresh_mana max_mana refresh_power upgrade_power reopen", lower_refresh, NULL},
    {"overload", lower_overload, NULL},
    {"set_power imbue", lose_power, NULL},
    {"add", lower_add, NULL},
    {"spend_corpses", lower_corpse_cost, NULL},
    {"take_fatigue", lower_fatigue, NULL},
    {0},
};
