/* Questions to an engine that holds tests/decks/catalog.json, whose cards are invented. */
#ifndef OUTS_TESTS_CARD_TESTING_H
#define OUTS_TESTS_CARD_TESTING_H

#include "support/testing.h"

/* The caller frees it. */
outs_engine *test_card_engine(void);

/* As assert_answer and assert_refusal, but inner objects must be equal too. */
void assert_card_answer(const char *request, const char *expected);
void assert_card_refusal(const char *request, const char *kind, const char *words);

/* One of the answer's warnings holds `words`. */
void assert_card_warning(const char *request, const char *words);

/* `expected` is "2 Name|1 Other|sideboard: 1 Third", by each row's `key`; or the error's message
 * holds it, after "error: ". */
void assert_deck(const char *list, const char *expected);

#endif
