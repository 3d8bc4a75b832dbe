#include "formats/csv/practice_columns.h"

#include <inttypes.h>

#include "darts/fit/practice.h"
#include "darts/state.h"
#include "formats/csv/dart_cells.h"
#include "formats/field.h"

static const char *const *const role_names[COLUMN_ROLES] = {
    [COLUMN_PLAYER] = WORDS("player", "playername", "name", "thrower"),
    [COLUMN_TARGET] = WORDS(TARGET_COLUMN_NAMES),
    [COLUMN_HIT] = WORDS("hit", "outcome", "result", "bed", "landed", "segment"),
    [COLUMN_SCORE] = WORDS("score", "scores", "points"),
    [COLUMN_DART] = WORDS("dart", "throw"),
    [COLUMN_NUMBER] = WORDS("value", "number", "sector", "segmentid", "wedge"),
    [COLUMN_MULTIPLIER] = WORDS(MULTIPLIER_COLUMN_NAMES),
    [COLUMN_RING] = WORDS(RING_COLUMN_NAMES),
    [COLUMN_COUNT] = WORDS("count", "counts", "n", "times", "frequency", "freq", "quantity"),
    [COLUMN_TOTAL] = WORDS("total", "sum", "totals", "visittotal", "visitscore"),
    [COLUMN_X] = WORDS("x", "xmm"),
    [COLUMN_Y] = WORDS("y", "ymm"),
};

/* The roles that a row would give its columns as a header; returns how many it names. */
static size_t name_columns(const table *sheet, size_t row, practice_columns *columns,
                           size_t *repeated)
{
    *columns = (practice_columns){.header = row, .first_row = row + 1};
    *repeated = TABLE_NO_COLUMN;
    size_t named = 0;
    for (int role = 0; role < COLUMN_ROLES; role++) {
        columns->of[role] = TABLE_NO_COLUMN;
        for (size_t column = 0; column < sheet->rows[row].cells; column++) {
            if (cell_is_named(table_cell(sheet, row, column), role_names[role])) {
                bool known = columns->of[role] != TABLE_NO_COLUMN;
                *repeated = known && role != COLUMN_NUMBER ? column : *repeated;
                named += !known;
                columns->of[role] = column;
            }
        }
    }
    for (int number = 1; number <= ROW_MOST_DART_COLUMNS; number++) {
        size_t column = table_dart_column(sheet, row, number);
        if (column != TABLE_NO_COLUMN) {
            columns->darts[columns->dart_count++] = column;
        }
    }
    return named + columns->dart_count;
}

/* Of several columns that tell where a dart went, takes the one that tells most. */
static bool choose_dart_columns(practice_columns *columns)
{
    static const column_role choices[] = {COLUMN_HIT, COLUMN_X, COLUMN_SCORE, COLUMN_DART};
    if (columns->dart_count > 0) {
        return true;
    }
    size_t *of = columns->of;
    size_t total = of[COLUMN_TOTAL];
    of[COLUMN_TOTAL] = TABLE_NO_COLUMN;
    if (of[COLUMN_MULTIPLIER] == TABLE_NO_COLUMN) {
        of[COLUMN_MULTIPLIER] = of[COLUMN_RING];
    }
    if (of[COLUMN_HIT] == TABLE_NO_COLUMN && of[COLUMN_MULTIPLIER] != TABLE_NO_COLUMN) {
        of[COLUMN_HIT] = of[COLUMN_NUMBER];
    }
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if (choices[i] == COLUMN_X) {
            if (columns->of[COLUMN_X] != TABLE_NO_COLUMN &&
                columns->of[COLUMN_Y] != TABLE_NO_COLUMN) {
                return true;
            }
        } else if (columns->of[choices[i]] != TABLE_NO_COLUMN) {
            columns->darts[columns->dart_count++] = columns->of[choices[i]];
            return true;
        }
    }
    columns->darts[columns->dart_count++] = total;
    columns->numbers_are_totals = true;
    return total != TABLE_NO_COLUMN;
}

