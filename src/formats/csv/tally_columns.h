/* Files that count darts across a row: attempts and hits, or a column for each bed. */
#ifndef OUTS_FORMATS_TALLY_COLUMNS_H
#define OUTS_FORMATS_TALLY_COLUMNS_H

#include "darts/fit/practice.h"
#include "formats/csv/table.h"

enum { TALLY_MOST_DARTS = BED_COUNT + 2 };

typedef struct tally_columns {
    size_t attempts;
    size_t hits;
    size_t others; /* misses of the target, or of every bed that has a column */
    size_t bounces;
    size_t beds[BED_COUNT];
    bed_set listed; /* the beds that have a column */
} tally_columns;

/* Whether the row is the header of a tally. */
bool tally_columns_find(const table *sheet, size_t header, tally_columns *tally);

/* The counts of one row, as darts like `model`. `darts` has room for TALLY_MOST_DARTS. */
bool tally_read_row(const table *sheet, const tally_columns *tally, size_t row, thrown_dart model,
                    thrown_dart *darts, size_t *count, failure *why);

#endif
