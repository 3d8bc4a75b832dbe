/* The flags for a darts player, which the commands that need a skill share. */
#ifndef OUTS_CLI_DARTS_SKILL_H
#define OUTS_CLI_DARTS_SKILL_H

#include "command.h"

/* The averages, --doubles, --sigma, --skill and --radii. */
extern const flag darts_skill_flags[];

/* The same for an opponent, each starting with --against-. */
extern const flag darts_opponent_flags[];

/* --radii alone. */
extern const flag darts_radii_flags[];

/* --bull and --board, for the commands that no other rule bears on. */
extern const flag darts_bull_flags[];

/* --objective, --favourite, --max-cost and --best. */
extern const flag darts_advice_flags[];

/* --darts-left, --visit-start and --unopened. */
extern const flag darts_state_flags[];

/* --try-bed, --details, --map, --map-step and --svg. */
extern const flag darts_extra_flags[];

bool darts_skill_given(const invocation *call, const char *prefix);

/* The skill that the flags starting with `prefix` give, over their file. NULL on failure. */
json_t *darts_skill_from_flags(invocation *call, const char *prefix);

/* Each completes the request from its group of flags. */
bool darts_radii_gather(invocation *call);
bool darts_skill_gather(invocation *call); /* the radii too */
bool darts_advice_gather(invocation *call);
bool darts_extras_gather(invocation *call);

/* Reads --unopened, after `prefix`. */
bool darts_opened(invocation *call, const char *prefix, bool *opened);

/* Numbers with commas between them, as a list; NULL if the words are anything else. */
json_t *darts_numbers(const char *words);

#endif
