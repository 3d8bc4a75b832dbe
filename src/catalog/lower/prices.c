/* Prices that change. */
#include <string.h>

#include "catalog/lower/lowering.h"

/* A price that is set is also a rise, for a card that was cheaper. */
static bool may_raise(const group *cards, const boon *given)
{
    bool never_free = cards->tag && is_among_words(cards->tag, "secret dragon");
    return given->cost.most > 0 || (given->sets_cost && given->new_cost.most > never_free);
}

effect_list lower_discount(lowering *in, const group *cards, const boon *given, bool once)
{
    if (given->least_cost > 0) {
        return cards->tag || cards->vague || once
                   ? cannot_follow(in, "a least price for some cards")
                   : make_amount(in->make, "least_price", given->least_cost);
    }
    if (may_raise(cards, given)) {
        return cannot_follow(in, "a higher price");
    }
    effect discount = {.amount = given->sets_cost ? CARD_MOST_NUMBER : -given->cost.most,
                       .floor = given->sets_cost ? given->new_cost.most : given->floor,
                       .tag = cards->tag ? make_words(in->make, cards->tag, "") : NULL,
                       .once = once};
    if (cards->vague || !(cards->sure & OWN_HAND) || discount.amount == 0) {
        return leave_out(in, "the lower price");
    }
    if (given->cost.least < given->cost.most) {
        leave_out(in, "a still lower price");
    }
    return make_effect(in->make, "discount", discount);
}

static void add_cut(lowering *in, tally read, price_cut cut)
{
    /* A price is reckoned with the card still in the hand, so it may count itself. */
    bool usable = read.counter && !read.doubt && strncmp(read.counter, "holding:", 8) != 0 &&
                  !(read.only_any && cut.per_point) && in->parts.cut_count < CARD_MOST_CUTS;
    if (usable) {
        cut.counter = make_words(in->make, read.counter, "");
        in->parts.cuts[in->parts.cut_count++] = cut;
    }
    if (!usable || read.may_be_more) {
        leave_out(in, "its lower price");
    }
}

static void add_cut_per(lowering *in, const ability_node *counted, int32_t less)
{
    price_cut cut = {.amount = less, .per_point = true, .at_least = 1};
    tally read = tally_of_amount(in, counted);
    group cards = node_is(counted, "count") ? group_of(in, counted->parts[0]) : (group){0};
    if (read.counter && cards.may == PLAYED_CARDS && cards.time == ANY_TIME) {
        /* Those of earlier turns, which the position must give, and those of this one. */
        add_cut(in,
                (tally){.counter = make_words(in->make, "earlier:", cards.tag ? cards.tag : "")},
                cut);
        read.may_be_more = false;
    }
    /* One that was struck off but lives only makes the card cheaper than is counted. */
    read.may_be_more &= cards.may != ENEMY_MINIONS;
    add_cut(in, read, cut);
}

static effect_list lower_cut(lowering *in, const ability_node *condition, const ability_node *less)
{
    if (!condition && node_is(less, "if") && node_is(less->parts[2], "number") &&
        less->parts[2]->value == 0) {
        return lower_cut(in, less->parts[0], less->parts[1]);
    }
    range amount = measure(in, less);
    if (amount.least < 0) {
        return cannot_follow(in, "a higher price");
    }
    if (condition) {
        counter_test test = test_of(in, condition);
        bool usable = test.known == MAY_HOLD && !test.negated && amount.least == amount.most;
        add_cut(in, usable ? test.read : (tally){0},
                (price_cut){.amount = amount.least, .at_least = test.at_least});
    } else if (node_is(less, "product") && less->count == 2) {
        uint32_t number = node_is(less->parts[1], "number");
        bool usable = node_is(less->parts[number], "number");
        add_cut_per(in, usable ? less->parts[1 - number] : less, less->parts[number]->value);
    } else {
        add_cut_per(in, less, 1);
    }
    return NO_EFFECTS;
}

bool lower_own_price(lowering *in, const ability_node *condition, const ability_node *ability)
{
    if (node_is(ability, "while") && !condition) {
        return lower_own_price(in, ability->parts[0], ability->parts[1]);
    }
    if (node_is(ability, "in_hand")) {
        return lower_own_price(in, condition, ability->parts[0]);
    }
    const ability_node *change =
        node_is(ability, "aura") && node_is(ability->parts[0], "self") ? ability->parts[1] : NULL;
    const ability_node *less = node_is(ability, "costs_less") ? ability->parts[0] : NULL;
    ability_node saving;
    if (change && node_is(change, "set_cost") && node_is(change->parts[0], "number")) {
        saving = *change->parts[0];
        saving.value = in->card->cost - saving.value;
        less = &saving;
    }
    if (less && !in->is_token) {
        lower_cut(in, condition, less);
    }
    return less != NULL;
}
