#include "cards/board/run.h"

static int16_t moved(board_run *run, int32_t now, int32_t old_printed, int32_t new_printed)
{
    return board_stat(run->state, now - old_printed + new_printed);
}

static void upgrade(board_run *run, const operands *given)
{
    uint32_t model = set_first(given->sets[0]);
    entity *one = run_entity(run, run->frame.self);
    if (model == NO_SLOT || one->zone != IN_HAND) {
        return;
    }
    const board_card *old = one->card;
    const board_card *card = run_entity(run, model)->card;
    one->attack = moved(run, one->attack, old->printed->attack, card->printed->attack);
    one->max_health = moved(run, one->max_health, old->printed->health, card->printed->health);
    one->cost = moved(run, one->cost, old->printed->cost, card->printed->cost);
    one->base_attack = card->printed->attack;
    one->base_health = card->printed->health;
    one->keywords = (one->keywords & ~old->keywords) | card->keywords;
    one->spell_damage = (uint8_t)(one->spell_damage - old->spell_damage + card->spell_damage);
    one->card = card;
    board_index(run->state, run->frame.self);
    run->changed = true;
}

const ability_word action_upgrade = {
    .name = "upgrade",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "This card, in hand, becomes the card A, and keeps its enchantments.",
    .act = upgrade,
};
