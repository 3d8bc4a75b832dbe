/* Reading a position's two sides, and choosing its pools. */
#include "request/cards/board/reader.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cards/board/zones.h"
#include "request/cards/engine_catalog.h"

#define SIDE_KEYS                                                                                  \
    "health", "max_health", "armor", "board", "weapon", "class", "secrets", "fatigue", "attack",   \
        "attacks", "keywords", "enchantments", "holds", "until_end", "counters", "graveyard",      \
        "hero"

enum { MOST_SETS = 200, CODE_STANDARD = 2, USUAL_MANA = 10 };

void reader_warn(position_reader *in, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    answer_warn(in->position->ask, in->position->warnings, format, values);
    va_end(values);
}

static bool knows(void *context, const char *name)
{
    return library_knows(context, name);
}

name_oracle reader_oracle(const position_reader *in)
{
    return (name_oracle){knows, (void *)in->position->cards};
}

/* A card of a whole list that is in another zone has left the deck. */
static void leave_the_list(position_reader *in, uint32_t slot)
{
    entity *one = &in->state->entities[slot];
    bool from_list = one->side == YOU && !(one->marks & MARK_CREATED) &&
                     in->position->game.starting_deck.count > 0 && in->takes_from_list;
    if (from_list && !reader_take_from_list(in, one->card)) {
        one->marks |= MARK_CREATED;
    }
}

static void enter_play(position_reader *in, uint32_t slot)
{
    leave_the_list(in, slot);
    board_set_zone(in->state, slot, IN_PLAY);
    in->state->entities[slot].marks |= MARK_FROM_PLAY;
}

static bool put_on_board(position_reader *in, const field *at, uint32_t slot)
{
    entity *one = &in->state->entities[slot];
    if (!zones_has_room(in->state, one->side)) {
        return field_invalid(at, "a side has only %d places", BOARD_PLACES);
    }
    leave_the_list(in, slot);
    one->marks |= MARK_FROM_PLAY;
    zones_place(in->state, slot, one->side, BOARD_PLACES);
    return true;
}

static bool put_in_hand(position_reader *in, const field *at, uint32_t slot)
{
    board_state *state = in->state;
    if (state->hand_count == BOARD_HAND_LIMIT) {
        return field_invalid(at, "a hand holds only %d cards", BOARD_HAND_LIMIT);
    }
    leave_the_list(in, slot);
    board_set_zone(state, slot, IN_HAND);
    state->hand[state->hand_count++] = (uint8_t)slot;
    return true;
}

static bool put_weapon(position_reader *in, const field *at, uint32_t slot)
{
    board_side *side = &in->state->sides[in->state->entities[slot].side];
    if (side->weapon != NO_SLOT) {
        return field_invalid(at, "a hero holds only one weapon");
    }
    enter_play(in, slot);
    side->weapon = (uint8_t)slot;
    return true;
}

static bool put_power(position_reader *in, const field *at, uint32_t slot)
{
    board_side *side = &in->state->sides[in->state->entities[slot].side];
    if (side->power != NO_SLOT) {
        return field_invalid(at, "a hero has only one power");
    }
    board_set_zone(in->state, slot, IN_PLAY);
    side->power = (uint8_t)slot;
    return true;
}

static bool put_hero(position_reader *in, const field *at, uint32_t slot)
{
    (void)at;
    uint32_t side = in->state->entities[slot].side;
    in->state->entities[side].card = in->state->entities[slot].card;
    board_index(in->state, side);
    return true;
}

static bool put_secret(position_reader *in, const field *at, uint32_t slot)
{
    const entity *one = &in->state->entities[slot];
    if (!zones_has_secret_room(in->state, one->card, one->side)) {
        return field_invalid(
            at, "a player has at most five Secrets and quests, one quest, and no Secret twice");
    }
    if (one->card == &blank_card) {
        in->state->sides[one->side].hidden_secrets++;
    } else if (zones_stays_in_play(one->card) || one->card->status == BOARD_UNMODELLED ||
               one->card->triggers) {
        enter_play(in, slot);
    } else {
        return field_invalid(at, "%s is no Secret or quest, and does not stay in play",
                             one->card->printed->name);
    }
    return true;
}

