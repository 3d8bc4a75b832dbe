/* A word that this file does not know gets the widest range that its sort allows. */
#include "cards/board/bound/range.h"

#include <string.h>

static const selection anything = {
    .zones = FROM_ANYWHERE, .sides = OF_EITHER, .types = ANY_TYPE, .most = ENDLESS};

text_scope scope_of(const turn_setting *setting, const board_card *card, uint32_t side,
                    selection self)
{
    selection any_one = select_one(FROM_ANYWHERE, OF_EITHER, ANY_TYPE);
    self.is_self = true;
    return (text_scope){.setting = setting,
                        .side = side,
                        .card = card,
                        .self = self,
                        .target = any_one,
                        .it = any_one,
                        .source = any_one,
                        .them = anything,
                        .that = {-ENDLESS, ENDLESS}};
}

text_scope scope_in_play(const turn_setting *setting, const board_card *card, uint32_t side)
{
    selection self =
        select_one(FROM_PLAY, 1U << side,
                   card->printed->type <= LABEL_LAST_TYPE ? 1U << card->printed->type : 0);
    self.cards[0] = card;
    self.card_count = 1;
    return scope_of(setting, card, side, self);
}

static int32_t most_in_zones(const selection *chosen)
{
    if (chosen->zones == FROM_HAND) {
        return BOARD_HAND_LIMIT;
    }
    if (chosen->zones != FROM_PLAY || (chosen->types & ~(A_MINION | A_HERO))) {
        return ENDLESS;
    }
    return __builtin_popcount(chosen->sides) *
           ((chosen->types & A_MINION ? BOARD_PLACES : 0) + (chosen->types & A_HERO ? 1 : 0));
}

static selection joined(selection one, const selection *other)
{
    bool both_known = one.card_count > 0 && other->card_count > 0 &&
                      one.card_count + other->card_count <= MOST_NAMED_CARDS;
    if (both_known) {
        memcpy(one.cards + one.card_count, other->cards, other->card_count * sizeof(void *));
    }
    one.card_count = both_known ? one.card_count + other->card_count : 0;
    one.zones |= other->zones;
    one.sides |= other->sides;
    one.types |= other->types;
    one.is_self &= other->is_self;
    one.may_be_dead |= other->may_be_dead;
    one.most = capped(one.most + other->most);
    one.more_attack = larger_of(one.more_attack, other->more_attack);
    one.more_keywords |= other->more_keywords;
    one.is_copy |= other->is_copy;
    one.is_duplicate |= other->is_duplicate;
    return one;
}

static selection new_card(const text_scope *scope, const board_card *card)
{
    bool typed = card && card->printed->type <= LABEL_LAST_TYPE;
    selection made =
        select_one(FROM_NOWHERE, 1U << scope->side, typed ? 1U << card->printed->type : ANY_TYPE);
    made.cards[0] = card;
    made.card_count = card != NULL;
    return made;
}

static selection token(const text_scope *scope, const ability_node *node)
{
    selection made = new_card(scope, &plain_minion);
    made.more_attack = range_of_amount(scope, node->parts[0]).most;
    made.more_keywords = node->count > 2 ? node_keywords(node->parts[2]) : 0;
    return made;
}

static selection copies_of(const text_scope *scope, const ability_node *node, bool as_printed)
{
    selection made = range_of_selector(scope, node->parts[0]);
    if (!as_printed && made.zones != FROM_NOWHERE) {
        made.more_attack = ENDLESS;
        made.is_copy = true;
    }
    /* A copy of a card that is not known is described by where that card is. */
    bool is_known = made.card_count > 0 && (as_printed || !(made.zones & (FROM_HAND | FROM_DECK)));
    made.zones = is_known ? FROM_NOWHERE : made.zones;
    made.sides = is_known ? (uint8_t)(1U << scope->side) : made.sides;
    made.is_duplicate = true;
    made.is_self = false;
    return made;
}

static selection some_of(const text_scope *scope, const ability_node *node)
{
    selection chosen = range_of_selector(scope, node->parts[0]);
    int32_t count = node->count > 1 ? range_of_amount(scope, node->parts[1]).most : 1;
    /* A row's end is taken in the hand and in each row. */
    count *= node_is(node, "random") ? 1 : 3;
    chosen.most = node_is(node->parts[0], "pool") ? count : smaller_of(chosen.most, count);
    return chosen;
}

static selection in_zone(uint32_t zones, uint32_t sides, int32_t most)
{
    selection chosen = select_one(zones, sides, ANY_TYPE);
    chosen.most = most;
    return chosen;
}

