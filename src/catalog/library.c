#include "catalog/library_state.h"

#include <stdlib.h>
#include <string.h>

#include "catalog/card_record.h"
#include "catalog/card_table.h"

enum { BUCKETS = 1 << 13 };

/* Four letters at a time; the last four may overlap those before. */
static uint32_t name_bucket(const char *key, size_t length)
{
    uint32_t hash = (uint8_t)key[0];
    for (size_t done = 0; length >= 4 && done < length; done += 4) {
        uint32_t letters = 0;
        memcpy(&letters, key + (done + 4 < length ? done : length - 4), 4);
        hash = (hash ^ (hash >> 15) ^ letters) * 2654435761U;
    }
    return (hash ^ (hash >> 16)) % BUCKETS;
}

size_t library_add_link(card_library *cards, const char *id, const char *name, uint32_t dbf_id,
                        name_key *key)
{
    size_t length = name_fold(name, key);
    uint32_t *by_name = &cards->name_buckets[name_bucket(key->letters, length)];
    uint32_t *by_dbf_id = &cards->dbf_id_buckets[dbf_id % BUCKETS];
    cards->links[cards->count++] = (card_link){id, *by_name, *by_dbf_id};
    *by_name = cards->count;
    *by_dbf_id = cards->count;
    return length;
}

/* Moves `*cell` on to the name. */
static uint32_t read_dbf_id(const char **cell)
{
    uint32_t dbf_id = 0;
    for (; **cell; ++*cell) {
        dbf_id = dbf_id * 10 + (uint32_t)(**cell - '0');
    }
    ++*cell;
    return dbf_id;
}

static bool add_built_in(card_library *cards)
{
    size_t key_bytes = 1;
    for (const char *row = card_table_next(NULL); row; row = card_table_next(row)) {
        name_key key;
        const char *cell = card_table_cell(row, COLUMN_DBF_ID);
        uint32_t dbf_id = read_dbf_id(&cell);
        key_bytes += library_add_link(cards, row, cell, dbf_id, &key) + 1;
    }
    cards->built_in_count = cards->count;
    cards->keys = malloc(key_bytes);
    return cards->keys != NULL;
}

const listing *library_listing(const card_library *cards, uint32_t index)
{
    library_cache *cache = cards->cache;
    card_cache *cached = &cache->cards[index];
    if (atomic_load_explicit(&cached->has_listing, memory_order_acquire)) {
        return &cached->listed;
    }
    const char *name = card_table_cell(cards->links[index].id, COLUMN_DBF_ID);
    uint32_t dbf_id = read_dbf_id(&name);
    const char *set = card_table_cell(name, COLUMN_SET - COLUMN_NAME);
    name_key key;
    size_t size = name_fold(name, &key) + 1;
    lock_take(&cache->facts_guard);
    if (!atomic_load_explicit(&cached->has_listing, memory_order_relaxed)) {
        cached->listed = (listing){
            .name = {name, memcpy(cache->next_key, key.letters, size), dbf_id},
            .set = set,
            .collectible = *card_table_cell(set, COLUMN_COLLECTIBLE - COLUMN_SET) != '\0'};
        cache->next_key += size;
        atomic_store_explicit(&cached->has_listing, true, memory_order_release);
    }
    lock_release(&cache->facts_guard);
    return &cached->listed;
}

const char *library_name(const card_library *cards, uint32_t index)
{
    return index < cards->built_in_count ? card_table_cell(cards->links[index].id, COLUMN_NAME)
                                         : library_listing(cards, index)->name.name;
}

const char *library_set(const card_library *cards, uint32_t index)
{
    return index < cards->built_in_count ? card_table_cell(cards->links[index].id, COLUMN_SET)
                                         : library_listing(cards, index)->set;
}

static uint32_t find_for_source(void *cards, const char *reference)
{
    return library_find_reference(cards, reference);
}

static const board_card *card_for_source(void *cards, uint32_t index)
{
    /* A stand-in belongs to its request, and can't be made again from its index. */
    return index < library_count(cards) ? library_card(cards, index) : &blank_card;
}

