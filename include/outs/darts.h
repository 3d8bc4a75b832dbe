/* A darts player's best play from every state of a leg: solve once, then look up from any thread.
 */
#ifndef OUTS_DARTS_H
#define OUTS_DARTS_H

#include <outs/outs.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct outs_darts_strategy outs_darts_strategy;

/* `settings` is a JSON object with a `skill`, and optionally `objective`, `in`, `out`, `bull`,
 * `board` and `radii`, as darts.aim takes them (docs/reference/darts.md). The strategy holds every
 * score up to `highest_score`, which may be as high as 3001. It uses the engine's callbacks while
 * it is solved, and may then outlive it.
 *
 * `*strategy` becomes NULL unless the status is OUTS_OK. Unless `message` is NULL, `*message`
 * becomes NULL or the reason for a refusal, for outs_free. */
OUTS_API outs_status outs_darts_solve(outs_engine *engine, const char *settings, size_t length,
                                      uint32_t highest_score, outs_darts_strategy **strategy,
                                      char **message);

/* Takes NULL. */
OUTS_API void outs_darts_free(outs_darts_strategy *strategy);

typedef struct outs_darts_state {
    uint32_t score;
    uint32_t darts_left;  /* 1 to 3 */
    uint32_t visit_start; /* the score that a bust restores; 0 stands for `score` */
    uint32_t unopened;    /* non-zero until a dart has met the `in` rule */
} outs_darts_state;

typedef struct outs_darts_advice {
    double x; /* the aim, in mm from the centre, to the right and up */
    double y;
    double expected;    /* visits, this one included, or darts from now */
    double finish;      /* the chance to finish in this visit */
    const char *bed;    /* what the aim stands for: "T20", "DB", "MISS"; never to be freed */
    const char *target; /* the same, unless the player's bias carries the dart to another bed */
} outs_darts_advice;

/* OUTS_INVALID for a state that no darts lead to, and OUTS_LIMIT for one above the strategy's
 * highest score; either leaves `*advice` alone. Takes no lock and allocates nothing. */
OUTS_API outs_status outs_darts_look_up(const outs_darts_strategy *strategy,
                                        const outs_darts_state *state, outs_darts_advice *advice);

#ifdef __cplusplus
}
#endif

#endif
