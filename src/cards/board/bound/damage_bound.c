#include "cards/board/bound/damage_bound.h"

#include <string.h>

enum { MOST_DOUBLINGS = 9, MOST_TRIGGER_ROUNDS = 4, NOT_YET = -NO_BOUND * 64 };

/* What one unit of each part is worth, in damage and in mana. */
typedef struct worth {
    yield damage;
    int32_t mana[YIELD_EVENTS];
    int32_t weapon_attack; /* of the weapon in play, which a new one must beat */
    int32_t hero_swings;
} worth;

static int32_t damage_of(const worth *each, const yield *made)
{
    int32_t sum = 0;
    for (int i = 0; i < YIELD_PARTS; i++) {
        sum += each->damage.of[i] * made->of[i];
    }
    int32_t weapon = made->of[YIELD_WEAPON_ATTACK];
    return sum + each->hero_swings *
                     (weapon == ENDLESS ? ENDLESS : larger_of(weapon - each->weapon_attack, 0));
}

static int32_t mana_of(const worth *each, const turn_reach *reach, const yield *made)
{
    int32_t sum = made->of[YIELD_MANA] + made->of[YIELD_FREE_PLAYS] * reach->dearest;
    for (uint32_t event = 0; reach->events >> event; event++) {
        sum += each->mana[event] * made->of[event];
    }
    return capped(sum);
}

/* Without its auras, which are items. */
static int32_t lasting_attack(const turn_reach *reach, uint32_t slot)
{
    const entity *one = &reach->state->entities[slot];
    int32_t attack = larger_of(one->attack, 0) + larger_of(one->brief_attack, 0);
    return reach->flags & MAY_FREE ? larger_of(attack, one->base_attack) : attack;
}

/* The most Attack that any one minion yet to be played may have by itself. */
static int32_t strongest_sleeper(const turn_reach *reach)
{
    int32_t most = 0;
    for (uint32_t i = 0; i < reach->count; i++) {
        const reach_item *item = &reach->items[i];
        if (item->copies > 0 && item->text && item->source != ITEM_IN_FORCE &&
            item->summary->card && item->summary->card->printed->type == LABEL_MINION) {
            int32_t attack = item->text->once.of[YIELD_SLEEPING_ATTACK] + item->more_attack;
            for (uint32_t event = 0; event < YIELD_EVENTS; event++) {
                attack = item->text->each[event].of[YIELD_SLEEPING_ATTACK] > 0 ? ENDLESS : attack;
            }
            most = larger_of(most, attack);
        }
    }
    return most;
}

/* A Magnetic card hands the Attack that it got in hand to a minion that may be able to attack. */
static int32_t count_magnets(const turn_reach *reach)
{
    int32_t count = 0;
    for (uint32_t i = 0; i < reach->count; i++) {
        const reach_item *item = &reach->items[i];
        if (item->text && item->source != ITEM_IN_FORCE && item->summary->card) {
            bool made_magnetic =
                item->own_attack == YIELD_ONE_ATTACK && item->text->once.of[YIELD_CHARGERS] == 0;
            bool is_magnetic = made_magnetic || (item->summary->card->keywords & KEYWORD_MAGNETIC);
            count = capped(count + (is_magnetic ? item->copies : 0));
        }
    }
    return count;
}

