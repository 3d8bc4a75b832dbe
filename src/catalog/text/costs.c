/* Prices that change. */
#include <stdio.h>
#include <string.h>

#include "cards/card.h"
#include "catalog/text/reader.h"

typedef struct price_change {
    int32_t less;
    int32_t more;
    int32_t floor;
    bool next_turn;
} price_change;

/* "(2) less", "(1) more" or "(0)", with its time and its floor. */
static bool read_change(reader *in, price_change *change)
{
    if (!accept_words(in, "$")) {
        return false;
    }
    int32_t amount = number_read(in, 0);
    *change = accept_words(in, "less") ? (price_change){.less = amount}
              : accept_words(in, "more")
                  ? (price_change){.more = amount}
                  : (price_change){.less = CARD_MOST_NUMBER, .floor = amount};
    change->next_turn = accept_words(in, "next turn");
    (void)accept_words(in, "this {turn|game}");
    if (accept_words(in, "[,] [(] but not less than {#|$} [)]")) {
        change->floor = number_read(in, 0);
    }
    return true;
}

/* A price that is set is also a rise, for a card that was cheaper. */
static bool may_raise(const price_change *change, int32_t cheapest)
{
    return change->more > 0 || (change->less == CARD_MOST_NUMBER && change->floor > cheapest);
}

/* NULL if the model gets no discount from it. */
static json_t *make_discount(reader *in, const card_kind *kind, const price_change *change,
                             bool once)
{
    if (change->next_turn) {
        return NULL;
    }
    bool never_free = strcmp(kind->tag, "secret") == 0 || strcmp(kind->tag, "dragon") == 0;
    if (may_raise(change, never_free)) {
        cannot_follow(in);
        return NULL;
    }
    if (kind->vague) {
        leave_out(in);
        return NULL;
    }
    json_t *made =
        make(in, "{siss*}", "discount", change->less, "tag", kind->tag[0] ? kind->tag : NULL);
    if (change->floor > 0) {
        put(in, made, "floor", json_integer(change->floor));
    }
    if (once) {
        put(in, made, "once", json_true());
    }
    return made;
}

static bool read_next_card_price(reader *in)
{
    card_kind kind = in->last_kind;
    if (accept_words(in, "{your|the} next @ [you {play|cast}] [this turn] costs")) {
        kind = in->words.got.kind;
    } else if (in->last_verb != VERB_DISCOVER || !accept_words(in, "your next one costs")) {
        return false;
    }
    price_change change;
    if (!read_change(in, &change)) {
        return false;
    }
    json_t *discount = make_discount(in, &kind, &change, true);
    if (discount) {
        emit(in, discount);
    }
    return true;
}

static bool read_reduction(reader *in)
{
    price_change change;
    if (accept_words(in, "{it|that card} costs|they cost|set its cost to")) {
        if ((in->it != IT_DRAWN_CARD && in->it != IT_NEW_CARD) || !read_change(in, &change)) {
            return false;
        }
        return may_raise(&change, 0) && in->it == IT_DRAWN_CARD ? cannot_follow(in) : leave_out(in);
    }
    return accept_words(in, "reduce {{its|their} {cost|costs}|the cost of {any|[all|your|the "
                            "bottom #|the|% [random]] @} "
                            "[in your {hand and deck|hand|deck}]} by $ [this {game|turn}]|"
                            "pick one to have its cost reduced by $") &&
           leave_out(in);
}

static bool read_other_prices(reader *in)
{
    price_change change;
    if (accept_words(in, "{enemy|your opponent's} {@|hero power} {cost|costs}")) {
        return read_change(in, &change);
    }
    return accept_words(in, "your [next|starting] hero power [this turn] costs") &&
           read_change(in, &change) && (may_raise(&change, 1) ? cannot_follow(in) : leave_out(in));
}

