#include "render/advice.h"

#include <string.h>

#include "render/answer_values.h"
#include "render/notices.h"

/* No dart is certain, and no chance is shown as if it were. */
static void add_percent(text *out, double chance)
{
    if (chance < 0.0005) {
        text_add(out, "under 0.1%");
    } else if (chance >= 0.9995) {
        text_add(out, "over 99.9%");
    } else {
        text_printf(out, "%.1f%%", 100 * chance);
    }
}

/* `averages` is the object that may hold them. */
static void add_skill(text *out, const char *whose, const json_t *skill, const json_t *averages)
{
    if (!json_object_get(skill, "sigma")) {
        return;
    }
    text_printf(out, "%s: sigma %.1f mm", whose, number_at(skill, "sigma"));
    const json_t *doubles = json_object_get(json_object_get(skill, "beds"), "D");
    if (json_object_get(doubles, "sigma")) {
        text_printf(out, " (%.1f at doubles)", number_at(doubles, "sigma"));
    }
    if (json_object_get(averages, "match_average")) {
        text_printf(out, "; match average %.1f, whole-leg average %.1f",
                    number_at(averages, "match_average"), number_at(averages, "average"));
    }
    text_add(out, "\n");
}

static void add_route(text *out, const json_t *route)
{
    for (size_t i = 0; i < json_array_size(route); i++) {
        text_printf(out, " %s", json_string_value(json_array_get(route, i)));
    }
}

/* What costs are counted in; a chance is shown in percentage points. */
typedef struct cost_unit {
    const char *words;
    double scale;
} cost_unit;

static void add_aim(text *out, const json_t *answer)
{
    const char *bed = string_at(answer, json_object_get(answer, "target") ? "target" : "bed");
    if (strcmp(bed, "MISS") == 0) {
        text_printf(out, "throw %s\n", string_at(answer, "where"));
        return;
    }
    const json_t *hit = json_array_get(json_object_get(answer, "next"), 0);
    if (strcmp(string_at(hit, "then"), "bust") == 0) {
        text_printf(out, "bust on purpose, back to %.0f; ", number_at(hit, "score"));
    }
    if (strcmp(string_at(answer, "purpose"), "setup") == 0) {
        text_printf(out, "set up with %s (%s), to leave %.0f", string_at(answer, "words"), bed,
                    number_at(answer, "leaves"));
    } else {
        text_printf(out, "go for %s (%s)", string_at(answer, "words"), bed);
    }
    text_printf(out, "\nAim %s.\n", string_at(answer, "where"));
}

static void add_heading(text *out, const json_t *answer)
{
    double darts = number_at(answer, "darts_left");
    text_printf(out, "%.0f", number_at(answer, "score"));
    if (json_object_get(answer, "against")) {
        text_printf(out, " against %.0f,", number_at(answer, "against"));
    }
    text_printf(out, " with %.0f dart%s: ", darts, darts == 1 ? "" : "s");
    add_aim(out, answer);
    text_add(out, "\n");
}

static void add_standard(text *out, const json_t *answer, cost_unit unit)
{
    const json_t *standard = json_object_get(answer, "standard");
    double cost = unit.scale * number_at(standard, "cost");
    if (!standard) {
        return;
    }
    if (!json_object_get(answer, "passes_up")) {
        text_add(out, "The standard route:");
        add_route(out, json_object_get(standard, "route"));
        text_printf(out, ", which costs %.3f %s\n", cost, unit.words);
        return;
    }
    text_add(out, "There is a finish,");
    add_route(out, json_object_get(standard, "route"));
    text_add(out, ", but it comes off ");
    add_percent(out, number_at(standard, "chance"));
    text_printf(
        out, " of the time.\nA failed try tends to leave a worse score, so trying costs %.3f %s.\n",
        cost, unit.words);
}

static void add_tried(text *out, const json_t *answer, cost_unit unit)
{
    const json_t *tried = json_object_get(answer, "tried");
    if (tried) {
        text_printf(out, "Your idea, %s, costs %.3f %s\n", string_at(tried, "bed"),
                    unit.scale * number_at(tried, "cost"), unit.words);
    }
}

