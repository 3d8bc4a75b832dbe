#include "formats/csv/practice_csv.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "core/array.h"
#include "darts/match/record.h"
#include "formats/csv/dart_cells.h"
#include "formats/csv/practice_columns.h"
#include "formats/player_choice.h"

typedef struct reading {
    table sheet;
    practice_columns columns;
    practice_file *file;
    practice *session;
    const char *player; /* as the file spells it; NULL if it has no such column */
    double position_unit;
    thrown_dart *darts; /* of one row, which is taken whole or not at all */
    size_t dart_count;
    size_t dart_capacity;
} reading;

static const char *role_cell(const reading *in, size_t row, column_role role)
{
    return table_cell(&in->sheet, row, in->columns.of[role]);
}

static bool is_decoration(const reading *in, size_t row)
{
    return table_row_is_decoration(&in->sheet, row, in->columns.header);
}

static bool choose_player(reading *in, failure *why)
{
    player_choice choice = {.wanted = in->file->player ? in->file->player : ""};
    for (size_t row = in->columns.first_row; row < in->sheet.row_count; row++) {
        const char *name = role_cell(in, row, COLUMN_PLAYER);
        if (*name && !is_decoration(in, row) && !table_row_is_summary(&in->sheet, row)) {
            player_choice_offer(&choice, name);
        }
    }
    if (!player_choice_settle(&choice, &in->player, why)) {
        return false;
    }
    text_add(&in->file->player_found, in->player ? in->player : "");
    return !in->file->player_found.failed || fail_memory(why);
}

static bool keep_dart(reading *in, const thrown_dart *dart, failure *why)
{
    if (!practice_check(in->session, dart, why)) {
        return false;
    }
    if (!ARRAY_MAKE_ROOM(in->darts, in->dart_count, in->dart_capacity)) {
        return fail_memory(why);
    }
    in->darts[in->dart_count++] = *dart;
    return true;
}

static bool read_dart(reading *in, const char *word, thrown_dart dart, failure *why)
{
    uint64_t points = 0;
    bool is_number = cell_whole(&in->sheet, word, 999, &points);
    if (in->columns.numbers_are_totals) {
        dart.seen = SEEN_TOTAL;
        dart.score = (int)points;
        if (!is_number) {
            return fail_invalid(why, "\"%.40s\" is not the total of a visit", word);
        }
    } else if (spells_bounce_out(word)) {
        dart.seen = SEEN_BOUNCE;
    } else if (!(is_number && in->columns.numbers_are_scores) &&
               cell_bed(&in->sheet, word, &dart.bed)) {
        dart.seen = SEEN_BED;
    } else if (is_number) {
        dart.seen = SEEN_SCORE;
        dart.score = (int)points;
    } else {
        return fail_invalid(why, "\"%.40s\" is not a bed or a score", word);
    }
    return keep_dart(in, &dart, why);
}

/* Some apps write T20 as 20 in one column and 3 in another. */
static bool read_multiplied(reading *in, const char *number, const char *times, thrown_dart dart,
                            failure *why)
{
    dart.seen = SEEN_BED;
    return cell_ringed_bed(&in->sheet, number, times, &dart.bed, why) && keep_dart(in, &dart, why);
}

static bool read_position(reading *in, size_t row, thrown_dart dart, failure *why)
{
    const char *x = role_cell(in, row, COLUMN_X);
    const char *y = role_cell(in, row, COLUMN_Y);
    dart.seen = SEEN_POSITION;
    if (!cell_number(x, &dart.x) || !cell_number(y, &dart.y) ||
        fmax(fabs(dart.x), fabs(dart.y)) * in->position_unit > PRACTICE_FARTHEST) {
        return fail_invalid(why, "\"%.20s\", \"%.20s\" is not a position in mm from the bull", x,
                            y);
    }
    dart.x *= in->position_unit;
    dart.y *= in->position_unit;
    return keep_dart(in, &dart, why);
}

