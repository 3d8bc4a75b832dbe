/* A text's normal form, cut into words, numbers and marks. Patterns are cut in the same way. */
#ifndef OUTS_CATALOG_TEXT_LEXER_H
#define OUTS_CATALOG_TEXT_LEXER_H

#include <stdbool.h>
#include <stdint.h>

typedef enum lexeme_kind {
    LEXEME_END,
    LEXEME_WORD,   /* "'s" is a word of its own */
    LEXEME_NUMBER, /* 6, $6, #6 or six */
    LEXEME_PRICE,  /* (6) */
    LEXEME_MARK
} lexeme_kind;

typedef struct lexeme {
    const char *start;
    uint16_t length;
    uint16_t word; /* its number in the rule book, or 0 if no rule has it */
    int32_t number;
    uint8_t kind;
    bool is_boosted; /* written $6 */
    bool is_capital;
} lexeme;

/* The first lexeme at or after `at`. */
lexeme lexeme_at(const char *at);

static inline char lower_case(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? (char)(byte - 'A' + 'a') : byte;
}

/* Whether it is spelt so, in any letter case. `word` is in lower case. */
bool lexeme_is(const lexeme *piece, const char *word);

#endif
