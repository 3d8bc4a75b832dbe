/* A plain list: cards on lines or between commas, under any headings. Arena, MTGO, Moxfield and
 * Archidekt write such lists, and so do people. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "formats/decks/deck_line.h"
#include "formats/decks/deck_reader.h"
#include "formats/decks/deck_words.h"

enum { COUNTED_LINES_OF_A_DECK = 4, MOST_WITH_SIDEBOARD = 75 };

/* What the lines show together, before any is read. */
typedef struct list_outline {
    size_t card_lines;
    size_t counted_lines;
    size_t exported_lines;  /* as Arena writes them */
    uint64_t counted_cards; /* outside a sideboard */
    const char *first_card_line;
    bool title_above_heading;  /* the main deck's heading follows that line */
    const char *full_deck_end; /* the blank or last line by which the counted lines are a deck */
    uint64_t bare_cards;       /* lines with no count, outside a sideboard */
    size_t group_headings;
    const char *last_group_heading;
} list_outline;

typedef struct list_reading {
    const deck_source *source;
    list_outline outline;
    const char *no_heading; /* a line that looks like one, but is a card */
    line_setting setting;
    int part;
    bool part_begun;
    uint64_t cards_since_total;
    deck_list *list;
    failure *why;
} list_reading;

static bool is_comment(const char *line)
{
    return line[0] == '#' || strncmp(line, "//", 2) == 0 || strncmp(line, "```", 3) == 0;
}

static const char *without_sideboard_mark(const char *line)
{
    span rest = span_of(line);
    return span_take_start(&rest, "SB:") ? span_trimmed(rest).start : line;
}

/* The count in a spreadsheet's cell: 4, "4" or 4.0. A longer number is an id, and gives -1. */
static long count_in_cell(const char *cell, const char *end)
{
    cell += strspn(cell, " \"");
    size_t digits = strspn(cell, "0123456789");
    const char *rest = cell + digits;
    rest += *rest == '.' ? 1 + strspn(rest + 1, "0") : 0;
    bool is_count = digits > 0 && digits <= 2 && rest + strspn(rest, " \"") >= end;
    return is_count ? strtol(cell, NULL, 10) : -1;
}

/* Rewrites a spreadsheet's "4,Name" and "Name,4" as "4 Name", and drops a " # remark". */
static void plain_card_line(const char *line, text *out)
{
    const char *remark = strstr(line, " # ");
    const char *end = remark ? remark : line + strlen(line);
    const char *quote = line[0] == '"' ? strchr(line + 1, '"') : NULL;
    const char *separator = strpbrk(quote ? quote : line, ",;");
    long before = separator && separator < end ? count_in_cell(line, separator) : -1;
    long after = separator && separator < end ? count_in_cell(separator + 1, end) : -1;
    if (before >= 0 && separator[strspn(separator, " 0123456789,;")]) {
        text_printf(out, "%ld %.*s", before, (int)(end - separator - 1), separator + 1);
    } else if (after >= 0 && !isdigit((unsigned char)line[0])) {
        text_printf(out, "%ld %.*s", after, (int)(separator - line), line);
    } else {
        text_add_bytes(out, line, (size_t)(end - line));
    }
}

static const char *line_below(const list_reading *reading, const char *line)
{
    const char *below = next_line(line);
    while (below < reading->source->end && !*below) {
        below++;
    }
    return below;
}

/* A list's own heading: "Ramp:" or "Ramp (10)" above a counted card, or Archidekt's "Ramp" above a
 * card of that category, which says for itself whether it is in the deck. -1 for any other line. */
static int part_of_own_heading(const list_reading *reading, const char *line)
{
    const char *below = line_below(reading, line);
    span whole = span_of(line);
    if (below == reading->source->end || is_comment(line) ||
        span_take_leading_count(&(span){line, whole.end}) != NO_COUNT) {
        return -1;
    }
    line_summary card = deck_line_summarise(below, &reading->setting);
    if (card.count == NO_COUNT || span_is(card.category, line)) {
        return card.count == NO_COUNT ? -1 : SECTION_MAIN;
    }
    span words = deck_heading_words(whole);
    bool marked = words.end != whole.end;
    return !deck_find_heading(whole) && (marked || deck_is_card_type(words)) &&
                   (whole.end[-1] == ':' || !deck_line_names_card(&reading->setting, whole))
               ? PART_GROUP
               : -1;
}

/* False if the line, which is not blank, is no heading. */
static bool find_heading(const list_reading *reading, const char *line, deck_heading *found)
{
    if (reading->source->one_line || line == reading->no_heading) {
        return false;
    }
    *found = (deck_heading){.part = part_of_own_heading(reading, line), .form = FORM_TYPED};
    const deck_heading *known = found->part < 0 ? deck_find_heading(span_of(line)) : NULL;
    *found = known ? *known : *found;
    return found->part >= 0;
}

