/* What the parts of the grammar share: the place in the text, and the meaning so far.
 *
 * Each `read_` function returns false if what comes next is not its phrase. The rule that they all
 * keep is that a card never does better in the model than it would in the game. */
#ifndef OUTS_CATALOG_TEXT_READER_H
#define OUTS_CATALOG_TEXT_READER_H

#include "catalog/text/phrase.h"

/* As a count of enemy minions that may have died. */
enum { EVERY_MINION = 100 };

typedef enum text_type {
    TEXT_SPELL,
    TEXT_MINION,
    TEXT_WEAPON,
    TEXT_POWER,
    TEXT_HERO,
    TEXT_LOCATION,
    TEXT_UNKNOWN_TYPE
} text_type;

/* What an ability must be aimed at. */
typedef enum aim {
    AIM_NONE,
    AIM_ANY_MINION,
    AIM_OWN_MINION,
    AIM_ENEMY_MINION,
    AIM_ENEMY_ELSE_OWN, /* harm that falls on the player's own minion if there is no other */
    AIM_WEAPON
} aim;

/* What "it" or "them" stands for. */
typedef enum referent {
    IT_UNKNOWN,
    IT_DRAWN_CARD,
    IT_NEW_CARD, /* made at random, so a blank in the model */
    IT_ENEMY_HERO,
    IT_OWN_HERO,
    IT_ENEMY_MINION,
    IT_ENEMY_MINIONS,
    IT_OWN_MINION
} referent;

/* What a stretch of text comes to. */
typedef struct meaning {
    json_t *effects;
    json_t *left_out; /* phrases that can only help */
    json_t *obstacle; /* the first phrase that is understood but can't be followed, or NULL */
    aim aim;
    bool aim_in_doubt; /* it takes a sort of minion, and the position tells no sorts */
} meaning;

typedef enum side { SIDE_BOTH, SIDE_OWN, SIDE_ENEMY } side;
typedef enum reach { REACH_CHOSEN, REACH_RANDOM, REACH_ALL, REACH_SELF, REACH_IT } reach;

typedef struct target {
    side side;
    reach reach;
    int32_t count;
    bool minions;
    bool heroes;
    bool unplayed; /* cards in a hand or a deck */
    bool other;    /* not the card itself */
    bool sort;     /* only some minions qualify */
} target;

/* The last verb, for "Draw another" and "+4 Attack instead". */
typedef enum verb {
    VERB_NONE,
    VERB_DEAL,
    VERB_DRAW,
    VERB_DREDGE,
    VERB_DISCOVER,
    VERB_GIVE,
    VERB_SUMMON
} verb;

typedef struct card_traits {
    bool charge;
    bool windfury;
    bool lifesteal;
    bool elusive;
    bool dormant;
    bool cannot_attack;
    bool grows; /* its own Attack rises as it is played */
    bool copies_itself;
    bool leaves_copy;
    bool harms_own;
    bool weapon_deathrattle;
    bool deck_spoiled; /* the deck holds cards that the model doesn't know of */
} card_traits;

typedef struct reader {
    const card_facts *facts;
    text_type type;
    token_list text;
    cursor words;
    meaning now;
    json_t *card;
    json_t *aura;
    json_t *cheaper;
    json_t *defines;      /* by name, the cards that the text both defines and gives */
    json_t *after_attack; /* a weapon's own trigger */
    card_traits traits;
    int32_t overload;
    referent it;
    verb last_verb;
    target last_target;
    card_kind last_kind;
    size_t last_sentence; /* where its effects start, in its own meaning */
    size_t phrase_start;
    size_t stuck_at; /* the start of the last phrase tried */
    uint32_t depth;
    uint32_t sentences; /* read so far */
    uint32_t clauses;   /* in the last of them */
    bool in_trigger;
    bool in_passing; /* in an ability that is over once the card has been played or has died */
    bool failed;     /* memory ran out */
} reader;

/* reader.c */

bool accept_words(reader *in, const char *pattern);
bool occurs_from(const reader *in, size_t from, const char *pattern);
int32_t number_read(const reader *in, size_t place);

/* json_pack that notes a failure. A NULL among the values is passed on. */
json_t *make(reader *in, const char *format, ...);

/* These take over `value` and `effect`. */
void append(reader *in, json_t *list, json_t *value);
void put(reader *in, json_t *object, const char *key, json_t *value);
void emit(reader *in, json_t *effect);