/* Words, rather than a dart that is mistyped. */
static bool is_title(const table *sheet, size_t row)
{
    const char *cell = table_first_cell(sheet, row);
    char word[CELL_WORD_SIZE] = "";
    dart_bed bed = BED_MISS;
    return cell_is_prose(cell) && cell_next_dart(&cell, word) && !spells_bounce_out(word) &&
           (!bed_parse(word, &bed) || (cell_next_dart(&cell, word) && !bed_parse(word, &bed) &&
                                       !spells_bounce_out(word) && cell_is_prose(word)));
}

/* Three darts and their sum, in every row. */
static bool is_visits_with_totals(const table *sheet, size_t first_row)
{
    size_t agreeing = 0;
    for (size_t row = first_row; row < sheet->row_count; row++) {
        uint64_t sum = 0;
        uint64_t number = 0;
        for (size_t column = 0; column < VISIT_DARTS; column++) {
            const char *cell = table_cell(sheet, row, column);
            dart_bed bed = BED_MISS;
            sum += bed_parse(cell, &bed)                  ? (uint64_t)bed_points(bed)
                   : cell_whole(sheet, cell, 60, &number) ? number
                                                          : 0;
        }
        agreeing += sheet->rows[row].cells == VISIT_DARTS + 1 &&
                    cell_whole(sheet, table_cell(sheet, row, VISIT_DARTS), 180, &number) &&
                    number == sum;
    }
    return 2 * agreeing > sheet->row_count - first_row;
}

static void assume_columns(const table *sheet, practice_columns *columns)
{
    *columns = (practice_columns){.header = TABLE_NO_HEADER, .is_list = true};
    for (int role = 0; role < COLUMN_ROLES; role++) {
        columns->of[role] = TABLE_NO_COLUMN;
    }
    while (columns->first_row + 1 < sheet->row_count && is_title(sheet, columns->first_row)) {
        columns->first_row++;
    }
    if (is_visits_with_totals(sheet, columns->first_row)) {
        columns->is_list = false;
        columns->of[COLUMN_TOTAL] = VISIT_DARTS;
        for (; columns->dart_count < VISIT_DARTS; columns->dart_count++) {
            columns->darts[columns->dart_count] = columns->dart_count;
        }
    }
}

/* A writer who marks any treble or double means the single by a bare number. One who puts 60 or
 * 40, or heads the column "score", gives points. */
static bool numbers_are_scores(const table *sheet, const practice_columns *columns)
{
    bool scores = columns->is_list || columns->darts[0] == columns->of[COLUMN_SCORE];
    for (size_t row = columns->first_row; row < sheet->row_count; row++) {
        if (table_row_is_decoration(sheet, row, columns->header)) {
            continue;
        }
        size_t count = columns->is_list ? sheet->rows[row].cells : columns->dart_count;
        for (size_t i = 0; i < count; i++) {
            const char *cell = table_cell(sheet, row, columns->is_list ? i : columns->darts[i]);
            char word[CELL_WORD_SIZE];
            for (dart_bed bed = BED_MISS; cell_next_dart(&cell, word);) {
                uint64_t number = 0;
                if (cell_whole(sheet, word, BED_MOST_POINTS, &number)) {
                    scores |= number > BOARD_SECTORS && number % 25 != 0;
                } else if (bed_parse(word, &bed) && bed != BED_MISS && bed < BED_OUTER_BULL) {
                    return false;
                }
            }
        }
    }
    return scores;
}

typedef struct number_census {
    size_t all;
    size_t beyond_a_dart;
    size_t unlikely; /* high, and neither a bull nor the target */
} number_census;

static number_census count_numbers(const table *sheet, const practice_columns *columns,
                                   dart_bed target)
{
    number_census census = {0};
    for (size_t row = columns->first_row; row < sheet->row_count; row++) {
        (void)cell_bed(sheet, table_cell(sheet, row, columns->of[COLUMN_TARGET]), &target);
        for (size_t i = 0; i < (columns->is_list ? sheet->rows[row].cells : 1); i++) {
            const char *cell = table_cell(sheet, row, columns->is_list ? i : columns->darts[0]);
            char word[CELL_WORD_SIZE];
            for (uint64_t number = 0; cell_next_dart(&cell, word);) {
                if (cell_whole(sheet, word, VISIT_MOST_POINTS, &number)) {
                    int points = (int)number;
                    census.all++;
                    census.beyond_a_dart += !state_points_possible(&DART_RULES_DEFAULT, 1, points);
                    census.unlikely +=
                        points > BOARD_SECTORS && points % 25 != 0 && points != bed_points(target);
                }
            }
        }
    }
    return census;
}

