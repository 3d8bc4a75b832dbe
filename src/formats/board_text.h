/* A row of Hearthstone cards as a player types it:
 * "Chillwind Yeti 4/2, Wisp asleep, 2 Silver Hand Recruit, 3/2 taunt divine shield". */
#ifndef OUTS_FORMATS_BOARD_TEXT_H
#define OUTS_FORMATS_BOARD_TEXT_H

#include "formats/decks/deck_list.h"

enum { NOT_GIVEN = INT32_MIN, BOARD_TEXT_MOST_BYTES = 1 << 16 };

typedef struct typed_card {
    char name[LIST_LONGEST_NAME + 1]; /* empty for a minion with no card */
    uint32_t count;
    int32_t attack; /* each of these three may be NOT_GIVEN */
    int32_t health;
    int32_t cost;
    uint32_t gained; /* keywords */
    uint32_t lost;
    bool asleep;
    bool silenced;
    bool attacked;
} typed_card;

/* Reads the card at the start of `*rest`, and moves past it. At the end its count is 0. */
bool board_text_next(const char **rest, const name_oracle *names, typed_card *card, failure *why);

#endif