static bool read_secrets(position_reader *in, const field *at, uint32_t side)
{
    const char *words = json_string_value(at->value);
    if (!json_is_number(at->value) &&
        !(words && strlen(words) == 1 && strchr("0123456789", words[0]))) {
        return reader_cards(in, at, AS_SECRET, side, put_secret);
    }
    int32_t count = 0;
    bool ok =
        reader_number(at, 0, &count) &&
        (count <= BOARD_SECRET_LIMIT || field_invalid(at, "a player has at most five Secrets"));
    in->state->sides[side].hidden_secrets = (uint8_t)count;
    return ok;
}

bool reader_class(position_reader *in, const field *side_at, uint32_t side)
{
    const field *at = FIELD_KEY(side_at, "class");
    const char *name = NULL;
    if (!field_string(at, &name)) {
        return false;
    }
    const char *classes[LABEL_LAST_CLASS - LABEL_FIRST_CLASS + 2] = {0};
    memcpy(classes, label_names + LABEL_FIRST_CLASS, sizeof classes - sizeof *classes);
    int32_t place = name ? name_place(classes, name, (uint32_t)strlen(name)) : 0;
    if (place < 0) {
        return field_unknown(at, "class", name, classes);
    }
    board_side *own = &in->state->sides[side];
    own->hero_class = (uint8_t)(name ? LABEL_FIRST_CLASS + place : own->hero_class);
    uint32_t power = side == YOU ? library_class_power(in->position->cards, own->hero_class, false)
                                 : CARD_NOT_FOUND;
    if (power == CARD_NOT_FOUND) {
        return true;
    }
    const board_card *card = library_card(in->position->cards, power);
    uint32_t slot = NO_SLOT;
    bool ok = (card || fail_memory(at->why)) && reader_add(in, at, card, side, &slot) &&
              put_power(in, at, slot);
    set_remove(&in->described, slot);
    return ok;
}

/* With no class given, the power tells it. */
static bool read_power(position_reader *in, const field *at)
{
    board_side *you = &in->state->sides[YOU];
    if (at->value && you->power != NO_SLOT) {
        board_set_zone(in->state, you->power, SET_ASIDE);
    }
    if (!reader_cards(in, at, AS_POWER, YOU, put_power)) {
        return false;
    }
    for (uint32_t label = LABEL_NEUTRAL + 1;
         you->power != NO_SLOT && you->hero_class == LABEL_NEUTRAL && label <= LABEL_LAST_CLASS;
         label++) {
        you->hero_class =
            (uint8_t)(entity_has_label(&in->state->entities[you->power], label) ? label
                                                                                : LABEL_NEUTRAL);
    }
    return true;
}

static bool read_hero(position_reader *in, const field *at, uint32_t side)
{
    entity *hero = &in->state->entities[side];
    shown_numbers *shown = &in->shown[side];
    *shown = (shown_numbers){NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, true};
    set_add(&in->described, side);
    uint32_t attacks = 0;
    bool ok = reader_cards(in, FIELD_KEY(at, "hero"), AS_HERO, side, put_hero) &&
              reader_number(FIELD_KEY(at, "health"), 1, &shown->health) &&
              reader_number(FIELD_KEY(at, "max_health"), 1, &shown->max_health) &&
              reader_number(FIELD_KEY(at, "attack"), 0, &shown->attack) &&
              field_whole32(FIELD_KEY(at, "attacks"), 0, UINT8_MAX, &attacks) &&
              reader_keywords(FIELD_KEY(at, "keywords"), &hero->keywords) &&
              reader_brief(FIELD_KEY(at, "until_end"), hero) &&
              reader_stat(FIELD_KEY(at, "armor"), 0, &in->state->sides[side].armor) &&
              reader_stat(FIELD_KEY(at, "fatigue"), 0, &in->state->sides[side].fatigue) &&
              reader_enchantments(in, at, side);
    hero->attacks = (uint8_t)attacks;
    hero->keywords &= ~hero->brief_keywords;
    if (ok && shown->max_health != NOT_GIVEN && shown->health > shown->max_health) {
        return field_invalid(FIELD_KEY(at, "health"), "%d is above the max_health of %d",
                             (int)shown->health, (int)shown->max_health);
    }
    return ok;
}

