#include "cards/ability/tree.h"

#include <string.h>

const ability_word *word_find(word_sort sort, const char *name, size_t length)
{
    size_t low = 0;
    size_t high = vocabulary_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const ability_word *word = vocabulary[middle];
        int order =
            word->sort != sort ? (int)word->sort - (int)sort : strncmp(word->name, name, length);
        if (order == 0 && word->name[length] == '\0') {
            return word;
        }
        if (order < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

const char *sort_name(word_sort sort)
{
    static const char *const names[] = {"nothing", "ability",  "action", "amount",   "condition",
                                        "event",   "modifier", "name",   "selector", "text"};
    return names[sort];
}

bool node_is(const ability_node *node, const char *word_name)
{
    return node && strcmp(node->word->name, word_name) == 0;
}

static bool names_no_character(const ability_node *node)
{
    if (node_is(node, "keyword")) {
        return node->value == KEYWORD_DORMANT;
    }
    int32_t label = node_is(node, "label") ? node->value : LABEL_MINION;
    return label == LABEL_WEAPON || label == LABEL_LOCATION || label == LABEL_POWER ||
           (label >= LABEL_SECRET && label <= LABEL_OBJECTIVE);
}

/* A list says where to look if one of its parts does. */
static uint32_t selector_range(const ability_node *node)
{
    uint32_t in_any = 0;
    for (uint32_t i = 0; i < node->count; i++) {
        in_any |= node->parts[i]->traits;
    }
    if (node_is(node, "all") || node_is(node, "either")) {
        return in_any & (TRAIT_SOURCE | TRAIT_NOT_CHARACTER);
    }
    return names_no_character(node) ? TRAIT_NOT_CHARACTER : 0;
}

ability_node *node_make(arena *memory, const ability_word *word, int32_t value,
                        ability_node *const *parts, uint32_t count)
{
    ability_node *node = arena_take(memory, sizeof *node + count * sizeof(void *));
    if (!node) {
        return NULL;
    }
    *node = (ability_node){.word = word,
                           .parts = (ability_node **)(node + 1),
                           .count = count,
                           .traits = word->traits,
                           .value = value};
    for (uint32_t i = 0; i < count; i++) {
        node->parts[i] = parts[i];
        node->traits |= parts[i]->traits & TRAITS_INHERITED;
    }
    if (word->sort == SORT_SELECTOR) {
        node->traits |= selector_range(node);
    }
    return node;
}

bool comparison_holds(int32_t kind, int32_t left, int32_t right)
{
    switch (kind) {
    case COMPARE_EQUAL:
        return left == right;
    case COMPARE_UNEQUAL:
        return left != right;
    case COMPARE_AT_MOST:
        return left <= right;
    case COMPARE_AT_LEAST:
        return left >= right;
    case COMPARE_BELOW:
        return left < right;
    default:
        return left > right;
    }
}

board_status tree_status(const ability_node *tree)
{
    if (tree->traits & TRAIT_UNKNOWN) {
        return BOARD_UNMODELLED;
    }
    return tree->traits & TRAIT_LEFT_OUT ? BOARD_PARTIAL : BOARD_FULL;
}

const char *board_status_name(board_status status)
{
    static const char *const names[] = {"unmodelled", "partial", "full"};
    return names[status];
}

uint32_t node_keywords(const ability_node *modifier)
{
    uint32_t keywords = node_is(modifier, "keyword") ? (uint32_t)modifier->value : 0;
    for (uint32_t i = 0; node_is(modifier, "all") && i < modifier->count; i++) {
        keywords |= node_keywords(modifier->parts[i]);
    }
    return keywords;
}
