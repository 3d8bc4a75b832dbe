/* By recursive descent: "and" and commas bind tighter than "or", "|" and the end of a line. Each
 * part is kept as a list of hands, so "and" multiplies two lists out. */
#include "formats/decks/goal_text.h"

#include <stdio.h>
#include <string.h>

#include "formats/decks/deck_list.h"
#include "formats/decks/span.h"

enum { MOST_NESTING = 16, MOST_PIECES_IN_NAME = 8, MOST_PARTS = 5000, NO_MOST = -1 };

typedef struct goal_reader {
    span rest;
    word_oracle oracle;
    int depth;
    size_t parts; /* written so far, in all hands */
    bool mixed;
    failure *why;
} goal_reader;

typedef struct quantity {
    int64_t least;
    int64_t most;
} quantity;

static void skip_spaces(goal_reader *reader)
{
    reader->rest.start += strspn(reader->rest.start, " \t\r");
}

/* A whole word, which a space or a bracket follows. */
static bool take_word(span *rest, const char *word)
{
    span after = *rest;
    bool found = span_take_start(&after, word) && strchr(" (\n", *after.start);
    rest->start = found ? after.start + strspn(after.start, " ") : rest->start;
    return found;
}

/* The next place at which a name may end, after `from`. */
static const char *next_boundary(const goal_reader *reader, const char *from)
{
    const char *at = from;
    for (int open = 0; !strchr(",;|\n", *at); at++) {
        span after = {at + 1, reader->rest.end};
        open += (*at == '(') - (*at == ')');
        if ((open < 0 && reader->depth > 0) ||
            (*at == ' ' && (take_word(&after, "and") || take_word(&after, "or")))) {
            break;
        }
    }
    return at;
}

static span without_spaces(span words)
{
    while (words.end > words.start && strchr(" \t\r", words.end[-1])) {
        words.end--;
    }
    return span_trimmed(words);
}

/* Spellings are compared without their brackets, but "(Opt" must not pass for Opt. */
static bool is_balanced(span words)
{
    int open = 0;
    for (const char *at = words.start; at < words.end && open >= 0; at++) {
        open += (*at == '(') - (*at == ')');
    }
    return open == 0;
}

static word_fit fit_of(const goal_reader *reader, span words)
{
    char word[LIST_LONGEST_NAME + 1];
    words = without_spaces(words);
    span_take_trailing_count(&words);
    if (span_length(words) == 0 || span_length(words) > LIST_LONGEST_NAME || !is_balanced(words)) {
        return WORD_UNKNOWN;
    }
    snprintf(word, sizeof word, "%.*s", (int)span_length(words), words.start);
    return reader->oracle.fit(reader->oracle.context, word);
}

/* The end of the longest name at `start` that fits so well; NULL if there is none. */
static const char *longest_name(const goal_reader *reader, const char *start, word_fit least)
{
    const char *longest = NULL;
    const char *end = next_boundary(reader, start);
    for (int pieces = 0; pieces < MOST_PIECES_IN_NAME; pieces++) {
        bool dangles = end > start && end[-1] == ',';
        longest = !dangles && fit_of(reader, (span){start, end}) >= least ? end : longest;
        if (*end != ',' && *end != ' ') {
            break;
        }
        end = next_boundary(reader, end + 1);
    }
    return longest;
}

static bool take_upper_end(span *rest, quantity *wanted)
{
    span after = span_trimmed(*rest);
    if (!span_take_start(&after, "-") && !span_take_start(&after, "–") &&
        !take_word(&after, "to")) {
        return false;
    }
    after = span_trimmed(after);
    int64_t most = span_take_number(&after);
    if (most == NO_COUNT || !span_take_start(&after, " ")) {
        return false;
    }
    wanted->most = most;
    *rest = after;
    return true;
}

