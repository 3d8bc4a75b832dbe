#include "formats/csv/table.h"

#include <csv.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/array.h"
#include "core/utf8.h"

typedef struct parsing {
    table *sheet;
    uint32_t line;
    table_row row;
    bool in_row;
    bool failed;
} parsing;

/* The length of the first line, with its end: LF, CR or both. */
static size_t line_length(const char *bytes, size_t length)
{
    size_t at = 0;
    while (at < length && bytes[at] != '\n' && bytes[at] != '\r') {
        at++;
    }
    if (at + 1 < length && bytes[at] == '\r' && bytes[at + 1] == '\n') {
        at++;
    }
    return at < length ? at + 1 : at;
}

/* The mark that is on the most lines. A comma loses a tie, as it is common inside cells. */
static char find_separator(const char *bytes, size_t length)
{
    static const char marks[] = {',', ';', '\t'};
    size_t lines[COUNT_OF(marks)] = {0};
    for (size_t at = 0, span = 0; at < length; at += span) {
        span = line_length(bytes + at, length - at);
        for (size_t i = 0; i < COUNT_OF(marks); i++) {
            lines[i] += memchr(bytes + at, marks[i], span) != NULL;
        }
    }
    size_t best = 0;
    for (size_t i = 1; i < COUNT_OF(marks); i++) {
        best = lines[i] > 0 && lines[i] >= lines[best] ? i : best;
    }
    return marks[best];
}

/* Any kind of space is a space, and the full-width T20 of a Japanese keyboard is T20. */
static char plain_byte(const char *bytes, size_t length, size_t *span)
{
    uint32_t character = 0;
    *span = utf8_decode(bytes, length, &character);
    if (*span > 0 && utf8_is_space(character)) {
        return ' ';
    }
    if (*span > 0 && character >= 0xFF01 && character <= 0xFF5E) {
        return (char)(character - 0xFF01 + '!');
    }
    *span = 1;
    return *bytes;
}

static void add_cell(void *bytes, size_t length, void *context)
{
    parsing *parse = context;
    table *sheet = parse->sheet;
    if (parse->failed ||
        !ARRAY_MAKE_ROOM(sheet->cell_starts, sheet->cell_count, sheet->cell_capacity)) {
        parse->failed = true;
        return;
    }
    size_t start = sheet->words.length;
    const char *cell = bytes;
    for (size_t at = 0, span = 0; at < length; at += span) {
        char plain = plain_byte(cell + at, length - at, &span);
        if (plain != ' ' || sheet->words.length > start) {
            text_add_bytes(&sheet->words, &plain, 1);
        }
    }
    while (sheet->words.length > start && sheet->words.bytes[sheet->words.length - 1] == ' ') {
        text_truncate(&sheet->words, sheet->words.length - 1);
    }
    sheet->cell_starts[sheet->cell_count++] = (uint32_t)start;
    if (sheet->words.length > start) {
        parse->row.cells = (uint32_t)sheet->cell_count - parse->row.first_cell;
    }
    text_add_bytes(&sheet->words, "", 1);
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    parsing *parse = context;
    table *sheet = parse->sheet;
    if (parse->row.cells > 0) {
        if (!ARRAY_MAKE_ROOM(sheet->rows, sheet->row_count, sheet->row_capacity)) {
            parse->failed = true;
            return;
        }
        sheet->rows[sheet->row_count++] = parse->row;
    }
    sheet->cell_count = parse->row.first_cell + parse->row.cells;
    parse->row = (table_row){.first_cell = (uint32_t)sheet->cell_count};
    parse->in_row = false;
}

/* libcsv counts no lines, so it gets one at a time. */
static bool parse_lines(struct csv_parser *parser, const char *bytes, size_t length, table *sheet,
                        failure *why)
{
    parsing parse = {.sheet = sheet};
    csv_set_delim(parser, (unsigned char)sheet->separator);
    csv_set_blk_size(parser, length + 1); /* it grows by this much, so a long cell is copied once */
    for (size_t at = 0, span = 0; at < length && !parse.failed; at += span) {
        span = line_length(bytes + at, length - at);
        parse.line++;
        if (!parse.in_row) {
            parse.row.line = parse.line;
            parse.in_row = true;
        }
        parse.failed |= csv_parse(parser, bytes + at, span, add_cell, end_row, &parse) != span;
    }
    /* A stray quote inside a cell is harmless; one left open would swallow the rows after it. */
    csv_set_opts(parser, CSV_STRICT | CSV_STRICT_FINI);
    if (!parse.failed && csv_fini(parser, add_cell, end_row, &parse) != 0) {
        return fail_invalid(why, "line %" PRIu32 ": a quote (\") opens a cell and is never closed",
                            parse.row.line);
    }
    return !(parse.failed || sheet->words.failed) || fail_memory(why);
}

bool table_is_text(const char *bytes, size_t length, failure *why)
{
    return !memchr(bytes, '\0', length) ||
           fail_invalid(why, "is not UTF-8 text; save it as CSV (UTF-8)");
}

