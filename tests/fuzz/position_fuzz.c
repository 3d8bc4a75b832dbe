/* A card position as JSON, solved on a small budget. Bounds that cross are a fault too. */
#include <gmp.h>
#include <stdlib.h>
#include <string.h>

#include "formats/json_text.h"
#include "fuzz.h"

static void check_bounds(const char *answer_text)
{
    json_t *answer = json_loads(answer_text, 0, NULL);
    const char *lower = json_string_value(json_object_get(answer, "lower"));
    const char *upper = json_string_value(json_object_get(answer, "upper"));
    mpq_t low, high;
    mpq_inits(low, high, NULL);
    if (!answer || (lower && (mpq_set_str(low, lower, 10) || mpq_set_str(high, upper, 10) ||
                              mpq_cmp(low, high) > 0))) {
        abort();
    }
    mpq_clears(low, high, NULL);
    json_decref(answer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    failure why;
    json_t *request = json_text_parse((const char *)data, size, &why);
    json_t *budget = json_pack("{sssisfsi}", "ask", "cards.odds", "max_states", 300, "max_seconds",
                               0.2, "max_megabytes", 8);
    char *line =
        json_object_update(request, budget) == 0 ? json_dumps(request, JSON_COMPACT) : NULL;
    if (line) {
        outs_engine *engine = outs_engine_new();
        char *answer = NULL;
        outs_ask(engine, line, strlen(line), &answer);
        check_bounds(answer);
        outs_free(answer);
        outs_engine_free(engine);
    }
    free(line);
    json_decref(budget);
    json_decref(request);
    return 0;
}
