/* Minions and weapons that an action puts into play. Whatever text an unknown one has would be in
 * force, so only named ones can be followed. */
#include "catalog/lower/tokens.h"

enum { FULL_BOARD = 7 };

static const char TOKEN_TEXT[] = "its token's own text";

/* The token's text, as far as it can be put in force from here. */
static effect_list take_text(lowering *in, const arrival *token, effect_list lasting)
{
    const lowered_token *own = &token->text;
    uint32_t helpful = KEYWORD_RUSH | KEYWORD_LIFESTEAL | KEYWORD_WINDFURY | KEYWORD_MEGA_WINDFURY |
                       KEYWORD_POISONOUS | KEYWORD_ELUSIVE;
    if (own->found.left_out.count > 0 || token->keywords & helpful) {
        leave_out(in, TOKEN_TEXT);
    }
    in->found.may_deal |= own->found.left_out.count > 0;
    in->found.hides_spell_damage |= own->found.hides_spell_damage;
    in->found.harms_own |= own->found.harms_own;
    in->verdict.when_harmed.damage += own->verdict.when_harmed.damage;
    in->verdict.when_harmed.unknown |= own->verdict.when_harmed.unknown;
    if (in->in_trigger && effects_use(lasting, "on on_attack")) {
        return cannot_follow(in, "a trigger that makes another");
    }
    return lasting;
}

static effect_list bring_minion(lowering *in, const arrival *token)
{
    bool apart = token->keywords & (KEYWORD_ELUSIVE | KEYWORD_DORMANT);
    effect_list effects = make_add(in->make, apart ? "board:fixtures" : "minions", 1);
    effect_list lasting = make_both(in->make, token->text.effects, token->text.parts.aura);
    if (token->keywords & KEYWORD_DORMANT) {
        return effects;
    }
    if (apart && lasting.count > 0) {
        return cannot_follow(in, TOKEN_TEXT);
    }
    effects = make_both(in->make, effects, take_text(in, token, lasting));
    uint32_t halting = KEYWORD_FROZEN | KEYWORD_CANT_ATTACK | KEYWORD_CANT_ATTACK_HEROES;
    if (token->keywords & KEYWORD_CHARGE && !(token->keywords & halting) && token->attack > 0) {
        effects = make_both(in->make, effects, make_amount(in->make, "attack", token->attack));
        effects = apart ? effects : make_both(in->make, effects, make_add(in->make, "ready", 1));
    }
    return make_both(in->make, effects, lower_arrival_rest(in, token, OWN_MINIONS));
}

static effect_list summon_one(lowering *in, const ability_node *made, const ability_node *then)
{
    if (node_is(made, "random") && made->count == 1 && node_is(made->parts[0], "either")) {
        const ability_node *choices = made->parts[0];
        effect_list worst = summon_one(in, choices->parts[0], then);
        for (uint32_t i = 1; i < choices->count; i++) {
            worst = lower_either(in, worst, summon_one(in, choices->parts[i], then), TOKEN_TEXT);
        }
        return worst;
    }
    arrival token = arrival_of(in, made, then);
    if (word_is_among(made, "copy fresh") && node_is(made->parts[0], "self") &&
        card_is(in, LABEL_MINION) && !in->on_hero && !in->out_of_play) {
        in->found.copies_itself = token.is_known = true;
        token.attack = 0;
    }
    in->found.may_deal |= !token.is_known;
    return token.is_known ? make_if(in->make, "board:room", 1, bring_minion(in, &token), NO_EFFECTS)
                          : cannot_follow(in, "a minion whose text is not known");
}

static effect_list lower_summon(lowering *in, const ability_node *node)
{
    const ability_node *made = node->parts[0];
    (void)report_slip(in, made);
    effect_list once = NO_EFFECTS;
    for (uint32_t i = 0; i < (node_is(made, "either") ? made->count : 1); i++) {
        const ability_node *one = node_is(made, "either") ? made->parts[i] : made;
        once = make_both(in->make, once, summon_one(in, one, node_part(node, 2)));
    }
    range times = measure_times(in, node_part(node, 1));
    times.least = times.least < FULL_BOARD ? times.least : FULL_BOARD;
    times.most = times.most < FULL_BOARD ? times.most : FULL_BOARD;
    return lower_times(in, times, once);
}

static effect_list lower_equip(lowering *in, const ability_node *node)
{
    arrival token = arrival_of(in, node->parts[0], node_part(node, 1));
    if (!token.is_known || token.keywords & (KEYWORD_CANT_ATTACK | KEYWORD_CANT_ATTACK_HEROES) ||
        token.text.parts.aura.count > 0) {
        leave_out(in, "any play after it, as its weapon's text is not known");
        return node_is(node->parts[0], "card")
                   ? make_stop(in->make)
                   : cannot_follow(in, "a weapon whose text is not known");
    }
    /* The weapon that this one replaces may have a Deathrattle that the model can't follow. */
    effect_list effects = make_both(in->make, make_stop_if(in->make, "weapon:deathrattle", 1),
                                    make_amount(in->make, "equip", token.attack));
    effect_list lasting =
        make_both(in->make, lower_weapon_text(in, &token.text.parts), token.text.effects);
    effects = make_both(in->make, effects, take_text(in, &token, lasting));
    return make_both(in->make, effects, lower_arrival_rest(in, &token, OWN_WEAPON));
}

/* The card may or may not have become the other one by the time that it is played. */
static effect_list become(lowering *in, const ability_node *other)
{
    const board_card *known =
        node_is(other, "card") ? in->finder->find(in->finder->context, other->text) : NULL;
    if (!known || !in->out_of_play || (in->parts.becomes && in->parts.becomes != known)) {
        return cannot_follow(in, "the card that it turns into");
    }
    in->parts.becomes = known;
    return NO_EFFECTS;
}

static effect_list lower_upgrade(lowering *in, const ability_node *node)
{
    return become(in, node->parts[0]);
}

static effect_list lower_transform(lowering *in, const ability_node *node)
{
    group changed = group_of(in, node->parts[0]);
    if (changed.self && in->out_of_play && node->count == 2) {
        return become(in, node->parts[1]);
    }
    if (!(changed.may & ~(uint32_t)(HAND_BLANKS | ENEMY_CARDS))) {
        return NO_EFFECTS;
    }
    if (changed.may & ~(uint32_t)MINIONS) {
        return cannot_follow(in, "turning your cards into others");
    }
    arrival token = arrival_of(in, node->parts[1], node_part(node, 2));
    bool hinders = !token.is_known || !token.is_passive || token.keywords & KEYWORD_TAUNT;
    if ((changed.may & ENEMY_MINIONS && hinders) || changed.self) {
        return cannot_follow(in, "the minion that it turns one into");
    }
    in->found.toughens_enemies |= changed.may & ENEMY_MINIONS && token.health > 1;
    return make_both(
        in->make, harm_minions(in, &changed, true),
        lower_times(in, (range){0, UNBOUNDED}, lower_arrival_rest(in, &token, changed.may)));
}

const lowering_row summon_rows[] = {
    {"summon summon_left", lower_summon, NULL}, {"equip", lower_equip, NULL},
    {"transform", lower_transform, NULL},       {"upgrade", lower_upgrade, NULL},
    {"awaken", NULL, "awakening a minion"},     {0},
};
