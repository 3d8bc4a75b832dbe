#include "formats/csv/practice_csv.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "core/array.h"
#include "formats/csv/dart_cells.h"
#include "formats/csv/practice_columns.h"

enum { PLAYERS_LISTED = 24 };

typedef struct reading {
    table sheet;
    practice_columns columns;
    practice_file *file;
    practice *session;
    const char *player; /* as the file spells it; NULL if it has no such column */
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

/* Lists the first few players whose names hold `part`, and returns how many that is. */
static size_t list_players(const reading *in, const char *part, const char *names[PLAYERS_LISTED])
{
    size_t count = 0;
    for (size_t row = in->columns.first_row; row < in->sheet.row_count; row++) {
        const char *name = role_cell(in, row, COLUMN_PLAYER);
        if (!*name || is_decoration(in, row) || table_row_is_summary(&in->sheet, row)) {
            continue;
        }
        if (*part && strcasecmp(name, part) == 0) {
            names[0] = name;
            return 1;
        }
        size_t known = 0;
        while (known < count && strcasecmp(names[known], name) != 0) {
            known++;
        }
        if (known == count && count < PLAYERS_LISTED && strcasestr(name, part)) {
            names[count++] = name;
        }
    }
    return count;
}

static bool choose_player(reading *in, failure *why)
{
    const char *wanted = in->file->player ? in->file->player : "";
    const char *names[PLAYERS_LISTED];
    size_t matches = list_players(in, wanted, names);
    if (matches == 1) {
        in->player = names[0];
        text_add(&in->file->player_found, in->player);
        return !in->file->player_found.failed || fail_memory(why);
    }
    size_t count = matches > 0 ? matches : list_players(in, "", names);
    if (count == 0) {
        return !*wanted || fail_invalid(why, "names no players, so leave the player out");
    }
    text list = {0};
    for (size_t i = 0; i < count; i++) {
        text_printf(&list, "%s%.40s", i > 0 ? ", " : "", names[i]);
    }
    text_add(&list, count == PLAYERS_LISTED ? ", ..." : "");
    if (matches == 0) {
        failure_set(why, OUTS_INVALID, "has no player \"%.40s\"; it has %s", wanted,
                    text_string(&list));
    } else {
        failure_set(why, OUTS_INVALID, "has several players; give one as the player (--player): %s",
                    text_string(&list));
    }
    text_clear(&list);
    return false;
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
    if (spells_bounce_out(word)) {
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
    uint64_t multiplier = 0;
    if (!cell_whole(&in->sheet, times, 3, &multiplier)) {
        return fail_invalid(why, "\"%.40s\" is not a multiplier from 0 to 3", times);
    }
    if (!cell_bed(&in->sheet, number, &dart.bed) ||
        (bed_number(dart.bed) > BOARD_SECTORS && multiplier == 3)) {
        return fail_invalid(why, "\"%.40s\" times %.10s is not a bed", number, times);
    }
    dart.seen = SEEN_BED;
    if (multiplier == 0) {
        dart.bed = BED_MISS;
    } else if (bed_multiplier(dart.bed) == 1) {
        dart.bed = dart.bed == BED_OUTER_BULL ? (dart_bed)(dart.bed + multiplier - 1)
                                              : bed_of((int)multiplier, bed_number(dart.bed));
    }
    return keep_dart(in, &dart, why);
}

static bool read_position(reading *in, size_t row, thrown_dart dart, failure *why)
{
    const char *x = role_cell(in, row, COLUMN_X);
    const char *y = role_cell(in, row, COLUMN_Y);
    dart.seen = SEEN_POSITION;
    if (!cell_number(x, &dart.x) || !cell_number(y, &dart.y) ||
        fmax(fabs(dart.x), fabs(dart.y)) > PRACTICE_FARTHEST) {
        return fail_invalid(why, "\"%.20s\", \"%.20s\" is not a position in mm from the bull", x,
                            y);
    }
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

static bool read_darts(reading *in, size_t row, thrown_dart dart, failure *why)
{
    const practice_columns *columns = &in->columns;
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
    const char *times = role_cell(in, row, COLUMN_MULTIPLIER);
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
    if (in->player && strcasecmp(player, in->player) != 0) {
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
    if (!practice_columns_find(&in->sheet, &in->columns, why)) {
        return false;
    }
    if (in->columns.first_row == in->sheet.row_count) {
        return fail_invalid(why, "has no darts under its header");
    }
    if (in->file->target == BED_MISS && in->columns.of[COLUMN_TARGET] == TABLE_NO_COLUMN) {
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