/* Returns the damage of the characters in play. */
static int32_t value_attacks(const turn_reach *reach, worth *each)
{
    const board_side *you = &reach->state->sides[YOU];
    const int16_t *total = reach->total.of;
    bool all_charge = reach->flags & MAY_GIVE_CHARGE;
    int32_t new_swings = reach->flags & (MAY_GIVE_WINDFURY | MAY_BRING_WINDFURY) ? 2 : 1;
    int32_t newcomers = total[YIELD_CHARGERS] + (all_charge ? total[YIELD_SLEEPERS] : 0);
    int32_t most_swings = newcomers > 0 ? new_swings : 0;
    int32_t all_swings = newcomers * new_swings;
    int32_t damage = 0;
    for (uint32_t place = 0; place < you->row_count; place++) {
        int32_t swings = reach_swings(reach, you->row[place]);
        damage += swings * lasting_attack(reach, you->row[place]);
        most_swings = larger_of(most_swings, swings);
        all_swings += swings;
    }
    each->hero_swings = reach_swings(reach, YOU);
    each->weapon_attack = you->weapon != NO_SLOT ? lasting_attack(reach, you->weapon) : 0;
    int16_t *price = each->damage.of;
    price[YIELD_ONE_ATTACK] = (int16_t)most_swings;
    int32_t magnet_swings = count_magnets(reach) * most_swings;
    price[YIELD_ALL_ATTACK] = (int16_t)capped(all_swings + magnet_swings);
    price[YIELD_NEW_ATTACK] = (int16_t)capped(newcomers * new_swings + magnet_swings);
    price[YIELD_CHARGING_ATTACK] = (int16_t)new_swings;
    price[YIELD_SLEEPING_ATTACK] = (int16_t)(all_charge ? new_swings : 0);
    price[YIELD_WOKEN] =
        (int16_t)(total[YIELD_WOKEN] > 0 ? capped(strongest_sleeper(reach) * new_swings) : 0);
    price[YIELD_HERO_ATTACK] = (int16_t)each->hero_swings;
    return damage + each->hero_swings * (lasting_attack(reach, YOU) + each->weapon_attack);
}

static void value_spells(const turn_reach *reach, worth *each)
{
    const int16_t *total = reach->total.of;
    int32_t doubled =
        total[YIELD_DOUBLINGS] > MOST_DOUBLINGS ? ENDLESS : 1 << total[YIELD_DOUBLINGS];
    each->damage.of[YIELD_DAMAGE] = 1;
    each->damage.of[YIELD_BOOSTED_DAMAGE] = (int16_t)doubled;
    each->damage.of[YIELD_SPELL_HITS] = (int16_t)capped(total[YIELD_SPELL_DAMAGE] * doubled);
    each->damage.of[YIELD_POWER_HITS] = (int16_t)capped(total[YIELD_POWER_DAMAGE] * doubled);
}

/* An event is worth what its triggers do, and they may cause events in turn. False if that does
 * not settle. */
static bool value_events(const turn_reach *reach, worth *each)
{
    /* A trigger's own minion is not known here, so its Attack counts as that of any. */
    each->damage.of[YIELD_OWN_ATTACK] = each->damage.of[YIELD_ONE_ATTACK];
    bool changed = reach->events != 0;
    for (int round = 0; changed && round < MOST_TRIGGER_ROUNDS; round++) {
        changed = false;
        for (uint32_t event = 0; reach->events >> event; event++) {
            if ((reach->events >> event) & 1) {
                bool may_swing_twice = event == YIELD_MINION_SWINGS &&
                                       (reach->flags & (MAY_GIVE_WINDFURY | MAY_BRING_WINDFURY));
                int32_t damage = capped(damage_of(each, &reach->each[event]) << may_swing_twice);
                int32_t mana = capped(mana_of(each, reach, &reach->each[event]) << may_swing_twice);
                changed |= damage != each->damage.of[event] || mana != each->mana[event];
                each->damage.of[event] = (int16_t)damage;
                each->mana[event] = mana;
            }
        }
    }
    each->damage.of[YIELD_OWN_ATTACK] = 0;
    return !changed;
}

static int32_t fatigue_of_enemy(const turn_reach *reach)
{
    const board_side *enemy = &reach->state->sides[ENEMY];
    int32_t draws = reach->total.of[YIELD_ENEMY_DRAWS] + 1;
    int32_t missing = larger_of(draws - enemy->deck_size, 0);
    if (draws > ENDLESS && enemy->deck_size < BOARD_ENDLESS_DECK) {
        return ENDLESS;
    }
    return capped(missing * enemy->fatigue + missing * (missing - 1) / 2);
}

static bool must_be_fetched(const reach_item *item)
{
    return item->source >= ITEM_IN_DECK;
}

static bool fetches(const reach_item *item)
{
    return item->text && (item->text->flags & MAY_FETCH);
}

