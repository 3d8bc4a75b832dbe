/* The `throws` and `scores` of a request. */
#ifndef OUTS_FORMATS_PRACTICE_JSON_H
#define OUTS_FORMATS_PRACTICE_JSON_H

#include "darts/fit/practice.h"
#include "formats/field.h"

/* A bed that can be aimed at. Absent leaves `target` alone. */
bool field_target(const field *at, dart_bed *target);

/* `target` serves those that name none; it is BED_MISS if the request gave none. */
bool field_throws(const field *at, dart_bed target, practice *session);
bool field_scores(const field *at, dart_bed target, practice *session);

#endif
