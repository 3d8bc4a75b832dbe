/* One line of a deck list: "4 Opt (XLN) 65", or "2x Fireball, Frostbolt, Ice Lance x2". */
#ifndef OUTS_FORMATS_DECK_LINE_H
#define OUTS_FORMATS_DECK_LINE_H

#include "formats/deck_list.h"

typedef struct line_setting {
    const name_oracle *names;
    list_entry entry;  /* the section, line and gap that its first entry gets */
    bool among_others; /* the list has more lines of cards, so a line is likely one card */
} line_setting;

/* `line` has no space at either end, and no two in a row. A line that only Magic's programs write
 * sets the list's form. */
bool deck_line_read(const char *line, const line_setting *setting, deck_list *list, failure *why);

/* Whether the line starts with a count. */
bool deck_line_is_counted(const char *line);

#endif
