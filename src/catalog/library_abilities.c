/* Where a card's abilities come from: its entry of card data if it has one for its wording, and
 * otherwise the grammar, which was run ahead of time for the built-in cards. */
#include <string.h>
#include <strings.h>

#include "cards/ability/notation.h"
#include "catalog/card_record.h"
#include "catalog/card_table.h"
#include "catalog/library_state.h"
#include "catalog/text/wording.h"

uint32_t library_wording(const card_library *cards, uint32_t index)
{
    return index < cards->built_in_count ? card_table_wording(cards->links[index].id)
                                         : wording_hash(library_text(cards, index));
}

const card_entry *library_entry(const card_library *cards, uint32_t index)
{
    return card_entries_find(&cards->entries, library_facts(cards, index),
                             library_wording(cards, index));
}

static uint32_t facts_of_each(const card_library *cards, const uint32_t *indexes, uint32_t count,
                              const printed_card **found, uint32_t most)
{
    count = count < most ? count : most;
    for (uint32_t i = 0; i < count; i++) {
        found[i] = library_facts(cards, indexes[i]);
    }
    return count;
}

static uint32_t named(void *cards, const char *name, const printed_card **found, uint32_t most)
{
    name_key key;
    uint32_t indexes[LIBRARY_MOST_VERSIONS];
    name_fold(name, &key);
    return facts_of_each(cards, indexes, library_versions(cards, key.letters, indexes), found,
                         most);
}

static uint32_t with_id_prefix(void *cards, const char *prefix, const printed_card **found,
                               uint32_t most)
{
    uint32_t indexes[LIBRARY_MOST_VERSIONS];
    uint32_t count = library_with_id_prefix(cards, prefix, indexes, LIBRARY_MOST_VERSIONS);
    return facts_of_each(cards, indexes, count, found, most);
}

static uint32_t with_stats(void *context, int32_t attack, int32_t health,
                           const printed_card **found, uint32_t most)
{
    const card_library *cards = context;
    uint32_t count = 0;
    for (uint32_t index = cards->count; index-- > 0 && count < most;) {
        const printed_card *facts = library_facts(cards, index);
        bool has_stats = facts->type == LABEL_MINION || facts->type == LABEL_WEAPON;
        if (has_stats && facts->attack == attack && facts->health == health &&
            !library_listing(cards, index)->overridden) {
            found[count++] = facts;
        }
    }
    return count;
}

static ability_node *read_line(arena *memory, const char *line)
{
    return notation_read(memory, SORT_ABILITY, line, (notation_blanks){0}, &(failure){0});
}

/* Whether an enchantment's text, such as "+2/+2 and Taunt.", speaks only of what a position says
 * anyway: numbers, and the keywords that it lists. */
static bool tells_only_numbers(const char *card_text)
{
    static const char *const words[] = {
        "a",         "and",    "attack",    "changed",    "charge",  "cost",      "costs",
        "decreased", "divine", "doubled",   "durability", "elusive", "has",       "have",
        "health",    "hero",   "increased", "is",         "less",    "lifesteal", "minion",
        "more",      "now",    "poisonous", "reborn",     "reduced", "rush",      "set",
        "shield",    "stats",  "stealth",   "stealthed",  "swapped", "taunt",     "this",
        "to",        "turn",   "windfury",  "by",         "extra",   "bonus",     "your",
        "your",      NULL};
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    wording normal;
    wording_of(card_text, &normal);
    const char *at = normal.bytes + strcspn(normal.bytes, letters);
    for (size_t length = 0; *at; at += length + strcspn(at + length, letters)) {
        length = strspn(at, letters);
        if (name_place(words, at, (uint32_t)length) < 0) {
            /* The rest names the card that gave it. */
            return at > normal.bytes && length == 4 && strncasecmp(at, "from", 4) == 0;
        }
    }
    return normal.bytes[0] != '\0';
}

/* Read as a card, "Deal 2 damage" is something to play, which an enchantment never is. */
static bool suits_an_enchantment(const ability_node *tree)
{
    bool suits = !node_is(tree, "all") || tree->count > 0;
    for (uint32_t i = 0; node_is(tree, "all") && i < tree->count; i++) {
        suits = suits && suits_an_enchantment(tree->parts[i]);
    }
    return suits && !node_is(tree, "play") && !node_is(tree, "target") &&
           !node_is(tree, "battlecry") && !node_is(tree, "costs_less") &&
           !(tree->traits & TRAIT_UNKNOWN);
}

card_oracle library_oracle(const card_library *cards)
{
    return (card_oracle){cards->source.context, named, with_id_prefix, with_stats};
}

const grammar *library_grammar(const card_library *cards)
{
    library_cache *cache = cards->cache;
    lock_take(&cache->cards_guard);
    cache->rules = cache->rules ? cache->rules : grammar_make(&cache->memory);
    const grammar *rules = cache->rules;
    lock_release(&cache->cards_guard);
    return rules;
}

ability_node *library_parsed_tree(const card_library *cards, uint32_t index, arena *memory)
{
    if (index < cards->built_in_count) {
        return read_line(memory, card_table_cell(cards->links[index].id, COLUMN_TREE));
    }
    const printed_card *facts = library_facts(cards, index);
    const char *card_text = library_text(cards, index);
    bool is_enchantment = facts->type == LABEL_ENCHANTMENT;
    if (facts->type == LABEL_COUNT || (is_enchantment && tells_only_numbers(card_text))) {
        return read_line(memory, is_enchantment ? "" : "unknown");
    }
    const grammar *rules = library_grammar(cards);
    card_oracle oracle = library_oracle(cards);
    ability_node *tree = rules ? grammar_read(rules, memory, facts, card_text, &oracle) : NULL;
    return tree && is_enchantment && !suits_an_enchantment(tree) ? read_line(memory, "unknown")
                                                                 : tree;
}

