/* A checkout chart as an app or a spreadsheet saves it. */
#ifndef OUTS_FORMATS_CHART_CSV_H
#define OUTS_FORMATS_CHART_CSV_H

#include "darts/chart.h"
#include "formats/csv/row_notes.h"

enum { CHART_MOST_ROUTES = 100000 };

typedef struct chart_file {
    chart_row *rows;
    size_t row_count;
    size_t row_capacity;
    row_notes unread;
} chart_file;

/* The caller clears `file`, even after a failure. */
bool chart_csv_read(const char *bytes, size_t length, chart_file *file, failure *why);
void chart_file_clear(chart_file *file);

#endif
