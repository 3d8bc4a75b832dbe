/* The cards of a HearthstoneJSON file join a library, over the built-in ones. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "catalog/card_record.h"
#include "catalog/card_table.h"
#include "catalog/library_state.h"

enum { FEWEST_TO_JUDGE_LANGUAGE = 3 };

typedef struct file_card {
    const json_t *record;
    const char *id;
    uint32_t dbf_id;
    uint32_t twin; /* the built-in card with its dbfId */
} file_card;

static int compare_file_cards(const void *left, const void *right)
{
    const file_card *first = left;
    const file_card *second = right;
    int order = card_id_compare(first->id, second->id, SIZE_MAX);
    return order != 0 ? order : (first->dbf_id > second->dbf_id) - (first->dbf_id < second->dbf_id);
}

/* A record without an id has that of the built-in card which it stands for, or else its dbfId. */
static file_card identify(card_library *cards, const json_t *record)
{
    file_card card = {record, record_string(record, "id"), record_whole(record, "dbfId"), 0};
    card.twin = library_find_dbf_id(cards, card.dbf_id);
    if (!card.id && card.twin != CARD_NOT_FOUND &&
        strcmp(library_listing(cards, card.twin)->name.name, record_string(record, "name")) == 0) {
        card.id = cards->links[card.twin].id;
    } else if (!card.id) {
        char digits[16];
        int length = snprintf(digits, sizeof digits, "%" PRIu32, card.dbf_id);
        card.id = arena_copy_string(&cards->memory, digits, (size_t)length);
    }
    return card;
}

/* Ids are the same in every language, and a patch renames only a few cards. */
static bool check_language(const card_library *cards, const file_card *read, size_t count,
                           failure *why)
{
    size_t known = 0;
    size_t renamed = 0;
    const file_card *example = NULL;
    for (size_t i = 0; i < count; i++) {
        const listing *twin =
            read[i].twin == CARD_NOT_FOUND ? NULL : library_listing(cards, read[i].twin);
        if (twin && strcmp(cards->links[read[i].twin].id, read[i].id) == 0) {
            bool differs = strcmp(twin->name.name, record_string(read[i].record, "name")) != 0;
            known++;
            renamed += differs;
            example = differs && !example ? &read[i] : example;
        }
    }
    return !example || known < FEWEST_TO_JUDGE_LANGUAGE || renamed * 2 <= known ||
           fail_invalid(why,
                        "the catalogue is in another language than English (it calls %s \"%s\"), "
                        "and only English text can be read; use the enUS file",
                        library_listing(cards, example->twin)->name.name,
                        record_string(example->record, "name"));
}

static bool add_file_cards(card_library *cards, const file_card *read, size_t count)
{
    bool marks_collectible = catalog_file_marks_collectible(cards->file);
    bool ok = true;
    for (size_t i = 0; i < count && ok; i++) {
        const json_t *record = read[i].record;
        const char *set = record_string(record, "set");
        cards->records[i] = record;
        if (read[i].twin != CARD_NOT_FOUND) {
            cards->cache->cards[read[i].twin].listed.overridden = true; /* read by identify */
        }
        const char *name = record_string(record, "name");
        card_cache *cached = &cards->cache->cards[cards->count];
        name_key key;
        size_t length = library_add_link(cards, read[i].id, name, read[i].dbf_id, &key);
        cached->listed = (listing){
            .name = {name, arena_copy_string(&cards->memory, key.letters, length), read[i].dbf_id},
            .set = set ? set : "",
            .collectible =
                !marks_collectible || json_is_true(json_object_get(record, "collectible"))};
        atomic_store(&cached->has_listing, true);
        ok = cached->listed.name.key != NULL;
    }
    return ok;
}

bool library_add_file(card_library *cards, failure *why)
{
    size_t most = json_array_size(cards->file);
    file_card *read = calloc(most + 1, sizeof *read);
    cards->records = arena_take(&cards->memory, (most + 1) * sizeof(void *));
    bool ok = read && cards->records;
    size_t count = 0;
    for (size_t i = 0; ok && i < most; i++) {
        const json_t *record = json_array_get(cards->file, i);
        if (record_string(record, "name")) {
            read[count] = identify(cards, record);
            ok = read[count++].id != NULL;
        }
    }
    if (ok) {
        qsort(read, count, sizeof *read, compare_file_cards);
    }
    ok = (ok || fail_memory(why)) && check_language(cards, read, count, why) &&
         (add_file_cards(cards, read, count) || fail_memory(why));
    free(read);
    return ok;
}
