/* Enchantments. Attack is worth something only to what can still hit the enemy hero. */
#include "catalog/lower/lowering.h"

enum {
    HELPFUL = KEYWORD_RUSH | KEYWORD_WINDFURY | KEYWORD_MEGA_WINDFURY | KEYWORD_LIFESTEAL |
              KEYWORD_POISONOUS | KEYWORD_CHARGE | KEYWORD_CLEAVE | KEYWORD_FREEZES |
              KEYWORD_MAGNETIC | KEYWORD_TRADEABLE,
    PROTECTIVE = KEYWORD_DIVINE_SHIELD | KEYWORD_IMMUNE | KEYWORD_IMMUNE_WHILE_ATTACKING,
    HALTING = KEYWORD_FROZEN | KEYWORD_CANT_ATTACK | KEYWORD_CANT_ATTACK_HEROES,
    IDLE = KEYWORD_TAUNT | KEYWORD_STEALTH | KEYWORD_REBORN | KEYWORD_TEMPORARY | KEYWORD_NO_CORPSE,
    /* With one of these, an enemy minion is no longer passive or no longer a target. */
    GUARDING = KEYWORD_TAUNT | KEYWORD_STEALTH | KEYWORD_IMMUNE
};

static void add_range(range *sum, range more)
{
    sum->least += sum->least > -UNBOUNDED && sum->least < UNBOUNDED ? more.least : 0;
    sum->most += sum->most > -UNBOUNDED && sum->most < UNBOUNDED ? more.most : 0;
}

static void add_modifier(lowering *in, const ability_node *node, boon *given)
{
    const struct {
        const char *names;
        range *changed;
        bool *flag;
    } numbers[] = {{"stats attack", &given->attack, NULL},
                   {"health", &given->health, NULL},
                   {"cost", &given->cost, NULL},
                   {"spell_damage", &given->spell_damage, NULL},
                   {"set_attack", &given->new_attack, &given->sets_attack},
                   {"set_health", &given->new_health, &given->sets_health},
                   {"set_cost", &given->new_cost, &given->sets_cost}};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (!word_is_among(node, numbers[i].names)) {
            continue;
        }
        add_range(numbers[i].changed, measure(in, node->parts[0]));
        if (numbers[i].flag) {
            *numbers[i].flag = true;
        } else if (node_is(node, "stats")) {
            add_range(&given->health, measure(in, node->parts[1]));
        } else if (node->count > 1) {
            given->floor = measure_times(in, node->parts[1]).most;
        }
        return;
    }
    if (node_is(node, "all")) {
        for (uint32_t i = 0; i < node->count; i++) {
            add_modifier(in, node->parts[i], given);
        }
    } else if (node_is(node, "keyword")) {
        given->keywords |= (uint32_t)node->value;
    } else if (node_is(node, "lose")) {
        given->lost |= boon_of(in, node->parts[0]).keywords;
    } else if (node_is(node, "least_cost")) {
        given->least_cost = measure_times(in, node->parts[0]).most;
    } else {
        not_understood(in, node);
    }
}

boon boon_of(lowering *in, const ability_node *modifier)
{
    boon given = {0};
    if (modifier) {
        add_modifier(in, modifier, &given);
    }
    return given;
}

bool boon_weakens(const boon *given)
{
    return given->attack.least < 0 || given->health.least < 0 || given->spell_damage.least < 0 ||
           given->sets_attack || (given->sets_health && given->new_health.least <= 0) ||
           given->keywords & HALTING || given->lost & ~(uint32_t)(IDLE | PROTECTIVE | HALTING);
}

bool boon_toughens(const boon *given)
{
    return given->health.most > 0 || (given->sets_health && given->new_health.most > 1) ||
           given->keywords & (KEYWORD_DIVINE_SHIELD | KEYWORD_REBORN);
}

bool boon_changes_price(const boon *given)
{
    return given->cost.least != 0 || given->cost.most != 0 || given->sets_cost ||
           given->least_cost > 0;
}