/* Values each item, and takes those that cost nothing. Returns whether one of those fetches. */
static bool value_items(damage_bound *bound, const turn_reach *reach, const worth *each)
{
    bool fetch_is_free = false;
    for (uint32_t i = 0; i < reach->count; i++) {
        const reach_item *item = &reach->items[i];
        int32_t value = 0;
        int32_t gain = 0;
        bound->guesses[i] = 0;
        if (item->copies > 0 && item->text) {
            value = damage_of(each, &item->text->once) +
                    (item->more_attack + item->text->once.of[YIELD_OWN_ATTACK]) *
                        each->damage.of[item->own_attack];
            value = capped(value) * reach_doubling(reach, item);
            bound->guesses[i] = value < ENDLESS && item->source != ITEM_IN_DECK ? value : 0;
            value = value >= ENDLESS || (item->text->flags & MAY_DO_ANYTHING) ? NO_BOUND : value;
            gain = capped(mana_of(each, reach, &item->text->once) * reach_doubling(reach, item));
        }
        bound->values[i] = value;
        bound->net_prices[i] = gain == ENDLESS ? -ENDLESS : item->price - gain;
        if (bound->net_prices[i] <= 0 && item->copies > 0) {
            int32_t all = value == NO_BOUND ? NO_BOUND : value * item->copies;
            bound->free_damage = smaller_of(bound->free_damage + all, NO_BOUND);
            bound->from_hand += item->copies < ENDLESS ? bound->guesses[i] * item->copies : 0;
            bound->mana = capped(bound->mana - bound->net_prices[i] * item->copies);
            fetch_is_free |= fetches(item) && !must_be_fetched(item);
        }
    }
    return fetch_is_free;
}

static void offer(int32_t *to, const int32_t *from, int32_t mana, int32_t price, int32_t value)
{
    for (int32_t spent = mana; spent >= price; spent--) {
        to[spent] = larger_of(to[spent], smaller_of(from[spent - price] + value, NO_BOUND));
    }
}

/* Items that must be fetched can be bought only together with one that fetches. So there are two
 * rows: `closed` has none of either, and `open` at least one that fetches. */
static void fill_knapsack(damage_bound *bound, const turn_reach *reach, bool fetch_is_free)
{
    int32_t mana = bound->mana;
    int32_t closed[KNAPSACK_MOST_MANA + 1] = {0};
    int32_t *plain = memset(bound->best_from_hand, 0, sizeof bound->best_from_hand);
    int32_t open[KNAPSACK_MOST_MANA + 1];
    bool has_rows = (reach->flags & MAY_FETCH) && !fetch_is_free;
    memset(bound->best_of_all, 0, sizeof bound->best_of_all);
    for (int32_t spent = 0; spent <= mana; spent++) {
        open[spent] = NOT_YET;
    }
    for (int later = 0; later <= 1; later++) {
        for (uint32_t i = 0; i < reach->count; i++) {
            const reach_item *item = &reach->items[i];
            int32_t price = bound->net_prices[i];
            int32_t value = bound->values[i];
            if (must_be_fetched(item) != later || price <= 0 ||
                (value == 0 && (later || !fetches(item)))) {
                continue;
            }
            for (int32_t copy = 1; copy <= item->copies && copy * price <= mana; copy++) {
                offer(bound->best_of_all, bound->best_of_all, mana, price, value);
                if (has_rows) {
                    offer(open, open, mana, price, value);
                    offer(fetches(item) ? open : closed, closed, later ? 0 : mana, price, value);
                }
                offer(plain, plain, bound->guesses[i] > 0 ? mana : 0, price, bound->guesses[i]);
            }
        }
    }
    for (int32_t spent = 0; spent <= mana; spent++) {
        bound->best[spent] =
            has_rows ? larger_of(open[spent], closed[spent]) : bound->best_of_all[spent];
    }
    bound->from_hand += plain[mana];
}

