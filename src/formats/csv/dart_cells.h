/* How darts are written in the cells of a table, in files of throws and in charts alike. */
#ifndef OUTS_FORMATS_DART_CELLS_H
#define OUTS_FORMATS_DART_CELLS_H

#include "darts/board.h"
#include "formats/csv/table.h"

enum { CELL_WORD_SIZE = 32 };

#define TARGET_COLUMN_NAMES "target", "aim", "aimed", "aimedat", "aimingat", "targetbed"
#define MULTIPLIER_COLUMN_NAMES "multiplier", "mult", "multi", "modifier"
#define RING_COLUMN_NAMES "ring", "ringid"

/* Whether a file begins as JSON does, and so is no table. */
bool file_is_json(const char *bytes, size_t length);

/* Takes the next dart from a cell such as "T20 - treble 19 > bull", and moves `*cell` past it.
 * False at the end. The word may yet be no bed. */
bool cell_next_dart(const char **cell, char word[CELL_WORD_SIZE]);

/* As bed_parse, and a spreadsheet's "20.0" too. */
bool cell_bed(const table *sheet, const char *cell, dart_bed *bed);

/* A bed from its number and its ring, which is a multiplier, 0 to 3, or a word such as "triple". */
bool cell_ringed_bed(const table *sheet, const char *number, const char *ring, dart_bed *bed,
                     failure *why);

/* Refuses a column that numbers the rings, since each app numbers them in its own way. */
bool table_check_rings(const table *sheet, size_t header, size_t column, failure *why);

/* The mm in a unit of the positions in these columns. Cameras give 1 at the double's outer wire,
 * and no group of darts stays within so few mm of the centre. */
double table_position_unit(const table *sheet, size_t first_row, size_t x, size_t y, double rim);

/* The column that a header names for a visit's dart `number`, from 1: "Dart 2", "2nd". */
size_t table_dart_column(const table *sheet, size_t header, int number);

#endif
