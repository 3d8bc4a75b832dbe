#include "render/ways.h"

void ways_count_text(const json_t *answer, text *out)
{
    text_printf(out, "%s\n", json_string_value(json_object_get(answer, "count")));
}

void ways_routes_text(const json_t *answer, text *out)
{
    const json_t *routes = json_object_get(answer, "routes");
    size_t place = 0;
    const json_t *route = NULL;
    json_array_foreach (routes, place, route) {
        for (size_t dart = 0; dart < json_array_size(route); dart++) {
            text_add(out, json_string_value(json_array_get(route, dart)));
            text_add(out, dart + 1 < json_array_size(route) ? " " : "\n");
        }
    }
    if (json_array_size(routes) == 0) {
        text_add(out, "No finish.\n");
    }
}
