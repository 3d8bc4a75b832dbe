#include "catalog/text/reader.h"

#include <stdarg.h>
#include <string.h>

bool accept_words(reader *in, const char *pattern)
{
    return take(&in->words, pattern);
}

bool occurs_from(const reader *in, size_t from, const char *pattern)
{
    cursor words = {.tokens = in->text.items};
    for (words.at = from; words.at + 1 < in->text.count; words.at++) {
        if (comes_next(&words, pattern)) {
            return true;
        }
    }
    return false;
}

int32_t number_read(const reader *in, size_t place)
{
    return in->words.got.numbers[place];
}

json_t *make(reader *in, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    json_t *made = json_vpack_ex(NULL, 0, format, values);
    va_end(values);
    in->failed |= made == NULL;
    return made;
}

void append(reader *in, json_t *list, json_t *value)
{
    in->failed |= json_array_append_new(list, value) != 0;
}

void put(reader *in, json_t *object, const char *key, json_t *value)
{
    in->failed |= json_object_set_new(object, key, value) != 0;
}

void emit(reader *in, json_t *effect)
{
    append(in, in->now.effects, effect);
}

void emit_amount(reader *in, const char *key, int32_t amount)
{
    emit(in, make(in, "{si}", key, amount));
}

void emit_add(reader *in, const char *counter, int32_t amount)
{
    emit(in, make(in, "{sssi}", "add", counter, "n", amount));
}

json_t *make_if(reader *in, const char *counter, int32_t at_least, json_t *then, json_t *otherwise)
{
    json_t *made = make(in, "{ss}", "if", counter);
    if (at_least != 1) {
        put(in, made, "at_least", json_integer(at_least));
    }
    if (json_array_size(then) > 0) {
        put(in, made, "then", json_incref(then));
    }
    if (json_array_size(otherwise) > 0) {
        put(in, made, "else", json_incref(otherwise));
    }
    json_decref(then);
    json_decref(otherwise);
    return made;
}

json_t *make_stop(reader *in)
{
    return make(in, "{sssi}", "set", "turn:stopped", "n", 1);
}

json_t *make_stop_if(reader *in, const char *counter, int32_t at_least)
{
    return make_if(in, counter, at_least, make(in, "[o]", make_stop(in)), NULL);
}

/* Takes over `phrase`. Of two phrases, one inside the other, only the longer is kept. */
static void note_left_out(reader *in, json_t *phrase)
{
    json_t *list = in->now.left_out;
    const char *words = json_string_value(phrase);
    for (size_t i = json_array_size(list); words && i-- > 0;) {
        const char *noted = json_string_value(json_array_get(list, i));
        if (strstr(noted, words)) {
            json_decref(phrase);
            return;
        }
        if (strstr(words, noted)) {
            (void)json_array_remove(list, i);
        }
    }
    append(in, list, phrase);
}

bool leave_out(reader *in)
{
    note_left_out(in, tokens_quote(&in->text, in->phrase_start, in->words.at));
    return true;
}

void leave_out_words(reader *in, const char *words)
{
    note_left_out(in, json_string(words));
}

bool cannot_follow(reader *in)
{
    if (!in->now.obstacle) {
        in->now.obstacle = tokens_quote(&in->text, in->phrase_start, in->words.at);
        in->failed |= in->now.obstacle == NULL;
    }
    return true;
}

void require_aim(reader *in, aim wanted)
{
    if (in->now.aim == AIM_NONE) {
        in->now.aim = wanted;
    } else if (wanted != AIM_NONE && wanted != in->now.aim) {
        cannot_follow(in);
    }
}

meaning begin_meaning(reader *in)
{
    meaning outer = in->now;
    in->now = (meaning){.effects = make(in, "[]"), .left_out = make(in, "[]")};
    in->depth++;
    return outer;
}

meaning end_meaning(reader *in, meaning outer)
{
    meaning inner = in->now;
    in->now = outer;
    in->depth--;
    return inner;
}

void absorb_meaning(reader *in, meaning *inner)
{
    for (size_t i = 0; i < json_array_size(inner->left_out); i++) {
        note_left_out(in, json_incref(json_array_get(inner->left_out, i)));
    }
    if (!in->now.obstacle) {
        in->now.obstacle = json_incref(inner->obstacle);
    }
    require_aim(in, inner->aim);
    in->now.aim_in_doubt |= inner->aim_in_doubt;
    meaning_clear(inner);
}

void meaning_clear(meaning *gone)
{
    json_decref(gone->effects);
    json_decref(gone->left_out);
    json_decref(gone->obstacle);
    *gone = (meaning){0};
}

bool meaning_is_empty(const meaning *tested)
{
    return json_array_size(tested->effects) == 0 && json_array_size(tested->left_out) == 0 &&
           !tested->obstacle;
}

json_t *cut_effects(reader *in, size_t first)
{
    json_t *cut = make(in, "[]");
    while (json_array_size(in->now.effects) > first) {
        append(in, cut, json_incref(json_array_get(in->now.effects, first)));
        (void)json_array_remove(in->now.effects, first);
    }
    return cut;
}
