/* A goal as people say it: "2-4 land, Opt", "Starter and no Garnet", "A and (B or C)". */
#ifndef OUTS_FORMATS_DECKS_GOAL_TEXT_H
#define OUTS_FORMATS_DECKS_GOAL_TEXT_H

#include <jansson.h>

#include "core/failure.h"

enum { GOAL_MOST_HANDS = 1000 };

typedef enum word_fit { WORD_UNKNOWN, WORD_BEGUN, WORD_WHOLE } word_fit;

/* Names hold commas, "and" and "or" too, so the reader asks which names and tags exist. */
typedef struct word_oracle {
    word_fit (*fit)(void *context, const char *word);
    void *context;
} word_oracle;

/* The JSON that the text stands for: a list of {word: count or [least, most]}. NULL on failure.
 * `*mixed` is set where "or" follows a comma's list unbracketed, which people mean two ways. */
json_t *goal_from_text(const char *words, word_oracle oracle, bool *mixed, failure *why);

#endif
