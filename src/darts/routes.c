/* Picks the last dart, then the others. A table of what can still be made up keeps the walk out
 * of dead ends, so its time follows the length of the list. */
#include "darts/routes.h"

#include <stdlib.h>

typedef struct route_walk {
    const way_question *asked;
    dart_bed beds[BED_COUNT];
    size_t bed_count;
    size_t last_place; /* in `beds`, of the finishing dart */
    /* [darts * (score + 1) + total]: one more than the latest place in `beds` from which on that
     * many darts can make the total; 0 if none can */
    uint8_t *reach;
    finish_route route;
    route_list *list;
    size_t room;
} route_walk;

static uint8_t *reach_of(const route_walk *walk, size_t darts, size_t total)
{
    return &walk->reach[darts * ((size_t)walk->asked->score + 1) + total];
}

static void fill_reach(route_walk *walk, size_t most_darts)
{
    *reach_of(walk, 0, 0) = BED_COUNT;
    for (size_t darts = 1; darts < most_darts; darts++) {
        for (size_t place = 0; place < walk->bed_count; place++) {
            size_t points = (size_t)bed_points(walk->beds[place]);
            for (size_t total = points; total <= walk->asked->score; total++) {
                if (*reach_of(walk, darts - 1, total - points) > place) {
                    *reach_of(walk, darts, total) = (uint8_t)(place + 1);
                }
            }
        }
    }
}

static bool may_throw(const route_walk *walk, size_t dart, size_t place)
{
    const dart_rules *rules = &walk->asked->rules;
    bool should_be_last = walk->asked->order == ORDER_NONE && place > walk->last_place &&
                          rules_may_finish(rules, walk->beds[place]);
    return !should_be_last && (dart > 0 || rules_may_open(rules, walk->beds[place]));
}

static void throw_from(route_walk *walk, size_t dart, size_t first_place, size_t total)
{
    size_t darts_left = walk->route.length - 1U - dart;
    if (*reach_of(walk, darts_left, total) <= first_place) {
        return;
    }
    if (darts_left == 0) {
        if (walk->list->count < walk->room) {
            walk->list->routes[walk->list->count++] = walk->route;
        }
        return;
    }
    for (size_t place = first_place; place < walk->bed_count; place++) {
        size_t points = (size_t)bed_points(walk->beds[place]);
        if (points <= total && may_throw(walk, dart, place)) {
            walk->route.beds[dart] = walk->beds[place];
            throw_from(walk, dart + 1, walk->asked->order == ORDER_ALL ? 0 : place, total - points);
        }
    }
}

static int by_darts_then_points(const void *first, const void *second)
{
    const finish_route *one = first;
    const finish_route *other = second;
    int difference = one->length - other->length;
    for (size_t i = 0; difference == 0 && i < one->length; i++) {
        difference = bed_points(other->beds[i]) - bed_points(one->beds[i]);
    }
    for (size_t i = 0; difference == 0 && i < one->length; i++) {
        difference = bed_multiplier(other->beds[i]) - bed_multiplier(one->beds[i]);
    }
    return difference;
}

static void walk_routes(route_walk *walk, size_t most_darts)
{
    const way_question *asked = walk->asked;
    walk->bed_count = rules_scoring_beds(&asked->rules, walk->beds);
    fill_reach(walk, most_darts);
    for (size_t length = 1; length <= most_darts; length++) {
        for (walk->last_place = 0; walk->last_place < walk->bed_count; walk->last_place++) {
            dart_bed last = walk->beds[walk->last_place];
            size_t points = (size_t)bed_points(last);
            if (points <= asked->score && rules_may_finish(&asked->rules, last) &&
                may_throw(walk, length - 1, walk->last_place)) {
                walk->route.length = (uint8_t)length;
                walk->route.beds[length - 1] = last;
                throw_from(walk, 0, 0, (size_t)asked->score - points);
            }
        }
    }
    qsort(walk->list->routes, walk->list->count, sizeof(finish_route), by_darts_then_points);
}

static bool refuse_list(const mpz_t count, failure *why)
{
    text digits = {0};
    text_add_integer(&digits, count);
    size_t length = digits.length;
    if (length > 300) {
        text_truncate(&digits, 0);
        text_printf(&digits, "over 10^%zu", length - 1);
    }
    failure_set(why, OUTS_LIMIT, "there are %s routes, more than the limit of %d for a list",
                text_string(&digits), ROUTES_MOST);
    text_clear(&digits);
    return false;
}

/* A score this high has no route that is short enough to list, so it is enough to know whether it
 * has any. That stays the same when treble 20s are taken out, until a few darts are left. */
static bool check_none(way_question asked, const watch *watcher, failure *why)
{
    uint64_t trebles = asked.score / BED_MOST_POINTS - 6;
    if (asked.darts <= trebles) {
        return true;
    }
    asked.score -= trebles * BED_MOST_POINTS;
    asked.darts -= trebles;
    mpz_t count;
    mpz_init(count);
    bool ok = count_ways(&asked, watcher, count, why) &&
              (mpz_sgn(count) == 0 ||
               fail_limit(why, "score: its routes are longer than the limit of %d darts for a list",
                          ROUTE_MOST_DARTS));
    mpz_clear(count);
    return ok;
}

bool list_routes(const way_question *asked, const watch *watcher, route_list *list, failure *why)
{
    *list = (route_list){0};
    if (asked->score > (uint64_t)ROUTE_MOST_DARTS * BED_MOST_POINTS) {
        return check_none(*asked, watcher, why);
    }
    mpz_t count;
    mpz_init(count);
    bool ok = count_ways(asked, watcher, count, why) &&
              (mpz_cmp_ui(count, ROUTES_MOST) <= 0 || refuse_list(count, why));
    route_walk walk = {.asked = asked, .list = list, .room = mpz_get_ui(count)};
    mpz_clear(count);
    if (!ok || walk.room == 0) {
        return ok;
    }
    uint64_t most_darts = asked->darts < asked->score ? asked->darts : asked->score;
    if (most_darts > ROUTE_MOST_DARTS) {
        return fail_limit_key(why, "darts", "the %zu routes are longer than the limit of %d darts",
                              walk.room, ROUTE_MOST_DARTS);
    }
    walk.reach = calloc((size_t)most_darts, (size_t)asked->score + 1);
    list->routes = malloc(walk.room * sizeof *list->routes);
    ok = (walk.reach && list->routes) || fail_memory(why);
    if (ok) {
        walk_routes(&walk, (size_t)most_darts);
    }
    free(walk.reach);
    return ok;
}
