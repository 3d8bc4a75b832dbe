/* data/hearthstone.tsv, the built-in cards: two lines of heading, and then a row a card in the
 * order of their ids. The build ends each cell with a NUL, so cells are used where they lie. */
#ifndef OUTS_CATALOG_CARD_TABLE_H
#define OUTS_CATALOG_CARD_TABLE_H

#include "cards/ability/tree.h"
#include "core/text.h"

typedef enum table_column {
    COLUMN_ID,
    COLUMN_DBF_ID,
    COLUMN_NAME,
    COLUMN_SET,
    COLUMN_COLLECTIBLE, /* "c", or empty */
    COLUMN_NUMBERS,     /* cost, attack, health and armor, without zeros at the end */
    COLUMN_LABELS,      /* the type first, and the keywords last */
    COLUMN_POWER,
    COLUMN_WORDING, /* the hash of the text, or empty for none */
    COLUMN_TREE
} table_column;

const char *card_table_build(void);

/* Standard's sets, with spaces between. */
const char *card_table_standard(void);

/* No fewer than there are, found without reading them. */
size_t card_table_most_rows(void);

/* The row after `row`, or the first after NULL; NULL after the last. */
const char *card_table_next(const char *row);

/* The cell `columns` to the right of `cell`. A row is its first cell. */
const char *card_table_cell(const char *cell, uint32_t columns);

/* Fills in the numbers, the type, the labels, the keywords and the power. */
void card_table_read_facts(const char *row, printed_card *facts);

uint32_t card_table_wording(const char *row);

/* The order of the rows, which ignores letter case. Only `most` bytes count. */
int card_id_compare(const char *first, const char *second, size_t most);

void card_table_write_heading(const char *build, const char *standard, text *out);
void card_table_write_labels(const printed_card *facts, text *out);
void card_table_write_row(const printed_card *facts, uint32_t wording_of_card,
                          const ability_node *tree, text *out);

#endif
