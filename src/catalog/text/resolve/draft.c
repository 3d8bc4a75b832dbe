#include "catalog/text/resolve/draft.h"

#include <string.h>

#include "cards/ability/notation.h"

enum { MOST_COPIED = 20000, MAYBE_MODIFIER = SORT_MODIFIER | PART_OPTIONAL };

#define PLACEHOLDER(word, word_sort, text, ...)                                                    \
    {                                                                                              \
        .name = (word), .sort = (word_sort), .takes = {__VA_ARGS__}, .meaning = (text)             \
    }

static const ability_word placeholders[] = {
    PLACEHOLDER("chosen", SORT_SELECTOR, "one of A: the target, or else a random one",
                SORT_SELECTOR),
    PLACEHOLDER("anyone", SORT_SELECTOR, "the object of an action whose text names none", 0),
    PLACEHOLDER("others", SORT_SELECTOR, "not the target, or else not this card", 0),
    PLACEHOLDER("pronoun", SORT_SELECTOR, "what \"it\" means", 0),
    PLACEHOLDER("pronouns", SORT_SELECTOR, "what \"them\" means", 0),
    PLACEHOLDER("newcomer", SORT_SELECTOR, "the new cards that were last made", 0),
    PLACEHOLDER("victim", SORT_SELECTOR, "whoever was last damaged or attacked", 0),
    PLACEHOLDER("member", SORT_SELECTOR, "the one whose turn it is in `each`", 0),
    PLACEHOLDER("any_card", SORT_SELECTOR, "a filter that lets all through", 0),
    PLACEHOLDER("and_adjacent", SORT_SELECTOR, "A and its neighbors", SORT_SELECTOR),
    PLACEHOLDER("made", SORT_SELECTOR, "the A/B token called C, which has D", SORT_AMOUNT,
                SORT_AMOUNT, SORT_TEXT, MAYBE_MODIFIER),
    PLACEHOLDER("own_card", SORT_SELECTOR, "the maker's token of the sort A; see named_cards.h",
                SORT_TEXT),
    PLACEHOLDER("listed", SORT_SELECTOR, "the filter whose turn it is in `for_kinds`", 0),
    PLACEHOLDER("changed", SORT_SELECTOR, "the new card A, given B", SORT_SELECTOR, SORT_MODIFIER),
    PLACEHOLDER("unboosted", SORT_AMOUNT, "damage that Spell Damage doesn't raise", SORT_AMOUNT),
    PLACEHOLDER("so_many", SORT_AMOUNT, "what \"that much\" means", 0),
    PLACEHOLDER("while_held", SORT_AMOUNT, "the progress that A made while this was in hand",
                SORT_ABILITY),
    PLACEHOLDER("plain", SORT_MODIFIER, "no change", 0),
    PLACEHOLDER("own_text", SORT_MODIFIER, "text that the maker's own token has already", 0),
    PLACEHOLDER("scaled", SORT_MODIFIER, "B, times A", SORT_AMOUNT, SORT_MODIFIER),
    PLACEHOLDER("choose", SORT_ACTION, "names A for the pronouns that follow", SORT_SELECTOR),
    PLACEHOLDER("awaited", SORT_ACTION, "a later sentence must say what is done with it", 0),
    PLACEHOLDER("keep", SORT_ACTION, "A, unless a later sentence moves the card", SORT_ACTION),
    PLACEHOLDER("each", SORT_ACTION, "B for each of A, as `member`", SORT_SELECTOR, SORT_ACTION),
    PLACEHOLDER("for_kinds", SORT_ACTION, "B for each choice of A, as `listed`", SORT_SELECTOR,
                SORT_ACTION),
    PLACEHOLDER("for_every", SORT_ACTION, "B, times A", SORT_AMOUNT, SORT_ACTION),
    PLACEHOLDER("instead", SORT_ACTION, "if A, B replaces an earlier action", SORT_CONDITION,
                SORT_ACTION),
    PLACEHOLDER("beforehand", SORT_ACTION, "B, if A held before the last action", SORT_CONDITION,
                SORT_ACTION),
    PLACEHOLDER("otherwise", SORT_ACTION, "A, if the last condition failed", SORT_ACTION),
    PLACEHOLDER("ditto", SORT_ACTION, "all the actions so far again", 0),
    PLACEHOLDER("ditto_by", SORT_ACTION, "the last of the actions B, with A for its number",
                SORT_AMOUNT, SORT_TEXT),
    PLACEHOLDER("ditto_on", SORT_ACTION, "the last action, with A for its object", SORT_SELECTOR),
};

