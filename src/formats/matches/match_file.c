#include "formats/matches/match_file.h"

#include "formats/csv/dart_cells.h"
#include "formats/json_text.h"
#include "formats/matches/exports.h"
#include "formats/matches/match_csv.h"
#include "formats/matches/match_json.h"

static bool read_object(const field *at, const dart_game *game, match_records *records)
{
    if (json_object_get(at->value, "legData")) {
        return n01_read(at, game, records);
    }
    if (json_object_get(at->value, "games")) {
        return autodarts_read(at, game, records);
    }
    if (json_object_get(at->value, "players")) {
        return field_match(at, game, records);
    }
    return field_invalid(at, "is not a match: it has no \"played\", no \"games\" of Autodarts and "
                             "no \"legData\" of n01");
}

/* A match or a list of them, perhaps inside a request or an app's reply. */
static bool read_document(const field *at, const dart_game *game, match_records *records)
{
    static const char *const wrappers[] = {"match", "matches", "data"};
    for (size_t i = 0; i < COUNT_OF(wrappers) && !at->parent; i++) {
        if (json_object_get(at->value, wrappers[i]) && !json_object_get(at->value, "players")) {
            return read_document(FIELD_KEY(at, wrappers[i]), game, records);
        }
    }
    if (!json_is_array(at->value)) {
        return read_object(at, game, records);
    }
    bool ok = json_array_size(at->value) > 0 || field_invalid(at, "has no matches");
    for (size_t i = 0; ok && i < json_array_size(at->value); i++) {
        ok = read_object(FIELD_ITEM(at, i), game, records);
    }
    return ok;
}

static bool read_table(const table *sheet, const dart_game *game, match_records *records,
                       failure *why)
{
    match_columns columns = match_columns_find(sheet);
    return columns.layout != LAYOUT_NONE
               ? match_csv_read(sheet, &columns, game, records, why)
               : fail_invalid(why, "is not a match; put a header such as "
                                   "leg,player,dart1,dart2,dart3 or leg,player,total over a row "
                                   "for each visit");
}

bool match_file_read(const char *bytes, size_t length, const dart_game *game,
                     match_records *records, failure *why)
{
    if (length > TABLE_MOST_BYTES) {
        return fail_limit(why, "is over the limit of %d MB", TABLE_MOST_BYTES >> 20);
    }
    if (file_is_json(bytes, length)) {
        json_t *document = json_text_parse(bytes, length, why);
        bool ok = document && read_document(FIELD_ROOT(document, why), game, records);
        json_decref(document);
        return ok;
    }
    table sheet;
    bool ok = table_read(bytes, length, &sheet, why) && read_table(&sheet, game, records, why);
    table_clear(&sheet);
    return ok;
}

bool match_file_holds_matches(const char *bytes, size_t length, bool if_either)
{
    if (file_is_json(bytes, length)) {
        return true;
    }
    table sheet;
    failure why;
    match_columns columns = {.layout = LAYOUT_NONE};
    if (table_read(bytes, length, &sheet, &why)) {
        columns = match_columns_find(&sheet);
    }
    table_clear(&sheet);
    return columns.layout != LAYOUT_NONE && (!match_has_column(&columns, PLAYED_TARGET) ||
                                             (if_either && match_has_column(&columns, PLAYED_LEG)));
}
