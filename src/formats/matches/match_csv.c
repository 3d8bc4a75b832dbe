#include "formats/matches/match_csv.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "darts/fit/practice.h"
#include "formats/board_json.h"
#include "formats/csv/dart_cells.h"

typedef struct reading {
    const table *sheet;
    const match_columns *columns;
    const dart_game *game;
    match_records *records;
    double position_unit;
    const char *labels[PLAYED_ROUND + 1]; /* the match, set, leg and round of the row before */
    size_t row;
} reading;

static const char *role_cell(const reading *in, match_column role)
{
    return table_cell(in->sheet, in->row, in->columns->of[role]);
}

/* An empty cell goes on with the label above, as under a spreadsheet's merged cells. */
static bool label_changes(reading *in, match_column role)
{
    const char *cell = role_cell(in, role);
    const char *before = in->labels[role];
    double number = 0;
    double number_before = 0;
    in->labels[role] = *cell ? cell : before;
    if (!*cell || !before) {
        return false;
    }
    return cell_number(cell, &number) && cell_number(before, &number_before)
               ? number != number_before
               : strcasecmp(cell, before) != 0;
}

static bool read_number(const reading *in, match_column role, const char *what, int most,
                        int *result, failure *why)
{
    const char *cell = role_cell(in, role);
    uint64_t number = 0;
    if (*cell && !cell_whole(in->sheet, cell, (uint64_t)most, &number)) {
        return fail_invalid(why, "\"%.40s\" is not %s", cell, what);
    }
    *result = *cell ? (int)number : *result;
    return true;
}

static bool says_bust(const char *cell)
{
    return cell_is_named(cell, WORDS("bust", "busted", "noscore"));
}

static bool read_bed(const reading *in, const char *word, recorded_dart *dart, failure *why)
{
    const char *ring = role_cell(in, PLAYED_RING);
    const char *target = role_cell(in, PLAYED_TARGET);
    if (*target && !cell_bed(in->sheet, target, &dart->target)) {
        return fail_bed(why, target);
    }
    dart->bounced = spells_bounce_out(word);
    if (dart->bounced || !*word) {
        return true;
    }
    return *ring ? cell_ringed_bed(in->sheet, word, ring, &dart->bed, why)
                 : cell_bed(in->sheet, word, &dart->bed) || fail_bed(why, word);
}

static bool add_points(const reading *in, const char *word, recorded_visit *visit, failure *why)
{
    uint64_t points = 0;
    recorded_dart dart = {0};
    if (!cell_whole(in->sheet, word, BED_MOST_POINTS, &points) && !read_bed(in, word, &dart, why)) {
        return false;
    }
    visit->total += (int)points + bed_points(dart.bed);
    return true;
}

/* An empty cell before a dart is a miss. */
static bool read_visit_darts(const reading *in, recorded_visit *visit, failure *why)
{
    visit->is_total = in->columns->layout == LAYOUT_VISIT_OF_POINTS;
    visit->total = visit->is_total ? 0 : UNSTATED;
    for (int column = 0; column < VISIT_DARTS; column++) {
        const char *cell = table_cell(in->sheet, in->row, in->columns->darts[column]);
        char word[CELL_WORD_SIZE];
        while (cell_next_dart(&cell, word) && !says_bust(word)) {
            visit->thrown = visit->thrown < column ? column : visit->thrown;
            if (visit->thrown == VISIT_DARTS) {
                return fail_invalid(why, "it has more than three darts");
            }
            recorded_dart *dart = &visit->darts[visit->thrown++];
            if (!(visit->is_total ? add_points(in, word, visit, why)
                                  : read_bed(in, word, dart, why))) {
                return false;
            }
        }
    }
    int stated = UNSTATED;
    if (says_bust(role_cell(in, PLAYED_TOTAL))) {
        return true;
    }
    if (!read_number(in, PLAYED_TOTAL, "a visit's total", VISIT_MOST_POINTS, &stated, why)) {
        return false;
    }
    if (visit->is_total && stated > 0 && stated != visit->total) {
        return fail_invalid(why, "its darts score %d, not %d", visit->total, stated);
    }
    visit->total = visit->is_total ? visit->total : stated;
    return true;
}

static bool read_visit_total(const reading *in, recorded_visit *visit, failure *why)
{
    visit->is_total = true;
    visit->total = 0;
    visit->stated_bust |= says_bust(role_cell(in, PLAYED_TOTAL));
    if (!*role_cell(in, PLAYED_TOTAL) && !visit->stated_bust) {
        return fail_invalid(why, "it has no total; write 0 for no score");
    }
    return (visit->stated_bust || read_number(in, PLAYED_TOTAL, "a visit's total",
                                              VISIT_MOST_POINTS, &visit->total, why)) &&
           read_number(in, PLAYED_DARTS, "a number of darts, up to 3", VISIT_DARTS, &visit->thrown,
                       why);
}

static bool read_visit(const reading *in, int player, failure *why)
{
    recorded_visit visit = RECORDED_VISIT(player);
    visit.line = in->sheet->rows[in->row].line;
    visit.stated_bust =
        cell_is_named(role_cell(in, PLAYED_BUST), WORDS("1", "true", "yes", "y", "x", "bust"));
    return (in->columns->layout == LAYOUT_VISIT_TOTAL ? read_visit_total(in, &visit, why)
                                                      : read_visit_darts(in, &visit, why)) &&
           read_number(in, PLAYED_LEFT, "a score", RECORD_HIGHEST_START, &visit.stated_left, why) &&
           records_add_visit(in->records, &visit, why);
}

