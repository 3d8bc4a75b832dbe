/* The chance that a turn with no choices runs out of draws, short of the health, while cards are
 * left in the deck.
 *
 * Such a run holds some cards that draw ("drawers"), with `extra` draws beyond one each, and
 * exactly `draws` + `extra` cards that don't ("stoppers"). So the two sorts are counted apart and
 * then paired. */
#ifndef OUTS_CARDS_COUNTED_NO_CHOICE_LOSING_RUNS_H
#define OUTS_CARDS_COUNTED_NO_CHOICE_LOSING_RUNS_H

#include "cards/counted/no_choice.h"
#include "cards/counted/no_choice/subset_table.h"

/* A card that could be in no losing run is in neither list, but counts in `deck_size`. */
typedef struct sorted_deck {
    subset_card *drawers; /* both in rising order of damage */
    subset_card *stoppers;
    uint32_t drawer_count;
    uint32_t stopper_count;
    uint32_t deck_size;
    uint32_t draws; /* from 1 to `stopper_count` */
} sorted_deck;

/* Sets `chances[i]` to the chance against health `least_health` + i, up to `health`. */
bool losing_runs_chances(const sorted_deck *deck, uint32_t least_health, uint32_t health,
                         mpq_t *chances, const watch *watcher, no_choice_budget *budget,
                         failure *why);

#endif
