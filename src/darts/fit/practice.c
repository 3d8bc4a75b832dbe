#include "darts/fit/practice.h"

#include <strings.h>

#include "core/array.h"
#include "darts/state.h"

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

bool practice_check(const practice *session, const thrown_dart *dart, failure *why)
{
    if (dart->target == BED_MISS) {
        return fail_invalid(why, "a miss can't be a target; use a bed such as T20 or bull");
    }
    if (dart->seen == SEEN_TOTAL) {
        return state_points_possible(&session->rules, VISIT_DARTS, dart->score) ||
               fail_invalid(why, "three darts can't score %d", dart->score);
    }
    return dart->seen != SEEN_SCORE || state_points_possible(&session->rules, 1, dart->score) ||
           fail_invalid(why, "one dart can't score %d", dart->score);
}

static bool add_to_group(target_tally *tally, const thrown_dart *dart, failure *why)
{
    for (int group = 0; group < PRACTICE_MOST_GROUPS; group++) {
        if (tally->groups[group] == 0 || tally->groups[group] == dart->among) {
            tally->groups[group] = dart->among;
            tally->in_group[group] += (double)dart->count;
            return true;
        }
    }
    return fail_limit(why, "is past the limit of %d kinds of tally", PRACTICE_MOST_GROUPS);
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
    } else if (dart->seen == SEEN_TOTAL) {
        tally->totals[dart->score] += count;
        count *= VISIT_DARTS;
        tally->summed += count;
    } else if (dart->count > 0 &&
               !(dart->seen == SEEN_AMONG ? add_to_group(tally, dart, why)
                                          : add_position(session, tally, dart, why))) {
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
