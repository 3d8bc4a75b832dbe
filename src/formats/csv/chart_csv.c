#include "formats/csv/chart_csv.h"

#include <string.h>
#include <strings.h>

#include "core/array.h"
#include "formats/board_json.h"
#include "formats/csv/dart_cells.h"

#define SCORE_NAMES                                                                                \
    WORDS("score", "points", "remaining", "left", "required", "total", "number", "scoreleft")
#define ROUTE_NAMES                                                                                \
    WORDS("route", "routes", "route1", "route2", "route3", "path", "way", "combination",           \
          "alternative", "alternate", "alt", "suggestion")
/* These name the route beside a score, and the score beside a route. */
#define EITHER_NAMES WORDS("checkout", "finish", "out", "darts")

enum { MOST_LISTED = 4 * CHART_LONGEST_ROUTE };

typedef struct reading {
    table sheet;
    chart_file *file;
    size_t header;
    size_t score;
    size_t darts[VISIT_DARTS]; /* where a route has a column a dart */
    size_t darts_left;
    size_t leaves;
    const char *route_name; /* where none of ROUTE_NAMES is used */
} reading;

static bool take_header(reading *in, size_t row)
{
    const table *sheet = &in->sheet;
    for (int dart = 0; dart < VISIT_DARTS; dart++) {
        in->darts[dart] = table_dart_column(sheet, row, dart + 1);
    }
    size_t either = table_column(sheet, row, EITHER_NAMES);
    bool has_route =
        in->darts[0] != TABLE_NO_COLUMN || table_column(sheet, row, ROUTE_NAMES) != TABLE_NO_COLUMN;
    in->score = table_column(sheet, row, SCORE_NAMES);
    in->score = in->score == TABLE_NO_COLUMN && has_route ? either : in->score;
    in->darts_left = table_column(sheet, row, WORDS("dartsleft", "dartsinhand"));
    in->leaves = table_column(sheet, row, WORDS("leaves"));
    if (in->score == TABLE_NO_COLUMN || (!has_route && either == TABLE_NO_COLUMN)) {
        return false;
    }
    in->header = row;
    in->route_name = has_route ? NULL : table_cell(sheet, row, either);
    return true;
}

static bool starts_with_a_score(const char *cell)
{
    size_t digits = strspn(cell, "0123456789");
    return digits > 0 && digits <= 3;
}

/* Returns the first row of the chart. With no header, a row is its score and then its darts. */
static size_t find_start(reading *in)
{
    size_t row = 0;
    for (; table_row_may_be_header(&in->sheet, row); row++) {
        if (take_header(in, row)) {
            return row + 1;
        }
    }
    in->header = TABLE_NO_HEADER;
    row = 0;
    while (row + 1 < in->sheet.row_count && cell_is_prose(table_first_cell(&in->sheet, row)) &&
           !starts_with_a_score(table_first_cell(&in->sheet, row))) {
        row++;
    }
    return row;
}

static bool says_no_finish(const char *cell)
{
    return cell_is_named(cell, WORDS("", "\u2013", "\u2014", "no", "none", "n/a", "x", "nofinish",
                                     "nocheckout", "noout", "impossible", "notpossible", "bogey"));
}

/* The darts of a row's route, which may turn out to be several. */
typedef struct listed_darts {
    dart_bed beds[MOST_LISTED];
    bool after_mark[MOST_LISTED + 1]; /* a slash, a bracket or "or" */
    size_t count;
} listed_darts;

static bool add_words(const table *sheet, const char *words, listed_darts *list, failure *why)
{
    char word[CELL_WORD_SIZE];
    while (cell_next_dart(&words, word)) {
        if (strcasecmp(word, "or") == 0) {
            list->after_mark[list->count] = true;
        } else if (list->count == MOST_LISTED) {
            return fail_invalid(why, "it has over %d darts", CHART_LONGEST_ROUTE);
        } else if (!cell_bed(sheet, word, &list->beds[list->count++])) {
            return fail_bed(why, word);
        }
    }
    return true;
}

static bool add_darts(const table *sheet, const char *cell, listed_darts *list, failure *why)
{
    if (*cell != '(' && *cell != '[' && says_no_finish(cell)) {
        return true;
    }
    while (*cell) {
        char part[8 * MOST_LISTED] = "";
        size_t length = strcspn(cell, "/()");
        if (length >= sizeof part) {
            return fail_invalid(why, "it has over %d darts", CHART_LONGEST_ROUTE);
        }
        memcpy(part, cell, length);
        if (!add_words(sheet, part, list, why)) {
            return false;
        }
        list->after_mark[list->count] |= cell[length] != '\0';
        cell += length + (cell[length] != '\0');
    }
    return true;
}

static bool read_number(const table *sheet, const char *cell, const char *what, int least, int most,
                        int *result, failure *why)
{
    uint64_t number = 0;
    if (!cell_whole(sheet, cell, (uint64_t)most, &number) || number < (uint64_t)least) {
        return fail_invalid(why, "\"%.40s\" is not %s from %d to %d", cell, what, least, most);
    }
    *result = (int)number;
    return true;
}

static bool read_score(const table *sheet, const char *cell, chart_row *entry, failure *why)
{
    return read_number(sheet, cell, "a score", 1, CHART_HIGHEST_SCORE, &entry->score, why);
}

static bool keep_route(chart_file *file, const chart_row *entry, failure *why)
{
    if (file->row_count == CHART_MOST_ROUTES) {
        return fail_limit(why, "has more than the limit of %d routes", CHART_MOST_ROUTES);
    }
    if (!ARRAY_MAKE_ROOM(file->rows, file->row_count, file->row_capacity)) {
        return fail_memory(why);
    }
    file->rows[file->row_count++] = *entry;
    return true;
}

