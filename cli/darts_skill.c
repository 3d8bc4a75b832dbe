#include "darts_skill.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "darts/board.h"
#include "files.h"

const flag darts_skill_flags[] = {
    {"match-average", FLAG_WORDS, "POINTS", NULL,
     "your three-dart average in matches, as a scoring app shows it"},
    {"first-nine", FLAG_WORDS, "POINTS", NULL, "your average over the first nine darts of a leg"},
    {"doubles", FLAG_WORDS, "SHARE", NULL, "how often you hit a double: 0.2 or 20%"},
    {"average", FLAG_WORDS, "POINTS", NULL,
     "your average over whole legs of 501, each played to its finish: about 5 below a match "
     "average"},
    {"sigma", FLAG_WORDS, "MM", NULL, "your scatter along each axis, in place of an average"},
    {"skill", FLAG_FILE, "FILE", NULL, "a skill, as `outs darts fit --save` writes it"},
    {"radii", FLAG_WORDS, "MM,...", NULL,
     "the board's six radii; 6.35,15.9,99,107,162,170 by default"},
    {0},
};

const flag darts_opponent_flags[] = {
    {"against-match-average", FLAG_WORDS, "POINTS", NULL, "the opponent's average in matches"},
    {"against-first-nine", FLAG_WORDS, "POINTS", NULL, "the opponent's first-nine average"},
    {"against-doubles", FLAG_WORDS, "SHARE", NULL, "how often the opponent hits a double"},
    {"against-average", FLAG_WORDS, "POINTS", NULL, "the opponent's average over whole legs"},
    {"against-sigma", FLAG_WORDS, "MM", NULL, "the opponent's scatter"},
    {"against-skill", FLAG_FILE, "FILE", NULL, "the opponent's skill file"},
    {0},
};

const flag darts_radii_flags[] = {
    {"radii", FLAG_WORDS, "MM,...", NULL, "the board's six radii, if they are not the usual ones"},
    {0},
};

const flag darts_bull_flags[] = {
    {"bull", FLAG_WORDS, "split|full", "bull", "the board's bull: 25 and 50, or one bed worth 50"},
    {"board", FLAG_WORDS, "steel-tip|soft-tip", "board",
     "the kind of board: a soft-tip one is wider, with larger beds"},
    {0},
};

const flag darts_advice_flags[] = {
    {"objective", FLAG_WORDS, "visits|darts|finish", "objective",
     "the fewest visits (the default), the fewest darts, or the best chance to finish in this "
     "visit"},
    {"favourite", FLAG_WORDS, "DOUBLE", "favourite",
     "prefer the way to this double, such as D16, where that costs little"},
    {"max-cost", FLAG_NUMBER, "N", "max_cost",
     "the most that a dart on the way to your favourite may cost: 0.05 visits by default"},
    {"best", FLAG_SWITCH, NULL, NULL,
     "give the best bed even where the usual one costs under 0.01 visits"},
    {0},
};

const flag darts_state_flags[] = {
    {"darts-left", FLAG_WORDS, "1|2|3", "darts_left", "the darts in your hand: 3 by default"},
    {"visit-start", FLAG_WORDS, "SCORE", "visit_start",
     "the score that a bust would put you back on: your score by default"},
    {"unopened", FLAG_SWITCH, NULL, NULL, "with --in: you have yet to score"},
    {0},
};

const flag darts_extra_flags[] = {
    {"try-bed", FLAG_WORDS, "BED", "try_bed", "also say what going for this bed would cost"},
    {"svg", FLAG_FILE, "FILE", NULL, "draw the board, with a heat map of every aim's worth"},
    {"map", FLAG_SWITCH, NULL, "map", "with --json: add the worth of every aim on a grid"},
    {"map-step", FLAG_NUMBER, "MM", "map_step", "that grid's spacing, 1 to 10: 3 by default"},
    {"details", FLAG_SWITCH, NULL, "details",
     "with --json: add the rest of what the text says, such as other beds"},
    {0},
};

static const char *prefixed_flag(const invocation *call, const char *prefix, const char *name)
{
    char whole[32];
    snprintf(whole, sizeof whole, "%s%s", prefix, name);
    return invocation_flag(call, whole);
}

/* Players quote their doubles as a percentage, and no share is as high as 1. */
static bool set_number(invocation *call, json_t *skill, const char *prefix, const char *name,
                       const char *key)
{
    const char *words = prefixed_flag(call, prefix, name);
    if (!words) {
        return true;
    }
    bool share = strcmp(key, "doubles") == 0;
    char *end = NULL;
    double number = strtod(words, &end);
    bool percent = share && strcmp(end, "%") == 0;
    if (end == words || (*end != '\0' && !percent) || !isfinite(number)) {
        return fail_invalid(&call->why, "--%s%s takes a number, such as %s, not \"%.60s\"", prefix,
                            name, share ? "0.2 or 20%" : "45 or 22.5", words);
    }
    number /= percent || (share && number > 1) ? 100 : 1;
    return json_object_set_new(skill, key, json_real(number)) == 0 || fail_memory(&call->why);
}

