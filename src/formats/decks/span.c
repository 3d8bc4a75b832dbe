#include "formats/decks/span.h"

#include <string.h>
#include <strings.h>

#include "core/utf8.h"
#include "formats/decks/deck_list.h"

span span_of(const char *string)
{
    return (span){string, string + strlen(string)};
}

size_t span_length(span words)
{
    return (size_t)(words.end - words.start);
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

span span_trimmed(span words)
{
    while (words.start < words.end && words.start[0] == ' ') {
        words.start++;
    }
    while (words.start < words.end && words.end[-1] == ' ') {
        words.end--;
    }
    return words;
}

bool span_take_start(span *words, const char *start)
{
    size_t length = strlen(start);
    bool found = span_length(*words) >= length && strncasecmp(words->start, start, length) == 0;
    words->start += found ? length : 0;
    return found;
}

bool span_take_end(span *words, const char *end)
{
    size_t length = strlen(end);
    bool found =
        span_length(*words) >= length && strncasecmp(words->end - length, end, length) == 0;
    words->end -= found ? length : 0;
    return found;
}

int64_t span_take_number(span *words)
{
    int64_t number = NO_COUNT;
    for (; words->start < words->end && is_digit(*words->start); words->start++) {
        number = (number > 0 ? 10 * number : 0) + (*words->start - '0');
        number = number > LIST_MOST_COPIES ? LIST_MOST_COPIES + 1 : number;
    }
    return number;
}

int64_t span_take_leading_count(span *words)
{
    span rest = *words;
    int64_t count = span_take_number(&rest);
    if (count == NO_COUNT || !(span_take_start(&rest, "x ") || span_take_start(&rest, " x ") ||
                               span_take_start(&rest, "×") || span_take_start(&rest, " × ") ||
                               span_take_start(&rest, " "))) {
        return NO_COUNT;
    }
    rest = span_trimmed(rest);
    span after_cost = rest;
    bool has_cost = span_take_start(&after_cost, "(") &&
                    span_take_number(&after_cost) != NO_COUNT && span_take_start(&after_cost, ") ");
    *words = has_cost ? after_cost : rest;
    return count;
}

int64_t span_take_trailing_count(span *words)
{
    span rest = *words;
    bool bracketed = span_take_end(&rest, ")");
    span digits = {rest.end, rest.end};
    while (digits.start > rest.start && is_digit(digits.start[-1])) {
        digits.start--;
    }
    rest = span_trimmed((span){rest.start, digits.start});
    bool marked = bracketed ? span_take_end(&rest, " (x") || span_take_end(&rest, " (×")
                            : span_take_end(&rest, " x") || span_take_end(&rest, "×");
    if (!marked || span_length(digits) == 0) {
        return NO_COUNT;
    }
    *words = span_trimmed(rest);
    return span_take_number(&digits);
}

int span_shown(span words)
{
    enum { MOST_COLUMNS = 60 };
    return (int)utf8_cut(words.start, span_length(words), MOST_COLUMNS);
}

span span_take_part(span *words, char separator)
{
    const char *end =
        span_length(*words) > 0 ? memchr(words->start, separator, span_length(*words)) : NULL;
    span part = {words->start, end ? end : words->end};
    words->start = end ? end + 1 : words->end;
    return span_trimmed(part);
}

typedef struct folding {
    span rest;
    uint32_t folded[UTF8_LONGEST_FOLD];
    size_t count;
    size_t taken;
} folding;

/* 0 at the end. */
static uint32_t next_letter(folding *letters)
{
    enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36F };
    for (;;) {
        while (letters->taken < letters->count) {
            uint32_t letter = letters->folded[letters->taken++];
            if (letter < FIRST_ACCENT || letter > LAST_ACCENT) {
                return letter;
            }
        }
        if (span_length(letters->rest) == 0) {
            return 0;
        }
        uint32_t character = 0;
        size_t size = utf8_decode(letters->rest.start, span_length(letters->rest), &character);
        letters->rest.start += size > 0 ? size : 1;
        letters->count = size > 0 ? utf8_fold(character, letters->folded) : 0;
        letters->taken = 0;
    }
}

bool span_is(span words, const char *other)
{
    if (span_length(words) > 0 && (unsigned char)(*words.start | *other) < 0x80 &&
        (*words.start | ' ') != (*other | ' ')) {
        return false; /* most words differ at once, and folding is slow */
    }
    folding first = {.rest = words};
    folding second = {.rest = span_of(other)};
    for (uint32_t letter = 1; letter != 0;) {
        letter = next_letter(&first);
        if (letter != next_letter(&second)) {
            return false;
        }
    }
    return true;
}
