/* Each position draws on a random few of the effects, so that the pruning rules that the others
 * would turn off are tested too. */
#include <stdio.h>

#include "support/positions.h"
#include "support/stock_cards.h"

typedef enum sort {
    DAMAGE,
    DRAW,
    BOOST,
    MANA,
    DISCOUNT,
    TRIGGER,
    CONDITION,
    ATTACK,

    MISSILES,
    SELF_DAMAGE,
    TAGGED_DRAW,
    SEARCH,
    LOOK,
    DISCARD,
    COUNTER,
    PER,
    CHOOSE,
    WORST,
    DISCOVER,
    DREDGE,
    GIVE,
    WEAPON,
    RULE_COUNTER,
    WORKED_OUT,
    ARMOR,
    SIFT,
    LEAST_PRICE,
    SCRY,
    SORTS
} sort;

typedef struct maker {
    dice *roll;
    position_style style;
    uint32_t sorts; /* a bit for each that this position uses */
    bool may_give;
} maker;

#define ONE_OF(make, ...)                                                                          \
    ((const char *const[]){__VA_ARGS__})[dice_between(                                             \
        (make)->roll, 0, COUNT_OF(((const char *const[]){__VA_ARGS__})) - 1)]

static int between(maker *make, int least, int most)
{
    return least + (int)dice_between(make->roll, 0, (uint32_t)(most - least));
}

static bool one_in(maker *make, int cases)
{
    return between(make, 1, cases) == 1;
}

/* Now and then 0, to try the edge. */
static int amount(maker *make, int most)
{
    return one_in(make, 25) ? 0 : between(make, 1, most);
}

static const char *any_tag(maker *make)
{
    return ONE_OF(make, "spell", "spell", "minion", "fire", "c1", "!c1&cost>=1", NULL);
}

static const char *any_counter(maker *make)
{
    if (make->sorts >> WORKED_OUT & 1 && !one_in(make, 3)) {
        return ONE_OF(make, "holding:fire", "holding:", "deck:minion", "deck:", "played:spell",
                      "card:outcast", "card:outcast", "turn:mana", "board:room", "enemy:minions",
                      "enemy:targets", "all:minions", "hero:strength", "hero:attacks");
    }
    return ONE_OF(make, "played", "played", "mark", "minions");
}

/* The order in which C works out a call's arguments varies, so each roll has its own statement. */
static json_t *with(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value ? value : json_null());
    return object;
}

static json_t *numbered(const char *key, int number)
{
    return json_pack("{si}", key, number);
}

static json_t *named(const char *key, const char *name)
{
    return json_pack("{ss?}", key, name);
}

static json_t *random_effects(maker *make, int depth, bool in_trigger);

static json_t *random_lasting(maker *make, sort wanted, int depth)
{
    json_t *made = NULL;
    if (wanted == BOOST) {
        made = named("add", one_in(make, 6) ? "doubling" : "spell_damage");
        return with(made, "n", json_integer(one_in(make, 8) ? -1 : 1));
    }
    if (wanted == DISCOUNT) {
        made = numbered("discount", amount(make, 3));
        with(made, "tag", json_string(any_tag(make)));
        with(made, "floor", json_integer(one_in(make, 4)));
        return with(made, "once", json_boolean(one_in(make, 2)));
    }
    made = named("on", any_tag(make));
    with(made, "once", json_boolean(one_in(make, 5)));
    with(made, "after", json_boolean(one_in(make, 4)));
    return with(made, "do", random_effects(make, depth + 1, true));
}

static json_t *random_nested(maker *make, sort wanted, int depth, bool in_trigger)
{
    json_t *first = random_effects(make, depth + 1, in_trigger);
    json_t *second = one_in(make, 4) ? json_array() : random_effects(make, depth + 1, in_trigger);
    if (wanted != CONDITION) {
        return json_pack("{s[oo]}", wanted == CHOOSE ? "choose" : "worst", first, second);
    }
    json_t *made = json_pack("{sssoso}", "if", any_counter(make), "then", first, "else", second);
    return with(made, "at_least", json_integer(one_in(make, 2) ? 1 : between(make, 0, 3)));
}