static bool read_lone_dart(const reading *in, int player, bool new_round, failure *why)
{
    recorded_dart dart = {0};
    board_point at = {0, 0};
    if (cell_number(role_cell(in, PLAYED_X), &at.x) &&
        cell_number(role_cell(in, PLAYED_Y), &at.y) &&
        fmax(fabs(at.x), fabs(at.y)) * in->position_unit <= PRACTICE_FARTHEST) {
        at = (board_point){at.x * in->position_unit, at.y * in->position_unit};
        dart = (recorded_dart){.placed = true, (float)at.x, (float)at.y};
        dart.bed = geometry_bed_at(&in->game->radii, at);
    }
    if (!dart.placed && !*role_cell(in, PLAYED_HIT)) {
        return fail_invalid(why, "it holds no dart");
    }
    if (!read_bed(in, role_cell(in, PLAYED_HIT), &dart, why)) {
        return false;
    }
    match_record *match = records_last(in->records);
    recorded_visit *last = records_last_leg(in->records)->visit_count > 0
                               ? &match->visits[match->visit_count - 1]
                               : NULL;
    if (last && last->player == player && last->thrown < VISIT_DARTS && !new_round) {
        last->darts[last->thrown++] = dart;
        return true;
    }
    recorded_visit visit = RECORDED_VISIT(player);
    visit.line = in->sheet->rows[in->row].line;
    visit.darts[visit.thrown++] = dart;
    return records_add_visit(in->records, &visit, why);
}

static bool find_player(const reading *in, int *player, failure *why)
{
    match_record *match = records_last(in->records);
    const char *name = role_cell(in, PLAYED_PLAYER);
    if (!*name && match_has_column(in->columns, PLAYED_PLAYER)) {
        return fail_invalid(why, "it names no player");
    }
    *player = record_player_named(match, name);
    if (*player != NOBODY) {
        return true;
    }
    *player = match->player_count;
    int start = 0;
    bool ok = records_add_player(in->records, name, why) &&
              read_number(in, PLAYED_START, "a start", RECORD_HIGHEST_START, &start, why);
    if (ok && start >= rules_least_score(&match->game.rules)) {
        match->players[*player].start = start;
    }
    return ok;
}

static bool begin_match(reading *in, failure *why)
{
    if (!records_add_match(in->records, in->game, why)) {
        return false;
    }
    match_record *match = records_last(in->records);
    const match_columns *columns = in->columns;
    match->is_over = match->in_unstated = true;
    match->legs_unmarked = !match_has_column(columns, PLAYED_LEG);
    /* With a dart a row and nothing to mark the visits, a missing row would shift all the rest. */
    match->omits_misses = columns->layout != LAYOUT_DART_A_ROW ||
                          match_has_column(columns, PLAYED_ROUND) ||
                          match_has_column(columns, PLAYED_PLAYER);
    return true;
}

static bool read_row(reading *in, failure *why)
{
    bool new_match = label_changes(in, PLAYED_MATCH) || in->records->count == 0;
    bool new_set = label_changes(in, PLAYED_SET) || new_match;
    bool new_leg = label_changes(in, PLAYED_LEG) || new_set;
    bool new_round = label_changes(in, PLAYED_ROUND);
    if (new_set && in->records->count > 0) {
        records_last_leg(in->records)->ends_set = match_has_column(in->columns, PLAYED_SET);
    }
    if ((new_match && !begin_match(in, why)) ||
        (new_leg && !records_add_leg(in->records, NOBODY, why))) {
        return false;
    }
    int player = NOBODY;
    if (find_player(in, &player, why) &&
        (in->columns->layout == LAYOUT_DART_A_ROW ? read_lone_dart(in, player, new_round, why)
                                                  : read_visit(in, player, why))) {
        return true;
    }
    /* Where legs are unmarked, a lost visit would spoil all that follow it. */
    const match_record *match = records_last(in->records);
    return !match->legs_unmarked && match->player_count > 0 &&
           records_spoil_leg(in->records, in->sheet->rows[in->row].line, why);
}

/* A remark or a sum under the table fills too few cells to be a visit. */
static bool is_visit(const reading *in)
{
    const table *sheet = in->sheet;
    return !table_row_is_decoration(sheet, in->row, in->columns->header) &&
           !table_row_is_summary(sheet, in->row) &&
           !(sheet->rows[in->row].cells == 1 && cell_is_prose(table_cell(sheet, in->row, 0)));
}

bool match_csv_read(const table *sheet, const match_columns *columns, const dart_game *game,
                    match_records *records, failure *why)
{
    reading in = {.sheet = sheet, .columns = columns, .game = game, .records = records};
    if (columns->layout == LAYOUT_DART_A_ROW) {
        if (!table_check_rings(sheet, columns->header, columns->of[PLAYED_RING], why)) {
            return false;
        }
        in.position_unit =
            table_position_unit(sheet, columns->header + 1, columns->of[PLAYED_X],
                                columns->of[PLAYED_Y], game->radii.wire[WIRE_DOUBLE_TO]);
    }
    for (in.row = columns->header + 1; in.row < sheet->row_count; in.row++) {
        if (is_visit(&in) && !read_row(&in, why)) {
            return fail_at(why, "line %" PRIu32 ": ", sheet->rows[in.row].line);
        }
    }
    if (records->count == 0) {
        return fail_invalid(why, "has no visits under its header");
    }
    records_last_leg(records)->ends_set = match_has_column(columns, PLAYED_SET);
    return true;
}
