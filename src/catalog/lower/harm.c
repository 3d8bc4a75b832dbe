/* Damage, removal and healing.
 *
 * The model follows no minion's health. An enemy minion that may have died is struck off as a
 * target, but still catches missiles. Once one of the player's own may have died, its aura can't be
 * trusted, so the turn stops. */
#include "catalog/lower/lowering.h"

enum { ENEMIES = ENEMY_HERO | ENEMY_MINIONS };

effect_list harm_minions(lowering *in, const group *harmed, bool kills)
{
    effect_list effects = NO_EFFECTS;
    if (harmed->may & ENEMY_MINIONS) {
        leave_out(in, "harm to enemy minions");
        int32_t losses =
            harmed->most > 0 && harmed->most < EVERY_MINION ? harmed->most : EVERY_MINION;
        effects = kills ? make_add(in->make, "enemy:losses", losses) : effects;
    }
    if (harmed->may & OWN_MINIONS) {
        leave_out(in, "any play after it has harmed your minions");
        in->found.harms_own = true;
        bool spares_itself =
            card_is(in, LABEL_MINION) && !in->on_hero && (harmed->other || harmed->chosen);
        effects =
            make_both(in->make, effects, make_stop_if(in->make, "minions", 1 + spares_itself));
    }
    return effects;
}

typedef struct blow {
    range amount;
    bool boosted;
} blow;

static blow blow_of(lowering *in, const ability_node *node)
{
    bool boosts = card_is(in, LABEL_SPELL) || card_is(in, LABEL_POWER);
    blow dealt = {measure_times(in, node->parts[1]),
                  boosts && !in->on_hero && !node_is(node, "plain_damage")};
    if (dealt.boosted && in->found.deaths_resolved) {
        cannot_follow(in, "damage after a minion with Spell Damage may have died");
    }
    return dealt;
}

/* Only where a boost would apply does an effect say that it has none. */
static effect_list deal(lowering *in, const char *key, const blow *dealt)
{
    bool would_boost = (card_is(in, LABEL_SPELL) || card_is(in, LABEL_POWER)) && !in->in_trigger;
    if (dealt->amount.least < dealt->amount.most || (dealt->boosted && in->in_trigger)) {
        in->found.may_deal = true;
        leave_out(in, "damage beyond the least that it deals");
    }
    effect details = {.amount = dealt->amount.least, .boosted = dealt->boosted || !would_boost};
    return details.amount > 0 ? make_effect(in->make, key, details) : NO_EFFECTS;
}

/* Minions summoned for the enemy would catch random damage, and the model doesn't hold them. */
static effect_list unless_enemy_summons(lowering *in, effect_list effects)
{
    return make_if(in->make, "enemy:summons", 1, make_add(in->make, "enemy:losses", EVERY_MINION),
                   effects);
}

static effect_list fire_missiles(lowering *in, const blow *dealt)
{
    effect_list effects = deal(in, "missiles", dealt);
    if (dealt->amount.least < dealt->amount.most || (dealt->boosted && in->in_trigger)) {
        effects = make_both(in->make, effects, make_add(in->make, "enemy:losses", EVERY_MINION));
    }
    return unless_enemy_summons(in, effects);
}

static effect_list hit_own_hero(lowering *in, const blow *dealt)
{
    int32_t most = dealt->amount.most;
    in->found.suffered.damage += in->found.suffered.damage < UNBOUNDED ? most : 0;
    if (most == UNBOUNDED && dealt->amount.least < most) {
        in->found.suffered.unknown = true;
        return cannot_follow(in, "damage to your hero that the position can't tell");
    }
    if (dealt->boosted && in->in_trigger) {
        return cannot_follow(in, "boosted damage to your hero, later in the turn");
    }
    if (dealt->amount.least < most) {
        leave_out(in, "damage to your hero below the most that it deals");
    }
    effect details = {.amount = most, .boosted = dealt->boosted};
    return most > 0 ? make_effect(in->make, "self_damage", details) : NO_EFFECTS;
}

static effect_list hit_random_enemies(lowering *in, const group *hit, const blow *dealt)
{
    if (dealt->amount.least == 1 && dealt->amount.most == 1 && hit->most == 1 && !dealt->boosted) {
        return fire_missiles(in, dealt);
    }
    in->found.may_deal = true;
    leave_out(in, "its chance to hit the enemy hero past a minion");
    effect_list losses =
        make_add(in->make, "enemy:losses", hit->most > 0 ? hit->most : EVERY_MINION);
    return unless_enemy_summons(
        in, make_if(in->make, "enemy:minions", 1, losses, deal(in, "damage", dealt)));
}

