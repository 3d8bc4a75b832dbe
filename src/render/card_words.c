#include "render/card_words.h"

#include <math.h>
#include <string.h>

#include "core/exact.h"
#include "core/utf8.h"

enum { WIDEST_COLUMN = 40, LONGEST_SHORT_FRACTION = 21 };

const char *words_at(const json_t *object, const char *key)
{
    const char *words = json_string_value(json_object_get(object, key));
    return words ? words : "";
}

size_t words_width(const char *words)
{
    return utf8_width(words, strlen(words));
}

size_t words_widen(size_t width, const char *words)
{
    size_t needed = words_width(words);
    return needed > width && needed <= WIDEST_COLUMN ? needed : width;
}

void words_add_padded(text *out, const char *words, size_t width)
{
    size_t used = words_width(words);
    text_add_printable(out, words);
    text_add_repeated(out, " ", used < width ? width - used : 0);
}

void words_add_list(text *out, const json_t *strings, const char *joint)
{
    for (size_t i = 0; i < json_array_size(strings); i++) {
        text_add(out, i > 0 ? joint : "");
        text_add_printable(out, json_string_value(json_array_get(strings, i)));
    }
}

void words_add_warnings(text *out, const json_t *answer)
{
    const json_t *warnings = json_object_get(answer, "warnings");
    if (json_array_size(warnings) > 0) {
        text_add(out, "Warning: ");
        words_add_list(out, warnings, "\nWarning: ");
        text_add(out, "\n");
    }
}

static double value_of(const char *fraction)
{
    mpq_t exact;
    mpq_init(exact);
    double value = mpq_set_str(exact, fraction, 10) == 0 ? mpq_get_d(exact) : 0;
    mpq_clear(exact);
    return value;
}

static shown_odds odds_between(const char *lower, const char *upper)
{
    return (shown_odds){lower, upper, value_of(lower), value_of(upper)};
}

shown_odds odds_of(const json_t *value)
{
    bool bounds = json_is_array(value);
    return odds_between(json_string_value(bounds ? json_array_get(value, 0) : value),
                        json_string_value(bounds ? json_array_get(value, 1) : value));
}

shown_odds odds_of_answer(const json_t *answer)
{
    const json_t *exact = json_object_get(answer, "odds");
    return exact ? odds_of(exact)
                 : odds_between(words_at(answer, "lower"), words_at(answer, "upper"));
}

bool odds_are_exact(const shown_odds *odds)
{
    return strcmp(odds->lower, odds->upper) == 0;
}

static bool is_sure(const char *fraction)
{
    return strcmp(fraction, "0/1") == 0 || strcmp(fraction, "1/1") == 0;
}

void odds_add_percent(text *out, const shown_odds *odds)
{
    double percent = 100 * odds->low;
    if (!odds_are_exact(odds)) {
        text_printf(out, "%.2f%% to %.2f%%", floor(1e4 * odds->low) / 100,
                    fmax(ceil(1e4 * odds->high), 1) / 100);
    } else if (is_sure(odds->lower)) {
        text_printf(out, "%.0f%%", percent);
    } else if (percent < 0.005 || percent >= 99.995) {
        text_add(out, percent < 50 ? "<0.01%" : ">99.99%");
    } else {
        text_printf(out, "%.2f%%", percent);
    }
}

void odds_add_fractions(text *out, const shown_odds *odds)
{
    text_add(out, odds->lower);
    if (!odds_are_exact(odds)) {
        text_printf(out, " to %s", odds->upper);
    }
}

static void add_range(text *out, long long least, long long most)
{
    if (least == 0) {
        text_printf(out, most == 0 ? "no " : "at most %lld ", most);
    } else {
        text_printf(out, least == most ? "exactly %lld " : "%lld-%lld ", least, most);
    }
}

static void add_hand(text *out, json_t *hand)
{
    const char *joint = "";
    const char *tag = NULL;
    json_t *count = NULL;
    json_object_foreach (hand, tag, count) {
        text_add(out, joint);
        if (json_is_array(count)) {
            add_range(out, json_integer_value(json_array_get(count, 0)),
                      json_integer_value(json_array_get(count, 1)));
        } else if (json_integer_value(count) != 1) {
            text_printf(out, "%" JSON_INTEGER_FORMAT " ", json_integer_value(count));
        }
        text_add(out, tag);
        joint = " and ";
    }
    text_add(out, json_object_size(hand) == 0 ? "anything" : "");
}

void odds_add_goal(text *out, const json_t *answer)
{
    const json_t *health = json_object_get(answer, "health");
    const json_t *hands = json_object_get(answer, "find");
    text_add(out, "Chance to ");
    if (health) {
        text_printf(out, "deal %" JSON_INTEGER_FORMAT "%s", json_integer_value(health),
                    hands ? ", or to " : "");
    }
    for (size_t i = 0; i < json_array_size(hands); i++) {
        text_add(out, i == 0 ? "hold " : ", or ");
        add_hand(out, json_array_get(hands, i));
    }
}

static void add_one_in(text *out, const shown_odds *odds)
{
    if (is_sure(odds->lower) || odds->low < 1e-300) {
        return;
    }
    double tries = 1 / odds->low;
    if (strncmp(odds->lower, "1/", 2) == 0 && tries < 1e15) {
        text_printf(out, ", 1 in %s", odds->lower + 2);
    } else {
        text_printf(out, tries >= 100 && tries < 1e15 ? ", 1 in %.0f" : ", 1 in %#.3g", tries);
    }
}

void odds_add_verdict(text *out, const json_t *answer, bool in_full)
{
    shown_odds odds = odds_of_answer(answer);
    if (json_is_true(json_object_get(answer, "no_bound"))) {
        text_add(out, "perhaps ");
    } else if (json_is_true(json_object_get(answer, "at_least")) &&
               strcmp(odds.lower, "1/1") != 0) {
        text_add(out, "at least ");
    }
    if (!odds_are_exact(&odds)) {
        odds_add_percent(out, &odds);
        return;
    }
    if (in_full || strlen(odds.lower) <= LONGEST_SHORT_FRACTION) {
        text_printf(out, "%s%s", odds.lower,
                    odds.low >= 5e-5 || is_sure(odds.lower) ? " = " : ", ");
    }
    odds_add_percent(out, &odds);
    add_one_in(out, &odds);
}

json_t *odds_part(const json_t *answer, const char *exact_key, const char *bounds_key)
{
    json_t *part = json_object_get(answer, exact_key);
    return part ? part : json_object_get(answer, bounds_key);
}

size_t odds_run_length(const json_t *curve, size_t first)
{
    size_t length = 1;
    while (json_equal(json_array_get(curve, first), json_array_get(curve, first + length))) {
        length++;
    }
    return length;
}
