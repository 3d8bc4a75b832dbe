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
    return why;
}

failure *failure_prefix(failure *why, const char *format, ...)
{
    char place[sizeof why->message / 2];
    va_list values;
    va_start(values, format);
    vsnprintf(place, sizeof place, format, values);
    va_end(values);
    return failure_set(why, why->status, "%s%s", place, why->message);
}

outs_status status_combine(outs_status first, outs_status second)
{
    if (first == OUTS_OK) {
        return second;
    }
    return second != OUTS_OK && second < first ? second : first;
}
