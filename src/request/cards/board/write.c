/* A state as a position. Every card has all the numbers that the game shows; the rarer keys appear
 * only where they say something. */
#include "request/cards/board/reader.h"

#include <string.h>

typedef struct writer {
    const board_position *position;
    const board_state *state;
    asking *ask;
    uint8_t order[MOST_ENTITIES]; /* of play, from 1 */
} writer;

json_t *board_card_key(const board_position *position, const board_card *card)
{
    card_preference wanted = position->preference;
    uint32_t type = card->printed->type;
    wanted.types = type < LABEL_POWER ? TYPES_IN_HAND : 1U << (type % 32);
    text key = {0};
    library_write_key(position->cards, card, wanted, &key);
    return json_from_text(&key);
}

static void put_number(const writer *to, json_t *object, const char *key, int32_t number)
{
    answer_put(to->ask, object, key, json_integer(number));
}

static void put_unless_zero(const writer *to, json_t *object, const char *key, int32_t number)
{
    if (number != 0) {
        put_number(to, object, key, number);
    }
}

static void put_unless_empty(const writer *to, json_t *object, const char *key, json_t *value)
{
    if (value && json_array_size(value) + json_object_size(value) == 0) {
        json_decref(value);
    } else {
        answer_put(to->ask, object, key, value);
    }
}

/* The notation's "divine_shield" is a position's "divine shield". */
static json_t *spaced(const char *name)
{
    text words = {0};
    for (; *name; name++) {
        text_add_bytes(&words, *name == '_' ? " " : name, 1);
    }
    return json_from_text(&words);
}

static json_t *keyword_list(const writer *to, uint32_t keywords)
{
    json_t *list = json_array();
    for (uint32_t bit = 0; bit < KEYWORD_COUNT; bit++) {
        if ((keywords >> bit) & 1) {
            answer_append(to->ask, list, spaced(keyword_names[bit]));
        }
    }
    return list;
}

static json_t *card_object(const writer *to, uint32_t slot);

static json_t *card_list_of(const writer *to, entity_set cards)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(to->state, cards, slots);
    json_t *list = json_array();
    for (uint32_t i = 0; i < count; i++) {
        answer_append(to->ask, list, card_object(to, slots[i]));
    }
    return list;
}

static void put_attached(const writer *to, json_t *object, uint32_t host)
{
    entity_set attached = board_enchantments_on(to->state, host);
    entity_set held = {{0}};
    FOR_EACH_SLOT(slot, attached)
    {
        set_put(&held, slot, to->state->entities[slot].marks & MARK_HELD);
    }
    put_unless_empty(to, object, "enchantments", card_list_of(to, set_without(attached, held)));
    put_unless_empty(to, object, "holds", card_list_of(to, held));
}

static void put_numbers(const writer *to, json_t *object, const entity *one)
{
    uint32_t type = entity_type(one);
    if (one->zone != IN_PLAY || type == LABEL_POWER) {
        put_number(to, object, "cost", entity_cost(one));
    }
    if (type == LABEL_MINION || type == LABEL_WEAPON || type == LABEL_LOCATION) {
        bool wielded = type == LABEL_WEAPON && one->zone == IN_PLAY;
        put_number(to, object, "attack", entity_attack(one));
        put_number(to, object, wielded ? "durability" : "health", entity_health(one));
        if (one->zone == IN_PLAY) {
            put_number(to, object, "max_health", entity_max_health(one));
        }
    }
    answer_put(to->ask, object, "keywords", keyword_list(to, entity_keywords(one)));
    if (one->zone == IN_PLAY && (type == LABEL_MINION || type == LABEL_POWER)) {
        put_number(to, object, type == LABEL_POWER ? "uses" : "attacks", one->attacks);
    }
    json_t *brief = json_object();
    put_unless_zero(to, brief, "attack", one->brief_attack);
    put_unless_zero(to, brief, "cost", one->brief_cost);
    put_unless_empty(to, brief, "keywords", keyword_list(to, one->brief_keywords));
    put_unless_empty(to, object, "until_end", brief);
    uint32_t lost = one->marks & MARK_SILENCED ? 0 : one->card->keywords & ~entity_keywords(one);
    put_unless_empty(
        to, object, "without",
        keyword_list(to, lost & ~(uint32_t)(KEYWORDS_ALWAYS_LISTED | KEYWORD_DORMANT)));
    put_unless_zero(to, object, "spare_discount", one->cost < 0 ? -one->cost : 0);
    if (one->spell_damage != (one->marks & MARK_SILENCED ? 0 : one->card->spell_damage)) {
        put_number(to, object, "spell_damage", one->spell_damage);
    }
    if (one->card == &plain_minion &&
        (one->base_attack != one->attack || one->base_health != one->max_health)) {
        answer_put(to->ask, object, "base",
                   json_pack("{sisi}", "attack", one->base_attack, "health", one->base_health));
    }
}

