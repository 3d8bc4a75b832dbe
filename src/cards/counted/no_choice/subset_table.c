/* Planning and filling are one walk over the rows: the plan makes it without cells, to learn how
 * wide each row gets and what the additions will cost. */
#include "cards/counted/no_choice/subset_table.h"

#include <stdlib.h>
#include <string.h>

/* What it costs to visit a row and to add one cell alone, in steps. The first is set high, so
 * that planning a job that is too large ends within a moment. */
enum { ROW_STEPS = 400, LONE_CELL_STEPS = 8 };

typedef struct extra_range {
    uint32_t first;
    uint32_t end;
} extra_range;

typedef struct walk {
    subset_table *table;
    int64_t *strongest;  /* [n]: the damage of the n strongest cards */
    extra_range *extras; /* [size]: where the used rows lie */
    double steps;
} walk;

static int64_t least(int64_t first, int64_t second)
{
    return first < second ? first : second;
}

static int64_t most(int64_t first, int64_t second)
{
    return first > second ? first : second;
}

static size_t row_count(const subset_table *table)
{
    return ((size_t)table->most_size + 1) * (table->most_extra + 1);
}

static mp_limb_t *reached_cell(const subset_table *table, const subset_row *row)
{
    return table->cells + (size_t)row->offset * table->limbs;
}

/* Widens a row's window to low .. high - 1, sliding its cells if they would not fit. */
static void widen_window(const subset_table *table, subset_row *row, uint32_t low, uint32_t high)
{
    size_t cell_bytes = table->limbs * sizeof(mp_limb_t);
    if (row->low >= row->high) {
        row->base = row->low = row->high = low;
    }
    low = (uint32_t)least(low, row->low);
    high = (uint32_t)most(high, row->high);
    if (!table->cells) {
        row->capacity = (uint32_t)most(row->capacity, high - low);
    } else {
        if (low < row->base || high - row->base > row->capacity) {
            const mp_limb_t *held = subset_table_cell(table, row, row->low);
            row->base = low;
            memmove(subset_table_cell(table, row, row->low), held,
                    (row->high - row->low) * cell_bytes);
        }
        memset(subset_table_cell(table, row, low), 0, (row->low - low) * cell_bytes);
        memset(subset_table_cell(table, row, row->high), 0, (high - row->high) * cell_bytes);
    }
    row->low = low;
    row->high = high;
}

/* Adds to `target` the subsets of `source`, each with one more card. Sums below `floor` are
 * decided. */
static void extend_row(walk *pass, const subset_row *source, subset_row *target, uint32_t damage,
                       int64_t floor)
{
    const subset_table *table = pass->table;
    int64_t first = most(source->low, floor - damage);
    int64_t end = least(source->high, (int64_t)table->health - damage);
    int64_t first_reaching = most(source->low, end);
    target->used = true;
    target->low = (uint32_t)least(most(target->low, floor), target->high);
    if (first < end) {
        widen_window(table, target, (uint32_t)(first + damage), (uint32_t)(end + damage));
    }
    if (!table->cells) {
        double words = (double)cell_words(table->limbs);
        pass->steps += words * (double)most(0, end - first) +
                       (words + LONE_CELL_STEPS) * (double)(source->high - first_reaching);
        return;
    }
    if (first < end) {
        cells_add(subset_table_cell(table, target, (uint32_t)(first + damage)),
                  subset_table_cell(table, source, (uint32_t)first), (size_t)(end - first),
                  table->limbs);
    }
    mp_limb_t *reached = reached_cell(table, target);
    cells_add(reached, reached_cell(table, source), 1, table->limbs);
    for (uint32_t sum = (uint32_t)first_reaching; sum < source->high; sum++) {
        cells_add(reached, subset_table_cell(table, source, sum), 1, table->limbs);
    }
}

/* Larger subsets first, so that none takes the card twice. */
static void take_card(walk *pass, uint32_t place)
{
    const subset_table *table = pass->table;
    subset_card card = table->cards[place];
    for (uint32_t size = (uint32_t)least(place + 1, table->most_size); size > 0; size--) {
        int64_t to_come = least(table->most_size - size, table->card_count - place - 1);
        int64_t floor = table->least_health - pass->strongest[to_come];
        extra_range from = pass->extras[size - 1];
        extra_range *to = &pass->extras[size];
        for (uint32_t extra = from.first;
             extra < from.end && extra + card.extra <= table->most_extra; extra++) {
            const subset_row *source = subset_table_row(table, size - 1, extra);
            uint32_t grown = extra + card.extra;
            pass->steps += ROW_STEPS;
            if (source->used) {
                extend_row(pass, source, subset_table_row(table, size, grown), card.damage, floor);
                to->first = to->end == 0 ? grown : (uint32_t)least(to->first, grown);
                to->end = (uint32_t)most(to->end, grown + 1);
            }
        }
    }
}

