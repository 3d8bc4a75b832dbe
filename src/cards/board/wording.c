#include "cards/board/wording.h"

#include <stdlib.h>
#include <string.h>

#include "cards/board/play.h"

const char *wording_ordinal(uint32_t place)
{
    static const char *const words[] = {"first", "second",  "third",  "fourth", "fifth",
                                        "sixth", "seventh", "eighth", "ninth",  "tenth"};
    return words[place < COUNT_OF(words) ? place : 0];
}

static bool read_alike(const entity *one, const entity *other)
{
    bool nameless = one->card == &plain_minion;
    return printed_same_name(one->card->printed, other->card->printed) &&
           (!nameless || (entity_attack(one) == entity_attack(other) &&
                          entity_health(one) == entity_health(other)));
}

/* Its place among those of the row that read alike, or -1 if it does not matter which is meant. */
static int32_t place_among_namesakes(const board_state *state, const uint8_t *row, uint32_t count,
                                     uint32_t slot)
{
    const entity *one = &state->entities[slot];
    int32_t before = 0;
    bool ambiguous = false;
    bool passed = false;
    for (uint32_t i = 0; i < count; i++) {
        const entity *other = &state->entities[row[i]];
        passed |= row[i] == slot;
        if (row[i] != slot && read_alike(one, other)) {
            before += !passed;
            ambiguous |= one->zone == IN_PLAY || entity_cost(one) != entity_cost(other) ||
                         one->attack != other->attack;
        }
    }
    return ambiguous && passed ? before : -1;
}

void wording_add_entity(text *out, const board_state *state, uint32_t slot, bool own_side)
{
    const entity *one = &state->entities[slot];
    const board_side *side = &state->sides[one->side];
    if (slot <= ENEMY) {
        text_add(out, slot == YOU ? "your hero" : "the enemy hero");
        return;
    }
    int32_t place = one->zone == IN_HAND
                        ? place_among_namesakes(state, state->hand, state->hand_count, slot)
                        : place_among_namesakes(state, side->row, side->row_count, slot);
    bool nameless = one->card == &plain_minion;
    if (one->side == YOU && !own_side) {
        text_add(out, "your ");
    } else if (place >= 0 || nameless) {
        text_add(out, "the ");
    }
    if (place >= 0) {
        text_printf(out, "%s ", wording_ordinal((uint32_t)place));
    }
    if (nameless) {
        text_printf(out, "%d/%d", (int)entity_attack(one), (int)entity_health(one));
    } else {
        text_add(out, one->card->printed->name);
    }
}

/* What the move does to its target, or else to the enemy hero, before chance has any say. */
static int32_t sure_damage(text *out, const board_game *game, const board_state *state,
                           board_move move)
{
    board_state *after = malloc(sizeof *after);
    board_wait *wait = malloc(sizeof *wait);
    uint32_t victim = move.target != NO_SLOT ? move.target : ENEMY;
    int32_t dealt = 0;
    if (after && wait) {
        board_state_copy(after, state);
        board_start_move(after, move);
        board_advance(game, after, wait);
        dealt = after->entities[victim].damage - state->entities[victim].damage;
        dealt += victim <= ENEMY ? state->sides[victim].armor - after->sides[victim].armor : 0;
    }
    out->failed |= !after || !wait;
    free(after);
    free(wait);
    return dealt;
}

static void add_place(text *out, const board_state *state, board_move move)
{
    const board_side *you = &state->sides[YOU];
    uint32_t type = entity_type(&state->entities[move.actor]);
    if (move.kind == MOVE_PLAY && (type == LABEL_MINION || type == LABEL_LOCATION) &&
        move.place < you->row_count) {
        text_add(out, play_magnetic_host(state, move.actor, move.place) != NO_SLOT
                          ? ", joining it to "
                          : ", placing it left of ");
        wording_add_entity(out, state, you->row[move.place], true);
    }
}

static void add_use(text *out, const board_game *game, const board_state *state, board_move move)
{
    uint32_t type = entity_type(&state->entities[move.actor]);
    bool aimed = move.target != NO_SLOT;
    int32_t dealt = sure_damage(out, game, state, move);
    bool is_verb = aimed && dealt > 0 && move.option == 0 &&
                   (type == LABEL_SPELL || type == LABEL_POWER) &&
                   place_among_namesakes(state, state->hand, state->hand_count, move.actor) < 0;
    text_add(out, is_verb ? "" : move.kind == MOVE_PLAY ? "Play " : "Use ");
    wording_add_entity(out, state, move.actor, true);
    if (move.option > 0) {
        text_printf(out, " (%s option)", wording_ordinal(move.option - 1U));
    }
    if (aimed) {
        text_add(out, is_verb ? " " : " on ");
        wording_add_entity(out, state, move.target, false);
    }
    if (dealt > 0) {
        text_printf(out, " (%d)", (int)dealt);
    }
    add_place(out, state, move);
}

/* A player adds up what the enemy hero takes, and a trigger may make that more than the Attack. */
static void add_attack(text *out, const board_game *game, const board_state *state, board_move move)
{
    int32_t dealt = move.target == ENEMY ? sure_damage(out, game, state, move) : 0;
    text_add(out, "Attack ");
    wording_add_entity(out, state, move.target, false);
    text_add(out, " with ");
    wording_add_entity(out, state, move.actor, true);
    text_printf(out, " (%d)", (int)(dealt > 0 ? dealt : board_attack_of(state, move.actor)));
}

void wording_add_move(text *out, const board_game *game, const board_state *state, board_move move)
{
    switch (move.kind) {
    case MOVE_END:
        text_add(out, "End the turn");
        break;
    case MOVE_TRADE:
    case MOVE_FORGE:
        text_add(out, move.kind == MOVE_TRADE ? "Trade " : "Forge ");
        wording_add_entity(out, state, move.actor, true);
        break;
    case MOVE_ATTACK:
        add_attack(out, game, state, move);
        break;
    default:
        add_use(out, game, state, move);
    }
}

static bool is_in_play(const board_state *state, const board_wait *wait, uint32_t branch)
{
    uint32_t slot = wait->of_entities ? wait->slots[branch] : NO_SLOT;
    return slot != NO_SLOT && state->entities[slot].zone == IN_PLAY;
}

const printed_card *wording_card_of_branch(const board_state *state, const board_wait *wait,
                                           uint32_t branch)
{
    return is_in_play(state, wait, branch) ? NULL : wait_card(wait, branch);
}

void wording_add_branch(text *out, const board_state *state, const board_wait *wait,
                        uint32_t branch)
{
    const printed_card *card = wait_card(wait, branch);
    bool in_play = is_in_play(state, wait, branch);
    const char *asker = wait->asker ? wait->asker->name : "Chance";
    if (wait->words.tell) {
        text_printf(out, "%s ", asker);
        wait->words.tell(out, &wait->words, branch);
        return;
    }
    if (wait->kind == WAIT_OFFER) {
        text_add(out, "Take ");
    } else if (card && strncmp(wait->action->name, "draw", strlen("draw")) == 0) {
        text_add(out, "You draw ");
    } else if (card && strcmp(wait->action->name, "discard") == 0) {
        text_add(out, "You discard ");
    } else {
        text_printf(out, "%s %s ", asker, in_play ? "hits" : card ? "finds" : "rolls");
    }
    if (in_play) {
        wording_add_entity(out, state, wait->slots[branch], false);
    } else if (card) {
        text_add(out, card->name);
    } else {
        text_printf(out, "%d", (int)(wait->first_number + (int32_t)branch));
    }
}
