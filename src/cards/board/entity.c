#include "cards/board/entity.h"

_Static_assert(sizeof(entity) == ENTITY_KEY_BYTES + 4, "an entity has no padding");

void entity_forgive_damage(entity *one, int32_t old_max_health)
{
    int32_t lost = old_max_health - entity_max_health(one);
    if (lost > 0) {
        one->damage = (int16_t)(one->damage > lost ? one->damage - lost : 0);
    }
}
