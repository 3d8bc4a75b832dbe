/* cmocka, and ways to put a question to the library or the command. In the JSON that these take,
 * ' stands for ", and ` for ', to keep tests readable. */
#ifndef OUTS_TESTS_TESTING_H
#define OUTS_TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>
#include <jansson.h>

#include "core/text.h"

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* The caller releases the results of these three. */
json_t *test_json(const char *format, ...) PRINTF_LIKE(1, 2);
json_t *test_ask(const char *format, ...) PRINTF_LIKE(1, 2);
json_t *test_ask_engine(outs_engine *engine, const json_t *request);

/* The answer holds each key of `expected` with the same value; inner objects likewise. */
void assert_answer(const char *request, const char *expected);

/* The answer is an error of this kind, with `words` in its message. */
void assert_refusal(const char *request, const char *kind, const char *words);

void assert_contains(const char *whole, const char *part);
void assert_near(double value, double expected, double tolerance);

/* Runs a shell line in a new, empty folder, with the built `outs` on its PATH and $SOURCE naming
 * the project's root. Checks the status, and that standard output and standard error hold the
 * given words; "" means that the stream is empty, and NULL that it is not checked. */
void assert_shell(const char *line, int status, const char *out, const char *error);

/* Likewise, for a line that must succeed and print exactly `out`. */
void assert_shell_prints(const char *line, const char *out);

#endif