/* Where the darts fall into runs that each add up, those are the routes, whatever parts them: a
 * slash may stand between darts, and a line break between routes. Otherwise the marks decide. */
static bool keep_routes(chart_file *file, chart_row entry, const listed_darts *list, failure *why)
{
    int wanted = entry.score - entry.leaves;
    int points = 0;
    for (size_t i = 0; i < list->count; i++) {
        points = (points == wanted && list->beds[i] != BED_MISS ? 0 : points) +
                 bed_points(list->beds[i]);
    }
    bool by_sums = points == wanted;
    points = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (i > 0 &&
            (by_sums ? points == wanted && list->beds[i] != BED_MISS : list->after_mark[i])) {
            if (!keep_route(file, &entry, why)) {
                return false;
            }
            entry.length = 0;
            points = 0;
        }
        if (entry.length == CHART_LONGEST_ROUTE) {
            return fail_invalid(why, "it has over %d darts", CHART_LONGEST_ROUTE);
        }
        entry.route[entry.length++] = list->beds[i];
        points += bed_points(list->beds[i]);
    }
    return keep_route(file, &entry, why);
}

static bool read_plain_row(reading *in, size_t row, chart_row entry, failure *why)
{
    listed_darts list = {0};
    for (size_t column = 0; column < in->sheet.rows[row].cells; column++) {
        const char *cell = table_cell(&in->sheet, row, column);
        char word[CELL_WORD_SIZE];
        if ((entry.score == 0 && cell_next_dart(&cell, word) &&
             !read_score(&in->sheet, word, &entry, why)) ||
            !add_darts(&in->sheet, cell, &list, why)) {
            return false;
        }
    }
    return entry.score > 0 ? keep_routes(in->file, entry, &list, why)
                           : fail_invalid(why, "it has no score");
}

/* A route's darts may spill into cells that have no heading, as from "T20, T20, Bull" unquoted. */
static bool read_route(reading *in, size_t row, size_t column, chart_row entry, failure *why)
{
    listed_darts list = {0};
    do {
        if (!add_darts(&in->sheet, table_cell(&in->sheet, row, column++), &list, why)) {
            return false;
        }
    } while (column < in->sheet.rows[row].cells && !*table_cell(&in->sheet, in->header, column));
    return list.count == 0 || keep_routes(in->file, entry, &list, why);
}

/* A row may hold several routes, and printed charts put several scores side by side. */
static bool read_routes(reading *in, size_t row, chart_row entry, failure *why)
{
    const table *sheet = &in->sheet;
    for (size_t column = 0; column < sheet->rows[row].cells; column++) {
        const char *name = table_cell(sheet, in->header, column);
        const char *cell = table_cell(sheet, row, column);
        if (column > in->score && strcmp(name, table_cell(sheet, in->header, in->score)) == 0) {
            if (*cell && !read_score(sheet, cell, &entry, why)) {
                return false;
            }
        } else if (in->route_name ? strcmp(name, in->route_name) == 0
                                  : cell_is_named(name, ROUTE_NAMES)) {
            if (!read_route(in, row, column, entry, why)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_headed_row(reading *in, size_t row, chart_row entry, failure *why)
{
    const table *sheet = &in->sheet;
    const char *darts_left = table_cell(sheet, row, in->darts_left);
    const char *leaves = table_cell(sheet, row, in->leaves);
    size_t kept_before = in->file->row_count;
    if (!read_score(sheet, table_cell(sheet, row, in->score), &entry, why) ||
        (*darts_left && !read_number(sheet, darts_left, "a number of darts", 1, VISIT_DARTS,
                                     &entry.darts_left, why)) ||
        (*leaves && !read_number(sheet, leaves, "a score", 0, entry.score, &entry.leaves, why)) ||
        !read_routes(in, row, entry, why)) {
        return false;
    }
    listed_darts list = {0};
    for (int dart = 0; dart < VISIT_DARTS; dart++) {
        if (!add_darts(sheet, table_cell(sheet, row, in->darts[dart]), &list, why)) {
            return false;
        }
    }
    return (list.count == 0 && in->file->row_count > kept_before) ||
           keep_routes(in->file, entry, &list, why);
}

static bool has_a_route(const chart_file *file)
{
    size_t row = 0;
    while (row < file->row_count && file->rows[row].length == 0) {
        row++;
    }
    return row < file->row_count;
}

static bool read_sheet(reading *in, failure *why)
{
    size_t rows_read = 0;
    for (size_t row = find_start(in); row < in->sheet.row_count; row++) {
        chart_row entry = {.line = in->sheet.rows[row].line, .darts_left = VISIT_DARTS};
        size_t kept_before = in->file->row_count;
        if (table_row_is_decoration(&in->sheet, row, in->header)) {
            continue;
        }
        if ((in->header == TABLE_NO_HEADER ? read_plain_row : read_headed_row)(in, row, entry,
                                                                               why)) {
            rows_read++;
            continue;
        }
        in->file->row_count = kept_before;
        if (!row_notes_add(&in->file->unread, entry.line, why)) {
            return false;
        }
    }
    return row_notes_check(&in->file->unread, rows_read,
                           "Put the header score,route over rows such as 100,T20 D20", why) &&
           (has_a_route(in->file) || fail_invalid(why, "has no routes"));
}

bool chart_csv_read(const char *bytes, size_t length, chart_file *file, failure *why)
{
    reading in = {.file = file};
    *file = (chart_file){0};
    bool ok = table_read(bytes, length, &in.sheet, why) && read_sheet(&in, why);
    table_clear(&in.sheet);
    return ok;
}

void chart_file_clear(chart_file *file)
{
    free(file->rows);
    row_notes_clear(&file->unread);
    *file = (chart_file){0};
}
