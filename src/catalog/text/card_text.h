/* From a card's facts and its English text to a card in the effect notation, with a status that
 * says how far the two can be trusted to agree. */
#ifndef OUTS_CATALOG_TEXT_CARD_TEXT_H
#define OUTS_CATALOG_TEXT_CARD_TEXT_H

#include <jansson.h>
#include <stdint.h>

#include "core/failure.h"

/* A longer text is not read, and its card is unmodelled. The game's longest is under 200 bytes. */
enum { CARD_TEXT_MOST_BYTES = 2000 };

/* Words are HearthstoneJSON's ("MINION", "MECHANICAL", "FIRE"), in any letter case. Every pointer
 * but `name` may be NULL. */
typedef struct card_facts {
    const char *name;
    const char *type; /* NULL is a spell; "power" is a hero power */
    const char *text;
    const char *school;
    const json_t *tribes;    /* a list of strings */
    const json_t *mechanics; /* a list of strings */
    int32_t cost;
    int32_t attack;
    int32_t health; /* for a weapon, its durability */
} card_facts;

/* The facts of one HearthstoneJSON record, which must outlive them. */
card_facts card_facts_of_record(const json_t *record);

/* A new object, or NULL if memory ran out:
 *   "card"             cost, type, tags and effects; if unmodelled, the first three alone
 *   "status"           "full", "partial" or "unmodelled"
 *   "left_out"         if partial: the phrases left out, each of which can only help
 *   "not_understood"   if unmodelled: the phrase at which reading stopped
 *   "asks"             counters about the past that it reads, which a position should give
 *   "defines"          {name: card} for cards that the text both defines and gives
 *   "acts_when_drawn"  true if the card does something unasked, from the deck or the hand
 *   "may_hinder"       true if, unmodelled and already on the board, it may lower the odds
 * Keys that would be empty or false are absent. */
json_t *card_text_read(const card_facts *facts);

#endif
