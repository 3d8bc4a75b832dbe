/* What enchantments, auras and keywords may add. */
#include "cards/board/bound/tallies.h"

enum {
    HARMLESS_KEYWORDS = KEYWORD_TAUNT | KEYWORD_DIVINE_SHIELD | KEYWORD_STEALTH | KEYWORD_FROZEN |
                        KEYWORD_RUSH | KEYWORD_LIFESTEAL | KEYWORD_POISONOUS | KEYWORD_ELUSIVE |
                        KEYWORD_IMMUNE | KEYWORD_DORMANT | KEYWORD_CANT_ATTACK |
                        KEYWORD_CANT_ATTACK_HEROES | KEYWORD_IMMUNE_WHILE_ATTACKING |
                        KEYWORD_CLEAVE | KEYWORD_FREEZES | KEYWORD_TEMPORARY | KEYWORD_NO_CORPSE |
                        KEYWORD_UNPLAYABLE
};

void tally_keywords(uint32_t keywords, const selection *to, tally *sum)
{
    bool to_minion = may_be(to, FROM_ANYWHERE, OF_YOU, A_MINION);
    if (keywords & KEYWORD_CHARGE && to_minion) {
        sum->flags |= (to->is_self ? MAY_CHARGE_ITSELF : MAY_GIVE_CHARGE) | MAY_ENCHANT;
    }
    sum->flags |= keywords & CLEARING_KEYWORDS ? MAY_CLEAR_TAUNTS : 0;
    if (keywords & KEYWORD_WINDFURY) {
        sum->flags |= to_minion ? MAY_GIVE_WINDFURY : 0;
        sum->flags |=
            may_be(to, FROM_ANYWHERE, OF_YOU, A_HERO | A_WEAPON) ? MAY_GIVE_HERO_WINDFURY : 0;
    }
    if (keywords & (KEYWORD_COSTS_HEALTH | KEYWORD_COSTS_CORPSES)) {
        yield_gain(&sum->once, YIELD_MANA, ENDLESS);
    }
    if (keywords & KEYWORD_CASTS_TWICE) {
        sum->flags |= (to->types & A_SPELL ? MAY_DOUBLE_SPELLS : 0) |
                      (to->types & ~A_SPELL ? MAY_DOUBLE_BATTLECRIES | MAY_DOUBLE_MINIONS : 0);
    }
    keywords &= ~(uint32_t)(HARMLESS_KEYWORDS | KEYWORD_CASTS_TWICE | KEYWORD_CHARGE |
                            KEYWORD_WINDFURY | KEYWORD_COSTS_HEALTH | KEYWORD_COSTS_CORPSES);
    sum->flags |= keywords ? MAY_DO_ANYTHING : 0;
}

static void add_attack(int32_t attack, const selection *to, modifier_use use, tally *sum)
{
    if (may_be(to, FROM_ANYWHERE, OF_YOU, A_MINION)) {
        yield_part part = YIELD_ALL_ATTACK;
        if (to->is_self) {
            part = YIELD_OWN_ATTACK;
        } else if (to->zones == FROM_ARRIVALS && to->card_count == 1 && !to->is_copy &&
                   !((to->cards[0]->keywords | to->more_keywords) & KEYWORD_CHARGE) &&
                   !to->cards[0]->auras && !to->cards[0]->triggers) {
            part = YIELD_SLEEPING_ATTACK;
            attack = capped(attack * to->most);
        } else if (!(to->zones & FROM_PLAY)) {
            part = YIELD_NEW_ATTACK;
        } else if (to->most == 1 && use != MODIFIER_LENT) {
            part = YIELD_ONE_ATTACK;
        }
        yield_gain(&sum->once, part, attack);
    }
    bool to_hero = may_be(to, FROM_PLAY, OF_YOU, A_HERO);
    yield_gain(&sum->once, YIELD_HERO_ATTACK,
               attack * (to_hero + may_be(to, FROM_ANYWHERE, OF_YOU, A_WEAPON)));
}

static void add_discount(int32_t discount, const selection *to, modifier_use use, tally *sum)
{
    bool to_power = may_be(to, FROM_PLAY, OF_YOU, A_POWER);
    bool to_card = may_be(to, FROM_HAND | FROM_DECK | FROM_NOWHERE, OF_YOU, ANY_TYPE);
    yield_gain(&sum->once, YIELD_POWER_DISCOUNT, to_power ? discount : 0);
    if (!to_card || discount <= 0) {
        return;
    }
    if (use == MODIFIER_NEXT || (use == MODIFIER_GIVEN && to->most == 1)) {
        yield_gain(&sum->once, discount == ENDLESS ? YIELD_FREE_PLAYS : YIELD_MANA,
                   discount == ENDLESS ? 1 : discount);
        sum->flags |= use == MODIFIER_GIVEN ? MAY_CHEAPEN_ONE : 0;
    } else {
        yield_gain(&sum->once, YIELD_SPELL_DISCOUNT, to->types & A_SPELL ? discount : 0);
        yield_gain(&sum->once, YIELD_OTHER_DISCOUNT, to->types & ~A_SPELL ? discount : 0);
    }
}

void tally_modifier(const text_scope *scope, const ability_node *modifier, const selection *to,
                    modifier_use use, tally *sum)
{
    bool has_amount = modifier->count > 0 && modifier->parts[0]->word->sort == SORT_AMOUNT;
    interval amount = has_amount ? range_of_amount(scope, modifier->parts[0]) : (interval){0, 0};
    sum->flags |= may_be(to, IN_PLAY_NOW, OF_ENEMY, A_MINION) ? MAY_CLEAR_TAUNTS : 0;
    bool to_enemy_hero = may_be(to, FROM_PLAY, OF_ENEMY, A_HERO);
    if (node_is(modifier, "all")) {
        for (uint32_t i = 0; i < modifier->count; i++) {
            tally_modifier(scope, modifier->parts[i], to, use, sum);
        }
    } else if (node_is(modifier, "keyword")) {
        tally_keywords((uint32_t)modifier->value, to, sum);
    } else if (node_is(modifier, "lose")) {
        sum->flags |= to->sides & OF_YOU ? MAY_FREE : 0;
    } else if (node_is(modifier, "attack") || node_is(modifier, "set_attack")) {
        add_attack(amount.most, to, use, sum);
    } else if (node_is(modifier, "stats") || node_is(modifier, "health")) {
        add_attack(modifier->count > 1 ? amount.most : 0, to, use, sum);
        int32_t health = range_of_amount(scope, modifier->parts[modifier->count - 1]).least;
        yield_gain(&sum->once, YIELD_DAMAGE, to_enemy_hero ? -health : 0);
        /* The enemy hero loses this Health when the aura ends. */
        sum->flags |= to_enemy_hero && use == MODIFIER_LENT ? MAY_DO_ANYTHING : 0;
    } else if (node_is(modifier, "set_health")) {
        sum->flags |= to_enemy_hero ? MAY_DO_ANYTHING : 0;
    } else if (node_is(modifier, "cost") || node_is(modifier, "set_cost")) {
        add_discount(node_is(modifier, "cost") ? -amount.least : ENDLESS, to, use, sum);
    } else if (node_is(modifier, "spell_damage")) {
        yield_gain(&sum->once, YIELD_SPELL_DAMAGE, to->sides & OF_YOU ? amount.most * to->most : 0);
        sum->flags |= MAY_ENCHANT;
    } else if (!node_is(modifier, "least_cost") && !node_is(modifier, "unknown")) {
        sum->flags |= MAY_DO_ANYTHING;
    }
}
