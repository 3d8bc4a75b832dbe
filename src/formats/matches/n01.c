/* n01 keeps a list of {score, left} for each player in each leg, after an opening row that holds
 * the start. A finish has a score of minus the darts used. */
#include "formats/matches/exports.h"

#include <time.h>

enum { SIDES = 2 };

static bool read_visit(const field *rows, size_t place, recorded_visit *visit)
{
    const field *row = FIELD_ITEM(rows, place);
    const field *before = FIELD_ITEM(rows, place - 1);
    int64_t score = 0;
    int64_t left = UNSTATED;
    int64_t left_before = 0;
    if (!field_signed(FIELD_KEY(row, "score"), INT32_MAX, &score) ||
        !field_signed(FIELD_KEY(row, "left"), INT32_MAX, &left) ||
        !field_signed(FIELD_KEY(before, "left"), INT32_MAX, &left_before)) {
        return false;
    }
    if (score < -VISIT_DARTS || score > VISIT_MOST_POINTS) {
        return fail_invalid(rows->why, "three darts can't score %d", (int)score);
    }
    visit->is_total = true;
    visit->thrown = score < 0 ? (int)-score : 0;
    visit->total = (int)(score >= 0 ? score : left_before > 0 ? left_before : 0);
    visit->stated_left = (int)left;
    return true;
}

/* The row that waits for the next visit has no score yet. */
static bool has_visit(const field *rows, size_t place)
{
    const json_t *score = json_object_get(json_array_get(rows->value, place), "score");
    return score && !json_is_null(score) &&
           !(json_is_string(score) && json_string_length(score) == 0);
}

static bool read_start(const field *rows, recorded_player *player)
{
    const field *opening = FIELD_ITEM(rows, 0);
    uint32_t start = 0;
    bool ok = field_whole32(FIELD_KEY(opening, "left"), 3, RECORD_HIGHEST_START, &start);
    player->start = player->start > 0 ? player->start : (int)start;
    return ok;
}

static bool read_leg(const field *at, match_records *records)
{
    const field *sides = FIELD_KEY(at, "playerData");
    match_record *match = records_last(records);
    int first = json_integer_value(json_object_get(at->value, "first")) == 1;
    if (json_array_size(sides->value) != SIDES) {
        return field_invalid(sides, "must be a list of two players' visits");
    }
    if (!read_start(FIELD_ITEM(sides, 0), &match->players[0]) ||
        !read_start(FIELD_ITEM(sides, 1), &match->players[1]) ||
        !records_add_leg(records, first, at->why)) {
        return false;
    }
    const json_t *winner = json_object_get(at->value, "winner");
    if (json_integer_value(json_object_get(at->value, "endFlag")) == 1 && json_is_integer(winner) &&
        (json_integer_value(winner) == 0 || json_integer_value(winner) == 1)) {
        records_last_leg(records)->awarded = (int)json_integer_value(winner);
    }
    for (size_t place = 1, found = 1; found > 0; place++) {
        found = 0;
        for (int turn = 0; turn < SIDES; turn++) {
            recorded_visit visit = RECORDED_VISIT(first ^ turn);
            const field *rows = FIELD_ITEM(sides, (size_t)visit.player);
            if (!has_visit(rows, place)) {
                continue;
            }
            found++;
            if (!(read_visit(rows, place, &visit) ? records_add_visit(records, &visit, at->why)
                                                  : records_spoil_leg(records, 0, at->why))) {
                return false;
            }
        }
    }
    return true;
}

static void read_date(const json_t *seconds, match_record *match)
{
    struct tm parts;
    time_t when = (time_t)json_integer_value(seconds);
    if (when <= 0 || !gmtime_r(&when, &parts) ||
        strftime(match->date, sizeof match->date, "%Y-%m-%d", &parts) == 0) {
        match->date[0] = '\0';
    }
}

bool n01_read(const field *at, const dart_game *game, match_records *records)
{
    const field *legs = FIELD_KEY(at, "legData");
    const json_t *totals = json_object_get(at->value, "statsData");
    uint32_t start = RECORD_USUAL_START;
    bool ok = field_whole32(FIELD_KEY(at, "startScore"), 3, RECORD_HIGHEST_START, &start) &&
              field_list(legs, RECORDS_MOST_LEGS) && records_add_match(records, game, at->why);
    for (size_t side = 0; ok && side < SIDES; side++) {
        const json_t *name = json_object_get(json_array_get(totals, side), "name");
        ok = records_add_player(records, json_string_value(name), at->why);
    }
    if (ok) {
        read_date(json_object_get(at->value, "startTime"), records_last(records));
        records_last(records)->start = (int)start;
        records_last(records)->is_over =
            json_integer_value(json_object_get(at->value, "endMatch")) == 1;
    }
    for (size_t i = 0; ok && i < json_array_size(legs->value); i++) {
        ok = read_leg(FIELD_ITEM(legs, i), records);
    }
    return ok;
}
