/* Autodarts keeps `games`, one a leg, of `turns` of `throws`. A throw has a segment, and from the
 * cameras a position on which the double's outer wire is 1. */
#include "formats/matches/exports.h"

#include <string.h>
#include <strings.h>

#include "formats/board_json.h"

static int player_with_id(const json_t *players, const json_t *id)
{
    for (size_t i = 0; id && i < json_array_size(players); i++) {
        if (json_equal(json_object_get(json_array_get(players, i), "id"), id)) {
            return (int)i;
        }
    }
    return NOBODY;
}

static bool read_settings(const field *at, match_record *match)
{
    int in = (int)match->game.rules.in;
    int out = (int)match->game.rules.out;
    int bull = (int)match->game.rules.bull;
    uint32_t start = (uint32_t)match->start;
    bool ok = field_whole32(FIELD_KEY(at, "baseScore"), 3, RECORD_HIGHEST_START, &start) &&
              field_choice(FIELD_KEY(at, "inMode"), bed_rule_names, &in) &&
              field_choice(FIELD_KEY(at, "outMode"), bed_rule_names, &out) &&
              field_choice(FIELD_KEY(at, "bullMode"), WORDS("25/50", "50/50"), &bull);
    match->start = (int)start;
    match->game.rules = (dart_rules){(bed_rule)in, (bed_rule)out, (bull_rule)bull};
    return ok;
}

static bool read_segment(const json_t *segment, dart_bed *bed, failure *why)
{
    const char *name = json_string_value(json_object_get(segment, "name"));
    const json_t *times = json_object_get(segment, "multiplier");
    json_int_t multiplier = json_integer_value(times);
    json_int_t number = json_integer_value(json_object_get(segment, "number"));
    if (json_is_integer(times) && multiplier == 0) {
        *bed = BED_MISS;
    } else if (number >= 1 && number <= BOARD_SECTORS && multiplier >= 1 && multiplier <= 3) {
        *bed = bed_of((int)multiplier, (int)number);
    } else if (number == 25 && multiplier == 2) {
        *bed = BED_BULL;
    } else {
        return (name && bed_parse(name, bed)) || fail_bed(why, name ? name : "");
    }
    return true;
}

/* A dart that was put right by hand may keep the position that the cameras got wrong. */
static void read_position(const json_t *coords, const board_radii *radii, recorded_dart *dart)
{
    static const double wire_slack = 4; /* mm */
    const json_t *x = json_object_get(coords, "x");
    const json_t *y = json_object_get(coords, "y");
    double rim = radii->wire[WIRE_DOUBLE_TO];
    board_point at = {rim * json_number_value(x), rim * json_number_value(y)};
    if (!json_is_number(x) || !json_is_number(y) || !(point_radius(at) < 3 * rim)) {
        return;
    }
    for (int side = 0; side < 8; side++) {
        board_point near = point_less(at, point_from_polar(wire_slack, side * M_PI / 4));
        dart->placed |= geometry_bed_at(radii, near) == dart->bed;
    }
    dart->x = (float)at.x;
    dart->y = (float)at.y;
}

static bool read_turn(const json_t *turn, const board_radii *radii, recorded_visit *visit,
                      failure *why)
{
    const json_t *throws = json_object_get(turn, "throws");
    const json_t *points = json_object_get(turn, "points");
    const json_t *left = json_object_get(turn, "score");
    if (visit->player == NOBODY) {
        return fail_invalid(why, "its playerId is none of the players'");
    }
    if (json_array_size(throws) > VISIT_DARTS) {
        return fail_invalid(why, "it has %zu darts", json_array_size(throws));
    }
    for (size_t i = 0; i < json_array_size(throws); i++) {
        const json_t *thrown = json_array_get(throws, i);
        recorded_dart *dart = &visit->darts[visit->thrown++];
        if (!read_segment(json_object_get(thrown, "segment"), &dart->bed, why)) {
            return false;
        }
        read_position(json_object_get(thrown, "coords"), radii, dart);
    }
    visit->stated_bust = json_is_true(json_object_get(turn, "busted"));
    if (json_is_integer(points)) {
        visit->total = (int)fmin(fmax(json_number_value(points), 0), INT16_MAX);
        visit->is_total = visit->thrown == 0 && visit->total > 0;
    }
    if (json_is_integer(left) && !visit->stated_bust && visit->thrown > 0) {
        visit->stated_left = (int)fmin(fmax(json_number_value(left), 0), INT16_MAX);
    }
    return true;
}

static bool read_leg(const field *at, const json_t *players, match_records *records)
{
    const field *turns = FIELD_KEY(at, "turns");
    match_record *match = records_last(records);
    if (!read_settings(FIELD_KEY(at, "settings"), match) ||
        !records_add_leg(records, NOBODY, at->why)) {
        return false;
    }
    records_last_leg(records)->awarded =
        player_with_id(players, json_object_get(at->value, "winnerPlayerId"));
    size_t count = json_array_size(turns->value);
    for (size_t i = 0; i < count; i++) {
        const json_t *turn = json_array_get(turns->value, i);
        recorded_visit visit =
            RECORDED_VISIT(player_with_id(players, json_object_get(turn, "playerId")));
        bool read = read_turn(turn, &match->game.radii, &visit, at->why);
        if (read && i + 1 == count && visit.thrown == 0 && !visit.is_total) {
            break; /* the turn that the app had made ready */
        }
        if (!(read ? records_add_visit(records, &visit, at->why)
                   : records_spoil_leg(records, 0, at->why))) {
            return false;
        }
    }
    return true;
}

static void mark_sets(const json_t *games, match_record *match)
{
    bool any = false;
    for (size_t i = 0; i + 1 < match->leg_count; i++) {
        any |= match->legs[i].ends_set =
            json_integer_value(json_object_get(json_array_get(games, i), "set")) !=
            json_integer_value(json_object_get(json_array_get(games, i + 1), "set"));
    }
    if (any) {
        match->legs[match->leg_count - 1].ends_set = match->is_over;
    }
}

bool autodarts_read(const field *at, const dart_game *game, match_records *records)
{
    const field *players = FIELD_KEY(at, "players");
    const field *games = FIELD_KEY(at, "games");
    const char *variant = json_string_value(json_object_get(at->value, "variant"));
    if (variant && strcasecmp(variant, "X01") != 0) {
        return field_invalid(FIELD_KEY(at, "variant"), "is %.40s; only X01 can be read", variant);
    }
    bool ok = field_list(players, RECORD_MOST_PLAYERS) && field_list(games, RECORDS_MOST_LEGS) &&
              (json_array_size(players->value) > 0 || field_invalid(players, "needs a player")) &&
              records_add_match(records, game, at->why) &&
              read_settings(FIELD_KEY(at, "settings"), records_last(records));
    for (size_t i = 0; ok && i < json_array_size(players->value); i++) {
        const json_t *name = json_object_get(json_array_get(players->value, i), "name");
        ok = records_add_player(records, json_string_value(name), at->why);
    }
    for (size_t i = 0; ok && i < json_array_size(games->value); i++) {
        ok = read_leg(FIELD_ITEM(games, i), players->value, records);
    }
    if (ok) {
        match_record *match = records_last(records);
        match->omits_misses = true;
        match->is_over = !json_is_false(json_object_get(at->value, "finished"));
        const char *created = json_string_value(json_object_get(at->value, "createdAt"));
        if (created && strspn(created, "0123456789-") == sizeof match->date - 1) {
            memcpy(match->date, created, sizeof match->date - 1);
        }
        mark_sets(games->value, match);
    }
    return ok;
}
