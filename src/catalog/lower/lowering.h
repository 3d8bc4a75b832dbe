/* What the parts of the lowering share. Each `lower_` function returns the effects that a node
 * comes to, and notes in `findings` what it left out or could not follow. */
#ifndef OUTS_CATALOG_LOWER_LOWERING_H
#define OUTS_CATALOG_LOWER_LOWERING_H

#include "catalog/lower/effects.h"
#include "catalog/lower/groups.h"
#include "catalog/lower/lower.h"

enum {
    EVERY_MINION = 100, /* as a count of enemy minions that may have died */
    MOST_REPEATS = 10,
    UNBOUNDED = CARD_MOST_NUMBER
};

/* An amount that the position may not tell exactly. */
typedef struct range {
    int32_t least;
    int32_t most;
} range;

/* What has been learnt beside the effects. A trial saves it by value, and puts it back. */
typedef struct findings {
    phrase_list left_out;
    const char *obstacle; /* the first thing that can't be followed, or NULL */
    backlash suffered;    /* what the actions may do to the player, modelled or not */
    bool harms_own;
    bool may_deal; /* something that was left out may damage the enemy hero */
    bool hides_spell_damage;
    bool toughens_enemies;
    bool deck_spoiled; /* the deck now holds cards that the model doesn't know of */
    bool deaths_resolved;
    bool repeats_itself;
    bool expires;
    bool grows; /* its own Attack rises as it is played */
    bool copies_itself;
} findings;

/* What the words that point back stand for. */
typedef struct bindings {
    group target;
    group it;
    group source;
    group them;
    range that;
} bindings;

/* What a card does besides its effects when played. */
typedef struct card_parts {
    effect_list aura;
    effect_list before_text;  /* its own trigger on being played */
    effect_list after_attack; /* a weapon's own trigger */
    price_cut cuts[CARD_MOST_CUTS];
    uint32_t cut_count;
    const char *needs;
    uint32_t keywords;
    int32_t overload;
    const board_card *becomes; /* a card that it may turn into while it is held */
    bool is_secret;
    bool weapon_deathrattle;
    bool acts_when_discarded;
} card_parts;

typedef struct lowering {
    effect_maker *make;
    const card_to_lower *card;
    const card_finder *finder;
    card_parts parts;
    card_verdict verdict;
    findings found;
    bindings bound;
    uint32_t depth;   /* of tokens within tokens */
    bool is_token;    /* it comes into play without being played */
    bool in_trigger;  /* no trigger can be put in force from here */
    bool on_hero;     /* the abilities are an enchantment of the player's hero */
    bool for_enemy;   /* the opponent does the action */
    bool out_of_play; /* the abilities work in the hand or the deck */
} lowering;

static inline bool card_is(const lowering *in, card_label type)
{
    return in->card->printed->type == type;
}

/* A list of one is written as its item. NULL past the end. */
static inline const ability_node *list_item(const ability_node *list, uint32_t place)
{
    return list && node_is(list, "all") ? node_part(list, place) : place == 0 ? list : NULL;
}

/* findings.c. These return no effects, for the caller to pass on. */
effect_list leave_out(lowering *in, const char *words);
effect_list cannot_follow(lowering *in, const char *words);

/* For an `unknown`, or for a word that has no row. */
effect_list not_understood(lowering *in, const ability_node *node);

/* A word that the grammar could not read may be a slip in a user's text, so it is reported there
 * wherever it stands. A bare `unknown` stands for words that were read, and that no tree can say.
 */
bool is_slip(const lowering *in, const ability_node *node);

/* Reports the first slip at any depth, if there is one. */
bool report_slip(lowering *in, const ability_node *node);

/* Whether the name of the node's word is among the space-separated `names`. */
bool word_is_among(const ability_node *node, const char *names);

/* The first node, at any depth, whose word is among `names`; NULL if there is none. */
const ability_node *find_word_among(const ability_node *node, const char *names);

/* An action that is lowered only to see what it would do. */
typedef struct trial {
    effect_list effects;
    findings found;
} trial;

/* `try_action` leaves the findings as they were; `accept_trial` adds the trial's to them. */
trial try_action(lowering *in, const ability_node *action);
effect_list accept_trial(lowering *in, const trial *tried);
bool trial_is_idle(const trial *tried);
bool trial_may_hurt(const trial *tried);

/* amounts.c */
range measure(lowering *in, const ability_node *amount);

/* An optional count, which is 1 if it is absent and never negative. */
range measure_times(lowering *in, const ability_node *amount);