static bool is_empty(const ability_node *tree)
{
    return node_is(tree, "all") && tree->count == 0;
}

/* An enchantment's id is its maker's with a letter or two more, as EX1_145o is Preparation's. */
static uint32_t maker_of(const card_library *cards, uint32_t enchantment)
{
    const char *whole = cards->links[enchantment].id;
    char id[CATALOG_LONGEST_NAME + 1];
    size_t length = strlen(whole);
    while (length > 0 && whole[length - 1] >= '0' && whole[length - 1] <= '9') {
        length--;
    }
    if (length < 2 || (whole[length - 1] != 'e' && whole[length - 1] != 'o')) {
        return CARD_NOT_FOUND;
    }
    memcpy(id, whole, length - 1);
    id[length - 1] = '\0';
    uint32_t maker = library_find_id(cards, id);
    return maker != CARD_NOT_FOUND && library_facts(cards, maker)->type != LABEL_ENCHANTMENT
               ? maker
               : CARD_NOT_FOUND;
}

/* Whether no other enchantment of this maker does more than change numbers. Those with the same
 * text are one, which the game puts both on a player and on the cards that it affects. */
static bool is_sole_ability(const card_library *cards, uint32_t maker, uint32_t enchantment,
                            arena *scratch)
{
    uint32_t others[LIBRARY_MOST_VERSIONS];
    uint32_t count =
        library_with_id_prefix(cards, cards->links[maker].id, others, LIBRARY_MOST_VERSIONS);
    for (uint32_t i = 0; i < count; i++) {
        if (library_wording(cards, others[i]) != library_wording(cards, enchantment) &&
            library_facts(cards, others[i])->type == LABEL_ENCHANTMENT &&
            maker_of(cards, others[i]) == maker &&
            !is_empty(library_parsed_tree(cards, others[i], scratch))) {
            return false;
        }
    }
    return true;
}

static bool uses_word(const ability_node *node, const char *word_name)
{
    bool uses = node_is(node, word_name);
    for (uint32_t i = 0; i < node->count && !uses; i++) {
        uses = uses_word(node->parts[i], word_name);
    }
    return uses;
}

/* An enchantment's text is often vague, so a maker that is fully modelled is the better witness.
 * Returns the part that the enchantment is, or else NULL, and may then replace the tree. */
static const board_card *ask_the_maker(const card_library *cards, uint32_t index,
                                       ability_node **tree, arena *scratch)
{
    uint32_t maker = maker_of(cards, index);
    const board_card *made_by = maker != CARD_NOT_FOUND ? library_card(cards, maker) : NULL;
    /* What the maker leaves to a later turn is just what its enchantment does in that turn, and the
     * game puts what works on an opponent's hand on that opponent. */
    if (!made_by || made_by->status != BOARD_FULL || uses_word(made_by->tree, "later") ||
        uses_word(made_by->tree, "attach") || uses_word(made_by->tree, "enemy_hand")) {
        return NULL;
    }
    /* With no part to be, it shows an aura that is in force anyway, or gives numbers or keywords.
     */
    if (made_by->part_count == 0 && !node_is(*tree, "keyword")) {
        *tree = read_line(scratch, "");
    }
    return made_by->part_count == 1 && is_sole_ability(cards, maker, index, scratch)
               ? made_by->parts[0]
               : NULL;
}

static const board_card *make_card(const card_library *cards, uint32_t index, arena *scratch)
{
    const printed_card *facts = library_facts(cards, index);
    const card_entry *entry = library_entry(cards, index);
    ability_node *tree = entry ? card_entry_tree(entry, scratch, &(failure){0})
                               : library_parsed_tree(cards, index, scratch);
    tree = tree ? tree : read_line(scratch, "unknown");
    const board_card *made = NULL;
    if (tree && !entry && facts->type == LABEL_ENCHANTMENT && !is_empty(tree)) {
        made = ask_the_maker(cards, index, &tree, scratch);
    }
    library_cache *cache = cards->cache;
    lock_take(&cache->cards_guard);
    const board_card *earlier =
        atomic_load_explicit(&cache->cards[index].card, memory_order_relaxed);
    made = earlier ? earlier : made;
    if (!made && tree) {
        made = board_card_lower(&cache->memory, facts, tree, &cards->source);
    }
    atomic_store_explicit(&cache->cards[index].card, made, memory_order_release);
    lock_release(&cache->cards_guard);
    return made;
}

const board_card *library_card(const card_library *cards, uint32_t index)
{
    const board_card *made =
        atomic_load_explicit(&cards->cache->cards[index].card, memory_order_acquire);
    if (!made) {
        arena scratch = {0};
        made = make_card(cards, index, &scratch);
        arena_clear(&scratch);
    }
    return made;
}

const board_card *library_stand_in(const card_library *cards, arena *memory, const char *id,
                                   card_label type, uint32_t serial)
{
    printed_card *facts = arena_take(memory, sizeof *facts);
    const char *name = arena_copy_string(memory, id, strlen(id));
    const ability_node *tree = read_line(memory, "unknown");
    if (!facts || !name || !tree) {
        return NULL;
    }
    *facts = (printed_card){
        .id = name, .name = name, .set = "", .index = cards->count + serial, .type = (uint8_t)type};
    name_is_number(id, &facts->dbf_id);
    if (type != LABEL_COUNT) {
        printed_add(facts, type);
    }
    return board_card_lower(memory, facts, tree, &cards->source);
}
