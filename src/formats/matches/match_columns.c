#include "formats/matches/match_columns.h"

#include "formats/csv/dart_cells.h"
#include "formats/field.h"

static const char *const *const role_names[PLAYED_COLUMNS] = {
    [PLAYED_MATCH] = WORDS("match", "matchid", "matchno", "matchnumber", "game", "gameid"),
    [PLAYED_SET] = WORDS("set", "setid", "setno", "setnumber"),
    [PLAYED_LEG] = WORDS("leg", "legid", "legno", "legnumber"),
    [PLAYED_ROUND] = WORDS("round", "turn", "visit", "visitno", "visitnumber", "turnid"),
    [PLAYED_PLAYER] = WORDS("player", "playername", "name", "thrower", "playerid"),
    [PLAYED_START] = WORDS("start", "startscore", "startingscore"),
    [PLAYED_TOTAL] = WORDS("total", "points", "scored", "visitscore", "visittotal", "sum"),
    [PLAYED_SCORE] = WORDS("score"),
    [PLAYED_LEFT] = WORDS("left", "remaining", "scoreleft", "togo", "required"),
    [PLAYED_DARTS] = WORDS("darts", "dartsused", "dartsthrown", "throws"),
    [PLAYED_BUST] = WORDS("bust", "busted"),
    [PLAYED_TARGET] = WORDS(TARGET_COLUMN_NAMES),
    [PLAYED_HIT] = WORDS("hit", "bed", "segment", "sector", "value", "number"),
    [PLAYED_RING] = WORDS(MULTIPLIER_COLUMN_NAMES),
    [PLAYED_X] = WORDS("x", "xmm"),
    [PLAYED_Y] = WORDS("y", "ymm"),
};

static bool names_a_bed(const table *sheet, size_t header, size_t column)
{
    for (size_t row = header + 1; column != TABLE_NO_COLUMN && row < sheet->row_count; row++) {
        const char *cell = table_cell(sheet, row, column);
        char word[CELL_WORD_SIZE];
        while (!table_row_is_decoration(sheet, row, header) && cell_next_dart(&cell, word)) {
            dart_bed bed = BED_MISS;
            if (*word > '9' && bed_parse(word, &bed) && bed != BED_MISS && bed < BED_OUTER_BULL) {
                return true;
            }
        }
    }
    return false;
}

static size_t name_columns(const table *sheet, size_t row, match_columns *columns)
{
    *columns = (match_columns){.header = row};
    size_t named = 0;
    for (int role = 0; role < PLAYED_COLUMNS; role++) {
        columns->of[role] = table_column(sheet, row, role_names[role]);
        named += columns->of[role] != TABLE_NO_COLUMN;
    }
    for (int dart = 0; dart < VISIT_DARTS; dart++) {
        columns->darts[dart] = table_dart_column(sheet, row, dart + 1);
        named += columns->darts[dart] != TABLE_NO_COLUMN;
    }
    return named;
}

static match_layout choose_layout(const table *sheet, match_columns *columns)
{
    size_t *of = columns->of;
    if (!match_has_column(columns, PLAYED_RING)) {
        of[PLAYED_RING] = table_column(sheet, columns->header, WORDS(RING_COLUMN_NAMES));
    }
    if (columns->darts[0] == TABLE_NO_COLUMN &&
        names_a_bed(sheet, columns->header, of[PLAYED_DARTS])) {
        columns->darts[0] = of[PLAYED_DARTS];
        of[PLAYED_DARTS] = TABLE_NO_COLUMN;
    }
    for (int dart = 0; dart < VISIT_DARTS; dart++) {
        if (names_a_bed(sheet, columns->header, columns->darts[dart])) {
            return LAYOUT_VISIT_OF_DARTS;
        }
    }
    if (columns->darts[0] != TABLE_NO_COLUMN) {
        return LAYOUT_VISIT_OF_POINTS;
    }
    if (names_a_bed(sheet, columns->header, of[PLAYED_HIT]) ||
        (match_has_column(columns, PLAYED_HIT) && match_has_column(columns, PLAYED_RING)) ||
        (match_has_column(columns, PLAYED_X) && match_has_column(columns, PLAYED_Y))) {
        return LAYOUT_DART_A_ROW;
    }
    of[PLAYED_TOTAL] = of[match_has_column(columns, PLAYED_TOTAL) ? PLAYED_TOTAL : PLAYED_SCORE];
    return match_has_column(columns, PLAYED_TOTAL) ? LAYOUT_VISIT_TOTAL : LAYOUT_NONE;
}

match_columns match_columns_find(const table *sheet)
{
    /* A title may hold a column's name by chance, so the row that names the most wins. */
    match_columns best = {.layout = LAYOUT_NONE};
    size_t most_named = 0;
    for (size_t row = 0; table_row_may_be_header(sheet, row); row++) {
        match_columns tried;
        size_t named = name_columns(sheet, row, &tried);
        if (named > most_named) {
            most_named = named;
            best = tried;
        }
    }
    if (most_named > 0 &&
        (match_has_column(&best, PLAYED_PLAYER) || match_has_column(&best, PLAYED_LEG))) {
        best.layout = choose_layout(sheet, &best);
    }
    return best;
}
