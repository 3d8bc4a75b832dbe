/* The actions that draw, make and move cards. */
#include "cards/board/bound/action_tallies.h"

static void count_draws(const text_scope *scope, int32_t draws, tally *sum)
{
    yield_gain(&sum->once, scope->side == YOU ? YIELD_DRAWS : YIELD_ENEMY_DRAWS, draws);
    sum->flags |= scope->side == YOU ? MAY_FETCH | MAY_DRAW_ANY : 0;
}

static void draw(const text_scope *scope, const ability_node *node, tally *sum)
{
    int32_t draws = most_of_part(scope, node, 0);
    count_draws(scope, draws, sum);
    add_for_each(scope, node_part(node, 1), select_one(FROM_HAND, 1U << scope->side, ANY_TYPE),
                 draws, sum);
}

static void take_from_deck(const selection *cards, int32_t times, tally *sum)
{
    if (may_be(cards, FROM_DECK, OF_YOU, ANY_TYPE)) {
        yield_gain(&sum->once, YIELD_DRAWS, cards->most * times);
        sum->flags |= MAY_FETCH | (cards->types & A_MINION ? MAY_DRAW_MINIONS : 0) |
                      (cards->types & A_SPELL ? MAY_DRAW_SPELLS : 0) |
                      (cards->types & ~(A_MINION | A_SPELL) ? MAY_DRAW_OTHERS : 0);
    }
}

/* Whoever acts, only your deck has cards to take. */
static void draw_card(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection drawn = range_of_selector(scope, node->parts[0]);
    int32_t times = most_of_part(scope, node, 1);
    take_from_deck(&drawn, times, sum);
    add_for_each(scope, node_part(node, 2), moved(drawn, FROM_HAND, OF_YOU), times, sum);
}

static void discard(const text_scope *scope, const ability_node *node, tally *sum)
{
    add_for_each(scope, node_part(node, 2), range_of_selector(scope, node->parts[0]),
                 most_of_part(scope, node, 1), sum);
}

/* Cards that are known to be new, and as printed. */
static void create(const selection *cards, int32_t times, bool replaces, tally *sum)
{
    bool as_printed = cards->is_copy || (cards->more_attack == 0 && cards->more_keywords == 0);
    sum->flags |= cards->card_count > 0 && as_printed ? 0 : MAY_DO_ANYTHING;
    int32_t copies = capped(cards->most * times);
    for (uint32_t i = 0; i < cards->card_count; i++) {
        tally_add_card(sum, (created_card){cards->cards[i], (int16_t)copies, replaces});
        /* A spell that comes back keeps the price that was paid for it. */
        bool may_be_cheaper = (cards->is_copy || cards->is_self) && cards->types != A_MINION;
        yield_gain(&sum->once, YIELD_MANA,
                   may_be_cheaper ? copies * cards->cards[i]->printed->cost : 0);
    }
}

/* The cards come to your hand or your deck, from wherever they are. */
static void fetch(const selection *cards, int32_t times, tally *sum)
{
    if (cards->zones == FROM_NOWHERE ||
        (cards->is_self && cards->card_count > 0 && cards->zones == FROM_PLAY)) {
        create(cards, times, false, sum);
    } else if (cards->zones == FROM_DECK && !cards->is_duplicate) {
        take_from_deck(cards, times, sum);
    } else {
        tally_reuse(cards, YIELD_REPLAYS, times, sum);
    }
}

/* What is in play goes to its own side's hand. One that has just died goes to the actor's. */
static void to_hand(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection cards = range_of_selector(scope, node->parts[0]);
    int32_t times = most_of_part(scope, node, 1);
    bool stands = !(cards.zones & ~IN_PLAY_NOW) && !cards.may_be_dead && !cards.is_duplicate &&
                  !mentions(scope->card->tree, "deaths") && !mentions(scope->card->tree, "remove");
    cards.sides &= stands ? OF_YOU : OF_EITHER;
    if (cards.most > 0 &&
        (scope->side == YOU ? cards.sides != 0 : may_be(&cards, IN_PLAY_NOW, OF_YOU, ANY_TYPE))) {
        fetch(&cards, times, sum);
        add_for_each(scope, node_part(node, 2), moved(cards, FROM_HAND, OF_YOU), times, sum);
    }
}

static void to_deck(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection cards = range_of_selector(scope, node->parts[0]);
    int32_t times = most_of_part(scope, node, 1);
    if (scope->side == ENEMY || cards.most == 0) {
        return;
    }
    /* A card that only moves between the hand and the deck is still played just once. */
    if (cards.is_duplicate || (cards.zones & ~(FROM_HAND | FROM_DECK))) {
        fetch(&cards, times, sum);
    }
    add_for_each(scope, node_part(node, 2), moved(cards, FROM_DECK, OF_YOU), times, sum);
}

