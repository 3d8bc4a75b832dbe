#include "core/failure.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/utf8.h"

failure *failure_set(failure *why, outs_status status, const char *format, ...)
{
    char message[sizeof why->message]; /* an argument may be the old message */
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    utf8_mend(message);
    memcpy(why->message, message, strlen(message) + 1);
    why->status = status;
    why->path_length = 0;
    return why;
}

failure *failure_prefix(failure *why, const char *format, ...)
{
    char place[sizeof why->message / 2];
    va_list values;
    va_start(values, format);
    vsnprintf(place, sizeof place, format, values);
    va_end(values);
    size_t path_length = why->path_length;
    failure_set(why, why->status, "%s%s", place, why->message);
    why->path_length = path_length;
    return why;
}

bool failure_add_step(failure *why, const char *key, size_t index)
{
    char *end = why->path + why->path_length;
    size_t room = sizeof why->path - why->path_length;
    int length = key ? snprintf(end, room, ".%s", key) : snprintf(end, room, "[%zu", index);
    bool fits = length > 0 && (size_t)length < room;
    why->path_length += fits ? (size_t)length + 1 : 0;
    return fits;
}

failure *failure_blame(failure *why, const char *key)
{
    why->path_length = 0;
    failure_add_step(why, key, 0);
    return failure_prefix(why, "%s: ", key);
}

failure *failure_blame_item(failure *why, const char *key, size_t index)
{
    why->path_length = 0;
    failure_add_step(why, key, 0);
    failure_add_step(why, NULL, index);
    return failure_prefix(why, "%s[%zu]: ", key, index);
}

outs_status status_combine(outs_status first, outs_status second)
{
    if (first == OUTS_OK) {
        return second;
    }
    return second != OUTS_OK && second < first ? second : first;
}