static bool read_side(position_reader *in, const field *at, uint32_t side)
{
    return read_hero(in, at, side) &&
           reader_cards(in, FIELD_KEY(at, "weapon"), AS_WEAPON, side, put_weapon) &&
           read_secrets(in, FIELD_KEY(at, "secrets"), side) &&
           reader_cards(in, FIELD_KEY(at, "board"), AS_MINION, side, put_on_board);
}

static bool read_mana(const field *at, board_side *you)
{
    you->mana = you->crystals = USUAL_MANA;
    bool ok = reader_stat(FIELD_KEY(at, "mana"), 0, &you->mana) &&
              reader_stat(FIELD_KEY(at, "crystals"), 0, &you->crystals) &&
              reader_stat(FIELD_KEY(at, "overload"), 0, &you->overload) &&
              reader_stat(FIELD_KEY(at, "max_mana"), 0, &you->max_mana);
    if (!FIELD_KEY(at, "max_mana")->value && you->crystals > you->max_mana) {
        you->max_mana = you->crystals;
    }
    return ok;
}

static bool read_you(position_reader *in, const field *at)
{
    if (!field_object(at, WORDS(SIDE_KEYS, "mana", "crystals", "overload", "max_mana", "power",
                                "hand", "deck", "list", "gone", "top", "bottom", "shuffled",
                                "started_with", "played", "history", "discarded"))) {
        return false;
    }
    in->takes_from_list = FIELD_KEY(at, "list")->value != NULL;
    return reader_deck(in, at) && read_mana(at, &in->state->sides[YOU]) &&
           read_power(in, FIELD_KEY(at, "power")) && read_side(in, at, YOU) &&
           reader_cards(in, FIELD_KEY(at, "hand"), AS_CARD, YOU, put_in_hand) &&
           reader_deck_details(in, at) && reader_history(in, at, YOU);
}

static bool read_enemy(position_reader *in, const field *at)
{
    board_side *enemy = &in->state->sides[ENEMY];
    const field *hand_size = FIELD_KEY(at, "hand_size");
    if (!field_object(at, WORDS(SIDE_KEYS, "deck_size", "hand_size", "power")) ||
        !reader_class(in, at, ENEMY) || !read_side(in, at, ENEMY) ||
        !reader_cards(in, FIELD_KEY(at, "power"), AS_POWER, ENEMY, put_power) ||
        !reader_history(in, at, ENEMY) ||
        !reader_stat(FIELD_KEY(at, "deck_size"), 0, &enemy->deck_size) ||
        !reader_stat(hand_size, 0, &enemy->hand_size)) {
        return false;
    }
    return enemy->hand_size <= BOARD_HAND_LIMIT ||
           field_invalid(hand_size, "a hand holds only %d cards", BOARD_HAND_LIMIT);
}

static bool all_in_standard(const position_reader *in)
{
    const board_game *game = &in->position->game;
    bool all = true;
    FOR_EACH_SLOT(slot, in->state->used)
    {
        all = all && library_in_standard(in->position->cards,
                                         in->state->entities[slot].card->whole->printed);
    }
    for (uint32_t i = 0; i < game->starting_deck.count; i++) {
        all = all && library_in_standard(in->position->cards, game->starting_deck.cards[i]);
    }
    return all;
}