static effect_list give_own_hero(lowering *in, const group *takers, const boon *given)
{
    if (boon_weakens(given) || given->sets_health) {
        in->found.suffered.unknown |= given->sets_health || given->health.least < 0;
        return cannot_follow(in, "a change for the worse to your hero");
    }
    bool is_sure = takers->sure & OWN_HERO;
    if (given->keywords & (HELPFUL | PROTECTIVE) || given->health.most > 0 ||
        given->attack.most > (is_sure ? given->attack.least : 0)) {
        leave_out(in, "a gift to your hero");
    }
    return is_sure && given->attack.least > 0
               ? make_add(in->make, "hero:attack", given->attack.least)
               : NO_EFFECTS;
}

static effect_list give_enemy_hero(lowering *in, const group *takers, const boon *given)
{
    if (given->keywords & ~(uint32_t)HALTING || given->health.most > 0 || given->sets_health) {
        in->found.may_deal |= given->sets_health;
        return cannot_follow(in, "a change to the enemy hero");
    }
    if (!(given->keywords & KEYWORD_FROZEN)) {
        return NO_EFFECTS;
    }
    return takers->sure & ENEMY_HERO ? make_set(in->make, "frozen", 1)
                                     : leave_out(in, "its chance to Freeze the enemy hero");
}

static effect_list give_own_minions(lowering *in, const group *takers, const boon *given)
{
    if (boon_weakens(given)) {
        return harm_minions(
            in, &(group){.may = OWN_MINIONS, .other = takers->other, .chosen = takers->chosen},
            false);
    }
    bool is_all = takers->sure & OWN_MINIONS;
    bool certain = !takers->tag && (is_all || (takers->chosen && !takers->vague));
    /* A trigger's gain may come to a minion that has been on the board since last turn. */
    bool on_arrival = takers->self && !in->in_trigger;
    in->found.grows |= on_arrival && given->attack.most > 0;
    if (given->keywords & HELPFUL || given->lost & HALTING ||
        (!on_arrival && given->attack.most > (certain ? given->attack.least : 0))) {
        leave_out(in, "a buff that may add to an attack");
    }
    if (!certain || given->attack.least <= 0) {
        return NO_EFFECTS;
    }
    effect extra = {.amount = given->attack.least, .counter = is_all ? "ready" : NULL};
    effect_list attack = make_effect(in->make, "attack", extra);
    return is_all ? attack : make_if(in->make, "ready", 1, attack, NO_EFFECTS);
}

static effect_list give_enemy_minions(lowering *in, const group *takers, const boon *given)
{
    if (given->keywords & GUARDING) {
        return cannot_follow(in, "a gift that makes an enemy minion a hindrance");
    }
    in->found.toughens_enemies |= boon_toughens(given);
    if (given->sets_health || given->lost & KEYWORD_DIVINE_SHIELD) {
        leave_out(in, "harm to enemy minions");
    }
    bool kills = given->health.least < 0 || (given->sets_health && given->new_health.least <= 0);
    return kills ? harm_minions(in, &(group){.may = ENEMY_MINIONS, .most = takers->most}, true)
                 : NO_EFFECTS;
}

static effect_list give_own_weapon(lowering *in, const group *takers, const boon *given)
{
    if (boon_weakens(given)) {
        return cannot_follow(in, "a change for the worse to your weapon");
    }
    bool certain = takers->sure & OWN_WEAPON && !takers->tag;
    if (given->keywords & HELPFUL || given->attack.most > (certain ? given->attack.least : 0)) {
        leave_out(in, "a buff to your weapon");
    }
    effect_list raised = make_add(in->make, "weapon:attack", given->attack.least);
    return certain && given->attack.least > 0
               ? make_if(in->make, "weapon:attack", 1, raised, NO_EFFECTS)
               : NO_EFFECTS;
}

