/* Any text as a deck list, and its last line as each thing that a player types. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "request/request.h"

static outs_engine *card_engine(void)
{
    static const char cards[] =
        "[{\"dbfId\":1,\"name\":\"Zap\",\"set\":\"CORE\",\"type\":\"SPELL\"},"
        "{\"dbfId\":2,\"name\":\"Zap\",\"set\":\"OLD\",\"type\":\"SPELL\"},"
        "{\"dbfId\":3,\"name\":\"Zap, the Élan\",\"set\":\"OLD\",\"type\":\"MINION\"}]";
    static outs_engine *engine;
    if (!engine) {
        engine = outs_engine_new();
        outs_engine_load_catalog(engine, cards, strlen(cards), NULL);
    }
    return engine;
}

/* Takes over `request`, which is NULL if the text was not UTF-8. */
static void ask(json_t *request)
{
    if (request) {
        failure why;
        json_decref(request_answer(card_engine(), request, &why));
        json_decref(request);
        if (why.status == OUTS_FAILED) {
            abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const typed_keys[] = {"hand", "top",      "powers",       "find",
                                             "tags", "counters", "enemy_minions"};
    const char *list = (const char *)data;
    ask(json_pack("{ssssss%}", "ask", "cards.deck", "render", "text", "list", list, size));
    const char *line_break = size > 0 ? memrchr(list, '\n', size) : NULL;
    if (line_break && !memchr(list, '\0', size)) {
        size_t length = (size_t)(line_break - list);
        json_t *request =
            json_pack("{sssssisissss%}", "ask", "cards.odds", "render", "svg", "max_states", 20,
                      "threads", 1, "find", "Zap", "list", list, length);
        json_object_set_new(request, typed_keys[size % COUNT_OF(typed_keys)],
                            json_stringn(line_break + 1, size - length - 1));
        ask(request);
    }
    return 0;
}