bool table_read(const char *bytes, size_t length, table *sheet, failure *why)
{
    *sheet = (table){0};
    if (length > TABLE_MOST_BYTES) {
        return fail_limit(why, "is over the limit of %d MB", TABLE_MOST_BYTES >> 20);
    }
    if (!table_is_text(bytes, length, why)) {
        return false;
    }
    size_t mark = utf8_mark_length(bytes, length);
    sheet->separator = find_separator(bytes + mark, length - mark);
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    bool ok = parse_lines(&parser, bytes + mark, length - mark, sheet, why);
    csv_free(&parser);
    return ok;
}

void table_clear(table *sheet)
{
    free(sheet->rows);
    free(sheet->cell_starts);
    text_clear(&sheet->words);
    *sheet = (table){0};
}

const char *table_cell(const table *sheet, size_t row, size_t column)
{
    const table_row *found = &sheet->rows[row];
    return column < found->cells
               ? sheet->words.bytes + sheet->cell_starts[found->first_cell + column]
               : "";
}

const char *table_first_cell(const table *sheet, size_t row)
{
    size_t column = 0;
    while (!*table_cell(sheet, row, column)) {
        column++;
    }
    return table_cell(sheet, row, column);
}

bool table_row_may_be_header(const table *sheet, size_t row)
{
    enum { MOST_TITLE_ROWS = 50, MOST_COLUMNS = 1000 };
    return row < sheet->row_count && row <= MOST_TITLE_ROWS &&
           sheet->rows[row].cells <= MOST_COLUMNS;
}

size_t table_column(const table *sheet, size_t header, const char *const *names)
{
    for (size_t column = 0; column < sheet->rows[header].cells; column++) {
        if (cell_is_named(table_cell(sheet, header, column), names)) {
            return column;
        }
    }
    return TABLE_NO_COLUMN;
}

bool cell_is_named(const char *cell, const char *const *names)
{
    char plain[24];
    size_t length = 0;
    for (; *cell && *cell != '(' && *cell != '[' && length + 1 < sizeof plain; cell++) {
        if (!strchr(" _-.:#*", *cell)) {
            plain[length++] = *cell;
        }
    }
    plain[length] = '\0';
    while (*names && strcasecmp(*names, plain) != 0) {
        names++;
    }
    return *names != NULL;
}

bool cell_is_prose(const char *cell)
{
    size_t letters = 0;
    for (const char *at = cell; *at; at++) {
        letters += !strchr("0123456789 ", *at);
    }
    return strncmp(cell, "```", 3) == 0 || (letters >= 4 && !(cell[0] == '#' && cell[1] != ' '));
}

bool cell_number(const char *cell, double *number)
{
    char plain[40];
    size_t length = strlen(cell);
    if (length == 0 || length >= sizeof plain || strspn(cell, "0123456789+-.,eE") != length) {
        return false;
    }
    memcpy(plain, cell, length + 1);
    char *comma = strchr(plain, ',');
    if (comma) {
        *comma = '.';
    }
    char *end = NULL;
    *number = strtod(plain, &end);
    return *end == '\0' && isfinite(*number);
}

/* "1,200", "1.200" or "1 200". */
static bool read_thousands(const char *cell, double *number)
{
    size_t lead = strspn(cell, "0123456789");
    char mark = cell[lead];
    if (lead == 0 || lead > 3 || cell[0] == '0' || mark == '\0' || !strchr(",. '", mark)) {
        return false;
    }
    const char *group = cell + lead;
    while (*group == mark && strspn(group + 1, "0123456789") == 3) {
        group += 4;
    }
    *number = 0;
    for (const char *at = cell; at < group; at++) {
        *number = *at == mark ? *number : *number * 10 + (*at - '0');
    }
    return *group == '\0';
}

bool cell_whole(const table *sheet, const char *cell, uint64_t most, uint64_t *number)
{
    double value = 0;
    if (read_thousands(cell, &value)) {
        const char *rest = cell + strspn(cell, "0123456789");
        if (strcmp(rest, ".000") == 0 || (strcmp(rest, ",000") == 0 && sheet->separator != ',')) {
            return false;
        }
    } else if (!cell_number(cell, &value)) {
        return false;
    }
    if (value < 0 || value > (double)most || value != floor(value)) {
        return false;
    }
    *number = (uint64_t)value;
    return true;
}

bool table_row_is_summary(const table *sheet, size_t row)
{
    static const char *const labels[] = {"total", "totals", "grandtotal", "sum", "average", NULL};
    return cell_is_named(table_first_cell(sheet, row), labels);
}

static bool rows_match(const table *sheet, size_t first, size_t second)
{
    bool same = sheet->rows[first].cells == sheet->rows[second].cells;
    for (size_t column = 0; same && column < sheet->rows[first].cells; column++) {
        same = strcasecmp(table_cell(sheet, first, column), table_cell(sheet, second, column)) == 0;
    }
    return same;
}

bool table_row_is_decoration(const table *sheet, size_t row, size_t header)
{
    return strncmp(table_cell(sheet, row, 0), "```", 3) == 0 ||
           (header != TABLE_NO_HEADER && rows_match(sheet, row, header));
}
