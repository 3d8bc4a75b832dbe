/* How darts are written in the cells of a table, in files of throws and in charts alike. */
#ifndef OUTS_FORMATS_DART_CELLS_H
#define OUTS_FORMATS_DART_CELLS_H

#include "darts/board.h"
#include "formats/csv/table.h"

enum { CELL_WORD_SIZE = 32 };

/* Takes the next dart from a cell such as "T20 - treble 19 > bull", and moves `*cell` past it.
 * False at the end. The word may yet be no bed. */
bool cell_next_dart(const char **cell, char word[CELL_WORD_SIZE]);

/* As bed_parse, and a spreadsheet's "20.0" too. */
bool cell_bed(const table *sheet, const char *cell, dart_bed *bed);

/* The column that a header names for a visit's dart `number`, from 1: "Dart 2", "2nd". */
size_t table_dart_column(const table *sheet, size_t header, int number);

#endif
