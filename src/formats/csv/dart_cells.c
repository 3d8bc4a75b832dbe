#include "formats/csv/dart_cells.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/utf8.h"
#include "darts/fit/practice.h"
#include "formats/field.h"

static size_t skip_spaces(const char *bytes, size_t length, size_t at)
{
    while (at < length && bytes[at] && strchr(" \t\r\n", bytes[at])) {
        at++;
    }
    return at;
}

bool file_is_json(const char *bytes, size_t length)
{
    size_t at = skip_spaces(bytes, length, utf8_mark_length(bytes, length));
    if (length - at > 2 && (memcmp(bytes + at, "``", 2) == 0 || memcmp(bytes + at, "//", 2) == 0)) {
        /* JSON's own refusal of a fence or a comment says more than a table's would. */
        const char *line_end = memchr(bytes + at, '\n', length - at);
        at = line_end ? skip_spaces(bytes, length, (size_t)(line_end - bytes)) : length;
    }
    if (at < length && bytes[at] == '[') { /* a title may be in brackets too */
        at = skip_spaces(bytes, length, at + 1);
        return at < length && (bytes[at] == '{' || bytes[at] == '[' || bytes[at] == ']');
    }
    return at < length && bytes[at] == '{';
}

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

static bool cell_multiplier(const table *sheet, const char *cell, uint64_t *multiplier)
{
    const char *const *const rings[] = {
        WORDS("m", "miss", "outside", "none"),
        WORDS("s", "single", "innersingle", "outersingle", "singleinner", "singleouter",
              "outerbull", "singlebull"),
        WORDS("d", "double", "innerbull", "doublebull", "bullseye"),
        WORDS("t", "treble", "triple"),
    };
    for (*multiplier = 0; *multiplier < COUNT_OF(rings); ++*multiplier) {
        if (cell_is_named(cell, rings[*multiplier])) {
            return true;
        }
    }
    return cell_whole(sheet, cell, 3, multiplier);
}

bool cell_ringed_bed(const table *sheet, const char *number, const char *ring, dart_bed *bed,
                     failure *why)
{
    uint64_t multiplier = 0;
    if (!cell_multiplier(sheet, ring, &multiplier)) {
        return fail_invalid(why, "\"%.40s\" is not a multiplier from 0 to 3", ring);
    }
    if (!cell_bed(sheet, number, bed) || (bed_number(*bed) > BOARD_SECTORS && multiplier == 3)) {
        return fail_invalid(why, "\"%.40s\" times %.10s is not a bed", number, ring);
    }
    if (multiplier == 0) {
        *bed = BED_MISS;
    } else if (bed_multiplier(*bed) == 1) {
        *bed = *bed == BED_OUTER_BULL ? (dart_bed)(*bed + multiplier - 1)
                                      : bed_of((int)multiplier, bed_number(*bed));
    }
    return true;
}

bool table_check_rings(const table *sheet, size_t header, size_t column, failure *why)
{
    const char *name = table_cell(sheet, header, column);
    bool may_be_codes = cell_is_named(name, WORDS(RING_COLUMN_NAMES));
    for (size_t row = header + 1; may_be_codes && row < sheet->row_count; row++) {
        double number = 0;
        if (cell_number(table_cell(sheet, row, column), &number)) {
            return fail_invalid(why,
                                "the column \"%.40s\" numbers the rings, and apps differ on which "
                                "is which. If 1, 2 and 3 are single, double and treble, name it "
                                "multiplier; otherwise write S, D and T in it",
                                name);
        }
    }
    return true;
}

double table_position_unit(const table *sheet, size_t first_row, size_t x, size_t y, double rim)
{
    static const double farthest_scaled = 2;
    size_t near = 0;
    size_t far = 0;
    for (size_t row = first_row; row < sheet->row_count; row++) {
        double across = 0;
        double up = 0;
        if (cell_number(table_cell(sheet, row, x), &across) &&
            cell_number(table_cell(sheet, row, y), &up) && (across != 0 || up != 0)) {
            ++*(hypot(across, up) <= farthest_scaled ? &near : &far);
        }
    }
    return near > 9 * far ? rim : 1;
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
