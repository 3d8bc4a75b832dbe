#include "request/darts/played.h"

#include <stdlib.h>

#include "formats/matches/match_file.h"
#include "formats/matches/match_json.h"
#include "formats/skill_json.h"

static bool read_records(const field *request, const field *given, match_records *records)
{
    dart_game game;
    const char *contents = NULL;
    if (!field_dart_game(request, &game)) {
        return false;
    }
    if (given->value == json_object_get(request->value, "match")) {
        return field_match(given, &game, records);
    }
    if (given->value != json_object_get(request->value, "matches")) {
        return field_string(given, &contents) &&
               (match_file_read(contents, json_string_length(given->value), &game, records,
                                given->why) ||
                field_fail(given));
    }
    bool ok = field_list(given, RECORDS_MOST_MATCHES) &&
              (json_array_size(given->value) > 0 || field_invalid(given, "has no matches"));
    for (size_t i = 0; ok && i < json_array_size(given->value); i++) {
        ok = field_match(FIELD_ITEM(given, i), &game, records);
    }
    return ok;
}

static bool choose_matches(const field *number_at, played_matches *played)
{
    uint64_t number = 0;
    if (!field_whole(number_at, 1, UINT64_MAX, &number)) {
        return false;
    }
    if (number > played->records.count) {
        return field_invalid(number_at, "must be at most %zu, the number of matches",
                             played->records.count);
    }
    played->first = number > 0 ? (size_t)number - 1 : 0;
    played->count = number > 0 ? 1 : played->records.count;
    return true;
}

/* With no sound leg there is nothing to go on with, and the rules are probably the wrong ones. */
static bool check_any_leg_counts(const field *given, const played_matches *played)
{
    const recorded_leg *faulty = NULL;
    for (size_t i = 0; i < played->count; i++) {
        const match_record *match = played_match(played, i);
        if (played->standings[i].faulty_legs < match->leg_count) {
            return true;
        }
        faulty = faulty || match->leg_count == 0 ? faulty : match->legs;
    }
    if (!faulty) {
        return true;
    }
    failure_set(given->why, OUTS_INVALID, "leg 1, visit %zu: %s", faulty->fault_visit,
                faulty->fault);
    if (faulty->fault_line > 0) {
        failure_prefix(given->why, "line %u: ", (unsigned)faulty->fault_line);
    }
    return field_fail(given);
}

/* The request's own rules may rule out a start that the match's allowed. */
static bool check_starts(const field *out, const match_record *match)
{
    for (int who = 0; who < match->player_count; who++) {
        if (record_start(match, who) < rules_least_score(&match->game.rules)) {
            return field_invalid(out, "leaves no finish from the start of %d",
                                 record_start(match, who));
        }
    }
    return true;
}

bool darts_read_matches(const field *request, const char *file_key, played_matches *played)
{
    const field *match = FIELD_KEY(request, "match");
    const field *matches = FIELD_KEY(request, "matches");
    const field *file = FIELD_KEY(request, file_key);
    const field *given = file->value ? file : matches->value ? matches : match;
    if ((match->value != NULL) + (matches->value != NULL) + (file->value != NULL) > 1) {
        return field_invalid(given, "give this or \"%s\", not both",
                             match->value ? "match" : "matches");
    }
    if (!field_require(given, "{\"players\", \"played\"}, or the text of a match as \"file\"") ||
        !read_records(request, given, &played->records) ||
        !choose_matches(FIELD_KEY(request, "match_number"), played)) {
        return false;
    }
    played->key = given->key;
    played->standings = calloc(played->count, sizeof *played->standings);
    bool ok = played->standings || fail_memory(request->why);
    for (size_t i = 0; ok && i < played->count; i++) {
        match_record *record = &played->records.matches[played->first + i];
        record->in_unstated &= !json_object_get(request->value, "in");
        ok = field_amend_game(request, &record->game) && field_amend_format(request, record) &&
             check_starts(FIELD_KEY(request, "out"), record) &&
             match_score(record, &played->standings[i], request->why);
    }
    return ok && check_any_leg_counts(given, played);
}

bool darts_read_match(const field *request, played_matches *played)
{
    return darts_read_matches(request, "file", played) &&
           (played->count == 1 ||
            field_invalid(FIELD_KEY(request, "file"),
                          "has %zu matches; give one's number, from 1, as the match_number "
                          "(--match-number)",
                          played->count));
}

void played_matches_clear(played_matches *played)
{
    records_clear(&played->records);
    free(played->standings);
}

