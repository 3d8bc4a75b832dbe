/* A Hearthstone position and a line of moves: as JSON, or as four lines of text that give the hand,
 * the two boards and the moves. It is played, and solved on a small budget. */
#include <stdlib.h>
#include <string.h>

#include "formats/json_text.h"
#include "fuzz.h"

static json_t *next_line(const char **rest, const char *end)
{
    const char *stop = memchr(*rest, '\n', (size_t)(end - *rest));
    json_t *line = json_stringn(*rest, (size_t)((stop ? stop : end) - *rest));
    *rest = stop ? stop + 1 : end;
    return line ? line : json_null();
}

static json_t *request_of_text(const char *rest, const char *end)
{
    json_t *hand = next_line(&rest, end);
    json_t *board = next_line(&rest, end);
    json_t *theirs = next_line(&rest, end);
    return json_pack("{s{soso} s{siso} so}", "you", "hand", hand, "board", board, "enemy", "health",
                     9, "board", theirs, "line", next_line(&rest, end));
}

static void ask(outs_engine *engine, json_t *request, json_t *keys)
{
    char *line =
        json_object_update_new(request, keys) == 0 ? json_dumps(request, JSON_COMPACT) : NULL;
    char *answer = NULL;
    if (line && outs_ask(engine, line, strlen(line), &answer) == OUTS_FAILED) {
        abort();
    }
    outs_free(answer);
    free(line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The engine keeps the cards that it has read, which saves most of the time. */
    static outs_engine *engine;
    engine = engine ? engine : outs_engine_new();
    const char *bytes = (const char *)data;
    failure why;
    json_t *request = size > 0 && bytes[0] == '{' ? json_text_parse(bytes, size, &why)
                                                  : request_of_text(bytes, bytes + size);
    ask(engine, request, json_pack("{ssss}", "ask", "cards.play", "render", "text"));
    json_object_del(request, "line");
    ask(engine, request,
        json_pack("{sssssisfsisi}", "ask", "cards.lethal", "render", "svg", "max_states", 200,
                  "max_seconds", 0.2, "max_megabytes", 8, "threads", 1));
    json_decref(request);
    return 0;
}
