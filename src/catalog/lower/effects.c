#include "catalog/lower/effects.h"

#include <stdlib.h>
#include <string.h>

#include "cards/counted/effect.h"

enum {
    /* Well inside a card's limits, since a few effects are added after the check. */
    MOST_EFFECTS = CARD_MOST_EFFECTS / 4,
    MOST_NESTING = CARD_MOST_NESTING / 2,
    MOST_MADE = 100000 /* for one card, the lists on the way included */
};

bool effect_maker_spend(effect_maker *make)
{
    make->too_many |= ++make->made > MOST_MADE;
    return !make->too_many;
}

static void *take(effect_maker *make, size_t size)
{
    void *taken = effect_maker_spend(make) ? arena_take(&make->memory, size) : NULL;
    make->out_of_memory |= !taken && !make->too_many;
    return taken;
}

effect_list make_effect(effect_maker *make, const char *key, effect details)
{
    effect *item = take(make, sizeof *item + details.branch_count * sizeof(effect_list));
    if (!item) {
        return NO_EFFECTS;
    }
    *item = details;
    item->rule = effect_rule_named(key);
    if (item->rule->counter) {
        item->counter = make_words(make, item->rule->counter, "");
    }
    if (details.branch_count > 0) {
        item->branches =
            memcpy(item + 1, details.branches, details.branch_count * sizeof(effect_list));
    }
    effect_list made = {item, 1};
    make->too_many |= !effects_fit(made);
    return make->too_many ? NO_EFFECTS : made;
}

effect_list make_amount(effect_maker *make, const char *key, int32_t amount)
{
    return make_effect(make, key, (effect){.amount = amount});
}

effect_list make_add(effect_maker *make, const char *name, int32_t amount)
{
    return make_effect(make, "add",
                       (effect){.counter = make_words(make, name, ""), .amount = amount});
}

effect_list make_set(effect_maker *make, const char *name, int32_t amount)
{
    return make_effect(make, "set",
                       (effect){.counter = make_words(make, name, ""), .amount = amount});
}

effect_list make_give(effect_maker *make, const char *name, int32_t count)
{
    return make_effect(make, "give",
                       (effect){.card_name = make_words(make, name, ""), .amount = count});
}

effect_list make_if(effect_maker *make, const char *name, int32_t at_least, effect_list then,
                    effect_list otherwise)
{
    if (effects_equal(then, otherwise)) {
        return then;
    }
    return make_effect(make, "if",
                       (effect){.counter = make_words(make, name, ""),
                                .amount = at_least,
                                .branches = (effect_list[]){then, otherwise},
                                .branch_count = 2});
}

effect_list make_fork(effect_maker *make, const char *key, effect_list *options, uint32_t count)
{
    bool differ = false;
    for (uint32_t i = 1; i < count; i++) {
        differ |= !effects_equal(options[0], options[i]);
    }
    return differ ? make_effect(make, key, (effect){.branches = options, .branch_count = count})
                  : options[0];
}

effect_list make_stop(effect_maker *make)
{
    return make_set(make, "turn:stopped", 1);
}

effect_list make_stop_if(effect_maker *make, const char *name, int32_t at_least)
{
    return make_if(make, name, at_least, make_stop(make), NO_EFFECTS);
}

effect_list make_both(effect_maker *make, effect_list first, effect_list second)
{
    if (first.count == 0 || second.count == 0) {
        return first.count > 0 ? first : second;
    }
    effect_list both = {.count = first.count + second.count};
    make->made += both.count;
    both.items = take(make, both.count * sizeof(effect));
    if (!both.items) {
        return NO_EFFECTS;
    }
    memcpy(both.items, first.items, first.count * sizeof(effect));
    memcpy(both.items + first.count, second.items, second.count * sizeof(effect));
    make->too_many |= !effects_fit(both);
    return make->too_many ? NO_EFFECTS : both;
}

char *make_words(effect_maker *make, const char *first, const char *second)
{
    size_t lengths[] = {strlen(first), strlen(second)};
    char *words = arena_take(&make->memory, lengths[0] + lengths[1] + 1);
    if (!words) {
        make->out_of_memory = true;
        return "";
    }
    memcpy(words, first, lengths[0] + 1);
    memcpy(words + lengths[0], second, lengths[1] + 1);
    return words;
}

