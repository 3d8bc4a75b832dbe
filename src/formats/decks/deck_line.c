#include "formats/decks/deck_line.h"

#include <stdio.h>
#include <string.h>

#include "formats/decks/deck_reader.h"
#include "formats/decks/deck_words.h"

enum { MOST_PIECES_IN_NAME = 4 };

typedef struct counted_name {
    span name;
    int64_t count;
    span categories;
    span hash_tags;
    bool printing; /* it had a Magic set and collector number */
    bool commander;
} counted_name;

/* "Name (XLN) 65", with "*F*" for a foil. A set with no number could be a Hearthstone version. */
static bool take_printing(span *words, bool from_magic)
{
    span rest = *words;
    if (span_take_end(&rest, " *F*") || span_take_end(&rest, " *E*")) {
        from_magic = true;
    }
    const char *space = memrchr(rest.start, ' ', span_length(rest));
    bool numbered = space && space > rest.start && space[-1] == ')' &&
                    space + 1 + strcspn(space + 1, "0123456789") < rest.end;
    rest.end = numbered ? space : rest.end;
    const char *open = memrchr(rest.start, '(', span_length(rest));
    if (!(numbered || from_magic) || !open || open == rest.start || rest.end[-1] != ')' ||
        rest.end - open > 8 || memchr(open, ' ', (size_t)(rest.end - open))) {
        return false;
    }
    *words = span_trimmed((span){rest.start, open});
    return true;
}

bool deck_line_names_card(const line_setting *setting, span words)
{
    char name[LIST_LONGEST_NAME + 1];
    if (span_length(words) > LIST_LONGEST_NAME) {
        return false;
    }
    snprintf(name, sizeof name, "%.*s", (int)span_length(words), words.start);
    return deck_land_colour(words) || setting->names->knows(setting->names->context, name);
}

/* What stands between `open` and a `close` that ends the words. */
static span take_enclosed(span *words, char open, char close)
{
    size_t length = span_length(*words);
    const char *start =
        length > 1 && words->end[-1] == close ? memrchr(words->start, open, length - 1) : NULL;
    if (!start || start == words->start || start[-1] != ' ') {
        return (span){words->end, words->end};
    }
    span inside = {start + 1, words->end - 1};
    *words = span_trimmed((span){words->start, start});
    return inside;
}

/* Moxfield's "#Ramp #!Card Draw". A number after the sign belongs to the name. */
static span take_hash_tags(span *words)
{
    for (const char *at = words->start; at + 2 < words->end; at++) {
        if (at[0] == ' ' && at[1] == '#' && !strchr(" 0123456789", at[2])) {
            span tags = {at + 2, words->end};
            words->end = at;
            return tags;
        }
    }
    return (span){words->end, words->end};
}

static bool has_mark(span words)
{
    for (const char *at = words.start; at < words.end; at++) {
        if (*at == '#' || *at == '^' || *at == '[' || *at == '<') {
            return true;
        }
    }
    return false;
}

/* "Name <variant> (SET) 65 *F* [Category] ^Label,#colour^ #Tag", and the older "[SET] Name". */
static void take_tails(counted_name *read, const line_setting *setting)
{
    span *name = &read->name;
    if (has_mark(*name) && deck_line_names_card(setting, *name)) {
        return;
    }
    read->hash_tags = take_hash_tags(name);
    take_enclosed(name, '^', '^');
    bool marked = span_take_end(name, "] (F)");
    name->end += marked;
    read->categories = take_enclosed(name, '[', ']');
    read->commander = span_take_end(name, " *CMDR*");
    read->printing =
        take_printing(name, setting->from_magic || marked || span_length(read->categories) > 0);
    const char *close = memchr(name->start, ']', span_length(*name));
    if (setting->from_magic) {
        take_enclosed(name, '<', '>');
    }
    if (close && *name->start == '[' && close + 2 < name->end && close[1] == ' ') {
        name->start = close + 2;
        read->printing = true;
    }
}

static counted_name read_counted_name(span words, const line_setting *setting)
{
    counted_name read = {.name = span_trimmed(words)};
    read.count = span_take_leading_count(&read.name);
    take_tails(&read, setting);
    if (read.count == NO_COUNT) {
        read.count = span_take_trailing_count(&read.name);
        read.printing |= take_printing(&read.name, setting->from_magic);
    }
    span inner = read.name;
    if (span_take_start(&inner, "\"") && span_take_end(&inner, "\"") &&
        !memchr(inner.start, '"', span_length(inner))) {
        read.name = span_trimmed(inner);
    }
    return read;
}

/* Up to the next comma or semicolon that is not inside quotes, categories or a label. */
static span next_piece(const char *start)
{
    static const char stops[] = ",;\"[^";
    const char *end = start + strcspn(start, stops);
    while (*end && *end != ',' && *end != ';') {
        const char *closing = end + 1 + strcspn(end + 1, *end == '[' ? "[]" : (char[]){*end, 0});
        end = (*closing && *closing != '[' ? closing : end) + 1;
        end += strcspn(end, stops);
    }
    return (span){start, end};
}

static bool starts_with_count(span words)
{
    words = span_trimmed(words);
    return span_take_leading_count(&words) != NO_COUNT;
}

