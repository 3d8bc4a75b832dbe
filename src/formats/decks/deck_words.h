/* The words that deck lists share: headings, totals and basic lands, in Arena's languages. */
#ifndef OUTS_FORMATS_DECKS_DECK_WORDS_H
#define OUTS_FORMATS_DECKS_DECK_WORDS_H

#include "formats/decks/deck_list.h"
#include "formats/decks/span.h"

/* After the real sections: lines that hold no cards of the deck, and a heading within a section. */
enum { PART_ABOUT = SECTION_KINDS, PART_IGNORED, PART_GROUP };

typedef struct deck_heading {
    int part;
    list_form form; /* the form that it gives away, if any */
    const char *const *words;
} deck_heading;

/* "Lands", of "// Lands", "Lands:" or "Lands (24)". */
span deck_heading_words(span line);

/* NULL if the line is no known heading. */
const deck_heading *deck_find_heading(span line);

/* "Land", "Creature" ...: a heading only above counted cards, since people name cards so too. */
bool deck_is_card_type(span words);

/* Archidekt's first category says where a card is; `otherwise` if it is only a category. */
int deck_part_of_categories(span categories, int otherwise);

/* "Total: 60", or "60 cards" below that many. */
bool deck_is_total(span line, uint64_t cards_above);

/* The colour's letter of a basic land, such as "U"; NULL for any other name. */
const char *deck_land_colour(span name);

#endif