static void put_memories(const writer *to, json_t *object, const entity *one)
{
    bool in_row = one->zone == IN_PLAY &&
                  (entity_type(one) == LABEL_MINION || entity_type(one) == LABEL_LOCATION);
    for (const mark_key *known = mark_keys; known->key; known++) {
        if ((one->marks & known->mark) || (in_row && known->mark == MARK_ASLEEP)) {
            answer_put(to->ask, object, known->key, json_boolean(one->marks & known->mark));
        }
    }
    put_unless_zero(to, object, "memory", one->memory);
    put_unless_zero(to, object, "progress", one->progress);
    put_unless_zero(to, object, "dormant_turns", one->dormant_turns);
    put_unless_zero(to, object, "count", one->copies > 1 ? one->copies : 0);
    json_t *used = json_array();
    for (uint32_t option = 1; option <= CARD_MOST_OPTIONS; option++) {
        if ((one->used_options >> option) & 1) {
            answer_append(to->ask, used, json_integer(option));
        }
    }
    put_unless_empty(to, object, "options_used", used);
    if (one->label) {
        answer_put(to->ask, object, "label", json_string(label_names[one->label - 1]));
    }
}

static json_t *card_object(const writer *to, uint32_t slot)
{
    const entity *one = &to->state->entities[slot];
    const board_card *card = one->card;
    json_t *object = json_object();
    if (card != &plain_minion && card != &plain_weapon && card != &plain_location) {
        answer_put(to->ask, object, "card", board_card_key(to->position, card));
        answer_put(to->ask, object, "name", json_string(card->printed->name));
    }
    if (!entity_in_history(one) && one->zone != ATTACHED) {
        if (entity_type(one) <= LABEL_LAST_TYPE) {
            answer_put(to->ask, object, "type", json_string(label_names[entity_type(one)]));
        }
        put_numbers(to, object, one);
    }
    put_memories(to, object, one);
    put_unless_zero(to, object, "order", to->order[slot]);
    put_attached(to, object, slot);
    return object;
}

static json_t *known_cards(const writer *to, int32_t sign)
{
    json_t *list = json_array();
    entity_set left = to->state->zones[IN_DECK];
    for (uint32_t next = 0; next != NO_SLOT;) {
        next = NO_SLOT;
        FOR_EACH_SLOT(slot, left)
        {
            int32_t depth = to->state->entities[slot].depth;
            next = sign * depth > 0 && (next == NO_SLOT || depth > to->state->entities[next].depth)
                       ? slot
                       : next;
        }
        if (next != NO_SLOT) {
            answer_append(to->ask, list, card_object(to, next));
            set_remove(&left, next);
        }
    }
    return list;
}

static bool is_as_printed(const board_state *state, uint32_t slot)
{
    const entity *pile = &state->entities[slot];
    entity printed = entity_of_card(pile->card, YOU);
    printed.zone = IN_DECK;
    printed.copies = pile->copies;
    printed.keywords |= pile->keywords & (pile->card->unknown ? KEYWORD_UNPLAYABLE : 0);
    return memcmp(&printed, pile, ENTITY_KEY_BYTES) == 0 &&
           set_is_empty(board_enchantments_on(state, slot));
}

static void put_deck(const writer *to, json_t *you)
{
    json_t *counts = json_object();
    entity_set changed = {{0}};
    FOR_EACH_SLOT(slot, to->state->zones[IN_DECK])
    {
        const entity *pile = &to->state->entities[slot];
        if (is_as_printed(to->state, slot)) {
            json_t *key = board_card_key(to->position, pile->card);
            const char *name = key ? json_string_value(key) : "";
            to->ask->out_of_memory |= !key;
            put_number(to, counts, name,
                       (int32_t)json_integer_value(json_object_get(counts, name)) + pile->copies);
            json_decref(key);
        } else {
            set_put(&changed, slot, pile->depth == 0 && pile->copies > 0);
        }
    }
    answer_put(to->ask, you, "deck", counts);
    put_unless_empty(to, you, "shuffled", card_list_of(to, changed));
    put_unless_empty(to, you, "top", known_cards(to, 1));
    put_unless_empty(to, you, "bottom", known_cards(to, -1));
    if (to->position->started_with) {
        answer_put(to->ask, you, "started_with", json_incref(to->position->started_with));
    }
}

