#ifndef OUTS_CATALOG_TEXT_RESOLVE_RESOLVE_H
#define OUTS_CATALOG_TEXT_RESOLVE_RESOLVE_H

#include "catalog/text/resolve/draft.h"

/* The finished tree for a line of abilities with placeholders. NULL if the draft got stuck. */
ability_node *resolve_line(draft *work, const char *line);

#endif
