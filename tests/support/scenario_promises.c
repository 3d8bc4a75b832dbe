/* Whether an outcome of cards.play is what a scenario promises. */
#include <stdlib.h>
#include <string.h>

#include "support/scenario.h"
#include "support/testing.h"

static const char *const SIDES[] = {"you", "enemy"};

static const char *key_of(const json_t *card)
{
    return json_string_value(json_is_object(card) ? json_object_get(card, "card") : card);
}

static const printed_card *facts_of(const scenario *test, const char *key, const char *zone)
{
    card_preference wanted = {.types = strcmp(zone, "power") == 0          ? 1 << LABEL_POWER
                                       : strcmp(zone, "enchantments") == 0 ? 1 << LABEL_ENCHANTMENT
                                                                           : TYPES_IN_HAND};
    const board_card *found = NULL;
    failure why;
    return key && library_lookup(test->cards, key, wanted, &found, &why) && found ? found->printed
                                                                                  : NULL;
}

static bool lists(const json_t *list, const json_t *wanted)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (json_equal(json_array_get(list, i), wanted)) {
            return true;
        }
    }
    return false;
}

static bool lists_each(const json_t *list, const json_t *words, bool listed)
{
    for (size_t i = 0; i < json_array_size(words); i++) {
        if (lists(list, json_array_get(words, i)) != listed) {
            return false;
        }
    }
    return true;
}

/* Only what is said of a card is checked. */
static bool card_fits(const scenario *test, json_t *said, const json_t *card, const char *zone)
{
    const printed_card *facts = facts_of(test, key_of(card), zone);
    const char *key = NULL;
    json_t *value = NULL;
    bool fits = true;
    json_object_foreach (said, key, value) {
        const json_t *has = json_object_get(card, key);
        if (strcmp(key, "card") == 0) {
            const char *name = json_string_value(value);
            fits &= facts && (strcmp(facts->name, name) == 0 || strcmp(facts->id, name) == 0);
        } else if (strcmp(key, "keywords") == 0 || strcmp(key, "without") == 0) {
            fits &= lists_each(json_object_get(card, "keywords"), value, *key == 'k');
        } else if (json_is_boolean(value)) {
            fits &= json_is_true(has) == json_is_true(value);
        } else {
            has = !has && strcmp(key, "health") == 0 ? json_object_get(card, "durability") : has;
            fits &= json_equal(has, value) != 0;
        }
    }
    return fits;
}

/* A zone's cards as a new list, whether it is one already, a single card, or {name: count}. */
static json_t *cards_in(const json_t *zone)
{
    json_t *cards = json_array();
    for (size_t i = 0; i < json_array_size(zone); i++) {
        const json_t *count = json_object_get(json_array_get(zone, i), "count");
        for (json_int_t copies = count ? json_integer_value(count) : 1; copies > 0; copies--) {
            json_array_append(cards, json_array_get(zone, i));
        }
    }
    if (json_is_string(zone) || json_object_get(zone, "card") || json_object_get(zone, "attack")) {
        json_array_append_new(cards, json_deep_copy(zone));
    } else if (json_is_object(zone)) {
        json_t *counts = json_deep_copy(zone);
        const char *name = NULL;
        json_t *count = NULL;
        json_object_foreach (counts, name, count) {
            for (json_int_t copy = 0; copy < json_integer_value(count); copy++) {
                json_array_append_new(cards, json_string(name));
            }
        }
        json_decref(counts);
    }
    return cards;
}

/* "has A, B" asks for those among others. A deck and an offer are in no order. */
static bool zone_fits(const scenario *test, const char *words, const json_t *zone, const char *key)
{
    bool among_others = take_word(&words, "has");
    bool any_order = among_others || strcmp(key, "deck") == 0 || strcmp(key, "offer") == 0;
    json_t *said = scenario_cards(test, words);
    json_t *cards = cards_in(zone);
    bool fits = among_others || json_array_size(said) == json_array_size(cards);
    for (size_t i = 0; fits && i < json_array_size(said); i++) {
        size_t end = any_order ? json_array_size(cards) : 1;
        size_t place = 0;
        while (place < end &&
               !card_fits(test, json_array_get(said, i), json_array_get(cards, place), key)) {
            place++;
        }
        fits = place < end && json_array_remove(cards, place) == 0;
    }
    json_decref(cards);
    json_decref(said);
    return fits;
}