/* "2", "2x", "2+", "2 or more", "at least 2", "2-4", "2 to 4", "exactly 2", "at most 2", "no". */
static bool take_quantity(span *words, quantity *wanted)
{
    span rest = *words;
    bool exactly = take_word(&rest, "exactly");
    bool at_most = take_word(&rest, "at most") || take_word(&rest, "up to");
    bool at_least = take_word(&rest, "at least");
    bool none = take_word(&rest, "no") || take_word(&rest, "without");
    span counted = rest;
    int64_t count = none ? 0 : span_take_number(&rest);
    *wanted = (quantity){count, NO_MOST};
    if (count != NO_COUNT && !none && !take_upper_end(&rest, wanted)) {
        at_least = at_least || span_take_start(&rest, "+ ") || span_take_start(&rest, " or more ");
        at_most =
            at_most || span_take_start(&rest, " or fewer ") || span_take_start(&rest, " or less ");
        if (rest.start == counted.start + strspn(counted.start, "0123456789")) {
            rest = counted;
            count = span_take_leading_count(&rest);
        }
    }
    if (count == NO_COUNT) {
        return false;
    }
    if (at_most || exactly || (count == 0 && !at_least && wanted->most == NO_MOST)) {
        *wanted = (quantity){at_most ? 0 : count, count};
    }
    *words = span_trimmed(rest);
    return true;
}

static json_t *refuse(const goal_reader *reader, const char *wanted)
{
    span rest = reader->rest;
    if (span_length(rest) == 0) {
        failure_set(reader->why, OUTS_INVALID, "must end with %s", wanted);
    } else {
        failure_set(reader->why, OUTS_INVALID, "needs %s before \"%.*s\"", wanted, span_shown(rest),
                    rest.start);
    }
    return NULL;
}

static json_t *or_out_of_memory(const goal_reader *reader, json_t *made)
{
    if (!made) {
        (void)fail_memory(reader->why);
    }
    return made;
}

static span take_name(goal_reader *reader, const char *whole_end)
{
    const char *start = reader->rest.start;
    const char *quote = *start == '"' && !whole_end ? strchr(start + 1, '"') : NULL;
    if (quote) {
        reader->rest.start = next_boundary(reader, quote + 1);
        return (span){start + 1, quote};
    }
    const char *end = whole_end ? whole_end : longest_name(reader, start, WORD_WHOLE);
    end = end ? end : longest_name(reader, start, WORD_BEGUN);
    reader->rest.start = end ? end : next_boundary(reader, start);
    return without_spaces((span){start, reader->rest.start});
}

/* A whole name comes first, so that "No Mercy" is a card where the deck has it. */
static json_t *read_place(goal_reader *reader)
{
    const char *whole_end = longest_name(reader, reader->rest.start, WORD_WHOLE);
    quantity wanted = {1, NO_MOST};
    quantity said;
    span after = reader->rest;
    bool counted = take_quantity(&after, &said) && (!whole_end || whole_end < after.start);
    if (counted) {
        wanted = said;
        reader->rest = after;
    }
    span name = take_name(reader, counted ? NULL : whole_end);
    span tail = without_spaces((span){name.start, reader->rest.start});
    int64_t trailing = counted ? NO_COUNT : span_take_trailing_count(&tail);
    if (trailing != NO_COUNT) {
        wanted = (quantity){trailing, trailing == 0 ? 0 : NO_MOST};
        name.end = tail.end < name.end ? tail.end : name.end;
    }
    if (span_length(name) == 0) {
        return refuse(reader, "a card or a tag");
    }
    json_t *count = wanted.most == NO_MOST
                        ? json_integer(wanted.least)
                        : json_pack("[II]", (json_int_t)wanted.least, (json_int_t)wanted.most);
    return or_out_of_memory(reader, json_pack("[{s%o}]", name.start, span_length(name), count));
}

static json_t *read_either(goal_reader *reader);

static json_t *read_part(goal_reader *reader)
{
    skip_spaces(reader);
    if (*reader->rest.start != '(' || longest_name(reader, reader->rest.start, WORD_WHOLE)) {
        return read_place(reader);
    }
    if (++reader->depth > MOST_NESTING) {
        failure_set(reader->why, OUTS_LIMIT, "has brackets deeper than the limit of %d",
                    MOST_NESTING);
        return NULL;
    }
    reader->rest.start++;
    json_t *hands = read_either(reader);
    reader->depth--;
    if (hands && !span_take_start(&reader->rest, ")")) {
        json_decref(hands);
        return refuse(reader, "\")\"");
    }
    return hands;
}