/* A counter of the model that an amount can be read from. */
typedef struct tally {
    const char *counter; /* NULL if the position can't tell */
    const char *doubt;   /* a counter that, above 0, means the truth may be less */
    bool may_be_more;
    bool only_any; /* it tells none from some, and no more */
} tally;

tally tally_of_amount(lowering *in, const ability_node *amount);
tally tally_of_group(lowering *in, const group *counted);

/* conditions.c */

/* It holds if the tally is at least `at_least`, or if not, when `negated`. */
typedef struct counter_test {
    tally read;
    int32_t at_least;
    bool negated;
    enum { MAY_HOLD, ALWAYS_HOLDS, NEVER_HOLDS } known;
} counter_test;

/* For `and` and `or`, the test has no counter. */
counter_test test_of(lowering *in, const ability_node *condition);
effect_list lower_test(lowering *in, counter_test test, effect_list then, effect_list otherwise);
effect_list lower_condition(lowering *in, const ability_node *condition, effect_list then,
                            effect_list otherwise);

/* Where the position can't tell which happens. */
effect_list lower_either(lowering *in, effect_list one, effect_list other, const char *words);

/* actions.c, and a file for each family of actions. */
typedef effect_list node_lowering(lowering *in, const ability_node *node);

/* A table ends with {0}. A row with no function gives `words` as the reason why it can't be
 * followed. */
typedef struct lowering_row {
    const char *names;
    node_lowering *lower;
    const char *words;
} lowering_row;

const lowering_row *row_for(const lowering_row *rows, const ability_node *node);

extern const lowering_row harm_rows[], gift_rows[], deck_rows[], new_card_rows[], summon_rows[],
    resource_rows[], enemy_rows[];

/* NULL is nothing. */
effect_list lower_action(lowering *in, const ability_node *action);
effect_list lower_for(lowering *in, group it, const ability_node *action);

/* `once`, as often as `times` says. */
effect_list lower_times(lowering *in, range times, effect_list once);

/* harm.c */
effect_list harm_minions(lowering *in, const group *harmed, bool kills);

/* new_cards.c: `effects` if the group has a member, which is all that they need. */
effect_list lower_if_any(lowering *in, const group *needed, effect_list effects);

/* The name under which a position would hold the `card`. */
const char *name_of_card(lowering *in, const ability_node *named);

/* The player picks one of the named spells that are the parts of `spells`, and it is cast. */
effect_list lower_choice_of_spells(lowering *in, const ability_node *spells);

/* gifts.c: what a modifier comes to. */
typedef struct boon {
    range attack;
    range health;
    range cost;
    range spell_damage;
    int32_t floor; /* of a discount */
    int32_t least_cost;
    range new_attack; /* each of these three counts only with its flag */
    range new_health;
    range new_cost;
    bool sets_attack;
    bool sets_health;
    bool sets_cost;
    uint32_t keywords;
    uint32_t lost;
} boon;

boon boon_of(lowering *in, const ability_node *modifier);
bool boon_weakens(const boon *given);
bool boon_toughens(const boon *given);
bool boon_changes_price(const boon *given);
effect_list give_boon(lowering *in, const group *takers, const boon *given);

/* Takes out of `given` the Spell Damage that the player is sure to get. */
effect_list take_spell_damage(lowering *in, const group *takers, boon *given);

/* prices.c */
effect_list lower_discount(lowering *in, const group *cards, const boon *given, bool once);

/* False, with nothing done, unless the ability is about the card's own price. */
bool lower_own_price(lowering *in, const ability_node *condition, const ability_node *ability);

/* aims.c: one way to play a card, from the `target`, `needs`, `play` and `battlecry` among
 * `abilities`; and a Choose One. */
effect_list lower_play(lowering *in, const ability_node *abilities);
effect_list lower_options(lowering *in, const ability_node *choice);

/* triggers.c and abilities.c. Effects that last go to `parts.aura` for a minion. */
extern const lowering_row trigger_rows[];
effect_list lower_abilities(lowering *in, const ability_node *abilities);
effect_list put_in_force(lowering *in, effect_list lasting);

/* game_start.c */
effect_list lower_start_of_game(lowering *in, const ability_node *node);

/* lower.c: a card that another one puts into play. */
typedef struct lowered_token {
    effect_list effects;
    card_parts parts;
    card_verdict verdict;
    findings found;
} lowered_token;

lowered_token lower_token(lowering *in, const card_to_lower *token);

/* The triggers of a weapon that has just been equipped. */
effect_list lower_weapon_text(lowering *in, const card_parts *weapon);

#endif
