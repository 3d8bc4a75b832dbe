/* A CSV file as people and spreadsheets save it: commas, semicolons or tabs, any line ends. */
#ifndef OUTS_FORMATS_TABLE_H
#define OUTS_FORMATS_TABLE_H

#include "core/text.h"

enum { TABLE_MOST_BYTES = 32 << 20 };

/* Only rows that hold something are kept, without their empty last cells. */
typedef struct table_row {
    uint32_t line;
    uint32_t first_cell;
    uint32_t cells;
} table_row;

typedef struct table {
    char separator;
    table_row *rows;
    size_t row_count;
    size_t row_capacity;
    uint32_t *cell_starts; /* in `words` */
    size_t cell_count;
    size_t cell_capacity;
    text words;
} table;

/* Refuses a workbook, UTF-16 and the like. */
bool table_is_text(const char *bytes, size_t length, failure *why);

/* The caller clears `sheet`, even after a failure. */
bool table_read(const char *bytes, size_t length, table *sheet, failure *why);
void table_clear(table *sheet);

/* Without the spaces around it; "" for a column that the row lacks, such as TABLE_NO_COLUMN. */
const char *table_cell(const table *sheet, size_t row, size_t column);

/* The first that is not empty. */
const char *table_first_cell(const table *sheet, size_t row);

#define TABLE_NO_COLUMN SIZE_MAX
#define TABLE_NO_HEADER SIZE_MAX

/* Whether the cell's letters and digits, in lower case and up to a bracket, are one of `names`,
 * which ends with NULL: "Dart 1" is "dart1", and "X (mm)" is "x". */
bool cell_is_named(const char *cell, const char *const *names);

/* A header is near the top, and is not a long list of scores on one line. */
bool table_row_may_be_header(const table *sheet, size_t row);

/* The first column that the row `header` gives one of `names`, or TABLE_NO_COLUMN. */
size_t table_column(const table *sheet, size_t header, const char *const *names);

/* Whether the cell reads as a title or a remark, rather than as a value that is mistyped. */
bool cell_is_prose(const char *cell);

/* A finite number, with a decimal point or a decimal comma. */
bool cell_number(const char *cell, double *number);

/* A whole number from 0 to `most`: "12", "12.0", "1.2e1", "1,200". False for "1.000", which may
 * be one or a thousand. */
bool cell_whole(const table *sheet, const char *cell, uint64_t most, uint64_t *number);

/* Whether the row is a spreadsheet's summary of the others, such as "Total". */
bool table_row_is_summary(const table *sheet, size_t row);

/* The header again, as where two files are joined, or the fence round pasted text. */
bool table_row_is_decoration(const table *sheet, size_t row, size_t header);

#endif
