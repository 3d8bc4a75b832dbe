/* Vector code chosen at run time. Write a kernel once as ALWAYS_INLINE, wrap it in a plain
 * function and in one marked TARGET_AVX2, and choose with cpu_has_avx2(). On ARM64 and in
 * WebAssembly the plain one already uses the vector unit. */
#ifndef OUTS_CORE_CPU_H
#define OUTS_CORE_CPU_H

#include <stdbool.h>

#define ALWAYS_INLINE inline __attribute__((always_inline))

#if defined(__x86_64__)
#define TARGET_AVX2 __attribute__((target("avx2,fma")))
#else
#define TARGET_AVX2
#endif

static inline bool cpu_has_avx2(void)
{
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
    return false;
#endif
}

#endif
