/* The actions that the bound knows, but for those that move cards (zone_tallies.c). */
#include "cards/board/bound/action_tallies.h"

static bool may_be_enemy_hero(const selection *chosen)
{
    return may_be(chosen, FROM_PLAY, OF_ENEMY, A_HERO);
}

static void nothing(const text_scope *scope, const ability_node *node, tally *sum)
{
    (void)scope;
    (void)node;
    (void)sum;
}

static void all(const text_scope *scope, const ability_node *node, tally *sum)
{
    for (uint32_t i = 0; i < node->count; i++) {
        tally_action(scope, node->parts[i], sum);
    }
}

static void best_action(const text_scope *scope, const ability_node *node, tally *sum)
{
    tally best = {0};
    for (uint32_t i = 0; i < node->count; i++) {
        if (node->parts[i]->word->sort == SORT_ACTION) {
            tally branch = {0};
            tally_action(scope, node->parts[i], &branch);
            tally_cover(&best, &branch);
        }
    }
    tally_add(sum, &best, 1);
}

/* For `let`, and `spend_corpses`. */
static void let(const text_scope *scope, const ability_node *node, tally *sum)
{
    text_scope inner = *scope;
    inner.that = range_of_amount(scope, node->parts[0]);
    best_action(&inner, node, sum);
}

static void with(const text_scope *scope, const ability_node *node, tally *sum)
{
    text_scope inner = *scope;
    inner.them = range_of_selector(scope, node->parts[0]);
    tally_action(&inner, node->parts[1], sum);
}

static void as_enemy(const text_scope *scope, const ability_node *node, tally *sum)
{
    text_scope inner = *scope;
    inner.side = !scope->side;
    tally_action(&inner, node->parts[0], sum);
}

static void repeat(const text_scope *scope, const ability_node *node, tally *sum)
{
    add_times(scope, node->parts[1], most_of_part(scope, node, 0), sum);
}

static void for_each(const text_scope *scope, const ability_node *node, tally *sum)
{
    add_for_each(scope, node->parts[1], range_of_selector(scope, node->parts[0]), 1, sum);
}

static void discover(const text_scope *scope, const ability_node *node, tally *sum)
{
    text_scope inner = *scope;
    inner.it = range_of_selector(scope, node->parts[0]);
    inner.them = node_is(node, "discover") ? scope->them : inner.it;
    inner.them.most = node_is(node, "discover_of_three") ? 2 : inner.them.most;
    inner.it.most = 1;
    tally_action(&inner, node->parts[1], sum);
}

static void damage(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection victims = range_of_selector(scope, node->parts[0]);
    uint32_t boosts = node_is(node, "plain_damage") ? 0 : scope->self.types & (A_SPELL | A_POWER);
    if (!may_be_enemy_hero(&victims)) {
        return;
    }
    yield_gain(&sum->once, boosts ? YIELD_BOOSTED_DAMAGE : YIELD_DAMAGE,
               most_of_part(scope, node, 1));
    yield_gain(&sum->once, YIELD_SPELL_HITS, (boosts & A_SPELL) != 0);
    yield_gain(&sum->once, YIELD_POWER_HITS, (boosts & A_POWER) != 0);
    /* The enemy's own boosts are not followed. */
    sum->flags |= boosts && (scope->self.sides & OF_ENEMY) ? MAY_DO_ANYTHING : 0;
}

static void armor(const text_scope *scope, const ability_node *node, tally *sum)
{
    if (scope->side == ENEMY) {
        yield_gain(&sum->once, YIELD_DAMAGE, -range_of_amount(scope, node->parts[0]).least);
    }
}

static void destroy(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection victims = range_of_selector(scope, node->parts[0]);
    sum->flags |= may_be_enemy_hero(&victims) ? MAY_DO_ANYTHING : 0;
    /* It brings their fatigue nearer. */
    yield_gain(&sum->once, YIELD_ENEMY_DRAWS,
               may_be(&victims, FROM_DECK, OF_ENEMY, ANY_TYPE) ? victims.most : 0);
}

static void mill(const text_scope *scope, const ability_node *node, tally *sum)
{
    yield_gain(&sum->once, YIELD_ENEMY_DRAWS, most_of_part(scope, node, 0));
}

static void take_fatigue(const text_scope *scope, const ability_node *node, tally *sum)
{
    text_scope inner = *scope;
    inner.that = (interval){0, ENDLESS};
    sum->flags |= scope->side == ENEMY ? MAY_DO_ANYTHING : 0;
    tally_action(&inner, node_part(node, 0), sum);
}

/* A minion that has just been summoned attacks as if it had Charge. */
static void force_attack(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection attackers = range_of_selector(scope, node->parts[0]);
    selection defender = range_of_selector(scope, node->parts[1]);
    bool is_plain = attackers.zones == FROM_ARRIVALS && attackers.sides == OF_YOU &&
                    attackers.card_count == 1 && !attackers.is_copy &&
                    !attackers.cards[0]->triggers && !attackers.cards[0]->auras;
    sum->flags |= MAY_FORCE_ATTACKS | MAY_CLEAR_TAUNTS;
    if (is_plain && may_be_enemy_hero(&defender)) {
        yield_gain(&sum->once, YIELD_CHARGERS, attackers.most);
        yield_gain(&sum->once, YIELD_CHARGING_ATTACK,
                   attackers.most *
                       capped(attackers.cards[0]->printed->attack + attackers.more_attack));
        sum->flags |=
            mentions(scope->card->tree, "give") || mentions(scope->card->tree, "give_this_turn")
                ? MAY_DO_ANYTHING
                : 0;
    } else if (may_be_enemy_hero(&attackers) || may_be_enemy_hero(&defender)) {
        sum->flags |= MAY_DO_ANYTHING;
    }
}

