#include "core/utf8.h"

#include <string.h>

#include <utf8proc.h>

size_t utf8_decode(const char *bytes, size_t length, uint32_t *character)
{
    utf8proc_int32_t code = 0;
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)bytes, length < 4 ? (int)length : 4, &code);
    *character = size > 0 ? (uint32_t)code : 0xFFFD;
    return size > 0 ? (size_t)size : 0;
}

size_t utf8_mark_length(const char *bytes, size_t length)
{
    return length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

void utf8_mend(char *string)
{
    size_t length = strlen(string);
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t size = utf8_decode(string + at, length - at, &character);
        if (size == 0) {
            string[at] = '?';
            size = 1;
        }
        at += size;
    }
}

bool utf8_is_space(uint32_t character)
{
    if (character < 0x80) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }
    return utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_ZS ||
           character == 0x200B || character == 0xFEFF;
}

size_t utf8_fold(uint32_t character, uint32_t folded[UTF8_LONGEST_FOLD])
{
    utf8proc_ssize_t count = utf8proc_decompose_char(
        (utf8proc_int32_t)character, (utf8proc_int32_t *)folded, UTF8_LONGEST_FOLD,
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE, NULL);
    return count > 0 && count <= UTF8_LONGEST_FOLD ? (size_t)count : 0;
}

size_t utf8_write(uint32_t character, char bytes[4])
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)character, (utf8proc_uint8_t *)bytes);
}

/* The bytes of the longest start that takes at most `most` columns, and its width. */
static size_t measure(const char *bytes, size_t length, size_t most, size_t *width)
{
    size_t at = 0;
    for (*width = 0; at < length;) {
        uint32_t character = 0;
        size_t size = utf8_decode(bytes + at, length - at, &character);
        /* A control is shown as U+FFFD, which takes a column. */
        size_t columns =
            character < 0xA0 ? 1 : (size_t)utf8proc_charwidth((utf8proc_int32_t)character);
        if (columns > most - *width) {
            break;
        }
        *width += columns;
        at += size > 0 ? size : 1;
    }
    return at;
}

size_t utf8_width(const char *bytes, size_t length)
{
    size_t width = 0;
    measure(bytes, length, SIZE_MAX, &width);
    return width;
}

size_t utf8_cut(const char *bytes, size_t length, size_t most_columns)
{
    return measure(bytes, length, most_columns, &(size_t){0});
}