static json_t *random_weapon(maker *make, int depth, bool in_trigger)
{
    if (!in_trigger && one_in(make, 3)) {
        json_t *made = with(json_object(), "on_attack", random_effects(make, depth + 1, true));
        return with(made, "weapon", json_boolean(one_in(make, 2)));
    }
    return one_in(make, 3) ? named("add", "hero:attack") : numbered("equip", amount(make, 4));
}

static json_t *random_effect(maker *make, sort wanted, int depth, bool in_trigger)
{
    json_t *made = NULL;
    switch (wanted) {
    case DRAW:
        return numbered("draw", amount(make, 2));
    case MANA:
        return numbered("mana", amount(make, 2));
    case ATTACK:
        return numbered("attack", amount(make, 4));
    case MISSILES:
        return numbered("missiles", amount(make, 2));
    case SELF_DAMAGE:
        made = numbered("self_damage", amount(make, 2));
        return with(made, "boosted", json_boolean(one_in(make, 3)));
    case TAGGED_DRAW:
    case DISCOVER:
        made = numbered(wanted == DISCOVER ? "discover" : "draw", amount(make, 2));
        return with(made, "tag", json_string(any_tag(make)));
    case ARMOR:
        return numbered("armor", amount(make, 3));
    case SIFT:
        made = numbered("sift", amount(make, 3));
        return with(made, "tag", json_string(any_tag(make)));
    case SCRY:
        return numbered("scry", amount(make, 2));
    case LEAST_PRICE:
        return numbered("least_price", amount(make, 2));
    case SEARCH:
        return named("search", any_tag(make));
    case LOOK:
    case DREDGE:
        return numbered(wanted == LOOK ? "look" : "dredge", amount(make, 3));
    case DISCARD:
        return numbered("discard", amount(make, 2));
    case COUNTER:
    case RULE_COUNTER:
        made = json_object();
        const char *counter = wanted == COUNTER ? ONE_OF(make, "mark", "mark", "played", "minions")
                                                : ONE_OF(make, "turn:stopped", "power:lost",
                                                         "board:fixtures", "enemy:losses");
        with(made, one_in(make, 3) ? "set" : "add", json_string(counter));
        return with(made, "n", json_integer(between(make, -1, 2)));
    case PER:
        made = numbered(one_in(make, 2) ? "damage" : "attack", 1);
        return with(made, "per", json_string(any_counter(make)));
    case GIVE:
        made = named("give", one_in(make, 4) ? "blank" : "c0");
        return with(made, "n", json_integer(amount(make, 2)));
    case WEAPON:
        return random_weapon(make, depth, in_trigger);
    case BOOST:
    case DISCOUNT:
    case TRIGGER:
        return random_lasting(make, wanted, depth);
    case CONDITION:
    case CHOOSE:
    case WORST:
        return random_nested(make, wanted, depth, in_trigger);
    default:
        return numbered("damage", amount(make, 4));
    }
}

/* Only `do` gives cards, and never that of the card given, so that every game ends. */
static sort random_sort(maker *make, int depth, bool in_trigger)
{
    for (;;) {
        sort wanted =
            (sort)(one_in(make, 5) ? between(make, DAMAGE, DRAW) : between(make, 0, SORTS - 1));
        bool nests =
            wanted == CONDITION || wanted == CHOOSE || wanted == WORST || wanted == TRIGGER;
        if (make->sorts >> wanted & 1 && !(nests && depth >= 2) &&
            !(wanted == TRIGGER && in_trigger) &&
            !(wanted == GIVE && (in_trigger || !make->may_give))) {
            return wanted;
        }
    }
}

