#include "request/cards/goal.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TAGS = 256, MOST_FINDS = 1000, MOST_SUGGESTIONS = 40 };

/* Words that some card of the pool matches. Each one's value is that card's place. */
typedef struct word_index {
    card_asking *cards;
    name_index words;
    size_t asked; /* the words that the request has had matched so far */
    size_t unmatched;
} word_index;

static bool index_words(word_index *index, bool with_tags)
{
    const card_pool *pool = &index->cards->pool;
    bool ok = true;
    for (uint32_t place = 0; ok && place < pool->turn.card_count; place++) {
        const card *rules = &pool->turn.cards[place].rules;
        const char *plain = card_pool_plain_name(pool, place);
        const char *type = card_type_name(rules->type);
        ok = name_index_add(&index->words, rules->name, place, pool->why) &&
             (strcmp(plain, rules->name) == 0 ||
              name_index_add(&index->words, plain, place, pool->why)) &&
             (!with_tags || !type || name_index_add(&index->words, type, place, pool->why));
        for (uint32_t i = 0; ok && with_tags && i < rules->tag_count; i++) {
            ok = name_index_add(&index->words, rules->tags[i], place, pool->why);
        }
    }
    name_index_sort(&index->words);
    return ok;
}

static const char *name_of_id(const card_pool *pool, const char *typed)
{
    uint32_t id = 0;
    name_is_number(typed, &id);
    for (uint32_t place = 0; id > 0 && place < pool->turn.card_count; place++) {
        if (pool->sources[place].id == id) {
            return pool->turn.cards[place].rules.name;
        }
    }
    return typed;
}

/* The entries for the one word that `typed` is, or else starts. */
static name_range match_word(const word_index *index, const char *typed)
{
    name_key key;
    name_fold(name_of_id(&index->cards->pool, typed), &key);
    name_range found = name_index_equal(&index->words, &key);
    if (found.count > 0) {
        return found;
    }
    found = name_index_starting(&index->words, &key);
    bool unique =
        found.count > 0 && strcmp(found.first->key, found.first[found.count - 1].key) == 0;
    return unique ? found : (name_range){0};
}

static bool knows_word(void *context, const char *typed)
{
    name_range found = match_word(context, typed);
    return found.count > 0 && name_has_commas_of(found.first->name, typed);
}

static bool read_words(word_index *index, const field *at, zone_shape shape, deck_list *words)
{
    if (!zone_read_names(index->cards, at, shape, (name_oracle){knows_word, index}, words)) {
        return false;
    }
    index->asked += words->count;
    return index->asked <= LIST_MOST_ENTRIES ||
           field_limit(at, "is past the limit of %d names in all", LIST_MOST_ENTRIES);
}

static name_matches near_words(word_index *index, const char *typed)
{
    name_matches near = {0};
    if (index->unmatched++ < MOST_SUGGESTIONS) {
        name_key key;
        name_fold(typed, &key);
        name_matches_add_range(&near, name_index_starting(&index->words, &key));
        name_matches_add_near(&near, &index->words, &key);
    }
    return near;
}

/* A word that nearly matches is a slip if it was typed; a program may well ask for a card that
 * this deck lacks. */
static bool report_unmatched(word_index *index, const field *at, const char *typed, bool refuse)
{
    name_matches near = near_words(index, typed);
    text words = {0};
    text_printf(&words, "no card of this position matches \"%.80s\"", typed);
    if (near.count > 0) {
        text_add(&words, "; did you mean ");
        name_matches_write(&near, &words);
        text_add(&words, "?");
    }
    failure note;
    field place = *at;
    refuse = refuse && near.count > 0;
    place.why = refuse ? at->why : &note;
    (void)field_invalid(&place, "%s", text_string(&words));
    if (!refuse) {
        card_warn(index->cards, "%s", note.message);
    }
    text_clear(&words);
    return !refuse;
}

