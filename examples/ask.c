/* Any question, as JSON: the one given as an argument, or else the ways to finish from 167.
 *
 *     cc ask.c $(pkg-config --cflags --libs outs) */
#include <stdio.h>
#include <string.h>

#include <outs/outs.h>

int main(int argc, char **argv)
{
    const char *request = argc > 1 ? argv[1] : "{\"ask\": \"darts.routes\", \"score\": 167}";
    outs_engine *engine = outs_engine_new();
    if (!engine) {
        return OUTS_FAILED;
    }
    char *answer = NULL;
    outs_status status = outs_ask(engine, request, strlen(request), &answer);
    if (answer) {
        puts(answer);
    }
    outs_free(answer);
    outs_engine_free(engine);
    return (int)status;
}