static void outline_card_line(list_reading *reading, const char *line, bool in_deck)
{
    list_outline *outline = &reading->outline;
    const char *card = without_sideboard_mark(line);
    text plain = {0};
    plain_card_line(card, &plain);
    line_summary summary = deck_line_summarise(text_string(&plain), &reading->setting);
    text_clear(&plain);
    outline->first_card_line = outline->card_lines++ == 0 ? line : outline->first_card_line;
    outline->counted_lines += summary.count != NO_COUNT;
    outline->counted_cards +=
        in_deck && card == line && summary.count > 0 ? (uint64_t)summary.count : 0;
    outline->exported_lines += summary.count != NO_COUNT && summary.from_magic;
    outline->bare_cards += in_deck && card == line && summary.count == NO_COUNT;
    reading->setting.from_magic |= summary.from_magic;
}

static void outline_list(list_reading *reading)
{
    list_outline *outline = &reading->outline;
    deck_list *list = reading->list;
    int part = SECTION_MAIN;
    FOR_EACH_LINE (line, reading->source) {
        deck_heading found;
        if (*line && find_heading(reading, line, &found)) {
            list->form = list->form == FORM_TYPED ? found.form : list->form;
            outline->title_above_heading |=
                found.part == SECTION_MAIN && part == SECTION_MAIN && outline->card_lines == 1;
            part = found.part == PART_GROUP ? part : found.part;
            outline->group_headings += found.part == PART_GROUP;
            outline->last_group_heading =
                found.part == PART_GROUP ? line : outline->last_group_heading;
        } else if (*line && !is_comment(line) &&
                   !deck_is_total(span_of(line), outline->counted_cards)) {
            outline_card_line(reading, line, part != SECTION_SIDEBOARD && part != PART_IGNORED);
        }
        uint64_t cards = outline->counted_cards;
        if ((!*line || next_line(line) == reading->source->end) && (cards == 60 || cards == 100) &&
            !outline->full_deck_end) {
            outline->full_deck_end = line;
        }
    }
    reading->setting.from_magic |= list->form == FORM_MAGIC;
    reading->setting.among_others = outline->card_lines > 1;
}

/* "Land" or "Fireball:" could be a card. It is one unless something shows that the list is in
 * groups: another such heading, a deck that is whole without it, or a basic land below "Land" in a
 * deck that is not one card short. */
static bool is_lone_card(const list_reading *reading, const char *line)
{
    const list_outline *outline = &reading->outline;
    uint64_t others = outline->counted_cards + outline->bare_cards;
    if (outline->group_headings != 1 || deck_find_heading(span_of(line)) ||
        outline->full_deck_end || others == 30 || others == 40) {
        return false;
    }
    span whole = span_of(line);
    if (whole.end[-1] == ':') {
        return deck_line_names_card(&reading->setting, whole);
    }
    span below = deck_line_summarise(line_below(reading, line), &reading->setting).name;
    return deck_is_card_type(whole) && (others == 59 || others == 99 || !deck_land_colour(below));
}

static void begin_part(list_reading *reading, int part, span heading)
{
    bool ends_short_part = reading->part_begun && (reading->part == SECTION_COMMANDER ||
                                                   reading->part == SECTION_COMPANION);
    reading->part = part != PART_GROUP ? part : ends_short_part ? SECTION_MAIN : reading->part;
    reading->setting.heading = part == PART_GROUP ? heading : (span){0};
    reading->part_begun = reading->setting.entry.after_gap = false;
}

/* Arena leaves out "Deck" at times: a blank line then ends the few cards above it. */
static void read_blank_line(list_reading *reading)
{
    if (!reading->part_begun) {
        return;
    }
    reading->setting.heading = (span){0};
    if (reading->part == SECTION_COMMANDER || reading->part == SECTION_COMPANION ||
        reading->part == PART_ABOUT) {
        begin_part(reading, SECTION_MAIN, (span){0});
    } else {
        reading->setting.entry.after_gap = true;
    }
}

/* A first line that has no count and names no card, above a heading or above counted lines. */
static bool is_title(const list_reading *reading, const char *line)
{
    const list_outline *outline = &reading->outline;
    return line == outline->first_card_line && line[strspn(line, "0123456789")] &&
           (outline->title_above_heading || outline->full_deck_end ||
            (outline->counted_lines >= COUNTED_LINES_OF_A_DECK &&
             outline->counted_lines + 1 == outline->card_lines));
}

/* Whether a line has no count and names no known card. Magic's "Burn" is not the start of one of
 * Hearthstone's. */
static bool is_bare(const list_reading *reading, const char *line)
{
    const line_setting *setting = &reading->setting;
    line_summary summary = deck_line_summarise(line, setting);
    return summary.count == NO_COUNT && !summary.from_magic &&
           !isdigit((unsigned char)line[*line == '-']) &&
           ((setting->from_magic && reading->outline.full_deck_end) ||
            (reading->outline.title_above_heading && reading->list->count == 0 &&
             !reading->list->title) ||
            !deck_line_names_card(setting, summary.name));
}