static bool read_kind_price(reader *in, json_t *list)
{
    if (!accept_words(in, "your @ cost")) {
        return false;
    }
    card_kind kind = in->words.got.kind;
    price_change change;
    if (!read_change(in, &change)) {
        return false;
    }
    json_t *discount = make_discount(in, &kind, &change, false);
    if (discount) {
        append(in, list, discount);
    }
    return !accept_words(in, "and have lifesteal") || leave_out(in);
}

bool read_discount(reader *in)
{
    return read_next_card_price(in) || read_reduction(in) || read_other_prices(in) ||
           read_kind_price(in, in->now.effects);
}

/* For a minion already on the board, the position doesn't tell whether the first has been played.
 */
static bool read_first_card_price(reader *in)
{
    card_kind kind = in->words.got.kind;
    price_change change;
    if (!read_change(in, &change)) {
        return false;
    }
    json_t *discount = make_discount(in, &kind, &change, true);
    /* The card may itself be the first of its kind. */
    bool may_be_first = in->type != TEXT_MINION || !strstr(kind.tag, "spell");
    if (discount && !may_be_first) {
        emit(in, make_if(in, "played", 1, NULL, make(in, "[O]", discount)));
    }
    json_decref(discount);
    return leave_out(in);
}

bool read_standing_discount(reader *in)
{
    if (accept_words(in, "{your|the} first @ [you {play|cast}] each turn costs")) {
        return read_first_card_price(in);
    }
    if (accept_words(in, "cards can't cost less than $")) {
        append(in, in->aura, make(in, "{si}", "least_price", number_read(in, 0)));
        return true;
    }
    condition test;
    return read_kind_price(in, in->aura) ||
           (read_other_prices(in) && (!accept_words(in, "while") || read_condition(in, &test)));
}

static void add_rebate(reader *in, const condition *test, int32_t less, bool per)
{
    /* A price is reckoned with the card still in the hand, so it may count itself. */
    bool counts_hand = strncmp(test->counter, "holding:", 8) == 0;
    bool usable = test->counter[0] && !test->negated && !test->doubt && !counts_hand;
    if (usable) {
        json_t *rebate = make(in, "{siss}", "less", less, per ? "per" : "if", test->counter);
        if (!per && test->at_least != 1) {
            put(in, rebate, "at_least", json_integer(test->at_least));
        }
        append(in, in->cheaper, rebate);
    }
    if (!usable || test->may_hold_anyway) {
        leave_out(in);
    }
}

/* Those of earlier turns, which the position must give, and those of this one. */
static bool read_cards_this_game(reader *in, int32_t less)
{
    cursor words = in->words;
    if (!take(&words, "for each @ you've {cast|played} this game") || words.got.kind.vague ||
        !at_sentence_end(&words)) {
        return false;
    }
    in->words = words;
    condition earlier = {0};
    condition now = {0};
    (void)snprintf(earlier.counter, sizeof earlier.counter, "earlier:%s", words.got.kind.tag);
    (void)snprintf(now.counter, sizeof now.counter, "played:%s", words.got.kind.tag);
    add_rebate(in, &earlier, less, true);
    add_rebate(in, &now, less, true);
    return true;
}

bool read_own_price(reader *in)
{
    cursor before = in->words;
    condition test = {0};
    bool labelled = read_condition_label(in, &test);
    price_change change;
    if (!accept_words(in, "[this] costs") || !read_change(in, &change)) {
        in->words = before;
        return accept_words(in, "costs {health|corpses} instead of mana") && cannot_follow(in);
    }
    if (!labelled && change.floor == 0 && change.more == 0 &&
        read_cards_this_game(in, change.less)) {
        return true;
    }
    bool per = !labelled && accept_words(in, "for each|per");
    if (!labelled && !(per ? read_tally(in, &test)
                           : accept_words(in, "if|while") && read_condition(in, &test))) {
        return false;
    }
    int32_t less = change.less < CARD_MOST_NUMBER ? change.less : in->facts->cost - change.floor;
    if (change.more > 0 || less < 0 || (change.less < CARD_MOST_NUMBER && change.floor > 0)) {
        return cannot_follow(in);
    }
    add_rebate(in, &test, less, per);
    return true;
}