/* Most single darts are singles, whatever they are aimed at, and most visits score more. */
static bool tell_totals_from_darts(const table *sheet, dart_bed target, practice_columns *columns,
                                   failure *why)
{
    if (!columns->numbers_are_scores || columns->numbers_are_totals || columns->dart_count > 1 ||
        columns->of[COLUMN_MULTIPLIER] != TABLE_NO_COLUMN ||
        (columns->dart_count == 1 && columns->darts[0] != columns->of[COLUMN_SCORE])) {
        return true;
    }
    number_census census = count_numbers(sheet, columns, target);
    bool many_unlikely = (census.beyond_a_dart > 0 ? 3 : 2) * census.unlikely > census.all;
    columns->numbers_are_totals = columns->guessed_totals =
        census.beyond_a_dart >= 2 && (many_unlikely || 5 * census.beyond_a_dart >= census.all);
    return columns->numbers_are_totals || !many_unlikely || census.unlikely < 3 ||
           fail_invalid(why, "its numbers are high for single darts, and may be the totals of "
                             "visits; head their column \"total\" if so, and \"dart\" if not");
}

static bool check_rings(const table *sheet, practice_columns *columns, failure *why)
{
    if (table_check_rings(sheet, columns->header, columns->of[COLUMN_MULTIPLIER], why)) {
        return true;
    }
    columns->rings_from_points =
        columns->of[COLUMN_SCORE] != TABLE_NO_COLUMN && columns->of[COLUMN_HIT] != TABLE_NO_COLUMN;
    return columns->rings_from_points;
}

static bool heads_numbers(const table *sheet, size_t row)
{
    double number = 0;
    return row + 1 < sheet->row_count && !cell_number(table_cell(sheet, row, 1), &number) &&
           (row == 0 || is_title(sheet, row - 1));
}

static bool find_tally(const table *sheet, practice_columns *columns)
{
    for (size_t row = 0; table_row_may_be_header(sheet, row); row++) {
        tally_columns tally;
        if (tally_columns_find(sheet, row, &tally)) {
            name_columns(sheet, row, columns, &(size_t){0});
            columns->of[COLUMN_TOTAL] = TABLE_NO_COLUMN;
            columns->is_tally = true;
            columns->tally = tally;
            return true;
        }
        dart_bed bed = BED_MISS;
        if (bed_parse(table_first_cell(sheet, row), &bed) ||
            table_column(sheet, row, role_names[COLUMN_TARGET]) != TABLE_NO_COLUMN ||
            table_dart_column(sheet, row, 1) != TABLE_NO_COLUMN) {
            break; /* the darts, or another kind of header */
        }
    }
    return false;
}

bool practice_columns_find(const table *sheet, dart_bed target, practice_columns *columns,
                           failure *why)
{
    if (find_tally(sheet, columns)) {
        return true;
    }
    /* A title may hold a column's name by chance, so the row that names the most wins. */
    size_t most_named = 0;
    size_t repeated = TABLE_NO_COLUMN;
    for (size_t row = 0; table_row_may_be_header(sheet, row); row++) {
        practice_columns tried;
        size_t twice = TABLE_NO_COLUMN;
        size_t named = name_columns(sheet, row, &tried, &twice);
        /* Under other rows, a lone "total" is a spreadsheet's sum. */
        if (named > most_named && choose_dart_columns(&tried) &&
            (!tried.numbers_are_totals || heads_numbers(sheet, row))) {
            most_named = named;
            repeated = twice;
            *columns = tried;
        }
    }
    if (most_named == 0) {
        assume_columns(sheet, columns);
    } else if (repeated != TABLE_NO_COLUMN) {
        return fail_invalid(why, "line %" PRIu32 ": two columns mean \"%.40s\"; rename one",
                            sheet->rows[columns->header].line,
                            table_cell(sheet, columns->header, repeated));
    } else {
        columns->is_list = sheet->rows[columns->header].cells == 1;
    }
    columns->numbers_are_scores = numbers_are_scores(sheet, columns);
    return (most_named == 0 || check_rings(sheet, columns, why)) &&
           tell_totals_from_darts(sheet, target, columns, why);
}
