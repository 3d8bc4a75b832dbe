#include "darts/count/nefu696.h"

#include "darts/count/multisets.h"

enum { MODULUS = 2011, FIRST_TABLE = 1 << 10, LARGEST_TABLE = 1 << 17 };

void nefu696_table_clear(nefu696_table *table)
{
    series_clear(&table->all);
    series_clear(&table->without_double);
    *table = (nefu696_table){0};
}

static bool answer_alone(uint64_t score, uint32_t *ways, failure *why)
{
    way_question asked = {score, ANY_DARTS, ORDER_NONE, DART_RULES_DEFAULT, MODULUS};
    mpz_t count;
    mpz_init(count);
    bool ok = count_ways(&asked, &(watch){0}, count, why);
    *ways = (uint32_t)mpz_get_ui(count);
    mpz_clear(count);
    return ok;
}

static bool grow_table(nefu696_table *table, uint64_t score, failure *why)
{
    uint64_t size = FIRST_TABLE;
    while (size <= score) {
        size *= 2;
    }
    bed_values all = bed_values_where(&DART_RULES_DEFAULT, RULE_STRAIGHT, true);
    bed_values others = bed_values_where(&DART_RULES_DEFAULT, RULE_DOUBLE, false);
    nefu696_table_clear(table);
    if (!multisets_between(&all, 0, size - 1, MODULUS, &table->all) ||
        !multisets_between(&others, 0, size - 1, MODULUS, &table->without_double)) {
        nefu696_table_clear(table);
        return fail_memory(why);
    }
    return true;
}

bool nefu696_answer(nefu696_table *table, uint64_t score, uint32_t *ways, failure *why)
{
    if (score >= LARGEST_TABLE) {
        return answer_alone(score, ways, why);
    }
    if (score >= table->all.count && !grow_table(table, score, why)) {
        return false;
    }
    mp_limb_t all = *series_cell(&table->all, score);
    *ways = (uint32_t)((all + MODULUS - *series_cell(&table->without_double, score)) % MODULUS);
    return true;
}

outs_status outs_nefu696(uint64_t score, uint32_t *ways)
{
    failure why;
    if (score > COUNT_MOST_SCORE) {
        return OUTS_LIMIT;
    }
    return answer_alone(score, ways, &why) ? OUTS_OK : why.status;
}
