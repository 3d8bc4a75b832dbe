/* darts.routes: the ways to finish, listed. */
#include <stdlib.h>

#include "darts/routes.h"
#include "formats/ways_json.h"
#include "render/ways.h"
#include "request/question.h"

static void set_routes(asking *ask, const route_list *list)
{
    json_t *names[BED_COUNT]; /* shared, since a long list names each bed thousands of times */
    for (int bed = 0; bed < BED_COUNT; bed++) {
        names[bed] = json_string(bed_name((dart_bed)bed));
    }
    json_t *routes = json_array();
    for (size_t i = 0; i < list->count; i++) {
        json_t *route = json_array();
        for (size_t dart = 0; dart < list->routes[i].length; dart++) {
            answer_append(ask, route, json_incref(names[list->routes[i].beds[dart]]));
        }
        answer_append(ask, routes, route);
    }
    answer_set(ask, "routes", routes);
    for (int bed = 0; bed < BED_COUNT; bed++) {
        json_decref(names[bed]);
    }
}

static bool answer_routes(asking *ask)
{
    way_question asked = {.darts = VISIT_DARTS, .order = ORDER_LAST};
    route_list list = {0};
    bool ok = field_way_question(ask->request, &asked) &&
              list_routes(&asked, ask->watcher, &list, ask->why);
    if (ok) {
        set_routes(ask, &list);
    }
    free(list.routes);
    return ok;
}

const question darts_routes_question = {
    .name = "darts.routes",
    .keys = WORDS(COMMON_KEYS, WAY_KEYS),
    .answer = answer_routes,
    .render = {[RENDER_TEXT] = ways_routes_text},
};
