/* What the search came across that its odds alone don't tell. */
#ifndef OUTS_CARDS_BOARD_PRUNING_FINDINGS_H
#define OUTS_CARDS_BOARD_PRUNING_FINDINGS_H

#include "cards/board/rules.h"

enum { FINDINGS_MOST_CARDS = 32, FINDINGS_RECENT = 15 };

typedef struct found_cards {
    uint32_t count;
    const printed_card *cards[FINDINGS_MOST_CARDS];
} found_cards;

typedef struct board_findings {
    lock guard;
    found_cards unknown;     /* cards whose unmodelled text cut a line short */
    found_cards pool_askers; /* cards whose pool holds some that are not fully modelled */
    found_cards deck_askers; /* cards that Discover among unequal numbers of copies */
} board_findings;

/* One thread's way to add to them. Start it as {.all = ...}. */
typedef struct findings_writer {
    board_findings *all;
    const void
        *noted[FINDINGS_RECENT]; /* cards and pools that are there, so as to spare the lock */
} findings_writer;

void findings_add_unknown(findings_writer *out, const printed_card *card);

/* For a fork whose branches the search makes. */
void findings_add_fork(findings_writer *out, const card_source *source, const board_wait *wait);

#endif
