/* From a scenario's words to a request. */
#include "support/scenario.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "catalog/library_state.h"
#include "support/testing.h"

static const char *const FLAGS[] = {"asleep",  "silenced", "this_turn", "last_turn",
                                    "created", "spent",    NULL};

pieces pieces_of(arena *memory, const char *line, const char *separator)
{
    pieces found = {0};
    line += strspn(line, " \n");
    for (const char *at = *line ? line : NULL; at;) {
        const char *next = strstr(at, separator);
        size_t length = next ? (size_t)(next - at) : strlen(at);
        size_t indent = strspn(at, " \n");
        while (length > indent && strchr(" \n", at[length - 1])) {
            length--;
        }
        assert_true(found.count < SCENARIO_MOST_PIECES);
        found.items[found.count++] =
            arena_copy_string(memory, at + indent, length > indent ? length - indent : 0);
        at = next ? next + strlen(separator) : NULL;
    }
    return found;
}

bool take_word(const char **words, const char *word)
{
    size_t length = strlen(word);
    bool found =
        strncmp(*words, word, length) == 0 && ((*words)[length] == ' ' || !(*words)[length]);
    *words += found ? length + ((*words)[length] == ' ') : 0;
    return found;
}

static bool is_number(const char *words)
{
    words += *words == '-';
    return *words && !words[strspn(words, "0123456789")];
}

static json_t *number_of(const char *words)
{
    return json_integer(strtol(words, NULL, 10));
}

/* Cuts `word` off the end of `item`. */
static bool drop_last(char *item, const char *word)
{
    size_t rest = strlen(item) - strlen(word);
    bool found = strlen(item) >= strlen(word) && strcmp(item + rest, word) == 0 &&
                 (rest == 0 || item[rest - 1] == ' ');
    if (found) {
        item[rest - (rest > 0)] = '\0';
    }
    return found;
}

static void append_to(json_t *object, const char *key, json_t *value)
{
    if (!json_object_get(object, key)) {
        json_object_set_new(object, key, json_array());
    }
    json_array_append_new(json_object_get(object, key), value);
}

static bool drop_detail(char *item, json_t *card)
{
    for (const char *const *name = keyword_names; *name; name++) {
        char spoken[32];
        snprintf(spoken, sizeof spoken, "%s", *name);
        for (char *at = spoken; (at = strchr(at, '_')) != NULL;) {
            *at = ' ';
        }
        if (drop_last(item, *name) || drop_last(item, spoken)) {
            append_to(card, drop_last(item, "no") ? "without" : "keywords", json_string(spoken));
            return true;
        }
    }
    for (const char *const *flag = FLAGS; *flag; flag++) {
        if (drop_last(item, *flag)) {
            return json_object_set_new(card, *flag, json_boolean(!drop_last(item, "no"))) == 0;
        }
    }
    char *last = strrchr(item, ' ') ? strrchr(item, ' ') + 1 : item;
    const char *slash = strchr(last, '/');
    const char *sign = strchr(last, '=');
    if (sign) {
        json_object_setn_new(card, last, (size_t)(sign - last), number_of(sign + 1));
    } else if (last[0] == '(' && last[1] >= '0' && last[1] <= '9') {
        json_object_set_new(card, "cost", number_of(last + 1));
    } else if (slash && slash == last + strspn(last, "0123456789")) {
        json_object_set_new(card, "attack", number_of(last));
        json_object_set_new(card, "health", number_of(slash + 1));
        if (strchr(slash + 1, '/')) {
            json_object_set_new(card, "max_health", number_of(strchr(slash + 1, '/') + 1));
        }
    } else {
        return false;
    }
    last[last > item ? -1 : 0] = '\0';
    return true;
}

/* Returns the number of copies. */
static long read_card(const scenario *test, const char *words, json_t *card)
{
    char *item = arena_copy_string(test->memory, words, strlen(words));
    while (drop_detail(item, card)) {
    }
    size_t digits = strspn(item, "0123456789");
    bool has_count = digits > 0 && digits < 3 && (item[digits] == ' ' || !item[digits]);
    const char *name = has_count ? item + digits + (item[digits] == ' ') : item;
    if (*name && strcmp(name, "_") != 0) {
        json_object_set_new(card, "card",
                            json_string(strcmp(name, "@") == 0 ? test->subject->id : name));
    }
    return has_count ? strtol(item, NULL, 10) : 1;
}

