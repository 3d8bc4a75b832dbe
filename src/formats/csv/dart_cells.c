#include "formats/csv/dart_cells.h"

#include <stdio.h>
#include <string.h>

#include "darts/fit/practice.h"
#include "formats/field.h"

/* The length of the mark between two darts that `at` starts with, or 0. */
static size_t gap_length(const char *at)
{
    static const char *const wide[] = {"\u2192", "\u2013", "\u2014", "\u00B7"};
    for (size_t i = 0; (unsigned char)*at > 127 && i < COUNT_OF(wide); i++) {
        if (strncmp(at, wide[i], strlen(wide[i])) == 0) {
            return strlen(wide[i]);
        }
    }
    return *at && strchr(" ,;:>|", *at);
}

/* A hyphen or a plus parts "T20-D20", but is the sign of "-5" and part of "1e+1". */
static bool is_joining_sign(const char *start, const char *at)
{
    if (*at != '-' && *at != '+') {
        return false;
    }
    if (at == start) {
        return at[1] < '0' || at[1] > '9';
    }
    return !(at - start >= 2 && strchr("eE", at[-1]) && strchr("0123456789", at[-2]));
}

static size_t word_length(const char *start)
{
    const char *at = start;
    while (*at && gap_length(at) == 0 && !is_joining_sign(start, at)) {
        at++;
    }
    return (size_t)(at - start);
}

static void copy_word(char word[CELL_WORD_SIZE], const char *start, size_t length)
{
    length = length < CELL_WORD_SIZE ? length : CELL_WORD_SIZE - 1;
    memcpy(word, start, length);
    word[length] = '\0';
}

bool cell_next_dart(const char **cell, char word[CELL_WORD_SIZE])
{
    const char *start = *cell;
    while (gap_length(start) > 0 || is_joining_sign(start, start)) {
        start += gap_length(start) > 0 ? gap_length(start) : 1;
    }
    size_t length = word_length(start);
    if ((start[length] == ' ' || start[length] == '-') && (*start < '0' || *start > '9') &&
        (*start | ' ') != 'm') {
        /* "treble 20" and "outer bull" are one dart each; "miss 20" is two. */
        size_t both = length + 1 + word_length(start + length + 1);
        dart_bed bed = BED_MISS;
        copy_word(word, start, both);
        length = bed_parse(word, &bed) || spells_bounce_out(word) ? both : length;
    }
    copy_word(word, start, length);
    *cell = start + length + (length > 0 && is_joining_sign(start, start + length));
    return length > 0;
}

bool cell_bed(const table *sheet, const char *cell, dart_bed *bed)
{
    uint64_t number = 0;
    char digits[8];
    if (!cell_whole(sheet, cell, BED_MOST_POINTS, &number)) {
        return bed_parse(cell, bed);
    }
    (void)snprintf(digits, sizeof digits, "%d", (int)number);
    return bed_parse(digits, bed);
}

size_t table_dart_column(const table *sheet, size_t header, int number)
{
    const char *const *const ordinals[VISIT_DARTS] = {
        WORDS("first", "firstdart", "1st", "1stdart"),
        WORDS("second", "seconddart", "2nd", "2nddart"),
        WORDS("third", "thirddart", "3rd", "3rddart"),
    };
    char names[3][20];
    (void)snprintf(names[0], sizeof names[0], "dart%d", number);
    (void)snprintf(names[1], sizeof names[1], "throw%d", number);
    (void)snprintf(names[2], sizeof names[2], "d%d", number);
    size_t column = table_column(sheet, header, WORDS(names[0], names[1]));
    if (column != TABLE_NO_COLUMN || number > VISIT_DARTS) {
        return column;
    }
    /* D1, D2 and D3 are beds too, so they head columns only all together, and not among data. */
    bool lettered = table_column(sheet, header, WORDS("d1")) != TABLE_NO_COLUMN &&
                    table_column(sheet, header, WORDS("d2")) != TABLE_NO_COLUMN &&
                    table_column(sheet, header, WORDS("d3")) != TABLE_NO_COLUMN &&
                    (header == 0 || sheet->rows[header - 1].cells < sheet->rows[header].cells);
    return table_column(sheet, header, lettered ? WORDS(names[2]) : ordinals[number - 1]);
}
