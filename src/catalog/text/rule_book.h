/* The rules, compiled: each pattern is a short program of steps for a backtracking matcher. */
#ifndef OUTS_CATALOG_TEXT_RULE_BOOK_H
#define OUTS_CATALOG_TEXT_RULE_BOOK_H

#include "catalog/text/grammar.h"
#include "catalog/text/lexer.h"
#include "catalog/text/rules/rule.h"

enum { BOOK_MOST_CATEGORIES = 256, BOOK_WORD_SLOTS = 4096, STEP_UNNUMBERED = 255 };

typedef enum step_kind {
    STEP_WORD,   /* the word `value`, or `plural` */
    STEP_PHRASE, /* a phrase of the category `value`, kept as number `slot` */
    STEP_FORK,   /* try the next step, and also the step `value` */
    STEP_JUMP,   /* go on at the step `value` */
    STEP_ACCEPT
} step_kind;

typedef struct pattern_step {
    uint8_t kind;
    uint8_t slot;
    uint16_t value;
    uint16_t plural;
} pattern_step;

/* The words that a phrase can start with, folded to 256 bits. */
typedef struct first_words {
    uint64_t bits[4];
} first_words;

typedef struct book_rule {
    first_words firsts;
    const grammar_rule *source;
    const pattern_step *steps;
    struct book_rule *next;
} book_rule;

struct chart;
typedef void terminal_reader(struct chart *parse, uint32_t at);

typedef struct book_category {
    first_words firsts;
    const char *name;
    uint32_t name_length;
    book_rule *rules; /* in their order */
    book_rule *last;
    terminal_reader *terminal; /* or NULL */
    bool has_firsts;
} book_category;

struct grammar {
    book_category categories[BOOK_MOST_CATEGORIES];
    const char *words[BOOK_WORD_SLOTS]; /* a hash table; a word's number is its slot, never 0 */
    uint32_t category_count;
    uint32_t word_count;
    const grammar_rule *faulty; /* the first rule that could not be compiled, or NULL */
};

/* The lexeme's number, or 0 if no rule has it. */
uint16_t book_word(const grammar *book, const lexeme *piece);

/* BOOK_MOST_CATEGORIES if there is none. */
uint32_t book_category_named(const grammar *book, const char *name, size_t length);

static inline bool may_start_with(const first_words *firsts, uint16_t word)
{
    return (firsts->bits[(word / 64) % 4] >> (word % 64)) & 1;
}

#endif