bool is_placeholder(const ability_node *node)
{
    uintptr_t offset = (uintptr_t)node->word - (uintptr_t)placeholders;
    return offset < sizeof placeholders;
}

ability_node *draft_with_parts(draft *work, const ability_node *node, ability_node *const *parts,
                               uint32_t count)
{
    ability_node *made =
        work->is_stuck ? NULL : node_make(work->memory, node->word, node->value, parts, count);
    work->out_of_memory |= !made && !work->is_stuck;
    work->is_stuck |= !made || ++work->copied > MOST_COPIED;
    if (work->is_stuck) {
        return NULL;
    }
    made->text = node->text;
    return made;
}

ability_node *draft_copy(draft *work, const ability_node *node)
{
    ability_node *parts[NOTATION_MOST_PARTS];
    for (uint32_t i = 0; i < node->count; i++) {
        parts[i] = draft_copy(work, node->parts[i]);
    }
    return draft_with_parts(work, node, parts, node->count);
}

ability_node *draft_read(draft *work, word_sort sort, const char *line, draft_blanks blanks)
{
    ability_node *copies[COUNT_OF(blanks.nodes)];
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        copies[i] = blanks.nodes[i] ? draft_copy(work, blanks.nodes[i]) : NULL;
    }
    if (work->is_stuck) {
        return NULL;
    }
    failure why;
    why.status = OUTS_OK;
    notation_blanks given = {copies, COUNT_OF(copies), placeholders, COUNT_OF(placeholders)};
    ability_node *node = notation_read(work->memory, sort, line, given, &why);
    work->out_of_memory |= !node && why.status != OUTS_INVALID;
    work->is_stuck |= !node;
    /* A blank that the line uses twice is shared until this copy. */
    return node && strchr(line, '$') ? draft_copy(work, node) : node;
}

void draft_become(draft *work, ability_node *node, const char *line, draft_blanks blanks)
{
    const ability_node *made = draft_read(work, node->word->sort, line, blanks);
    if (made) {
        *node = *made;
    }
}

bool is_action(const ability_node *node, const char *name)
{
    return node && node->word->sort == SORT_ACTION && node_is(node, name);
}

bool is_ability(const ability_node *node, const char *name)
{
    return node && node->word->sort == SORT_ABILITY && node_is(node, name);
}

bool is_label(const ability_node *node, int32_t label)
{
    return node_is(node, "label") && node->value == label;
}

bool is_number(const ability_node *node, int32_t number)
{
    return node_is(node, "number") && node->value == number;
}

bool is_among(const ability_node *node, const char *names)
{
    const char *name = node ? node->word->name : "";
    for (const char *at = names; *at; at += *at == ' ') {
        const char *letter = name;
        while (*letter && *letter == *at) {
            letter++;
            at++;
        }
        if (!*letter && (*at == ' ' || !*at) && letter > name) {
            return true;
        }
        while (*at && *at != ' ') {
            at++;
        }
    }
    return false;
}

bool nodes_equal(const ability_node *one, const ability_node *other)
{
    bool equal = one->word == other->word && one->value == other->value &&
                 one->count == other->count &&
                 strcmp(one->text ? one->text : "", other->text ? other->text : "") == 0;
    for (uint32_t i = 0; equal && i < one->count; i++) {
        equal = nodes_equal(one->parts[i], other->parts[i]);
    }
    return equal;
}