static selection source_of_cards(const text_scope *scope, const ability_node *node)
{
    uint32_t own = 1U << scope->side;
    named_cards named;
    if (named_cards_of(scope->setting, node, scope->side, &named)) {
        selection all = new_card(scope, named.count > 0 ? named.cards[0] : &blank_card);
        for (uint32_t i = 1; i < named.count; i++) {
            selection next = new_card(scope, named.cards[i]);
            all = joined(all, &next);
        }
        return all;
    }
    if (node_is(node, "pool")) {
        return range_among(scope, node_part(node, 0), new_card(scope, NULL));
    }
    if (node_is(node, "token")) {
        return token(scope, node);
    }
    if (node_is(node, "copy") || node_is(node, "fresh")) {
        return copies_of(scope, node, node_is(node, "fresh"));
    }
    if (node_is(node, "hand") || node_is(node, "enemy_hand")) {
        return in_zone(FROM_HAND, node_is(node, "hand") ? own : OF_EITHER ^ own, BOARD_HAND_LIMIT);
    }
    if (node_is(node, "deck") || node_is(node, "enemy_deck")) {
        return in_zone(FROM_DECK, node_is(node, "deck") ? own : OF_EITHER ^ own, ENDLESS);
    }
    if (node_is(node, "top") || node_is(node, "bottom")) {
        return in_zone(FROM_DECK, own, range_of_amount(scope, node->parts[0]).most);
    }
    if (node_is(node, "graveyard") || node_is(node, "played") || node_is(node, "discarded")) {
        return in_zone(FROM_HISTORY, node_is(node, "graveyard") ? OF_EITHER : own, ENDLESS);
    }
    return anything;
}

static selection source(const text_scope *scope, const ability_node *node)
{
    const struct {
        const char *name;
        const selection *meant;
    } pronouns[] = {{"self", &scope->self},
                    {"target", &scope->target},
                    {"it", &scope->it},
                    {"source", &scope->source},
                    {"them", &scope->them}};
    for (size_t i = 0; i < COUNT_OF(pronouns); i++) {
        if (node_is(node, pronouns[i].name)) {
            return *pronouns[i].meant;
        }
    }
    if (node_is(node, "random") || node_is(node, "leftmost") || node_is(node, "rightmost")) {
        return some_of(scope, node);
    }
    if (node_is(node, "highest") || node_is(node, "lowest") || node_is(node, "latest")) {
        selection chosen = range_of_selector(scope, node->parts[0]);
        chosen.most = node_is(node, "latest") ? 1 : chosen.most;
        return chosen;
    }
    if (node_is(node, "adjacent") || node_is(node, "to_the_right")) {
        selection middle = node->count > 0 ? range_of_selector(scope, node->parts[0]) : scope->self;
        selection beside = select_one(FROM_PLAY, middle.sides, A_MINION);
        beside.most = capped(2 * middle.most);
        return beside;
    }
    return source_of_cards(scope, node);
}

static uint32_t types_with_label(int32_t label)
{
    if (label <= LABEL_LAST_TYPE) {
        return 1U << label;
    }
    if (label >= LABEL_FIRST_TRIBE && label <= LABEL_LAST_TRIBE) {
        return A_MINION;
    }
    bool of_spells = (label >= LABEL_FIRST_SCHOOL && label <= LABEL_LAST_SCHOOL) ||
                     label == LABEL_SECRET || label == LABEL_QUEST;
    return of_spells ? A_SPELL : ANY_TYPE;
}

/* As in the rules, the sources come first. */
static selection all_of(const text_scope *scope, const ability_node *node, selection among)
{
    for (int sources = 1; sources >= 0; sources--) {
        for (uint32_t i = 0; i < node->count; i++) {
            if (((node->parts[i]->traits & TRAIT_SOURCE) != 0) == sources) {
                among = range_among(scope, node->parts[i], among);
            }
        }
    }
    return among;
}

/* Beside a source, a part with none of its own means what is in play; but not where the selector
 * only tests one card, as an event's does. */
static selection one_of_either(const text_scope *scope, const ability_node *either, uint32_t place,
                               selection among)
{
    const ability_node *part = either->parts[place];
    bool means_play = (either->traits & ~part->traits & TRAIT_SOURCE) && among.most > 1 &&
                      among.zones == FROM_ANYWHERE;
    return means_play ? range_of_selector(scope, part) : range_among(scope, part, among);
}

