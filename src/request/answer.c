/* The parts that questions build their answers from. */
#include "request/question.h"

#include <math.h>
#include <stdio.h>

#include "core/utf8.h"

void answer_put(asking *ask, json_t *object, const char *key, json_t *value)
{
    ask->out_of_memory |= json_object_set_new(object, key, value) != 0;
}

void answer_set(asking *ask, const char *key, json_t *value)
{
    answer_put(ask, ask->answer, key, value);
}

void answer_append(asking *ask, json_t *list, json_t *value)
{
    ask->out_of_memory |= json_array_append_new(list, value) != 0;
}

void answer_warn(asking *ask, json_t *warnings, const char *format, va_list values)
{
    char words[1024] = "more warnings are left out";
    size_t count = json_array_size(warnings);
    if (count < ANSWER_MOST_WARNINGS) {
        vsnprintf(words, sizeof words, format, values);
        utf8_mend(words);
    }
    if (count <= ANSWER_MOST_WARNINGS) {
        answer_append(ask, warnings, json_string(words));
    }
}

json_t *json_from_text(text *words)
{
    json_t *string = words->failed ? NULL : json_stringn(text_string(words), words->length);
    text_clear(words);
    return string;
}

json_t *json_from_integer(const mpz_t number)
{
    text digits = {0};
    text_add_integer(&digits, number);
    return json_from_text(&digits);
}

json_t *json_from_fraction(const mpq_t fraction)
{
    text digits = {0};
    text_add_fraction(&digits, fraction);
    return json_from_text(&digits);
}

json_t *json_from_rounded(double value, int decimals)
{
    double scale = pow(10, decimals);
    return json_real(round(value * scale) / scale + 0.0); /* the sum turns -0 into 0 */
}