/* The known top and bottom, and the cards that are not as printed, are of the deck too. */
static bool deck_fits(const scenario *test, const char *words, const json_t *side)
{
    static const char *const parts[] = {"top", "deck", "shuffled", "bottom"};
    json_t *deck = json_array();
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        json_t *cards = cards_in(json_object_get(side, parts[i]));
        for (size_t k = 0; k < json_array_size(cards); k++) {
            json_t *card = json_deep_copy(json_array_get(cards, k));
            json_object_del(card, "count");
            json_array_append_new(deck, card);
        }
        json_decref(cards);
    }
    bool fits = zone_fits(test, words, deck, "deck");
    json_decref(deck);
    return fits;
}

/* A minion's place, where it is not given, may be any. */
static bool is_legal(const scenario *test, const char *words, const json_t *outcome)
{
    json_t *move = scenario_move(test, words);
    assert_non_null(move);
    json_t *legal = json_deep_copy(json_object_get(outcome, "legal"));
    for (size_t i = 0; !json_object_get(move, "at") && i < json_array_size(legal); i++) {
        json_object_del(json_array_get(legal, i), "at");
    }
    bool found = lists(legal, move);
    json_decref(legal);
    json_decref(move);
    return found;
}

/* `mentioned` gains the keys that the clause speaks of, as "enemy board". */
static bool clause_holds(const scenario *test, const char *clause, const json_t *outcome,
                         json_t *mentioned)
{
    if (take_word(&clause, "not")) {
        return !clause_holds(test, clause, outcome, mentioned);
    }
    const char *result = json_string_value(json_object_get(outcome, "result"));
    if (strcmp(clause, "win") == 0 || strcmp(clause, "loss") == 0) {
        json_object_set_new(mentioned, *clause == 'w' ? "enemy health" : "you health", json_true());
        return result && strcmp(result, clause) == 0;
    }
    if (strcmp(clause, "unknown") == 0) {
        json_t *name = json_string(test->subject->name);
        bool listed = lists(json_object_get(outcome, "unmodelled"), name);
        json_decref(name);
        return listed;
    }
    if (take_word(&clause, "legal")) {
        return is_legal(test, clause, outcome);
    }
    if (take_word(&clause, "offer")) {
        return zone_fits(test, clause, json_object_get(outcome, "offer"), "offer");
    }
    const char *side_name = SIDES[take_word(&clause, "enemy")];
    const json_t *side = json_object_get(outcome, side_name);
    take_word(&clause, "you");
    size_t length = strspn(clause, "abcdefghijklmnopqrstuvwxyz_:");
    const char *key = length > 0 ? arena_copy_string(test->memory, clause, length) : "health";
    const char *words = clause + length + (clause[length] == ' ');
    char facet[80];
    snprintf(facet, sizeof facet, "%s %s", side_name, key);
    json_object_set_new(mentioned, facet, json_true());
    const json_t *value = json_object_get(side, key);
    if (*words == '{' || *words == '[') {
        json_t *said = test_json("%s", words);
        bool equal = json_equal(said, value);
        json_decref(said);
        return equal;
    }
    if (strcmp(words, "-") != 0 && !words[strspn(words, "-0123456789")]) {
        value = value ? value : json_object_get(json_object_get(side, "counters"), key);
        return *words && (!value || json_is_integer(value)) &&
               json_integer_value(value) == strtol(words, NULL, 10);
    }
    if (strcmp(key, "keywords") == 0) {
        json_t *word = json_string(words);
        bool listed = lists(value, word);
        json_decref(word);
        return listed;
    }
    return strcmp(key, "deck") == 0 ? deck_fits(test, words, side)
                                    : zone_fits(test, words, value, key);
}

