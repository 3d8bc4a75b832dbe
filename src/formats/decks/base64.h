/* Base64, read in place so that a message can say at which character a code is damaged. */
#ifndef OUTS_FORMATS_DECKS_BASE64_H
#define OUTS_FORMATS_DECKS_BASE64_H

#include <stdint.h>
#include <string.h>

/* Takes the alphabet for URLs too. -1 for any other character. */
static inline int base64_digit(char letter)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (letter == '-' || letter == '_') {
        return letter == '-' ? 62 : 63;
    }
    const char *found = memchr(digits, letter, sizeof digits - 1);
    return found ? (int)(found - digits) : -1;
}

/* The digits must be valid, and reach as far as that byte. */
static inline uint32_t base64_byte(const char *digits, size_t index)
{
    size_t bit = 8 * index;
    const char *pair = digits + bit / 6;
    uint32_t twelve_bits = (uint32_t)base64_digit(pair[0]) << 6 | (uint32_t)base64_digit(pair[1]);
    return twelve_bits >> (4 - bit % 6) & 0xFF;
}

#endif
