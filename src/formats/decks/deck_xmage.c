/* XMage's .dck: "4 [XLN:65] Opt", with "SB:" before a card of the sideboard. */
#include "formats/decks/deck_reader.h"

/* Leaves the name in `line`. NO_COUNT if the line has another shape. */
static int64_t take_count_and_printing(span *line, deck_section *section)
{
    *section = span_take_start(line, "SB:") ? SECTION_SIDEBOARD : SECTION_MAIN;
    *line = span_trimmed(*line);
    int64_t count = span_take_number(line);
    span printing = span_take_part(line, ']');
    bool shaped =
        span_take_start(&printing, "[") && memchr(printing.start, ':', span_length(printing));
    return shaped ? count : NO_COUNT;
}

static bool is_card(span line)
{
    return take_count_and_printing(&line, &(deck_section){SECTION_MAIN}) != NO_COUNT;
}

static bool has_sign(const deck_source *source)
{
    return source_has_line(source, is_card);
}

static bool read_line(span line, uint32_t number, deck_list *list, failure *why)
{
    if (span_length(line) == 0 || strchr("#/`", *line.start) || span_take_start(&line, "AUTHOR:") ||
        span_take_start(&line, "LAYOUT ")) {
        return true;
    }
    if (span_take_start(&line, "NAME:")) {
        return deck_set_title(list, line, why);
    }
    list_entry entry = {.line = number};
    span name = line;
    int64_t count = take_count_and_printing(&name, &entry.section);
    return count != NO_COUNT ? deck_add_card(list, name, count, entry, why)
                             : fail_invalid(why, "\"%.*s\" is not a card, as in 4 [XLN:65] Opt",
                                            span_shown(line), line.start);
}

static bool read_xmage(const deck_source *source, deck_list *list, failure *why)
{
    uint32_t number = 0;
    FOR_EACH_LINE (line, source) {
        if (!read_line(span_of(line), ++number, list, why)) {
            return fail_at(why, "line %u: ", number);
        }
    }
    return true;
}

const deck_reader deck_xmage_reader = {"xmage", FORM_MAGIC, has_sign, read_xmage};