static effect_list give_own_cards(lowering *in, const group *takers, const boon *given)
{
    bool is_dearer = given->cost.most > 0 || given->least_cost > 0 ||
                     (given->sets_cost && given->new_cost.most > (takers->may == OWN_POWER));
    if (is_dearer || boon_weakens(given)) {
        return cannot_follow(in, "a change for the worse to your cards");
    }
    if (boon_changes_price(given)) {
        leave_out(in, "the lower price");
    }
    if (given->attack.most > 0 || given->keywords & HELPFUL) {
        leave_out(in, "a buff to cards not yet played");
    }
    return NO_EFFECTS;
}

effect_list give_boon(lowering *in, const group *takers, const boon *given)
{
    static const struct {
        uint32_t places;
        effect_list (*give)(lowering *in, const group *takers, const boon *given);
    } by_place[] = {{OWN_HERO, give_own_hero},
                    {ENEMY_HERO, give_enemy_hero},
                    {OWN_MINIONS, give_own_minions},
                    {ENEMY_MINIONS, give_enemy_minions},
                    {OWN_WEAPON, give_own_weapon},
                    {OWN_HAND | OWN_DECK | OWN_POWER | PLAYED_CARDS, give_own_cards}};
    uint32_t followed = HELPFUL | PROTECTIVE | HALTING | IDLE;
    uint32_t idle_places = HAND_BLANKS | NEW_CARDS | ENEMY_CARDS | ENEMY_POWER | ENEMY_WEAPON;
    if (given->keywords & ~followed && takers->may & ~idle_places) {
        return cannot_follow(in, "a keyword that it gives");
    }
    if (given->spell_damage.most > 0 && takers->may & ~(idle_places | ENEMY_SIDE)) {
        in->found.hides_spell_damage = true;
        leave_out(in, "the Spell Damage that it gives");
    }
    effect_list effects = NO_EFFECTS;
    for (size_t i = 0; i < COUNT_OF(by_place); i++) {
        if (takers->may & by_place[i].places) {
            effects = make_both(in->make, effects, by_place[i].give(in, takers, given));
        }
    }
    return effects;
}

effect_list take_spell_damage(lowering *in, const group *takers, boon *given)
{
    bool is_sure =
        takers->sure & OWN_HERO || (takers->self && takers->may & (OWN_MINIONS | OWN_WEAPON));
    int32_t gained = is_sure && !(takers->may & ~(uint32_t)HEROES && !takers->self)
                         ? given->spell_damage.least
                         : 0;
    if (gained <= 0) {
        return NO_EFFECTS;
    }
    given->spell_damage = (range){0, given->spell_damage.most - gained};
    return make_add(in->make, "spell_damage", gained);
}

static effect_list lower_give(lowering *in, const ability_node *node)
{
    group takers = group_of(in, node->parts[0]);
    boon given = boon_of(in, node->parts[1]);
    effect_list gained = take_spell_damage(in, &takers, &given);
    return make_both(in->make, gained, give_boon(in, &takers, &given));
}

static effect_list lower_on_hero(lowering *in, const ability_node *abilities)
{
    bool before = in->on_hero;
    in->on_hero = true;
    effect_list effects = lower_abilities(in, abilities);
    in->on_hero = before;
    return effects;
}

static effect_list lower_lasting(lowering *in, const ability_node *node)
{
    return lower_on_hero(in, node->parts[0]);
}

static bool is_on_own_play(const ability_node *ability)
{
    return node_is(ability, "when") && node_is(ability->parts[0], "after_play") &&
           node_is(node_part(ability->parts[0], 0), "self");
}

static bool is_second_pick(const ability_node *ability)
{
    const ability_node *pick = is_on_own_play(ability) ? ability->parts[1] : NULL;
    return pick && node_is(pick, "pick") && word_is_among(pick->parts[1], "draw_card to_hand") &&
           pick->parts[1]->count == 1;
}

