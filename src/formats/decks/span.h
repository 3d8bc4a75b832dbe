/* A stretch of a line, from which a reader takes words off either end. */
#ifndef OUTS_FORMATS_DECKS_SPAN_H
#define OUTS_FORMATS_DECKS_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NO_COUNT = -1 };

typedef struct span {
    const char *start;
    const char *end;
} span;

span span_of(const char *string);
size_t span_length(span words);
span span_trimmed(span words);

/* How much of it a message shows, for "%.*s". */
int span_shown(span words);

/* Whether they are the same but for letter case and accents. */
bool span_is(span words, const char *other);

/* These ignore the case of ASCII letters, and take nothing unless they return true. */
bool span_take_start(span *words, const char *start);
bool span_take_end(span *words, const char *end);

/* What comes before the first `separator`, trimmed; the rest is left in `words`. */
span span_take_part(span *words, char separator);

/* Each gives NO_COUNT where there is none, and caps a count just above LIST_MOST_COPIES. */
int64_t span_take_number(span *words);

/* "2 Name", "2x Name", "2 x Name", and the clipboard's "2x (4) Name". */
int64_t span_take_leading_count(span *words);

/* "Name x2", "Name x 2", "Name (x2)". */
int64_t span_take_trailing_count(span *words);

#endif