/* Unless something else can clear them, the Taunts take Attack that was counted for the hero. */
static int32_t taunt_health(const turn_reach *reach)
{
    const board_side *enemy = &reach->state->sides[ENEMY];
    int32_t health = 0;
    for (uint32_t place = 0; place < enemy->row_count && !(reach->flags & MAY_CLEAR_TAUNTS);
         place++) {
        const entity *one = &reach->state->entities[enemy->row[place]];
        bool guards =
            (one->keywords & KEYWORD_TAUNT) && !entity_is_dying(one) &&
            !(entity_keywords(one) & (KEYWORD_STEALTH | KEYWORD_IMMUNE | KEYWORD_DORMANT));
        health += guards ? larger_of(one->max_health - one->damage, 0) : 0;
    }
    return health;
}

static int32_t as_bound(int32_t damage)
{
    return damage < ENDLESS ? damage : NO_BOUND;
}

void damage_bound_find(damage_bound *bound, const turn_reach *reach)
{
    worth each = {0};
    int32_t damage = value_attacks(reach, &each);
    value_spells(reach, &each);
    bool holds = value_events(reach, &each) && !(reach->flags & MAY_DO_ANYTHING);
    bound->absorbed = smaller_of(damage, taunt_health(reach));
    damage -= bound->absorbed;
    bound->from_hand = damage;
    damage += fatigue_of_enemy(reach) + damage_of(&each, &reach->given);
    bound->free_damage = holds ? as_bound(damage) : NO_BOUND;
    bound->mana = capped(reach->state->sides[YOU].mana + mana_of(&each, reach, &reach->given));
    bool fetch_is_free = value_items(bound, reach, &each);
    if (bound->mana > KNAPSACK_MOST_MANA) {
        /* With so much mana, everything in reach is taken to be free. */
        for (uint32_t i = 0; i < reach->count; i++) {
            int32_t all =
                bound->values[i] == NO_BOUND ? NO_BOUND : bound->values[i] * reach->items[i].copies;
            bound->free_damage =
                smaller_of(bound->free_damage + (bound->net_prices[i] > 0 ? all : 0), NO_BOUND);
            bound->from_hand += bound->net_prices[i] > 0 ? bound->guesses[i] : 0;
            bound->net_prices[i] = 0;
        }
        bound->mana = 0;
    }
    fill_knapsack(bound, reach, fetch_is_free);
    bound->most = as_bound(bound->free_damage + bound->best[bound->mana]);
}

int32_t damage_bound_with(const damage_bound *bound, const turn_reach *reach, uint32_t item)
{
    const reach_item *used = &reach->items[item];
    int32_t price = bound->net_prices[item];
    if (used->copies == 0 || price > bound->mana) {
        return bound->free_damage == NO_BOUND ? NO_BOUND : 0;
    }
    if (price <= 0) {
        return bound->most;
    }
    const int32_t *best = fetches(used) || must_be_fetched(used) ? bound->best_of_all : bound->best;
    return smaller_of(bound->most, as_bound(bound->free_damage + bound->values[item] +
                                            best[bound->mana - price]));
}

int32_t damage_bound_waste(const damage_bound *bound, uint32_t item)
{
    int32_t price = smaller_of(larger_of(bound->net_prices[item], 0), bound->mana);
    return larger_of(bound->best_from_hand[bound->mana] -
                         bound->best_from_hand[bound->mana - price] - bound->guesses[item],
                     0);
}

int32_t damage_bound_after(const damage_bound *bound, const turn_reach *reach, board_move move)
{
    if (move.kind == MOVE_ATTACK && move.target != ENEMY && bound->most != NO_BOUND &&
        reach_swings(reach, move.actor) > 0) {
        uint32_t weapon = move.actor == YOU ? reach->state->sides[YOU].weapon : NO_SLOT;
        int32_t lost = lasting_attack(reach, move.actor) +
                       (weapon != NO_SLOT ? lasting_attack(reach, weapon) : 0);
        return bound->most - larger_of(lost - bound->absorbed, 0);
    }
    for (uint32_t i = 0; (move.kind == MOVE_PLAY || move.kind == MOVE_POWER) && i < reach->count;
         i++) {
        if (reach->items[i].slot == move.actor && reach->items[i].source == ITEM_IN_HAND) {
            return damage_bound_with(bound, reach, i);
        }
    }
    return bound->most;
}
