/* Plays the scenarios of tests/scenarios, and holds each entry of data/cards to them: with any one
 * of its abilities made to do nothing, some scenario of that card must fail.
 *
 * Arguments name the cards, or the files ("TITANS.txt"), to run; without any, all are. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "cards/ability/notation.h"
#include "catalog/library_state.h"
#include "request/cards/engine_catalog.h"
#include "support/scenario.h"
#include "support/testing.h"

enum { MOST_SCENARIOS = 20000, MOST_ABILITIES = 64 };

typedef struct filed_scenario {
    scenario test;
    const card_entry *entry; /* NULL for a card that the grammar reads */
    const char *file;
    const char *subject;
    uint32_t line;
} filed_scenario;

static struct {
    char **names;
    outs_engine *engine;
    const card_library *cards;
    arena memory;
    filed_scenario *scenarios;
    size_t count;
    size_t faults;
} suite;

static bool is_asked(const char *words, size_t length)
{
    for (char **name = suite.names; *name; name++) {
        if (strlen(*name) == length && strncmp(*name, words, length) == 0) {
            return true;
        }
    }
    return !*suite.names;
}

static void complain(const filed_scenario *filed, const char *words)
{
    print_error("%s:%u: %s: %s\n", filed->file, filed->line, filed->subject, words);
    suite.faults++;
}

/* "Name #1a2b3c4d" means the entry for another build's wording. */
static bool find_subject(filed_scenario *filed)
{
    pieces named = pieces_of(&suite.memory, filed->subject, " #");
    card_preference any = {.types = TYPES_IN_HAND | 1 << LABEL_POWER};
    uint32_t versions[1 + LIBRARY_MOST_VERSIONS] = {
        library_find_exactly(suite.cards, named.items[0], any)};
    if (versions[0] == CARD_NOT_FOUND) {
        return false;
    }
    const listing *first = library_listing(suite.cards, versions[0]);
    uint32_t count = 1;
    if (strcmp(first->name.name, named.items[0]) == 0) {
        count += library_versions(suite.cards, first->name.key, versions + 1);
    }
    for (uint32_t i = 0; i < count && !filed->entry; i++) {
        const printed_card *facts = library_facts(suite.cards, versions[i]);
        uint32_t hash = named.count > 1 ? (uint32_t)strtoul(named.items[1], NULL, 16)
                                        : library_wording(suite.cards, versions[i]);
        filed->entry = card_entries_find(&suite.cards->entries, facts, hash);
        filed->test.subject = filed->entry || i == 0 ? facts : filed->test.subject;
    }
    return filed->entry || named.count == 1;
}

static void add_scenario(const char *file, uint32_t line, const char *words)
{
    pieces parts = pieces_of(&suite.memory, words, "|");
    filed_scenario filed = {.file = file, .line = line, .subject = parts.items[0]};
    if (!is_asked(file, strlen(file)) && !is_asked(filed.subject, strlen(filed.subject)) &&
        !is_asked(filed.subject, strcspn(filed.subject, "#") - 1)) {
        return;
    }
    char *moves = parts.items[parts.count - 1];
    char *arrow = strstr(moves, "=>");
    if (parts.count < 2 || parts.count > 3 || !arrow || !arrow[2]) {
        complain(&filed, "a scenario is written `Card | setup | moves => promises`");
        return;
    }
    *arrow = '\0';
    filed.test = (scenario){.engine = suite.engine,
                            .cards = suite.cards,
                            .setup = parts.count == 3 ? parts.items[1] : "",
                            .moves = moves,
                            .promises = arrow + 2,
                            .memory = &suite.memory};
    if (!find_subject(&filed)) {
        complain(&filed, "there is no such card, or no entry with that hash");
        return;
    }
    assert_true(suite.count < MOST_SCENARIOS);
    suite.scenarios[suite.count++] = filed;
}