/* A flag takes the place of whatever in the file it can't stand beside. */
static void make_way(const invocation *call, const char *prefix, json_t *skill)
{
    bool whole =
        prefixed_flag(call, prefix, "average") || prefixed_flag(call, prefix, "match-average");
    bool sigma = prefixed_flag(call, prefix, "sigma") != NULL;
    bool average = whole || prefixed_flag(call, prefix, "first-nine");
    if (whole || sigma) {
        json_object_del(skill, "average");
        json_object_del(skill, "match_average");
        json_object_del(skill, "first_nine");
    }
    if (average || sigma) {
        json_object_del(skill, "sigma");
        json_object_del(skill, "covariance");
    }
    if (average) {
        json_object_del(skill, "bias");
        json_object_del(skill, "beds");
    }
    if (prefixed_flag(call, prefix, "doubles")) {
        json_t *beds = json_object_get(skill, "beds");
        if (json_equal(json_object_get(beds, "D"), json_object_get(beds, "DB"))) {
            json_object_del(beds, "DB");
        }
        json_object_del(beds, "D");
        for (int number = 1; number <= BOARD_SECTORS; number++) {
            json_object_del(beds, bed_name(bed_of(2, number)));
        }
    }
}

/* Each flag, and its key. */
static const char *const skill_numbers[][2] = {{"match-average", "match_average"},
                                               {"first-nine", "first_nine"},
                                               {"average", "average"},
                                               {"sigma", "sigma"},
                                               {"doubles", "doubles"}};

bool darts_skill_given(const invocation *call, const char *prefix)
{
    bool given = prefixed_flag(call, prefix, "skill") != NULL;
    for (size_t i = 0; i < COUNT_OF(skill_numbers); i++) {
        given |= prefixed_flag(call, prefix, skill_numbers[i][0]) != NULL;
    }
    return given;
}

/* A whole answer, as `fit --json` prints it, serves as well as the skill in it. */
static json_t *read_skill_file(const char *path, failure *why)
{
    json_t *file = file_read_json(path, why);
    json_t *inner = json_incref(json_object_get(file, "skill"));
    if (inner) {
        json_decref(file);
    }
    return inner ? inner : file;
}

json_t *darts_skill_from_flags(invocation *call, const char *prefix)
{
    const char *path = prefixed_flag(call, prefix, "skill");
    json_t *skill = path ? read_skill_file(path, &call->why) : json_object();
    bool ok = skill || (!path && fail_memory(&call->why));
    if (ok) {
        make_way(call, prefix, skill);
    }
    for (size_t i = 0; ok && i < COUNT_OF(skill_numbers); i++) {
        ok = set_number(call, skill, prefix, skill_numbers[i][0], skill_numbers[i][1]);
    }
    if (ok && !path && json_object_size(skill) == (json_object_get(skill, "doubles") ? 1 : 0)) {
        ok = fail_invalid(&call->why,
                          "give %s skill: --%smatch-average 50, --%ssigma 25 or --%sskill FILE",
                          *prefix ? "the opponent's" : "your", prefix, prefix, prefix);
    }
    if (!ok) {
        json_decref(skill);
    }
    return ok ? skill : NULL;
}

json_t *darts_numbers(const char *words)
{
    json_t *list = json_array();
    for (char *end = NULL; !end || *end == ','; words = end + 1) {
        double number = strtod(words, &end);
        if (end == words || (*end != ',' && *end != '\0') ||
            json_array_append_new(list, json_real(number)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

bool darts_radii_gather(invocation *call)
{
    const char *words = invocation_flag(call, "radii");
    json_t *radii = words ? darts_numbers(words) : NULL;
    return radii ? invocation_set(call, "radii", radii)
                 : !words || fail_invalid(&call->why, "--radii takes six numbers with commas, such "
                                                      "as 6.35,15.9,99,107,162,170");
}

bool darts_skill_gather(invocation *call)
{
    json_t *skill = darts_skill_from_flags(call, "");
    return skill && invocation_set(call, "skill", skill) && darts_radii_gather(call);
}

bool darts_advice_gather(invocation *call)
{
    const char *favourite = invocation_flag(call, "favourite");
    if (!favourite) {
        return invocation_flag(call, "best") ||
               invocation_set_words(call, "prefer", "conventional");
    }
    /* A player whose double is 16 means D16. */
    dart_bed bed = BED_MISS;
    bool bare = favourite[strspn(favourite, "0123456789")] == '\0' && bed_parse(favourite, &bed) &&
                bed != BED_MISS && bed <= BOARD_SECTORS;
    return !bare || invocation_set_words(call, "favourite", bed_name(bed_of(2, bed_number(bed))));
}

bool darts_opened(invocation *call, const char *prefix, bool *opened)
{
    const char *rule = invocation_flag(call, "in");
    *opened = !prefixed_flag(call, prefix, "unopened");
    return *opened || (rule && strcasecmp(rule, "straight") != 0) ||
           fail_invalid(&call->why, "--%sunopened needs --in double, master or treble", prefix);
}

bool darts_extras_gather(invocation *call)
{
    return invocation_flag(call, "json") || invocation_set(call, "details", json_true());
}
