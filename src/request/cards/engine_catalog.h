/* The cards that an engine keeps. Each is made on first use; NULL if memory ran out. */
#ifndef OUTS_REQUEST_CARDS_ENGINE_CATALOG_H
#define OUTS_REQUEST_CARDS_ENGINE_CATALOG_H

#include "catalog/library.h"
#include "request/engine.h"

struct catalog *engine_catalog(outs_engine *engine);
const card_library *engine_library(outs_engine *engine);

#endif
