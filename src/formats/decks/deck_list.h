/* A deck as users bring it: a code, a file that a site or a program saved, or names typed by
 * hand. What the names mean is the catalogue's business. */
#ifndef OUTS_FORMATS_DECK_LIST_H
#define OUTS_FORMATS_DECK_LIST_H

#include "core/text.h"

enum {
    LIST_MOST_BYTES = 1 << 20,
    LIST_MOST_ENTRIES = 5000,
    LIST_MOST_COPIES = 1000000,
    LIST_LONGEST_NAME = 200, /* bytes */
    LIST_MOST_TAGS = 32      /* of one entry */
};

typedef enum deck_section {
    SECTION_MAIN,
    SECTION_SIDEBOARD,
    SECTION_COMMANDER,
    SECTION_COMPANION,
    SECTION_EXTRA,
    SECTION_KINDS
} deck_section;

/* A name may have several entries. */
typedef struct list_entry {
    char *name;  /* for a card of a deck code, its id in digits */
    char **tags; /* the list's own categories for it */
    uint32_t tag_count;
    uint32_t count;
    uint32_t owner; /* in a code's sideboard, the id of the card that brings it */
    uint32_t line;  /* from 1; 0 in a list of one line */
    deck_section section;
    bool after_gap;      /* a blank line parts it from the entry before */
    bool doubtful_comma; /* nothing showed whether a comma in it, or after it, parts two names */
} list_entry;

typedef enum list_form { FORM_TYPED, FORM_CODE, FORM_MAGIC, FORM_YDK } list_form;

/* Start it as {0}, and clear it even after a failure. */
typedef struct deck_list {
    list_entry *entries;
    size_t count;
    size_t capacity;
    list_form form;
    const char *file_format; /* as deck_format_name gives it; NULL if it was not read from text */
    text notes;              /* warnings, a line each */
    char *title;             /* NULL if it has none */
    uint32_t hero;           /* a code's first hero, or 0 */
    uint32_t format;         /* a code's game format */
} deck_list;

/* Commas both part names and stand inside them, so the reader asks which names exist. */
typedef struct name_oracle {
    bool (*knows)(void *context, const char *name);
    void *context;
} name_oracle;

bool deck_list_read(const char *bytes, size_t length, const name_oracle *names, deck_list *list,
                    failure *why);
void deck_list_clear(deck_list *list);

/* Each format is known by a sign, which `format` overrules. */
enum { LIST_ANY_FORMAT = -1 };
bool deck_list_read_as(const char *bytes, size_t length, int format, const name_oracle *names,
                       deck_list *list, failure *why);

/* "csv", "forge" ...; NULL after the last format. */
const char *deck_format_name(size_t format);

/* Adds `entry`, under a copy of the first `length` bytes of `name`. */
bool deck_list_add(deck_list *list, const char *name, size_t length, list_entry entry,
                   failure *why);

bool list_entry_add_tag(list_entry *entry, const char *tag, size_t length, failure *why);

/* MTGO marks its sideboard with nothing but a blank line, which others use to group cards. This
 * moves the cards after such a line to the sideboard if the sizes fit, and returns how many. A
 * list that is not `from_magic` must have a full Magic deck above the line. */
uint64_t deck_list_split_at_gap(deck_list *list, bool from_magic);

/* Magic's basic lands in any of Arena's languages, which tell its lists from others. */
bool deck_list_is_basic_land(const char *name);

uint64_t deck_list_size(const deck_list *list, deck_section section);

#endif