static bool fill(card_library *cards, failure *why)
{
    size_t from_file = json_array_size(cards->file);
    cards->source = (card_source){cards, find_for_source, card_for_source};
    cards->links = malloc((card_table_most_rows() + from_file) * sizeof *cards->links);
    cards->name_buckets = calloc(BUCKETS, sizeof(uint32_t));
    cards->dbf_id_buckets = calloc(BUCKETS, sizeof(uint32_t));
    if (!cards->links || !cards->name_buckets || !cards->dbf_id_buckets || !add_built_in(cards)) {
        return fail_memory(why);
    }
    cards->cache =
        calloc(1, sizeof *cards->cache + (cards->count + from_file) * sizeof(card_cache));
    if (!cards->cache) {
        return fail_memory(why);
    }
    lock_init(&cards->cache->facts_guard);
    lock_init(&cards->cache->cards_guard);
    cards->cache->next_key = cards->keys;
    return library_add_file(cards, why) &&
           card_entries_read(card_entries_built_in(), &cards->entries, why);
}

card_library *library_new(json_t *file, failure *why)
{
    card_library *cards = calloc(1, sizeof *cards);
    if (!cards) {
        (void)fail_memory(why);
        return NULL;
    }
    cards->file = json_incref(file);
    if (!fill(cards, why)) {
        library_free(cards);
        return NULL;
    }
    return cards;
}

void library_free(card_library *cards)
{
    if (!cards) {
        return;
    }
    if (cards->cache) {
        lock_clear(&cards->cache->facts_guard);
        lock_clear(&cards->cache->cards_guard);
        arena_clear(&cards->cache->memory);
        free(cards->cache);
    }
    free(cards->entries.items);
    free(cards->dbf_id_buckets);
    free(cards->name_buckets);
    free(cards->links);
    free(cards->keys);
    arena_clear(&cards->memory);
    json_decref(cards->file);
    free(cards);
}

const char *library_build(void)
{
    return card_table_build();
}

const card_source *library_source(const card_library *cards)
{
    return &cards->source;
}

uint32_t library_count(const card_library *cards)
{
    return cards->count;
}

const json_t *library_record(const card_library *cards, uint32_t index)
{
    return index < cards->built_in_count ? NULL : cards->records[index - cards->built_in_count];
}

const char *library_text(const card_library *cards, uint32_t index)
{
    return record_string(library_record(cards, index), "text");
}

static uint32_t find_dbf_id_below(const card_library *cards, uint32_t dbf_id, uint32_t end)
{
    uint32_t link = cards->dbf_id_buckets[dbf_id % BUCKETS];
    while (link > end || (link > 0 && library_listing(cards, link - 1)->name.value != dbf_id)) {
        link = cards->links[link - 1].next_by_dbf_id;
    }
    return link > 0 ? link - 1 : CARD_NOT_FOUND;
}

uint32_t library_find_dbf_id(const card_library *cards, uint32_t dbf_id)
{
    return find_dbf_id_below(cards, dbf_id, cards->count);
}

