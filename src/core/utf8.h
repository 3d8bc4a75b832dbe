/* The little that the engine needs to know of UTF-8, whatever the locale. */
#ifndef OUTS_CORE_UTF8_H
#define OUTS_CORE_UTF8_H

#include <stddef.h>
#include <stdint.h>

/* Reads the character that starts `bytes` and returns its length; 0 if it is not valid. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *character);

/* The length of a leading byte-order mark: 3 or 0. */
size_t utf8_mark_length(const char *bytes, size_t length);

/* Replaces each byte that is part of no character with '?', so that JSON can carry the string. */
void utf8_mend(char *string);

#endif
