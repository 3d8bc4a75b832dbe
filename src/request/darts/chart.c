/* darts.chart: a player's own checkout chart, or with `check`, what another chart costs them. */
#include <stdlib.h>

#include "darts/x01/advice.h"
#include "darts/x01/standard_route.h"
#include "formats/board_json.h"
#include "formats/csv/chart_json.h"
#include "formats/csv/dart_cells.h"
#include "formats/skill_json.h"
#include "render/chart.h"
#include "request/darts/advice.h"
#include "request/darts/unread_rows.h"

typedef struct ranked_row {
    const chart_row *row;
    dart_bed best;
    double cost;
} ranked_row;

/* A chart can't know what a bust would restore, so it takes that to be the score itself. */
static dart_state chart_state(int score, int darts_left)
{
    return (dart_state){score, darts_left, score, true};
}

static json_t *json_from_cell(asking *ask, const held_strategy *held, dart_state state)
{
    const dart_rules *rules = &strategy_game(held->strategy)->rules;
    dart_advice advice = advice_for(held->strategy, &held->taste, state);
    dart_bed route[VISIT_DARTS];
    size_t length = advice_route(held->strategy, &held->taste, state, route);
    dart_state end = state;
    for (size_t i = 0; i < length; i++) {
        end = state_after(rules, end, route[i]).next;
    }
    json_t *cell = json_pack("{s:o,s:i,s:o,s:o,s:o}", "route", json_from_beds(ask, route, length),
                             "leaves", end.score, "aim", json_from_point(advice.aim), "finish",
                             json_from_rounded(advice.finish, 4), "expected",
                             json_from_rounded(advice.expected, 4));
    length = end.score > 0 ? standard_route(rules, state.score, state.darts_left, route) : 0;
    if (length > 0) {
        answer_put(ask, cell, "try", json_from_beds(ask, route, length));
    }
    return cell;
}

static void set_rows(asking *ask, const held_strategy *held, const dart_rules *rules)
{
    json_t *rows = json_array();
    for (int score = rules_least_score(rules); score <= chart_highest_finish(rules); score++) {
        double expected = strategy_best(held->strategy, chart_state(score, VISIT_DARTS)).expected;
        json_t *row =
            json_pack("{s:i,s:o}", "score", score, "expected", json_from_rounded(expected, 4));
        for (int darts = VISIT_DARTS; darts > 0; darts--) {
            answer_put(ask, row, chart_hand_keys[darts - 1],
                       json_from_cell(ask, held, chart_state(score, darts)));
        }
        answer_append(ask, rows, row);
    }
    answer_set(ask, "rows", rows);
}

static json_t *json_from_row(asking *ask, const chart_row *row)
{
    return json_pack("{s:i,s:i,s:o}", "score", row->score, "darts_left", row->darts_left, "route",
                     json_from_beds(ask, row->route, row->length));
}

static int dearest_first(const void *first, const void *second)
{
    const ranked_row *a = first;
    const ranked_row *b = second;
    if (a->cost != b->cost) {
        return a->cost > b->cost ? -1 : 1;
    }
    return (a->row > b->row) - (a->row < b->row);
}

static ranked_row rank_row(const dart_strategy *strategy, const chart_row *row)
{
    dart_state state = chart_state(row->score, row->darts_left);
    dart_bed best = strategy_best(strategy, state).bed;
    double cost = best == row->route[0] ? 0 : advice_going_for(strategy, state, row->route[0]).cost;
    return (ranked_row){row, best, round(cost * 1e4) / 1e4};
}

static bool set_check(asking *ask, const dart_strategy *strategy, const chart_file *file)
{
    ranked_row *ranked = calloc(file->row_count, sizeof *ranked);
    size_t count = 0;
    if (!ranked) {
        return fail_memory(ask->why);
    }
    json_t *wrong = json_array();
    for (size_t i = 0; i < file->row_count; i++) {
        const chart_row *row = &file->rows[i];
        failure fault;
        if (!chart_row_is_sound(&strategy_game(strategy)->rules, row, &fault)) {
            json_t *entry = json_from_row(ask, row);
            answer_put(ask, entry, "line", json_integer(row->line));
            answer_put(ask, entry, "reason", json_string(fault.message));
            answer_append(ask, wrong, entry);
        } else if (row->length > 0) {
            ranked[count++] = rank_row(strategy, row);
        }
    }
    qsort(ranked, count, sizeof *ranked, dearest_first);
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        json_t *entry = json_from_row(ask, ranked[i].row);
        answer_put(ask, entry, "cost", json_from_rounded(ranked[i].cost, 4));
        answer_put(ask, entry, "best", json_string(bed_name(ranked[i].best)));
        answer_append(ask, list, entry);
    }
    free(ranked);
    answer_set(ask, "wrong", wrong);
    answer_set_unread(ask, &file->unread);
    answer_set(ask, "ranked", list);
    return true;
}

static bool read_check(asking *ask, chart_file *file)
{
    const field *at = FIELD_KEY(ask->request, "check");
    const char *contents = NULL;
    if (at->value && ask->render == RENDER_SVG) {
        return field_invalid(FIELD_KEY(ask->request, "render"),
                             "a check has no picture; use \"text\" or \"csv\"");
    }
    if (!field_string(at, &contents)) {
        return false;
    }
    size_t length = json_string_length(at->value);
    return !contents ||
           (file_is_json(contents, length) ? chart_json_read : chart_csv_read)(contents, length,
                                                                               file, ask->why) ||
           field_fail(at);
}

/* A printed chart must say whom and what it is for. */
static void set_caption(asking *ask, const dart_rules *rules)
{
    stated_skill stated;
    if (!field_skill(FIELD_KEY(ask->request, "skill"), &stated)) {
        return;
    }
    if (!skill_is_derived(&stated)) {
        answer_set(ask, "skill", json_from_skill(&stated.skill));
    }
    if (stated.figures.average > 0) {
        answer_set(ask, "average", json_real(stated.figures.average));
    }
    if (stated.figures.doubles > 0) {
        answer_set(ask, "doubles", json_real(stated.figures.doubles));
    }
    answer_set(ask, "out", json_string(bed_rule_names[rules->out]));
}

static bool chart_for(asking *ask, const dart_rules *rules, const chart_file *file)
{
    int highest = chart_highest_finish(rules);
    for (size_t i = 0; i < file->row_count; i++) {
        const chart_row *row = &file->rows[i];
        highest = row->leaves > 0 && row->score > highest ? row->score : highest;
    }
    held_strategy held;
    if (!darts_strategy_take(ask, highest, &held)) {
        return false;
    }
    bool ok = true;
    set_caption(ask, rules);
    if (file->row_count > 0) {
        ok = set_check(ask, held.strategy, file);
    } else {
        set_rows(ask, &held, rules);
    }
    darts_strategy_release(ask, &held);
    return ok;
}

static bool answer_chart(asking *ask)
{
    dart_rules rules;
    chart_file file = {0};
    bool ok = field_dart_rules(ask->request, &rules) && read_check(ask, &file) &&
              chart_for(ask, &rules, &file);
    chart_file_clear(&file);
    return ok;
}

const question darts_chart_question = {
    .name = "darts.chart",
    .keys = WORDS(COMMON_KEYS, DART_STRATEGY_KEYS, "check"),
    .answer = answer_chart,
    .render = {[RENDER_TEXT] = chart_text_render,
               [RENDER_SVG] = chart_sheet_render,
               [RENDER_CSV] = chart_csv_render},
};
