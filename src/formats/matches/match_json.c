#include "formats/matches/match_json.h"

#include "darts/fit/practice.h"
#include "formats/board_json.h"
#include "formats/practice_json.h"
#include "formats/skill_json.h"

enum { MOST_TO_WIN = 1000 };

static bool read_int(const field *at, int least, int most, int *result)
{
    uint32_t number = 0;
    bool ok = field_whole32(at, (uint32_t)least, (uint32_t)most, &number);
    *result = ok && at->value ? (int)number : *result;
    return ok;
}

/* Too high a number here is a mistake, where for read_int it is a limit. */
static bool read_up_to(const field *at, int least, int most, int *result)
{
    uint64_t number = 0;
    if (!at->value) {
        return true;
    }
    if (!field_whole(at, 0, UINT64_MAX, &number)) {
        return false;
    }
    if (number < (uint64_t)least || number > (uint64_t)most) {
        return field_invalid(at, "must be from %d to %d", least, most);
    }
    *result = (int)number;
    return true;
}

static bool read_start(const field *at, const match_record *match, int *start)
{
    return read_int(at, rules_least_score(&match->game.rules), RECORD_HIGHEST_START, start);
}

bool field_amend_format(const field *object, match_record *match)
{
    const field *sets = FIELD_KEY(object, "sets");
    return read_start(FIELD_KEY(object, "start"), match, &match->start) &&
           read_int(FIELD_KEY(object, "legs"), 1, MOST_TO_WIN, &match->legs_to_win) &&
           read_int(sets, 1, MOST_TO_WIN, &match->sets_to_win) &&
           (!sets->value || match->legs_to_win > 0 ||
            field_invalid(sets, "needs \"legs\", the legs that win a set"));
}

static bool read_hit(const field *at, recorded_dart *dart)
{
    dart->bounced = json_is_string(at->value) && spells_bounce_out(json_string_value(at->value));
    return dart->bounced || field_bed(at, &dart->bed);
}

static bool read_dart(const field *at, const board_radii *radii, recorded_dart *dart)
{
    if (!json_is_object(at->value)) {
        return read_hit(at, dart);
    }
    const field *hit = FIELD_KEY(at, "hit");
    const field *position = FIELD_KEY(at, "at");
    board_point point = {0, 0};
    if (!field_object(at, WORDS("hit", "at", "target")) || !field_point(position, &point) ||
        !(position->value || field_require(hit, "the bed, or the position as \"at\""))) {
        return false;
    }
    *dart = (recorded_dart){.placed = position->value != NULL, (float)point.x, (float)point.y};
    dart->bed = dart->placed ? geometry_bed_at(radii, point) : (dart_bed)BED_MISS;
    return read_hit(hit, dart) && field_target(FIELD_KEY(at, "target"), &dart->target);
}

static bool read_visit(const field *at, const board_radii *radii, recorded_visit *visit)
{
    enum { MOST_TYPED = 9999 }; /* a wrong total is its leg's fault, and doesn't stop the match */
    if (json_is_array(at->value)) {
        if (json_array_size(at->value) > VISIT_DARTS) {
            return field_invalid(at, "has %zu darts; a visit has three",
                                 json_array_size(at->value));
        }
        for (size_t i = 0; i < json_array_size(at->value); i++) {
            if (!read_dart(FIELD_ITEM(at, i), radii, &visit->darts[visit->thrown++])) {
                return false;
            }
        }
        return true;
    }
    visit->is_total = true;
    if (!json_is_object(at->value)) {
        return read_up_to(at, 0, MOST_TYPED, &visit->total);
    }
    const field *total = FIELD_KEY(at, "total");
    return field_object(at, WORDS("total", "darts", "bust")) &&
           field_require(total, "the points of the visit") &&
           read_up_to(total, 0, MOST_TYPED, &visit->total) &&
           read_up_to(FIELD_KEY(at, "darts"), 1, VISIT_DARTS, &visit->thrown) &&
           field_flag(FIELD_KEY(at, "bust"), &visit->stated_bust);
}

static bool read_leg(const field *at, match_records *records)
{
    const match_record *match = records_last(records);
    const field *visits = FIELD_KEY(at, "visits");
    int starter = NOBODY;
    bool ok = field_object(at, WORDS("starter", "visits", "winner")) &&
              read_up_to(FIELD_KEY(at, "starter"), 0, match->player_count - 1, &starter) &&
              field_list(visits, RECORDS_MOST_VISITS) &&
              (records_add_leg(records, starter, at->why) || field_fail(at)) &&
              read_up_to(FIELD_KEY(at, "winner"), 0, match->player_count - 1,
                         &records_last_leg(records)->awarded);
    for (size_t i = 0; ok && i < json_array_size(visits->value); i++) {
        recorded_visit visit = RECORDED_VISIT(NOBODY);
        ok = read_visit(FIELD_ITEM(visits, i), &match->game.radii, &visit) &&
             (records_add_visit(records, &visit, at->why) || field_fail(visits));
    }
    return ok;
}

static bool read_player(const field *at, match_records *records)
{
    match_record *match = records_last(records);
    const field *skill = FIELD_KEY(at, "skill");
    const char *name = NULL;
    stated_skill stated;
    return field_object(at, WORDS("name", "skill", "start")) &&
           field_string(FIELD_KEY(at, "name"), &name) &&
           (!skill->value || field_skill(skill, &stated)) &&
           (records_add_player(records, name, at->why) || field_fail(at)) &&
           read_start(FIELD_KEY(at, "start"), match,
                      &match->players[match->player_count - 1].start);
}

static bool read_players(const field *at, match_records *records)
{
    bool ok = field_require(at, "a list such as [{\"name\": \"Home\"}, {\"name\": \"Away\"}]") &&
              field_list(at, RECORD_MOST_PLAYERS) &&
              (json_array_size(at->value) > 0 || field_invalid(at, "needs a player"));
    for (size_t i = 0; ok && i < json_array_size(at->value); i++) {
        ok = read_player(FIELD_ITEM(at, i), records);
    }
    return ok;
}

bool field_match(const field *at, const dart_game *game, match_records *records)
{
    const field *played = FIELD_KEY(at, "played");
    const field *version = FIELD_KEY(at, "version");
    int known_version = 1;
    if (!field_object(
            at, WORDS("players", "start", "legs", "sets", "played", "version", DART_GAME_KEYS)) ||
        !read_up_to(version, 1, 1, &known_version) ||
        !(records_add_match(records, game, at->why) || field_fail(at))) {
        return false;
    }
    match_record *match = records_last(records);
    match->start = RECORD_USUAL_START;
    bool ok = field_amend_game(at, &match->game) && field_amend_format(at, match) &&
              read_players(FIELD_KEY(at, "players"), records) &&
              field_list(played, RECORDS_MOST_LEGS);
    for (size_t i = 0; ok && i < json_array_size(played->value); i++) {
        ok = read_leg(FIELD_ITEM(played, i), records);
    }
    return ok;
}
