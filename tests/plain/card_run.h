/* What the two halves of the plain rules share: one move as it runs. */
#ifndef OUTS_TESTS_CARD_RUN_H
#define OUTS_TESTS_CARD_RUN_H

#include "plain/card_rules.h"

typedef struct plain_run {
    plain_table *table;
    plain_state *now;
    const plain_script *script;
    int picks_used;
    plain_options *options;
    bool stopped; /* the script ran out */
    bool outcast;
} plain_run;

void plain_insert(plain_list *list, int place, int item);
int plain_remove(plain_list *list, int place);

bool plain_matches(const plain_run *run, int card_place, const char *tag);
int plain_hand_size(const plain_run *run, const char *tag);
int plain_deck_size(const plain_run *run, const char *tag);

int *plain_counter(plain_run *run, const char *name);
int plain_read(plain_run *run, const char *name);

void plain_leave_hand(plain_run *run, int card_place);
void plain_draw(plain_run *run);

/* `source` is the type of the card whose `do` this is, or CARD_UNTYPED. */
void plain_effects(plain_run *run, const effect_list *list, card_type source);

#endif
