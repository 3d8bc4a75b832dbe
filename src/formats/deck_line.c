#include "formats/deck_line.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MOST_PIECES_IN_NAME = 4, NO_COUNT = -1 };

typedef struct span {
    const char *start;
    const char *end;
} span;

typedef struct counted_name {
    span name;
    int64_t count; /* NO_COUNT, or capped just above LIST_MOST_COPIES */
    bool printing; /* it ended in a Magic set and collector number */
} counted_name;

static const char DIGITS[] = "0123456789";

static size_t span_length(span words)
{
    return (size_t)(words.end - words.start);
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static span trimmed(span words)
{
    while (words.start < words.end && words.start[0] == ' ') {
        words.start++;
    }
    while (words.start < words.end && words.end[-1] == ' ') {
        words.end--;
    }
    return words;
}

static bool take_start(span *words, const char *start)
{
    size_t length = strlen(start);
    bool found = span_length(*words) >= length && strncasecmp(words->start, start, length) == 0;
    words->start += found ? length : 0;
    return found;
}

static bool take_end(span *words, const char *end)
{
    size_t length = strlen(end);
    bool found =
        span_length(*words) >= length && strncasecmp(words->end - length, end, length) == 0;
    words->end -= found ? length : 0;
    return found;
}

static int64_t take_number(span *words)
{
    int64_t number = NO_COUNT;
    for (; words->start < words->end && is_digit(*words->start); words->start++) {
        number = (number > 0 ? 10 * number : 0) + (*words->start - '0');
        number = number > LIST_MOST_COPIES ? LIST_MOST_COPIES + 1 : number;
    }
    return number;
}

/* "2 Name", "2x Name", "2 x Name", and the clipboard's "2x (4) Name". */
static int64_t take_leading_count(span *words)
{
    span rest = *words;
    int64_t count = take_number(&rest);
    if (count == NO_COUNT ||
        !(take_start(&rest, "x ") || take_start(&rest, " x ") || take_start(&rest, "×") ||
          take_start(&rest, " × ") || take_start(&rest, " "))) {
        return NO_COUNT;
    }
    rest = trimmed(rest);
    span after_cost = rest;
    bool has_cost = take_start(&after_cost, "(") && take_number(&after_cost) != NO_COUNT &&
                    take_start(&after_cost, ") ");
    *words = has_cost ? after_cost : rest;
    return count;
}

/* "Name x2", "Name x 2", "Name (x2)". */
static int64_t take_trailing_count(span *words)
{
    span rest = *words;
    bool bracketed = take_end(&rest, ")");
    span digits = {rest.end, rest.end};
    while (digits.start > rest.start && is_digit(digits.start[-1])) {
        digits.start--;
    }
    rest = trimmed((span){rest.start, digits.start});
    bool marked = bracketed ? take_end(&rest, " (x") || take_end(&rest, " (×")
                            : take_end(&rest, " x") || take_end(&rest, "×");
    if (!marked || span_length(digits) == 0) {
        return NO_COUNT;
    }
    *words = trimmed(rest);
    return take_number(&digits);
}

/* "Name (XLN) 65", with "*F*" for a foil. A set with no number could be a Hearthstone version. */
static bool take_printing(span *words, bool from_magic)
{
    span rest = *words;
    if (take_end(&rest, " *F*") || take_end(&rest, " *E*")) {
        from_magic = true;
    }
    const char *space = memrchr(rest.start, ' ', span_length(rest));
    bool numbered = space && space > rest.start && space[-1] == ')' &&
                    space + 1 + strcspn(space + 1, DIGITS) < rest.end;
    rest.end = numbered ? space : rest.end;
    const char *open = memrchr(rest.start, '(', span_length(rest));
    if (!(numbered || from_magic) || !open || open == rest.start || rest.end[-1] != ')' ||
        rest.end - open > 8 || memchr(open, ' ', (size_t)(rest.end - open))) {
        return false;
    }
    *words = trimmed((span){rest.start, open});
    return true;
}

static bool is_known(const line_setting *setting, span words)
{
    char name[LIST_LONGEST_NAME + 1];
    if (span_length(words) > LIST_LONGEST_NAME) {
        return false;
    }
    snprintf(name, sizeof name, "%.*s", (int)span_length(words), words.start);
    return deck_list_is_basic_land(name) || setting->names->knows(setting->names->context, name);
}

static counted_name read_counted_name(span words, const deck_list *list)
{
    counted_name read = {.name = trimmed(words)};
    read.count = take_leading_count(&read.name);
    if (read.count == NO_COUNT) {
        read.count = take_trailing_count(&read.name);
    }
    read.printing = take_printing(&read.name, list->form == FORM_MAGIC);
    span inner = read.name;
    if (take_start(&inner, "\"") && take_end(&inner, "\"") &&
        !memchr(inner.start, '"', span_length(inner))) {
        read.name = trimmed(inner);
    }
    return read;
}

/* Up to the next comma or semicolon that is not inside quotes. */
static span next_piece(const char *start)
{
    const char *end = start + strcspn(start, ",;\"");
    while (*end == '"') {
        const char *closing = strchr(end + 1, '"');
        end = (closing ? closing : end) + 1;
        end += strcspn(end, ",;\"");
    }
    return (span){start, end};
}

static bool starts_with_count(span words)
{
    words = trimmed(words);
    return take_leading_count(&words) != NO_COUNT;
}

bool deck_line_is_counted(const char *line)
{
    return starts_with_count((span){line, line + strlen(line)});
}

/* A counted line of a longer list is one card, unless each of its pieces is a card. */
static bool is_one_card(span line, const line_setting *setting, const deck_list *list)
{
    counted_name whole = read_counted_name(line, list);
    if (whole.count == NO_COUNT || !(setting->among_others || whole.printing)) {
        return false;
    }
    bool all_known = true;
    size_t counts = 0;
    size_t pieces = 0;
    for (span piece = next_piece(line.start);; piece = next_piece(piece.end + 1)) {
        counted_name read = read_counted_name(piece, list);
        counts += read.count != NO_COUNT;
        if (++pieces > MOST_PIECES_IN_NAME || *piece.end == ';' || counts > 1 ||
            (pieces > 1 && starts_with_count(piece))) {
            return false;
        }
        all_known = all_known && is_known(setting, read.name);
        if (!*piece.end) {
            return !all_known || whole.printing;
        }
    }
}

/* The most pieces from `first` on that make a known name; else `first` alone. */
static span longest_known(span first, const line_setting *setting, const deck_list *list)
{
    span longest = first;
    span joined = first;
    for (int pieces = 1; pieces < MOST_PIECES_IN_NAME && *joined.end == ','; pieces++) {
        joined.end = next_piece(joined.end + 1).end;
        if (joined.end[-1] != ',' && is_known(setting, read_counted_name(joined, list).name)) {
            longest = joined;
        }
    }
    return longest;
}

/* Between two unknown names, a comma is inside a name where a title follows: "Jace, the Mind
 * Sculptor" surely, "4 Thalia, Guardian of Thraben" likely, "4 Opt, Ponder" likely not. */
static span with_title(span first, const line_setting *setting, const deck_list *list,
                       bool *doubtful)
{
    counted_name head = read_counted_name(first, list);
    if (*first.end != ',' || span_length(head.name) == 0 || trimmed(first).end[-1] == '"' ||
        head.name.end != trimmed(first).end) {
        return first;
    }
    span second = next_piece(first.end + 1);
    span tail = read_counted_name(second, list).name;
    if (span_length(tail) == 0 || trimmed(second).start[0] == '"' || starts_with_count(second) ||
        is_known(setting, head.name) || is_known(setting, tail)) {
        return first;
    }
    span joined = {first.start, second.end};
    if (span_length(tail) > 4 && strncmp(tail.start, "the ", 4) == 0) {
        return joined;
    }
    *doubtful = (head.count != NO_COUNT) != (read_counted_name(second, list).count != NO_COUNT);
    return *doubtful && memchr(tail.start, ' ', span_length(tail)) ? joined : first;
}

static bool add_entry(span words, list_entry entry, deck_list *list, failure *why)
{
    counted_name read = read_counted_name(words, list);
    span name = read.name;
    int shown = span_length(name) < 60 ? (int)span_length(name) : 60;
    if (read.count > LIST_MOST_COPIES) {
        return fail_limit(why, "the count of \"%.*s\" is above the limit of %d", shown, name.start,
                          LIST_MOST_COPIES);
    }
    if (span_length(name) == 0) {
        return read.count == NO_COUNT || fail_invalid(why, "a count needs a card's name after it");
    }
    span number = name;
    bool negative = take_start(&number, "-");
    if (read.count == NO_COUNT && take_number(&number) != NO_COUNT &&
        (negative ? take_start(&number, " ") || take_start(&number, "x ")
                  : take_start(&number, ".") && starts_with_count(number))) {
        return fail_invalid(why, "the count in \"%.*s\" must be whole and not negative", shown,
                            name.start);
    }
    entry.count = read.count == NO_COUNT ? 1 : (uint32_t)read.count;
    if (!deck_list_add(list, name.start, span_length(name), entry, why)) {
        return false;
    }
    if (read.printing && list->form == FORM_TYPED) {
        list->form = FORM_MAGIC;
    }
    return true;
}

bool deck_line_read(const char *line, const line_setting *setting, deck_list *list, failure *why)
{
    span whole = {line, line + strlen(line)};
    list_entry entry = setting->entry;
    if (is_one_card(whole, setting, list)) {
        return add_entry(whole, entry, list, why);
    }
    for (const char *rest = line;;) {
        span first = next_piece(rest);
        span words = longest_known(first, setting, list);
        entry.doubtful_comma = false;
        if (words.end == first.end) {
            words = with_title(first, setting, list, &entry.doubtful_comma);
        }
        if (!add_entry(words, entry, list, why)) {
            return false;
        }
        if (!*words.end) {
            return true;
        }
        entry.after_gap = false;
        rest = words.end + 1;
    }
}
