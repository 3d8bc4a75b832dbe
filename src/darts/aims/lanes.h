/* Eight floats at a time: one AVX2 register, or two of SSE2, NEON or WebAssembly's SIMD128.
 * These are macros, and kernels pass pointers, because passing so wide a vector by value depends
 * on the target. They use no comparison, which GCC would do a lane at a time on the narrow ones. */
#ifndef OUTS_DARTS_LANES_H
#define OUTS_DARTS_LANES_H

#include <stdint.h>

#include "core/cpu.h"

enum { LANES = 8 };

typedef float lanes __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t lane_mask __attribute__((vector_size(32), aligned(4), may_alias));
typedef uint32_t lane_bits __attribute__((vector_size(32)));
typedef float half_lanes __attribute__((vector_size(16)));

#define LANES_AT(floats) (*(const lanes *)(floats))
#define LANES_NEGATIVE(values) ((lane_mask)(values) >> 31)
#define LANES_KEEP(mask, values) ((lanes)((mask) & (lane_mask)(values)))
#define LANES_CHOOSE(mask, yes, no)                                                                \
    ((lanes)(((mask) & (lane_mask)(yes)) | (~(mask) & (lane_mask)(no))))
#define LANES_ABS(values) LANES_KEEP(0x7FFFFFFF, values)

static ALWAYS_INLINE float lanes_sum(const lanes *values)
{
    lanes all = *values;
    half_lanes half =
        (half_lanes){all[0], all[1], all[2], all[3]} + (half_lanes){all[4], all[5], all[6], all[7]};
    half += (half_lanes){half[2], half[3], half[0], half[1]};
    return half[0] + half[1];
}

static ALWAYS_INLINE float lanes_least(const lanes *values)
{
    lanes all = *values;
    lanes other = {all[4], all[5], all[6], all[7], all[0], all[1], all[2], all[3]};
    all = LANES_CHOOSE(LANES_NEGATIVE(all - other), all, other);
    other = (lanes){all[2], all[3], all[0], all[1], all[6], all[7], all[4], all[5]};
    all = LANES_CHOOSE(LANES_NEGATIVE(all - other), all, other);
    return all[0] < all[1] ? all[0] : all[1];
}

/* A number for each bed, padded with a zero to whole vectors. */
enum { BED_LANES = 64 };
typedef struct bed_floats {
    _Alignas(32) float of[BED_LANES];
} bed_floats;

static ALWAYS_INLINE float beds_dot(const bed_floats *first, const bed_floats *second)
{
    const lanes *a = (const lanes *)first->of;
    const lanes *b = (const lanes *)second->of;
    lanes sum = ((a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3])) +
                ((a[4] * b[4] + a[5] * b[5]) + (a[6] * b[6] + a[7] * b[7]));
    return lanes_sum(&sum);
}

#endif
