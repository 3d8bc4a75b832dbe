/* A question is one file that defines a `const question`. The build gathers them into a table. */
#ifndef OUTS_REQUEST_QUESTION_H
#define OUTS_REQUEST_QUESTION_H

#include <stdarg.h>

#include "core/exact.h"
#include "formats/field.h"
#include "request/engine.h"

typedef enum render_format { RENDER_TEXT, RENDER_SVG, RENDER_CSV, RENDER_NONE } render_format;

/* One request, while it is answered. */
typedef struct asking {
    outs_engine *engine;
    const watch *watcher;
    const field *request; /* an object whose keys are all known */
    failure *why;
    render_format render; /* a picture may need more in the answer, such as a map */
    json_t *answer;
    bool stopped_early;   /* the answer stands, as bounds, and the status is OUTS_LIMIT */
    bool partly_answered; /* the question failed, but the answer so far stands beside the error */
    bool out_of_memory;
} asking;

typedef void renderer(const json_t *answer, text *out);

/* The keys of every request. Each question's `keys` starts with these. */
#define COMMON_KEYS "ask", "id", "render", "version"

typedef struct question {
    const char *name;
    const char *const *keys;
    bool (*answer)(asking *ask);
    renderer *render[RENDER_NONE]; /* NULL where the question has no such form */
} question;

/* Every question, ending with NULL. */
extern const question *const questions[];

/* The question that a request's `ask` names; NULL on failure. */
const question *question_find(const field *name);

/* These take over `value`. One that is NULL, or can't be stored, fails the whole request. */
void answer_set(asking *ask, const char *key, json_t *value);
void answer_put(asking *ask, json_t *object, const char *key, json_t *value);
void answer_append(asking *ask, json_t *list, json_t *value);

enum { ANSWER_MOST_WARNINGS = 40 };

/* Adds to a list of warnings, unless there are many already. */
void answer_warn(asking *ask, json_t *warnings, const char *format, va_list values);

/* Exact numbers, as answers carry them: "3944", "46/273". */
json_t *json_from_integer(const mpz_t number);
json_t *json_from_fraction(const mpq_t fraction);

/* A string of `words`, which is cleared. */
json_t *json_from_text(text *words);

/* A numerical result, without the digits that mean nothing. */
json_t *json_from_rounded(double value, int decimals);

#endif
