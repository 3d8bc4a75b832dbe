#include "request/darts/advice.h"

#include <stdlib.h>
#include <string.h>

#include "darts/chart.h"
#include "darts/x01/aim_map.h"
#include "darts/x01/standard_route.h"

enum { ALTERNATIVES = 3, LIKELY_RESULTS = 6 };
static const float likely = 0.02F;

bool darts_read_extras(const asking *ask, advice_extras *extras)
{
    *extras = (advice_extras){.map_step = 3, .tries = FIELD_KEY(ask->request, "try_bed")->value};
    bool ok = field_flag(FIELD_KEY(ask->request, "details"), &extras->details) &&
              field_flag(FIELD_KEY(ask->request, "map"), &extras->map) &&
              field_bed(FIELD_KEY(ask->request, "try_bed"), &extras->tried) &&
              field_number(FIELD_KEY(ask->request, "map_step"), 1, 10, &extras->map_step);
    extras->details |= ask->render != RENDER_NONE;
    extras->map |= ask->render == RENDER_SVG;
    return ok;
}

void answer_aim(asking *ask, const board_radii *radii, board_point aim, dart_bed bed,
                dart_bed target)
{
    answer_set(ask, "aim", json_from_point(aim));
    answer_set(ask, "bed", json_string(bed_name(bed)));
    if (bed != BED_MISS) {
        answer_set(ask, "offset", json_from_point(point_less(aim, geometry_middle(radii, bed))));
    }
    if (target != bed) {
        answer_set(ask, "target", json_string(bed_name(target)));
    }
}

void answer_chosen_aim(asking *ask, const advised_dart *dart)
{
    const aim_grid *grid = dart->outlook.terms->grid;
    board_point aim = aim_grid_point(grid, dart->chosen);
    answer_aim(ask, &grid->radii, aim, outlook_bed_at(&dart->outlook, aim),
               outlook_bed(&dart->outlook, dart->chosen));
}

json_t *json_from_beds(asking *ask, const dart_bed *beds, size_t count)
{
    json_t *names = json_array();
    for (size_t i = 0; i < count; i++) {
        answer_append(ask, names, json_string(bed_name(beds[i])));
    }
    return names;
}

void answer_state(asking *ask, dart_state state)
{
    answer_set(ask, "score", json_integer(state.score));
    answer_set(ask, "darts_left", json_integer(state.darts_left));
    answer_set(ask, "visit_start", json_integer(state.visit_start));
}

static void describe_offset(text *out, board_point offset, const char *middle)
{
    double up = round(offset.y);
    double right = round(offset.x);
    if (up != 0) {
        text_printf(out, "%.0f mm %s %s", fabs(up), up > 0 ? "above" : "below",
                    right != 0 ? "and " : "");
    }
    if (right != 0) {
        text_printf(out, "%.0f mm %s of ", fabs(right), right > 0 ? "right" : "left");
    }
    text_printf(out, "%s%s", up == 0 && right == 0 ? "at " : "", middle);
}

static json_t *json_where(const aim_grid *grid, aim_node chosen, dart_bed bed)
{
    const board_radii *radii = &grid->radii;
    board_point aim = aim_grid_point(grid, chosen);
    board_point landing = aim_grid_landing(grid, chosen);
    if (bed == BED_MISS) {
        return json_string("off the board, on purpose");
    }
    text out = {0};
    board_point middle = geometry_middle(radii, bed);
    const char *name = bed >= BED_OUTER_BULL ? "the centre" : "the middle";
    if (bed <= BOARD_SECTORS) {
        bool inner = point_radius(landing) < radii->wire[WIRE_TREBLE_FROM];
        middle = inner ? geometry_inner_middle(radii, bed) : middle;
        name = inner ? "the middle of its inner part" : "the middle of its outer part";
    }
    describe_offset(&out, point_less(aim, middle), name);
    if (geometry_bed_at(radii, aim) == BED_MISS) {
        text_add(&out, ", outside the wire");
    }
    if (point_radius(point_less(aim, landing)) >= 1) {
        text_add(&out, ", which allows for your bias");
    }
    return json_from_text(&out);
}

static json_t *json_from_option(const dart_option *option)
{
    return json_pack("{s:s,s:o,s:o}", "bed", bed_name(option->bed), "aim",
                     json_from_point(option->aim), "cost", json_from_rounded(option->cost, 4));
}

static json_t *json_alternatives(asking *ask, const advised_dart *dart)
{
    dart_option options[ALTERNATIVES];
    size_t count =
        outlook_alternatives(&dart->outlook, dart->best, dart->chosen, options, ALTERNATIVES);
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        answer_append(ask, list, json_from_option(&options[i]));
    }
    return list;
}

/* The grid takes in the ring of numbers, and the aim too unless that is far out. */
static json_t *json_map(asking *ask, const advised_dart *dart, double step)
{
    const aim_grid *grid = dart->outlook.terms->grid;
    double rim = grid->radii.wire[WIRE_DOUBLE_TO];
    double aim = point_radius(aim_grid_point(grid, dart->chosen));
    int half = (int)ceil(fmax(rim * 200 / 170, aim < 1.5 * rim ? aim + 10 : 0) / step);
    float *costs = aim_map(&dart->outlook, step, half);
    double best_cost = outlook_cost(&dart->outlook, dart->best) - dart->outlook.miss_cost;
    json_t *rows = costs ? json_array() : NULL;
    for (int row = 0, cell = 0; rows && row <= 2 * half; row++) {
        json_t *values = json_array();
        for (int column = 0; column <= 2 * half; column++, cell++) {
            double more = costs[cell] - best_cost;
            double worth = fmax(0, dart->best_worth + (dart->more_is_better ? -more : more));
            answer_append(ask, values, json_real(round(worth * 1e5) / 1e5));
        }
        answer_append(ask, rows, values);
    }
    free(costs);
    return json_pack("{s:f,s:f,s:s,s:o}", "step", step, "reach", half * step, "unit", dart->unit,
                     "values", rows);
}

