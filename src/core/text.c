#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/utf8.h"

void text_clear(text *out)
{
    free(out->bytes);
    *out = (text){0};
}

const char *text_string(const text *out)
{
    return out->bytes ? out->bytes : "";
}

char *text_take(text *out)
{
    char *string = NULL;
    if (text_reserve(out, 0)) {
        string = out->bytes;
        out->bytes = NULL;
    }
    text_clear(out);
    return string;
}

char *text_reserve(text *out, size_t extra)
{
    if (out->failed || extra > SIZE_MAX / 4 || out->length > SIZE_MAX / 4) {
        out->failed = true;
        return NULL;
    }
    if (!out->bytes || out->length + extra >= out->capacity) {
        size_t capacity = 2 * out->length + extra + 64;
        char *bytes = realloc(out->bytes, capacity);
        if (!bytes) {
            out->failed = true;
            return NULL;
        }
        bytes[out->length] = '\0';
        out->bytes = bytes;
        out->capacity = capacity;
    }
    return out->bytes + out->length;
}

void text_truncate(text *out, size_t length)
{
    if (length < out->length) {
        out->length = length;
        out->bytes[length] = '\0';
    }
}

void text_add_bytes(text *out, const char *bytes, size_t length)
{
    char *end = text_reserve(out, length);
    if (end) {
        memcpy(end, bytes, length);
        end[length] = '\0';
        out->length += length;
    }
}

void text_add(text *out, const char *string)
{
    text_add_bytes(out, string, strlen(string));
}

void text_add_repeated(text *out, const char *string, size_t times)
{
    for (size_t i = 0; i < times; i++) {
        text_add(out, string);
    }
}

void text_add_whole(text *out, uint64_t number)
{
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    text_add_bytes(out, digits + first, sizeof digits - first);
}

void text_printf(text *out, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *end = text_reserve(out, length < 0 ? SIZE_MAX : (size_t)length);
    if (end) {
        va_start(values, format);
        out->length += (size_t)vsnprintf(end, (size_t)length + 1, format, values);
        va_end(values);
    }
}

/* Controls, the marks that reorder a line, and the two characters that XML forbids. */
static bool is_unprintable(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069) || character == 0xFFFE ||
           character == 0xFFFF;
}

static void add_escaped(text *out, const char *string, const char *reserved)
{
    size_t length = strlen(string);
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t size = utf8_decode(string + at, length - at, &character);
        if (size == 0 || is_unprintable(character)) {
            text_add(out, "\xEF\xBF\xBD");
        } else if (size == 1 && strchr(reserved, string[at])) {
            text_printf(out, "&#%d;", string[at]);
        } else {
            text_add_bytes(out, string + at, size);
        }
        at += size > 0 ? size : 1;
    }
}

void text_add_printable(text *out, const char *string)
{
    add_escaped(out, string, "");
}

void text_add_xml(text *out, const char *string)
{
    add_escaped(out, string, "<>&\"'");
}
