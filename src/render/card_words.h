/* Names and odds in words, for the text and the pictures of the card questions. */
#ifndef OUTS_RENDER_CARD_WORDS_H
#define OUTS_RENDER_CARD_WORDS_H

#include <jansson.h>

#include "core/text.h"

/* "" where there is no such string. */
const char *words_at(const json_t *object, const char *key);

/* In characters. */
size_t words_width(const char *words);

/* The width of a column once it holds `words` too; a very long name overruns its column. */
size_t words_widen(size_t width, const char *words);

void words_add_padded(text *out, const char *words, size_t width);
void words_add_list(text *out, const json_t *strings, const char *joint);
void words_add_warnings(text *out, const json_t *answer);

/* Odds as an answer gives them: one fraction, or a list of two that bound it. */
typedef struct shown_odds {
    const char *lower, *upper;
    double low, high;
} shown_odds;

shown_odds odds_of(const json_t *value);
shown_odds odds_of_answer(const json_t *answer);
bool odds_are_exact(const shown_odds *odds);

/* "4.55%", or "4.54% to 9.10%" rounded outwards. Only 0 shows as 0%, and only 1 as 100%. */
void odds_add_percent(text *out, const shown_odds *odds);

/* "1/22", or "1/22 to 1/11". */
void odds_add_fractions(text *out, const shown_odds *odds);

/* "Chance to deal 11", "Chance to hold Opt and 2 land". Users' words are left as they are. */
void odds_add_goal(text *out, const json_t *answer);

/* "at least 1/22 = 4.55%, 1 in 22". Unless `in_full`, a long fraction is left out. */
void odds_add_verdict(text *out, const json_t *answer, bool in_full);

/* The answer's `exact_key`, or if the search stopped early its `bounds_key`; NULL if neither. */
json_t *odds_part(const json_t *answer, const char *exact_key, const char *bounds_key);

/* How many items from `first` on are the same: a curve is flat for long stretches. */
size_t odds_run_length(const json_t *curve, size_t first);

#endif
