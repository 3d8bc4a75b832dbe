/* The normal form of a card's text: what is left when markup and layout are taken away. */
#ifndef OUTS_CATALOG_TEXT_WORDING_H
#define OUTS_CATALOG_TEXT_WORDING_H

#include <stdbool.h>
#include <stdint.h>

/* A longer text is not read. The game's longest is under 500 bytes. */
enum { WORDING_MOST_BYTES = 2000 };

typedef struct wording {
    char bytes[WORDING_MOST_BYTES + 1];
} wording;

/* One line, with plain quotes and single spaces. False, and empty, if `card_text` is too long.
 * NULL is an empty text. */
bool wording_of(const char *card_text, wording *normal);

/* Ties an entry of card data to the text that it was written for. Words, numbers and their signs
 * count; markup, letter case, spaces and punctuation don't. */
uint32_t wording_hash(const char *card_text);

#endif
