/* Plain ways to count darts finishes, with their own list of the beds. */
#ifndef OUTS_TESTS_PLAIN_DARTS_WAYS_H
#define OUTS_TESTS_PLAIN_DARTS_WAYS_H

#include "darts/count.h"

/* Tries every multiset or sequence of beds. Ignores the modulus. */
uint64_t plain_list_ways(const way_question *asked);

/* One mpz for each total and each number of darts. Ignores the modulus. */
void plain_table_ways(const way_question *asked, mpz_t count);

/* ORDER_NONE with any number of darts, by Bostan and Mori's method on dense polynomials. */
void plain_far_ways(const way_question *asked, mpz_t count);

#endif
