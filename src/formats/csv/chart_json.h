/* A checkout chart as an app keeps it in JSON. */
#ifndef OUTS_FORMATS_CHART_JSON_H
#define OUTS_FORMATS_CHART_JSON_H

#include "formats/csv/chart_csv.h"

/* As chart_csv_read. A row's `line` is its place among the entries. */
bool chart_json_read(const char *bytes, size_t length, chart_file *file, failure *why);

#endif
