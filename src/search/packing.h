/* A state of 32-bit cells as a key of a few words. Each cell has as many bits as it has needed so
 * far; one that outgrows them is reported, never cut, so different states never share a key. */
#ifndef OUTS_SEARCH_PACKING_H
#define OUTS_SEARCH_PACKING_H

#include <stdbool.h>
#include <stdint.h>

typedef struct packed_cell {
    uint32_t cell;
    uint32_t shift;
} packed_cell;

typedef struct packing {
    uint32_t cells;
    uint32_t *masks;     /* the bits that each cell has */
    packed_cell *places; /* the cells that have any, word after word */
    uint32_t *word_ends; /* in `places` */
    uint32_t words;
} packing;

/* Makes room for the values in `most`. False if memory ran out; clear it either way. */
bool packing_init(packing *made, uint32_t state_size, const void *most);
void packing_clear(packing *gone);

/* Makes room for the values in `wide` too. Earlier keys lose their meaning. */
void packing_widen(packing *form, const void *wide);

void packing_unpack(const packing *form, const uint64_t *key, void *unpacked);

/* False if a cell does not fit. */
bool packing_pack(const packing *form, const void *packed, uint64_t *key);

#endif
