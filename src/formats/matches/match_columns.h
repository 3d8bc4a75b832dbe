/* Which column of a table of matches holds what. */
#ifndef OUTS_FORMATS_MATCH_COLUMNS_H
#define OUTS_FORMATS_MATCH_COLUMNS_H

#include "darts/board.h"
#include "formats/csv/table.h"

typedef enum match_column {
    PLAYED_MATCH,
    PLAYED_SET,
    PLAYED_LEG,
    PLAYED_ROUND,
    PLAYED_PLAYER,
    PLAYED_START,
    PLAYED_TOTAL,
    PLAYED_SCORE, /* a total where nothing else is; beside darts it may be what is left */
    PLAYED_LEFT,
    PLAYED_DARTS, /* how many were used, or the beds themselves */
    PLAYED_BUST,
    PLAYED_TARGET,
    PLAYED_HIT,
    PLAYED_RING,
    PLAYED_X,
    PLAYED_Y,
    PLAYED_COLUMNS
} match_column;

typedef enum match_layout {
    LAYOUT_NONE,
    LAYOUT_VISIT_OF_DARTS,
    LAYOUT_VISIT_OF_POINTS, /* each dart's points, which don't say its bed */
    LAYOUT_VISIT_TOTAL,
    LAYOUT_DART_A_ROW
} match_layout;

typedef struct match_columns {
    size_t header;
    match_layout layout;
    size_t of[PLAYED_COLUMNS];
    size_t darts[VISIT_DARTS]; /* the cells that list a visit's darts */
} match_columns;

/* The layout is LAYOUT_NONE if no row is such a header. */
match_columns match_columns_find(const table *sheet);

static inline bool match_has_column(const match_columns *columns, match_column role)
{
    return columns->of[role] != TABLE_NO_COLUMN;
}

#endif
