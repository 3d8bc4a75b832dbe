/* Plays a scenario's moves, and gives a verdict on its promises. */
#include <gmp.h>
#include <string.h>

#include "support/scenario.h"
#include "support/testing.h"

enum { MOST_OUTCOMES_SHOWN = 4 };

static bool add_moves(const scenario *test, json_t *request, text *complaint)
{
    pieces moves = pieces_of(test->memory, test->moves, ";");
    for (uint32_t i = 0; i < moves.count; i++) {
        json_t *move = scenario_move(test, moves.items[i]);
        if (!move) {
            text_printf(complaint, "\"%s\" is no move", moves.items[i]);
            return false;
        }
        if (i + 1 < moves.count && !json_object_get(move, "outcome")) {
            json_object_set_new(move, "outcome", json_integer(1));
        }
        json_array_append_new(json_object_get(request, "line"), move);
    }
    return true;
}

/* "1/3: hand Wisp" gives the chance of the outcomes that are so, "some:" says that it is not 0, and
 * "never:" that it is. Without any of these, every outcome is so. */
static bool keeps_promise(const scenario *test, const char *promise, const json_t *before,
                          const json_t *outcomes, text *complaint)
{
    size_t length = strspn(promise, "0123456789/");
    char *stated = length > 0 && promise[length] == ':'
                       ? arena_copy_string(test->memory, promise, length)
                       : NULL;
    promise += stated ? length + 1 : 0;
    bool some = take_word(&promise, "some:");
    bool never = take_word(&promise, "never:");
    bool always = !stated && !some && !never;
    mpq_t sum;
    mpq_t chance;
    mpq_init(sum);
    mpq_init(chance);
    text ignored = {0};
    bool kept = true;
    for (size_t i = 0; kept && i < json_array_size(outcomes); i++) {
        const json_t *outcome = json_array_get(outcomes, i);
        if (scenario_holds(test, promise, before, outcome, always, always ? complaint : &ignored)) {
            mpq_set_str(chance, json_string_value(json_object_get(outcome, "chance")), 10);
            mpq_add(sum, sum, chance);
        } else {
            kept = !always;
        }
    }
    if (!always) {
        mpq_set_str(chance, stated ? stated : "0", 10);
        mpq_canonicalize(chance);
        kept = (mpq_equal(sum, chance) != 0) != some;
    }
    if (!always && !kept) {
        char digits[200];
        gmp_snprintf(digits, sizeof digits, "%Qd", sum);
        text_printf(complaint, "\"%s\" has the chance %s", promise, digits);
    }
    text_clear(&ignored);
    mpq_clear(chance);
    mpq_clear(sum);
    return kept;
}

static bool keeps_promises(const scenario *test, const json_t *before, const json_t *outcomes,
                           text *complaint)
{
    pieces promises = pieces_of(test->memory, test->promises, "=>");
    bool kept = true;
    for (uint32_t i = 0; kept && i < promises.count; i++) {
        kept = keeps_promise(test, promises.items[i], before, outcomes, complaint);
    }
    for (size_t i = 0; !kept && i < json_array_size(outcomes) && i < MOST_OUTCOMES_SHOWN; i++) {
        text_printf(complaint, "\n    outcome %zu of %zu, ", i + 1, json_array_size(outcomes));
        scenario_describe(json_array_get(outcomes, i), complaint);
    }
    return kept;
}

scenario_result scenario_run(const scenario *test, text *complaint)
{
    json_t *request = scenario_request(test, complaint);
    json_t *start = request ? test_ask_engine(test->engine, request) : NULL;
    json_t *answer = start && add_moves(test, request, complaint)
                         ? test_ask_engine(test->engine, request)
                         : NULL;
    const json_t *error = json_object_get(answer, "error");
    scenario_result result = SCENARIO_REFUSED;
    if (error) {
        text_add(complaint, json_string_value(json_object_get(error, "message")));
    } else if (answer) {
        for (size_t i = 0; i < json_array_size(json_object_get(answer, "outcomes")); i++) {
            json_object_set(json_array_get(json_object_get(answer, "outcomes"), i), "unmodelled",
                            json_object_get(answer, "unmodelled"));
        }
        const json_t *before = json_array_get(json_object_get(start, "outcomes"), 0);
        result = keeps_promises(test, before, json_object_get(answer, "outcomes"), complaint)
                     ? SCENARIO_KEPT
                     : SCENARIO_BROKEN;
    }
    json_decref(answer);
    json_decref(start);
    json_decref(request);
    return result;
}