/* Playing the card brings a second one: a place in the hand, and the deck ends sooner. */
static effect_list lower_second_pick(lowering *in)
{
    if (in->in_trigger) {
        return cannot_follow(in, "a trigger that makes another");
    }
    effect_list at_deck_end = make_if(in->make, "deck:", 1, NO_EFFECTS, make_stop(in->make));
    effect trigger = {.after = true, .branches = &at_deck_end, .branch_count = 1};
    effect_list place =
        lower_either(in, make_give(in->make, "blank", 1), NO_EFFECTS, "its second pick");
    return make_if(in->make, "deck:", 1,
                   make_both(in->make, place, make_effect(in->make, "on", trigger)), NO_EFFECTS);
}

/* The abilities are tried on a minion of the player's that has no others. */
static effect_list lower_grant(lowering *in, const ability_node *node)
{
    group takers = group_of(in, node->parts[0]);
    if (takers.may == OWN_HERO && takers.sure) {
        return lower_on_hero(in, node->parts[1]);
    }
    if (!(takers.may & ~(uint32_t)(HAND_BLANKS | NEW_CARDS | ENEMY_CARDS))) {
        return NO_EFFECTS;
    }
    if (takers.may == OWN_HAND && is_second_pick(node->parts[1])) {
        return lower_second_pick(in);
    }
    if (takers.may == OWN_HAND && is_on_own_play(node->parts[1])) {
        trial later = try_action(in, node->parts[1]->parts[1]);
        return later.effects.count > 0 || later.found.obstacle
                   ? cannot_follow(in, "the abilities that it gives")
                   : leave_out(in, "the abilities that it gives");
    }
    printed_card bearer = {.name = in->card->printed->name,
                           .type = takers.may == OWN_WEAPON ? LABEL_WEAPON : LABEL_MINION};
    lowered_token tried =
        lower_token(in, &(card_to_lower){&bearer, node->parts[1], 0, 0, in->card->is_users});
    bool acts = tried.effects.count > 0 || tried.parts.aura.count > 0 ||
                tried.parts.after_attack.count > 0 || tried.parts.weapon_deathrattle;
    bool waits = !find_word_among(node->parts[1], "deathrattle aura rule damage survive death");
    bool hurts =
        effects_may_hurt(tried.parts.aura) || effects_may_hurt(tried.effects) ||
        effects_may_hurt(tried.parts.after_attack) || tried.parts.weapon_deathrattle ||
        find_word_among(node->parts[1], "battlecry play") ||
        (takers.may & CARD_PLACES && find_word_among(node->parts[1], "after_play in_hand in_deck"));
    bool is_dormant_text = !acts && !find_word_among(node->parts[1], "deathrattle aura rule") &&
                           (waits || tried.found.left_out.count == 0);
    if (tried.found.obstacle || hurts || takers.may & HEROES ||
        (takers.may & ENEMY_SIDE && !is_dormant_text)) {
        return cannot_follow(in, "the abilities that it gives");
    }
    in->verdict.when_harmed.damage += tried.verdict.when_harmed.damage;
    in->verdict.when_harmed.unknown |= tried.verdict.when_harmed.unknown;
    in->found.may_deal = true;
    return acts || tried.found.left_out.count > 0 ? leave_out(in, "the abilities that it gives")
                                                  : NO_EFFECTS;
}

/* One of the gifts puts a card on top of the deck. Among those on offer, another can be picked. */
static effect_list lower_dark_gift(lowering *in, const ability_node *node)
{
    bool is_blank = !(group_of(in, node->parts[0]).may & ~(uint32_t)(HAND_BLANKS | NEW_CARDS));
    return is_blank ? NO_EFFECTS : cannot_follow(in, "a Dark Gift");
}

const lowering_row gift_rows[] = {
    {"dark_gift", lower_dark_gift, NULL},
    {"give give_this_turn", lower_give, NULL},
    {"grant grant_this_turn", lower_grant, NULL},
    {"this_turn this_game", lower_lasting, NULL},
    {0},
};