/* An indented line goes on with the one before. */
static void read_file(const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    const char *file = arena_copy_string(&suite.memory, name, strlen(name));
    FILE *stream = fopen(path, "r");
    assert_non_null(stream);
    text words = {0};
    char line[1000];
    uint32_t first = 0;
    for (uint32_t number = 1, more = true; more; number++) {
        more = fgets(line, sizeof line, stream) != NULL;
        line[more ? strcspn(line, "\r\n") : 0] = '\0';
        if (line[0] != ' ') {
            if (words.length > 0 && strncmp(words.bytes, "//", 2) != 0) {
                add_scenario(file, first, words.bytes);
            }
            text_truncate(&words, 0);
            first = number;
        }
        text_add(&words, line + strspn(line, " ") - (line[0] == ' '));
    }
    text_clear(&words);
    fclose(stream);
}

/* Runs it with the subject's abilities replaced by `tree`, unless that is NULL. */
static scenario_result run_with(const filed_scenario *filed, const ability_node *tree,
                                text *complaint)
{
    const printed_card *facts = filed->test.subject;
    const board_card *own = library_card(suite.cards, facts->index);
    _Atomic(const board_card *) *kept = &suite.cards->cache->cards[facts->index].card;
    if (tree) {
        atomic_store(kept,
                     board_card_lower(&suite.memory, facts, tree, library_source(suite.cards)));
    }
    scenario_result result = scenario_run(&filed->test, complaint);
    atomic_store(kept, own);
    return result;
}

