/* Tallies of a card's text, by abstract interpretation: each word is read for the most that it may
 * do in any position. An action, a modifier, a keyword or a rule that is not known here
 * MAY_DO_ANYTHING, so new words cost speed and never exactness. Each call adds to `sum`. */
#ifndef OUTS_CARDS_BOARD_BOUND_TALLIES_H
#define OUTS_CARDS_BOARD_BOUND_TALLIES_H

#include "cards/board/bound/range.h"

/* Takes NULL. */
void tally_action(const text_scope *scope, const ability_node *action, tally *sum);

enum {
    TALLY_MOST_DEPTH = 4,
    CLEARING_KEYWORDS =
        KEYWORD_RUSH | KEYWORD_POISONOUS | KEYWORD_CLEAVE | KEYWORD_CANT_ATTACK_HEROES
};

typedef enum modifier_use { MODIFIER_GIVEN, MODIFIER_LENT, MODIFIER_NEXT } modifier_use;

void tally_modifier(const text_scope *scope, const ability_node *modifier, const selection *to,
                    modifier_use use, tally *sum);
void tally_keywords(uint32_t keywords, const selection *to, tally *sum);

/* A trigger on the card itself works anywhere, but most events can befall it only in play. */
uint32_t whereabouts_of_trigger(const card_trigger *trigger);

/* Whether each of its abilities, and each keyword, is one whose workings the tallies follow. */
bool is_understood(const ability_node *tree);

/* Only its Deathrattles. */
void tally_deathrattles(const text_scope *scope, tally *sum);

/* The triggers and auras of the scope's card that work in one of the card_whereabouts `where`. */
void tally_abilities(const text_scope *scope, uint32_t where, tally *sum);

/* What the scope's card does when it is played or used, with the best of its options. */
void tally_effects(const text_scope *scope, tally *sum);

/* The numbers of a minion or a weapon that comes into play. `sum` holds its abilities so far. */
typedef struct body {
    uint32_t type, side;
    int32_t attack, spell_damage;
    uint32_t keywords;
} body;

void tally_body(body arriving, tally *sum);

/* The selected cards, which are in the game already, are played again or summoned. */
void tally_reuse(const selection *cards, yield_part how, int32_t times, tally *sum);

/* The selected cards come into play for `side`, with no Battlecry. */
void tally_arrival(const text_scope *scope, const selection *cards, uint32_t side, tally *sum);

/* The selected cards get the abilities of an enchantment. */
void tally_enchantment(const text_scope *scope, const board_card *enchantment,
                       const selection *hosts, tally *sum);

#endif