static bool names_equal(const char *one, const char *other)
{
    return one && other ? strcmp(one, other) == 0 : one == other;
}

bool effects_equal(effect_list one, effect_list other)
{
    bool equal = one.count == other.count;
    for (uint32_t i = 0; equal && i < one.count; i++) {
        const effect *left = &one.items[i];
        const effect *right = &other.items[i];
        equal = left->rule == right->rule && left->amount == right->amount &&
                left->floor == right->floor && left->once == right->once &&
                left->after == right->after && left->weapon == right->weapon &&
                left->boosted == right->boosted && names_equal(left->tag, right->tag) &&
                names_equal(left->counter, right->counter) &&
                names_equal(left->card_name, right->card_name) &&
                left->branch_count == right->branch_count;
        for (uint32_t way = 0; equal && way < left->branch_count; way++) {
            equal = effects_equal(left->branches[way], right->branches[way]);
        }
    }
    return equal;
}

bool is_among_words(const char *word, const char *words)
{
    size_t length = strlen(word);
    for (const char *at = words; length > 0 && (at = strstr(at, word)) != NULL; at += length) {
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

bool effect_is_among(const effect *tested, const char *words)
{
    const effect_rule *rule = tested->rule;
    bool changes_counter = rule->value == VALUE_COUNTER && !(rule->traits & EFFECT_COMPARES);
    return is_among_words(changes_counter ? tested->counter : rule->keys[0], words);
}

/* `among` asks for an effect that is one of `words`; its opposite, for one that is none. */
static bool any_effect(effect_list effects, const char *words, bool among)
{
    for (uint32_t i = 0; i < effects.count; i++) {
        const effect *item = &effects.items[i];
        bool found = effect_is_among(item, words) == among;
        for (uint32_t way = 0; !found && way < item->branch_count; way++) {
            found = any_effect(item->branches[way], words, among);
        }
        if (found) {
            return true;
        }
    }
    return false;
}

bool effects_use(effect_list effects, const char *words)
{
    return any_effect(effects, words, true);
}

bool effects_use_only(effect_list effects, const char *words)
{
    return !any_effect(effects, words, false);
}

bool effects_may_hurt(effect_list effects)
{
    return !effects_use_only(effects, "if worst damage attack missiles mana armor discount "
                                      "hero:attack weapon:attack frozen enemy:losses");
}

static bool fits_within(effect_list effects, int32_t depth, int32_t *room)
{
    *room -= (int32_t)effects.count;
    bool fits = *room >= 0 && (depth <= MOST_NESTING || effects.count == 0);
    for (uint32_t i = 0; fits && i < effects.count; i++) {
        for (uint32_t way = 0; fits && way < effects.items[i].branch_count; way++) {
            fits = fits_within(effects.items[i].branches[way], depth + 1, room);
        }
    }
    return fits;
}

bool effects_fit(effect_list effects)
{
    int32_t room = MOST_EFFECTS;
    return fits_within(effects, 0, &room);
}

static bool copy_name(const char *from, char **to)
{
    *to = from ? strdup(from) : NULL;
    return !from || *to;
}

static bool copy_effect(const effect *from, effect *to)
{
    *to = *from;
    to->branches = from->branch_count ? calloc(from->branch_count, sizeof *to->branches) : NULL;
    to->branch_count = to->branches ? from->branch_count : 0;
    bool copied = to->branch_count == from->branch_count;
    copied &= copy_name(from->tag, &to->tag);
    copied &= copy_name(from->counter, &to->counter);
    copied &= copy_name(from->card_name, &to->card_name);
    for (uint32_t way = 0; copied && way < to->branch_count; way++) {
        copied = effects_copy(from->branches[way], &to->branches[way]);
    }
    return copied;
}

bool effects_copy(effect_list from, effect_list *to)
{
    *to = (effect_list){.items = from.count > 0 ? calloc(from.count, sizeof *to->items) : NULL};
    bool copied = to->items || from.count == 0;
    for (uint32_t i = 0; copied && i < from.count; i++) {
        copied = copy_effect(&from.items[i], &to->items[to->count++]);
    }
    return copied;
}
