#include "request/cards/board/move_json.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* By move_kind. */
static const char *const verbs[] = {"play",  "attack", "power", "use",
                                    "trade", "forge",  "end",   "pick"};

enum { VERB_PICK = MOVE_END + 1 };

static uint32_t verb_of(const field *at)
{
    uint32_t verb = 0;
    while (verb < VERB_PICK && !json_object_get(at->value, verbs[verb])) {
        verb++;
    }
    return verb;
}

bool move_json_check(const field *at)
{
    if (!field_object(at, WORDS("play", "attack", "power", "use", "trade", "forge", "end", "pick",
                                "target", "at", "option", "outcome"))) {
        return false;
    }
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        count += json_object_get(at->value, verbs[i]) != NULL;
    }
    return count == 1 ||
           field_invalid(
               at, "a move has just one of play, attack, power, use, trade, forge, pick and end");
}

static bool read_character(const field *at, const board_state *state, uint8_t *slot)
{
    const char *words = NULL;
    if (!field_string(at, &words) || !words) {
        return !at->value;
    }
    size_t length = strcspn(words, ":");
    uint32_t side = length == strlen("you") ? YOU : ENEMY;
    const char *expected = side == YOU ? "you" : "enemy";
    char *end = NULL;
    unsigned long place = words[length] ? strtoul(words + length + 1, &end, 10) : 0;
    if (length != strlen(expected) || strncasecmp(words, expected, length) != 0 ||
        (end && (*end || place == 0))) {
        return field_invalid(
            at, "must be \"you\", \"enemy\" or a place such as \"enemy:2\", not \"%.40s\"", words);
    }
    if (place > state->sides[side].row_count) {
        return field_invalid(at, "%.40s is empty: that side of the board holds %d", words,
                             state->sides[side].row_count);
    }
    *slot = place > 0 ? state->sides[side].row[place - 1] : (uint8_t)side;
    return true;
}

static bool read_place(const field *at, uint32_t count, const char *what, uint32_t *place)
{
    return field_whole32(at, 1, UINT32_MAX, place) &&
           (*place <= count || field_invalid(at, "is %u, but there are only %u %s",
                                             (unsigned)*place, (unsigned)count, what));
}

/* A place in hand, or the name of the left-most such card. */
static bool read_card_in_hand(const field *at, const board_state *state, uint8_t *slot)
{
    const char *name = json_string_value(at->value);
    uint32_t place = 1;
    if (name && name[strspn(name, "0123456789")] != '\0') {
        while (place <= state->hand_count &&
               strcasecmp(state->entities[state->hand[place - 1]].card->printed->name, name) != 0) {
            place++;
        }
        if (place > state->hand_count) {
            return field_invalid(at, "your hand holds no %.200s", name);
        }
    } else if (!read_place(at, state->hand_count, "cards in hand", &place)) {
        return false;
    }
    *slot = state->hand[place - 1];
    return true;
}

static bool read_actor(const field *at, const board_state *state, board_move *move)
{
    bool wanted = true;
    switch (move->kind) {
    case MOVE_POWER:
    case MOVE_END:
        move->actor = state->sides[YOU].power;
        if (!field_flag(at, &wanted) || !wanted) {
            return wanted ? false : field_invalid(at, "must be true");
        }
        return move->kind == MOVE_END || move->actor != NO_SLOT ||
               field_invalid(at, "you have no hero power");
    case MOVE_ATTACK:
    case MOVE_USE:
        return read_character(at, state, &move->actor) &&
               (state->entities[move->actor].side == YOU ||
                field_invalid(at, "is not on your side"));
    default:
        return read_card_in_hand(at, state, &move->actor);
    }
}

static bool takes_a_place(const board_state *state, board_move move)
{
    uint32_t type =
        move.kind == MOVE_PLAY ? entity_type(&state->entities[move.actor]) : LABEL_COUNT;
    return type == LABEL_MINION || type == LABEL_LOCATION;
}