static bool is_one_name(const scenario *test, const char *words)
{
    json_t *card = json_object();
    read_card(test, words, card);
    const char *name = json_string_value(json_object_get(card, "card"));
    bool known = name && strchr(name, ',') && library_knows(test->cards, name);
    json_decref(card);
    return known;
}

json_t *scenario_cards(const scenario *test, const char *words)
{
    json_t *cards = json_array();
    pieces items = pieces_of(test->memory, strcmp(words, "-") == 0 ? "" : words, ", ");
    for (uint32_t i = 0; i < items.count; i++) {
        char joined[400];
        snprintf(joined, sizeof joined, "%s, %s", items.items[i],
                 i + 1 < items.count ? items.items[i + 1] : "");
        bool joins = i + 1 < items.count && is_one_name(test, joined);
        json_t *card = json_object();
        for (long copies = read_card(test, joins ? joined : items.items[i], card); copies > 0;
             copies--) {
            json_array_append_new(cards, json_deep_copy(card));
        }
        json_decref(card);
        i += joins;
    }
    return cards;
}

json_t *scenario_move(const scenario *test, const char *words)
{
    if (take_word(&words, "pick")) {
        return json_pack("{ss}", "pick", strcmp(words, "@") == 0 ? test->subject->id : words);
    }
    pieces said = pieces_of(test->memory, words, " ");
    const char *verb = said.count > 0 ? said.items[0] : "";
    const char *second = said.count > 1 ? said.items[1] : "";
    uint32_t next = 1;
    json_t *move = NULL;
    if (strcmp(verb, "play") == 0 || strcmp(verb, "trade") == 0) {
        move = json_pack("{so}", verb, number_of(is_number(second) ? second : "1"));
        next += is_number(second);
    } else if (strcmp(verb, "attack") == 0 || strcmp(verb, "use") == 0) {
        move = json_pack("{ss}", verb, second);
        next++;
    } else if (strcmp(verb, "power") == 0 || strcmp(verb, "end") == 0) {
        move = json_pack("{sb}", verb, true);
    }
    for (; move && next < said.count; next++) {
        const char *word = said.items[next];
        if (next + 1 < said.count && is_number(said.items[next + 1])) {
            json_object_set_new(move, word, number_of(said.items[++next]));
        } else {
            json_object_set_new(move, "target", json_string(word));
        }
    }
    return move;
}

static bool is_among(const char *key, const char *keys)
{
    bool found = false;
    while (*keys && !(found = take_word(&keys, key))) {
        keys += strcspn(keys, " ");
        keys += *keys == ' ';
    }
    return found;
}

/* A position lists all of a card's keywords, and a scenario only how they differ. */
static void complete_keywords(const scenario *test, json_t *card)
{
    const char *name = json_string_value(json_object_get(card, "card"));
    const json_t *without = json_object_get(card, "without");
    const board_card *own = NULL;
    if (name && (without || json_object_get(card, "keywords")) &&
        library_lookup(test->cards, name, (card_preference){.types = TYPES_IN_HAND}, &own,
                       &(failure){0}) &&
        own) {
        uint32_t keywords = own->keywords & KEYWORDS_ALWAYS_LISTED;
        for (size_t i = 0; i < json_array_size(without); i++) {
            const char *word = json_string_value(json_array_get(without, i));
            keywords &= ~(UINT32_C(1) << name_place(keyword_names, word, (uint32_t)strlen(word)));
        }
        if (!json_object_get(card, "keywords")) {
            json_object_set_new(card, "keywords", json_array());
        }
        for (uint32_t bit = 0; bit < KEYWORD_COUNT; bit++) {
            if ((keywords >> bit) & 1) {
                append_to(card, "keywords", json_string(keyword_names[bit]));
            }
        }
    }
    json_object_del(card, "without");
}

