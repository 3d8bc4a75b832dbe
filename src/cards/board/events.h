/* Things that happen, and the triggers that wait for them. */
#ifndef OUTS_CARDS_BOARD_EVENTS_H
#define OUTS_CARDS_BOARD_EVENTS_H

#include "cards/board/run.h"

/* At most 64. words/events.c says what each one's subject and other party are. */
typedef enum event_kind {
    EVENT_PLAY,
    EVENT_AFTER_PLAY,
    EVENT_SUMMON,
    EVENT_AFTER_SUMMON,
    EVENT_ATTACK,
    EVENT_AFTER_ATTACK,
    EVENT_DAMAGE,
    EVENT_SURVIVE,
    EVENT_KILL,
    EVENT_OVERKILL,
    EVENT_HONORABLE_KILL,
    EVENT_HEAL,
    EVENT_OVERHEAL,
    EVENT_DEATH,
    EVENT_DRAW,
    EVENT_DISCARD,
    EVENT_ARMOR,
    EVENT_EQUIP,
    EVENT_POWER,
    EVENT_USE,
    EVENT_TURN_END,
    EVENT_TURN_START,
    EVENT_AWAKEN,
    EVENT_SHIELD_LOST,
    EVENT_TRADE,
    EVENT_FORGE,
    EVENT_DISCOVER,
    EVENT_WOULD_TAKE,
    EVENT_GAIN,
    EVENT_HEALING_HARMS,
    EVENT_BOOST,
    EVENT_UNKNOWN
} event_kind;

typedef struct board_event {
    event_kind kind;
    uint32_t subject;
    uint32_t other;
    int32_t amount;
} board_event;

/* Schedules the triggers of `audience` that wait for the event, in order of play. */
void events_announce(board_run *run, board_event event, entity_set audience);

/* The same, at no cost if no card waits for such an event. */
static inline void events_tell(board_run *run, entity_set audience, event_kind kind,
                               uint32_t subject, uint32_t other, int32_t amount)
{
    if ((run->state->events >> kind) & 1) {
        events_announce(run, (board_event){kind, subject, other, amount}, audience);
    }
}

static inline void events_raise(board_run *run, event_kind kind, uint32_t subject, uint32_t other,
                                int32_t amount)
{
    events_tell(run, run->state->listeners, kind, subject, other, amount);
}

/* What the damage comes to with every `boost` that is in force. */
int32_t events_boost(board_run *run, uint32_t victim, uint32_t dealer, int32_t amount);

/* Schedules the Deathrattles of a card, living or dead, for the side that the run acts for. */
void events_trigger_deathrattles(board_run *run, uint32_t slot);

/* Whether the card, or an enchantment on it, has a Deathrattle now. */
bool events_has_deathrattle(const board_state *state, uint32_t slot);

/* The card_whereabouts of an entity's abilities; 0 if none of them can work. */
static inline uint32_t whereabouts_of(const board_state *state, uint32_t slot)
{
    const entity *one = &state->entities[slot];
    if (one->marks & (MARK_SILENCED | MARK_HELD)) {
        return 0;
    }
    const entity *host = one->zone == ATTACHED ? &state->entities[one->host] : one;
    switch (host->zone) {
    case IN_PLAY:
        return WHILE_ANYWHERE | (host->keywords & KEYWORD_DORMANT ? WHILE_DORMANT : WHILE_IN_PLAY);
    case IN_HAND:
        return WHILE_ANYWHERE | WHILE_IN_HAND;
    case IN_DECK:
        return WHILE_ANYWHERE | WHILE_IN_DECK;
    default:
        return WHILE_ANYWHERE;
    }
}

#endif
