#include "formats/practice_json.h"

#include "formats/board_json.h"
#include "formats/skill_json.h"

enum { MOST_THROWS = 1000000 };

bool field_target(const field *at, dart_bed *target)
{
    return field_bed(at, target) &&
           (!at->value || *target != BED_MISS ||
            field_invalid(at, "a miss can't be a target; use a bed such as T20 or bull"));
}

static bool read_score(const field *at, thrown_dart *dart)
{
    uint64_t points = 0;
    if (!field_whole(at, 0, UINT64_MAX, &points)) {
        return false;
    }
    dart->seen = SEEN_SCORE;
    dart->score = (int)(points % (BED_MOST_POINTS + 1));
    return points <= BED_MOST_POINTS ||
           field_invalid(at, "is more than one dart can score; give each dart's points");
}

static bool read_landing(const field *at, thrown_dart *dart)
{
    const field *hit = FIELD_KEY(at, "hit");
    const field *position = FIELD_KEY(at, "at");
    const field *score = FIELD_KEY(at, "score");
    if ((hit->value != NULL) + (position->value != NULL) + (score->value != NULL) != 1) {
        return field_invalid(at, "needs exactly one of \"hit\", \"at\" and \"score\"");
    }
    if (score->value) {
        return read_score(score, dart);
    }
    if (hit->value) {
        bool bounced =
            json_is_string(hit->value) && spells_bounce_out(json_string_value(hit->value));
        dart->seen = bounced ? SEEN_BOUNCE : SEEN_BED;
        return bounced || field_bed(hit, &dart->bed);
    }
    board_point point = {0, 0};
    bool ok = field_point(position, &point);
    dart->seen = SEEN_POSITION;
    dart->x = point.x;
    dart->y = point.y;
    return ok;
}

static bool read_throw(const field *at, dart_bed target, practice *session)
{
    thrown_dart dart = {.target = target, .count = 1};
    return field_object(at, WORDS("target", "hit", "at", "score", "count")) &&
           (target != BED_MISS || field_require(FIELD_KEY(at, "target"), "the bed aimed at")) &&
           field_target(FIELD_KEY(at, "target"), &dart.target) && read_landing(at, &dart) &&
           field_whole(FIELD_KEY(at, "count"), 0, PRACTICE_MOST_COUNT, &dart.count) &&
           (practice_add(session, &dart, at->why) || field_fail(at));
}

bool field_throws(const field *at, dart_bed target, practice *session)
{
    bool ok = field_list(at, MOST_THROWS);
    for (size_t i = 0; ok && i < json_array_size(at->value); i++) {
        ok = read_throw(FIELD_ITEM(at, i), target, session);
    }
    return ok;
}

bool field_scores(const field *at, dart_bed target, practice *session)
{
    bool ok = field_list(at, MOST_THROWS);
    for (size_t i = 0; ok && i < json_array_size(at->value); i++) {
        const field *score = FIELD_ITEM(at, i);
        thrown_dart dart = {.target = target, .count = 1};
        ok = read_score(score, &dart) &&
             (practice_add(session, &dart, at->why) || field_fail(score));
    }
    return ok;
}
