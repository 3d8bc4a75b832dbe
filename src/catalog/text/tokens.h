/* Card text, cleared of its markup and cut into words, numbers and marks. */
#ifndef OUTS_CATALOG_TEXT_TOKENS_H
#define OUTS_CATALOG_TEXT_TOKENS_H

#include "catalog/text/card_text.h"

typedef enum token_kind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER, /* 6, $6, #6 or six */
    TOKEN_PRICE,  /* (6) */
    TOKEN_MARK
} token_kind;

typedef struct token {
    token_kind kind;
    char word[20]; /* in lower case; empty if too long to be a word of the grammar */
    int32_t number;
    bool boosted; /* written $6 */
    bool capital;
    uint16_t start; /* its place in `clean` */
    uint16_t end;
} token;

typedef struct token_list {
    char clean[CARD_TEXT_MOST_BYTES + 1];
    token *items; /* the last is TOKEN_END */
    size_t count;
} token_list;

/* `source` holds at most CARD_TEXT_MOST_BYTES. False if memory ran out. */
bool tokens_init(token_list *tokens, const char *source);
void tokens_clear(token_list *tokens);

/* The words of tokens `from` up to `to` as a new JSON string; NULL if memory ran out. */
json_t *tokens_quote(const token_list *tokens, size_t from, size_t to);

#endif
