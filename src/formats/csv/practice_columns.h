/* Which column of a file of throws holds what. */
#ifndef OUTS_FORMATS_PRACTICE_COLUMNS_H
#define OUTS_FORMATS_PRACTICE_COLUMNS_H

#include "formats/csv/table.h"

enum { ROW_MOST_DART_COLUMNS = 30 };

typedef enum column_role {
    COLUMN_PLAYER,
    COLUMN_TARGET,
    COLUMN_HIT,
    COLUMN_SCORE,
    COLUMN_DART, /* a lone "dart", which often just numbers the rows */
    COLUMN_MULTIPLIER,
    COLUMN_COUNT,
    COLUMN_TOTAL,
    COLUMN_X,
    COLUMN_Y,
    COLUMN_ROLES
} column_role;

typedef struct practice_columns {
    size_t header;    /* its row, or TABLE_NO_HEADER */
    size_t first_row; /* below the header and any title */
    size_t of[COLUMN_ROLES];
    size_t darts[ROW_MOST_DART_COLUMNS]; /* where the darts of a row are */
    size_t dart_count;
    bool is_list;            /* no columns: every cell holds darts, with spaces between them */
    bool numbers_are_scores; /* a bare 12 is 12 points from any bed, not the single */
} practice_columns;

bool practice_columns_find(const table *sheet, practice_columns *columns, failure *why);

#endif
