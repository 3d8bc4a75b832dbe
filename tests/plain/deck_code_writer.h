/* Writes deck codes, which the product only reads. */
#ifndef OUTS_TESTS_DECK_CODE_WRITER_H
#define OUTS_TESTS_DECK_CODE_WRITER_H

#include "core/text.h"

/* Adds the base64 of these numbers, each in base 128. */
void plain_write_code(const uint32_t *numbers, size_t count, text *out);

#endif
