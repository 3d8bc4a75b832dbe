#include "darts/fit/practice.h"

#include <strings.h>

#include "core/array.h"

practice *practice_new(const dart_rules *rules)
{
    practice *session = calloc(1, sizeof *session);
    if (session) {
        session->rules = *rules;
    }
    return session;
}

void practice_free(practice *session)
{
    for (int target = 0; session && target < BED_COUNT; target++) {
        free(session->at[target].positions);
    }
    free(session);
}

static bool some_bed_scores(const dart_rules *rules, int score)
{
    for (int bed = 0; bed < BED_COUNT; bed++) {
        if (bed_points((dart_bed)bed) == score && rules_have_bed(rules, (dart_bed)bed)) {
            return true;
        }
    }
    return false;
}

bool practice_check(const practice *session, const thrown_dart *dart, failure *why)
{
    if (dart->target == BED_MISS) {
        return fail_invalid(why, "a miss can't be a target; use a bed such as T20 or bull");
    }
    return dart->seen != SEEN_SCORE || some_bed_scores(&session->rules, dart->score) ||
           fail_invalid(why, "one dart can't score %d", dart->score);
}

static bool add_position(practice *session, target_tally *tally, const thrown_dart *dart,
                         failure *why)
{
    if (session->position_count == PRACTICE_MOST_POSITIONS) {
        return fail_limit(why, "is past the limit of %d positions", PRACTICE_MOST_POSITIONS);
    }
    if (!ARRAY_MAKE_ROOM(tally->positions, tally->position_count, tally->position_capacity)) {
        return fail_memory(why);
    }
    tally->positions[tally->position_count++] = *dart;
    session->position_count++;
    tally->placed += (double)dart->count;
    return true;
}

bool practice_add(practice *session, const thrown_dart *dart, failure *why)
{
    if (!practice_check(session, dart, why)) {
        return false;
    }
    /* Both bulls have one middle, so they are one target. */
    target_tally *tally = &session->at[dart->target == BED_OUTER_BULL ? BED_BULL : dart->target];
    double count = (double)dart->count;
    if (dart->seen == SEEN_BOUNCE) {
        session->bounce_outs += count;
        return true;
    }
    if (dart->seen == SEEN_BED) {
        tally->beds[rules_count_as(&session->rules, dart->bed)] += count;
    } else if (dart->seen == SEEN_SCORE) {
        tally->scores[dart->score] += count;
    } else if (dart->count > 0 && !add_position(session, tally, dart, why)) {
        return false;
    }
    tally->darts += count;
    session->darts += count;
    return true;
}

bool spells_bounce_out(const char *spelling)
{
    static const char *const words[] = {"out", "bounce", "bounce-out", "bounce out", "bounceout"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(spelling, words[i]) == 0) {
            return true;
        }
    }
    return false;
}