static json_t *random_effects(maker *make, int depth, bool in_trigger)
{
    json_t *list = json_array();
    for (int left = depth > 0 ? 1 + one_in(make, 4) : amount(make, 2) * !one_in(make, 8); left > 0;
         left--) {
        json_array_append_new(
            list, random_effect(make, random_sort(make, depth, in_trigger), depth, in_trigger));
    }
    return list;
}

static json_t *random_card(maker *make, bool is_power)
{
    int rarity = make->style == STYLE_ANY ? 14 : 80;
    json_t *made = named(
        "type",
        is_power ? "power" : ONE_OF(make, "spell", "spell", "spell", "minion", "minion", "weapon"));
    with(made, "cost",
         json_integer(make->style == STYLE_FREE ? (one_in(make, 15) ? between(make, 1, 9) : 0)
                                                : between(make, 0, 3)));
    with(made, "do", random_effects(make, 0, false));
    with(made, "tags", one_in(make, 3) ? json_pack("[s]", "fire") : json_array());
    with(made, "once", json_boolean(one_in(make, rarity)));
    if (one_in(make, rarity)) {
        with(made, "needs", json_string(any_counter(make)));
    }
    sort lasting = (sort)(one_in(make, 3) ? BOOST : between(make, DISCOUNT, TRIGGER));
    if (!is_power && make->sorts >> lasting & 1 && one_in(make, 3)) {
        with(made, "aura", json_pack("[o]", random_lasting(make, lasting, 0)));
    }
    if (!is_power && one_in(make, rarity)) {
        json_t *cut = numbered("less", amount(make, 2));
        const char *counter = any_counter(make);
        with(made, "cheaper",
             json_pack("[o]", with(cut, one_in(make, 2) ? "per" : "if", json_string(counter))));
    }
    with(made, "tradeable", json_boolean(!is_power && one_in(make, 2 * rarity)));
    return with(made, "playable", json_boolean(!one_in(make, 40)));
}

static json_t *random_name(maker *make, int cards)
{
    return one_in(make, 5) ? json_string("blank")
                           : json_sprintf("c%d", between(make, 0, cards - 1));
}

static json_t *random_list(maker *make, int cards, int count)
{
    json_t *list = json_array();
    for (; count > 0; count--) {
        json_array_append_new(list, random_name(make, cards));
    }
    return list;
}

static json_t *random_counts(maker *make, int cards, int count)
{
    json_t *counts = json_object();
    for (; count > 0; count--) {
        json_t *name = random_name(make, cards);
        json_int_t copies = json_integer_value(json_object_get(counts, json_string_value(name)));
        with(counts, json_string_value(name), json_integer(copies + 1));
        json_decref(name);
    }
    return counts;
}

static void add_cards(maker *make, json_t *request, int cards)
{
    json_t *defined = json_object();
    for (int i = 0; i < cards; i++) {
        char name[16];
        snprintf(name, sizeof name, "c%d", i);
        make->may_give = i > 0;
        bool is_like = i > 1 && one_in(make, 5);
        json_t *made =
            is_like ? json_deep_copy(json_object_get(defined, one_in(make, 2) ? "c0" : "c1"))
            : make->style == STYLE_STOCK                       ? stock_card(make->roll, i)
            : make->style == STYLE_DIGGING && !one_in(make, 8) ? digging_card(make->roll, i)
                                                               : random_card(make, false);
        if (is_like && make->style != STYLE_FREE) {
            with(made, "cost", json_integer(between(make, 0, 3)));
        }
        with(defined, name, made);
    }
    if (one_in(make, 3)) {
        json_t *power = make->style == STYLE_STOCK ? stock_card(make->roll, between(make, 0, 1))
                                                   : random_card(make, true);
        with(defined, "Power", with(power, "type", json_string("power")));
        with(request, "powers", json_pack("[s]", "Power"));
    }
    with(request, "cards", defined);
}

static void maybe(maker *make, int cases, json_t *request, const char *key, int least, int most)
{
    if (one_in(make, cases)) {
        with(request, key, json_integer(between(make, least, most)));
    }
}

