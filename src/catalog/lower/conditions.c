/* Conditions become tests of counters. Where a position can't tell, the worse case is taken. */
#include <string.h>

#include "catalog/lower/lowering.h"

static const char UNTOLD[] = "a condition that the position can't tell";

static counter_test of_counter(const char *counter)
{
    return (counter_test){.read.counter = counter, .at_least = 1};
}

static counter_test negated(counter_test test)
{
    test.negated = !test.negated;
    test.known = test.known == MAY_HOLD       ? MAY_HOLD
                 : test.known == ALWAYS_HOLDS ? NEVER_HOLDS
                                              : ALWAYS_HOLDS;
    return test;
}

static bool has_filter_word(const ability_node *selector, const char *name)
{
    bool found = false;
    for (uint32_t i = 0; node_is(selector, "all") && i < selector->count; i++) {
        found |= node_is(selector->parts[i], name);
    }
    return found;
}

static counter_test test_any(lowering *in, const ability_node *selector)
{
    group found = group_of(in, selector);
    const ability_node *keyword_asked = find_word_among(selector, "keyword");
    /* A fallen enemy hero has ended the game, so only another target could make it so. */
    if (!found.may || (found.may == ENEMY_HERO && has_filter_word(selector, "dead"))) {
        leave_out(in, "what another target would bring");
        return (counter_test){.known = NEVER_HOLDS};
    }
    if (found.present) {
        return (counter_test){.known = ALWAYS_HOLDS};
    }
    if (found.may == ENEMY_HERO && selector->count == 2 && has_filter_word(selector, "keyword") &&
        keyword_asked->value == KEYWORD_FROZEN) {
        return of_counter("frozen");
    }
    if (found.may == OWN_HERO && selector->count == 3 && has_filter_word(selector, "attacked")) {
        return of_counter("hero:attacks");
    }
    return (counter_test){.read = tally_of_group(in, &found), .at_least = 1};
}

static counter_test test_comparison(lowering *in, const ability_node *node)
{
    range left = measure(in, node->parts[0]);
    range bound = measure(in, node->parts[1]);
    if (bound.least != bound.most) {
        return (counter_test){0};
    }
    if (left.least == left.most) {
        bool holds = comparison_holds(node->value, left.least, bound.least);
        return (counter_test){.known = holds ? ALWAYS_HOLDS : NEVER_HOLDS};
    }
    int32_t kind = node->value;
    if (bound.least == 0 && (kind == COMPARE_EQUAL || kind == COMPARE_UNEQUAL)) {
        kind = kind == COMPARE_EQUAL ? COMPARE_AT_MOST : COMPARE_ABOVE;
    }
    counter_test test = {.read = tally_of_amount(in, node->parts[0]),
                         .at_least =
                             bound.least + (kind == COMPARE_AT_MOST || kind == COMPARE_ABOVE),
                         .negated = kind == COMPARE_AT_MOST || kind == COMPARE_BELOW};
    bool tells = kind != COMPARE_EQUAL && kind != COMPARE_UNEQUAL && test.at_least >= 1 &&
                 test.at_least <= CARD_MOST_NUMBER && (!test.read.only_any || test.at_least == 1);
    return tells ? test : (counter_test){0};
}