/* The first index from `low` up to `high` whose id is not before `id`. */
static uint32_t first_from(const card_library *cards, uint32_t low, uint32_t high, const char *id)
{
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (card_id_compare(cards->links[middle].id, id, SIZE_MAX) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static uint32_t find_id_among(const card_library *cards, uint32_t low, uint32_t high,
                              const char *id)
{
    uint32_t found = CARD_NOT_FOUND;
    for (uint32_t i = first_from(cards, low, high, id);
         i < high && card_id_compare(cards->links[i].id, id, SIZE_MAX) == 0; i++) {
        found = found == CARD_NOT_FOUND || strcmp(cards->links[i].id, id) == 0 ? i : found;
    }
    return found;
}

uint32_t library_find_id(const card_library *cards, const char *id)
{
    uint32_t found = find_id_among(cards, cards->built_in_count, cards->count, id);
    return found != CARD_NOT_FOUND ? found : find_id_among(cards, 0, cards->built_in_count, id);
}

uint32_t library_with_id_prefix(const card_library *cards, const char *prefix, uint32_t *found,
                                uint32_t most)
{
    const uint32_t parts[2][2] = {{cards->built_in_count, cards->count},
                                  {0, cards->built_in_count}};
    size_t length = strlen(prefix);
    uint32_t count = 0;
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        uint32_t end = parts[part][1];
        for (uint32_t i = first_from(cards, parts[part][0], end, prefix);
             i < end && count < most && card_id_compare(cards->links[i].id, prefix, length) == 0;
             i++) {
            found[count] = i;
            count += !library_listing(cards, i)->overridden;
        }
    }
    return count;
}

/* The file's cards go before built-in ones, and tokens after both. Last come those of the file that
 * the built-in data leaves out, since most are of other modes of play. */
static uint64_t version_order(const card_library *cards, uint32_t index)
{
    const listing *card = library_listing(cards, index);
    bool built_in = index < cards->built_in_count;
    uint64_t rank = rank_of_set(card->set);
    uint64_t tier = built_in;
    if (!card->collectible) {
        uint32_t twin = find_dbf_id_below(cards, card->name.value, cards->built_in_count);
        tier = twin != CARD_NOT_FOUND ? 2 : 3;
        rank = rank < RANK_VANILLA ? RANK_OWN_SET : rank;
    }
    return (tier * SET_RANKS + rank) << 32 | card->name.value;
}

uint32_t library_versions(const card_library *cards, const char *name_key_letters,
                          uint32_t found[LIBRARY_MOST_VERSIONS])
{
    uint64_t orders[LIBRARY_MOST_VERSIONS];
    uint32_t count = 0;
    for (uint32_t link =
             cards->name_buckets[name_bucket(name_key_letters, strlen(name_key_letters))];
         link > 0 && count < LIBRARY_MOST_VERSIONS; link = cards->links[link - 1].next_by_name) {
        const listing *card = library_listing(cards, link - 1);
        if (card->overridden || strcmp(card->name.key, name_key_letters) != 0 ||
            (card->collectible && rank_of_set(card->set) == RANK_HERO_SKIN)) {
            continue;
        }
        uint64_t order = version_order(cards, link - 1);
        uint32_t place = count++;
        for (; place > 0 && orders[place - 1] > order; place--) {
            orders[place] = orders[place - 1];
            found[place] = found[place - 1];
        }
        orders[place] = order;
        found[place] = link - 1;
    }
    return count;
}

static void read_file_facts(const card_library *cards, const json_t *record, printed_card *facts)
{
    record_read_facts(record, facts);
    uint32_t twin = find_id_among(cards, 0, cards->built_in_count, facts->id);
    if (twin != CARD_NOT_FOUND) {
        printed_card known = {0};
        card_table_read_facts(cards->links[twin].id, &known);
        record_add_unlisted_labels(&known, facts);
        facts->power = known.power;
    }
    uint32_t power = library_find_dbf_id(cards, record_whole(record, "heroPowerDbfId"));
    facts->power = power != CARD_NOT_FOUND ? cards->links[power].id : facts->power;
}

const printed_card *library_facts(const card_library *cards, uint32_t index)
{
    card_cache *cached = &cards->cache->cards[index];
    if (atomic_load_explicit(&cached->has_facts, memory_order_acquire)) {
        return &cached->facts;
    }
    const listing *card = library_listing(cards, index);
    printed_card facts = {.id = cards->links[index].id,
                          .name = card->name.name,
                          .set = card->set,
                          .index = index,
                          .dbf_id = card->name.value,
                          .collectible = card->collectible};
    if (index < cards->built_in_count) {
        card_table_read_facts(facts.id, &facts);
    } else {
        read_file_facts(cards, library_record(cards, index), &facts);
    }
    lock_take(&cards->cache->facts_guard);
    if (!atomic_load_explicit(&cached->has_facts, memory_order_relaxed)) {
        cached->facts = facts;
        atomic_store_explicit(&cached->has_facts, true, memory_order_release);
    }
    lock_release(&cards->cache->facts_guard);
    return &cached->facts;
}
