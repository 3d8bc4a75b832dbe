/* The engine's part in keeping the card data. The scripts beside it call it.
 *
 *     card_tool table FILE BUILD SETS   prints data/hearthstone.tsv for the cards of FILE
 *     card_tool show [FILE]             prints a line of JSON for each name or id on its input
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cards/ability/notation.h"
#include "catalog/card_record.h"
#include "catalog/card_table.h"
#include "catalog/library_state.h"
#include "catalog/text/wording.h"

static card_library *open_library(const char *path, failure *why)
{
    if (!path) {
        return library_new(NULL, why);
    }
    FILE *stream = fopen(path, "rb");
    text bytes = {0};
    char *room = stream ? text_reserve(&bytes, CATALOG_MOST_BYTES + 1) : NULL;
    json_t *file = NULL;
    if (room) {
        file = catalog_file_read(room, fread(room, 1, CATALOG_MOST_BYTES + 1, stream), why);
    } else {
        (void)fail_invalid(why, "can't read %s", path);
    }
    card_library *cards = file ? library_new(file, why) : NULL;
    if (stream) {
        fclose(stream);
    }
    json_decref(file);
    text_clear(&bytes);
    return cards;
}

static bool print_table(const card_library *cards, const char *build, const char *standard,
                        failure *why)
{
    if (library_class_power(cards, LABEL_MAGE, false) - cards->built_in_count >=
        cards->count - cards->built_in_count) {
        return fail_invalid(why, "the file has no hero powers; it must be the full cards.json");
    }
    text table = {0};
    card_table_write_heading(build, standard, &table);
    for (uint32_t index = cards->built_in_count; index < cards->count && !table.failed; index++) {
        arena memory = {0};
        /* The file alone gives the facts, so that nothing of the old table lives on. */
        printed_card facts = *library_facts(cards, index);
        memset(facts.labels, 0, sizeof facts.labels);
        record_read_facts(library_record(cards, index), &facts);
        const ability_node *tree = library_parsed_tree(cards, index, &memory);
        if (tree) {
            card_table_write_row(&facts, library_wording(cards, index), tree, &table);
        }
        table.failed |= !tree;
        arena_clear(&memory);
    }
    bool ok = !table.failed || fail_memory(why);
    fputs(ok ? text_string(&table) : "", stdout);
    text_clear(&table);
    return ok;
}

static void add_phrases(const ability_node *node, json_t *phrases)
{
    if (node_is(node, "unknown")) {
        json_array_append_new(phrases, json_string(node->text ? node->text : ""));
    }
    for (uint32_t i = 0; i < node->count; i++) {
        add_phrases(node->parts[i], phrases);
    }
}

static json_t *describe(const card_library *cards, uint32_t index)
{
    const printed_card *facts = library_facts(cards, index);
    const board_card *card = library_card(cards, index);
    if (!card) {
        return NULL;
    }
    text tree = {0};
    text labels = {0};
    wording normal;
    char hash[16];
    json_t *phrases = json_array();
    notation_write(card->tree, true, &tree);
    card_table_write_labels(facts, &labels);
    wording_of(library_text(cards, index), &normal);
    snprintf(hash, sizeof hash, "%08" PRIx32, library_wording(cards, index));
    add_phrases(card->tree, phrases);
    json_t *row =
        json_pack("{ss sI ss ss sb s[iii] ss ss ss ss ss sb so sb sb}", "id", facts->id, "dbfId",
                  (json_int_t)facts->dbf_id, "name", facts->name, "set", facts->set, "standard",
                  library_in_standard(cards, facts), "numbers", facts->cost, facts->attack,
                  facts->health, "labels", text_string(&labels), "wording", normal.bytes, "hash",
                  hash, "tree", text_string(&tree), "status", board_status_name(card->status),
                  "entry", library_entry(cards, index) != NULL, "unknown", phrases, "collectible",
                  facts->collectible, "in_file", library_record(cards, index) != NULL);
    text_clear(&labels);
    text_clear(&tree);
    return row;
}

static void print_card(const card_library *cards, uint32_t index)
{
    json_t *row = index != CARD_NOT_FOUND ? describe(cards, index) : NULL;
    json_dumpf(row ? row : json_null(), stdout, JSON_ENCODE_ANY);
    putchar('\n');
    json_decref(row);
}

/* The lines "standard" and "wild" stand for those formats' cards. */
static void show(const card_library *cards)
{
    char line[NAME_KEY_SIZE];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strcmp(line, "standard") != 0 && strcmp(line, "wild") != 0) {
            print_card(cards, library_find_exactly(cards, line,
                                                   (card_preference){.types = TYPES_IN_HAND}));
            continue;
        }
        card_list pool = library_format_pool(cards, line[0] == 'w');
        for (uint32_t i = 0; i < pool.count; i++) {
            print_card(cards, pool.cards[i]->index);
        }
    }
}

int main(int argc, char **argv)
{
    bool makes_table = argc == 5 && strcmp(argv[1], "table") == 0;
    if (!makes_table && ((argc != 2 && argc != 3) || strcmp(argv[1], "show") != 0)) {
        fputs("usage: card_tool table FILE BUILD SETS | card_tool show [FILE]\n", stderr);
        return 2;
    }
    failure why;
    card_library *cards = open_library(argv[2], &why);
    bool ok = cards && (!makes_table || print_table(cards, argv[3], argv[4], &why));
    if (!ok) {
        fprintf(stderr, "card_tool: %s\n", why.message);
    } else if (!makes_table) {
        show(cards);
    }
    library_free(cards);
    return ok && fflush(stdout) == 0 ? 0 : 1;
}
