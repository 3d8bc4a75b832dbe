/* What the files that read a position share. */
#ifndef OUTS_REQUEST_CARDS_BOARD_READER_H
#define OUTS_REQUEST_CARDS_BOARD_READER_H

#include "formats/board_text.h"
#include "request/cards/board/position.h"

/* The numbers that the game shows, auras included. Each may be NOT_GIVEN. */
typedef struct shown_numbers {
    int32_t attack;
    int32_t health;
    int32_t max_health;
    int32_t cost;
    int32_t order;
    bool keywords_listed;
} shown_numbers;

/* What a card is wanted for. */
typedef enum card_role {
    AS_MINION,
    AS_WEAPON,
    AS_POWER,
    AS_HERO,
    AS_SECRET,
    AS_CARD,
    AS_RECORD,
    AS_ENCHANTMENT
} card_role;

typedef struct position_reader {
    board_position *position;
    board_state *state;
    shown_numbers shown[MOST_ENTITIES];
    entity_set described; /* the entities that have `shown` numbers */
    entity_set listed;    /* the piles of a whole list, which other zones take their cards from */
    const board_card *stand_ins[MOST_ENTITIES];
    uint32_t stand_in_count;
    uint32_t host; /* the entity whose enchantments are being read, or NO_SLOT */
    bool takes_from_list;
    uint32_t deck_format; /* a deck code's, or 0 */
} position_reader;

/* The marks that a card's object gives as true or false. */
typedef struct mark_key {
    const char *key;
    uint32_t mark;
} mark_key;

/* It ends with {0}. */
extern const mark_key mark_keys[];

void reader_warn(position_reader *in, const char *format, ...) PRINTF_LIKE(2, 3);
name_oracle reader_oracle(const position_reader *in);

/* A number from `least` to LARGEST_STAT. */
bool reader_number(const field *at, int32_t least, int32_t *number);
bool reader_stat(const field *at, int32_t least, int16_t *number);
bool reader_keywords(const field *at, uint32_t *keywords);

/* `until_end`, of a card or a side. */
bool reader_brief(const field *at, entity *one);

bool reader_find_card(position_reader *in, const field *at, const char *typed, card_role role,
                      const board_card **card);

/* A new entity of the card, set aside. */
bool reader_add(position_reader *in, const field *at, const board_card *card, uint32_t side,
                uint32_t *slot);

/* Puts a card that has been read where it belongs. */
typedef bool card_placer(position_reader *in, const field *at, uint32_t slot);

/* Reads one card, a list of them, or text, and hands each to `place`. */
bool reader_cards(position_reader *in, const field *at, card_role role, uint32_t side,
                  card_placer *place);

/* The `enchantments` and `holds` of a card or a side. */
bool reader_enchantments(position_reader *in, const field *at, uint32_t host);

/* Makes the entities' own numbers such that, with the auras, they are those shown. */
void reader_settle_numbers(position_reader *in);

/* `class`, and for you the basic power that goes with it. */
bool reader_class(position_reader *in, const field *side_at, uint32_t side);

/* `list` or `deck`, with the class, the power and whatever else the deck decides. */
bool reader_deck(position_reader *in, const field *you);

/* Takes a copy of the card out of a whole list; false if it holds none. */
bool reader_take_from_list(position_reader *in, const board_card *card);

/* `gone`, `top`, `bottom` and `shuffled`. */
bool reader_deck_details(position_reader *in, const field *you);

/* `counters`, `played`, `graveyard`, `history` and `discarded`. */
bool reader_history(position_reader *in, const field *side_at, uint32_t side);

#endif
