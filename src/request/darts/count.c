/* darts.count: the number of ways to finish. */
#include "formats/ways_json.h"
#include "render/ways.h"
#include "request/question.h"

static bool answer_count(asking *ask)
{
    way_question asked = {.darts = ANY_DARTS, .order = ORDER_NONE};
    if (!field_way_question(ask->request, &asked) ||
        !field_whole(FIELD_KEY(ask->request, "modulus"), 1, UINT64_MAX, &asked.modulus)) {
        return false;
    }
    mpz_t count;
    mpz_init(count);
    bool ok = count_ways(&asked, ask->watcher, count, ask->why);
    if (ok) {
        answer_set(ask, "count", json_from_integer(count));
    }
    mpz_clear(count);
    return ok;
}

const question darts_count_question = {
    .name = "darts.count",
    .keys = WORDS(COMMON_KEYS, WAY_KEYS, "modulus"),
    .answer = answer_count,
    .render = {[RENDER_TEXT] = ways_count_text},
};