static bool read_sets(board_position *position, const field *at)
{
    const char *sets[MOST_SETS];
    bool ok = field_list(at, MOST_SETS);
    size_t count = json_array_size(at->value);
    for (size_t i = 0; ok && i < count; i++) {
        ok = field_string(FIELD_ITEM(at, i), &sets[i]);
    }
    card_list pool = {0};
    ok = ok && (!at->value ||
                library_sets_pool(position->cards, sets, (uint32_t)count, &position->memory, &pool,
                                  at->why) ||
                field_fail(at));
    position->chosen_sets = (card_row){pool.cards, pool.count};
    position->has_sets = at->value != NULL;
    return ok;
}

static bool format_cards(void *context, bool wild, card_row *row)
{
    const board_position *position = context;
    if (position->has_sets && !position->wild && !wild) {
        *row = position->chosen_sets;
        return true;
    }
    card_list pool = library_format_pool(position->cards, position->wild || wild);
    *row = (card_row){pool.cards, pool.count};
    return pool.cards != NULL;
}

static bool is_standard(void *context, const printed_card *card)
{
    return library_in_standard(((const board_position *)context)->cards, card);
}

static void warn_of_unknown_ids(position_reader *in)
{
    text ids = {0};
    text words = {0};
    for (uint32_t i = 0; i < in->stand_in_count; i++) {
        text_printf(&ids, "%s%s", i > 0 ? ", " : "", in->stand_ins[i]->printed->id);
    }
    if (ids.length > 0) {
        library_write_unknown_ids(in->position->cards, text_string(&ids), &words);
        answer_append(in->position->ask, in->position->warnings, json_from_text(&words));
    }
    text_clear(&ids);
}

static bool read_position(position_reader *in, const field *request)
{
    board_position *position = in->position;
    int format = -1;
    if (!field_choice(FIELD_KEY(request, "format"), WORDS("standard", "wild"), &format) ||
        !read_sets(position, FIELD_KEY(request, "sets")) ||
        !read_you(in, FIELD_KEY(request, "you")) || !read_enemy(in, FIELD_KEY(request, "enemy"))) {
        return false;
    }
    reader_settle_numbers(in);
    board_tidy(in->state);
    if (format >= 0 || position->has_sets) {
        position->wild = format == 1;
    } else {
        position->wild =
            in->deck_format > 0 ? in->deck_format != CODE_STANDARD : !all_in_standard(in);
    }
    warn_of_unknown_ids(in);
    return in->state->result == RESULT_OPEN ||
           field_limit(request, "a number of the position passes %d with its auras", LARGEST_STAT);
}

bool board_position_read(board_position *position, asking *ask, const field *request)
{
    *position = (board_position){.ask = ask,
                                 .cards = engine_library(ask->engine),
                                 .state = malloc(sizeof(board_state)),
                                 .warnings = json_array()};
    pool_cache_init(&position->pools);
    position_reader *in = calloc(1, sizeof *in);
    bool ok = in && position->cards && position->state && position->warnings;
    if (ok) {
        position->game = (board_game){.source = *library_source(position->cards),
                                      .formats = {position, format_cards, is_standard},
                                      .pools = &position->pools};
        board_state_init(position->state);
        in->position = position;
        in->state = position->state;
        in->host = NO_SLOT;
    }
    ok = ok ? read_position(in, request) : fail_memory(request->why);
    free(in);
    return ok;
}

void board_position_clear(board_position *position)
{
    free(position->state);
    json_decref(position->warnings);
    pool_cache_clear(&position->pools);
    arena_clear(&position->memory);
}

void board_note_name(const printed_card *card, json_t *names)
{
    for (size_t i = 0; i < json_array_size(names); i++) {
        if (strcmp(json_string_value(json_array_get(names, i)), card->name) == 0) {
            return;
        }
    }
    json_array_append_new(names, json_string(card->name));
}

void board_note_status(const board_card *card, json_t *unmodelled, json_t *partial)
{
    if (card->status != BOARD_FULL) {
        board_note_name(card->printed, card->status == BOARD_PARTIAL ? partial : unmodelled);
    }
}
