#include "formats/csv/tally_columns.h"

#include "formats/csv/dart_cells.h"
#include "formats/field.h"

/* A list of darts may begin with a row of beds too, but the rows under a tally's are all counts. */
static bool only_counts_follow(const table *sheet, size_t header, const tally_columns *tally)
{
    for (size_t row = header + 1; row < sheet->row_count; row++) {
        for (int bed = 0; bed < BED_COUNT && !table_row_is_decoration(sheet, row, header); bed++) {
            const char *cell = table_cell(sheet, row, tally->beds[bed]);
            dart_bed named = BED_MISS;
            if (*cell > '9' && bed_parse(cell, &named)) {
                return false;
            }
        }
    }
    return header + 1 < sheet->row_count;
}

static bool find_bed_columns(const table *sheet, size_t header, tally_columns *tally)
{
    bool has_target = table_column(sheet, header, WORDS(TARGET_COLUMN_NAMES)) != TABLE_NO_COLUMN;
    for (size_t column = 0; column < sheet->rows[header].cells; column++) {
        const char *cell = table_cell(sheet, header, column);
        dart_bed bed = BED_MISS;
        if (spells_bounce_out(cell)) {
            tally->bounces = column;
        } else if (bed_parse(cell, &bed)) {
            bool bare_single = *cell <= '9' && bed < BED_OUTER_BULL;
            if ((tally->listed & bed_set_of(bed)) || (bare_single && !has_target)) {
                return false;
            }
            tally->listed |= bed_set_of(bed);
            tally->beds[bed] = column;
        }
    }
    bed_set visit = bed_set_of(bed_of(2, 1)) | bed_set_of(bed_of(2, 2)) | bed_set_of(bed_of(2, 3));
    return __builtin_popcountll(tally->listed) >= 2 && tally->listed != visit &&
           only_counts_follow(sheet, header, tally);
}

bool tally_columns_find(const table *sheet, size_t header, tally_columns *tally)
{
    *tally = (tally_columns){
        .attempts = table_column(
            sheet, header, WORDS("attempts", "tries", "thrown", "throws", "darts", "dartsthrown")),
        .hits = table_column(sheet, header, WORDS("hits", "made", "successes")),
        .others = table_column(sheet, header,
                               WORDS("other", "others", "elsewhere", "rest", "misses", "missed")),
        .bounces = TABLE_NO_COLUMN};
    for (int bed = 0; bed < BED_COUNT; bed++) {
        tally->beds[bed] = TABLE_NO_COLUMN;
    }
    if (tally->hits == TABLE_NO_COLUMN &&
        table_column(sheet, header, WORDS("attempts", "tries")) != TABLE_NO_COLUMN) {
        tally->hits = table_column(sheet, header, WORDS("hit"));
    }
    if (tally->hits != TABLE_NO_COLUMN) {
        return tally->attempts != TABLE_NO_COLUMN || tally->others != TABLE_NO_COLUMN;
    }
    return find_bed_columns(sheet, header, tally);
}

static bool read_count(const table *sheet, size_t row, size_t column, uint64_t *count, failure *why)
{
    const char *cell = table_cell(sheet, row, column);
    *count = 0;
    return !*cell || cell_whole(sheet, cell, PRACTICE_MOST_COUNT, count) ||
           fail_invalid(why, "\"%.40s\" is not a count; write a whole number in plain digits",
                        cell);
}

bool tally_read_row(const table *sheet, const tally_columns *tally, size_t row, thrown_dart model,
                    thrown_dart *darts, size_t *count, failure *why)
{
    bed_set listed = tally->listed ? tally->listed : bed_set_of(model.target);
    uint64_t counted = 0;
    *count = 0;
    if (!tally->listed && !*table_cell(sheet, row, tally->hits)) {
        return fail_invalid(why, "it doesn't say how many darts hit");
    }
    for (int bed = 0; bed <= BED_COUNT; bed++) {
        bool bounced = bed == BED_COUNT;
        if (!bounced && !(listed & bed_set_of((dart_bed)bed))) {
            continue;
        }
        thrown_dart *dart = &darts[(*count)++];
        *dart = model;
        dart->seen = bounced ? SEEN_BOUNCE : SEEN_BED;
        dart->bed = bounced ? (dart_bed)BED_MISS : (dart_bed)bed;
        size_t column = bounced ? tally->bounces : tally->listed ? tally->beds[bed] : tally->hits;
        if (!read_count(sheet, row, column, &dart->count, why)) {
            return false;
        }
        counted += dart->count;
    }
    thrown_dart *rest = &darts[(*count)++];
    *rest = (thrown_dart){.target = model.target, .seen = SEEN_AMONG, .among = ~listed};
    if (!*table_cell(sheet, row, tally->attempts)) {
        return (tally->listed || *table_cell(sheet, row, tally->others) ||
                fail_invalid(why, "it doesn't say how many darts were thrown")) &&
               read_count(sheet, row, tally->others, &rest->count, why);
    }
    if (!read_count(sheet, row, tally->attempts, &rest->count, why)) {
        return false;
    }
    if (rest->count < counted) {
        return fail_invalid(why, "it has more hits than attempts");
    }
    rest->count -= counted;
    return true;
}
