#include "core/exact.h"

#include <stdlib.h>
#include <string.h>

void exact_set_u64(mpz_t number, uint64_t value)
{
    mpz_import(number, 1, -1, sizeof value, 0, 0, &value);
}

uint64_t exact_get_u64(const mpz_t number)
{
    uint64_t value = 0;
    for (size_t limb = 0; limb * sizeof(mp_limb_t) < sizeof value; limb++) {
        value |= (uint64_t)mpz_getlimbn(number, (mp_size_t)limb) << (limb * sizeof(mp_limb_t) * 8);
    }
    return value;
}

mpz_t *integers_new(size_t count)
{
    mpz_t *integers = calloc(count > 0 ? count : 1, sizeof(mpz_t));
    for (size_t i = 0; integers && i < count; i++) {
        mpz_init(integers[i]);
    }
    return integers;
}

void integers_free(mpz_t *integers, size_t count)
{
    for (size_t i = 0; integers && i < count; i++) {
        mpz_clear(integers[i]);
    }
    free(integers);
}

void text_add_integer(text *out, const mpz_t number)
{
    char *end = text_reserve(out, mpz_sizeinbase(number, 10) + 1);
    if (end) {
        out->length += strlen(mpz_get_str(end, 10, number));
    }
}

void text_add_fraction(text *out, const mpq_t fraction)
{
    text_add_integer(out, mpq_numref(fraction));
    text_add(out, "/");
    text_add_integer(out, mpq_denref(fraction));
}
