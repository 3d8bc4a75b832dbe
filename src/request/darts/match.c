/* darts.match: scores a match, so that a scoring app need not hold the rules. */
#include "formats/skill_json.h"
#include "render/match_text.h"
#include "request/darts/played.h"

static json_t *json_from_dart(asking *ask, const recorded_dart *dart)
{
    json_t *hit = json_string(dart->bounced ? "OUT" : bed_name(dart->bed));
    if (!dart->placed && dart->target == BED_MISS) {
        return hit;
    }
    json_t *entry = json_pack("{s:o,s:s*}", "hit", hit, "target",
                              dart->target != BED_MISS ? bed_name(dart->target) : NULL);
    if (dart->placed) {
        answer_put(ask, entry, "at", json_from_point((board_point){dart->x, dart->y}));
    }
    return entry;
}

/* Just the darts that were scored, with those that the file left out as misses. */
static json_t *json_from_visit(asking *ask, const dart_rules *rules, const recorded_visit *visit)
{
    if (visit->is_total && visit->outcome == DART_BUSTS) {
        return json_pack("{s:i,s:b}", "total", visit->total, "bust", true);
    }
    if (visit->is_total) {
        return visit->counted == VISIT_DARTS && visit->thrown == 0
                   ? json_integer(visit->total)
                   : json_pack("{s:i,s:i}", "total", visit->total, "darts", visit->counted);
    }
    json_t *darts = json_array();
    dart_result result = {.next = state_at_visit_start(visit->score, visit->opened)};
    for (int i = 0; i < visit->counted && !result.visit_over; i++) {
        answer_append(ask, darts, json_from_dart(ask, &visit->darts[i]));
        result = state_after(rules, result.next, visit->darts[i].bed);
    }
    return darts;
}

static json_t *json_from_legs(asking *ask, const match_record *match)
{
    json_t *legs = json_array();
    for (const recorded_leg *leg = match->legs; leg < match->legs + match->leg_count; leg++) {
        if (*leg->fault) {
            continue;
        }
        json_t *visits = json_array();
        for (size_t i = 0; i < leg->visit_count; i++) {
            answer_append(
                ask, visits,
                json_from_visit(ask, &match->game.rules, &match->visits[leg->first_visit + i]));
        }
        json_t *entry = json_pack("{s:i,s:o}", "starter", leg->starter, "visits", visits);
        if (leg->winner != NOBODY) {
            answer_put(ask, entry, "winner", json_integer(leg->winner));
        }
        answer_append(ask, legs, entry);
    }
    return legs;
}

static json_t *json_from_match(asking *ask, const match_record *match,
                               const match_standing *standing)
{
    const dart_rules *rules = &match->game.rules;
    json_t *players = json_array();
    for (int who = 0; who < match->player_count; who++) {
        json_t *player = json_pack("{s:s*}", "name", match->players[who].name);
        if (record_start(match, who) != match->start) {
            answer_put(ask, player, "start", json_integer(record_start(match, who)));
        }
        answer_append(ask, players, player);
    }
    json_t *entry = json_pack("{s:o,s:i,s:s,s:s,s:s}", "players", players, "start", match->start,
                              "in", bed_rule_names[rules->in], "out", bed_rule_names[rules->out],
                              "bull", bull_rule_names[rules->bull]);
    const player_standing *winner =
        standing->winner != NOBODY ? &standing->players[standing->winner] : NULL;
    if (match->legs_to_win > 0 || (winner && standing->faulty_legs == 0)) {
        int sets = match->legs_to_win > 0 ? match->sets_to_win : winner->sets;
        answer_put(ask, entry, "legs",
                   json_integer(match->legs_to_win > 0 ? match->legs_to_win : winner->legs));
        if (sets > 0) {
            answer_put(ask, entry, "sets", json_integer(sets));
        }
    }
    if (!radii_equal(&match->game.radii, &BOARD_RADII_DEFAULT)) {
        answer_put(ask, entry, "radii", json_from_radii(&match->game.radii));
    }
    answer_put(ask, entry, "played", json_from_legs(ask, match));
    return entry;
}

static void answer_export(asking *ask, const played_matches *played)
{
    json_t *matches = json_array();
    json_t *dates = json_array();
    for (size_t i = 0; i < played->count; i++) {
        const match_record *match = played_match(played, i);
        answer_append(ask, matches, json_from_match(ask, match, &played->standings[i]));
        answer_append(ask, dates, *match->date ? json_string(match->date) : json_null());
        answer_left_out(ask, played, i);
    }
    answer_set(ask, "matches", matches);
    answer_set(ask, "dates", dates);
}

static bool answer(asking *ask)
{
    const field *export_at = FIELD_KEY(ask->request, "export");
    played_matches played = {0};
    bool export = false;
    if (!field_flag(export_at, &export)) {
        return false;
    }
    if (export && ask->render != RENDER_NONE) {
        return field_invalid(export_at, "has no text form; leave out \"render\"");
    }
    bool ok = export ? darts_read_matches(ask->request, "file", &played)
                     : darts_read_match(ask->request, &played);
    if (ok) {
        (export ? answer_export : answer_match)(ask, &played);
    }
    played_matches_clear(&played);
    return ok;
}

const question darts_match_question = {
    .name = "darts.match",
    .keys = WORDS(COMMON_KEYS, DART_MATCH_KEYS, "export"),
    .answer = answer,
    .render = {[RENDER_TEXT] = match_text_render},
};
