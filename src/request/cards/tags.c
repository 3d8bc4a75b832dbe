#include "request/cards/tags.h"

#include <stdlib.h>
#include <string.h>

#include "formats/decks/deck_words.h"
#include "request/cards/card_index.h"

enum { MOST_TAGS = 256, MOST_BYTES_OF_NAMES = 700 };

typedef struct tagging {
    card_index names;
    size_t asked; /* the names that have been matched so far */
} tagging;

static bool tag_cards(tagging *tags, const field *at, const char *tag)
{
    card_index *index = &tags->names;
    card_pool *pool = &index->cards->pool;
    deck_list names = {0};
    bool ok = zone_read_names(index->cards, at, ZONE_ROW, card_index_oracle(index), &names);
    tags->asked += names.count;
    ok = ok && (tags->asked <= LIST_MOST_ENTRIES ||
                field_limit(at, "is past the limit of %d names in all", LIST_MOST_ENTRIES));
    for (size_t i = 0; ok && i < names.count; i++) {
        name_range found = card_index_match(index, names.entries[i].name, true);
        ok =
            found.count > 0 || card_index_report(index, at, names.entries[i].name, UNMATCHED_WARNS);
        for (size_t j = 0; ok && j < found.count; j++) {
            ok = card_add_tag(&pool->turn.cards[found.first[j].value].rules, tag, pool->why);
        }
    }
    deck_list_clear(&names);
    return ok;
}

static char *trim(char *words)
{
    words += strspn(words, " \t\r");
    for (size_t length = strlen(words); length > 0 && strchr(" \t\r", words[length - 1]);) {
        words[--length] = '\0';
    }
    return words;
}

static bool read_tag_line(tagging *tags, const field *at, char *line)
{
    char *equals = strchr(line, '=');
    if (!equals || equals == line) {
        return field_invalid(at, "\"%.60s\" must be a tag and its cards, as in land=Island,Forest",
                             line);
    }
    *equals = '\0';
    field names = {json_string(equals + 1), at, trim(line), 0, at->why};
    bool ok = names.value ? tag_cards(tags, &names, names.key) : fail_memory(at->why);
    json_decref(names.value);
    return ok;
}

static bool read_tag_object(tagging *tags, const field *at)
{
    if (!field_object(at, NULL)) {
        return false;
    }
    if (json_object_size(at->value) > MOST_TAGS) {
        return field_limit(at, "has more tags than the limit of %d", MOST_TAGS);
    }
    const char *tag = NULL;
    json_t *names = NULL;
    json_object_foreach (at->value, tag, names) {
        if (!tag_cards(tags, FIELD_KEY(at, tag), tag)) {
            return false;
        }
    }
    return true;
}

static bool read_tag_lines(tagging *tags, const field *at)
{
    char *copy = strdup(json_string_value(at->value));
    bool ok = copy || fail_memory(at->why);
    char *rest = NULL;
    size_t count = 0;
    for (char *line = ok ? strtok_r(copy, "\n", &rest) : NULL; ok && line;
         line = strtok_r(NULL, "\n", &rest)) {
        line = trim(line);
        ok = !*line || (++count <= MOST_TAGS
                            ? read_tag_line(tags, at, line)
                            : field_limit(at, "has more parts than the limit of %d", MOST_TAGS));
    }
    free(copy);
    return ok;
}

/* "Land", "land" and "Lands" are one tag, spelt as the request or else the list first does. */
typedef struct list_tagging {
    card_index given;
    json_t *spellings; /* by folded name */
    tag_rule rule;
} list_tagging;