counter_test test_of(lowering *in, const ability_node *condition)
{
    static const struct {
        const char *name;
        counter_test test;
    } plain[] = {
        {"combo", {.read.counter = "played", .at_least = 1}},
        {"outcast", {.read = {.counter = "card:outcast", .may_be_more = true}, .at_least = 1}},
        {"finale", {.read.counter = "turn:mana", .at_least = 1, .negated = true}},
        {"room", {.read.counter = "board:room", .at_least = 1}},
        {"your_turn", {.known = ALWAYS_HOLDS}},
        {"central", {.known = MAY_HOLD}},
        {"started_without_duplicates", {.known = MAY_HOLD}},
        {"quickdraw", {.known = MAY_HOLD}},
        {"no_duplicates", {.known = MAY_HOLD}},
    };
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        if (node_is(condition, plain[i].name)) {
            return in->for_enemy ? (counter_test){0} : plain[i].test;
        }
    }
    if (node_is(condition, "kindred")) {
        return of_counter(make_words(in->make, "kindred:", in->card->printed->name));
    }
    if (node_is(condition, "not")) {
        return negated(test_of(in, condition->parts[0]));
    }
    if (word_is_among(condition, "any compare")) {
        return node_is(condition, "any") ? test_any(in, condition->parts[0])
                                         : test_comparison(in, condition);
    }
    if (word_is_among(condition, "and or")) {
        for (uint32_t i = 0; i < condition->count; i++) {
            (void)test_of(in, condition->parts[i]);
        }
    } else if (!node_is(condition, "unknown") || is_slip(in, condition)) {
        not_understood(in, condition);
    }
    return (counter_test){0};
}

/* Whether the lists are the same, but for amounts of damage that are no larger in `less`. */
static bool deals_no_more(effect_list less, effect_list more)
{
    bool holds = less.count == more.count;
    for (uint32_t i = 0; holds && i < less.count; i++) {
        effect raised = less.items[i];
        effect_list item = {&raised, 1};
        if (effect_is_among(&raised, "damage attack hero:attack armor") &&
            raised.amount < more.items[i].amount) {
            raised.amount = more.items[i].amount;
        }
        holds = effects_equal(item, (effect_list){&more.items[i], 1});
    }
    return holds;
}

static bool is_no_better(effect_list worse, effect_list better)
{
    bool only_helps = !effects_may_hurt(better) && !effects_use(better, "missiles enemy:losses");
    bool is_its_worst = worse.count == 1 && worse.items[0].branch_count == 2 &&
                        effect_is_among(worse.items, "worst") &&
                        (effects_equal(worse.items[0].branches[0], better) ||
                         effects_equal(worse.items[0].branches[1], better));
    return is_its_worst || (worse.count == 0 && only_helps) || deals_no_more(worse, better);
}

effect_list lower_either(lowering *in, effect_list one, effect_list other, const char *words)
{
    if (effects_equal(one, other)) {
        return one;
    }
    leave_out(in, words);
    return is_no_better(other, one) ? other
           : is_no_better(one, other)
               ? one
               : make_fork(in->make, "worst", (effect_list[]){one, other}, 2);
}

effect_list lower_test(lowering *in, counter_test test, effect_list then, effect_list otherwise)
{
    if (test.known != MAY_HOLD) {
        return test.known == ALWAYS_HOLDS ? then : otherwise;
    }
    bool is_sure = test.read.counter && !test.read.may_be_more && !test.read.doubt;
    effect_list worse = is_sure ? NO_EFFECTS : lower_either(in, then, otherwise, UNTOLD);
    if (!test.read.counter) {
        return worse;
    }
    effect_list enough = test.negated ? otherwise : then;
    effect_list too_few = test.negated ? then : otherwise;
    if (test.read.doubt) {
        enough = make_if(in->make, test.read.doubt, 1, worse, enough);
    }
    return make_if(in->make, test.read.counter, test.at_least, enough,
                   test.read.may_be_more ? worse : too_few);
}

effect_list lower_condition(lowering *in, const ability_node *condition, effect_list then,
                            effect_list otherwise)
{
    if (node_is(condition, "not")) {
        effect_list unless = then;
        effect_list when = otherwise;
        return lower_condition(in, condition->parts[0], when, unless);
    }
    if (!word_is_among(condition, "and or")) {
        return lower_test(in, test_of(in, condition), then, otherwise);
    }
    bool needs_all = node_is(condition, "and");
    effect_list rest = needs_all ? then : otherwise;
    for (uint32_t i = condition->count; i-- > 0;) {
        rest = needs_all ? lower_condition(in, condition->parts[i], rest, otherwise)
                         : lower_condition(in, condition->parts[i], then, rest);
    }
    return rest;
}
