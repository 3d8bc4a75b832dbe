#include "cards/board/entity.h"

_Static_assert(sizeof(entity) == ENTITY_KEY_BYTES + 4, "an entity has no padding");

/* A tribe is a minion's and a school a spell's, so either also tells the type. */
static bool label_implies(uint32_t known, uint32_t label)
{
    return known == label ||
           (label == LABEL_MINION && known >= LABEL_FIRST_TRIBE && known <= LABEL_LAST_TRIBE) ||
           (label == LABEL_SPELL && known >= LABEL_FIRST_SCHOOL && known <= LABEL_LAST_SCHOOL);
}

bool entity_has_label(const entity *one, uint32_t label)
{
    return one->label ? label_implies(one->label - 1U, label)
                      : printed_has(one->card->printed, label);
}

entity entity_of_card(const board_card *card, uint32_t side)
{
    return (entity){.card = card,
                    .keywords = card->keywords,
                    .attack = card->printed->attack,
                    .max_health = card->printed->health,
                    .base_attack = card->printed->attack,
                    .base_health = card->printed->health,
                    .cost = card->printed->cost,
                    .spell_damage = card->spell_damage,
                    .zone = SET_ASIDE,
                    .side = (uint8_t)side,
                    .copies = 1,
                    .host = NO_SLOT};
}

void entity_forgive_damage(entity *one, int32_t old_max_health)
{
    int32_t lost = old_max_health - entity_max_health(one);
    if (lost > 0) {
        one->damage = (int16_t)(one->damage > lost ? one->damage - lost : 0);
    }
}
