#include "plain/deck_code_writer.h"

static void add_bits(text *bits, uint32_t byte)
{
    for (int bit = 7; bit >= 0; bit--) {
        text_add(bits, byte >> bit & 1 ? "1" : "0");
    }
}

void plain_write_code(const uint32_t *numbers, size_t count, text *out)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    text bits = {0};
    for (size_t i = 0; i < count; i++) {
        uint32_t rest = numbers[i];
        for (; rest >= 128; rest /= 128) {
            add_bits(&bits, 128 + rest % 128);
        }
        add_bits(&bits, rest);
    }
    size_t written = 0;
    for (size_t first = 0; first < bits.length; first += 6, written++) {
        size_t digit = 0;
        for (size_t at = first; at < first + 6; at++) {
            digit = 2 * digit + (at < bits.length && bits.bytes[at] == '1');
        }
        text_add_bytes(out, &digits[digit], 1);
    }
    text_add_repeated(out, "=", (4 - written % 4) % 4);
    text_clear(&bits);
}
