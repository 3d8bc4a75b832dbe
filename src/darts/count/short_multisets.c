/* Multisets with a limit on the darts: a table by darts and total, one bed at a time. */
#include "darts/count/methods.h"

#include <stdlib.h>

#include "core/cells.h"
#include "core/job_size.h"

typedef struct multiset_table {
    size_t darts;
    size_t score;
    size_t limbs;
    mp_limb_t *cells;
    uint32_t beds_taken;
    const watch *watcher;
    double start;
} multiset_table;

static mp_limb_t *table_cell(const multiset_table *table, size_t darts, size_t total)
{
    return table->cells + (darts * (table->score + 1) + total) * table->limbs;
}

/* Fewer darts first, so that a bed may be hit again. */
static bool take_beds(multiset_table *table, const bed_values *beds, failure *why)
{
    for (uint32_t i = beds->count; i-- > 0;) {
        size_t points = beds->points[i];
        if (!watch_step(table->watcher, table->start, table->beds_taken++ / (double)BED_COUNT,
                        why)) {
            return false;
        }
        for (size_t thrown = 0; thrown < table->darts && thrown + points <= table->score;
             thrown++) {
            size_t highest = thrown * BED_MOST_POINTS + points < table->score
                                 ? thrown * BED_MOST_POINTS
                                 : table->score - points;
            cells_add(table_cell(table, thrown + 1, thrown + points),
                      table_cell(table, thrown, thrown), highest - thrown + 1, table->limbs);
        }
    }
    return true;
}

static void add_total(const multiset_table *table, size_t total, mpz_t count)
{
    for (size_t thrown = 0; thrown <= table->darts; thrown++) {
        mpz_t view;
        mpz_add(count, count, cell_view(view, table_cell(table, thrown, total), table->limbs));
    }
}

static bool count_in_table(multiset_table *table, const way_question *asked, mpz_t count,
                           failure *why)
{
    bed_values others = bed_values_where(&asked->rules, asked->rules.out, false);
    bed_values finishes = bed_values_where(&asked->rules, asked->rules.out, true);
    mpz_set_ui(count, 0);
    table->cells[0] = 1;
    if (!take_beds(table, &others, why)) {
        return false;
    }
    if (asked->order == ORDER_NONE) { /* those with no finishing bed are taken away */
        add_total(table, table->score, count);
        mpz_neg(count, count);
    }
    if (!take_beds(table, &finishes, why)) {
        return false;
    }
    if (asked->order == ORDER_NONE) {
        add_total(table, table->score, count);
    }
    for (uint32_t i = 0; asked->order == ORDER_LAST && i < finishes.count; i++) {
        if (finishes.points[i] <= table->score) {
            add_total(table, table->score - finishes.points[i], count);
        }
    }
    return true;
}

bool count_short_multisets(const way_question *asked, const watch *watcher, mpz_t count,
                           failure *why)
{
    static const char advice[] = "leave `darts` out, or lower it";
    double cells = ((double)asked->darts + 1) * ((double)asked->score + 1);
    if (!job_size_check((job_size){0, 8 * cells}, advice, why)) {
        return false;
    }
    multiset_table table = {
        .darts = (size_t)asked->darts - (asked->order == ORDER_LAST),
        .score = (size_t)asked->score,
        .limbs = cell_limbs_for_choices((uint32_t)asked->darts + BED_COUNT - 2, BED_COUNT - 2),
        .watcher = watcher,
        .start = clock_seconds()};
    double words = cells * (double)cell_words(table.limbs);
    if (!job_size_check((job_size){BED_COUNT * words, 8 * words}, advice, why)) {
        return false;
    }
    table.cells = calloc((size_t)cells, table.limbs * sizeof(mp_limb_t));
    bool ok = table.cells ? count_in_table(&table, asked, count, why) : fail_memory(why);
    free(table.cells);
    return ok;
}