static void add_visit(text *out, const json_t *answer, cost_unit unit)
{
    text_add(out, "Finish in this visit: ");
    if (number_at(answer, "finish") > 0) {
        add_percent(out, number_at(answer, "finish"));
    } else {
        text_add(out, json_object_get(answer, "passes_up") ? "not with this advice" : "no");
    }
    text_add(out, "\nIf each dart hits:");
    add_route(out, json_object_get(answer, "route"));
    text_add(out, "\n");
    add_standard(out, answer, unit);
    add_tried(out, answer, unit);
}

static void add_result(text *out, const json_t *result)
{
    const char *then = string_at(result, "then");
    const char *bed = string_at(result, "bed");
    text_printf(out, "  %5.1f%%  %s: ", 100 * number_at(result, "chance"),
                string_at(result, "hit"));
    if (strcmp(then, "finished") == 0) {
        text_add(out, "game shot\n");
        return;
    }
    text_printf(out, strcmp(then, "bust") == 0 ? "bust, back to %.0f" : "%.0f left",
                number_at(result, "score"));
    if (strcmp(bed, "MISS") == 0) {
        text_add(out, ", miss on purpose");
    } else if (*bed) {
        text_printf(out, ", go for %s", bed);
    }
    text_add(out, *bed && strcmp(then, "throw") != 0 ? " next visit\n" : "\n");
}

static void add_results(text *out, const json_t *answer)
{
    size_t i = 0;
    const json_t *result = NULL;
    text_add(out, "\nAfter this dart:\n");
    json_array_foreach (json_object_get(answer, "next"), i, result) {
        add_result(out, result);
    }
}

static void add_alternatives(text *out, const json_t *answer, cost_unit unit)
{
    size_t i = 0;
    const json_t *option = NULL;
    json_array_foreach (json_object_get(answer, "alternatives"), i, option) {
        if (i == 0) {
            text_printf(out, "\nOther beds, and their cost in %s:\n", unit.words);
        }
        text_printf(out, "  %-4s  %.3f\n", string_at(option, "bed"),
                    unit.scale * number_at(option, "cost"));
    }
}

static void add_cost(text *out, const json_t *answer, const char *unit)
{
    double cost = number_at(answer, "cost");
    if (json_object_get(answer, "favourite")) {
        text_printf(out, "Favouring %s, where that costs at most %g %s: ",
                    string_at(answer, "favourite"), number_at(answer, "max_cost"), unit);
        text_printf(out, cost > 0 ? "this aim costs %.4f\n" : "this aim costs nothing\n", cost);
    } else if (cost > 0) {
        text_printf(out, "This is the usual bed; the best one would save %.4f %s\n", cost, unit);
    }
}

void aim_render(const json_t *answer, text *out)
{
    const char *objective = string_at(answer, "objective");
    bool finishing = strcmp(objective, "finish") == 0;
    cost_unit unit = finishing ? (cost_unit){"percentage points", 100} : (cost_unit){objective, 1};
    add_heading(out, answer);
    text_printf(out, "Expected %s: %.2f\n", finishing ? "visits" : objective,
                number_at(answer, "expected"));
    add_visit(out, answer, unit);
    if (!finishing) {
        add_cost(out, answer, objective);
    }
    add_skill(out, "Skill", json_object_get(answer, "skill"), answer);
    add_results(out, answer);
    add_alternatives(out, answer, unit);
    notices_add(out, answer);
}

static void add_match(text *out, const json_t *answer)
{
    const json_t *fair = json_object_get(answer, "fair");
    if (json_object_get(answer, "match")) {
        text_printf(out, "Win the match, first to %.0f in legs of %.0f", number_at(answer, "legs"),
                    number_at(answer, "start"));
        if (json_object_get(answer, "against_start")) {
            text_printf(out, " against %.0f", number_at(answer, "against_start"));
        }
        text_add(out, ": ");
        add_percent(out, number_at(answer, "match"));
        text_add(out, "\n");
    }
    if (fair) {
        const json_t *starts = json_object_get(fair, "starts");
        text_printf(out, "Fair starts: %.0f against %.0f, from which you win ",
                    number_in(starts, 0), number_in(starts, 1));
        add_percent(out, number_at(fair, "win"));
        text_add(out, json_object_get(answer, "match") ? " of matches\n" : " of legs\n");
    }
}