/* For `summon`, and `equip`, which has no count. */
static void summon(const text_scope *scope, const ability_node *node, tally *sum)
{
    bool equips = node_is(node, "equip");
    selection cards = range_of_selector(scope, node->parts[0]);
    cards.types &= equips ? A_WEAPON : A_MINION | A_LOCATION;
    cards.most = capped(cards.most * (equips ? 1 : most_of_part(scope, node, 1)));
    tally_arrival(scope, &cards, scope->side, sum);
    add_for_each(scope, node_part(node, equips ? 1 : 2),
                 moved(cards, FROM_ARRIVALS | (cards.zones == FROM_NOWHERE ? 0 : FROM_PLAY),
                       1U << scope->side),
                 1, sum);
}

static void transform(const text_scope *scope, const ability_node *node, tally *sum)
{
    text_scope inner = *scope;
    selection changed = range_of_selector(scope, node->parts[0]);
    inner.it = changed;
    selection model = range_of_selector(&inner, node->parts[1]);
    model.most = changed.most;
    for (uint32_t side = YOU; side <= ENEMY; side++) {
        if (may_be(&changed, IN_PLAY_NOW, 1U << side, ANY_TYPE)) {
            tally_arrival(scope, &model, side, sum);
        }
    }
    if (may_be(&changed, FROM_HAND | FROM_DECK, OF_YOU, ANY_TYPE)) {
        sum->flags |= model.zones == FROM_NOWHERE ? 0 : MAY_DO_ANYTHING;
        create(&model, 1, changed.is_self, sum);
    }
    sum->flags |= may_be(&changed, IN_PLAY_NOW, OF_EITHER, A_POWER) ? MAY_DO_ANYTHING : 0;
    add_for_each(scope, node_part(node, 2), moved(model, changed.zones, changed.sides), 1, sum);
}

static void set_power(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection power = range_of_selector(scope, node->parts[0]);
    sum->flags |= scope->side == YOU ? 0 : MAY_DO_ANYTHING;
    create(&power, 1, false, sum);
}

static void imbue(const text_scope *scope, const ability_node *node, tally *sum)
{
    named_cards power;
    bool is_known = named_cards_of(scope->setting, node, scope->side, &power);
    sum->flags |= is_known && (scope->side == YOU || power.count == 0) ? 0 : MAY_DO_ANYTHING;
    for (uint32_t i = 0; is_known && i < power.count; i++) {
        tally_add_card(sum, (created_card){power.cards[i], 1, false});
    }
}

/* For the words that turn a card in hand into others, which keep what was done to it. */
static void become(const text_scope *scope, const ability_node *node, tally *sum)
{
    sum->flags |= NEEDS_PRINTED_NUMBERS | (scope->card->whole == scope->card ? 0 : MAY_DO_ANYTHING);
    for (uint32_t i = node_is(node, "recombine"); i < node->count; i++) {
        selection model = range_of_selector(scope, node->parts[i]);
        sum->flags |= model.zones == FROM_NOWHERE ? 0 : MAY_DO_ANYTHING;
        create(&model, 1, true, sum);
    }
}

/* At most +4 Attack, 2 off the price, Charge, or one of four ways to do everything twice. */
static void dark_gift(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection gifted = range_of_selector(scope, node->parts[0]);
    yield_gain(&sum->once, YIELD_NEW_ATTACK, 4);
    yield_gain(&sum->once, YIELD_MANA, 2);
    yield_gain(&sum->once, YIELD_WOKEN, 1);
    yield_gain(&sum->once, YIELD_CHARGERS, 1);
    sum->flags |= MAY_DOUBLE_MINIONS | MAY_ENCHANT |
                  (gifted.zones & ~(FROM_HAND | FROM_DECK) ? MAY_DO_ANYTHING : 0);
}

static void take_control(const text_scope *scope, const ability_node *node, tally *sum)
{
    selection taken = range_of_selector(scope, node->parts[0]);
    taken.types &= A_MINION;
    taken.sides &= OF_ENEMY;
    sum->flags |= scope->side == YOU ? 0 : MAY_DO_ANYTHING;
    tally_reuse(&taken, YIELD_RECRUITS, 1, sum);
    add_for_each(scope, node_part(node, 1), moved(taken, FROM_PLAY, OF_YOU), 1, sum);
}

const action_row zone_actions[] = {
    {"dark_gift", dark_gift},
    {"discard", discard},
    {"draw", draw},
    {"draw_card", draw_card},
    {"equip", summon},
    {"imbue", imbue},
    {"recombine", become},
    {"set_power", set_power},
    {"shatter", become},
    {"shuffle", to_deck},
    {"summon", summon},
    {"summon_left", summon},
    {"take_control", take_control},
    {"to_bottom", to_deck},
    {"to_hand", to_hand},
    {"to_top", to_deck},
    {"transform", transform},
    {"upgrade", become},
    {0},
};
