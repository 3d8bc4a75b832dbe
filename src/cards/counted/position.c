#include "cards/counted/position.h"

#include <stdlib.h>
#include <string.h>

void position_init(position *turn)
{
    *turn = (position){.health = POSITION_NO_LIMIT,
                       .mana = 10,
                       .hand_limit = POSITION_NO_LIMIT,
                       .board_limit = POSITION_NO_LIMIT,
                       .max_mana = POSITION_NO_LIMIT,
                       .own_health = POSITION_NO_LIMIT};
}

static void clear_counts(count_list *list)
{
    for (uint32_t i = 0; i < list->count; i++) {
        free(list->items[i].name);
    }
    free(list->items);
}

void position_clear(position *turn)
{
    for (uint32_t i = 0; i < turn->card_count; i++) {
        card_clear(&turn->cards[i].rules);
    }
    for (uint32_t i = 0; i < turn->find_count; i++) {
        clear_counts(&turn->finds[i]);
    }
    clear_counts(&turn->counters);
    free(turn->cards);
    free(turn->finds);
    free(turn->top.items);
    free(turn->bottom.items);
    free(turn->board.items);
    free(turn->powers.items);
    free(turn->enemy_minions.items);
    position_init(turn);
}

/* An array's capacity is the power of two at or above its count. */
static void *room_for_one_more(void *items, uint32_t count, size_t item_size)
{
    bool full = (count & (count - 1)) == 0;
    return full ? realloc(items, (count > 0 ? 2 * (size_t)count : 1) * item_size) : items;
}

bool position_add_card(position *turn, card *moved, uint32_t *place, failure *why)
{
    position_card *cards = room_for_one_more(turn->cards, turn->card_count, sizeof *cards);
    if (!cards) {
        card_clear(moved);
        return fail_memory(why);
    }
    turn->cards = cards;
    *place = turn->card_count++;
    cards[*place] = (position_card){.rules = *moved};
    *moved = (card){0};
    return true;
}

uint32_t position_card_named(const position *turn, const char *name)
{
    for (uint32_t place = 0; place < turn->card_count; place++) {
        if (strcmp(turn->cards[place].rules.name, name) == 0) {
            return place;
        }
    }
    return POSITION_NO_CARD;
}

typedef struct name_hunt {
    const position *turn;
    const char *missing;
} name_hunt;

static bool names_no_missing_card(void *context, const effect *visited)
{
    name_hunt *hunt = context;
    if (visited->card_name &&
        position_card_named(hunt->turn, visited->card_name) == POSITION_NO_CARD) {
        hunt->missing = visited->card_name;
    }
    return !hunt->missing;
}

const char *position_missing_card(const position *turn)
{
    name_hunt hunt = {.turn = turn};
    for (uint32_t place = 0; place < turn->card_count && !hunt.missing; place++) {
        card_visit_effects(&turn->cards[place].rules, names_no_missing_card, &hunt);
    }
    return hunt.missing;
}

bool position_list_add(position_list *list, uint32_t item, failure *why)
{
    uint32_t *items = room_for_one_more(list->items, list->count, sizeof *items);
    if (!items) {
        return fail_memory(why);
    }
    list->items = items;
    items[list->count++] = item;
    return true;
}

bool count_list_add(count_list *list, const char *name, int32_t count, failure *why)
{
    named_count *items = room_for_one_more(list->items, list->count, sizeof *items);
    if (!items) {
        return fail_memory(why);
    }
    list->items = items;
    items[list->count] = (named_count){strdup(name), count};
    if (!items[list->count].name) {
        return fail_memory(why);
    }
    list->count++;
    return true;
}

count_list *position_add_find(position *turn, failure *why)
{
    count_list *finds = room_for_one_more(turn->finds, turn->find_count, sizeof *finds);
    if (!finds) {
        (void)fail_memory(why);
        return NULL;
    }
    turn->finds = finds;
    finds[turn->find_count] = (count_list){0};
    return &finds[turn->find_count++];
}