/* A card with nothing said of it is written as its name, which every zone takes. */
static json_t *zone_of(const scenario *test, const char *key, const char *words)
{
    json_t *cards = scenario_cards(test, words);
    json_t *counts = json_object();
    for (size_t i = 0; i < json_array_size(cards); i++) {
        json_t *card = json_array_get(cards, i);
        json_t *name = json_object_get(card, "card");
        complete_keywords(test, card);
        if (name) {
            json_int_t count = json_integer_value(json_object_get(counts, json_string_value(name)));
            json_object_set_new(counts, json_string_value(name), json_integer(count + 1));
        }
        if (strcmp(key, "weapon") == 0 && json_object_get(card, "health")) {
            json_object_set(card, "durability", json_object_get(card, "health"));
            json_object_del(card, "health");
        }
        if (name && json_object_size(card) == 1) {
            json_array_set_new(cards, i, json_incref(name));
        }
    }
    json_t *zone = is_among(key, "deck gone")           ? counts
                   : is_among(key, "weapon power hero") ? json_array_get(cards, 0)
                                                        : cards;
    zone = zone ? json_incref(zone) : json_null();
    json_decref(counts);
    json_decref(cards);
    return zone;
}

static json_t *value_of(const scenario *test, const char *key, const char *words)
{
    if (*words == '{' || *words == '[') {
        return test_json("%s", words);
    }
    if (is_among(key, "class format")) {
        return json_string(words);
    }
    if (is_among(key, "list started_with")) {
        pieces around = pieces_of(test->memory, words, "@");
        return around.count == 2
                   ? json_sprintf("%s %s%s", around.items[0], test->subject->id, around.items[1])
                   : json_string(words);
    }
    if (is_among(key, "sets keywords")) {
        pieces items = pieces_of(test->memory, words, ", ");
        json_t *list = json_array();
        for (uint32_t i = 0; i < items.count; i++) {
            json_array_append_new(list, json_string(items.items[i]));
        }
        return list;
    }
    return is_number(words) ? number_of(words) : zone_of(test, key, words);
}

static void set_up(const scenario *test, const char *clause, json_t *request)
{
    json_t *side = json_object_get(request, take_word(&clause, "enemy") ? "enemy" : "you");
    take_word(&clause, "you");
    size_t length = is_number(clause) ? 0 : strcspn(clause, " ");
    const char *key = length > 0 ? arena_copy_string(test->memory, clause, length) : "health";
    json_t *value = value_of(test, key, clause + length + (clause[length] == ' '));
    if (is_among(key, "format sets")) {
        side = request;
    } else if (json_is_integer(value) &&
               !is_among(key, "health max_health armor fatigue attack attacks mana crystals "
                              "max_mana overload played secrets deck_size hand_size")) {
        if (!json_object_get(side, "counters")) {
            json_object_set_new(side, "counters", json_object());
        }
        side = json_object_get(side, "counters");
    }
    json_object_set_new(side, key, value);
}

/* Where the subject is if the setup does not place it. */
static void place_subject(const scenario *test, json_t *you)
{
    json_t *id = json_string(test->subject->id);
    const char *key = test->subject->type == LABEL_ENCHANTMENT ? "enchantments" : "hand";
    if (test->subject->type == LABEL_POWER) {
        json_object_set_new(you, "power", id);
    } else if (json_object_get(you, key)) {
        json_array_insert_new(json_object_get(you, key), 0, id);
    } else {
        append_to(you, key, id);
    }
}

static bool names_id(const char *words, const char *id)
{
    const char *at = strstr(words, id);
    while (at && isalnum((unsigned char)at[strlen(id)])) {
        at = strstr(at + 1, id);
    }
    return at != NULL;
}

json_t *scenario_request(const scenario *test, text *complaint)
{
    json_t *request = test_json("{'ask':'cards.play','you':{},'enemy':{},'line':[]}");
    json_t *you = json_object_get(request, "you");
    pieces clauses = pieces_of(test->memory, test->setup, ";");
    for (uint32_t i = 0; i < clauses.count; i++) {
        if (!*clauses.items[i]) {
            text_add(complaint, "the setup has an empty clause");
            json_decref(request);
            return NULL;
        }
        set_up(test, clauses.items[i], request);
    }
    if (!strchr(test->setup, '@') && !names_id(test->setup, test->subject->id)) {
        place_subject(test, you);
    }
    if (!json_object_get(you, "list")) {
        json_t *defaults = test_json("{'deck':{'blank':10},'power':null,'class':'mage'}");
        for (uint32_t label = LABEL_LAST_CLASS; label > LABEL_NEUTRAL; label--) {
            if (printed_has(test->subject, label)) {
                json_object_set_new(defaults, "class", json_string(label_names[label]));
            }
        }
        json_object_update_missing(you, defaults);
        json_decref(defaults);
    }
    return request;
}
