/* Asking chance and the player. The answers so far lie in the state, and are read in turn. */
#include "cards/board/run.h"

#include <string.h>

enum { MOST_BRANCHES = UINT16_MAX };

/* Fills `answer`, and returns NULL; or returns the wait that the caller must describe. */
static board_wait *ask(board_run *run, uint32_t count, uint32_t shown, uint32_t *answer)
{
    board_state *state = run->state;
    *answer = 0;
    if (run->waiting || !run->wait) {
        return NULL;
    }
    if (run->answers_used < state->answer_count) {
        *answer = state->answers[run->answers_used++];
        return NULL;
    }
    if (state->answer_count == BOARD_MOST_ANSWERS || count > MOST_BRANCHES) {
        state->result = RESULT_CUT_OFF;
        return NULL;
    }
    board_wait *wait = run->wait;
    run->waiting = true;
    wait->kind = shown > 0 ? WAIT_OFFER : WAIT_CHANCE;
    wait->count = count;
    wait->shown = shown < count ? shown : count;
    wait->even = true;
    wait->action = run->frame.node->word;
    wait->asker = run->frame.node->owner;
    wait->pool = NULL;
    wait->of_entities = false;
    wait->first_number = 0;
    wait->words.tell = NULL;
    return wait;
}

int32_t run_roll(board_run *run, int32_t least, int32_t most)
{
    uint32_t answer = 0;
    board_wait *wait = most > least ? ask(run, (uint32_t)(most - least) + 1, 0, &answer) : NULL;
    if (wait) {
        wait->first_number = least;
    }
    return least + (int32_t)answer;
}

uint32_t run_roll_told(board_run *run, uint32_t count, roll_words words)
{
    uint32_t answer = 0;
    board_wait *wait = count > 1 ? ask(run, count, 0, &answer) : NULL;
    if (wait) {
        wait->words = words;
    }
    return answer;
}

typedef struct lots {
    uint32_t count;
    uint8_t slots[MOST_ENTITIES];
    uint16_t weights[MOST_ENTITIES];
} lots;

static uint32_t ask_among(board_run *run, const lots *among, uint32_t shown)
{
    if (among->count == 0) {
        return NO_SLOT;
    }
    uint32_t answer = 0;
    board_wait *wait =
        among->count > 1 || shown > 0 ? ask(run, among->count, shown, &answer) : NULL;
    for (uint32_t i = 0; wait && i < among->count; i++) {
        uint32_t slot = among->slots[i];
        wait->of_entities = true;
        wait->even = wait->even && among->weights[i] == 1;
        wait->weights[i] = among->weights[i];
        wait->slots[i] = set_has(&run->made, slot) ? NO_SLOT : (uint8_t)slot;
        wait->cards[i] = run_entity(run, slot)->card->printed;
    }
    return among->slots[answer];
}

uint32_t run_draw_lot(board_run *run, entity_set among)
{
    lots all;
    all.count = 0;
    FOR_EACH_SLOT(slot, among)
    {
        all.slots[all.count] = (uint8_t)slot;
        all.weights[all.count] = run_entity(run, slot)->copies;
        all.count += run_entity(run, slot)->copies > 0;
    }
    return ask_among(run, &all, 0);
}

static bool same_name(const entity *one, const entity *other)
{
    return printed_same_name(one->card->printed, other->card->printed);
}

/* A Discover shows different names, while a free choice tells apart any two cards that differ. */
static bool offered_as_one(const entity *one, const entity *other, bool discovers)
{
    return discovers ? same_name(one, other)
                     : memcmp(one, other, ENTITY_KEY_BYTES) == 0 && one->zone != IN_PLAY &&
                           one->zone != IN_HAND;
}

uint32_t run_offer(board_run *run, entity_set among, uint32_t shown)
{
    bool discovers = shown < MOST_ENTITIES;
    lots names;
    names.count = 0;
    FOR_EACH_SLOT(slot, among)
    {
        const entity *one = run_entity(run, slot);
        uint32_t place = 0;
        while (place < names.count &&
               !offered_as_one(one, run_entity(run, names.slots[place]), discovers)) {
            place++;
        }
        bool weighed = one->zone == IN_DECK && !run->game->discovers_evenly;
        if (place < names.count) {
            names.weights[place] += weighed ? one->copies : 0;
        } else if (one->copies > 0) {
            names.slots[place] = (uint8_t)slot;
            names.weights[names.count++] = weighed ? one->copies : 1;
        }
    }
    uint32_t chosen = ask_among(run, &names, shown);
    if (chosen == NO_SLOT || !discovers || run_entity(run, chosen)->zone != IN_DECK) {
        return chosen;
    }
    FOR_EACH_SLOT(slot, among)
    {
        set_put(&among, slot, same_name(run_entity(run, slot), run_entity(run, chosen)));
    }
    return run_draw_lot(run, among);
}

uint32_t run_from_pool(board_run *run, card_row pool, uint32_t shown)
{
    if (pool.count == 0) {
        return NO_SLOT;
    }
    uint32_t answer = 0;
    board_wait *wait = ask(run, pool.count, shown, &answer);
    if (wait) {
        wait->pool = pool.cards;
    }
    if (run->waiting) {
        return NO_SLOT;
    }
    return answer < pool.count ? run_make_index(run, pool.cards[answer]->index)
                               : run_make(run, &blank_card);
}
