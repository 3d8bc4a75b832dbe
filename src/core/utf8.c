#include "core/utf8.h"

#include <stdbool.h>
#include <string.h>

size_t utf8_decode(const char *bytes, size_t length, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (length == 0) {
        return 0;
    }
    uint32_t code = (unsigned char)bytes[0];
    if (code < 0x80) {
        *character = code;
        return 1;
    }
    size_t size = 2 + (code >= 0xE0) + (code >= 0xF0);
    if (code < 0xC0 || code >= 0xF8 || size > length) {
        return 0;
    }
    code &= 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if (((unsigned char)bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | ((unsigned char)bytes[i] & 0x3F);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    *character = code;
    return code < least[size] || code > 0x10FFFF || surrogate ? 0 : size;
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