static bool read_list(reading *in, size_t row, thrown_dart dart, failure *why)
{
    for (size_t column = 0; column < in->sheet.rows[row].cells; column++) {
        const char *cell = table_cell(&in->sheet, row, column);
        char word[CELL_WORD_SIZE];
        while (cell_next_dart(&cell, word)) {
            if (!read_dart(in, word, dart, why)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_tally(reading *in, size_t row, thrown_dart dart, failure *why)
{
    thrown_dart darts[TALLY_MOST_DARTS];
    size_t count = 0;
    bool ok = tally_read_row(&in->sheet, &in->columns.tally, row, dart, darts, &count, why);
    for (size_t i = 0; ok && i < count; i++) {
        ok = keep_dart(in, &darts[i], why);
    }
    return ok;
}

/* The multiplier that turns a row's number into its points; "?" if none does. */
static const char *ring_by_points(const reading *in, size_t row)
{
    static const char *const multipliers[] = {"0", "1", "2", "3"};
    dart_bed bed = BED_MISS;
    uint64_t points = 0;
    bool known = cell_bed(&in->sheet, role_cell(in, row, COLUMN_HIT), &bed) &&
                 cell_whole(&in->sheet, role_cell(in, row, COLUMN_SCORE), BED_MOST_POINTS, &points);
    for (int times = 0; known && times <= 3; times++) {
        if (times * bed_number(bed) == (int)points) {
            return multipliers[times];
        }
    }
    return "?";
}

static bool read_darts(reading *in, size_t row, thrown_dart dart, failure *why)
{
    const practice_columns *columns = &in->columns;
    if (columns->is_tally) {
        return read_tally(in, row, dart, why);
    }
    if (columns->is_list) {
        return read_list(in, row, dart, why);
    }
    if (columns->header != TABLE_NO_HEADER &&
        in->sheet.rows[row].cells > in->sheet.rows[columns->header].cells) {
        return fail_invalid(why, "it has more cells than the header has names");
    }
    const char *count = role_cell(in, row, COLUMN_COUNT);
    if (columns->of[COLUMN_COUNT] != TABLE_NO_COLUMN &&
        !cell_whole(&in->sheet, count, PRACTICE_MOST_COUNT, &dart.count)) {
        return fail_invalid(why, "\"%.40s\" is not a count; write a whole number in plain digits",
                            count);
    }
    const char *times = columns->rings_from_points ? ring_by_points(in, row)
                                                   : role_cell(in, row, COLUMN_MULTIPLIER);
    for (size_t i = 0; i < columns->dart_count; i++) {
        const char *cell = table_cell(&in->sheet, row, columns->darts[i]);
        if (*cell && !(*times ? read_multiplied(in, cell, times, dart, why)
                              : read_dart(in, cell, dart, why))) {
            return false;
        }
    }
    bool placed = *role_cell(in, row, COLUMN_X) || *role_cell(in, row, COLUMN_Y);
    return in->dart_count > 0 || !placed || read_position(in, row, dart, why);
}

/* Leaves the row's darts in `in->darts`: none if it is another player's or at another target. */
static bool read_row(reading *in, size_t row, failure *why)
{
    thrown_dart dart = {.target = in->file->target, .count = 1};
    const char *player = role_cell(in, row, COLUMN_PLAYER);
    const char *target = role_cell(in, row, COLUMN_TARGET);
    if (table_row_is_summary(&in->sheet, row)) {
        return fail_invalid(why, "it sums up other rows");
    }
    if (in->player && !names_match(player, in->player)) {
        return *player || fail_invalid(why, "it names no player");
    }
    if (*target && !cell_bed(&in->sheet, target, &dart.target)) {
        return fail_invalid(why, "the target \"%.40s\" is not a bed", target);
    }
    if (!*target && dart.target == BED_MISS) {
        return fail_invalid(why, "it names no target");
    }
    if (in->file->target != BED_MISS && dart.target != in->file->target) {
        return true;
    }
    return read_darts(in, row, dart, why) &&
           (in->dart_count > 0 || fail_invalid(why, "it holds no dart"));
}

static void check_total(const reading *in, size_t row)
{
    uint64_t total = 0;
    uint64_t sum = 0;
    for (size_t i = 0; i < in->dart_count; i++) {
        const thrown_dart *dart = &in->darts[i];
        sum += (uint64_t)(dart->seen == SEEN_BED ? bed_points(dart->bed) : dart->score);
    }
    if (in->dart_count > 0 &&
        cell_whole(&in->sheet, role_cell(in, row, COLUMN_TOTAL), UINT32_MAX, &total) &&
        total != sum && in->file->wrong_totals++ == 0) {
        in->file->first_wrong_total = in->sheet.rows[row].line;
    }
}

static bool read_rows(reading *in, size_t *rows_read, failure *why)
{
    for (size_t row = in->columns.first_row; row < in->sheet.row_count; row++) {
        uint32_t line = in->sheet.rows[row].line;
        in->dart_count = 0;
        if (is_decoration(in, row)) {
            continue;
        }
        if (!read_row(in, row, why)) {
            if (!row_notes_add(&in->file->unread, line, why)) {
                return false;
            }
            continue;
        }
        check_total(in, row);
        *rows_read += in->dart_count > 0;
        for (size_t i = 0; i < in->dart_count; i++) {
            if (!practice_add(in->session, &in->darts[i], why)) {
                return fail_at(why, "line %" PRIu32 ": ", line);
            }
        }
    }
    return true;
}

static bool check_enough_was_read(const reading *in, size_t rows_read, failure *why)
{
    if (!row_notes_check(&in->file->unread, rows_read,
                         "Give each dart its own cell, under a header such as target,hit,count or "
                         "dart1,dart2,dart3",
                         why)) {
        return false;
    }
    bool filtered =
        in->file->target != BED_MISS && in->columns.of[COLUMN_TARGET] != TABLE_NO_COLUMN;
    return rows_read > 0 || fail_invalid(why, "has no darts%s%s", filtered ? " at " : "",
                                         filtered ? bed_name(in->file->target) : "");
}

static bool read_sheet(reading *in, failure *why)
{
    size_t rows_read = 0;
    if (in->sheet.row_count == 0) {
        return fail_invalid(why, "is empty");
    }
    if (!practice_columns_find(&in->sheet, in->file->target, &in->columns, why)) {
        return false;
    }
    if (in->columns.first_row == in->sheet.row_count) {
        return fail_invalid(why, "has no darts under its header");
    }
    bool aimless = in->file->target == BED_MISS && in->columns.of[COLUMN_TARGET] == TABLE_NO_COLUMN;
    in->file->guessed_totals = in->columns.guessed_totals;
    in->file->guessed_target = aimless && in->columns.numbers_are_totals;
    in->position_unit =
        table_position_unit(&in->sheet, in->columns.first_row, in->columns.of[COLUMN_X],
                            in->columns.of[COLUMN_Y], in->file->rim);
    if (in->file->guessed_target) {
        in->file->target = bed_of(3, BOARD_SECTORS);
    } else if (aimless) {
        return fail_invalid(why,
                            "has no columns named %s; say what the darts were aimed at, as "
                            "in --target T20",
                            in->columns.header != TABLE_NO_HEADER ? "target or aim"
                                                                  : "target and hit");
    }
    return choose_player(in, why) && read_rows(in, &rows_read, why) &&
           check_enough_was_read(in, rows_read, why);
}

bool practice_csv_read(const char *bytes, size_t length, practice_file *file, practice *session,
                       failure *why)
{
    reading in = {.file = file, .session = session};
    bool ok = table_read(bytes, length, &in.sheet, why) && read_sheet(&in, why);
    table_clear(&in.sheet);
    free(in.darts);
    return ok;
}

void practice_file_clear(practice_file *file)
{
    text_clear(&file->player_found);
    row_notes_clear(&file->unread);
}