selection range_among(const text_scope *scope, const ability_node *filter, selection among)
{
    if (!filter) {
        return among;
    }
    if (node_is(filter, "all")) {
        return all_of(scope, filter, among);
    }
    if (node_is(filter, "either") && filter->count > 0) {
        selection found = one_of_either(scope, filter, 0, among);
        for (uint32_t i = 1; i < filter->count; i++) {
            selection more = one_of_either(scope, filter, i, among);
            found = joined(found, &more);
        }
        return found;
    }
    if (filter->word->traits & TRAIT_SOURCE) {
        return source(scope, filter);
    }
    if (node_is(filter, "friendly") || node_is(filter, "enemy")) {
        among.sides &= among.is_duplicate
                           ? OF_EITHER
                           : (uint8_t)(1U << (scope->side ^ node_is(filter, "enemy")));
    } else if (node_is(filter, "label")) {
        among.types &= (uint8_t)types_with_label(filter->value);
    } else if (node_is(filter, "character")) {
        among.types &= A_MINION | A_HERO;
    } else if (node_is(filter, "unknown")) {
        among.most = 0;
    }
    among.most = smaller_of(among.most, most_in_zones(&among));
    return among;
}

selection range_of_selector(const text_scope *scope, const ability_node *selector)
{
    selection among = anything;
    if (!(selector->traits & TRAIT_SOURCE)) {
        among.zones = FROM_PLAY;
        among.types = selector->traits & TRAIT_NOT_CHARACTER ? ANY_TYPE : A_MINION | A_HERO;
    }
    return range_among(scope, selector, among);
}

static int32_t within(int32_t number)
{
    return larger_of(-ENDLESS, capped(number));
}

static interval sum_of(interval one, interval other)
{
    return (interval){
        smaller_of(one.least, other.least) == -ENDLESS ? -ENDLESS : within(one.least + other.least),
        larger_of(one.most, other.most) == ENDLESS ? ENDLESS : within(one.most + other.most)};
}

static interval product_of(interval one, interval other)
{
    int32_t corners[] = {one.least * other.least, one.least * other.most, one.most * other.least,
                         one.most * other.most};
    interval product = {ENDLESS, -ENDLESS};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        product.least = smaller_of(product.least, within(corners[i]));
        product.most = larger_of(product.most, within(corners[i]));
    }
    return product;
}

static interval of_two_amounts(const text_scope *scope, const ability_node *amount)
{
    interval one = range_of_amount(scope, amount->parts[amount->count - 2]);
    interval other = range_of_amount(scope, amount->parts[amount->count - 1]);
    if (node_is(amount, "min")) {
        return (interval){smaller_of(one.least, other.least), smaller_of(one.most, other.most)};
    }
    if (node_is(amount, "quotient")) {
        return product_of(one, (interval){other.least < 0 ? -1 : 0, 1});
    }
    return (interval){smaller_of(one.least, other.least), larger_of(one.most, other.most)};
}

static bool is_one_of(const ability_node *node, const char *const *names)
{
    while (*names && !node_is(node, *names)) {
        names++;
    }
    return *names != NULL;
}

interval range_of_amount(const text_scope *scope, const ability_node *amount)
{
    static const char *const of_two[] = {"min", "max", "quotient", "between", "if", NULL};
    static const char *const never_negative[] = {
        "attack", "health", "cost", "armor", "deck_size", "mana", "crystals", "fatigue", NULL};
    if (node_is(amount, "number") || node_is(amount, "unknown")) {
        return (interval){within(amount->value), within(amount->value)};
    }
    if (node_is(amount, "negative")) {
        interval plain = range_of_amount(scope, amount->parts[0]);
        return (interval){-plain.most, -plain.least};
    }
    if (node_is(amount, "sum") || node_is(amount, "product")) {
        bool adds = node_is(amount, "sum");
        interval total = {!adds, !adds};
        for (uint32_t i = 0; i < amount->count; i++) {
            total = (adds ? sum_of : product_of)(total, range_of_amount(scope, amount->parts[i]));
        }
        return total;
    }
    if (is_one_of(amount, of_two)) {
        return of_two_amounts(scope, amount);
    }
    if (node_is(amount, "count")) {
        return (interval){0, range_of_selector(scope, amount->parts[0]).most};
    }
    if (node_is(amount, "hand_size")) {
        int32_t hands = amount->count > 0 ? range_of_selector(scope, amount->parts[0]).most : 1;
        return (interval){0, capped(hands * BOARD_HAND_LIMIT)};
    }
    if (node_is(amount, "herald_level")) {
        return (interval){1, 4};
    }
    if (node_is(amount, "that")) {
        return scope->that;
    }
    return (interval){is_one_of(amount, never_negative) ? 0 : -ENDLESS, ENDLESS};
}
