/* What darts.count and darts.routes both take. */
#ifndef OUTS_FORMATS_WAYS_JSON_H
#define OUTS_FORMATS_WAYS_JSON_H

#include "darts/count.h"
#include "formats/board_json.h"

#define WAY_KEYS "score", "darts", "order", DART_RULE_KEYS

/* `asked` comes with the defaults for `darts` and `order`. */
bool field_way_question(const field *request, way_question *asked);

#endif
