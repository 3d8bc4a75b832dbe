/* Forge's .dck: "4 Opt|XLN|1" under "[Main]", after "Name=..." under "[metadata]". */
#include "formats/decks/deck_reader.h"
#include "formats/decks/deck_words.h"

static const struct forge_section {
    const char *heading;
    int part;
} sections[] = {
    {"[metadata]", PART_ABOUT},         {"[main]", SECTION_MAIN},
    {"[sideboard]", SECTION_SIDEBOARD}, {"[commander]", SECTION_COMMANDER},
    {"[avatar]", SECTION_EXTRA},        {"[planes]", SECTION_EXTRA},
    {"[schemes]", SECTION_EXTRA},       {"[conspiracy]", SECTION_EXTRA},
    {"[dungeon]", SECTION_EXTRA},       {"[attractions]", SECTION_EXTRA},
    {"[contraptions]", SECTION_EXTRA},
};

static bool is_sign(span line)
{
    return span_is(line, "[main]") || span_is(line, "[metadata]");
}

static bool has_sign(const deck_source *source)
{
    return source_has_line(source, is_sign);
}

static int part_of_heading(span line)
{
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (span_is(line, sections[i].heading)) {
            return sections[i].part;
        }
    }
    return PART_IGNORED;
}

static bool read_line(span line, int part, uint32_t number, deck_list *list, failure *why)
{
    if (part == PART_ABOUT) {
        return !span_take_start(&line, "Name=") || deck_set_title(list, line, why);
    }
    span name = line;
    int64_t count = span_take_leading_count(&name);
    if (part == PART_IGNORED) {
        return count == NO_COUNT ||
               fail_invalid(why, "\"%.*s\" is in no section of cards, such as [Main]",
                            span_shown(line), line.start);
    }
    name = span_take_part(&name, '|');
    span_take_end(&name, "+"); /* a foil */
    return deck_add_card(list, name, count == NO_COUNT ? 1 : count,
                         (list_entry){.section = (deck_section)part, .line = number}, why);
}

static bool read_forge(const deck_source *source, deck_list *list, failure *why)
{
    int part = PART_IGNORED;
    uint32_t number = 0;
    FOR_EACH_LINE (line, source) {
        number++;
        if (*line == '[') {
            part = part_of_heading(span_of(line));
        } else if (*line && !strchr("#;/`", *line) &&
                   !read_line(span_of(line), part, number, list, why)) {
            return fail_at(why, "line %u: ", number);
        }
    }
    return true;
}

const deck_reader deck_forge_reader = {"forge", FORM_MAGIC, has_sign, read_forge};
