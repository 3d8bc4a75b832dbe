#include <stdio.h>
#include <string.h>

#include "cards/card.h"
#include "catalog/text/reader.h"

/* Well inside the card reader's limits, since a few effects are added after the check. */
enum { MOST_EFFECTS = CARD_MOST_EFFECTS / 4, MOST_NESTING = CARD_MOST_NESTING / 2 };

static bool is_among(const char *word, const char *words)
{
    size_t length = word ? strlen(word) : 0;
    for (const char *at = words; length > 0 && (at = strstr(at, word)) != NULL; at += length) {
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

/* The grammar writes an effect's name as its first key. */
static const char *name_of(json_t *one)
{
    const char *name = json_object_iter_key(json_object_iter(one));
    bool counts = is_among(name, "add set");
    return counts ? json_string_value(json_object_get(one, name)) : name;
}

/* `among` asks for an effect that is one of `words`; its opposite, for one that is none. */
static bool any_effect(const json_t *effects, const char *words, bool among)
{
    for (size_t i = 0; i < json_array_size(effects); i++) {
        json_t *item = json_array_get(effects, i);
        if (json_is_array(item) ? any_effect(item, words, among)
                                : is_among(name_of(item), words) == among) {
            return true;
        }
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach (item, key, value) {
            if (any_effect(value, words, among)) {
                return true;
            }
        }
    }
    return false;
}

bool effects_use(const json_t *effects, const char *words)
{
    return any_effect(effects, words, true);
}

bool effects_may_hurt(const json_t *effects)
{
    return any_effect(effects,
                      "if worst damage attack missiles mana armor discount hero:attack "
                      "weapon:attack frozen enemy:losses",
                      false);
}

static bool fits_within(json_t *value, int depth, int *room)
{
    *room -= json_is_object(value);
    bool fits = *room >= 0 && depth <= MOST_NESTING;
    for (size_t i = 0; fits && i < json_array_size(value); i++) {
        fits = fits_within(json_array_get(value, i), depth, room);
    }
    const char *key = NULL;
    json_t *inner = NULL;
    json_object_foreach (value, key, inner) {
        fits = fits && fits_within(inner, depth + 1, room);
    }
    return fits;
}

bool effects_fit(const json_t *effects)
{
    int room = MOST_EFFECTS;
    bool fits = true;
    for (size_t i = 0; fits && i < json_array_size(effects); i++) {
        fits = fits_within(json_array_get(effects, i), 0, &room);
    }
    return fits;
}

static void append_once(reader *in, json_t *list, json_t *value)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (json_equal(json_array_get(list, i), value)) {
            json_decref(value);
            return;
        }
    }
    append(in, list, value);
}

void list_asked_counters(reader *in, json_t *value, json_t *asks)
{
    for (size_t i = 0; i < json_array_size(value); i++) {
        list_asked_counters(in, json_array_get(value, i), asks);
    }
    const char *key = NULL;
    json_t *inner = NULL;
    json_object_foreach (value, key, inner) {
        const char *counter = is_among(key, "if per") ? json_string_value(inner) : NULL;
        char family[16] = "";
        (void)snprintf(family, sizeof family, "%.*s", counter ? (int)strcspn(counter, ":") : 0,
                       counter ? counter : "");
        if (is_among(family, "ready corpses secrets last_turn kindred earlier")) {
            append_once(in, asks, json_incref(inner));
        }
        list_asked_counters(in, inner, asks);
    }
}
