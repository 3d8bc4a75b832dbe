#include "formats/typed_numbers.h"

#include <string.h>

#include "formats/decks/deck_list.h"

/* The next run of bytes that holds none of `separators`; its length is 0 at the end. */
static size_t next_word(const char **rest, const char *separators, const char **word)
{
    *word = *rest + strspn(*rest, separators);
    size_t length = strcspn(*word, separators);
    *rest = *word + length;
    return length;
}

json_t *typed_numbers(const char *typed)
{
    json_t *list = json_array();
    const char *word = NULL;
    for (size_t length; (length = next_word(&typed, ",; \t\r\n", &word)) > 0 &&
                        json_array_size(list) <= LIST_MOST_ENTRIES;) {
        if (json_array_append_new(list, json_stringn(word, length)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static size_t without_spaces(const char **start, size_t length)
{
    for (; length > 0 && (*start)[0] == ' '; length--) {
        ++*start;
    }
    while (length > 0 && (*start)[length - 1] == ' ') {
        length--;
    }
    return length;
}

json_t *typed_counters(const char *typed)
{
    json_t *object = json_object();
    const char *name = NULL;
    for (size_t length; (length = next_word(&typed, ",;\t\r\n", &name)) > 0 &&
                        json_object_size(object) <= MOST_COUNTERS;) {
        const char *equals = memrchr(name, '=', length);
        const char *digits = equals ? equals + 1 : "1";
        size_t digit_count = equals ? without_spaces(&digits, (size_t)(typed - digits)) : 1;
        length = without_spaces(&name, equals ? (size_t)(equals - name) : length);
        if ((length > 0 || equals) &&
            json_object_setn_new(object, name, length, json_stringn(digits, digit_count)) != 0) {
            json_decref(object);
            return NULL;
        }
    }
    return object;
}
