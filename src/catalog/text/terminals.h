/* The categories that are read by code, not by rules: numbers, names, and tests of the card. */
#ifndef OUTS_CATALOG_TEXT_TERMINALS_H
#define OUTS_CATALOG_TEXT_TERMINALS_H

#include "catalog/text/rule_book.h"

/* NULL if that category is no terminal. */
terminal_reader *terminal_named(const char *name, size_t length);

#endif