static void add_setting(maker *make, json_t *request, int cards, int hand)
{
    int rarity = make->style == STYLE_FREE || make->style == STYLE_DIGGING ? 6 : 3;
    int mana = make->style == STYLE_DIGGING ? between(make, 0, 4) : between(make, 2, 7);
    with(request, "mana", json_integer(mana));
    maybe(make, 3, request, "draw", 1, 2);
    maybe(make, 8, request, "attack", 1, 3);
    maybe(make, rarity, request, "hand_limit", hand, hand + 3);
    maybe(make, rarity, request, "board_limit", 0, 3);
    maybe(make, 2, request, "max_mana", mana, mana + 1);
    maybe(make, rarity, request, "own_health", 1, 5);
    maybe(make, rarity, request, "fatigue", 1, 2);
    with(request, "taunt", json_boolean(one_in(make, 15)));
    const char *const lists[] = {"top", "bottom", "board"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        with(request, lists[i],
             random_list(make, cards, one_in(make, 5) ? between(make, 1, 2) : 0));
    }
    json_t *enemies = json_array();
    for (int left = one_in(make, 2) ? between(make, 1, 2) : 0; left > 0; left--) {
        json_array_append_new(enemies, json_integer(amount(make, 2)));
    }
    with(request, "enemy_minions", enemies);
    if (one_in(make, 5)) {
        const char *counter =
            ONE_OF(make, "mark", "played", "minions", "spell_damage", "doubling", "weapon:attack");
        with(request, "counters", numbered(counter, between(make, -1, 2)));
    }
}

static void add_goal(maker *make, json_t *request)
{
    bool digs = make->style == STYLE_DIGGING;
    bool finds = digs ? !one_in(make, 5) : one_in(make, make->style == STYLE_FREE ? 30 : 6);
    if (!finds || one_in(make, digs ? 10 : 3)) {
        with(request, "health", json_integer(amount(make, make->style == STYLE_ANY ? 9 : 14)));
    }
    json_t *hands = json_array();
    for (int left = finds ? between(make, 1, 2) : 0; left > 0; left--) {
        json_t *hand = json_object();
        for (int tags = between(make, 1, 3); tags > 0; tags--) {
            const char *tag = digs ? ONE_OF(make, "c0", "c0", "c1", "c1", "c2", "fire")
                                   : ONE_OF(make, "c0", "c1", "c2", "fire", "spell", "minion");
            with(hand, tag, json_integer(1 + one_in(make, digs ? 4 : 2)));
        }
        json_array_append_new(hands, hand);
    }
    if (finds) {
        json_object_set(request, "find", hands);
    }
    json_decref(hands);
}

json_t *random_position(dice *roll, position_style style, uint32_t most_deck)
{
    maker make = {.roll = roll, .style = style, .sorts = 1 << DAMAGE | 1 << DRAW};
    for (int i = 0; i < SORTS; i++) {
        bool is_free = i == ATTACK || i == MISSILES;
        int rarity = style == STYLE_FREE ? (is_free ? 2 : 60) : 4;
        make.sorts |= (uint32_t)one_in(&make, rarity) << i;
    }
    int cards = between(&make, style == STYLE_DIGGING ? 5 : 3, style == STYLE_DIGGING ? 7 : 6);
    int hand = style == STYLE_STOCK ? between(&make, 4, 6)
                                    : between(&make, 1 + (style == STYLE_DIGGING), 4);
    json_t *request = named("ask", "cards.odds");
    add_cards(&make, request, cards);
    with(request, "hand", random_counts(&make, cards, hand));
    with(request, "deck",
         random_counts(&make, cards,
                       between(&make,
                               one_in(&make, 8)         ? 0
                               : style == STYLE_DIGGING ? 6
                                                        : 3,
                               (int)most_deck)));
    add_setting(&make, request, cards, hand);
    add_goal(&make, request);
    if (one_in(&make, 10) || let_luck_decide(roll, request)) {
        return request;
    }
    json_decref(request);
    return random_position(roll, style, most_deck);
}
