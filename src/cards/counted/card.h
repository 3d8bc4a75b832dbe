/* A card as plain data. formats/card_json.h reads one; docs/reference/card-rules.md says what it
 * means. */
#ifndef OUTS_CARDS_COUNTED_CARD_H
#define OUTS_CARDS_COUNTED_CARD_H

#include "core/text.h"

enum {
    CARD_MOST_NUMBER = 1000000,
    CARD_MOST_EFFECTS = 1000, /* in one card, inner ones included */
    CARD_MOST_NESTING = 16,
    CARD_MOST_TAGS = 64,
    CARD_MOST_TERM_BYTES = 100, /* of one part of a tag that has several */
    CARD_MOST_CUTS = 8
};

/* CARD_UNTYPED is a blank, or a card of which only the name is known. */
typedef enum card_type { CARD_SPELL, CARD_MINION, CARD_WEAPON, CARD_POWER, CARD_UNTYPED } card_type;

typedef struct effect effect;

typedef struct effect_list {
    effect *items;
    uint32_t count;
} effect_list;

/* Its rule says which of the other members it uses. */
struct effect {
    const struct effect_rule *rule;
    int32_t amount;
    int32_t floor;
    bool once;
    bool after;
    bool weapon;
    bool boosted;
    char *tag; /* NULL matches every card */
    char *counter;
    char *card_name;
    effect_list *branches; /* `then` and `else`, a trigger's `do`, or the options of a choice */
    uint32_t branch_count;
};

/* `amount` off a card's own cost: for each point of `counter`, or once it is `at_least`. */
typedef struct price_cut {
    int32_t amount;
    char *counter;
    bool per_point;
    int32_t at_least;
} price_cut;

/* Owns all that it points to. {0} is an empty card, safe to clear. */
typedef struct card {
    char *name;
    card_type type;
    uint32_t cost;
    char **tags;
    uint32_t tag_count;
    effect_list on_play; /* `do` */
    effect_list aura;
    char *needs;
    price_cut *cuts; /* `cheaper` */
    uint32_t cut_count;
    bool once;
    bool tradeable;
    bool unplayable; /* a blank, or a card that is not modelled */
} card;

/* A card with a name and a type that can't be played. Clear it even after a failure. */
bool card_init_unplayable(card *made, const char *name, card_type type, failure *why);

/* Copies `tag`; one that the card has already is not added again. */
bool card_add_tag(card *tagged, const char *tag, failure *why);

void card_clear(card *gone);

/* "spell", "minion", "weapon" or "power"; NULL for CARD_UNTYPED. */
const char *card_type_name(card_type type);

/* Whether `tag` is NULL, or the card's name, its type or one of its tags; or else, whether the
 * card matches each part of a tag such as "minion&cost>=5&!dragon". */
bool card_matches(const card *tested, const char *tag);

/* What it does, in words: "deal 1, draw 1; once a turn". */
void card_describe(const card *described, text *out);

/* Calls `visit` on each effect of the card, inner ones too, until it returns false. Returns
 * whether it got to the end. */
typedef bool effect_visitor(void *context, const effect *visited);
bool card_visit_effects(const card *visited, effect_visitor *visit, void *context);

#endif
