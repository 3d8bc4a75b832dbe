/* The request call: text in, text out. */
#ifndef OUTS_REQUEST_ASK_H
#define OUTS_REQUEST_ASK_H

#include "core/text.h"

/* outs_ask, adding the answer to `out`. A `line` above 0 is named if the JSON can't be read. */
outs_status ask_text(outs_engine *engine, const char *bytes, size_t length, uint64_t line,
                     text *out);

#endif
