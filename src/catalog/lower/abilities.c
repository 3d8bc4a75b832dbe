/* Keywords, and what holds for as long as the card is in play or in the hand. */
#include <string.h>

#include "catalog/lower/lowering.h"

effect_list put_in_force(lowering *in, effect_list lasting)
{
    if (in->on_hero || card_is(in, LABEL_SPELL)) {
        return lasting;
    }
    in->parts.aura = make_both(in->make, in->parts.aura, lasting);
    return NO_EFFECTS;
}

static effect_list lower_each(lowering *in, const ability_node *node)
{
    effect_list effects = NO_EFFECTS;
    for (uint32_t i = 0; i < node->count; i++) {
        effects = make_both(in->make, effects, lower_abilities(in, node->parts[i]));
    }
    return effects;
}

static effect_list lower_keyword(lowering *in, const ability_node *node)
{
    if (in->on_hero) {
        return give_boon(in, &(group){.may = OWN_HERO}, &(boon){.keywords = (uint32_t)node->value});
    }
    in->parts.keywords |= node_is(node, "keyword") ? (uint32_t)node->value : KEYWORD_DORMANT;
    return NO_EFFECTS;
}

static effect_list raise_counter(lowering *in, const char *counter, const ability_node *amount)
{
    range raised = measure_times(in, amount);
    if (raised.least < raised.most) {
        in->found.hides_spell_damage = true;
        leave_out(in, "Spell Damage beyond the least that it gives");
    }
    return raised.least > 0 ? put_in_force(in, make_add(in->make, counter, raised.least))
                            : NO_EFFECTS;
}

static effect_list lower_spell_damage(lowering *in, const ability_node *node)
{
    return raise_counter(in, "spell_damage", node->parts[0]);
}

static effect_list lower_overload_keyword(lowering *in, const ability_node *node)
{
    in->parts.overload = measure_times(in, node->parts[0]).least;
    return NO_EFFECTS;
}

static effect_list lower_rule(lowering *in, const ability_node *node)
{
    const char *name = node->word->names[node->value];
    if (is_among_words(name, "spell_damage doubling")) {
        return raise_counter(in, name, node_part(node, 0));
    }
    bool helps = is_among_words(name, "power_damage power_uses ignore_taunt healing_bonus "
                                      "hero_damage_cap extra_end_of_turn");
    const char *words = make_words(in->make, "the rule ", name);
    return helps ? leave_out(in, words) : cannot_follow(in, words);
}

/* What an aura gives can't be counted as dealt, since it may end before the attack. */
static effect_list lower_standing_boon(lowering *in, const group *takers, const boon *given)
{
    effect_list effects = give_boon(in, takers, given);
    if (effects_may_hurt(effects)) {
        return cannot_follow(in, "an aura that weakens your side");
    }
    if (effects_use(effects, "enemy:losses")) {
        return put_in_force(in, make_add(in->make, "enemy:losses", EVERY_MINION));
    }
    return effects.count > 0 || (takers->self && given->attack.most > 0)
               ? leave_out(in, "the Attack that its aura gives")
               : NO_EFFECTS;
}

static effect_list lower_aura(lowering *in, const ability_node *node)
{
    bool once = node_is(node, "next");
    group takers = once ? group_within(in, OWN_HAND | OWN_POWER, node->parts[0])
                        : group_of(in, node->parts[0]);
    group before = in->bound.it;
    in->bound.it = one_among(takers.may);
    boon given = boon_of(in, node->parts[1]);
    in->bound.it = before;
    effect_list effects = put_in_force(in, take_spell_damage(in, &takers, &given));
    if (takers.may & OWN_HAND && !takers.self && boon_changes_price(&given)) {
        effect_list discount = lower_discount(in, &takers, &given, once);
        effects = make_both(in->make, effects, once ? discount : put_in_force(in, discount));
        if (!(takers.may & OWN_POWER) || once) {
            given = (boon){.attack = given.attack,
                           .health = given.health,
                           .spell_damage = given.spell_damage,
                           .sets_attack = given.sets_attack,
                           .keywords = given.keywords,
                           .lost = given.lost};
        }
    }
    return make_both(in->make, effects, lower_standing_boon(in, &takers, &given));
}

/* "Has Charge while ...": it attacks if the condition holds as it arrives. */
static effect_list lower_conditional_charge(lowering *in, const ability_node *node)
{
    const ability_node *aura = node->parts[1];
    bool charges = node_is(aura, "aura") && node_is(aura->parts[0], "self") &&
                   card_is(in, LABEL_MINION) && !in->on_hero && !in->is_token &&
                   boon_of(in, aura->parts[1]).keywords & KEYWORD_CHARGE;
    return charges && in->card->attack > 0
               ? lower_condition(in, node->parts[0],
                                 make_amount(in->make, "attack", in->card->attack), NO_EFFECTS)
               : NO_EFFECTS;
}

