/* Yu-Gi-Oh's two formats, which know a card by the number printed on it. */
#include <inttypes.h>
#include <stdio.h>

#include "formats/decks/base64.h"
#include "formats/decks/deck_line.h"
#include "formats/decks/deck_reader.h"

static const deck_section sections[] = {SECTION_MAIN, SECTION_EXTRA, SECTION_SIDEBOARD};

/* A .ydk file has one number for each copy, under these headings. -1 for any other line. */
static int find_ydk_heading(span line)
{
    static const char *const headings[] = {"#main", "#extra", "!side"};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        if (span_is(line, headings[i])) {
            return (int)i;
        }
    }
    return span_is(line, "#side") ? 2 : -1;
}

static bool is_ydk_heading(span line)
{
    return find_ydk_heading(line) >= 0;
}

static bool has_ydk_heading(const deck_source *source)
{
    return source_has_line(source, is_ydk_heading);
}

static bool is_number(span line)
{
    return span_take_number(&line) != NO_COUNT && span_length(line) == 0;
}

/* Some programs put a remark after the number, and some people write names in its place. */
static bool read_ydk_card(const char *line, bool by_names, const line_setting *setting,
                          deck_list *list, failure *why)
{
    span number = {line, line + strspn(line, "0123456789")};
    span rest = span_trimmed(span_of(number.end));
    if (span_length(number) > 0 &&
        (span_length(rest) == 0 || span_take_start(&rest, "#") || span_take_start(&rest, "--"))) {
        return deck_add_card(list, number, 1, setting->entry, why);
    }
    if (by_names || deck_line_summarise(line, setting).count != NO_COUNT ||
        deck_line_names_card(setting, span_of(line))) {
        return deck_line_read(line, setting, list, why);
    }
    return fail_invalid(why, "\"%.*s\" is not a card's number", span_shown(span_of(line)), line);
}

static bool read_ydk(const deck_source *source, deck_list *list, failure *why)
{
    line_setting setting = {.names = source->names, .among_others = true};
    bool by_names = !source_has_line(source, is_number);
    bool above_headings = has_ydk_heading(source);
    FOR_EACH_LINE (line, source) {
        setting.entry.line++;
        int heading = find_ydk_heading(span_of(line));
        above_headings = above_headings && heading < 0;
        if (heading >= 0) {
            setting.entry.section = sections[heading];
        } else if (*line && !strchr("#/`", *line)) {
            bool is_title = above_headings && !list->title && !strchr("0123456789", *line);
            if (!(is_title ? deck_set_title(list, span_of(line), why)
                           : read_ydk_card(line, by_names, &setting, list, why))) {
                return fail_at(why, "line %u: ", setting.entry.line);
            }
        }
    }
    return true;
}

const deck_reader deck_ydk_reader = {"ydk", FORM_YDK, has_ydk_heading, read_ydk};

/* A link is "ydke://MAIN!EXTRA!SIDE!", each part base64 over little-endian 32-bit numbers. */
static const char SCHEME[] = "ydke://";

static const char *find_link(const deck_source *source)
{
    FOR_EACH_LINE (line, source) {
        const char *link = strstr(line, SCHEME);
        if (link) {
            return link + strlen(SCHEME);
        }
    }
    return NULL;
}

static bool has_link(const deck_source *source)
{
    return find_link(source) != NULL;
}

static bool read_link_part(span digits, deck_section section, deck_list *list, failure *why)
{
    while (span_take_end(&digits, "=")) {
    }
    size_t bytes = span_length(digits) * 6 / 8;
    bool whole = bytes % 4 == 0 && span_length(digits) % 4 != 1;
    for (const char *at = digits.start; at < digits.end; at++) {
        whole = whole && base64_digit(*at) >= 0;
    }
    if (!whole) {
        return fail_invalid(why, "the ydke link is damaged; copy the whole link again");
    }
    for (size_t first = 0; first < bytes; first += 4) {
        uint32_t number = 0;
        for (size_t i = 0; i < 4; i++) {
            number |= base64_byte(digits.start, first + i) << 8 * i;
        }
        char name[16];
        snprintf(name, sizeof name, "%" PRIu32, number);
        if (!deck_add_card(list, span_of(name), 1, (list_entry){.section = section}, why)) {
            return false;
        }
    }
    return true;
}

static bool read_link(const deck_source *source, deck_list *list, failure *why)
{
    const char *rest = find_link(source);
    if (!rest) {
        return fail_invalid(why, "holds no link that starts with %s", SCHEME);
    }
    for (size_t part = 0; part < COUNT_OF(sections); part++) {
        span digits = {rest, rest + strcspn(rest, "! ")};
        if (*digits.end != '!' && part + 1 < COUNT_OF(sections)) {
            return fail_invalid(why, "the ydke link is cut short: it has three parts, each ended "
                                     "by \"!\"; copy the whole link again");
        }
        if (!read_link_part(digits, sections[part], list, why)) {
            return false;
        }
        rest = digits.end + 1;
    }
    return true;
}

const deck_reader deck_ydke_reader = {"ydke", FORM_YDK, has_link, read_link};
