#include "support/card_testing.h"

#include <stdlib.h>
#include <string.h>

outs_engine *test_card_engine(void)
{
    json_t *cards = json_load_file(OUTS_SOURCE_DIR "/tests/decks/catalog.json", 0, NULL);
    char *file = json_dumps(cards, 0);
    outs_engine *engine = outs_engine_new();
    assert_int_equal(outs_engine_load_catalog(engine, file, strlen(file), NULL), OUTS_OK);
    free(file);
    json_decref(cards);
    return engine;
}

/* Takes over `request`. */
static json_t *ask_cards(json_t *request)
{
    outs_engine *engine = test_card_engine();
    json_t *answer = test_ask_engine(engine, request);
    outs_engine_free(engine);
    json_decref(request);
    return answer;
}

static const char *error_part(const json_t *answer, const char *key)
{
    return json_string_value(json_object_get(json_object_get(answer, "error"), key));
}

void assert_card_answer(const char *request, const char *expected)
{
    json_t *answer = ask_cards(test_json("%s", request));
    json_t *wanted = test_json("%s", expected);
    for (void *item = json_object_iter(wanted); item; item = json_object_iter_next(wanted, item)) {
        const char *key = json_object_iter_key(item);
        if (!json_equal(json_object_get(answer, key), json_object_iter_value(item))) {
            fail_msg("%s\n  gave %s\n  not  %s", request, json_dumps(answer, 0), expected);
        }
    }
    json_decref(wanted);
    json_decref(answer);
}

void assert_card_refusal(const char *request, const char *kind, const char *words)
{
    json_t *answer = ask_cards(test_json("%s", request));
    assert_contains(error_part(answer, "message"), words);
    assert_string_equal(error_part(answer, "kind"), kind);
    json_decref(answer);
}

void assert_card_warning(const char *request, const char *words)
{
    json_t *answer = ask_cards(test_json("%s", request));
    json_t *warnings = json_object_get(answer, "warnings");
    text all = {0};
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        text_printf(&all, "%s\n", json_string_value(json_array_get(warnings, i)));
    }
    assert_contains(warnings ? text_string(&all) : error_part(answer, "message"), words);
    assert_non_null(warnings);
    text_clear(&all);
    json_decref(answer);
}

void assert_deck(const char *list, const char *expected)
{
    static const char *const sections[] = {"cards", "commander", "companion", "extra", "sideboard"};
    json_t *answer = ask_cards(json_pack("{ssss}", "ask", "cards.deck", "list", list));
    text found = {0};
    for (size_t section = 0; section < COUNT_OF(sections); section++) {
        const json_t *rows = json_object_get(answer, sections[section]);
        for (size_t i = 0; i < json_array_size(rows); i++) {
            const json_t *row = json_array_get(rows, i);
            text_add(&found, found.length > 0 ? "|" : "");
            if (section > 0 && i == 0) {
                text_printf(&found, "%s: ", sections[section]);
            }
            text_printf(&found, "%d %s", (int)json_integer_value(json_object_get(row, "count")),
                        json_string_value(json_object_get(row, "key")));
        }
    }
    const char *message = error_part(answer, "message");
    if (strncmp(expected, "error: ", 7) == 0) {
        assert_contains(message ? message : text_string(&found), expected + 7);
        assert_non_null(message);
    } else {
        assert_string_equal(message ? message : text_string(&found), expected);
    }
    text_clear(&found);
    json_decref(answer);
}
