/* Words are taken off the end of an entry until what is left is a card's name. So "Wisp taunt" is a
 * Wisp, while "Frozen Clone" and "Reno, Lone Ranger" stay whole. */
#include "formats/board_text.h"

#include <string.h>
#include <strings.h>

#include "cards/ability/printed_card.h"

enum {
    LONGEST_ENTRY = 2 * LIST_LONGEST_NAME,
    LARGEST_NUMBER = 999999999,
    MOST_KEYWORD_WORDS = 3,
    MOST_COMMAS_IN_A_NAME = 2
};

static const char SPACES[] = " \t\r";
static const char DIGITS[] = "0123456789";

typedef struct span {
    const char *start;
    size_t length;
} span;

static span trimmed(span words)
{
    while (words.length > 0 && strchr(SPACES, words.start[0])) {
        words = (span){words.start + 1, words.length - 1};
    }
    while (words.length > 0 && strchr(SPACES, words.start[words.length - 1])) {
        words.length--;
    }
    return words;
}

/* The last `count` words, or as many as there are. */
static span last_words(span words, uint32_t count)
{
    size_t start = words.length;
    for (; count > 0; count--) {
        start = trimmed((span){words.start, start}).length;
        while (start > 0 && !strchr(SPACES, words.start[start - 1])) {
            start--;
        }
    }
    return (span){words.start + start, words.length - start};
}

static span before(span words, span end)
{
    return trimmed((span){words.start, words.length - end.length});
}

static bool says(span words, const char *expected)
{
    return words.length == strlen(expected) &&
           strncasecmp(words.start, expected, words.length) == 0;
}

static bool read_number(span digits, int32_t *number)
{
    if (digits.length == 0 || strspn(digits.start, DIGITS) < digits.length) {
        return false;
    }
    int64_t value = 0;
    for (size_t i = 0; i < digits.length; i++) {
        value = value < LARGEST_NUMBER / 10 ? 10 * value + (digits.start[i] - '0') : LARGEST_NUMBER;
    }
    *number = (int32_t)value;
    return true;
}

static bool read_stats(span word, typed_card *card)
{
    bool bracketed = word.length > 2 && word.start[0] == '(' && word.start[word.length - 1] == ')';
    word = bracketed ? (span){word.start + 1, word.length - 2} : word;
    const char *slash = memchr(word.start, '/', word.length);
    size_t left = slash ? (size_t)(slash - word.start) : 0;
    int32_t attack = 0;
    if (!slash || !read_number((span){word.start, left}, &attack) ||
        !read_number((span){slash + 1, word.length - left - 1}, &card->health)) {
        return false;
    }
    card->attack = attack;
    return true;
}

static bool take_keyword(span *words, typed_card *card)
{
    for (uint32_t count = MOST_KEYWORD_WORDS; count > 0; count--) {
        span end = last_words(*words, count);
        int32_t bit = name_place(keyword_names, end.start, (uint32_t)end.length);
        if (bit >= 0) {
            *words = before(*words, end);
            span denial = last_words(*words, 1);
            bool denied = says(denial, "no") || says(denial, "without");
            *words = denied || says(denial, "with") || says(denial, "and") ? before(*words, denial)
                                                                           : *words;
            *(denied ? &card->lost : &card->gained) |= UINT32_C(1) << bit;
            return true;
        }
    }
    return false;
}

static bool take_detail(span *words, typed_card *card)
{
    span last = last_words(*words, 1);
    span lead = last_words(before(*words, last), 1);
    int32_t number = 0;
    if (says(last, "asleep") || says(last, "exhausted")) {
        card->asleep = true;
    } else if (says(last, "silenced")) {
        card->silenced = true;
    } else if (says(last, "attacked") || says(last, "used")) {
        card->attacked = true;
    } else if ((says(lead, "cost") || says(lead, "costs")) && read_number(last, &card->cost)) {
        last = last_words(*words, 2);
    } else if (last.length > 1 && strchr("xX", last.start[0]) &&
               read_number((span){last.start + 1, last.length - 1}, &number)) {
        card->count = (uint32_t)number;
    } else if (!read_stats(last, card)) {
        return take_keyword(words, card);
    }
    *words = before(*words, last);
    return true;
}

static bool is_name(span words, const name_oracle *names, typed_card *card)
{
    size_t length = words.length < LIST_LONGEST_NAME ? words.length : LIST_LONGEST_NAME;
    memcpy(card->name, words.start, length);
    card->name[length] = '\0';
    return length > 0 && names->knows(names->context, card->name);
}

static span take_count(span words, typed_card *card)
{
    size_t digits = strspn(words.start, DIGITS);
    size_t end =
        digits < words.length ? digits + (strchr("xX", words.start[digits]) != NULL) : words.length;
    int32_t count = 0;
    if (end >= words.length || !strchr(SPACES, words.start[end]) || digits > 2 ||
        !read_number((span){words.start, digits}, &count)) {
        return words;
    }
    card->count = (uint32_t)count;
    return trimmed((span){words.start + end, words.length - end});
}

/* Whether it came to a known name. */
static bool read_entry(span words, const name_oracle *names, typed_card *card)
{
    *card = (typed_card){.count = 1, .attack = NOT_GIVEN, .health = NOT_GIVEN, .cost = NOT_GIVEN};
    words = trimmed(words);
    if (is_name(words, names, card)) {
        return true;
    }
    words = take_count(words, card);
    while (!is_name(words, names, card)) {
        if (words.length == 0 || !take_detail(&words, card)) {
            return false;
        }
    }
    return true;
}

bool board_text_next(const char **rest, const name_oracle *names, typed_card *card, failure *why)
{
    const char *start = *rest + strspn(*rest, ",; \t\r\n");
    size_t ends[MOST_COMMAS_IN_A_NAME + 1] = {strcspn(start, ",;\n")};
    if (ends[0] > LONGEST_ENTRY) {
        return fail_limit(why, "an entry is longer than %d bytes", LONGEST_ENTRY);
    }
    size_t commas = 0;
    for (; commas < MOST_COMMAS_IN_A_NAME && start[ends[commas]] == ','; commas++) {
        ends[commas + 1] = ends[commas] + 1 + strcspn(start + ends[commas] + 1, ",;\n");
    }
    while (commas > 0 && !(ends[commas] <= LONGEST_ENTRY &&
                           read_entry((span){start, ends[commas]}, names, card) &&
                           strchr(card->name, ',') && card->name[strlen(card->name) - 1] != ',')) {
        commas--;
    }
    read_entry((span){start, ends[commas]}, names, card);
    *rest = start + ends[commas];
    if (ends[0] == 0) {
        card->count = 0;
        return true;
    }
    if (card->count == 0) {
        return fail_invalid(why, "\"%.*s\" has a count of 0; leave it out", (int)ends[commas],
                            start);
    }
    return card->name[0] != '\0' || card->health != NOT_GIVEN ||
           fail_invalid(
               why,
               "\"%.*s\" names no card; a minion with none needs its numbers, as in \"3/2 taunt\"",
               (int)ends[commas], start);
}
