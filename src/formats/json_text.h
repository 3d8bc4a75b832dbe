/* JSON as users save it. */
#ifndef OUTS_FORMATS_JSON_TEXT_H
#define OUTS_FORMATS_JSON_TEXT_H

#include <jansson.h>

#include "core/failure.h"

/* Any JSON value, after an optional byte-order mark. A key given twice is refused, since one of
 * its values would be ignored. NULL on failure, with the line and column. */
json_t *json_text_parse(const char *bytes, size_t length, failure *why);

#endif