static void set_free(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection freed = range_of_selector(scope, node->parts[0]);
    sum->flags |= freed.sides & OF_YOU ? MAY_FREE : 0;
}

static void give(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection to = range_of_selector(scope, node->parts[0]);
    tally_modifier(scope, node->parts[1], &to, MODIFIER_GIVEN, sum);
}

static void grant(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection hosts = node->count > 1 ? range_of_selector(scope, node->parts[0])
                                      : select_one(FROM_PLAY, 1U << scope->side, A_HERO);
    tally_enchantment(scope, node->granted, &hosts, sum);
}

static void mana(const text_scope *scope, const ability_node *node, tally *sum)
{
    yield_gain(&sum->once, YIELD_MANA, scope->side == YOU ? most_of_part(scope, node, 0) : 0);
}

static void refresh_power(const text_scope *scope, const ability_node *node, tally *sum)
{
    (void)node;
    yield_gain(&sum->once, YIELD_POWER_USES, scope->side == YOU);
}

static void cast(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection cards = range_of_selector(scope, node->parts[0]);
    if (cards.zones != FROM_NOWHERE || cards.card_count == 0 || cards.is_copy ||
        scope->depth == TALLY_MOST_DEPTH) {
        sum->flags |= cards.most > 0 ? MAY_DO_ANYTHING : 0;
        return;
    }
    tally best = {0};
    for (uint32_t i = 0; i < cards.card_count; i++) {
        text_scope inner = scope_in_play(scope->setting, cards.cards[i], scope->side);
        inner.depth = scope->depth + 1;
        tally one = {.flags = inner.self.types == A_SPELL || cards.cards[i] == &blank_card
                                  ? 0
                                  : MAY_DO_ANYTHING};
        tally_effects(&inner, &one);
        tally_abilities(&inner, WHILE_IN_PLAY, &one);
        tally_cover(&best, &one);
    }
    tally_add(sum, &best, cards.most);
}

static void again(const text_scope *scope, const ability_node *node, tally *sum)
{
    (void)scope;
    (void)node;
    sum->flags |= MAY_REPEAT_ITSELF;
}

static void trigger_deathrattle(const text_scope *scope, const ability_node *node, tally *sum)
{
    text_scope inner = *scope;
    inner.depth++;
    if (!range_of_selector(scope, node->parts[0]).is_self || scope->depth == TALLY_MOST_DEPTH) {
        sum->flags |= MAY_DO_ANYTHING;
    } else {
        sum->flags |= NEEDS_NO_ENCHANTMENTS;
        tally_deathrattles(&inner, sum);
    }
}

static const action_row plain_actions[] = {
    {"add", nothing},
    {"advance", best_action},
    {"again", again},
    {"all", all},
    {"armor", armor},
    {"as_enemy", as_enemy},
    {"attack", force_attack},
    {"awaken", set_free},
    {"call_off", nothing},
    {"cast", cast},
    {"counter", nothing},
    {"crystals", mana},
    {"damage", damage},
    {"deaths", nothing},
    {"destroy", destroy},
    {"discover", discover},
    {"discover_of_three", discover},
    {"domino", damage},
    {"empty_crystals", nothing},
    {"expire", nothing},
    {"for_each", for_each},
    {"give", give},
    {"give_this_turn", give},
    {"grant", grant},
    {"grant_this_turn", grant},
    {"heal", nothing},
    {"hold", nothing},
    {"if", best_action},
    {"later", nothing},
    {"left_out", nothing},
    {"let", let},
    {"make_dormant", nothing},
    {"mana", mana},
    {"max_mana", nothing},
    {"mill", mill},
    {"missiles", damage},
    {"nothing", nothing},
    {"one_of", best_action},
    {"overload", nothing},
    {"pick", discover},
    {"plain_damage", damage},
    {"refresh_mana", mana},
    {"refresh_power", refresh_power},
    {"release", nothing},
    {"remember", nothing},
    {"remove", nothing},
    {"repeat", repeat},
    {"rewind", best_action},
    {"silence", set_free},
    {"spend_corpses", let},
    {"take_fatigue", take_fatigue},
    {"this_game", grant},
    {"this_turn", grant},
    {"trigger_deathrattle", trigger_deathrattle},
    {"unknown", nothing},
    {"untold", nothing},
    {"with", with},
    {0},
};

static bool acts_on_enemy_minion(const text_scope *scope, const ability_node *action)
{
    if (action->count == 0 || action->parts[0]->word->sort != SORT_SELECTOR) {
        return false;
    }
    selection chosen = range_of_selector(scope, action->parts[0]);
    return may_be(&chosen, IN_PLAY_NOW, OF_ENEMY, A_MINION);
}

static action_tally *row_for(const action_row *row, const ability_node *action)
{
    while (row->name && (row->name[0] != action->word->name[0] || !node_is(action, row->name))) {
        row++;
    }
    return row->add;
}

void tally_action(const text_scope *scope, const ability_node *action, tally *sum)
{
    if (!action) {
        return;
    }
    action_tally *add = row_for(plain_actions, action);
    add = add ? add : row_for(zone_actions, action);
    if (!add) {
        sum->flags |= MAY_DO_ANYTHING;
        return;
    }
    add(scope, action, sum);
    sum->flags |= acts_on_enemy_minion(scope, action) ? MAY_CLEAR_TAUNTS : 0;
}