bool move_json_read(const field *at, const board_game *game, board_state *state, board_move *move)
{
    uint32_t verb = verb_of(at);
    if (verb == VERB_PICK) {
        return field_invalid(at, "there is no Discover to pick from");
    }
    *move = (board_move){.kind = (uint8_t)verb, .actor = NO_SLOT, .target = NO_SLOT};
    uint32_t place = state->sides[YOU].row_count + 1U;
    uint32_t option = 0;
    if (!read_actor(FIELD_KEY(at, verbs[verb]), state, move) ||
        !read_character(FIELD_KEY(at, "target"), state, &move->target) ||
        !read_place(FIELD_KEY(at, "at"), place, "places to put it", &place) ||
        !read_place(FIELD_KEY(at, "option"), CARD_MOST_OPTIONS, "options at most", &option)) {
        return false;
    }
    if (FIELD_KEY(at, "at")->value && !takes_a_place(state, *move)) {
        return field_invalid(FIELD_KEY(at, "at"),
                             "only a minion or a location that is played takes a place");
    }
    if (verb >= MOVE_TRADE && (move->target != NO_SLOT || option > 0)) {
        return field_invalid(at, "\"%s\" takes no target and no option", verbs[verb]);
    }
    move->place = (uint8_t)(takes_a_place(state, *move) ? place - 1 : 0);
    move->option = (uint8_t)option;
    return board_check_move(game, state, *move, at->why) || field_fail(at);
}

static json_t *character_json(const board_state *state, uint32_t slot)
{
    const entity *one = &state->entities[slot];
    const char *side = one->side == YOU ? "you" : "enemy";
    return slot <= ENEMY ? json_string(side) : json_sprintf("%s:%d", side, one->place + 1);
}

json_t *move_json_write(const board_state *state, board_move move)
{
    json_t *actor = json_true();
    if (move.kind == MOVE_ATTACK || move.kind == MOVE_USE) {
        actor = character_json(state, move.actor);
    } else if (move.kind != MOVE_POWER && move.kind != MOVE_END) {
        actor = json_integer(board_place_in_hand(state, move.actor) + 1);
    }
    json_t *object = json_pack("{so}", verbs[move.kind], actor);
    bool failed = move.target != NO_SLOT &&
                  json_object_set_new(object, "target", character_json(state, move.target));
    failed = failed || (takes_a_place(state, move) &&
                        json_object_set_new(object, "at", json_integer(move.place + 1)));
    failed = failed ||
             (move.option > 0 && json_object_set_new(object, "option", json_integer(move.option)));
    if (failed) {
        json_decref(object);
    }
    return failed ? NULL : object;
}

/* Among the branches with this one's name, from 1. Only cards of a hand or a deck can share one. */
static uint32_t rank_among_namesakes(const board_wait *offer, uint32_t branch)
{
    uint32_t rank = 1;
    for (uint32_t i = 0; offer->of_entities && i < branch; i++) {
        rank += printed_same_name(wait_card(offer, i), wait_card(offer, branch));
    }
    return rank;
}

static bool find_pick(const board_wait *offer, const char *name, uint32_t rank, uint32_t *branch)
{
    for (*branch = 0; *branch < offer->count; ++*branch) {
        if (strcasecmp(wait_card(offer, *branch)->name, name) == 0 && --rank == 0) {
            return true;
        }
    }
    return false;
}

bool pick_json_read(const field *at, const board_position *position, const board_wait *offer,
                    uint32_t *branch)
{
    const field *pick = FIELD_KEY(at, "pick");
    const char *typed = "";
    uint32_t rank = 1;
    if (!pick->value) {
        return field_invalid(at, "%s is waiting, so the move must pick a card",
                             offer->kind == WAIT_OFFER ? "a Discover" : "a random card");
    }
    if (!field_string(pick, &typed) ||
        !field_whole32(FIELD_KEY(at, "option"), 1, UINT32_MAX, &rank)) {
        return false;
    }
    if (find_pick(offer, typed, rank, branch)) {
        return true;
    }
    const board_card *card = NULL;
    if (!library_lookup(position->cards, typed, position->preference, &card, at->why)) {
        return field_fail(pick);
    }
    return (card && find_pick(offer, card->printed->name, rank, branch)) ||
           field_invalid(pick, "%.200s is not on offer", typed);
}

json_t *pick_json_write(const board_wait *offer, uint32_t branch)
{
    uint32_t rank = rank_among_namesakes(offer, branch);
    const char *name = wait_card(offer, branch)->name;
    return rank > 1 ? json_pack("{sssi}", "pick", name, "option", (int)rank)
                    : json_pack("{ss}", "pick", name);
}
