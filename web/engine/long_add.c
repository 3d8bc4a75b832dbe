/* The engine's exact counting is mostly mpn_add_n, which is slow in mini-gmp: a limb has 32 bits,
 * WebAssembly has no carry flag, and each limb waits for the carry before it. The linker sends the
 * engine's calls here instead. A carry almost never passes through a 64-bit word, so two words are
 * added at a time, each with the carry that the one below makes by itself. Where a carry does pass,
 * the plain loop takes over. */
#include <stdint.h>
#include <string.h>

#include <gmp.h>

typedef uint64_t word_pair __attribute__((vector_size(16)));

enum { PAIR_LIMBS = sizeof(word_pair) / sizeof(mp_limb_t) };

mp_limb_t long_add(mp_limb_t *sum, const mp_limb_t *left, const mp_limb_t *right,
                   mp_size_t limbs) __asm__("__wrap_mpn_add_n");

mp_limb_t long_add(mp_limb_t *sum, const mp_limb_t *left, const mp_limb_t *right, mp_size_t limbs)
{
    word_pair carries = {0, 0};
    mp_size_t at = 0;
    for (; at + PAIR_LIMBS <= limbs; at += PAIR_LIMBS) {
        word_pair a;
        word_pair b;
        memcpy(&a, left + at, sizeof a);
        memcpy(&b, right + at, sizeof b);
        word_pair partial = a + b;
        word_pair made = ((a & b) | ((a | b) & ~partial)) >> 63;
        word_pair total = partial + __builtin_shufflevector(carries, made, 1, 2);
        if (__builtin_reduce_or((partial & ~total) >> 63)) {
            break;
        }
        memcpy(sum + at, &total, sizeof total);
        carries = made;
    }
    mp_limb_t carry = (mp_limb_t)carries[1];
    for (; at < limbs; at++) {
        mp_limb_t partial = left[at] + right[at];
        mp_limb_t made = partial < left[at];
        sum[at] = partial + carry;
        carry = made | (sum[at] < carry);
    }
    return carry;
}
