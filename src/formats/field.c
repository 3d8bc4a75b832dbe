#include "formats/field.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "core/spelling.h"
#include "core/text.h"

static void add_path(text *path, const field *at)
{
    if (!at->parent) {
        return;
    }
    add_path(path, at->parent);
    if (at->key) {
        text_printf(path, "%s%.80s", path->length > 0 ? "." : "", at->key);
    } else {
        text_printf(path, "[%zu]", at->index);
    }
}

/* A field may report to another failure than its parents do, to make a warning. */
static bool add_steps(const field *at, failure *why)
{
    return !at->parent || (add_steps(at->parent, why) && failure_add_step(why, at->key, at->index));
}

static void set_path(const field *at)
{
    at->why->path_length = 0;
    add_steps(at, at->why);
}

failure *field_locate(const field *at)
{
    text path = {0};
    add_path(&path, at);
    if (path.length > 0) {
        failure_prefix(at->why, "%s: ", text_string(&path));
        set_path(at);
    }
    text_clear(&path);
    return at->why;
}

static bool refuse_value(const field *at, const char *wanted)
{
    if (json_is_object(at->value) || json_is_array(at->value)) {
        return field_invalid(at, "must be %s, not %s", wanted,
                             json_is_array(at->value) ? "a list" : "an object");
    }
    char *shown = json_dumps(at->value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    failure_set(at->why, OUTS_INVALID, "must be %s, not %.60s", wanted, shown ? shown : "that");
    free(shown);
    return field_fail(at);
}

bool field_require(const field *at, const char *wanted)
{
    return at->value || field_invalid(at, "is missing; give %s", wanted);
}

bool field_unknown(const field *at, const char *kind, const char *typed, const char *const *known)
{
    suggestion guess = {.typed = typed};
    text all = {0};
    for (size_t i = 0; known[i]; i++) {
        suggestion_offer(&guess, known[i]);
        text_printf(&all, "%s%s", i > 0 ? ", " : "", known[i]);
    }
    if (guess.nearest) {
        failure_set(at->why, OUTS_INVALID, "unknown %s \"%.60s\"; did you mean \"%s\"?", kind,
                    typed, guess.nearest);
    } else {
        failure_set(at->why, OUTS_INVALID, "unknown %s \"%.60s\"; use one of: %s", kind, typed,
                    text_string(&all));
    }
    text_clear(&all);
    return field_fail(at);
}

static bool is_among(const char *word, const char *const *words)
{
    while (*words && strcmp(*words, word) != 0) {
        words++;
    }
    return *words != NULL;
}

bool field_object(const field *at, const char *const *keys)
{
    if (at->value && !json_is_object(at->value)) {
        return refuse_value(at, "an object");
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (at->value, key, value) {
        if (keys && !is_among(key, keys)) {
            field_unknown(at, "key", key, keys);
            set_path(FIELD_KEY(at, key));
            return false;
        }
    }
    return true;
}

bool field_list(const field *at, size_t most)
{
    if (at->value && !json_is_array(at->value)) {
        return refuse_value(at, "a list");
    }
    return json_array_size(at->value) <= most ||
           field_limit(at, "has %zu items; the limit is %zu", json_array_size(at->value), most);
}

typedef struct whole_number {
    uint64_t size;
    bool negative;
    bool beyond_64_bits;
} whole_number;

static bool read_digits(const char *digits, size_t length, whole_number *number)
{
    number->negative = digits[0] == '-';
    for (size_t at = number->negative; at < length; at++) {
        if (digits[at] < '0' || digits[at] > '9') {
            return false;
        }
        uint64_t digit = (uint64_t)(digits[at] - '0');
        number->beyond_64_bits |= number->size > (UINT64_MAX - digit) / 10;
        number->size = number->beyond_64_bits ? UINT64_MAX : number->size * 10 + digit;
    }
    return length > (size_t)number->negative;
}

static bool read_whole_number(const field *at, whole_number *number)
{
    *number = (whole_number){0};
    if (json_is_string(at->value) &&
        read_digits(json_string_value(at->value), json_string_length(at->value), number)) {
        return true;
    }
    json_int_t value = json_integer_value(at->value);
    double real = json_real_value(at->value);
    if (json_is_real(at->value) && real == floor(real)) {
        /* Some JSON writers put 5.0 for 5. Past 2^53 such a number may have lost digits. */
        if (fabs(real) >= 0x1p53) {
            return refuse_value(at, "written out in digits");
        }
        value = (json_int_t)real;
    } else if (!json_is_integer(at->value)) {
        return refuse_value(at, "a whole number");
    }
    number->negative = value < 0;
    number->size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    return true;
}

bool field_whole(const field *at, uint64_t least, uint64_t most, uint64_t *result)
{
    whole_number number;
    if (!at->value) {
        return true;
    }
    if (!read_whole_number(at, &number)) {
        return false;
    }
    if (number.size < least || (number.negative && number.size > 0)) {
        return field_invalid(at, "must be %" PRIu64 " or more, not %s%" PRIu64, least,
                             number.negative ? "-" : "", number.size);
    }
    if (number.size > most || number.beyond_64_bits) {
        return field_limit(at, "is above the limit of %" PRIu64, most);
    }
    *result = number.size;
    return true;
}

bool field_whole32(const field *at, uint32_t least, uint32_t most, uint32_t *result)
{
    uint64_t wide = 0;
    if (!field_whole(at, least, most, &wide)) {
        return false;
    }
    if (at->value) {
        *result = (uint32_t)wide;
    }
    return true;
}

bool field_signed(const field *at, int64_t most, int64_t *result)
{
    whole_number number;
    if (!at->value) {
        return true;
    }
    if (!read_whole_number(at, &number)) {
        return false;
    }
    if (number.size > (uint64_t)most) {
        return field_limit(at, "is outside the limits of -%" PRId64 " and %" PRId64, most, most);
    }
    *result = number.negative ? -(int64_t)number.size : (int64_t)number.size;
    return true;
}

bool field_number(const field *at, double least, double most, double *result)
{
    if (!at->value) {
        return true;
    }
    double value = json_number_value(at->value);
    if (!json_is_number(at->value)) {
        whole_number number = {0};
        if (!json_is_string(at->value) ||
            !read_digits(json_string_value(at->value), json_string_length(at->value), &number)) {
            return refuse_value(at, "a number");
        }
        value = number.negative ? -(double)number.size : (double)number.size;
    }
    if (value < least || value > most) {
        return field_invalid(at, "must be from %.10g to %.10g, not %.10g", least, most, value);
    }
    *result = value;
    return true;
}

bool field_flag(const field *at, bool *result)
{
    if (!at->value) {
        return true;
    }
    if (!json_is_boolean(at->value)) {
        return refuse_value(at, "true or false");
    }
    *result = json_is_true(at->value);
    return true;
}

bool field_string(const field *at, const char **result)
{
    if (!at->value) {
        return true;
    }
    if (!json_is_string(at->value)) {
        return refuse_value(at, "a string");
    }
    *result = json_string_value(at->value);
    return true;
}

bool field_choice(const field *at, const char *const *choices, int *result)
{
    const char *word = "";
    if (!at->value) {
        return true;
    }
    if (!field_string(at, &word)) {
        return false;
    }
    for (int i = 0; choices[i]; i++) {
        if (strcasecmp(word, choices[i]) == 0) {
            *result = i;
            return true;
        }
    }
    return field_unknown(at, "value", word, choices);
}