ability_node *draft_find(const ability_node *node, const char *names)
{
    if (!node || node->word->sort == SORT_ABILITY) {
        return NULL;
    }
    ability_node *found = is_among(node, names) ? (ability_node *)node : NULL;
    for (uint32_t i = 0; !found && i < node->count; i++) {
        found = draft_find(node->parts[i], names);
    }
    return found;
}

bool has_filter(const ability_node *selector, const char *name)
{
    bool found = node_is(selector, name);
    for (uint32_t i = 0; !found && node_is(selector, "all") && i < selector->count; i++) {
        found = has_filter(selector->parts[i], name);
    }
    return found;
}

bool has_label(const ability_node *selector, int32_t label)
{
    bool found = is_label(selector, label);
    for (uint32_t i = 0; !found && node_is(selector, "all") && i < selector->count; i++) {
        found = has_label(selector->parts[i], label);
    }
    return found;
}

uint32_t then_place(const ability_node *action)
{
    const uint8_t *takes = action->word->takes;
    bool handles_cards = (takes[0] & SORT_BITS) == SORT_SELECTOR || node_is(action, "draw");
    if (action->word->sort != SORT_ACTION || !handles_cards ||
        is_among(action, "for_each with each")) {
        return 0;
    }
    uint32_t place = WORD_MOST_PARTS - 1;
    while (place > 0 && (takes[place] & SORT_BITS) != SORT_ACTION) {
        place--;
    }
    return place;
}

/* The word to which the action gives a new meaning within its part at `place`, or NULL. */
static const char *bound_within(const ability_node *node, uint32_t place)
{
    if (node->parts[place]->word->sort != SORT_ACTION) {
        return NULL;
    }
    if (node_is(node, "for_each") || (place > 0 && place == then_place(node))) {
        return "it";
    }
    if (is_among(node, "let take_fatigue spend_corpses")) {
        return "that";
    }
    return node_is(node, "with") ? "them" : NULL;
}

bool draft_uses(const ability_node *node, const char *name)
{
    bool uses = node_is(node, name);
    for (uint32_t i = 0; !uses && node->word->sort != SORT_ABILITY && i < node->count; i++) {
        const char *bound = bound_within(node, i);
        uses = !(bound && strcmp(bound, name) == 0) && draft_uses(node->parts[i], name);
    }
    return uses;
}

void draft_substitute(draft *work, ability_node *node, const char *name,
                      const ability_node *replacement)
{
    if (node_is(node, name)) {
        const ability_node *copy = draft_copy(work, replacement);
        *node = copy ? *copy : *node;
        return;
    }
    for (uint32_t i = 0; node->word->sort != SORT_ABILITY && i < node->count; i++) {
        const char *bound = bound_within(node, i);
        if (bound && draft_find(replacement, bound) && draft_find(node->parts[i], name)) {
            work->is_stuck = true;
        }
        draft_substitute(work, node->parts[i], name, replacement);
    }
}

void draft_add_then(draft *work, ability_node *action, const ability_node *more)
{
    uint32_t place = then_place(action);
    ability_node *parts[WORD_MOST_PARTS];
    for (uint32_t i = 0; i < place; i++) {
        parts[i] =
            i < action->count ? action->parts[i] : draft_read(work, SORT_AMOUNT, "1", BLANKS(NULL));
    }
    parts[place] = draft_read(work, SORT_ACTION, "$1; $2", BLANKS(node_part(action, place), more));
    work->is_stuck |= place == 0;
    const ability_node *longer = draft_with_parts(work, action, parts, place + 1);
    *action = longer ? *longer : *action;
}

void draft_visit(draft *work, ability_node *node, void (*visit)(draft *, ability_node *))
{
    if (node->word->sort == SORT_ABILITY) {
        return;
    }
    for (uint32_t i = 0; i < node->count; i++) {
        draft_visit(work, node->parts[i], visit);
    }
    if (!work->is_stuck) {
        visit(work, node);
    }
}
