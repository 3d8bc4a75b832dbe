/* Counts the subsets of some cards by size, by extra draws and by damage.
 *
 * Each (size, extra) has a row of packed cells, one for each sum of damage. A row holds only the
 * sums that are reachable and still undecided: a subset that reaches `health` goes to the row's
 * `reached` cell, and one that can no longer reach `least_health` is dropped. Taking the cards
 * in rising order of damage keeps that window narrow. */
#ifndef OUTS_CARDS_COUNTED_NO_CHOICE_SUBSET_TABLE_H
#define OUTS_CARDS_COUNTED_NO_CHOICE_SUBSET_TABLE_H

#include "core/cells.h"
#include "core/job_size.h"
#include "core/watch.h"

typedef struct subset_card {
    uint32_t extra; /* the cards that it draws after the one that replaces it */
    uint32_t damage;
} subset_card;

typedef struct subset_row {
    uint32_t low; /* the sums held are low .. high - 1 */
    uint32_t high;
    uint32_t base; /* the sum in the first cell */
    uint32_t capacity;
    uint32_t offset; /* in cells, of `reached`, which the others follow */
    bool used;
} subset_row;

/* Set the members down to `least_health`, and the rest to 0. */
typedef struct subset_table {
    const subset_card *cards; /* in rising order of damage, each below `health` */
    uint32_t card_count;
    uint32_t most_size; /* at most `card_count` */
    uint32_t most_extra;
    uint32_t health;
    uint32_t least_health;

    job_size size;
    size_t limbs;
    subset_row *rows;
    mp_limb_t *cells;
} subset_table;

/* Finds `size` without counting anything. False if memory ran out. */
bool subset_table_plan(subset_table *table, failure *why);

/* Counts, after a plan whose size was accepted. */
bool subset_table_fill(subset_table *table, const watch *watcher, failure *why);

void subset_table_clear(subset_table *table);

static inline subset_row *subset_table_row(const subset_table *table, uint32_t size, uint32_t extra)
{
    return &table->rows[(size_t)size * (table->most_extra + 1) + extra];
}

static inline mp_limb_t *subset_table_cell(const subset_table *table, const subset_row *row,
                                           uint32_t sum)
{
    return table->cells + ((size_t)row->offset + 1 + (sum - row->base)) * table->limbs;
}

/* Turns each count of "this sum" into one of "this sum or more", for subset_table_reaching. */
void subset_table_accumulate(subset_table *table);

/* The subsets of a size, with no extra draws, that deal `health` or more, for a health from
 * `least_health` to the table's own. */
mpz_srcptr subset_table_reaching(const subset_table *table, uint32_t size, uint32_t health,
                                 mpz_t view);

#endif
