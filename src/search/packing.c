#include "search/packing.h"

#include <stdlib.h>
#include <string.h>

bool packing_init(packing *made, uint32_t state_size, const void *most)
{
    uint32_t cells = state_size / sizeof(int32_t);
    *made = (packing){.cells = cells,
                      .masks = calloc(cells, sizeof *made->masks),
                      .places = calloc(cells, sizeof *made->places),
                      .word_ends = calloc(cells, sizeof *made->word_ends)};
    if (!made->masks || !made->places || !made->word_ends) {
        return false;
    }
    packing_widen(made, most);
    return true;
}

void packing_clear(packing *gone)
{
    free(gone->masks);
    free(gone->places);
    free(gone->word_ends);
    *gone = (packing){0};
}

void packing_widen(packing *form, const void *wide)
{
    const uint32_t *values = wide;
    uint32_t placed = 0;
    uint32_t shift = 0;
    form->words = 0;
    for (uint32_t cell = 0; cell < form->cells; cell++) {
        uint32_t needed = form->masks[cell] | values[cell];
        if (needed == 0) {
            continue;
        }
        uint32_t bits = 32 - (uint32_t)__builtin_clz(needed);
        if (shift + bits > 64) {
            form->word_ends[form->words++] = placed;
            shift = 0;
        }
        form->masks[cell] = UINT32_MAX >> (32 - bits);
        form->places[placed++] = (packed_cell){cell, shift};
        shift += bits;
    }
    form->word_ends[form->words++] = placed;
}

void packing_unpack(const packing *form, const uint64_t *key, void *unpacked)
{
    uint32_t *values = unpacked;
    memset(values, 0, form->cells * sizeof *values);
    for (uint32_t word = 0, i = 0; word < form->words; word++) {
        for (; i < form->word_ends[word]; i++) {
            const packed_cell *place = &form->places[i];
            values[place->cell] = (uint32_t)(key[word] >> place->shift) & form->masks[place->cell];
        }
    }
}

bool packing_pack(const packing *form, const void *packed, uint64_t *key)
{
    const uint32_t *values = packed;
    uint32_t spilled = 0;
    for (uint32_t cell = 0; cell < form->cells; cell++) {
        spilled |= values[cell] & ~form->masks[cell];
    }
    const packed_cell *place = form->places;
    for (uint32_t word = 0; word < form->words; word++) {
        uint64_t bits = 0;
        for (const packed_cell *end = form->places + form->word_ends[word]; place < end; place++) {
            bits |= (uint64_t)values[place->cell] << place->shift;
        }
        key[word] = bits;
    }
    return spilled == 0;
}
