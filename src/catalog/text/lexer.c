#include "catalog/text/lexer.h"

#include "core/failure.h"

enum { MOST_DIGITS = 7 };

static const char *const number_words[] = {"one", "two",   "three", "four", "five",
                                           "six", "seven", "eight", "nine", "ten"};

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_letter(char byte)
{
    return (lower_case(byte) >= 'a' && lower_case(byte) <= 'z') || (unsigned char)byte >= 0x80;
}

bool lexeme_is(const lexeme *piece, const char *word)
{
    for (uint32_t i = 0; i < piece->length; i++) {
        if (lower_case(piece->start[i]) != word[i]) {
            return false;
        }
    }
    return word[piece->length] == '\0';
}

static bool is_possessive(const char *at)
{
    return at[0] == '\'' && at[1] == 's' && !is_letter(at[2]);
}

/* An apostrophe belongs to a word (you've, Gul'dan) unless it ends a plural or starts "'s". */
static uint16_t word_length(const char *at)
{
    uint16_t length = 1;
    while (is_letter(at[length]) || (at[length] == '\'' && is_letter(at[length + 1]) &&
                                     at[length - 1] != 's' && !is_possessive(at + length))) {
        length++;
    }
    return length;
}

static bool read_digits(lexeme *piece)
{
    const char *at = piece->start;
    uint16_t first = *at == '$' || *at == '#' || *at == '(';
    uint16_t end = first;
    int32_t number = 0;
    while (is_digit(at[end]) && end - first < MOST_DIGITS) {
        number = 10 * number + (at[end++] - '0');
    }
    if (end == first || is_digit(at[end]) || (*at == '(' && at[end] != ')')) {
        return false;
    }
    piece->kind = *at == '(' ? LEXEME_PRICE : LEXEME_NUMBER;
    piece->length = end + (*at == '(');
    piece->number = number;
    piece->is_boosted = *at == '$';
    return true;
}

static void read_word(lexeme *piece)
{
    piece->kind = LEXEME_WORD;
    piece->length = word_length(piece->start);
    piece->is_capital = lower_case(*piece->start) != *piece->start;
    for (size_t i = 0; i < COUNT_OF(number_words); i++) {
        if (lexeme_is(piece, number_words[i])) {
            piece->kind = LEXEME_NUMBER;
            piece->number = (int16_t)(i + 1);
        }
    }
}

lexeme lexeme_at(const char *at)
{
    while (*at == ' ') {
        at++;
    }
    lexeme piece = {.start = at, .length = *at != '\0', .kind = *at ? LEXEME_MARK : LEXEME_END};
    if (is_letter(*at)) {
        read_word(&piece);
    } else if (is_possessive(at)) {
        piece.kind = LEXEME_WORD;
        piece.length = 2;
    } else if (*at && !read_digits(&piece) && is_digit(*at)) {
        while (is_digit(at[piece.length])) {
            piece.length++;
        }
    }
    return piece;
}
