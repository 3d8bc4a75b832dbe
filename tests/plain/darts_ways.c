#include "plain/darts_ways.h"

typedef struct plain_beds {
    int count;
    int points[62];
    bool opens[62];
    bool finishes[62];
} plain_beds;

static bool allowed(bed_rule rule, int ring)
{
    return rule == RULE_STRAIGHT || (ring == 2 && rule != RULE_TREBLE) ||
           (ring == 3 && rule != RULE_DOUBLE);
}

static plain_beds list_beds(const dart_rules *rules)
{
    plain_beds beds = {0};
    for (int number = 1; number <= 25; number++) {
        for (int ring = 1; ring <= 3; ring++) {
            bool bull = number == 25 && (ring == 2 || (ring == 1 && rules->bull == BULL_SPLIT));
            if (number <= 20 || bull) {
                beds.points[beds.count] = number * ring;
                beds.opens[beds.count] = allowed(rules->in, ring);
                beds.finishes[beds.count++] = allowed(rules->out, ring);
            }
        }
    }
    return beds;
}

/* `finishers` counts the different finishing beds among those hit; `last` is the bed just hit. */
static uint64_t list_from(const way_question *asked, const plain_beds *beds, int score,
                          uint64_t darts, int last, int finishers)
{
    if (score == 0) {
        if (asked->order == ORDER_ALL) {
            return last >= 0 && beds->finishes[last];
        }
        return (uint64_t)(asked->order == ORDER_LAST ? finishers : finishers > 0);
    }
    uint64_t ways = 0;
    for (int bed = asked->order == ORDER_ALL || last < 0 ? 0 : last; darts > 0 && bed < beds->count;
         bed++) {
        if (beds->points[bed] <= score && (last >= 0 || beds->opens[bed])) {
            ways += list_from(asked, beds, score - beds->points[bed], darts - 1, bed,
                              finishers + (bed != last && beds->finishes[bed]));
        }
    }
    return ways;
}

uint64_t plain_list_ways(const way_question *asked)
{
    plain_beds beds = list_beds(&asked->rules);
    return list_from(asked, &beds, (int)asked->score, asked->darts, -1, 0);
}

typedef struct ways_table {
    mpz_t *cells;
    size_t totals;
    size_t rows;
    size_t step; /* 0 where darts are not counted, and one row serves for all */
} ways_table;

static mpz_ptr cell(const ways_table *table, size_t row, size_t total)
{
    return table->cells[row * table->totals + total];
}

static void add_column(const ways_table *table, size_t total, size_t spare_darts, mpz_t count)
{
    for (size_t row = 0; row + spare_darts * table->step < table->rows; row++) {
        mpz_add(count, count, cell(table, row, total));
    }
}

static void add_multisets(const ways_table *table, const plain_beds *beds, bool finishing)
{
    for (int bed = 0; bed < beds->count; bed++) {
        size_t points = (size_t)beds->points[bed];
        for (size_t row = table->step; beds->finishes[bed] == finishing && row < table->rows;
             row++) {
            for (size_t total = points; total < table->totals; total++) {
                mpz_add(cell(table, row, total), cell(table, row, total),
                        cell(table, row - table->step, total - points));
            }
        }
    }
}

static void add_sequences(const ways_table *table, const plain_beds *beds)
{
    for (size_t total = 0; total < table->totals; total++) {
        for (size_t row = table->step; row < table->rows; row++) {
            for (int bed = 0; bed < beds->count; bed++) {
                size_t grown = total + (size_t)beds->points[bed];
                if (grown < table->totals && (total > 0 || beds->opens[bed])) {
                    mpz_add(cell(table, row, grown), cell(table, row, grown),
                            cell(table, row - table->step, total));
                }
            }
        }
    }
}

void plain_table_ways(const way_question *asked, mpz_t count)
{
    plain_beds beds = list_beds(&asked->rules);
    size_t score = (size_t)asked->score;
    bool limited = asked->darts != ANY_DARTS;
    ways_table table = {NULL, score + 1, limited ? (size_t)asked->darts + 1 : 1, limited};
    table.cells = integers_new(table.rows * table.totals);
    mpz_set_ui(table.cells[0], 1);
    mpz_set_ui(count, 0);
    if (asked->order == ORDER_ALL) {
        add_sequences(&table, &beds);
    } else {
        add_multisets(&table, &beds, false);
        if (asked->order == ORDER_NONE) {
            add_column(&table, score, 0, count);
            mpz_neg(count, count);
        }
        add_multisets(&table, &beds, true);
    }
    if (asked->order == ORDER_NONE) {
        add_column(&table, score, 0, count);
    }
    for (int bed = 0; asked->order != ORDER_NONE && bed < beds.count; bed++) {
        size_t points = (size_t)beds.points[bed];
        if (beds.finishes[bed] && (points < score || (points == score && beds.opens[bed]))) {
            add_column(&table, score - points, 1, count);
        }
    }
    integers_free(table.cells, table.rows * table.totals);
}

enum { TERMS = 1336 };

/* Sets `out` to the even or odd coefficients of a(x) b(-x). */
static void half_product(mpz_t *out, mpz_t *a, mpz_t *b, size_t parity, const mpz_t modulus)
{
    for (size_t i = 0; i < TERMS; i++) {
        size_t power = 2 * i + parity;
        mpz_set_ui(out[i], 0);
        for (size_t j = power < TERMS ? 0 : power - TERMS + 1; j <= power && j < TERMS; j++) {
            (j % 2 ? mpz_submul : mpz_addmul)(out[i], a[power - j], b[j]);
        }
        if (mpz_sgn(modulus) > 0) {
            mpz_mod(out[i], out[i], modulus);
        }
    }
}

static void times_one_less(mpz_t *polynomial, int points)
{
    for (int power = TERMS - 1; power >= points; power--) {
        mpz_sub(polynomial[power], polynomial[power], polynomial[power - points]);
    }
}

void plain_far_ways(const way_question *asked, mpz_t count)
{
    plain_beds beds = list_beds(&asked->rules);
    mpz_t *all = integers_new(3 * TERMS);
    mpz_t *above = all;
    mpz_t *below = all + TERMS;
    mpz_t *spare = below + TERMS;
    mpz_set_si(above[0], -1);
    mpz_set_ui(below[0], 1);
    for (int bed = 0; bed < beds.count; bed++) {
        times_one_less(below, beds.points[bed]);
        if (beds.finishes[bed]) {
            times_one_less(above, beds.points[bed]);
        }
    }
    mpz_set_ui(above[0], 0);
    exact_set_u64(count, asked->modulus);
    for (uint64_t score = asked->score; score > 0; score /= 2) {
        mpz_t *new_above = spare;
        half_product(new_above, above, below, score % 2, count);
        half_product(above, below, below, 0, count);
        spare = below;
        below = above;
        above = new_above;
    }
    mpz_set(count, above[0]);
    integers_free(all, 3 * TERMS);
}