/* Two plain counts of one word add up. */
static bool add_places(goal_reader *reader, json_t *hand, json_t *more)
{
    const char *word = NULL;
    json_t *count = NULL;
    json_object_foreach (more, word, count) {
        const json_t *earlier = json_object_get(hand, word);
        if (earlier && (json_is_array(earlier) || json_is_array(count))) {
            return fail_invalid(reader->why, "names \"%.60s\" twice in one hand; give it one range",
                                word);
        }
        json_t *sum = earlier
                          ? json_integer(json_integer_value(earlier) + json_integer_value(count))
                          : json_incref(count);
        if (json_object_set_new(hand, word, sum) != 0) {
            return fail_memory(reader->why);
        }
    }
    return true;
}

/* Takes over both lists. */
static json_t *multiply(goal_reader *reader, json_t *left, json_t *right)
{
    size_t pairs = json_array_size(left) * json_array_size(right);
    json_t *product = right ? or_out_of_memory(reader, json_array()) : NULL;
    bool ok = product != NULL;
    for (size_t i = 0; ok && i < pairs; i++) {
        json_t *more = json_array_get(right, i % json_array_size(right));
        json_t *hand = json_array_get(left, i / json_array_size(right));
        hand = json_array_size(right) > 1 ? json_copy(hand) : json_incref(hand);
        reader->parts += json_object_size(json_array_size(right) > 1 ? hand : more);
        ok = (json_array_append_new(product, hand) == 0 || fail_memory(reader->why)) &&
             add_places(reader, hand, more) &&
             (reader->parts <= MOST_PARTS ||
              fail_limit(reader->why, "is past the limit of %d names in all", MOST_PARTS));
    }
    json_decref(left);
    json_decref(right);
    if (!ok) {
        json_decref(product);
    }
    return ok ? product : NULL;
}

static bool at_end(const goal_reader *reader)
{
    return strchr("|\n", *reader->rest.start) || (*reader->rest.start == ')' && reader->depth > 0);
}

static json_t *read_all(goal_reader *reader)
{
    json_t *hands = read_part(reader);
    for (bool listed = false; hands;) {
        skip_spaces(reader);
        size_t commas = strspn(reader->rest.start, ",; \t\r");
        reader->rest.start += commas;
        bool is_or = take_word(&(span){reader->rest.start, reader->rest.end}, "or");
        if (is_or || at_end(reader)) {
            reader->mixed = reader->mixed || (is_or && listed && commas == 0);
            break;
        }
        if (!take_word(&reader->rest, "and") && commas == 0) {
            json_decref(hands);
            return refuse(reader, "a comma, \"and\" or \"or\"");
        }
        listed = listed || commas > 0;
        hands = multiply(reader, hands, read_part(reader));
    }
    return hands;
}

static json_t *read_either(goal_reader *reader)
{
    json_t *hands = or_out_of_memory(reader, json_array());
    for (bool more = true; hands && more;) {
        reader->rest.start += strspn(reader->rest.start, ",;|\n \t\r");
        json_t *others = read_all(reader);
        bool ok = others && (json_array_extend(hands, others) == 0 || fail_memory(reader->why)) &&
                  (json_array_size(hands) <= GOAL_MOST_HANDS ||
                   fail_limit(reader->why, "is past the limit of %d hands", GOAL_MOST_HANDS));
        json_decref(others);
        if (!ok) {
            json_decref(hands);
            return NULL;
        }
        reader->rest.start += strspn(reader->rest.start, "|\n \t\r");
        more = take_word(&reader->rest, "or") || !at_end(reader);
    }
    return hands;
}

json_t *goal_from_text(const char *words, word_oracle oracle, bool *mixed, failure *why)
{
    goal_reader reader = {.rest = span_of(words), .oracle = oracle, .why = why};
    if (!words[strspn(words, "|\n \t\r")]) {
        return or_out_of_memory(&reader, json_array());
    }
    json_t *hands = read_either(&reader);
    *mixed = *mixed || reader.mixed;
    return hands;
}
