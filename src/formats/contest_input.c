#include "formats/contest_input.h"

#include <inttypes.h>
#include <string.h>

#include "core/cpu.h"

enum { END_OF_INPUT = -1, SHOWN_BYTES = 24 };

contest_input contest_input_of(const char *bytes, size_t length, contest_source *more,
                               void *context)
{
    return (contest_input){bytes, bytes + length, more, context, .line = 1};
}

static int peek(contest_input *input)
{
    if (input->at == input->end) {
        size_t length = input->more ? input->more(input->context, &input->at) : 0;
        input->end = input->at + length;
        if (length == 0) {
            input->more = NULL;
            return END_OF_INPUT;
        }
    }
    return (unsigned char)*input->at;
}

/* Ctrl-Z ends files from DOS. */
static bool is_space(int byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == 0x1A;
}

static void skip_space(contest_input *input)
{
    for (int byte; is_space(byte = peek(input)); input->at++) {
        input->newlines += byte == '\r' || (byte == '\n' && !input->after_return);
        input->after_return = byte == '\r';
    }
    input->after_return = false;
}

/* A byte-order mark, or a space that comes with a sample copied from a web page. */
static size_t wide_space_ending(const char *word, size_t length)
{
    static const char *const spaces[] = {"\uFEFF", "\u00A0", "\u2002", "\u2003",
                                         "\u2009", "\u202F", "\u3000"};
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        size_t size = strlen(spaces[i]);
        if (length >= size && memcmp(word + length - size, spaces[i], size) == 0) {
            return size;
        }
    }
    return 0;
}

/* Keeps no more than the start of a word: past its leading zeros, a longer one is no number that
 * can be taken. Returns the length, 0 at the end of the input. */
static size_t read_word(contest_input *input, char word[SHOWN_BYTES + 1])
{
    size_t length = 0;
    for (skip_space(input); length < SHOWN_BYTES;) {
        int byte = peek(input);
        if (byte == END_OF_INPUT || is_space(byte)) {
            break;
        }
        length -= length == 1 && word[0] == '0' && byte >= '0' && byte <= '9';
        word[length++] = (char)(byte == 0 ? '?' : byte);
        input->at++;
        size_t space = byte > 0x7F ? wide_space_ending(word, length) : 0;
        length -= space;
        if (space > 0 && length > 0) {
            break;
        }
        if (space > 0) {
            skip_space(input);
        }
    }
    word[length] = '\0';
    return length;
}

static contest_read read_any_word(contest_input *input, const char *what, uint64_t most,
                                  uint64_t *number, failure *why)
{
    char word[SHOWN_BYTES + 1];
    if (read_word(input, word) == 0) {
        return READ_END;
    }
    input->line = input->newlines + 1;
    const char *digits = word + (word[0] == '-' || word[0] == '+');
    if (*digits == '\0' || digits[strspn(digits, "0123456789")] != '\0') {
        failure_set(why, OUTS_INVALID, "%s must be a whole number, not \"%s\"", what, word);
    } else if (word[0] == '-') {
        failure_set(why, OUTS_INVALID, "%s must not be negative, but is %s", what, word);
    } else {
        for (*number = 0; *digits && *number <= most; digits++) {
            *number = *number * 10 + (uint64_t)(*digits - '0');
        }
        if (*number <= most) {
            return READ_NUMBER;
        }
        failure_set(why, OUTS_LIMIT, "%s is above the limit of %" PRIu64, what, most);
    }
    failure_prefix(why, "line %" PRIu64 ": ", input->line);
    return READ_FAILED;
}

/* The usual word: up to seven digits, then a space or a line's end. It is read eight bytes at
 * once, since a loop over the digits would guess its length wrong half of the time. */
static ALWAYS_INLINE bool read_short_number(contest_input *input, uint32_t *number)
{
    uint64_t bytes = 0;
    if (input->end - input->at <= (ptrdiff_t)sizeof bytes ||
        __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__) {
        return false;
    }
    memcpy(&bytes, input->at, sizeof bytes);
    const uint64_t each = UINT64_C(0x0101010101010101);
    uint64_t values = bytes ^ '0' * each;
    uint64_t not_digits = (values | (values + 6 * each)) & 0xF0 * each;
    int length = __builtin_ctzll(not_digits | UINT64_C(1) << 63) / 8;
    uint8_t after = (uint8_t)(bytes >> 8 * length);
    const char *next = input->at + length + 1;
    if (after == '\r') {
        after = *next++ == '\n' ? '\n' : '\r';
    }
    if ((length == 0) | ((after != ' ') & (after != '\n'))) {
        return false;
    }
    input->at = next;
    input->line = input->newlines + 1;
    input->newlines += after == '\n';
    values <<= 64 - 8 * length; /* then pairs of digits, fours, and all eight */
    values = (values * 10 + (values >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    values = (values * 100 + (values >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    *number = (uint32_t)(values * 10000 + (values >> 32));
    return true;
}

static ALWAYS_INLINE bool read_usual_word(contest_input *input, uint32_t *number)
{
    if (read_short_number(input, number)) {
        return true;
    }
    skip_space(input);
    return read_short_number(input, number);
}

contest_read contest_next(contest_input *input, const char *what, uint64_t most, uint64_t *number,
                          failure *why)
{
    uint32_t small = 0;
    if (read_usual_word(input, &small)) {
        *number = small;
        return READ_NUMBER;
    }
    return read_any_word(input, what, most, number, why);
}

bool contest_numbers(contest_input *input, const char *what, uint32_t *numbers, size_t count,
                     failure *why)
{
    for (size_t i = 0; i < count; i++) {
        if (read_usual_word(input, &numbers[i])) {
            continue;
        }
        uint64_t number = 0;
        contest_read read = read_any_word(input, what, UINT32_MAX, &number, why);
        if (read == READ_END) {
            return fail_invalid(why, "line %" PRIu64 ": the input ends where %s should follow",
                                input->line, what);
        }
        if (read == READ_FAILED) {
            return false;
        }
        numbers[i] = (uint32_t)number;
    }
    return true;
}
