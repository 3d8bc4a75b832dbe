/* Exact numbers: GMP, and the ways in and out of it that hold where `long` has 32 bits. */
#ifndef OUTS_CORE_EXACT_H
#define OUTS_CORE_EXACT_H

#include <gmp.h>

#include "core/text.h"

void exact_set_u64(mpz_t number, uint64_t value);

/* The low 64 bits. */
uint64_t exact_get_u64(const mpz_t number);

/* An array of numbers, each 0; NULL if memory ran out. */
mpz_t *integers_new(size_t count);
void integers_free(mpz_t *integers, size_t count);

void text_add_integer(text *out, const mpz_t number);

/* Always with its denominator: "0/1", "46/273", "1/1". */
void text_add_fraction(text *out, const mpq_t fraction);

#endif
