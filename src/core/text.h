/* A growing string. Start it as {0}. If memory runs out, `failed` is set and later additions do
 * nothing, so a writer checks once, at the end. */
#ifndef OUTS_CORE_TEXT_H
#define OUTS_CORE_TEXT_H

#include "core/failure.h"

typedef struct text {
    char *bytes; /* NUL-terminated; NULL until something is added */
    size_t length;
    size_t capacity;
    bool failed;
} text;

void text_clear(text *out);

/* Never NULL. */
const char *text_string(const text *out);

/* Hands the string over, for free(), and leaves `out` empty. NULL if memory ran out. */
char *text_take(text *out);

/* Makes room for `extra` bytes and a NUL, and returns where they go; NULL if memory ran out. */
char *text_reserve(text *out, size_t extra);

void text_truncate(text *out, size_t length);
void text_add_bytes(text *out, const char *bytes, size_t length);
void text_add(text *out, const char *string);
void text_add_repeated(text *out, const char *string, size_t times);
void text_add_whole(text *out, uint64_t number);
void text_printf(text *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* Users' words, for a terminal: a control character or a broken byte becomes U+FFFD. */
void text_add_printable(text *out, const char *string);

/* Users' words, for an element or an attribute of an SVG. */
void text_add_xml(text *out, const char *string);

#endif