/* A deck that is full without a bare line has no room for it, unless it names a card, or a
 * sideboard or the rest of a larger deck follows. */
static bool has_room_for(const list_reading *reading, const char *line)
{
    const list_outline *outline = &reading->outline;
    uint64_t cards = outline->counted_cards + outline->bare_cards;
    return !outline->full_deck_end || reading->part != SECTION_MAIN ||
           deck_line_names_card(&reading->setting, span_of(line)) ||
           without_sideboard_mark(line) != line || cards == 99 || cards == 100 ||
           (line > outline->full_deck_end && cards <= MOST_WITH_SIDEBOARD);
}

/* Where Arena puts a heading, in a list that nobody has typed into: maybe one in another language.
 */
static bool may_be_arena_heading(const list_reading *reading, const char *line)
{
    const char *below = next_line(line);
    return reading->setting.entry.after_gap && below < reading->source->end && *below &&
           reading->outline.exported_lines + 1 == reading->outline.card_lines;
}

static bool check_bare_line(list_reading *reading, const char *line, bool may_be_card)
{
    const list_outline *outline = &reading->outline;
    span whole = span_of(line);
    if (strstr(line, "://")) {
        return fail_invalid(reading->why, "the link holds no deck code; export the deck from that "
                                          "site as text, and give the text");
    }
    bool mostly_counted = outline->counted_lines > outline->card_lines - outline->counted_lines;
    if (reading->source->one_line) {
        return true;
    }
    if (!may_be_card || deck_heading_words(whole).end != whole.end) {
        return fail_invalid(reading->why,
                            "\"%.*s\" is unclear; put a count before it if it is a card, or // if "
                            "it is a remark",
                            span_shown(whole), line);
    }
    if (mostly_counted && reading->setting.from_magic) {
        text_printf(&reading->list->notes,
                    "line %u: \"%.*s\" has no count, and was read as a card\n",
                    reading->setting.entry.line, span_shown(whole), line);
    }
    return true;
}

static bool read_cards(list_reading *reading, const char *line, const char *plain)
{
    deck_list *list = reading->list;
    line_setting setting = reading->setting;
    if (is_bare(reading, plain)) {
        if (is_title(reading, line) && !strstr(line, "://")) {
            return deck_set_title(list, span_of(line), reading->why);
        }
        if (!check_bare_line(reading, plain,
                             has_room_for(reading, line) && !may_be_arena_heading(reading, line))) {
            return false;
        }
    }
    setting.entry.section =
        without_sideboard_mark(line) != line ? SECTION_SIDEBOARD : (deck_section)reading->part;
    size_t before = list->count;
    bool ok = deck_line_read(plain, &setting, list, reading->why);
    for (size_t i = before; i < list->count; i++) {
        reading->cards_since_total += list->entries[i].count;
    }
    reading->part_begun = true;
    reading->setting.entry.after_gap = false;
    return ok;
}

static bool read_line(list_reading *reading, const char *line)
{
    span whole = span_of(line);
    if (!*line) {
        read_blank_line(reading);
        return true;
    }
    if (!reading->source->one_line) {
        if (deck_is_total(whole, reading->cards_since_total)) {
            reading->cards_since_total = 0;
            return true;
        }
        deck_heading found;
        if (find_heading(reading, line, &found)) {
            begin_part(reading, found.part, deck_heading_words(whole));
            return true;
        }
        if (span_take_start(&whole, reading->part == PART_ABOUT ? "Name " : "### ") &&
            !deck_set_title(reading->list, whole, reading->why)) {
            return false;
        }
    }
    if (is_comment(line) || reading->part == PART_ABOUT || reading->part == PART_IGNORED) {
        reading->part_begun |= reading->part == PART_ABOUT;
        reading->setting.heading = (span){0};
        return true;
    }
    text plain = {0};
    plain_card_line(without_sideboard_mark(line), &plain);
    bool ok =
        plain.failed ? fail_memory(reading->why) : read_cards(reading, line, text_string(&plain));
    text_clear(&plain);
    return ok;
}

static bool read_text(const deck_source *source, deck_list *list, failure *why)
{
    list_reading reading = {
        .source = source, .setting = {.names = source->names}, .list = list, .why = why};
    outline_list(&reading);
    if (is_lone_card(&reading, reading.outline.last_group_heading)) {
        reading.no_heading = reading.outline.last_group_heading;
        reading.outline = (list_outline){0};
        outline_list(&reading);
    }
    FOR_EACH_LINE (line, source) {
        reading.setting.entry.line += !source->one_line;
        if (!read_line(&reading, line)) {
            return reading.setting.entry.line > 0 &&
                   fail_at(why, "line %u: ", reading.setting.entry.line);
        }
    }
    return list->count > 0 || !list->title ||
           fail_invalid(why, "has a title but no deck code and no cards; copy the whole list");
}

const deck_reader deck_text_reader = {"text", FORM_TYPED, NULL, read_text};
