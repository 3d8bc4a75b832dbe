/* Solves one player's strategy, then looks up the advice before each dart of a visit from 121.
 *
 *     cc darts.c $(pkg-config --cflags --libs outs) */
#include <stdio.h>
#include <string.h>

#include <outs/darts.h>

int main(void)
{
    const char *settings = "{\"skill\": {\"average\": 60}, \"out\": \"double\"}";
    outs_engine *engine = outs_engine_new();
    if (!engine) {
        return OUTS_FAILED;
    }
    outs_darts_strategy *strategy = NULL;
    char *message = NULL;
    outs_status status =
        outs_darts_solve(engine, settings, strlen(settings), 501, &strategy, &message);
    outs_engine_free(engine);
    if (message) {
        fprintf(stderr, "%s\n", message);
    }
    outs_free(message);

    const uint32_t scores[] = {121, 101, 41};
    for (uint32_t thrown = 0; status == OUTS_OK && thrown < 3; thrown++) {
        outs_darts_state state = {
            .score = scores[thrown], .darts_left = 3 - thrown, .visit_start = scores[0]};
        outs_darts_advice advice;
        status = outs_darts_look_up(strategy, &state, &advice);
        if (status == OUTS_OK) {
            printf("%3u left: %-3s at (%.0f, %.0f) mm, %.2f visits expected\n",
                   (unsigned)state.score, advice.bed, advice.x, advice.y, advice.expected);
        }
    }
    outs_darts_free(strategy);
    return (int)status;
}
