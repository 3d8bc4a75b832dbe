/* Asking cards.log about an invented log, and looking into its answer. */
#ifndef OUTS_TESTS_LOG_TESTING_H
#define OUTS_TESTS_LOG_TESTING_H

#include <jansson.h>

#include "support/log_writer.h"

#define TWO_TURNS                                                                                  \
    "game; new 4 - ZONE=DECK CONTROLLER=1; new 5 - ZONE=DECK CONTROLLER=1;"                        \
    "set 2 RESOURCES=1; turn 1 1; show 4 CS2_029 ZONE=HAND ZONE_POSITION=1 COST=4 CARDTYPE=SPELL;" \
    "set 66 DAMAGE=12; turn 2 2;"

/* The caller releases the answers of these two. A script is written out in both forms, which must
 * give the same games. */
json_t *ask_log(const char *log, bool with_moves);
json_t *ask_script(const char *script, bool with_moves);

/* The value at a path such as "games/0/turns"; NULL if there is none. */
json_t *value_at(json_t *value, const char *path);

/* `expected` is JSON as test_json takes it, or "" if there must be no value. */
void assert_at(json_t *answer, const char *path, const char *expected);

void replace_first(text *log, const char *old, const char *new);

#endif