void answer_left_out(asking *ask, const played_matches *played, size_t place)
{
    const match_record *match = played_match(played, place);
    if (!json_object_get(ask->answer, "left_out")) {
        answer_set(ask, "left_out", json_array());
    }
    for (size_t i = 0; i < match->leg_count; i++) {
        const recorded_leg *leg = &match->legs[i];
        if (!*leg->fault) {
            continue;
        }
        json_t *entry = json_pack("{s:I,s:I,s:s}", "leg", (json_int_t)i + 1, "visit",
                                  (json_int_t)leg->fault_visit, "reason", leg->fault);
        if (played->count > 1) {
            answer_put(ask, entry, "match", json_integer((json_int_t)place + 1));
        }
        if (leg->fault_line > 0) {
            answer_put(ask, entry, "line", json_integer(leg->fault_line));
        }
        answer_append(ask, json_object_get(ask->answer, "left_out"), entry);
    }
}

static json_t *json_from_player_number(int player)
{
    return player == NOBODY ? json_null() : json_integer(player);
}

static json_t *json_from_average(int points, int darts)
{
    return json_from_rounded(darts > 0 ? (double)VISIT_DARTS * points / darts : 0, 4);
}

static json_t *json_from_player(const match_record *match, int who, const player_standing *player)
{
    return json_pack(
        "{s:s*,s:i,s:i,s:b,s:i,s:i,s:i,s:i,s:i,s:o,s:o,s:o,s:i,s:i}", "name",
        match->players[who].name, "start", record_start(match, who), "score", player->state.score,
        "opened", player->state.opened, "legs", player->legs, "sets", player->sets, "legs_won",
        player->legs_won, "darts", player->darts, "points", player->points, "average",
        json_from_average(player->points, player->darts), "first_nine",
        json_from_average(player->first_nine_points, player->first_nine_darts), "doubles_thrown",
        player->doubles_unknown ? json_null() : json_integer(player->doubles_thrown), "doubles_hit",
        player->doubles_hit, "highest_finish", player->highest_finish);
}

static json_t *json_from_visit(asking *ask, const dart_rules *rules, const recorded_visit *visit)
{
    json_t *entry = json_pack(
        "{s:i,s:i,s:i,s:i,s:i,s:b,s:b}", "player", visit->player, "score", visit->score, "points",
        visit->points, "left", visit->score - visit->points, "darts", visit->counted, "bust",
        visit->outcome == DART_BUSTS, "finished", visit->outcome == DART_FINISHES);
    if (!visit->is_total) {
        json_t *hits = json_array();
        for (int i = 0; i < visit->thrown && i < visit->counted; i++) {
            answer_append(ask, hits,
                          json_string(bed_name(rules_count_as(rules, visit->darts[i].bed))));
        }
        answer_put(ask, entry, "hits", hits);
    }
    return entry;
}

static json_t *json_from_leg(asking *ask, const match_record *match, const recorded_leg *leg)
{
    json_t *visits = json_array();
    for (size_t i = 0; i < leg->visit_count && !*leg->fault; i++) {
        answer_append(
            ask, visits,
            json_from_visit(ask, &match->game.rules, &match->visits[leg->first_visit + i]));
    }
    return json_pack("{s:i,s:i,s:o,s:o}", "set", leg->set, "starter", leg->starter, "winner",
                     json_from_player_number(leg->winner), "visits", visits);
}

void answer_match(asking *ask, const played_matches *played)
{
    const match_record *match = played_match(played, 0);
    const match_standing *standing = played->standings;
    const dart_rules *rules = &match->game.rules;
    answer_set(ask, "in", json_string(bed_rule_names[rules->in]));
    answer_set(ask, "out", json_string(bed_rule_names[rules->out]));
    answer_set(ask, "bull", json_string(bull_rule_names[rules->bull]));
    answer_set(ask, "to_throw", json_from_player_number(standing->to_throw));
    if (standing->winner == NOBODY) {
        dart_state state = standing->players[standing->to_throw].state;
        answer_set(ask, "darts_left", json_integer(state.darts_left));
        answer_set(ask, "visit_start", json_integer(state.visit_start));
        answer_set(ask, "starter", json_integer(standing->starter));
    } else {
        answer_set(ask, "darts_left", json_integer(0));
        answer_set(ask, "winner", json_integer(standing->winner));
    }
    json_t *players = json_array();
    for (int who = 0; who < match->player_count; who++) {
        answer_append(ask, players, json_from_player(match, who, &standing->players[who]));
    }
    answer_set(ask, "players", players);
    json_t *legs = json_array();
    for (size_t i = 0; i < match->leg_count; i++) {
        answer_append(ask, legs, json_from_leg(ask, match, &match->legs[i]));
    }
    answer_set(ask, "legs", legs);
    answer_left_out(ask, played, 0);
}
