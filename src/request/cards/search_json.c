#include "request/cards/search_json.h"

enum { MOST_PLAN_DEPTH = 250 };

bool budget_from_json(asking *ask, search_budget *budget)
{
    const field *request = ask->request;
    uint64_t threads = ask->watcher->threads;
    bool ok =
        field_whole(FIELD_KEY(request, "max_states"), 0, UINT64_MAX, &budget->max_states) &&
        field_number(FIELD_KEY(request, "max_seconds"), 0, 1e19, &budget->max_seconds) &&
        field_whole(FIELD_KEY(request, "max_megabytes"), 1, UINT64_MAX, &budget->max_megabytes) &&
        field_whole(FIELD_KEY(request, "threads"), 0, UINT64_MAX, &threads);
    budget->watcher = *ask->watcher;
    budget->watcher.threads = threads < UINT32_MAX ? (uint32_t)threads : UINT32_MAX;
    return ok;
}

bool plan_limits_from_json(asking *ask, uint32_t *depth, double *least_chance)
{
    return field_whole32(FIELD_KEY(ask->request, "plan_depth"), 0, MOST_PLAN_DEPTH, depth) &&
           field_number(FIELD_KEY(ask->request, "plan_chance"), 0, 1, least_chance);
}

json_t *odds_range_to_json(const odds_range *range, bool exact)
{
    return exact ? json_from_fraction(range->lower)
                 : json_pack("[oo]", json_from_fraction(range->lower),
                             json_from_fraction(range->upper));
}

void answer_curve(asking *ask, const odds_range *by_health, uint32_t count, bool exact)
{
    json_t *curve = json_array();
    for (uint32_t i = 0; i < count; i++) {
        answer_append(ask, curve, odds_range_to_json(&by_health[i], exact));
    }
    answer_set(ask, exact ? "curve" : "curve_bounds", curve);
}

void answer_searched_odds(asking *ask, const odds_range *odds, search_stop stop)
{
    static const char *const stops[] = {
        [SEARCH_OUT_OF_STATES] = "max_states",    [SEARCH_OUT_OF_TIME] = "max_seconds",
        [SEARCH_OUT_OF_MEMORY] = "max_megabytes", [SEARCH_TOO_DEEP] = "depth",
        [SEARCH_CANCELLED] = "cancelled",
    };
    ask->stopped_early = stop != SEARCH_FINISHED;
    if (ask->stopped_early) {
        answer_set(ask, "lower", json_from_fraction(odds->lower));
        answer_set(ask, "upper", json_from_fraction(odds->upper));
        answer_set(ask, "stopped", json_string(stops[stop]));
    } else {
        answer_set(ask, "odds", json_from_fraction(odds->lower));
        answer_set(ask, "probability", json_real(mpq_get_d(odds->lower)));
    }
    answer_set(ask, "exact", json_boolean(!ask->stopped_early));
}