static bool tag_cards(word_index *index, const field *at, const char *tag)
{
    card_pool *pool = &index->cards->pool;
    deck_list names = {0};
    bool ok = read_words(index, at, ZONE_ROW, &names);
    for (size_t i = 0; ok && i < names.count; i++) {
        name_range found = match_word(index, names.entries[i].name);
        ok = found.count > 0 || report_unmatched(index, at, names.entries[i].name, false);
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

typedef bool part_reader(word_index *index, const field *at, char *part);

/* Calls `read` on each part of a string that is not blank. */
static bool read_parts(word_index *index, const field *at, const char *separators, size_t most,
                       part_reader *read)
{
    char *copy = strdup(json_string_value(at->value));
    bool ok = copy || fail_memory(at->why);
    char *rest = NULL;
    size_t count = 0;
    for (char *part = ok ? strtok_r(copy, separators, &rest) : NULL; ok && part;
         part = strtok_r(NULL, separators, &rest)) {
        part = trim(part);
        ok = !*part ||
             (++count <= most ? read(index, at, part)
                              : field_limit(at, "has more parts than the limit of %zu", most));
    }
    free(copy);
    return ok;
}

static bool read_tag_line(word_index *index, const field *at, char *line)
{
    char *equals = strchr(line, '=');
    if (!equals || equals == line) {
        return field_invalid(at, "\"%.60s\" must be a tag and its cards, as in land=Island,Forest",
                             line);
    }
    *equals = '\0';
    field names = {json_string(equals + 1), at, trim(line), 0, at->why};
    bool ok = names.value ? tag_cards(index, &names, names.key) : fail_memory(at->why);
    json_decref(names.value);
    return ok;
}

static bool read_tag_object(word_index *index, const field *at)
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
        if (!tag_cards(index, FIELD_KEY(at, tag), tag)) {
            return false;
        }
    }
    return true;
}

bool goal_read_tags(card_asking *cards)
{
    const field *at = FIELD_KEY(cards->ask->request, "tags");
    word_index index = {.cards = cards};
    bool ok = !at->value ||
              (index_words(&index, false) &&
               (json_is_string(at->value) ? read_parts(&index, at, "\n", MOST_TAGS, read_tag_line)
                                          : read_tag_object(&index, at)));
    name_index_clear(&index.words);
    return ok;
}

/* Respells `*tag` as the cards do; false if none matches. Between two things that a program wrote,
 * its own card and its own `find`, only the same spelling matches. */
static bool spell_tag(const word_index *index, const char **tag, bool by_hand)
{
    const position *turn = &index->cards->pool.turn;
    for (uint32_t place = 0; place < turn->card_count; place++) {
        if (card_matches(&turn->cards[place].rules, *tag)) {
            return true;
        }
    }
    name_range found = match_word(index, *tag);
    for (size_t i = 0; i < found.count; i++) {
        if (by_hand || index->cards->pool.sources[found.first[i].value].origin != ORIGIN_USER) {
            *tag = found.first[i].name;
            return true;
        }
    }
    return false;
}

static bool want(count_list *hand, const char *tag, uint32_t count, const field *at)
{
    for (uint32_t i = 0; i < hand->count; i++) {
        if (strcmp(hand->items[i].name, tag) == 0) {
            hand->items[i].count += (int32_t)count;
            return hand->items[i].count <= CARD_MOST_NUMBER ||
                   field_limit(at, "asks for more than the limit of %d", CARD_MOST_NUMBER);
        }
    }
    return count_list_add(hand, tag, (int32_t)count, at->why);
}

static bool read_hand(word_index *index, const field *at)
{
    position *turn = &index->cards->pool.turn;
    if (turn->find_count == MOST_FINDS) {
        return field_limit(at, "is past the limit of %d hands", MOST_FINDS);
    }
    count_list *hand = position_add_find(turn, at->why);
    deck_list wanted = {0};
    bool by_hand = json_is_string(at->value);
    bool ok = hand && read_words(index, at, ZONE_COUNTS, &wanted) &&
              (wanted.count > 0 || !by_hand || field_invalid(at, "must name a card or a tag"));
    for (size_t i = 0; ok && i < wanted.count; i++) {
        const char *tag = wanted.entries[i].name;
        ok = (spell_tag(index, &tag, by_hand) || report_unmatched(index, at, tag, by_hand)) &&
             want(hand, tag, wanted.entries[i].count, at);
    }
    deck_list_clear(&wanted);
    return ok;
}

static bool read_typed_hand(word_index *index, const field *at, char *words)
{
    field hand = *at;
    hand.value = json_string(words);
    bool ok = hand.value ? read_hand(index, &hand) : fail_memory(at->why);
    json_decref(hand.value);
    return ok;
}

static bool read_hands(word_index *index, const field *at)
{
    return json_is_string(at->value) ? read_parts(index, at, "|\n", MOST_FINDS, read_typed_hand)
                                     : read_hand(index, at);
}

bool goal_read_find(card_asking *cards)
{
    const field *at = FIELD_KEY(cards->ask->request, "find");
    if (!at->value) {
        return true;
    }
    word_index index = {.cards = cards};
    bool ok = index_words(&index, true) &&
              (json_is_string(at->value) ? read_hands(&index, at) : field_list(at, MOST_FINDS));
    for (size_t i = 0; ok && i < json_array_size(at->value); i++) {
        ok = read_hands(&index, FIELD_ITEM(at, i));
    }
    name_index_clear(&index.words);
    return ok;
}
