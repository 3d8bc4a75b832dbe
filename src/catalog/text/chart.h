/* A memoised top-down parser. For a category and a place in the text it finds every place where a
 * phrase of that category can end, and keeps the first way of getting there. */
#ifndef OUTS_CATALOG_TEXT_CHART_H
#define OUTS_CATALOG_TEXT_CHART_H

#include "catalog/text/rule_book.h"
#include "core/text.h"

/* The game's longest text has about 80. */
enum { CHART_MOST_LEXEMES = 200 };

typedef struct phrase {
    const char *meaning; /* a rule's, or else a terminal's, which is taken as it stands */
    const struct phrase *parts[RULE_MOST_PHRASES];
    struct phrase *next; /* the next that starts at the same place */
    uint32_t end;
    bool is_terminal;
} phrase;

typedef struct chart {
    const grammar *book;
    const printed_card *card;
    const card_oracle *oracle; /* may be NULL */
    arena *memory;
    lexeme words[CHART_MOST_LEXEMES + 1]; /* the last is LEXEME_END */
    uint32_t count;                       /* before that one */
    phrase **cells[CHART_MOST_LEXEMES + 1];
    phrase **found;  /* the list that a terminal adds to */
    uint32_t effort; /* steps left, so that no text takes long */
    bool out_of_memory;
} chart;

/* Cuts up the line, which must outlive the chart. False if it is too long. */
bool chart_start(chart *parse, const char *line);

/* The longest phrase of that category that starts at `at`, or NULL. */
const phrase *chart_longest(chart *parse, const char *category, uint32_t at);

/* For a terminal: it has found a phrase that ends before the lexeme `end`. */
void chart_add(chart *parse, uint32_t end, const char *meaning, size_t length);

/* Adds the phrase's meaning in the notation, with `filling` for each %. */
void phrase_write(const phrase *found, const char *filling, text *out);

/* Adds the words from `from` up to `to`, fit to stand between quotes. */
void chart_quote(const chart *parse, uint32_t from, uint32_t to, text *out);

#endif
