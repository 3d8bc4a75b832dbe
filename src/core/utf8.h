/* The little that the engine needs to know of Unicode, from utf8proc, whatever the locale. */
#ifndef OUTS_CORE_UTF8_H
#define OUTS_CORE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads the character that starts `bytes` and returns its length; 0 if it is not valid. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *character);

/* The length of a leading byte-order mark: 3 or 0. */
size_t utf8_mark_length(const char *bytes, size_t length);

/* For a message that was cut to fit its buffer: replaces each byte that is part of no character
 * with '?', so that JSON can carry the string. */
void utf8_mend(char *string);

/* Writes a character and returns its length. */
size_t utf8_write(uint32_t character, char bytes[4]);

/* Any space, tab or line end, and the two spaces of no width that pasted text brings. */
bool utf8_is_space(uint32_t character);

enum { UTF8_LONGEST_FOLD = 18 };

/* A character in lower case, in its plain form and with its accents apart: É gives e and U+0301,
 * and a full-width Ｔ gives t. Returns how many there are; an invisible one gives none. */
size_t utf8_fold(uint32_t character, uint32_t folded[UTF8_LONGEST_FOLD]);

/* The columns that a terminal gives the text: two for 火, and none for an accent. */
size_t utf8_width(const char *bytes, size_t length);

/* The length of the longest start of the text that fits in that many columns. */
size_t utf8_cut(const char *bytes, size_t length, size_t most_columns);

#endif