/* "The first spell you cast each turn costs less": surely so, if nothing has been played yet. */
static effect_list lower_first_card_price(lowering *in, counter_test test, effect_list aura)
{
    if (aura.count != 1 || !effects_use_only(aura, "discount") || !test.negated ||
        test.at_least != 1 || !test.read.counter || !aura.items[0].tag ||
        !card_is(in, LABEL_MINION) || strcmp(test.read.counter, "played:spell") != 0 ||
        strcmp(aura.items[0].tag, "spell") != 0) {
        return NO_EFFECTS;
    }
    effect first = aura.items[0];
    first.once = true;
    return make_if(in->make, "played", 1, NO_EFFECTS, make_effect(in->make, "discount", first));
}

static effect_list lower_while(lowering *in, const ability_node *node)
{
    counter_test test = test_of(in, node->parts[0]);
    if (test.known != MAY_HOLD) {
        return test.known == ALWAYS_HOLDS ? lower_abilities(in, node->parts[1]) : NO_EFFECTS;
    }
    card_parts before = in->parts;
    in->parts.aura = NO_EFFECTS;
    effect_list lasting = lower_abilities(in, node->parts[1]);
    lasting = make_both(in->make, lasting, in->parts.aura);
    uint32_t cut_count = in->parts.cut_count;
    in->parts = before;
    if (!effects_use_only(lasting, "discount spell_damage doubling")) {
        return cannot_follow(in, "a rule that holds only at times");
    }
    in->found.hides_spell_damage |= effects_use(lasting, "spell_damage doubling");
    if (lasting.count > 0 || cut_count > before.cut_count) {
        leave_out(in, "a rule that holds only at times");
    }
    return make_both(in->make, lower_conditional_charge(in, node),
                     lower_first_card_price(in, test, lasting));
}

/* A card that only turns itself into another can do no harm while it is not played. */
static bool only_changes_itself(const ability_node *node)
{
    bool is_action = node->word->sort == SORT_ACTION;
    if (is_action && word_is_among(node, "transform give give_this_turn grant attach")) {
        return node_is(node->parts[0], "self");
    }
    bool joins_another = node_is(node, "with") && find_word_among(node->parts[1], "upgrade");
    bool only =
        !is_action || joins_another ||
        word_is_among(node, "all if remember nothing advance upgrade recombine hold release");
    for (uint32_t i = 0; only && !joins_another && i < node->count; i++) {
        only = only_changes_itself(node->parts[i]);
    }
    return only;
}

static effect_list lower_out_of_play(lowering *in, const ability_node *node)
{
    if (in->is_token) {
        return NO_EFFECTS;
    }
    findings before = in->found;
    card_parts parts = in->parts;
    in->found.obstacle = NULL;
    in->parts.aura = NO_EFFECTS;
    in->out_of_play = true;
    effect_list effects = lower_abilities(in, node->parts[0]);
    in->out_of_play = false;
    effects = make_both(in->make, effects, in->parts.aura);
    in->parts.aura = parts.aura;
    if (effects_use_only(effects, "discount enemy:losses") && effects.count > 0) {
        leave_out(in, "what it does while it is held");
    } else if (effects.count > 0) {
        cannot_follow(in, "what it does while it is held");
    }
    in->verdict.acts_when_drawn |= in->found.obstacle && !only_changes_itself(node);
    in->found.obstacle = before.obstacle ? before.obstacle : in->found.obstacle;
    return NO_EFFECTS;
}

/* What playing it does is lowered apart, by lower_play. */
static effect_list pass_over(lowering *in, const ability_node *node)
{
    (void)in;
    (void)node;
    return NO_EFFECTS;
}

static effect_list lower_omission(lowering *in, const ability_node *node)
{
    /* The grammar's note of a token that it could not find: its summons say as much. */
    if (node->text && strncmp(node->text, "the token ", strlen("the token ")) == 0) {
        return NO_EFFECTS;
    }
    const char *words = node_is(node, "titan")   ? "its Titan abilities"
                        : node_is(node, "forge") ? "forging it"
                        : node->text             ? node->text
                                                 : "a part of its text";
    in->parts.keywords |= node_is(node, "titan") ? KEYWORD_CANT_ATTACK : 0;
    return leave_out(in, words);
}

static const lowering_row ability_rows[] = {
    {"all while_dormant", lower_each, NULL},
    {"keyword dormant_for", lower_keyword, NULL},
    {"spell_damage", lower_spell_damage, NULL},
    {"overload", lower_overload_keyword, NULL},
    {"rule", lower_rule, NULL},
    {"aura next", lower_aura, NULL},

    {"while", lower_while, NULL},
    {"in_hand in_deck", lower_out_of_play, NULL},
    {"target needs play battlecry choose_one later", pass_over, NULL},
    {"left_out titan forge", lower_omission, NULL},
    {0},
};

effect_list lower_abilities(lowering *in, const ability_node *abilities)
{
    if (lower_own_price(in, NULL, abilities)) {
        return NO_EFFECTS;
    }
    const lowering_row *row = row_for(ability_rows, abilities);
    row = row ? row : row_for(trigger_rows, abilities);
    return row ? row->lower(in, abilities) : not_understood(in, abilities);
}