static void put_your_keys(const writer *to, json_t *you)
{
    const board_state *state = to->state;
    const board_side *side = &state->sides[YOU];
    put_number(to, you, "mana", side->mana);
    put_number(to, you, "crystals", side->crystals);
    put_number(to, you, "overload", side->overload);
    put_unless_zero(to, you, "max_mana", side->max_mana == 10 ? 0 : side->max_mana);
    put_number(to, you, "played", side->counters[COUNTER_PLAYED]);
    answer_put(to->ask, you, "hand", card_list_of(to, state->zones[IN_HAND]));
    put_deck(to, you);
    put_unless_empty(to, you, "history",
                     card_list_of(to, board_side_of(state, YOU, state->zones[IN_PLAYED])));
    put_unless_empty(to, you, "discarded",
                     card_list_of(to, board_side_of(state, YOU, state->zones[IN_DISCARDED])));
}

static json_t *secrets_of(const writer *to, uint32_t side)
{
    json_t *list = card_list_of(to, board_secrets(to->state, side));
    for (uint32_t i = 0; i < to->state->sides[side].hidden_secrets; i++) {
        answer_append(to->ask, list,
                      json_pack("{ssss}", "card", "blank", "name", "an unknown Secret"));
    }
    return list;
}

static void put_hero(const writer *to, json_t *object, uint32_t side)
{
    const entity *hero = &to->state->entities[side];
    const board_side *own = &to->state->sides[side];
    put_number(to, object, "health", entity_health(hero));
    put_number(to, object, "max_health", entity_max_health(hero));
    put_number(to, object, "armor", own->armor);
    put_number(to, object, "attack", entity_attack(hero));
    put_number(to, object, "attacks", hero->attacks);
    answer_put(to->ask, object, "keywords", keyword_list(to, entity_keywords(hero)));
    if (hero->brief_keywords) {
        answer_put(to->ask, object, "until_end",
                   json_pack("{so}", "keywords", keyword_list(to, hero->brief_keywords)));
    }
    put_number(to, object, "fatigue", own->fatigue);
    if (own->hero_class != LABEL_NEUTRAL) {
        answer_put(to->ask, object, "class", spaced(label_names[own->hero_class]));
    }
    if (hero->card != &plain_hero) {
        answer_put(to->ask, object, "hero",
                   json_pack("{so}", "card", board_card_key(to->position, hero->card)));
    }
    if (own->weapon != NO_SLOT) {
        answer_put(to->ask, object, "weapon", card_object(to, own->weapon));
    }
    if (own->power != NO_SLOT || side == YOU) {
        answer_put(to->ask, object, "power",
                   own->power != NO_SLOT ? card_object(to, own->power) : json_null());
    }
    put_attached(to, object, side);
}

static json_t *side_object(const writer *to, uint32_t side)
{
    const board_state *state = to->state;
    const board_side *own = &state->sides[side];
    json_t *object = json_object();
    put_hero(to, object, side);
    json_t *row = json_array();
    for (uint32_t place = 0; place < own->row_count; place++) {
        answer_append(to->ask, row, card_object(to, own->row[place]));
    }
    answer_put(to->ask, object, "board", row);
    put_unless_empty(to, object, "secrets", secrets_of(to, side));
    if (side == YOU) {
        put_your_keys(to, object);
    } else {
        put_number(to, object, "hand_size", own->hand_size);
        if (own->deck_size < BOARD_ENDLESS_DECK) {
            put_number(to, object, "deck_size", own->deck_size);
        }
    }
    json_t *counters = json_object();
    for (uint32_t counter = COUNTER_PLAYED + 1; counter < BOARD_COUNTER_COUNT; counter++) {
        put_unless_zero(to, counters, board_counter_names[counter], own->counters[counter]);
    }
    put_unless_empty(to, object, "counters", counters);
    put_unless_empty(to, object, "graveyard",
                     card_list_of(to, board_side_of(state, side, state->zones[IN_GRAVEYARD])));
    return object;
}

void board_position_write(const board_position *position, const board_state *state, json_t *into)
{
    writer to = {.position = position, .state = state, .ask = position->ask};
    entity_set ordered = set_either(state->zones[IN_PLAY], state->zones[ATTACHED]);
    set_remove(&ordered, YOU);
    set_remove(&ordered, ENEMY);
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = board_in_order(state, ordered, slots);
    for (uint32_t i = 0; i < count; i++) {
        to.order[slots[i]] = (uint8_t)(i + 1);
    }
    answer_put(to.ask, into, "you", side_object(&to, YOU));
    answer_put(to.ask, into, "enemy", side_object(&to, ENEMY));
}
