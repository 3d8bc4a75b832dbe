/* A darts player's skill, positions and radii, to and from JSON. Like those of field.h, each reader
 * leaves its result alone if the field is absent. */
#ifndef OUTS_FORMATS_SKILL_JSON_H
#define OUTS_FORMATS_SKILL_JSON_H

#include "darts/skill.h"
#include "formats/field.h"

/* A skill as it is written. An average takes solving to become a scatter: see darts/x01/average.h.
 */
typedef struct stated_skill {
    dart_skill skill; /* unless there is an average */
    skill_figures figures;
} stated_skill;

/* The field is required. */
bool field_skill(const field *at, stated_skill *stated);

/* [x, y]. */
bool field_point(const field *at, board_point *point);

/* Six radii, in rising order. */
bool field_radii(const field *at, board_radii *radii);

/* Each is NULL if memory ran out. field_skill reads the first two back. */
json_t *json_from_scatter(const dart_scatter *scatter);
json_t *json_from_skill(const dart_skill *skill);
json_t *json_from_point(board_point point);
json_t *json_from_radii(const board_radii *radii);

#endif
