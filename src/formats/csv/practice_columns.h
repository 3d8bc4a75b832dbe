/* Which column of a file of throws holds what. */
#ifndef OUTS_FORMATS_PRACTICE_COLUMNS_H
#define OUTS_FORMATS_PRACTICE_COLUMNS_H

#include "formats/csv/tally_columns.h"

enum { ROW_MOST_DART_COLUMNS = 30 };

typedef enum column_role {
    COLUMN_PLAYER,
    COLUMN_TARGET,
    COLUMN_HIT,
    COLUMN_SCORE,
    COLUMN_DART,   /* a lone "dart", which often just numbers the rows */
    COLUMN_NUMBER, /* of a sector; it counts only beside a multiplier or a ring */
    COLUMN_MULTIPLIER,
    COLUMN_RING,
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
    bool numbers_are_totals; /* of three darts each */
    bool guessed_totals;
    bool rings_from_points; /* the rings have numbers, but a score beside each tells the ring */
    bool is_tally;
    tally_columns tally;
} practice_columns;

/* `target` is the one given for the whole file, or a miss. */
bool practice_columns_find(const table *sheet, dart_bed target, practice_columns *columns,
                           failure *why);

#endif
