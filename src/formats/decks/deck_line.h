/* One line of a deck list: "4x Opt (XLN) 65 [Draw]", or "2x Fireball, Frostbolt, Ice Lance x2". */
#ifndef OUTS_FORMATS_DECK_LINE_H
#define OUTS_FORMATS_DECK_LINE_H

#include "formats/decks/deck_list.h"
#include "formats/decks/span.h"

typedef struct line_setting {
    const name_oracle *names;
    list_entry entry;  /* the section, line and gap that its first entry gets */
    span heading;      /* a tag for its cards, if it is not empty */
    bool among_others; /* the list has more lines of cards, so a line is likely one card */
    bool from_magic;   /* so "(XLN)" is a printing, and not a Hearthstone version */
} line_setting;

/* `line` has no space at either end, and no two in a row. A line that only Magic's programs write
 * sets the list's form. */
bool deck_line_read(const char *line, const line_setting *setting, deck_list *list, failure *why);

/* The line, if it is one card. */
typedef struct line_summary {
    span name;
    int64_t count;   /* or NO_COUNT */
    span category;   /* the first */
    bool from_magic; /* it has a printing, or is a basic land */
} line_summary;

line_summary deck_line_summarise(const char *line, const line_setting *setting);

bool deck_line_names_card(const line_setting *setting, span words);

#endif