TEST(cards_do_what_their_scenarios_promise)
{
    suite.faults = 0;
    glob_t files;
    assert_int_equal(glob(OUTS_SOURCE_DIR "/tests/scenarios/*.txt", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        read_file(files.gl_pathv[i]);
    }
    globfree(&files);
    for (size_t i = 0; i < suite.count; i++) {
        const filed_scenario *filed = &suite.scenarios[i];
        failure why;
        ability_node *tree =
            filed->entry ? card_entry_tree(filed->entry, &suite.memory, &why) : NULL;
        text complaint = {0};
        if (filed->entry && !tree) {
            complain(filed, why.message);
        } else if (run_with(filed, tree, &complaint) != SCENARIO_KEPT) {
            complain(filed, text_string(&complaint));
        }
        text_clear(&complaint);
    }
    print_message("%zu scenarios\n", suite.count);
    assert_true(suite.count > 0);
    assert_int_equal(suite.faults, 0);
}

static bool does_nothing_known(const ability_node *node)
{
    bool idle = node_is(node, "all") || node_is(node, "later") || node_is(node, "left_out") ||
                node_is(node, "unknown") || node_is(node, "nothing");
    bool branches = node_is(node, "if");
    idle = idle || branches;
    for (uint32_t i = branches; idle && i < node->count; i++) {
        idle = does_nothing_known(node->parts[i]);
    }
    return idle;
}

typedef struct ability_places {
    ability_node **items[MOST_ABILITIES];
    uint32_t count;
} ability_places;

/* Finds where the tree holds each action of an ability, and each ability that has no action. */
static void find_effects(ability_node **place, ability_places *found)
{
    ability_node *node = *place;
    bool holds_others = false;
    for (uint32_t i = 0; i < node->count; i++) {
        word_sort sort = node->parts[i]->word->sort;
        bool opens = node->word->sort == SORT_ABILITY || node_is(node, "all");
        if (opens && (sort == SORT_ABILITY || sort == SORT_ACTION)) {
            holds_others = true;
            find_effects(&node->parts[i], found);
        }
    }
    bool is_plain = node_is(node, "keyword") || node_is(node, "target") || node_is(node, "needs") ||
                    node_is(node, "deaths") || node_is(node, "expire") ||
                    (node->word->sort == SORT_ABILITY &&
                     (node_is(node, "overload") || node_is(node, "spell_damage")));
    if (!holds_others && !is_plain && !does_nothing_known(node)) {
        assert_true(found->count < MOST_ABILITIES);
        found->items[found->count++] = place;
    }
}

static bool some_scenario_fails(const card_entry *entry, const ability_node *tree)
{
    bool fails = false;
    for (size_t i = 0; i < suite.count && !fails; i++) {
        text ignored = {0};
        fails = suite.scenarios[i].entry == entry &&
                run_with(&suite.scenarios[i], tree, &ignored) != SCENARIO_KEPT;
        text_clear(&ignored);
    }
    return fails;
}

static void complain_of_entry(const card_entry *entry, const char *words, const char *more)
{
    print_error("data/cards: %.*s #%08x: %s%s\n", (int)entry->subject_length, entry->subject,
                entry->wordings[0], words, more);
    suite.faults++;
}

static void check_references(const card_entry *entry, const ability_node *node)
{
    if (node_is(node, "card") &&
        library_find_reference(suite.cards, node->text) == CARD_NOT_FOUND) {
        complain_of_entry(entry, "names a card that is not known: ", node->text);
    }
    for (uint32_t i = 0; i < node->count; i++) {
        check_references(entry, node->parts[i]);
    }
}

static uint32_t keywords_in(const ability_node *node)
{
    uint32_t keywords = node_is(node, "keyword") ? (uint32_t)node->value : 0;
    for (uint32_t i = 0; i < node->count; i++) {
        keywords |= keywords_in(node->parts[i]);
    }
    return keywords;
}

static void check_keywords(const card_entry *entry, const ability_node *tree,
                           const printed_card *facts)
{
    bool is_current = library_entry(suite.cards, facts->index) == entry;
    uint32_t lacking = is_current ? facts->keywords & ~keywords_in(tree) : 0;
    for (uint32_t bit = 0; bit < KEYWORD_COUNT && facts->type != LABEL_SPELL; bit++) {
        if ((lacking >> bit) & 1) {
            complain_of_entry(entry, "lacks the card's keyword ", keyword_names[bit]);
        }
    }
}

static void check_effects(const card_entry *entry, ability_node *tree)
{
    ability_places effects = {0};
    find_effects(&tree, &effects);
    for (uint32_t i = 0; i < effects.count; i++) {
        ability_node *effect = *effects.items[i];
        bool is_action = effect->word->sort == SORT_ACTION;
        *effects.items[i] =
            notation_read(&suite.memory, effect->word->sort, is_action ? "nothing" : "later",
                          (notation_blanks){0}, &(failure){0});
        if (!some_scenario_fails(entry, tree)) {
            text words = {0};
            notation_write(effect, true, &words);
            complain_of_entry(entry, "no scenario fails without ", text_string(&words));
            text_clear(&words);
        }
        *effects.items[i] = effect;
    }
}

static bool repeats_earlier(const card_entry *entry)
{
    for (const card_entry *other = suite.cards->entries.items; other < entry; other++) {
        bool same = other->subject_length == entry->subject_length &&
                    memcmp(other->subject, entry->subject, entry->subject_length) == 0;
        for (uint32_t i = 0; same && i < entry->wording_count * other->wording_count; i++) {
            if (entry->wordings[i / other->wording_count] ==
                other->wordings[i % other->wording_count]) {
                return true;
            }
        }
    }
    return false;
}

TEST(each_effect_of_each_entry_is_shown_by_a_scenario)
{
    suite.faults = 0;
    for (size_t i = 0; i < suite.cards->entries.count; i++) {
        const card_entry *entry = &suite.cards->entries.items[i];
        const printed_card *subject = NULL;
        for (size_t k = 0; k < suite.count; k++) {
            subject = suite.scenarios[k].entry == entry ? suite.scenarios[k].test.subject : subject;
        }
        if (!subject && !is_asked(entry->subject, entry->subject_length)) {
            continue;
        }
        failure why;
        ability_node *tree = card_entry_tree(entry, &suite.memory, &why);
        if (!tree) {
            complain_of_entry(entry, why.message, "");
        } else if (repeats_earlier(entry)) {
            complain_of_entry(entry, "there are two entries for this wording", "");
        } else if (!subject) {
            complain_of_entry(entry, "has no scenario in tests/scenarios", "");
        } else {
            check_references(entry, tree);
            check_keywords(entry, tree, subject);
            check_effects(entry, tree);
        }
    }
    assert_int_equal(suite.faults, 0);
}

int main(int argc, char **argv)
{
    suite.names = argv + (argc > 0);
    suite.engine = outs_engine_new();
    suite.cards = engine_library(suite.engine);
    suite.scenarios = arena_take(&suite.memory, MOST_SCENARIOS * sizeof *suite.scenarios);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_do_what_their_scenarios_promise),
        cmocka_unit_test(each_effect_of_each_entry_is_shown_by_a_scenario),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    outs_engine_free(suite.engine);
    arena_clear(&suite.memory);
    return failed;
}
