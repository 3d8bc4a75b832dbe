/* Reading an answer in order to show it. What is absent reads as 0 or "". */
#ifndef OUTS_RENDER_ANSWER_VALUES_H
#define OUTS_RENDER_ANSWER_VALUES_H

#include <jansson.h>

static inline double number_at(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static inline double number_in(const json_t *list, size_t place)
{
    return json_number_value(json_array_get(list, place));
}

static inline const char *string_at(const json_t *object, const char *key)
{
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

#endif
