/* Lowering a tree for the board: its card references are looked up, the abilities that its actions
 * grant become enchantments, and each ability word files itself where the rules will look. */
#include "cards/board/card.h"

#include <stdio.h>
#include <string.h>

#include "cards/board/events.h"

static const ability_node no_abilities = {0};

#define PLAIN_CARD(card_name, card_number, words, card_type, card_health)                          \
    const board_card card_name = {                                                                 \
        .printed =                                                                                 \
            &(const printed_card){                                                                 \
                .id = "",                                                                          \
                .name = (words),                                                                   \
                .set = "",                                                                         \
                .index = CARD_NOT_FOUND,                                                           \
                .labels = {(card_type) < LABEL_COUNT ? UINT64_C(1) << ((card_type) % 64) : 0},     \
                .health = (card_health),                                                           \
                .type = (card_type)},                                                              \
        .tree = &no_abilities,                                                                     \
        .whole = &(card_name),                                                                     \
        .number = (card_number),                                                                   \
        .status = BOARD_FULL}

PLAIN_CARD(blank_card, 0, "blank", LABEL_COUNT, 0);
PLAIN_CARD(plain_minion, 1, "a minion", LABEL_MINION, 1);
PLAIN_CARD(plain_hero, 2, "a hero", LABEL_HERO, 30);
PLAIN_CARD(plain_weapon, 3, "a weapon", LABEL_WEAPON, 1);

PLAIN_CARD(plain_location, 4, "a location", LABEL_LOCATION, 1);

enum { LARGEST_NUMBER = 30000, PART_BITS = 4, NODE_BITS = 10, LONGEST_ID = 80 };

typedef struct linker {
    arena *memory;
    const card_source *source;
    board_card *whole;
    const board_card *parts[CARD_MOST_PARTS];
    uint32_t nodes;
    bool out_of_memory;
} linker;

static void *take(arena *memory, size_t size, bool *out_of_memory)
{
    void *taken = arena_take(memory, size);
    *out_of_memory |= !taken;
    return taken;
}

void lowering_install(card_lowering *lowering, const ability_node *abilities)
{
    abilities->word->install(lowering, abilities);
}

static bool is_unknown(const ability_node *node)
{
    return node && (node->traits & TRAIT_UNKNOWN);
}

void lowering_add_trigger(card_lowering *lowering, card_trigger trigger)
{
    board_card *card = lowering->card;
    if (trigger.event == EVENT_UNKNOWN || is_unknown(trigger.subject) ||
        is_unknown(trigger.other)) {
        card->unknown |= lowering->where;
        return;
    }
    card_trigger *added = take(lowering->memory, sizeof *added, &lowering->out_of_memory);
    if (!added) {
        return;
    }
    *added = trigger;
    bool leaves_its_zone = trigger.event == EVENT_DEATH || trigger.event == EVENT_DRAW ||
                           trigger.event == EVENT_DISCARD;
    bool on_itself =
        node_is(trigger.subject, "self") && (leaves_its_zone || lowering->where == WHILE_IN_PLAY);
    added->where =
        on_itself || trigger.kind == TRIGGER_DEATHRATTLE ? WHILE_ANYWHERE : lowering->where;
    card_trigger **last = (card_trigger **)&card->triggers;
    while (*last) {
        last = (card_trigger **)&(*last)->next;
    }
    *last = added;
    card->events |= UINT64_C(1) << trigger.event;
}

void lowering_add_aura(card_lowering *lowering, card_aura aura)
{
    aura.where = aura.where ? aura.where : lowering->where;
    aura.condition = lowering->condition;
    if (is_unknown(aura.selector) || is_unknown(aura.modifier) || is_unknown(aura.amount) ||
        is_unknown(aura.condition)) {
        lowering->card->unknown |= aura.where;
        return;
    }
    card_aura *added = take(lowering->memory, sizeof *added, &lowering->out_of_memory);
    if (added) {
        *added = aura;
        added->next = lowering->card->auras;
        lowering->card->auras = added;
    }
}

static void install(linker *link, board_card *card, const ability_node *tree)
{
    card_lowering lowering = {
        .memory = link->memory, .card = card, .option = card->options, .where = WHILE_IN_PLAY};
    card->tree = tree;
    card->status = (uint8_t)tree_status(tree);
    lowering_install(&lowering, tree);
    link->out_of_memory |= lowering.out_of_memory;
}