static effect_list lower_damage(lowering *in, const ability_node *node)
{
    group hit = group_of(in, node->parts[0]);
    blow dealt = blow_of(in, node);
    if (hit.may & (CARD_PLACES | OWN_WEAPON | OWN_LOCATIONS) && !(hit.may & CHARACTERS)) {
        return cannot_follow(in, "damage to what is no character");
    }
    if (hit.drawn_from == ENEMIES) {
        return hit_random_enemies(in, &hit, &dealt);
    }
    effect_list effects = NO_EFFECTS;
    if (hit.sure & ENEMY_HERO) {
        effects = deal(in, "damage", &dealt);
    } else if (hit.may & ENEMY_HERO) {
        in->found.may_deal = true;
        leave_out(in, "its chance to hit the enemy hero");
    }
    if (hit.may & OWN_HERO) {
        effects = make_both(in->make, effects, hit_own_hero(in, &dealt));
        if (!(hit.sure & OWN_HERO)) {
            leave_out(in, "its chance to miss your hero");
        }
    }
    return make_both(in->make, effects, harm_minions(in, &hit, true));
}

static effect_list lower_missiles(lowering *in, const ability_node *node)
{
    group among = group_of(in, node->parts[0]);
    blow dealt = blow_of(in, node);
    if (among.may == ENEMIES && among.sure == ENEMIES && !among.tag) {
        return fire_missiles(in, &dealt);
    }
    if (among.may & OWN_HERO) {
        (void)hit_own_hero(in, &dealt);
        in->found.may_deal = true;
        return cannot_follow(in, "random damage that may hit your hero");
    }
    if (among.may & ENEMY_HERO) {
        in->found.may_deal = true;
        leave_out(in, "its chance to hit the enemy hero");
    }
    return harm_minions(in, &among, true);
}

static effect_list lower_removal(lowering *in, const ability_node *node)
{
    group removed = group_of(in, node->parts[0]);
    uint32_t idle = ENEMY_WEAPON | ENEMY_LOCATIONS | ENEMY_SECRETS | ENEMY_CARDS | NEW_CARDS;
    if (removed.may & ~(MINIONS | idle)) {
        in->found.suffered.unknown |= removed.may & OWN_HERO;
        in->found.may_deal |= removed.may & ENEMY_HERO;
        return removed.may == ENEMY_HERO ? leave_out(in, "destroying the enemy hero")
                                         : cannot_follow(in, "destroying what is yours");
    }
    return harm_minions(in, &removed, !node_is(node, "silence"));
}

/* A share of the enemy hero's health is never more than all of it. */
static effect_list lower_leave_at(lowering *in, const ability_node *node)
{
    group changed = group_of(in, node->parts[0]);
    if (changed.may == ENEMY_HERO && node_is(node->parts[1], "quotient") &&
        find_word_among(node->parts[1], "health")) {
        in->found.may_deal = true;
        return leave_out(in, "the health that it takes from the enemy hero");
    }
    in->found.suffered.unknown |= changed.may & OWN_HERO;
    in->found.toughens_enemies |= changed.may & ENEMY_MINIONS;
    return changed.may & ~(uint32_t)MINIONS ? cannot_follow(in, "setting a hero's health")
                                            : harm_minions(in, &changed, false);
}

static effect_list lower_domino(lowering *in, const ability_node *node)
{
    return harm_minions(in, &(group){.may = group_of(in, node->parts[0]).may & MINIONS}, true);
}

static effect_list lower_heal(lowering *in, const ability_node *node)
{
    group healed = group_of(in, node->parts[0]);
    (void)measure(in, node->parts[1]);
    if (healed.may & ENEMY_HERO) {
        return cannot_follow(in, "healing the enemy hero");
    }
    in->found.toughens_enemies |= healed.may & ENEMY_MINIONS;
    return healed.may & OWN_HERO ? leave_out(in, "healing") : NO_EFFECTS;
}

/* Minions that fight may die, and then they are no targets. */
static effect_list lower_forced_attack(lowering *in, const ability_node *node)
{
    group attackers = group_of(in, node->parts[0]);
    group defender = group_of(in, node->parts[1]);
    uint32_t all = attackers.may | defender.may;
    if (all & ~(uint32_t)(MINIONS | ENEMY_HERO) || attackers.may & ENEMY_HERO) {
        in->found.suffered.unknown |= all & OWN_HERO;
        in->found.may_deal = true;
        return cannot_follow(in, "a forced attack with or on your hero");
    }
    in->found.may_deal |= defender.may & ENEMY_HERO;
    leave_out(in, "its forced attacks");
    if (attackers.may != OWN_MINIONS || defender.may & OWN_MINIONS) {
        return harm_minions(in, &(group){.may = all & MINIONS}, true);
    }
    in->found.harms_own = true;
    return make_both(in->make, make_stop_if(in->make, "enemy:minions", 1),
                     make_stop_if(in->make, "enemy:summons", 1));
}

const lowering_row harm_rows[] = {
    {"damage plain_damage", lower_damage, NULL},
    {"missiles", lower_missiles, NULL},
    {"destroy remove silence make_dormant", lower_removal, NULL},
    {"leave_at", lower_leave_at, NULL},
    {"domino", lower_domino, NULL},
    {"heal", lower_heal, NULL},
    {"attack", lower_forced_attack, NULL},
    {"take_control borrow", NULL, "taking control of a minion"},
    {"redirect call_off", NULL, "turning an attack aside"},
    {"counter", NULL, "countering a card"},
    {0},
};
