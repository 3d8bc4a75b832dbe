#include "cards/board/counters.h"

#include <stddef.h>

#define NAME_OF(upper, lower) #lower,

const char *const board_counter_names[] = {BOARD_COUNTERS(NAME_OF) NULL};
const char *const board_rule_names[] = {BOARD_RULES(NAME_OF) NULL};
