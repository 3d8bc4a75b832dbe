/* An amount is known only to lie in a range, unless a counter of the model holds it. */
#include <string.h>

#include "catalog/lower/lowering.h"

static int32_t clamped(int64_t number)
{
    return (int32_t)(number > UNBOUNDED ? UNBOUNDED : number < -UNBOUNDED ? -UNBOUNDED : number);
}

static range spanning(range so_far, int64_t number)
{
    int32_t held = clamped(number);
    return (range){held < so_far.least ? held : so_far.least,
                   held > so_far.most ? held : so_far.most};
}

static int64_t combine(const ability_node *node, int64_t left, int64_t right)
{
    if (node_is(node, "sum")) {
        return left + right;
    }
    if (node_is(node, "product")) {
        return left * right;
    }
    if (node_is(node, "quotient")) {
        return left / (right != 0 ? right : 1);
    }
    return (left < right) == node_is(node, "min") ? left : right;
}

/* Each of these words is monotonic in each part, so its extremes lie at the corners. */
static range measure_corners(lowering *in, const ability_node *node)
{
    range left = measure(in, node->parts[0]);
    for (uint32_t i = 1; i < node->count; i++) {
        range right = measure(in, node->parts[i]);
        range both = {UNBOUNDED, -UNBOUNDED};
        for (int corner = 0; corner < 4; corner++) {
            both = spanning(both, combine(node, corner & 1 ? left.most : left.least,
                                          corner & 2 ? right.most : right.least));
        }
        left = both;
    }
    return left;
}

/* The damage on a character is written as its full Health less its Health. */
static bool is_missing_health(const ability_node *node)
{
    return node_is(node, "sum") && node->count == 2 && node_is(node->parts[0], "max_health") &&
           node_is(node->parts[1], "negative") && node_is(node->parts[1]->parts[0], "health");
}

static range measure_unseen(lowering *in, const ability_node *node)
{
    if (node->count == 0) {
        return (range){0, UNBOUNDED};
    }
    group counted = group_of(in, node->parts[0]);
    if (node_is(node, "count") && (counted.most > 0 || !counted.may)) {
        return (range){counted.present, counted.most};
    }
    return (range){0, UNBOUNDED};
}

range measure(lowering *in, const ability_node *amount)
{
    if (node_is(amount, "number")) {
        return (range){clamped(amount->value), clamped(amount->value)};
    }
    if (node_is(amount, "that")) {
        return in->bound.that;
    }
    if (node_is(amount, "opponent")) {
        return measure(in, amount->parts[0]);
    }
    if (node_is(amount, "negative")) {
        range inner = measure(in, amount->parts[0]);
        return (range){-inner.most, -inner.least};
    }
    if (word_is_among(amount, "between if")) {
        if (node_is(amount, "if")) {
            (void)test_of(in, amount->parts[0]);
        }
        range other = measure(in, amount->parts[amount->count - 1]);
        return spanning(spanning(measure(in, amount->parts[amount->count - 2]), other.least),
                        other.most);
    }
    if (word_is_among(amount, "sum product quotient min max")) {
        range found = measure_corners(in, amount);
        return is_missing_health(amount) ? (range){0, UNBOUNDED} : found;
    }
    if (word_is_among(
            amount, "herald_level costs different_types schools starting_costs count attack health "
                    "max_health cost armor hand_size deck_size memory progress "
                    "counter mana crystals overload spell_damage fatigue")) {
        return measure_unseen(in, amount);
    }
    if (!node_is(amount, "unknown") || is_slip(in, amount)) {
        not_understood(in, amount);
    }
    return (range){0, UNBOUNDED};
}

range measure_times(lowering *in, const ability_node *amount)
{
    range times = amount ? measure(in, amount) : (range){1, 1};
    return (range){times.least > 0 ? times.least : 0, times.most > 0 ? times.most : 0};
}

tally tally_of_group(lowering *in, const group *counted)
{
    const char *tag = counted->tag ? counted->tag : "";
    if (counted->vague || counted->most > 0 || counted->sure != counted->may) {
        return (tally){0};
    }
    switch (counted->may) {
    case OWN_HAND:
        return (tally){.counter = make_words(in->make, "holding:", tag)};
    case OWN_DECK:
        return (tally){.counter = make_words(in->make, "deck:", tag)};
    case PLAYED_CARDS:
        if (counted->time == LAST_TURN) {
            return (tally){.counter = make_words(in->make, "last_turn:", tag), .only_any = true};
        }
        return (tally){.counter = make_words(in->make, *tag ? "played:" : "played", tag),
                       .may_be_more = counted->time != THIS_TURN};
    case OWN_SECRETS:
        return (tally){.counter = *tag ? NULL : "secrets"};
    case OWN_WEAPON:
        /* The hero's attack may have broken it. */
        return (tally){
            .counter = *tag ? NULL : "weapon:attack", .doubt = "hero:attacks", .only_any = true};
    case ENEMY_MINIONS:
        return (tally){.counter = *tag ? NULL : "enemy:targets", .may_be_more = true};
    case OWN_MINIONS:
        /* The model's own minions never die, so one played this turn is still there. */
        tag = make_words(in->make, *tag ? tag : "minion", "&!out of reach");
        return counted->other && in->in_trigger
                   ? (tally){0}
                   : (tally){.counter = make_words(in->make, "played:", tag), .may_be_more = true};
    default:
        return (tally){0};
    }
}

tally tally_of_amount(lowering *in, const ability_node *amount)
{
    static const struct {
        const char *name;
        tally read;
    } plain[] = {{"hand_size", {.counter = "holding:"}},
                 {"deck_size", {.counter = "deck:"}},
                 {"mana", {.counter = "turn:mana"}},
                 {"crystals", {.counter = "mana_crystals", .may_be_more = true}},
                 {"overload", {.counter = "overload", .may_be_more = true}},
                 {"played", {.counter = "played"}},
                 {"corpses", {.counter = "corpses"}}};
    if (node_is(amount, "count")) {
        group counted = group_of(in, amount->parts[0]);
        return tally_of_group(in, &counted);
    }
    const char *name =
        node_is(amount, "counter") ? amount->word->names[amount->value] : amount->word->name;
    bool is_own = amount->count == 0 || (word_is_among(amount, "hand_size deck_size") &&
                                         group_of(in, amount->parts[0]).may == OWN_HERO);
    for (size_t i = 0; i < COUNT_OF(plain) && is_own && !in->for_enemy; i++) {
        if (strcmp(name, plain[i].name) == 0) {
            return plain[i].read;
        }
    }
    return (tally){0};
}