static void describe_card(const json_t *card, text *out)
{
    const json_t *health = json_object_get(card, "health");
    health = health ? health : json_object_get(card, "durability");
    text_add(out, key_of(card) ? key_of(card) : "_");
    if (health) {
        text_printf(out, " %lld/%lld", json_integer_value(json_object_get(card, "attack")),
                    json_integer_value(health));
    }
    if (json_object_get(card, "cost")) {
        text_printf(out, " (%lld)", json_integer_value(json_object_get(card, "cost")));
    }
    const json_t *keywords = json_object_get(card, "keywords");
    for (size_t i = 0; i < json_array_size(keywords); i++) {
        text_printf(out, " %s", json_string_value(json_array_get(keywords, i)));
    }
}

/* The minions' names, numbers and keywords, apart from the subject's. */
static void describe_others(const scenario *test, const json_t *board, text *out)
{
    for (size_t i = 0; i < json_array_size(board); i++) {
        const printed_card *facts = facts_of(test, key_of(json_array_get(board, i)), "board");
        if (facts != test->subject) {
            describe_card(json_array_get(board, i), out);
        }
    }
}

static bool is_unchanged(const scenario *test, const json_t *before, const json_t *after)
{
    if (!json_is_array(before)) {
        return before == after || json_equal(before, after);
    }
    text earlier = {0};
    text later = {0};
    describe_others(test, before, &earlier);
    describe_others(test, after, &later);
    bool same = strcmp(text_string(&earlier), text_string(&later)) == 0;
    text_clear(&later);
    text_clear(&earlier);
    return same;
}

bool scenario_holds(const scenario *test, const char *clauses, const json_t *before,
                    const json_t *after, bool is_whole, text *complaint)
{
    static const char *const watched[] = {"health", "armor", "board"};
    pieces said = pieces_of(test->memory, clauses, ";");
    json_t *mentioned = json_object();
    bool holds = said.count > 0;
    for (uint32_t i = 0; holds && i < said.count; i++) {
        holds = clause_holds(test, said.items[i], after, mentioned);
        if (!holds) {
            text_printf(complaint, "\"%s\" does not hold", said.items[i]);
        }
    }
    for (size_t i = 0; holds && is_whole && i < 2 * COUNT_OF(watched); i++) {
        const char *side = SIDES[i % 2];
        const char *key = watched[i / 2];
        char facet[80];
        snprintf(facet, sizeof facet, "%s %s", side, key);
        holds = json_object_get(mentioned, facet) ||
                is_unchanged(test, json_object_get(json_object_get(before, side), key),
                             json_object_get(json_object_get(after, side), key));
        if (!holds) {
            text_printf(complaint, "\"%s\" changed, which the scenario does not say", facet);
        }
    }
    json_decref(mentioned);
    return holds;
}

static void describe_value(const char *key, const json_t *value, text *out)
{
    if (json_is_integer(value)) {
        text_printf(out, "%lld", json_integer_value(value));
    } else if (strcmp(key, "deck") == 0 || strcmp(key, "counters") == 0) {
        char *json = json_dumps(value, JSON_ENCODE_ANY);
        text_add(out, json);
        free(json);
    } else {
        json_t *cards = cards_in(value);
        for (size_t i = 0; i < json_array_size(cards) && i < 12; i++) {
            text_add(out, i > 0 ? ", " : "");
            describe_card(json_array_get(cards, i), out);
        }
        json_decref(cards);
    }
}

void scenario_describe(const json_t *outcome, text *out)
{
    text_printf(out, "%s:", json_string_value(json_object_get(outcome, "chance")));
    for (size_t side = 0; side < COUNT_OF(SIDES); side++) {
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach (json_object_get(outcome, SIDES[side]), key, value) {
            if (json_integer_value(value) != 0 || json_array_size(value) > 0 ||
                json_object_size(value) > 0) {
                text_printf(out, " %s%s ", side > 0 ? "enemy " : "", key);
                describe_value(key, value, out);
                text_add(out, ";");
            }
        }
    }
    const json_t *offer = json_object_get(outcome, "offer");
    if (offer) {
        text_printf(out, " offer (%zu cards) ", json_array_size(offer));
        describe_value("offer", offer, out);
    }
}
