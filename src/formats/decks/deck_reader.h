/* A format is one small reader, and one sign by which its files are known. */
#ifndef OUTS_FORMATS_DECKS_DECK_READER_H
#define OUTS_FORMATS_DECKS_DECK_READER_H

#include <string.h>

#include "formats/decks/deck_list.h"
#include "formats/decks/span.h"

typedef struct deck_source {
    span raw;
    const char *first; /* lines, each ended by a NUL, with single spaces between words only */
    const char *end;
    bool one_line;
    const name_oracle *names;
} deck_source;

static inline const char *next_line(const char *line)
{
    return line + strlen(line) + 1;
}

#define FOR_EACH_LINE(line, source)                                                                \
    for (const char *(line) = (source)->first; (line) < (source)->end; (line) = next_line(line))

typedef struct deck_reader {
    const char *name;
    list_form form; /* what the format alone says of the game */
    bool (*has_sign)(const deck_source *source);
    bool (*read)(const deck_source *source, deck_list *list, failure *why);
} deck_reader;

extern const deck_reader deck_cod_reader, deck_dek_reader, deck_ydke_reader, deck_code_reader,
    deck_ydk_reader, deck_forge_reader, deck_xmage_reader, deck_csv_reader, deck_text_reader;

bool source_has_line(const deck_source *source, bool (*is_sign)(span line));

/* The first title stands. */
bool deck_set_title(deck_list *list, span title, failure *why);

/* Refuses an empty name, and a count past the limit. */
bool deck_add_card(deck_list *list, span name, int64_t count, list_entry entry, failure *why);

/* Tags the last entry, without Archidekt's "{noPrice}" or Moxfield's "!". */
bool deck_add_tags(deck_list *list, span tags, char separator, failure *why);

#endif
