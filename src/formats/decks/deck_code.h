/* A Hearthstone deck code: base64 over a run of base-128 numbers. */
#ifndef OUTS_FORMATS_DECK_CODE_H
#define OUTS_FORMATS_DECK_CODE_H

#include "formats/decks/deck_list.h"

/* Fills an empty `list`, each section in the order of its ids. */
bool deck_code_read(const char *code, size_t length, deck_list *list, failure *why);

/* Whether a word is meant as a code, whole or not. A word `alone` on its line needs less to show.
 */
bool deck_code_resembles(const char *word, size_t length, bool alone);

/* "Wild", "Standard", ...; NULL for a format that has no name here. */
const char *deck_code_format_name(uint32_t format);

#endif
