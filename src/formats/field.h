/* A place in a JSON document, with the path to it, so that each refusal says where:
 * "cards.Shiv.do[1]: ...". Each reader returns true for an absent field and leaves its result
 * alone, so set the default first. */
#ifndef OUTS_FORMATS_FIELD_H
#define OUTS_FORMATS_FIELD_H

#include <jansson.h>

#include "core/failure.h"

typedef struct field {
    json_t *value; /* borrowed; NULL if absent */
    const struct field *parent;
    const char *key; /* NULL for an item of a list */
    size_t index;
    failure *why;
} field;

/* Each gives a pointer that lives to the end of the enclosing block. */
#define FIELD_ROOT(document, failure_out)                                                          \
    (&(const field){.value = (document), .why = (failure_out)})
#define FIELD_KEY(object, name)                                                                    \
    (&(const field){json_object_get((object)->value, name), object, name, 0, (object)->why})
#define FIELD_ITEM(list, place)                                                                    \
    (&(const field){json_array_get((list)->value, place), list, NULL, place, (list)->why})

/* A list of words that ends in NULL, for keys and choices. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Puts the field's path before the message that `at->why` already holds, and makes it the
 * error's `path`. */
failure *field_locate(const field *at);

#define field_fail(at) failure_false(field_locate(at))
#define field_invalid(at, ...) (failure_set((at)->why, OUTS_INVALID, __VA_ARGS__), field_fail(at))
#define field_limit(at, ...) (failure_set((at)->why, OUTS_LIMIT, __VA_ARGS__), field_fail(at))

/* `wanted` says what belongs there: "the score to finish from". */
bool field_require(const field *at, const char *wanted);

/* An object with no key but `keys`; with any keys if that is NULL. */
bool field_object(const field *at, const char *const *keys);

/* More than `most` items is a limit. */
bool field_list(const field *at, size_t most);

/* A JSON integer or a string of digits. Below `least` is invalid; above `most` is a limit. */
bool field_whole(const field *at, uint64_t least, uint64_t most, uint64_t *result);
bool field_whole32(const field *at, uint32_t least, uint32_t most, uint32_t *result);

/* Likewise with a sign; beyond -most..most is a limit. */
bool field_signed(const field *at, int64_t most, int64_t *result);

/* Any JSON number; outside least..most is invalid. */
bool field_number(const field *at, double least, double most, double *result);

bool field_flag(const field *at, bool *result);
bool field_string(const field *at, const char **result);

/* One of `choices`, in any letter case; the result is its place among them. */
bool field_choice(const field *at, const char *const *choices, int *result);

/* Refuses `typed` as no known `kind` ("key"), with the nearest of `known`, or else all of them. */
bool field_unknown(const field *at, const char *kind, const char *typed, const char *const *known);

#endif