static const board_card *make_part(linker *link, const ability_node *action)
{
    board_card *whole = link->whole;
    board_card *part = take(link->memory, sizeof *part, &link->out_of_memory);
    printed_card *printed = take(link->memory, sizeof *printed, &link->out_of_memory);
    char *id = take(link->memory, LONGEST_ID, &link->out_of_memory);
    if (link->out_of_memory || !part || !printed || !id) {
        return NULL;
    }
    link->parts[whole->part_count++] = part;
    snprintf(id, LONGEST_ID, "%s/%d", whole->printed->id, whole->part_count);
    *printed = (printed_card){.id = id,
                              .name = whole->printed->name,
                              .set = whole->printed->set,
                              .index = whole->printed->index,
                              .type = LABEL_ENCHANTMENT};
    printed_add(printed, LABEL_ENCHANTMENT);
    *part = (board_card){.printed = printed,
                         .whole = whole,
                         .number = whole->number + whole->part_count,
                         .ends_with_turn = action->word->traits & TRAIT_ENDS_WITH_TURN};
    install(link, part, action->parts[action->count - 1]);
    return part;
}

static ability_node *unknown_node(linker *link, word_sort sort)
{
    ability_node *node =
        node_make(link->memory, word_find(sort, "unknown", strlen("unknown")), 0, NULL, 0);
    link->out_of_memory |= !node;
    return node;
}

static ability_node *link_node(linker *link, const ability_node *original)
{
    ability_node *node =
        node_make(link->memory, original->word, original->value, original->parts, original->count);
    link->out_of_memory |= !node;
    for (uint32_t i = 0; node && i < node->count && !link->out_of_memory; i++) {
        node->parts[i] = link_node(link, original->parts[i]);
        node->traits |= node->parts[i] ? node->parts[i]->traits & TRAITS_INHERITED : 0;
    }
    if (!node || link->out_of_memory) {
        return NULL;
    }
    bool grants = node->word->sort == SORT_ACTION && original->count > 0 &&
                  original->parts[original->count - 1]->word->sort == SORT_ABILITY;
    bool is_reference = node->word->sort == SORT_SELECTOR && node_is(node, "card");
    if (is_reference) {
        node->value = (int32_t)link->source->find(link->source->context, original->text);
    }
    bool is_too_large =
        node_is(node, "number") && (node->value > LARGEST_NUMBER || node->value < -LARGEST_NUMBER);
    if ((is_reference && (uint32_t)node->value == CARD_NOT_FOUND) || is_too_large ||
        (grants && link->whole->part_count == CARD_MOST_PARTS)) {
        node = unknown_node(link, node->word->sort);
    } else if (grants) {
        node->granted = make_part(link, node);
    }
    if (node) {
        node->text = original->text
                         ? arena_copy_string(link->memory, original->text, strlen(original->text))
                         : NULL;
        link->out_of_memory |= original->text && !node->text;
        node->owner = link->whole->printed;
        node->number = ((link->whole->printed->index + 1) << NODE_BITS) + link->nodes++;
    }
    return node;
}

static uint32_t count_nodes(const ability_node *tree)
{
    uint32_t count = 1;
    for (uint32_t i = 0; i < tree->count; i++) {
        count += count_nodes(tree->parts[i]);
    }
    return count;
}

const board_card *board_card_lower(arena *memory, const printed_card *printed,
                                   const ability_node *tree, const card_source *source)
{
    linker link = {.memory = memory, .source = source};
    board_card *card = link.whole = take(memory, sizeof *card, &link.out_of_memory);
    if (!card) {
        return NULL;
    }
    *card = (board_card){
        .printed = printed, .whole = card, .number = (printed->index + 1) << PART_BITS};
    const ability_node *linked = count_nodes(tree) > CARD_MOST_NODES
                                     ? unknown_node(&link, SORT_ABILITY)
                                     : link_node(&link, tree);
    const board_card **parts =
        take(memory, sizeof(void *) * (card->part_count + 1U), &link.out_of_memory);
    if (!linked || !parts || link.out_of_memory) {
        return NULL;
    }
    card->parts = memcpy(parts, link.parts, sizeof(void *) * card->part_count);
    install(&link, card, linked);
    /* Where the text was not followed, the catalogue's word on keywords is the best that there is.
     */
    card->keywords |= card->unknown ? printed->keywords & ~(uint32_t)KEYWORD_DORMANT : 0;
    return link.out_of_memory ? NULL : card;
}
