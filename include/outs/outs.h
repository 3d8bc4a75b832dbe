/* outs: can I finish from here, and how? Exact card odds, and darts counts and advice.
 *
 * The library never prints, exits or keeps global state. Any call may be made from any thread,
 * and threads may share an engine once it is set up. Text is UTF-8. */
#ifndef OUTS_OUTS_H
#define OUTS_OUTS_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define OUTS_API __attribute__((visibility("default")))
#else
#define OUTS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The values are the command's exit statuses. */
typedef enum outs_status {
    OUTS_OK = 0,
    OUTS_FAILED = 1,  /* memory ran out */
    OUTS_INVALID = 2, /* the input is wrong */
    OUTS_LIMIT = 3    /* too large to start, or stopped early with bounds */
} outs_status;

/* "MAJOR.MINOR.PATCH". */
OUTS_API const char *outs_version(void);

/* Frees text that the library returned. Takes NULL. */
OUTS_API void outs_free(char *returned);

/* What outlives a request: settings, callbacks, the card catalogue, solved darts strategies. */
typedef struct outs_engine outs_engine;

/* NULL if memory ran out. */
OUTS_API outs_engine *outs_engine_new(void);
OUTS_API void outs_engine_free(outs_engine *engine);

/* Answers one JSON request (docs/reference/requests.md). `*answer` becomes one line of JSON, an
 * error object included, for outs_free; it can be NULL only with OUTS_FAILED. */
OUTS_API outs_status outs_ask(outs_engine *engine, const char *request, size_t length,
                              char **answer);

/* Made by the library alone, so that it can gain members at its end. */
typedef struct outs_progress {
    double seconds;  /* since the work began */
    double done;     /* the share of the work that is done, or -1 in a card search */
    uint64_t states; /* a card search: states so far, and the bounds on its odds, rounded */
    double lower;
    double upper;
} outs_progress;

typedef void outs_progress_callback(void *context, const outs_progress *progress);

/* Returns non-zero to stop the work, which then ends with OUTS_LIMIT. */
typedef int outs_cancel_callback(void *context);

/* Set an engine up before threads share it. Long work calls both callbacks several times a
 * second, on the thread that asked. NULL removes one. */
OUTS_API void outs_engine_set_progress(outs_engine *engine, outs_progress_callback *callback,
                                       void *context);
OUTS_API void outs_engine_set_cancel(outs_engine *engine, outs_cancel_callback *callback,
                                     void *context);

/* The threads that one request uses unless it says otherwise. 0, the default, is every core. */
OUTS_API void outs_engine_set_threads(outs_engine *engine, uint32_t threads);

/* Gives the engine the text of a HearthstoneJSON card file, in place of any earlier one. Unless
 * `message` is NULL, `*message` becomes NULL or the reason for a refusal, for outs_free. */
OUTS_API outs_status outs_engine_load_catalog(outs_engine *engine, const char *json, size_t length,
                                              char **message);

/* HDU 5816: the chance to deal `health` or more from a shuffled deck of `draw_cards` cards that
 * draw two and `damage_cards` cards that deal `damages`. `*fraction` becomes the reduced
 * fraction, such as "46/273", for outs_free, or NULL unless the status is OUTS_OK. */
OUTS_API outs_status outs_hdu5816(uint32_t health, uint32_t draw_cards, const uint32_t *damages,
                                  size_t damage_cards, char **fraction);

/* NEFU 696: the multisets of beds that add up to `score` and hold a double, modulo 2011.
 * OUTS_LIMIT above 10^18. */
OUTS_API outs_status outs_nefu696(uint64_t score, uint32_t *ways);

#ifdef __cplusplus
}
#endif

#endif