void answer_extras(asking *ask, const advice_extras *extras, const advised_dart *dart)
{
    const aim_grid *grid = dart->outlook.terms->grid;
    if (extras->details) {
        dart_bed bed = outlook_bed(&dart->outlook, dart->chosen);
        answer_set(ask, "words", json_string(bed_words(bed)));
        answer_set(ask, "where", json_where(grid, dart->chosen, bed));
        answer_set(ask, "alternatives", json_alternatives(ask, dart));
    }
    if (extras->tries) {
        dart_bed bed = rules_count_as(&dart->outlook.terms->rules, extras->tried);
        dart_option option = outlook_going_for(&dart->outlook, dart->best, bed_set_of(bed));
        answer_set(ask, "tried", json_from_option(&option));
    }
    if (extras->map) {
        answer_set(ask, "map", json_map(ask, dart, extras->map_step));
    }
}

static dart_bed bed_advised(const later_advice *later, dart_state state)
{
    if (later->held) {
        return advice_for(later->held->strategy, &later->held->taste, state).bed;
    }
    aim_node aim = visit_table_entry(later->table, state)->aim;
    return outlook_bed_in_state(later->table, state,
                                aim_grid_landing(later->table->terms->grid, aim));
}

static json_t *json_result(asking *ask, const later_advice *later, dart_state state, dart_bed hit,
                           double chance)
{
    dart_result result = state_after(&later->table->terms->rules, state, hit);
    const char *then = result.visit_over ? "visit_over" : "throw";
    if (result.outcome != DART_PLAYS_ON) {
        then = result.outcome == DART_FINISHES ? "finished" : "bust";
    }
    json_t *entry =
        json_pack("{s:s,s:o,s:i,s:s}", "hit", bed_name(hit), "chance", json_from_rounded(chance, 4),
                  "score", result.next.score, "then", then);
    if (result.outcome != DART_FINISHES && (later->held || !result.visit_over)) {
        answer_put(ask, entry, "bed", json_string(bed_name(bed_advised(later, result.next))));
    }
    return entry;
}

/* The bed that the player is going for comes first, however unlikely; then the likeliest. */
static json_t *json_next(asking *ask, const later_advice *later, dart_state state, aim_node chosen)
{
    const visit_terms *terms = later->table->terms;
    bed_floats spare;
    bed_floats chances = *aim_grid_chances(terms->grid, chosen, &spare);
    if (!rules_have_bed(&terms->rules, BED_OUTER_BULL)) {
        chances.of[BED_BULL] += chances.of[BED_OUTER_BULL];
        chances.of[BED_OUTER_BULL] = 0;
    }
    json_t *list = json_array();
    dart_bed hit = bed_advised(later, state);
    for (int i = 0; i < LIKELY_RESULTS && (i == 0 || chances.of[hit] >= likely); i++) {
        answer_append(ask, list, json_result(ask, later, state, hit, chances.of[hit]));
        chances.of[hit] = 0;
        for (int bed = 0; bed < BED_COUNT; bed++) {
            hit = chances.of[bed] > chances.of[hit] ? (dart_bed)bed : hit;
        }
    }
    return list;
}

static void answer_purpose(asking *ask, const dart_rules *rules, dart_state state, dart_bed bed)
{
    dart_result hit = state_after(rules, state, bed);
    const char *purpose = hit.next.score <= chart_highest_finish(rules) ? "setup" : "score";
    if (hit.outcome != DART_PLAYS_ON) {
        purpose = hit.outcome == DART_FINISHES ? "finish" : "bust";
    } else if (!state.opened && hit.next.opened) {
        purpose = "open";
    }
    answer_set(ask, "purpose", json_string(purpose));
    answer_set(ask, "leaves", json_integer(hit.next.score));
}

static void answer_standard(asking *ask, const visit_table *table, dart_state state,
                            const dart_bed *advised, size_t advised_length, bool finishes)
{
    dart_bed route[VISIT_DARTS];
    size_t length = state.opened
                        ? standard_route(&table->terms->rules, state.score, state.darts_left, route)
                        : 0;
    if (length == 0 || (length == advised_length && memcmp(route, advised, length) == 0)) {
        return;
    }
    route_price price = advice_price_route(table, state, route, length);
    answer_set(ask, "standard",
               json_pack("{s:o,s:o,s:o}", "route", json_from_beds(ask, route, length), "cost",
                         json_from_rounded(price.cost, 4), "chance",
                         json_from_rounded(price.chance, 5)));
    if (!finishes) {
        answer_set(ask, "passes_up", json_true());
    }
}

void answer_sequel(asking *ask, const later_advice *later, dart_state state, aim_node chosen)
{
    const dart_rules *rules = &later->table->terms->rules;
    dart_bed route[VISIT_DARTS];
    size_t length = 0;
    dart_result result = {.next = state};
    do {
        route[length] = bed_advised(later, result.next);
        result = state_after(rules, result.next, route[length++]);
    } while (!result.visit_over);
    answer_purpose(ask, rules, state, route[0]);
    answer_set(ask, "route", json_from_beds(ask, route, length));
    answer_standard(ask, later->table, state, route, length, result.outcome == DART_FINISHES);
    answer_set(ask, "next", json_next(ask, later, state, chosen));
}