static bool add_list_tag(list_tagging *tags, uint32_t place, const char *tag)
{
    card_pool *pool = &tags->given.cards->pool;
    tag = span_is(span_of(tag), "lands") || span_is(span_of(tag), "land") ? "land" : tag;
    name_range given = card_index_match(&tags->given, tag, false);
    if (given.count > 0 && tags->rule == TAGS_REPLACE) {
        return true;
    }
    if (pool->turn.cards[place].rules.tag_count > 2 * MOST_TAGS) {
        return fail_limit(pool->why, "\"%.60s\" has more tags than the limit of %d",
                          pool->turn.cards[place].rules.name, 2 * MOST_TAGS);
    }
    name_key key;
    name_fold(tag, &key);
    if (!json_object_get(tags->spellings, key.letters) &&
        json_object_set_new_nocheck(tags->spellings, key.letters,
                                    json_string(given.count > 0 ? given.first->name : tag)) != 0) {
        return fail_memory(pool->why);
    }
    return card_add_tag(&pool->turn.cards[place].rules,
                        json_string_value(json_object_get(tags->spellings, key.letters)),
                        pool->why);
}

static const char *land_colour(const card_pool *pool, uint32_t place)
{
    return pool->scope.rule == NAMES_KNOWN
               ? NULL
               : deck_land_colour(span_of(pool->turn.cards[place].rules.name));
}

static bool add_list_tags(card_asking *cards, tag_rule rule)
{
    list_tagging tags = {.spellings = json_object(), .rule = rule};
    bool ok = card_index_init(&tags.given, cards, true);
    for (uint32_t place = 0; ok && place < cards->pool.turn.card_count; place++) {
        const char *colour = land_colour(&cards->pool, place);
        ok = !colour || (add_list_tag(&tags, place, "land") && add_list_tag(&tags, place, colour));
    }
    for (size_t i = 0; ok && i < json_array_size(cards->categories); i++) {
        const json_t *pair = json_array_get(cards->categories, i);
        ok = add_list_tag(&tags, (uint32_t)json_integer_value(json_array_get(pair, 0)),
                          json_string_value(json_array_get(pair, 1)));
    }
    cards->lands_by_name = cards->pool.scope.rule != NAMES_KNOWN &&
                           (rule == TAGS_ADD || json_object_get(tags.spellings, "land"));
    card_index_clear(&tags.given);
    json_decref(tags.spellings);
    return ok;
}

bool tags_read(card_asking *cards, tag_rule rule)
{
    const field *at = FIELD_KEY(cards->ask->request, "tags");
    tagging tags = {0};
    bool ok =
        !at->value ||
        (card_index_init(&tags.names, cards, false) &&
         (json_is_string(at->value) ? read_tag_lines(&tags, at) : read_tag_object(&tags, at)));
    card_index_clear(&tags.names);
    return ok && add_list_tags(cards, rule);
}

void tags_warn_of_lands(card_asking *cards, const char *tag)
{
    const position *turn = &cards->pool.turn;
    if (!cards->lands_by_name ||
        !(span_is(span_of(tag), "land") || (strlen(tag) == 1 && strchr("WUBRGC", *tag)))) {
        return;
    }
    bool of_lands = strlen(tag) > 1;
    text names = {0};
    for (uint32_t place = 0; place < turn->card_count; place++) {
        const position_card *counted = &turn->cards[place];
        const char *colour = land_colour(&cards->pool, place);
        of_lands = of_lands || (colour && strcmp(colour, tag) == 0);
        if (card_matches(&counted->rules, tag) && strcmp(counted->rules.name, tag) != 0 &&
            names.length <= MOST_BYTES_OF_NAMES) {
            text_printf(&names, "%s%u %s", names.length > 0 ? ", " : "",
                        counted->in_deck + counted->in_hand, counted->rules.name);
            text_add(&names, names.length > MOST_BYTES_OF_NAMES ? " ..." : "");
        }
    }
    if (of_lands && names.length > 0) {
        card_warn(cards,
                  "\"%s\" counts %s. Only basic lands are known by name; to count others, tag "
                  "them, as in %s=NAME, NAME",
                  tag, names.bytes, tag);
    }
    cards->ask->out_of_memory |= names.failed;
    text_clear(&names);
}