void emit_amount(reader *in, const char *key, int32_t amount);
void emit_add(reader *in, const char *counter, int32_t amount);

/* Takes over both lists; either may be NULL. */
json_t *make_if(reader *in, const char *counter, int32_t at_least, json_t *then, json_t *otherwise);

/* Takes the effects from `first` on out of the meaning so far. */
json_t *cut_effects(reader *in, size_t first);

/* Ends the model's turn after this card: what would follow is not known. */
json_t *make_stop(reader *in);
json_t *make_stop_if(reader *in, const char *counter, int32_t at_least);

/* Verdicts on the phrase from `phrase_start` to here. Both return true, as it has been read. */
bool leave_out(reader *in);
bool cannot_follow(reader *in);

void leave_out_words(reader *in, const char *words);
void require_aim(reader *in, aim wanted);

/* Starts a meaning of its own for an inner stretch, and returns the outer one... */
meaning begin_meaning(reader *in);

/* ...which this puts back, returning the inner one. */
meaning end_meaning(reader *in, meaning outer);

/* Passes on all of `inner` but its effects, and clears it. */
void absorb_meaning(reader *in, meaning *inner);
void meaning_clear(meaning *gone);
bool meaning_is_empty(const meaning *tested);

/* effects.c: questions about a list of effects. */

/* Whether an effect, at any depth, has one of the space-separated words as its name or counter. */
bool effects_use(const json_t *effects, const char *words);

/* Whether having them could ever be worse than not, apart from killing a target. */
bool effects_may_hurt(const json_t *effects);

/* Whether they are few and shallow enough for a card. */
bool effects_fit(const json_t *effects);

/* Adds to `asks` each counter about the past that `value` reads, which a position should give. */
void list_asked_counters(reader *in, json_t *value, json_t *asks);

/* conditions.c */

/* It holds if `counter` is at least `at_least`, or if not, when `negated`. */
typedef struct condition {
    char counter[80]; /* empty if the position can't tell */
    int32_t at_least;
    bool negated;
    bool may_hold_anyway;
    bool never;        /* in any line that the model plays */
    const char *doubt; /* a counter that, above 0, makes it unknown */
} condition;

bool read_condition(reader *in, condition *test);
bool read_condition_label(reader *in, condition *test);

/* What follows "for each". `counter` is left empty if the position can't tell. */
bool read_tally(reader *in, condition *tally);

/* Takes over both lists, and leaves out what can't be told. */
void emit_conditional(reader *in, const condition *test, json_t *then, json_t *otherwise);

/* targets.c */
bool read_target(reader *in, target *found);
void harm_minions(reader *in, const target *harmed, bool kills);
void aim_kindly(reader *in, const target *helped);

/* The actions, a file for each family. */
bool read_damage(reader *in);
bool read_removal(reader *in);
bool read_healing(reader *in);
bool read_draw(reader *in);
bool read_new_card(reader *in);
bool read_summon(reader *in);
bool read_buff(reader *in);
bool read_equip(reader *in);
bool read_discount(reader *in);
bool read_stock_action(reader *in);

void emit_blanks(reader *in, int32_t count);

/* buffs.c: "+2/+2 and Taunt". */
typedef struct boon {
    int32_t attack;
    bool taunt;
    bool charge;
    bool elusive;
    bool deathrattle;
    bool protects;
    bool helps; /* in some way that is not modelled */
} boon;

bool read_boon(reader *in, boon *given);

/* costs.c: rules that stand while the card is in the hand or in play. */
bool read_own_price(reader *in);
bool read_standing_discount(reader *in);

/* sentences.c */
bool read_actions(reader *in);

/* Sentences up to the next ability, a semicolon or a closing quotation mark. */
bool read_body(reader *in);

/* A body under a condition that has been read; "instead" replaces the effects from `replaced`. */
bool read_conditional(reader *in, const condition *test, size_t replaced, bool whole_body);

/* Reads an ability in quotation marks, only to see that it is understood. */
bool read_quoted_ability(reader *in);

/* triggers.c */
bool read_trigger(reader *in);
bool read_labels(reader *in);
bool comes_ability(const reader *in);

/* statics.c */
bool read_keyword(reader *in);
bool read_static(reader *in);
bool comes_keyword(const reader *in);

/* abilities.c */
bool read_abilities(reader *in);

/* Emits and clears `ability`, a Battlecry or one option of a choice, with a test for its target. */
void emit_aimed(reader *in, meaning *ability, bool is_option);

#endif
