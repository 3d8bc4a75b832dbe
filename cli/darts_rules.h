/* The flags for the rules of a leg, which the darts commands share. */
#ifndef OUTS_CLI_DARTS_RULES_H
#define OUTS_CLI_DARTS_RULES_H

#include "command.h"

/* --out, --in and --bull. */
extern const flag darts_rule_flags[];

#endif