line_summary deck_line_summarise(const char *line, const line_setting *setting)
{
    counted_name read = read_counted_name(span_of(line), setting);
    span category = span_take_part(&read.categories, ',');
    return (line_summary){.name = read.name,
                          .count = read.count,
                          .category = span_take_part(&category, '{'),
                          .from_magic = read.printing || deck_land_colour(read.name)};
}

/* A counted line of a longer list is one card, unless each of its pieces is a card. */
static bool is_one_card(span line, const line_setting *setting)
{
    counted_name whole = read_counted_name(line, setting);
    if (whole.count == NO_COUNT || !(setting->among_others || whole.printing)) {
        return false;
    }
    bool all_known = true;
    size_t counts = 0;
    size_t pieces = 0;
    for (span piece = next_piece(line.start);; piece = next_piece(piece.end + 1)) {
        counted_name read = read_counted_name(piece, setting);
        counts += read.count != NO_COUNT;
        if (++pieces > MOST_PIECES_IN_NAME || *piece.end == ';' || counts > 1 ||
            (pieces > 1 && starts_with_count(piece))) {
            return false;
        }
        all_known = all_known && deck_line_names_card(setting, read.name);
        if (!*piece.end) {
            return !all_known || whole.printing;
        }
    }
}

/* The most pieces from `first` on that make a known name; else `first` alone. */
static span longest_known(span first, const line_setting *setting)
{
    span longest = first;
    span joined = first;
    for (int pieces = 1; pieces < MOST_PIECES_IN_NAME && *joined.end == ','; pieces++) {
        joined.end = next_piece(joined.end + 1).end;
        if (joined.end[-1] != ',' &&
            deck_line_names_card(setting, read_counted_name(joined, setting).name)) {
            longest = joined;
        }
    }
    return longest;
}

/* Between two unknown names, a comma is inside a name where a title follows: "Jace, the Mind
 * Sculptor" surely, "4 Thalia, Guardian of Thraben" likely, "4 Opt, Ponder" likely not. */
static span with_title(span first, const line_setting *setting, bool *doubtful)
{
    counted_name head = read_counted_name(first, setting);
    if (*first.end != ',' || span_length(head.name) == 0 || span_trimmed(first).end[-1] == '"' ||
        head.name.end != span_trimmed(first).end) {
        return first;
    }
    span second = next_piece(first.end + 1);
    span tail = read_counted_name(second, setting).name;
    if (span_length(tail) == 0 || span_trimmed(second).start[0] == '"' ||
        starts_with_count(second) || deck_line_names_card(setting, head.name) ||
        deck_line_names_card(setting, tail)) {
        return first;
    }
    span joined = {first.start, second.end};
    if (span_length(tail) > 4 && strncmp(tail.start, "the ", 4) == 0) {
        return joined;
    }
    *doubtful = (head.count != NO_COUNT) != (read_counted_name(second, setting).count != NO_COUNT);
    return *doubtful && memchr(tail.start, ' ', span_length(tail)) ? joined : first;
}

static bool add_entry(span words, list_entry entry, const line_setting *setting, deck_list *list,
                      failure *why)
{
    counted_name read = read_counted_name(words, setting);
    span name = read.name;
    int shown = span_shown(name);
    if (span_length(name) == 0) {
        return read.count == NO_COUNT || fail_invalid(why, "a count needs a card's name after it");
    }
    span number = name;
    bool negative = span_take_start(&number, "-");
    if (read.count == NO_COUNT && span_take_number(&number) != NO_COUNT &&
        (negative ? span_take_start(&number, " ") || span_take_start(&number, "x ")
                  : span_take_start(&number, ".") && starts_with_count(number))) {
        return fail_invalid(why, "the count in \"%.*s\" must be whole and not negative", shown,
                            name.start);
    }
    const char *inner = setting->from_magic ? memmem(name.start, span_length(name), ") ", 2) : NULL;
    if (inner && inner[2] >= '0' && inner[2] <= '9') {
        return fail_invalid(why, "what follows the collector number in \"%.*s\" is unclear", shown,
                            name.start);
    }
    if (read.printing && list->form == FORM_TYPED) {
        list->form = FORM_MAGIC;
    }
    int part = deck_part_of_categories(read.categories, (int)entry.section);
    if (part == PART_IGNORED) {
        return true;
    }
    entry.section = read.commander ? SECTION_COMMANDER : (deck_section)part;
    return deck_add_card(list, name, read.count == NO_COUNT ? 1 : read.count, entry, why) &&
           deck_add_tags(list, setting->heading, ',', why) &&
           deck_add_tags(list, read.categories, ',', why) &&
           deck_add_tags(list, read.hash_tags, '#', why);
}

bool deck_line_read(const char *line, const line_setting *setting, deck_list *list, failure *why)
{
    span whole = span_of(line);
    list_entry entry = setting->entry;
    if (is_one_card(whole, setting)) {
        return add_entry(whole, entry, setting, list, why);
    }
    for (const char *rest = line;;) {
        span first = next_piece(rest);
        span words = longest_known(first, setting);
        entry.doubtful_comma = false;
        if (words.end == first.end) {
            words = with_title(first, setting, &entry.doubtful_comma);
        }
        if (!add_entry(words, entry, setting, list, why)) {
            return false;
        }
        if (!*words.end) {
            return true;
        }
        entry.after_gap = false;
        rest = words.end + 1;
    }
}
