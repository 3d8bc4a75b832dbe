#include "core/spelling.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LONGEST_WORD = 64 };

static int fold(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same(char first, char second)
{
    return fold(first) == fold(second);
}

static size_t least(size_t first, size_t second)
{
    return first < second ? first : second;
}

size_t spelling_distance(const char *first, const char *second)
{
    size_t rows = strnlen(first, LONGEST_WORD);
    size_t columns = strnlen(second, LONGEST_WORD);
    uint8_t edits[3][LONGEST_WORD + 1] = {{0}}; /* the last three rows */
    for (size_t i = 0; i <= rows; i++) {
        uint8_t *row = edits[i % 3];
        const uint8_t *above = edits[(i + 2) % 3];
        const uint8_t *two_above = edits[(i + 1) % 3];
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = least(above[j], row[j - 1]) + 1;
                best = least(best, above[j - 1] + (size_t)!same(first[i - 1], second[j - 1]));
            }
            if (i > 1 && j > 1 && same(first[i - 1], second[j - 2]) &&
                same(first[i - 2], second[j - 1])) {
                best = least(best, two_above[j - 2] + 1U);
            }
            row[j] = (uint8_t)best;
        }
    }
    return edits[rows % 3][columns];
}

void suggestion_offer(suggestion *guess, const char *word)
{
    size_t distance = spelling_distance(guess->typed, word);
    bool is_slip = distance <= 1 + strnlen(guess->typed, LONGEST_WORD) / 4;
    if (is_slip && (!guess->nearest || distance < guess->distance)) {
        guess->nearest = word;
        guess->distance = distance;
    }
}
