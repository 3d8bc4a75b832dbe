/* Any text as a goal, its first byte as the setting, and a second line as the hand. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "request/request.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const games[] = {"hearthstone", "magic", "yugioh", "magic"};
    static outs_engine *engine;
    engine = engine ? engine : outs_engine_new();
    if (size == 0 || memchr(data, '\0', size)) {
        return 0;
    }
    const char *goal = (const char *)data + 1;
    const char *hand = memrchr(goal, '\n', size - 1);
    size_t length = hand ? (size_t)(hand - goal) : size - 1;
    json_t *request =
        json_pack("{sssssssbsbsissss%}", "ask", "cards.opening", "render",
                  data[0] & 8 ? "svg" : "text", "game", games[data[0] & 3], "second", data[0] & 4,
                  "commander", (data[0] & 3) == 3, "turns", 1 + (data[0] >> 4 & 3), "list",
                  "4 Peek [Draw]\n1 Ebb and Flow [Draw,Land]\n2 No Mercy\n9 Island\n24 blank",
                  "find", goal, length);
    if (!request) {
        return 0;
    }
    if (hand) {
        json_object_set_new(request, "hand", json_stringn(hand + 1, size - length - 2));
    }
    if (data[0] & 128) {
        json_object_set_new(request, "copies", json_string("Peek"));
    }
    failure why;
    json_decref(request_answer(engine, request, &why));
    json_decref(request);
    if (why.status == OUTS_FAILED) {
        abort();
    }
    return 0;
}
