/* The function that each fuzzer defines and libFuzzer calls. */
#ifndef OUTS_TESTS_FUZZ_H
#define OUTS_TESTS_FUZZ_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