void duel_render(const json_t *answer, text *out)
{
    const cost_unit unit = {"percentage points of the leg", 100};
    add_heading(out, answer);
    text_add(out, "Win the leg: ");
    add_percent(out, number_at(answer, "win"));
    text_add(out, "\n");
    add_match(out, answer);
    add_visit(out, answer, unit);
    for (size_t who = 0; who < 2; who++) {
        add_skill(out, who == 0 ? "Skill" : "Opponent",
                  json_array_get(json_object_get(answer, "skills"), who),
                  json_array_get(json_object_get(answer, "averages"), who));
    }
    add_results(out, answer);
    add_alternatives(out, answer, unit);
    notices_add(out, answer);
}

void scoring_render(const json_t *answer, text *out)
{
    const cost_unit unit = {"points a dart", 1};
    double points = number_at(answer, "points");
    text_add(out, "For the most points, ");
    add_aim(out, answer);
    text_printf(out, "\nPoints a dart: %.2f (%.1f a visit)\n", points, 3 * points);
    add_tried(out, answer, unit);
    add_skill(out, "Skill", json_object_get(answer, "skill"), answer);
    add_alternatives(out, answer, unit);
    notices_add(out, answer);
}

/* The likeliest bed that comes after `last` in that order; NULL if there is none. */
static void *next_likeliest(json_t *beds, void *last)
{
    double limit = last ? json_number_value(json_object_iter_value(last)) : 2;
    double most = -1;
    void *found = NULL;
    bool past_last = false;
    for (void *bed = json_object_iter(beds); bed; bed = json_object_iter_next(beds, bed)) {
        double chance = json_number_value(json_object_iter_value(bed));
        if ((chance < limit || (chance == limit && past_last)) && chance > most) {
            most = chance;
            found = bed;
        }
        past_last |= bed == last;
    }
    return found;
}

void hits_render(const json_t *answer, text *out)
{
    const json_t *aim = json_object_get(answer, "aim");
    json_t *beds = json_object_get(answer, "beds");
    text_printf(out, "Aiming at x %g, y %g: %.2f points a dart\n", number_in(aim, 0),
                number_in(aim, 1), number_at(answer, "points"));
    add_skill(out, "Skill", json_object_get(answer, "skill"), answer);
    text_add(out, "\n");
    double rest = 0;
    for (void *bed = next_likeliest(beds, NULL); bed; bed = next_likeliest(beds, bed)) {
        double chance = json_number_value(json_object_iter_value(bed));
        if (chance >= 0.001) {
            text_printf(out, "  %-5s %6.2f%%\n", json_object_iter_key(bed), 100 * chance);
        } else {
            rest += chance;
        }
    }
    if (rest >= 0.00005) {
        text_printf(out, "  other %6.2f%%\n", 100 * rest);
    }
    notices_add(out, answer);
}

void throw_render(const json_t *answer, text *out)
{
    double score = number_at(answer, "score");
    double darts = number_at(answer, "darts_left");
    text_printf(out, "%s: ", string_at(answer, "bed"));
    if (json_is_true(json_object_get(answer, "finished"))) {
        text_add(out, "game shot\n");
    } else if (json_is_true(json_object_get(answer, "bust"))) {
        text_printf(out, "bust, back to %.0f\n", score);
    } else if (json_is_true(json_object_get(answer, "visit_over"))) {
        text_printf(out, "%.0f left, and the visit is over\n", score);
    } else {
        text_printf(out, "%.0f left with %.0f dart%s\n", score, darts, darts == 1 ? "" : "s");
    }
}
