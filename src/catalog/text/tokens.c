#include "catalog/text/tokens.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cards/card.h"
#include "core/utf8.h"

/* Italics lose only their tags, since they can hold rules. */
static const struct {
    const char *found;
    char put; /* 0 for nothing */
} markup[] = {
    {"<b>", 0},       {"</b>", 0},     {"<i>", 0},      {"</i>", 0},     {"[x]", 0},
    {"\n", ' '},      {"\r", ' '},     {"\t", ' '},     {"\u00a0", ' '}, {"\u2018", '\''},
    {"\u2019", '\''}, {"\u201c", '"'}, {"\u201d", '"'}, {"\u2013", '-'}, {"\u2014", '-'},
};

static const char *const number_words[] = {"one", "two",   "three", "four", "five",
                                           "six", "seven", "eight", "nine", "ten"};

/* "|4(card, cards)" offers a singular and a plural, and the grammar takes either. */
static void keep_singulars(char *clean)
{
    for (char *at = clean; (at = strstr(at, "|4(")) != NULL && strchr(at, ')');) {
        const char *rest = strchr(at, ')') + 1;
        size_t length = strcspn(at + 3, ",)");
        memmove(at, at + 3, length);
        memmove(at + length, rest, strlen(rest) + 1);
    }
}

static void clean_up(const char *source, char *clean)
{
    size_t length = 0;
    while (*source) {
        char next = *source;
        size_t taken = 1;
        for (size_t i = 0; i < COUNT_OF(markup); i++) {
            const char *found = markup[i].found;
            if (*found == *source && strncasecmp(source, found, strlen(found)) == 0) {
                next = markup[i].put;
                taken = strlen(found);
                break;
            }
        }
        source += taken;
        bool spare_space = next == ' ' && (length == 0 || clean[length - 1] == ' ');
        if (next && !spare_space) {
            clean[length++] = next;
        }
    }
    clean[length] = '\0';
    /* "@" parts the text from counts of progress in brackets, which only the game can fill in. */
    char *progress = strstr(clean, "@ (");
    if (progress && clean[length - 1] == ')') {
        *progress = '\0';
    }
    keep_singulars(clean);
    utf8_mend(clean);
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_capital(char byte)
{
    return byte >= 'A' && byte <= 'Z';
}

static bool is_letter(char byte)
{
    return is_capital(byte) || (byte >= 'a' && byte <= 'z') || (unsigned char)byte >= 0x80;
}

/* Returns the count of digits, or 0 if there are none or the number is too large. */
static size_t scan_digits(const char *at, int32_t *number)
{
    size_t length = 0;
    for (*number = 0; is_digit(at[length]); length++) {
        *number = *number * 10 + (at[length] - '0');
        if (*number > CARD_MOST_NUMBER) {
            return 0;
        }
    }
    return length;
}

/* An apostrophe belongs to a word (you've, Gul'dan) unless it closes a quotation or a plural. */
static size_t scan_word(const char *at)
{
    size_t length = 1;
    while (is_letter(at[length]) || (at[length] == '\'' && is_letter(at[length + 1]) &&
                                     (at[length - 1] != 's' || at[length + 1] == 's'))) {
        length++;
    }
    return length;
}

static size_t scan_token(const char *at, token *made)
{
    size_t prefix = *at == '$' || *at == '#' || *at == '(';
    size_t digits = scan_digits(at + prefix, &made->number);
    if (digits > 0 && *at != '(') {
        made->kind = TOKEN_NUMBER;
        made->boosted = *at == '$';
        return prefix + digits;
    }
    if (digits > 0 && at[1 + digits] == ')') {
        made->kind = TOKEN_PRICE;
        return digits + 2;
    }
    made->kind = is_letter(*at) ? TOKEN_WORD : TOKEN_MARK;
    made->capital = is_capital(*at);
    return is_letter(*at) ? scan_word(at) : 1;
}

static void spell_token(const char *at, size_t length, token *made)
{
    for (size_t i = 0; i < length && length < sizeof made->word; i++) {
        made->word[i] = is_capital(at[i]) ? (char)(at[i] - 'A' + 'a') : at[i];
    }
    for (size_t i = 0; i < COUNT_OF(number_words); i++) {
        if (strcmp(made->word, number_words[i]) == 0) {
            made->kind = TOKEN_NUMBER;
            made->number = (int32_t)i + 1;
        }
    }
}

bool tokens_init(token_list *tokens, const char *source)
{
    clean_up(source, tokens->clean);
    tokens->count = 0;
    tokens->items = calloc(strlen(tokens->clean) + 1, sizeof *tokens->items);
    if (!tokens->items) {
        return false;
    }
    size_t at = 0;
    while (tokens->clean[at]) {
        if (tokens->clean[at] == ' ') {
            at++;
            continue;
        }
        token *made = &tokens->items[tokens->count++];
        size_t length = scan_token(tokens->clean + at, made);
        spell_token(tokens->clean + at, length, made);
        made->start = (uint16_t)at;
        at += length;
        made->end = (uint16_t)at;
    }
    tokens->items[tokens->count++] = (token){.start = (uint16_t)at, .end = (uint16_t)at};
    return true;
}

void tokens_clear(token_list *tokens)
{
    free(tokens->items);
    tokens->items = NULL;
}

json_t *tokens_quote(const token_list *tokens, size_t from, size_t to)
{
    char words[sizeof tokens->clean];
    size_t length = 0;
    size_t end = to > from ? tokens->items[to - 1].end : 0;
    for (size_t at = tokens->items[from].start; at < end; at++) {
        char byte = tokens->clean[at];
        if (!((byte == '$' || byte == '#') && is_digit(tokens->clean[at + 1]))) {
            words[length++] = byte;
        }
    }
    return json_stringn(words, length);
}
