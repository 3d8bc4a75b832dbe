/* Darts rules and beds, from a request's fields. */
#ifndef OUTS_FORMATS_BOARD_JSON_H
#define OUTS_FORMATS_BOARD_JSON_H

#include "darts/game.h"
#include "formats/field.h"

/* For a question's `keys`. */
#define DART_RULE_KEYS "in", "out", "bull", "board"
#define DART_GAME_KEYS DART_RULE_KEYS, "radii"

/* Changes what those keys of `object` give, and leaves the rest of `game` alone. */
bool field_amend_game(const field *object, dart_game *game);

/* Likewise, but what is absent gets its default. */
bool field_dart_game(const field *request, dart_game *game);
bool field_dart_rules(const field *request, dart_rules *rules);

/* Any spelling that bed_parse takes, or a JSON number such as 20. Absent leaves `bed` alone. */
bool field_bed(const field *at, dart_bed *bed);

/* The refusal of a word that is no bed. */
bool fail_bed(failure *why, const char *typed);

#endif