static bool take_cards(walk *pass, const watch *watcher, failure *why)
{
    subset_table *table = pass->table;
    for (uint32_t n = 1; n <= table->card_count; n++) {
        pass->strongest[n] = pass->strongest[n - 1] + table->cards[table->card_count - n].damage;
    }
    pass->extras[0].end = 1;
    table->rows[0].used = true;
    widen_window(table, &table->rows[0], 0, 1);
    if (table->cells) {
        *subset_table_cell(table, &table->rows[0], 0) = 1; /* the empty subset */
    }
    double start = watcher ? clock_seconds() : 0;
    for (uint32_t place = 0; place < table->card_count && pass->steps <= JOB_MOST_STEPS; place++) {
        if (watcher && !watch_step(watcher, start, (double)place / table->card_count, why)) {
            return false;
        }
        take_card(pass, place);
    }
    return true;
}

static bool walk_cards(walk *pass, const watch *watcher, failure *why)
{
    pass->strongest = calloc(pass->table->card_count + 1, sizeof *pass->strongest);
    pass->extras = calloc(pass->table->most_size + 1, sizeof *pass->extras);
    bool ok = pass->strongest && pass->extras ? take_cards(pass, watcher, why) : fail_memory(why);
    free(pass->strongest);
    free(pass->extras);
    return ok;
}

/* Slack of an eighth keeps the sliding of windows a small part of the work. */
static uint32_t capacity_with_slack(const subset_table *table, const subset_row *row)
{
    return (uint32_t)least((int64_t)row->capacity + row->capacity / 8, table->health);
}

bool subset_table_plan(subset_table *table, failure *why)
{
    table->limbs = cell_limbs_for_choices(table->card_count,
                                          (uint32_t)least(table->most_size, table->card_count / 2));
    table->rows = calloc(row_count(table), sizeof *table->rows);
    walk pass = {.table = table};
    if (!(table->rows ? walk_cards(&pass, NULL, why) : fail_memory(why))) {
        return false;
    }
    double cells = 0;
    for (size_t i = 0; i < row_count(table); i++) {
        cells += table->rows[i].used ? 1.0 + capacity_with_slack(table, &table->rows[i]) : 0;
    }
    table->size = (job_size){pass.steps, cells * (double)(table->limbs * sizeof(mp_limb_t)) +
                                             (double)(row_count(table) * sizeof(subset_row))};
    return true;
}

bool subset_table_fill(subset_table *table, const watch *watcher, failure *why)
{
    uint32_t cells = 0;
    for (size_t i = 0; i < row_count(table); i++) {
        subset_row *row = &table->rows[i];
        if (row->used) {
            *row = (subset_row){.capacity = capacity_with_slack(table, row), .offset = cells};
            cells += 1 + row->capacity;
        }
    }
    table->cells = calloc((size_t)cells + 1, table->limbs * sizeof(mp_limb_t));
    walk pass = {.table = table};
    return table->cells ? walk_cards(&pass, watcher, why) : fail_memory(why);
}

void subset_table_clear(subset_table *table)
{
    free(table->rows);
    free(table->cells);
}

void subset_table_accumulate(subset_table *table)
{
    for (size_t i = 0; i < row_count(table); i++) {
        const subset_row *row = &table->rows[i];
        const mp_limb_t *above = reached_cell(table, row);
        for (uint32_t sum = row->high; sum > row->low; sum--) {
            mp_limb_t *cell = subset_table_cell(table, row, sum - 1);
            cells_add(cell, above, 1, table->limbs);
            above = cell;
        }
    }
}

mpz_srcptr subset_table_reaching(const subset_table *table, uint32_t size, uint32_t health,
                                 mpz_t view)
{
    const subset_row *row = subset_table_row(table, size, 0);
    uint32_t sum = (uint32_t)most(health, row->low);
    return cell_view(
        view, sum < row->high ? subset_table_cell(table, row, sum) : reached_cell(table, row),
        table->limbs);
}
