/* The two XML formats: MTGO's .dek and Cockatrice's .cod. */
#include <strings.h>

#include <expat.h>

#include "formats/decks/deck_reader.h"
#include "formats/decks/deck_words.h"

typedef struct xml_reading xml_reading;

typedef struct xml_format {
    const char *root;
    bool (*read_element)(xml_reading *reading, const char *name, const char **attributes);
} xml_format;

struct xml_reading {
    const xml_format *format;
    XML_Parser parser;
    uint32_t lines_above; /* the blank ones, which XML does not allow before its declaration */
    uint32_t depth;
    int part;
    bool in_title;
    bool failed;
    text title;
    deck_list *list;
    failure *why;
};

static uint32_t line_number(const xml_reading *reading)
{
    return reading->lines_above + (uint32_t)XML_GetCurrentLineNumber(reading->parser);
}

static span attribute(const char **attributes, const char *name)
{
    while (*attributes && strcasecmp(*attributes, name) != 0) {
        attributes += 2;
    }
    return span_trimmed(span_of(*attributes ? attributes[1] : ""));
}

static bool add_card(xml_reading *reading, const char **attributes, const char *count_key, int part)
{
    span name = attribute(attributes, "name");
    span digits = attribute(attributes, count_key);
    int64_t count = span_take_number(&digits);
    if (count == NO_COUNT || span_length(digits) > 0 || span_length(name) == 0) {
        return fail_invalid(reading->why, "a card needs a name, and a whole number as its %s",
                            count_key);
    }
    list_entry entry = {.section = (deck_section)part, .line = line_number(reading)};
    return part == PART_IGNORED || deck_add_card(reading->list, name, count, entry, reading->why);
}

/* <Cards Quantity="4" Sideboard="false" Name="Opt" /> */
static bool read_dek_element(xml_reading *reading, const char *name, const char **attributes)
{
    bool aside = span_is(attribute(attributes, "Sideboard"), "true");
    return strcasecmp(name, "Cards") != 0 ||
           add_card(reading, attributes, "Quantity", aside ? SECTION_SIDEBOARD : SECTION_MAIN);
}

/* <zone name="main"><card number="4" name="Opt"/></zone> */
static bool read_cod_element(xml_reading *reading, const char *name, const char **attributes)
{
    reading->in_title = strcasecmp(name, "deckname") == 0;
    if (strcasecmp(name, "zone") == 0) {
        span zone = attribute(attributes, "name");
        reading->part = span_is(zone, "tokens") ? PART_IGNORED : deck_part_of_categories(zone, -1);
        return reading->part >= 0 ||
               fail_invalid(reading->why, "the zone \"%.*s\" is not main, side or tokens",
                            span_shown(zone), zone.start);
    }
    return strcasecmp(name, "card") != 0 || add_card(reading, attributes, "number", reading->part);
}

static void stop(xml_reading *reading)
{
    reading->failed = true;
    failure_prefix(reading->why, "line %u: ", line_number(reading));
    XML_StopParser(reading->parser, XML_FALSE);
}

static void start_element(void *context, const char *name, const char **attributes)
{
    xml_reading *reading = context;
    bool ok = reading->depth++ > 0
                  ? reading->format->read_element(reading, name, attributes)
                  : strcmp(name, reading->format->root) == 0 ||
                        fail_invalid(reading->why,
                                     "<%.40s> is not <%s>; of XML, only MTGO's .dek and "
                                     "Cockatrice's .cod are read",
                                     name, reading->format->root);
    if (!ok) {
        stop(reading);
    }
}

static void end_element(void *context, const char *name)
{
    (void)name;
    xml_reading *reading = context;
    reading->depth--;
    reading->in_title = false;
}

static void add_characters(void *context, const char *characters, int length)
{
    xml_reading *reading = context;
    if (reading->in_title) {
        text_add_bytes(&reading->title, characters, (size_t)length);
    }
}

static bool read_xml(const deck_source *source, const xml_format *format, deck_list *list,
                     failure *why)
{
    /* The text is UTF-8 by now, whatever its declaration says. */
    xml_reading reading = {
        .format = format, .parser = XML_ParserCreate("UTF-8"), .list = list, .why = why};
    if (!reading.parser) {
        return fail_memory(why);
    }
    span xml = source->raw;
    for (; xml.start < xml.end && strchr(" \t\r\n", *xml.start); xml.start++) {
        reading.lines_above += *xml.start == '\n';
    }
    XML_SetUserData(reading.parser, &reading);
    XML_SetElementHandler(reading.parser, start_element, end_element);
    XML_SetCharacterDataHandler(reading.parser, add_characters);
    if (XML_Parse(reading.parser, xml.start, (int)span_length(xml), XML_TRUE) != XML_STATUS_OK &&
        !reading.failed) {
        failure_set(why, OUTS_INVALID, "the XML is damaged: %s",
                    XML_ErrorString(XML_GetErrorCode(reading.parser)));
        stop(&reading);
    }
    bool ok = !reading.failed && (!reading.title.failed || fail_memory(why)) &&
              deck_set_title(list, span_of(text_string(&reading.title)), why);
    text_clear(&reading.title);
    XML_ParserFree(reading.parser);
    return ok;
}

static bool is_xml(const deck_source *source)
{
    const char *line = source->first;
    while (line < source->end && !*line) {
        line++;
    }
    span start = span_of(line < source->end ? line : "");
    return span_take_start(&start, "<?xml") || span_take_start(&start, "<deck") ||
           span_take_start(&start, "<cockatrice_deck") || span_take_start(&start, "<!");
}

static bool is_cod(const deck_source *source)
{
    static const char root[] = "<cockatrice_deck";
    return is_xml(source) &&
           memmem(source->raw.start, span_length(source->raw), root, strlen(root));
}

static bool read_dek(const deck_source *source, deck_list *list, failure *why)
{
    return read_xml(source, &(xml_format){"Deck", read_dek_element}, list, why);
}

static bool read_cod(const deck_source *source, deck_list *list, failure *why)
{
    return read_xml(source, &(xml_format){"cockatrice_deck", read_cod_element}, list, why);
}

const deck_reader deck_dek_reader = {"dek", FORM_MAGIC, is_xml, read_dek};
const deck_reader deck_cod_reader = {"cod", FORM_MAGIC, is_cod, read_cod};
